"""What a reader should know before printing a figure."""

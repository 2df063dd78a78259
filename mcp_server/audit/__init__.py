"""What an editor does with a trace: read it, review it, and run it again."""

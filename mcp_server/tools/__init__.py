"""What each tool does, as a function of a Session."""

"""What each tool does, as a function of a Session. Every call leaves a step in the trace."""

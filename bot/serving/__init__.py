"""A serving process: starting, checking and stopping HTTP and the chat services."""

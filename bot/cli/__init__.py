"""The commands that converse or check, and the conversation in a terminal."""

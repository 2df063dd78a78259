"""The tools, their guards, and the traces they leave."""

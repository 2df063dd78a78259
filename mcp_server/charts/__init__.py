"""Charts, built in code from a stored result."""

from mcp_server.charts.drawing import draw

__all__ = ["draw"]

"""Charts, built in code from a stored result."""

from mcp_server.charts.drawing import draw
from mcp_server.charts.render import Renderer

__all__ = ["Renderer", "draw"]

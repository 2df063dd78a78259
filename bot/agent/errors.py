"""The bot's own errors."""

from mcp_server.types import Unavailable


class NoModel(Unavailable):
    """The model cannot be used now: its service failed, or the day's budget is spent."""

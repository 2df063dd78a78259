"""The ways to confirm a proposal."""

from mcp_server.access import Caller
from mcp_server.types import Offer

SCOPES = {"For me": "person", "For this channel": "channel", "For the newsroom": "newsroom"}


def confirmations(caller: Caller) -> dict[str, Offer]:
    """The narrowest first, since that is the one that a bare "yes" takes."""
    return {
        label: Offer(kind="remember", option=scope)
        for label, scope in SCOPES.items()
        if scope != "channel" or caller.channel
    }

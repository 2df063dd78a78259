"""What a model writes stays a proposal until a person approves it."""

from collections.abc import Collection, Iterable

from catalog.types import Fact
from mcp_server.access import OPERATOR
from mcp_server.state.knowledge import Knowledge

HOW_TO_APPROVE = (
    "Read them with `factdesk knowledge list --proposed`, then "
    "`factdesk knowledge approve --summaries`."
)


def propose_summaries(knowledge: Knowledge, facts: Iterable[Fact], names: Collection[str]) -> None:
    """In place of any that still wait under one of these names."""
    for item in knowledge.items(OPERATOR, "summary"):
        if item.content.name in names and not item.approved_at:
            knowledge.remove(OPERATOR, item.id)
    for fact in facts:
        knowledge.propose(OPERATOR, fact, "newsroom")

"""Whether a message that was typed outside a thread carries on from it."""

from catalog.types import Reading
from mcp_server.datasets.audience import visible_datasets
from mcp_server.session import Session
from mcp_server.tools.lookups import read
from mcp_server.tools.readings import history


def stands_alone(session: Session, text: str) -> bool:
    """Whether it is read in full, and the same without this thread's questions and files."""
    elsewhere = session.caller.model_copy(update={"conversation": "another conversation"})
    datasets, thread = visible_datasets(elsewhere, session.catalog.version), history(session)
    if not thread and datasets == session.datasets:
        return True
    alone, here = read(session, text, datasets, ()), read(session, text, session.datasets, thread)
    # In the thread it might be asked whether the last subject still holds. Outside, it does not.
    unchanged = _gist(alone) == _gist(here) or (here.ask is not None and not alone.ask)
    return any(_gist(alone)) and not alone.unexplained and unchanged


def _gist(reading: Reading) -> tuple[object, ...]:
    return reading.restated, reading.ask, reading.obstacle, reading.proposal

"""The findings that say where a result stands today. They are added as it is read, never stored."""

from catalog.types import Finding
from mcp_server.types import Outcome

DO_NOT_USE, OUT_OF_DATE = "do-not-use", "out-of-date"


def warning_in(outcome: Outcome) -> Finding | None:
    return next((each for each in outcome.findings if each.rule in (DO_NOT_USE, OUT_OF_DATE)), None)

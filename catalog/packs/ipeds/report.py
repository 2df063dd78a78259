"""What an ingest did, and how it tells of its progress."""

from collections.abc import Callable
from dataclasses import dataclass, field

# Called with the stage, the steps done and the steps in all.
OnProgress = Callable[[str, int, int], None]


def silently(stage: str, done: int, total: int) -> None:
    """Show no progress."""


@dataclass
class Report:
    loaded: dict[str, int] = field(default_factory=dict)  # table to rows
    unchanged: list[str] = field(default_factory=list)
    redescribed: list[str] = field(default_factory=list)  # loaded before; a new dictionary came
    notes: list[str] = field(default_factory=list)  # files passed over, codes mended, odd sums
    failures: dict[str, str] = field(default_factory=dict)  # file to cause

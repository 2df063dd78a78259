"""What an ingest did, and how it tells of its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from catalog.errors import Refusal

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
    mismatches: list[str] = field(default_factory=list)  # with the publisher's own figures
    found_nothing: bool = False

    @contextmanager
    def failure_of(self, file: object) -> Iterator[None]:
        """Record a refusal against a file, so that the other files can go on."""
        try:
            yield
        except Refusal as refusal:
            self.failures[str(file)] = str(refusal)

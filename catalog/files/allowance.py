"""The limits on one load, which are checked before memory is spent."""

from collections import Counter
from dataclasses import dataclass, field

from catalog.errors import Refusal

MEGABYTE = 1_000_000
MAX_CELLS = 20_000_000
MAX_COLUMNS = 1000


@dataclass
class Allowance:
    """What one load may still take in, packed or unpacked."""

    megabytes: int
    spent: Counter[str] = field(default_factory=Counter)

    def spend(self, name: str, *, size: int = 0, rows: int = 0, columns: int = 0) -> None:
        self.spent.update(size=size, cells=rows * columns)
        if self.spent["size"] > self.megabytes * MEGABYTE:
            raise Refusal(
                f"With {name}, the data passes the limit of {self.megabytes:,} MB, unpacked. "
                "Load less at a time, or raise FACTDESK_MAX_FILE_MB."
            )
        if self.spent["cells"] > MAX_CELLS or columns > MAX_COLUMNS:
            raise Refusal(
                f"{name} has {rows:,} rows and {columns:,} columns, and one load takes at most "
                f"{MAX_CELLS:,} cells and {MAX_COLUMNS:,} columns. Delete what is not needed."
            )

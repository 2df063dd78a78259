"""The limits on one load, which are checked before anything is read."""

from collections import Counter
from dataclasses import dataclass, field

from catalog.errors import Refusal

MEGABYTE = 1_000_000
MAX_CELLS = 20_000_000  # in workbooks, which are read in memory
MAX_COLUMNS = 1000


@dataclass
class Allowance:
    """What one load may still take in, packed or unpacked."""

    megabytes: int | None  # none for files that were let in before
    spent: Counter[str] = field(default_factory=Counter)

    def spend(self, name: str, *, size: int = 0, rows: int = 0, columns: int = 0) -> None:
        self.spent.update(size=size, cells=rows * columns)
        if self.megabytes and self.spent["size"] > self.megabytes * MEGABYTE:
            raise Refusal(
                f"With {name}, the data passes the limit of {self.megabytes:,} MB, unpacked. "
                "Load less at a time, or raise FACTDESK_MAX_FILE_MB."
            )
        if self.spent["cells"] > MAX_CELLS:
            raise Refusal(
                f"{name} has {rows:,} rows and {columns:,} columns, and one load takes at most "
                f"{MAX_CELLS:,} cells from workbooks. Save it as CSV, or delete what is not needed."
            )
        if columns > MAX_COLUMNS:
            raise Refusal(
                f"{name} has {columns:,} columns, and a table may have {MAX_COLUMNS:,}. "
                "Delete what is not needed."
            )

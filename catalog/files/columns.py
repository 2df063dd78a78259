"""A column whose values have their type."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

Value = str | int | float | None

IDENTIFIER = re.compile(
    r"(^|_)(id|code|key|no|nbr|num|number|ref|account)$|^id_|^(unit|geo|ope|uu)id$"
)


@dataclass
class Column:
    name: str
    title: str
    type: str  # DuckDB's
    values: list[Value]
    unit: str | None = None
    footnotes: dict[Value, str] = field(default_factory=dict)

    @cached_property
    def counts(self) -> Counter[Value]:
        """Of each value but the blank."""
        return Counter(value for value in self.values if value is not None)

    @property
    def blanks(self) -> int:
        return len(self.values) - self.counts.total()

    @property
    def numeric(self) -> bool:
        return self.type in ("BIGINT", "DOUBLE")

"""What the Bureau publishes at one time, and what its tables are called here."""

import re
from typing import Literal, NamedTuple, cast

from catalog.warehouse.manifest import Table

DATASET = "census"
FIGURES = "figures"  # in each release, the table that the named measures read
LINES = "lines"  # and the one that has every line of its tables
PLACES = "census_places"

Series = Literal["acs1", "acs5", "pop"]


class Release(NamedTuple):
    series: Series
    year: int  # its last

    @classmethod
    def named_in(cls, text: str) -> "Release | None":
        """As in ACSDT5Y2024, acs-acs1-profile-2018, Geos20235YR and co-est2025."""
        if found := re.search(r"est(20\d\d)\b", text, re.IGNORECASE):
            return cls("pop", int(found[1]))
        span = re.search(r"acs[a-z]*([15])(?:y|(?!\d))|20\d\d([15])yr", text, re.IGNORECASE)
        if not (span and (year := re.search(r"20\d\d", text))):
            return None
        return cls("acs5" if "5" in span.groups() else "acs1", int(year[0]))

    @property
    def period(self) -> str:
        periods = {"acs5": f"{self.year - 4}-{self.year}", "pop": f"July {self.year}"}
        return periods.get(self.series, str(self.year))

    def table(self, id: str, dataset: str) -> str:
        return table_name(f"{self.series}_{self.year}_{id}", dataset)

    def family(self, id: str) -> str:
        return f"{self.series}_{id}"


def table_name(name: str, dataset: str) -> str:
    """No two data sets may share a table's name."""
    return name if dataset == DATASET else f"{dataset}_{name}"


def parts_of(table: Table) -> tuple[Release, str] | None:
    """The release and the Bureau's id of a stored table."""
    series, _, id = table.family.partition("_")
    return (Release(cast(Series, series), table.year), id) if table.year else None

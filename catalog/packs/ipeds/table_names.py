"""What the name of an NCES file says: its table, family, year, period and release."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from catalog.packs.yaml_file import read_yaml
from catalog.types import Release

# sfa2021 and f2021_f1a span two years (2020-21); gr200_21 has two digits; the rest have four.
PATTERNS = (
    re.compile(r"(?P<survey>f|sfav?)\d\d(?P<year>\d\d)(?P<part>_[a-z0-9_]+)?"),
    re.compile(r"(?P<survey>gr200)_(?P<year>\d\d)(?P<part>)"),
    re.compile(r"(?P<survey>drvef12|cost\d|[a-z]+)_?(?P<year>(?:19|20)\d\d)(?P<part>[a-z_]\w*)?"),
)
MARKS = re.compile(r"_(rv|data_stata|dict)(?![a-z])| ?\(\d+\)$")  # the last is a browser's "(1)"


class Survey(BaseModel, frozen=True, extra="forbid"):
    title: str
    period: str
    final: bool = False


@dataclass(frozen=True)
class TableName:
    name: str
    family: str
    year: int
    survey: Survey

    @property
    def period(self) -> str:
        def spell(match: re.Match[str]) -> str:
            year = self.year + int(match[1])
            return f"{year}-{(year + 1) % 100:02}" if match[2] else str(year)

        return re.sub(r"\{(-?\d+)(\.\.)?\}", spell, self.survey.period)

    def release(self, known: Release, *, provisional: bool) -> Release:
        """A dictionary's "Final" proves nothing of the file, so it never undoes what is known."""
        if known != "not stated":
            return known
        if self.survey.final:
            return "final"
        return "provisional" if provisional else known


def parse_name(stem: str) -> TableName | None:
    """The table that a file such as `EF2021A_RV` holds or describes, if it is one of IPEDS."""
    name = MARKS.sub("", stem.lower())
    match = next(filter(None, (pattern.fullmatch(name) for pattern in PATTERNS)), None)
    if not match or match["survey"] not in _surveys():
        return None
    family = "_".join(filter(None, [match["survey"], (match["part"] or "").strip("_")]))
    survey = _surveys().get(family, _surveys()[match["survey"]])
    return TableName(name, family, _full_year(int(match["year"])), survey)


def is_revised(stem: str) -> bool:
    return "rv" in MARKS.findall(stem.lower())


def whole_table(name: str) -> str:
    """The Access database splits wide tables (sfa2021_p1), which the CSV files keep whole."""
    return re.sub(r"_(p\d|financialaid|netprice)$", "", name)


def workbook_year(stem: str) -> int | None:
    """2021 for `IPEDS202122TablesDoc`, the dictionary of a whole year."""
    match = re.match(r"ipeds(\d{4})\d\dtablesdoc", stem.lower())
    return int(match[1]) if match else None


def _full_year(year: int) -> int:
    return year if year > 99 else year + (1900 if year >= 80 else 2000)


@cache
def _surveys() -> dict[str, Survey]:
    entries = read_yaml(files(__package__) / "surveys.yaml")
    return {family: Survey(**entry) for family, entry in entries.items()}

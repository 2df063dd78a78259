"""The header of an NCES data file: its delimiter, its columns, and which of them are text."""

import csv
import re
from collections import Counter
from dataclasses import dataclass

from catalog.errors import Refusal

MAX_COLUMNS = 2000
BLANKS = ("", " ", ".", "NA", "NULL")  # the last two are R's and a database's
ROW_NUMBERS = {"", "x", "...1", "unnamed: 0"}  # the first column that R and pandas add
# Text even when all digits or all blank. X marks an imputation flag, and PC a branch campus.
TEXT = re.compile(
    r"x.+|(?!has).*url|(pc)?(zip|opeid|ein|duns|ueis|fice|cipcode\d*|.*tele|fybeg|fyend|closedat"
    r"|act|instnm|ialias|addr|webaddr|city|stabbr|countynm|chfnm|chftitle|f1sysnam|mission)"
)


@dataclass
class Layout:
    delimiter: str
    names: list[str]
    text: set[str]  # the other columns are numbers
    row_numbers: bool
    notes: list[str]

    @property
    def columns(self) -> list[str]:
        return self.names[1:] if self.row_numbers else self.names

    @property
    def numbers(self) -> list[str]:
        return [name for name in self.columns if name not in self.text]


def read_layout(text: str) -> Layout:
    line = re.split(r"[\r\n]", text[:100_000], maxsplit=1)[0]
    delimiter = max(",\t;|", key=line.count)
    header = _header(line, delimiter)
    names, notes = _distinct(header)
    layout = Layout(delimiter, names, set(filter(TEXT.fullmatch, names)), False, notes)
    if header[0] in ROW_NUMBERS:
        layout.row_numbers = True
        layout.text.add(names[0])
    if "grtype" in names:
        layout.text.add("line")  # the graduation survey has lines such as 29A
    return layout


def _header(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    header = [cell.strip().lower() for cell in cells]
    if "unitid" not in header:
        raise Refusal(
            f"Its first line ({line[:40]!r}) names no UNITID column. The first line must hold "
            "NCES's column names."
        )
    while not header[-1]:
        header.pop()
    if len(header) > MAX_COLUMNS:
        raise Refusal(f"It has {len(header):,} columns, and the limit is {MAX_COLUMNS:,}.")
    return header


def _distinct(header: list[str]) -> tuple[list[str], list[str]]:
    names, notes = [], []
    seen: Counter[str] = Counter()
    for name in (name or "unnamed" for name in header):
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name}_{seen[name]}")
        if seen[name] > 1:
            notes.append(f"the header repeats {name}; the later column is loaded as {names[-1]}.")
    return names, notes

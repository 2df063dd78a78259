"""Numbers, dates and the marks that stand in for them, as people write them."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import repeat, takewhile
from typing import cast

from catalog.files.sheets import Cell

BLANK = re.compile(
    r"[-–—*†‡#.…?_]*|\$ ?-|#[a-z/0]+[!?]?|\(?(n[./]?a\.?|n[./]?[drs]\.?|[dsx])\)?"
    r"|[<>≤≥]=? ?\$?[\d.,]+%?|nan|null|none|nil|[-+]?inf(inity)?|tbd|(privacy ?)?suppressed|no data"
    r"|redacted|withheld|unknown|missing|masked|not (available|applicable|reported|disclosed)",
    re.IGNORECASE,
)
FOOTNOTE = re.compile(r"(?<=[\d%]) ?(\\\d+(?:,\d+)*\\|\[\w\]|[*†‡!]+|[¹²³⁰-⁹]+)$")
YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
_SIGNS = r"(?:US)?[$€£¥]"
_NUMBER = re.compile(
    rf"(\()?([-+]?) ?(?:{_SIGNS} ?)?(\()?([-+]?)([\d.,' ]*\d\.?)(e[-+]?\d{{1,2}})?"
    rf" ?(?:%|{_SIGNS})?(\)|-)?",
    re.IGNORECASE | re.ASCII,
)
_DIGITS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(\d\d,)*\d{3}(\2\d{3})*)(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.' ])\d{3}(\2\d{3})*)(,\d+)?"),
}
_PLAIN = {".": re.compile(r"-?[0-9]{1,50}(\.[0-9]+)?"), ",": re.compile(r"-?[0-9]{1,50}")}
_UNGROUPED = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}
_TYPED = str.maketrans("−–’", "--'")
_CLOCKS = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")
_NAMED_MONTHS = ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y", "%d %b %y", "%Y %m %d")
_DAYS = {"mdy": ("%m %d %Y", "%m %d %y"), "dmy": ("%d %m %Y", "%d %m %y")}
_DATE = re.compile(r"(\d{1,4}|[A-Za-z]{3,9}\.?)[-/. ]\w{1,9}[-/., ] ?(\d{4}|\d\d?)([ T].*)?")


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and BLANK.fullmatch(cell) is not None


def is_number(cell: Cell) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def is_year(cell: Cell) -> bool:
    return YEAR.fullmatch(FOOTNOTE.sub("", str(cell))) is not None


def number(cell: Cell, decimal: str) -> Decimal | None:
    """Its value if `decimal` is the decimal mark: "$1,234", "(5)", "12%", "1 234,5"."""
    if isinstance(cell, Decimal) or _PLAIN[decimal].fullmatch(cell):
        return Decimal(cell)
    text = cell if cell[-1:].isdecimal() else FOOTNOTE.sub("", cell)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPED)
    match = _NUMBER.fullmatch(text) if len(text) < 100 else None
    if not match or not _DIGITS[decimal].fullmatch(match[5]):
        return None
    if bool(match[1] or match[3]) != (match[7] == ")"):
        return None
    sign = "-" if match[7] or "-" in match[2] + match[4] else ""
    return Decimal(sign + match[5].translate(_UNGROUPED[decimal]) + (match[6] or ""))


def numbers(cells: Collection[Cell]) -> dict[str, dict[Cell, Decimal]]:
    """Their values, by each decimal mark with which all of them are numbers."""
    readings = {}
    for mark in ".,":
        values = takewhile(lambda value: value is not None, map(number, cells, repeat(mark)))
        if len(found := dict(zip(cells, values, strict=False))) == len(cells):
            readings[mark] = cast(dict[Cell, Decimal], found)
    return readings


def moments(cells: Collection[Cell], order: str) -> dict[Cell, datetime] | None:
    """The date and time of each, if all have one when days and months are in this order."""
    found = {}
    forms = [day + clock for day in (*_DAYS[order], *_NAMED_MONTHS) for clock in _CLOCKS]
    for cell in cells:
        if not (_DATE.fullmatch(str(cell)) and (moment := _moment(str(cell), forms))):
            return None
        found[cell] = moment
    return found


def day_numbers(cells: Collection[Cell]) -> dict[Cell, datetime] | None:
    """Dates that have lost their format in a spreadsheet, which counts days from 1900."""
    if not all(re.fullmatch(r"[1-5]\d{4}", str(cell)) for cell in cells):
        return None
    return {cell: datetime(1899, 12, 30) + timedelta(int(cell)) for cell in cells}


def _moment(text: str, forms: list[str]) -> datetime | None:
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        return None if moment.tzinfo else moment  # a zone is kept, as text
    if re.fullmatch(r"\d+\.\d+\.\d\d?", text):
        return None  # as likely a version or a section
    for form in forms:
        with suppress(ValueError):
            moment = datetime.strptime(re.sub(r"[-/., ]+", " ", text), form)
            forms.insert(0, forms.pop(forms.index(form)))  # the next is likely written alike
            return moment
    return None

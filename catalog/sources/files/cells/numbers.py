"""Numbers, and the marks that stand in for them, as people write them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

BLANK = re.compile(
    r"[-–—*†‡#.…?_]*|\$ ?-|#[a-z/0]+[!?]?|\(?(n[./]?a\.?|n[./]?[drs]\.?|[dsx])\)?"
    r"|[<≤]=? ?\$?[\d.,]+%?|nan|null|none|nil|[-+]?inf(inity)?|tbd|(privacy ?)?suppressed|no data"
    r"|\(?\\\d+(,\d+)*\\\)?|\[\w\]"
    r"|redacted|withheld|unknown|missing|masked|not (available|applicable|reported|disclosed)",
    re.IGNORECASE,
)
FOOTNOTE = re.compile(r"(?<=[\d%]) ?(\\\d+(?:,\d+)*\\|\[\w\]|\([A-Za-z]\)|[*†‡!]+|[¹²³⁰-⁹]+)$")
AT_LEAST = re.compile(r"(?:[>≥]=? ?)(.*\d%?)|(.*\d%?) ?(?:\+|or more|and over)")
YEAR = re.compile(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
SIGNS = "%$€£¥"
_SIGN = r"(?:US)?[$€£¥]"
_NUMBER = re.compile(
    rf"(\()?([-+]?) ?(?:{_SIGN} ?)?(\()?([-+]?)([\d.,' ]*\d\.?)(e[-+]?\d{{1,2}})?"
    rf" ?(?:%|{_SIGN})?(\)|-)?",
    re.IGNORECASE | re.ASCII,
)
_DIGITS = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([,' ])(\d\d,)*\d{3}(\2\d{3})*)(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([.' ])\d{3}(\2\d{3})*)(,\d+)?"),
}
_PLAIN = {".": re.compile(r"-?[0-9]{1,50}(\.[0-9]+)?"), ",": re.compile(r"-?[0-9]{1,50}")}
_UNGROUPED = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}
_TYPED = str.maketrans("−–’", "--'")


def is_blank(cell: str) -> bool:
    return BLANK.fullmatch(cell) is not None


@lru_cache(maxsize=10_000)
def is_number(cell: str) -> bool:
    return number(cell, ".") is not None or number(cell, ",") is not None


def is_year(cell: str) -> bool:
    return YEAR.fullmatch(FOOTNOTE.sub("", cell)) is not None


def is_figure(cell: str) -> bool:
    return is_number(cell) and not is_year(cell)


def number(cell: str, decimal: str) -> Decimal | None:
    """Its value if `decimal` is the decimal mark: "$1,234", "(5)", "12%", "1 234,5".

    A top-code such as "250,000+" has the value of its bound.
    """
    if _PLAIN[decimal].fullmatch(cell):
        return Decimal(cell)
    text = cell if cell[-1:].isdecimal() else FOOTNOTE.sub("", cell)
    if len(text) < 100 and (bound := AT_LEAST.fullmatch(text)):
        text = bound[1] or bound[2]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPED)
    match = _NUMBER.fullmatch(text) if len(text) < 100 else None
    if not match or not _DIGITS[decimal].fullmatch(match[5]):
        return None
    if bool(match[1] or match[3]) != (match[7] == ")"):
        return None
    sign = "-" if match[7] or "-" in match[2] + match[4] else ""
    return Decimal(sign + match[5].translate(_UNGROUPED[decimal]) + (match[6] or ""))

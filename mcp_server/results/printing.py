"""Cells as a newsroom prints them."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from catalog.types import Cell, Column

NUMERIC = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DOUBLE|FLOAT|REAL|DECIMAL(\(.*\))?")
IDENTIFIER = re.compile(r"(^|_|unit|ope)id$", re.IGNORECASE)
SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))
SIGNS = {"percent": "{}%", "points": "{} points", "dollars": "${}"}
PROBABILITY = "probability"
ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)  # room for any double or HUGEINT


def is_quantity(column: Column) -> bool:
    """Whether it holds amounts, and not names, codes, years or identifiers."""
    numeric = NUMERIC.fullmatch(column.type) is not None
    is_plain = not (column.unit or column.role in ("figure", "working"))
    a_year = column.unit == "year" or (column.name.lower().endswith("year") and is_plain)
    return numeric and not (column.labels or a_year or is_identifier(column))


def is_identifier(column: Column) -> bool:
    """By its name where it has no role, as in a result that was stored without one."""
    named = not (column.role or column.unit) and IDENTIFIER.search(column.name)
    return column.role == "identifier" or bool(named)


def unit_named(name: str) -> str | None:
    """The unit that a column's author asked for by the end of its name."""
    if name.lower().endswith(("p_value", "pvalue")):
        return PROBABILITY
    suffix = name.lower().rpartition("_")[2]
    return suffix if suffix in SIGNS else None


def format_cell(
    value: Cell,
    column: Column,
    *,
    places: int | None = None,
    signed: bool = True,
    short: bool = False,
) -> str:
    if value is None:
        return "not reported"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not is_quantity(column):
        return column.labels.get(str(value), str(value))
    number = Decimal(str(value))
    if column.unit == PROBABILITY and 0 <= number < (least := _least_shown(places)):
        return f"less than {least}"
    size, scale = _scaled(number.copy_abs()) if short else (number.copy_abs(), "")
    if places is None:
        places = 1 if scale else _places(size, column)
    rounded = _rounded(size, places)
    text = SIGNS.get(column.unit or "", "{}").format(f"{rounded:,f}{scale}")
    return f"-{text}" if signed and number < 0 and rounded else text


def as_printed(number: float, column: Column) -> float:
    """The number that a reader of `format_cell` sees."""
    exact = Decimal(str(number))
    return float(_rounded(exact, _places(exact.copy_abs(), column)))


def _least_shown(places: int | None) -> Decimal:
    return Decimal(10) ** -(places or 3)


def _rounded(number: Decimal, places: int) -> Decimal:
    return ROUNDING.quantize(number, Decimal(10) ** -places)


def _scaled(size: Decimal) -> tuple[Decimal, str]:
    return next(((size / unit, f" {word}") for unit, word in SCALES if size >= unit), (size, ""))


def _places(size: Decimal, column: Column) -> int:
    """A small margin of error is given no more finely than it is known: ±0.4, and not ±0.400."""
    usual = _usual_places(size, column.unit)
    if column.role != "margin" or column.unit in ("percent", "points") or not 0 < size < 100:
        return usual
    if column.unit == "dollars" and size >= 1:
        return 0
    return min(usual, len(f"{float(f'{size:.2g}'):f}".rstrip("0").partition(".")[2]) or usual)


def _usual_places(size: Decimal, unit: str | None) -> int:
    if unit in ("percent", "points"):
        # Rounding must not turn a few into none, or nearly all into all.
        return 2 if 0 < size < Decimal("0.05") or Decimal("99.95") <= size < 100 else 1
    if unit == PROBABILITY:
        return 3
    if size == size.to_integral_value() or size >= 1000:
        return 0
    if unit == "dollars":
        return 0 if size >= 100 else 2
    return 1 if size >= 10 else 2 if size >= 1 else 2 - size.adjusted()

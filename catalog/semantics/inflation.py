"""Constant dollars, by the consumer price index (CPI-U) averaged over a period's months."""

import json
from datetime import date
from functools import cache
from pathlib import Path
from statistics import fmean

from catalog.errors import Refusal
from catalog.semantics.dates import Stretch

# The Bureau of Labor Statistics' series CUUR0000SA0, as tests/bundled.py writes it.
INDEXES = Path(__file__).with_name("cpi_u.json")


def price_index(stretch: Stretch) -> float:
    months = [unit.first for unit in stretch.units("month")]
    if months[0] < min(_indexes()) or months[-1] > max(_indexes()):
        raise Refusal(
            f"The price index has no figure for {stretch.label}; it ends with "
            f"{max(_indexes()):%B %Y}. Ask for earlier periods, or for unadjusted dollars."
        )
    # No index was published for October 2025.
    known = [_indexes()[month] for month in months if month in _indexes()]
    if not known:
        raise Refusal(f"No price index was published for {stretch.label}.")
    return round(fmean(known), 3)


def newest_year(begins: int) -> int:
    """When the newest year that the index covers began, for years that begin in that month."""
    last = max(_indexes())
    return last.year - 1 - (last.month < begins - 1) + (last.month == 12 and begins == 1)


@cache
def _indexes() -> dict[date, float]:
    published = json.loads(INDEXES.read_text("utf-8"))
    return {date.fromisoformat(month): index for month, index in published.items()}

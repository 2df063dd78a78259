"""Constant dollars, by the consumer price index (CPI-U) averaged over each July-to-June year."""

import warnings
from functools import cache
from statistics import fmean

from catalog.errors import Refusal
from catalog.measures.query import Query


def price_factor(query: Query, year: int) -> str:
    """SQL that turns the dollars of one of the query's years into those of the base year."""
    return f"{_index(_base(query))} / {_index(year + query.kind.starts)}"


def base_in_words(query: Query) -> str:
    return _school_year(_base(query))


def _base(query: Query) -> int:
    """The last period of a series; for a lone period, the newest year that the index covers."""
    return query.dated[-1] + query.kind.starts if len(query.dated) > 1 else max(_indexes())


def _index(start: int) -> float:
    if start not in _indexes():
        raise Refusal(
            f"The price index has no figure for {_school_year(start)}; it ends with "
            f"{_school_year(max(_indexes()))}. Ask for earlier periods, or for unadjusted dollars."
        )
    return _indexes()[start]


@cache
def _indexes() -> dict[int, float]:
    """By the year in which each starts. The figures ship inside the package; nothing is fetched."""
    with warnings.catch_warnings(action="ignore"):  # that its newest month is not the last one
        import cpi
    months = {
        index.date: index.value
        for index in cpi.DEFAULT_SERIES.indexes
        if index.period.type == "monthly"
    }
    years: dict[int, list[float]] = {}
    for month, value in months.items():
        years.setdefault(month.year - (month.month < 7), []).append(value)
    ended = {month.year - 1 for month in months if month.month == 6}
    return {start: round(fmean(years[start]), 3) for start in ended}


def _school_year(start: int) -> str:
    return f"{start}-{(start + 1) % 100:02}"

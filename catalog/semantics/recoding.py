"""Codes that a new edition of a classification moved, read as the newer edition has them."""

from collections.abc import Collection

from catalog.semantics.dimensions import Dimension
from catalog.semantics.periods import Year
from catalog.semantics.sql import literal


def moves(dimension: Dimension, year: Year, until: Year) -> dict[str, str]:
    """Each code of one year that has another by a later one; with no `until`, by now."""
    found: dict[str, str] = {}
    for edition, moved in sorted(dimension.recoded.items()):
        if year and year < edition <= (until or edition):
            found = moved | {old: moved.get(new, new) for old, new in found.items()}
    return found


def recoded(column: str, moved: dict[str, str]) -> str:
    branches = " ".join(f"WHEN {literal(old)} THEN {literal(new)}" for old, new in moved.items())
    return f"CASE {column} {branches} ELSE {column} END" if moved else column


def bearing_on(moved: dict[str, str], values: Collection[str]) -> dict[str, str]:
    """Those that take a code into or out of one of the values, each of which is a prefix."""
    return {
        old: new
        for old, new in moved.items()
        if any(old.startswith(value) != new.startswith(value) for value in values)
    }


def as_coded(dimension: Dimension, value: str, codes: Collection[str]) -> tuple[str, ...]:
    """A value of another edition, as the codes that one table has for it."""
    if not codes or any(code.startswith(value) for code in codes):
        return (value,)
    pairs = [
        pair
        for edition in dimension.recoded
        for pair in moves(dimension, edition - 1, None).items()
    ]
    others = (b for pair in pairs for a, b in (pair, pair[::-1]) if a.startswith(value))
    return tuple(dict.fromkeys(code for code in others if code in codes))

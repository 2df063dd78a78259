"""Small rules of English."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def spans(years: Iterable[int | None]) -> str:
    """Such as '2007, 2010 and 2017 to 2022'."""
    ordered = sorted({year for year in years if year})
    parts = []
    for _, consecutive in groupby(ordered, lambda year: year - ordered.index(year)):
        run = [str(year) for year in consecutive]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plural(noun: str) -> str:
    if noun == "person":
        return "people"
    stem = re.sub("(ss|x|ch|sh)$", r"\1e", noun)
    stem = re.sub("(?<![aeiou])y$", "ie", stem)
    return stem.removesuffix("s") + "s"


def lowered(text: str) -> str:
    """For the middle of a sentence; an acronym keeps its capitals."""
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def raised(text: str) -> str:
    return text[:1].upper() + text[1:]

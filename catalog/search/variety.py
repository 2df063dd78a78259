"""Keeping repeats and near relations from filling a short list."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from catalog.search.entries import Entry

CONTENDERS = 60
CROWDING = 0.3  # what an entry's score loses if an earlier hit has all the same words


def distinct(entries: Iterable[Entry]) -> Iterator[Entry]:
    """A column that several tables repeat is shown once, as is a label that several columns do."""
    seen = set()
    for entry in entries:
        column = entry.key.partition(".")[2] if entry.kind == "variable" else ""
        if (name := (entry.dataset, column, entry.title.partition("\n")[0])) not in seen:
            seen.add(name)
            yield entry


def varied(scores: Mapping[Entry, float]) -> Iterator[Entry]:
    """Best first, but a total's parts for men and women give way to a rival that is close."""
    left = {entry: scores[entry] for entry in islice(distinct(scores), CONTENDERS)}
    words = {entry: set(entry.title.split()) for entry in left}
    while left:
        best = max(left, key=left.__getitem__)
        yield best
        del left[best]
        for entry in left:
            shared = len(words[entry] & words[best]) / (len(words[entry] | words[best]) or 1)
            left[entry] = min(left[entry], scores[entry] - CROWDING * shared)

"""Changes in how figures were reported, which look like changes in the world.

A plan follows known successors before its rows get here. This is for the rows of free SQL or of a
file, which have only their names and sizes to go by.
"""

import re
from collections import defaultdict

from rapidfuzz import fuzz, process

from mcp_server.results.shape import adds_up
from mcp_server.statistics.panel import Panel

_FILLER = {"the", "of", "at", "and", "inc"}
_SAME_NAME = 95  # of 100
_SAME_SIZE = 2  # within this factor


def successors(panel: Panel, start: float, end: float) -> dict[str, str]:
    """Each entity that left, with the one of its name and about its size that entered."""
    if not panel.identified:
        return {}
    sizes = _sizes(panel)
    left = [name for name, series in sizes.items() if start in series and end not in series]
    entered = {n: _plain(n) for n, series in sizes.items() if end in series and start not in series}
    pairs = {}
    for old in sorted(left, key=lambda name: -sizes[name][start]):
        alike = process.extract(_plain(old), entered, scorer=fuzz.ratio, score_cutoff=_SAME_NAME)
        if fits := [new for _, _, new in alike if _near(sizes[old][start], sizes[new][end])]:
            pairs[old] = fits[0]
            del entered[fits[0]]
    return pairs


def renumbering(old: str, new: str) -> str:
    return f"{new} seems to be {old} after a change of identifier, not a jump."


def regrouped(panel: Panel, start: float, end: float) -> set[str]:
    """Entities whose change mirrors others of the same name that left or entered."""
    if not panel.identified:
        return set()
    sizes = _sizes(panel)
    moved: dict[str, float] = defaultdict(float)
    for name, series in sizes.items():
        if (start in series) != (end in series):
            moved[_family(name)] += series.get(start, 0) - series.get(end, 0)
    return {
        name
        for name, series in sizes.items()
        if start in series and end in series
        if any(_near(series[end] - series[start], moved.get(stem, 0)) for stem in _stems(name))
        if series[end] != series[start]
    }


def _sizes(panel: Panel) -> dict[str, dict[float, float]]:
    return panel.figures if adds_up(panel.value) else panel.weights


def _near(one: float, other: float) -> bool:
    return one == other or (other != 0 and 1 / _SAME_SIZE <= one / other <= _SAME_SIZE)


def _plain(name: str) -> str:
    """Without case, filler, a closing "main site", or the identifier that tells namesakes apart."""
    bare = re.sub(r" \([^()]*\d[^()]*\)$", "", name).lower()
    words = re.findall(r"\w+", re.sub(r"\bmain( \w+)?$", "", bare))
    return " ".join(word for word in words if word not in _FILLER)


def _stems(name: str) -> list[str]:
    words = _plain(name).split()
    return [" ".join(words[:count]) for count in range(1, len(words) + 1)]


def _family(name: str) -> str:
    """What comes before a branch's own name, as in 'Tarn Works-East'."""
    return _plain(re.split(r"[-–—,]| at ", name)[0])

"""The federal agencies' regions and divisions, and the names of wholes that hold other places."""

import re
from collections.abc import Collection
from functools import cache

from countryinfo import all_countries

from catalog.questions.states import BY_NAME, STATES
from catalog.questions.words import keys
from catalog.sources.files.wording import bare, unmarked

NATION = re.compile(
    r"(the )?(united states( of america)?|u\.?s\.?a?)( total| average)?"
    r"|(the )?(nation(al)?|world)( total| average)?"
)
CONTINENTS = {"africa", "asia", "europe", "north america", "south america", "oceania"}
DIVISIONS = {
    "new england": "CT ME MA NH RI VT",
    "middle atlantic": "NJ NY PA",
    "east north central": "IL IN MI OH WI",
    "west north central": "IA KS MN MO NE ND SD",
    "south atlantic": "DE DC FL GA MD NC SC VA WV",
    "east south central": "AL KY MS TN",
    "west south central": "AR LA OK TX",
    "mountain": "AZ CO ID MT NV NM UT WY",
    "pacific": "AK CA HI OR WA",
}
_REGIONS = {
    "northeast": ("new england", "middle atlantic"),
    "midwest": ("east north central", "west north central"),
    "south": ("south atlantic", "east south central", "west south central"),
    "west": ("mountain", "pacific"),
}
_ECONOMIC = {  # the Bureau of Economic Analysis's, whose New England is the same
    "mideast": "DE DC MD NJ NY PA",
    "great lakes": "IL IN MI OH WI",
    "plains": "IA KS MN MO NE ND SD",
    "southeast": "AL AR FL GA KY LA MS NC SC TN VA WV",
    "southwest": "AZ NM OK TX",
    "rocky mountain": "CO ID MT UT WY",
    "far west": "AK CA HI NV OR WA",
}
AREAS = {name: frozenset(codes.split()) for name, codes in (DIVISIONS | _ECONOMIC).items()}
AREAS |= {
    name: frozenset().union(*map(AREAS.__getitem__, parts)) for name, parts in _REGIONS.items()
}


def states_in(labels: Collection[object]) -> dict[str, str]:
    """The postal code of each label that is a state, if most are."""
    if len(labels) > 200:
        return {}
    texts = [label for label in labels if isinstance(label, str)]
    found = {t: code for t in texts if (code := t if t in STATES else _state(bare(t)))}
    return found if len(found) > 1 and len(found) * 2 > len(labels) else {}


def _state(name: str) -> str | None:
    """Tables shorten a long name's first word: "Dist. of Columbia", "N. Dakota"."""
    short, dot, rest = name.partition(". ")
    fitting = (c for n, c in BY_NAME.items() if n.startswith(short) and n.endswith(f" {rest}"))
    return next(fitting, None) if dot else BY_NAME.get(name)


def is_area(label: str) -> bool:
    return re.sub(r"^the | (region|division)$", "", bare(label)) in AREAS


def continents_among(labels: Collection[str]) -> list[str]:
    """If most of the labels are something smaller, and some are countries."""
    found = [label for label in labels if bare(label) in {*CONTINENTS, "european union"}]
    beside_the_world = any(bare(label) == "world" for label in labels)
    if not ((beside_the_world or found[2:]) and len(labels) > 3 * len(found)):
        return []
    return found if sum(map(is_a_country, {*labels} - {*found})) > len(found) else []


def is_a_country(label: str) -> bool:
    """By any of its names or codes, as in "Egypt, Arab Rep.", "Mainland China" and "CIV"."""
    label = unmarked(label).replace("St. ", "Saint ").replace("&", "and")
    head = keys(re.split("[,(]", label)[0])
    shorter = [each for each in (head[1:], head[:-1]) if len("".join(each)) > 3]  # and no code
    return any(each in _countries() for each in (keys(label), head, *shorter))


@cache
def _countries() -> set[tuple[str, ...]]:
    known = [each.info() for each in all_countries()]
    names = [each.get(key) for each in known for key in ("name", "nativeName")]
    names += [name for each in known for name in each.get("altSpellings") or ()]
    names += [code for each in known for code in (each.get("ISO") or {}).values()]
    return {keys(str(name)) for name in names if name}


def is_the_united_states(label: str) -> bool:
    """It holds its states, and is only a part of the world."""
    return re.match(r"(the )?u", bare(label)) is not None


def is_nation(label: str) -> bool:
    return NATION.fullmatch(bare(label)) is not None

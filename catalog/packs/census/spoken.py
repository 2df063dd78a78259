"""What reporters call a place, worked out from the Bureau's name for it."""

import re

import us

COUNTY = re.compile(
    r"(.+?) (County|Parish|Borough|Census Area|City and Borough|Municipi\w+|Planning Region)"
)
CITY = re.compile(r"(.+?)(?: Town)? (?:CDP|[a-z][a-z ]*)?(?: ?\(balance\))?")
METRO = re.compile(r"(.+), ([A-Z-]+) (Metro|Micro) Area")
AREAS = ("metro", "metro area", "metropolitan area", "area", "micro area", "micropolitan area")


def spoken(level: str, name: str, state: str | None) -> tuple[str, str, str]:
    """Its states, the names that say what it is, and those that do not. "|" parts the names."""
    own, said, bare = name.partition(",")[0], [], []
    if level == "metro" and (found := METRO.fullmatch(name)):
        state, cities = found[2], re.split("-+|/", found[1])
        bare = [found[1], cities[0], " ".join(cities[:2])]
        short_name = cities[0].removesuffix(" City")  # "Boise", but not "Kansas"
        bare += [] if us.states.lookup(short_name, field="name") else [short_name]
        home = us.states.lookup(state[:2], field="abbr")
        placed = [f"{each} {where}" for each in bare for where in (state, state[:2], home or "")]
        said = [f"{each} {area}" for each in (*bare, *placed) for area in AREAS]
        said += [f"{word} {each}" for each in bare for word in ("metro", "greater")]
    elif level == "county":
        short = COUNTY.fullmatch(own)
        said, bare = [own, *([f"{short[1]} Co"] if short else [])], [short[1]] if short else []
    elif level == "city":
        short = CITY.fullmatch(own)
        bare = [short[1] if short else own]
        bare += [re.split("[-/]", bare[0])[0]] if "(balance)" in own else []
        said = [
            own,
            *(f"{kind} of {each}" for each in bare for kind in ("city", "town", "village")),
        ]
    elif level == "tract":
        tract, _, rest = name.partition(", ")
        county, number = rest.partition(",")[0], tract.removeprefix("Census ")
        said = [f"{each} {link}{county}" for each in (tract, number) for link in ("", "in ")]
    return state or "", "|".join(dict.fromkeys(said)), "|".join(dict.fromkeys(bare))

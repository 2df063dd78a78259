"""What reporters call a place, worked out from the Bureau's name for it."""

import re
from functools import cache
from importlib.resources import files

import us

from catalog.packs.yaml_file import read_yaml

COUNTY = re.compile(
    r"(.+?) (County|Parish|Borough|Census Area|City and Borough|Municipi\w+|Planning Region)"
)
CITY = re.compile(r"(.+?)(?: Town)? (?:CDP|[a-z][a-z ]*)?(?: ?\(balance\))?")
METRO = re.compile(r"(.+), ([A-Z-]+) (Metro|Micro) Area")
COUNTIES = ("{} County", "{} Co", "{} Cty", "County of {}")  # of parishes and boroughs too
AREAS = (
    "metro",
    "metro area",
    "metropolitan area",
    "area",
    "micro area",
    "micropolitan area",
    "msa",
)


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
        said, bare = [own], [short[1]] if short else []
        said += [form.format(each) for each in bare for form in COUNTIES]
    elif level == "city":
        short = CITY.fullmatch(own)
        bare = [short[1] if short else own]
        bare += [re.split("[-/]", bare[0])[0]] if "(balance)" in own or "County" in own else []
        bare += re.findall(r"\(([A-Z].+)\)", own)  # "San Buenaventura (Ventura) city"
        said = [
            own,
            *(f"{kind} of {each}" for each in bare for kind in ("city", "town", "village")),
        ]
    elif level == "region":
        said = [name, f"the {name.removesuffix(' Region')}"]
    elif level == "tract":
        tract, _, rest = name.partition(", ")
        county, number = rest.partition(",")[0], tract.removeprefix("Census ")
        said = [f"{each} {link}{county}" for each in (tract, number) for link in ("", "in ")]
    for start, others in _nicknames()["places"].items():
        said += others if name.startswith(start) else []
    return state or "", _every_way(said), _every_way(bare)


@cache
def _nicknames() -> dict[str, dict[str, list[str]]]:
    return dict(read_yaml(files(__package__) / "nicknames.yaml"))


def _every_way(names: list[str]) -> str:
    """With "LA County" for Los Angeles County, and "Prince Georges" as it is often typed."""
    for word, shorts in _nicknames()["words"].items():
        names += [each.replace(word, short) for each in names if word in each for short in shorts]
    return "|".join(dict.fromkeys([*names, *(each.replace("'", "") for each in names)]))

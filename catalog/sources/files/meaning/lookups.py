"""Another table that has one row for each of this table's places, and so gives it rates."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from catalog.prose import lowered, plural
from catalog.sources.files.layout.legend import SCALES
from catalog.sources.files.ledger import Denominator
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.geography import states_in
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import quoted, singular
from catalog.warehouse.engine import identifier, literal

PEOPLE = re.compile(r"(^|_)(residents|population|pop|people|persons|inhabitants)")
MAX_ROWS = 5000
MAX_FIGURES = 2
MATCHING = 0.8


@dataclass
class Lookup:
    table: str  # its copy in this data set
    key: Field
    offered: Denominator
    total: float
    missing: list[str]  # this table's values that it lacks

    @property
    def figure(self) -> str:
        return self.offered.column

    @property
    def words(self) -> str:
        return self.offered.words

    @property
    def matched(self) -> str:
        known = f"{self.key.sql} IS NOT NULL"
        return (
            f"{self.key.sql} NOT IN ({', '.join(map(literal, self.missing))})"
            if self.missing
            else known
        )

    @property
    def said(self) -> str:
        text = (
            f"{quoted(self.words)} is from {self.offered.source}, matched by "
            f"{lowered(self.key.prose)}."
        )
        lacking = f" It lacks {len(self.missing)} of them, which are left out." * bool(self.missing)
        return text + lacking

    def per(self, field: Field) -> int:
        """The usual base that keeps the rate from being a small fraction."""
        frame = field.column.frame
        figure = (
            f"max({field.sql})" if field.over_time in ("stock", "running") else f"sum({field.sql})"
        )
        [(amount,)] = frame.fetch(
            f"SELECT sum(x) FROM (SELECT {figure} AS x FROM {frame.sql} GROUP BY {self.key.sql})"
        )
        rate = (amount or 0) / self.total
        return 1 if rate >= 1 else 1000 if rate >= 0.0005 else 100_000

    def phrases(self, per: int) -> list[str]:
        people = ["capita", "person", "head"] * bool(PEOPLE.search(self.figure))
        things = [self.words, plural(self.words), *["people", "residents"] * bool(people)]
        bases = [f"{per:,}", str(per), f"{per // 1000}k"] * (per > 1)
        bare = [f"per {each}" for each in (self.words, singular(self.words), *people)]
        return bare + [f"per {base} {each}".strip() for base in bases for each in (*things, "")]


def denominators(profile: Profile) -> Iterator[Denominator]:
    """What this table offers to others: a count of people, or the only figure that it has."""
    entity, amounts = profile.entity, profile.each("amount")
    if not entity or entity.column.type != "VARCHAR" or profile.frame.rows > MAX_ROWS:
        return
    people = [each for each in amounts if PEOPLE.search(each.words)]
    few = amounts if len(profile.fields) == 2 else []
    newest = (
        f"WHERE {profile.timing.field.sql} = {profile.timing.field.column.high}"
        if profile.yearly and profile.timing
        else ""
    )
    for field in (people or few)[:MAX_FIGURES]:
        rows = profile.fetch(f"SELECT {entity.sql}, {field.sql} FROM {profile.table} {newest}")
        scale = SCALES.get(field.scale, 1)
        year = f" ({newest.split()[-1]})" if newest else ""
        yield Denominator(
            table=profile.frame.name,
            column=field.name,
            words=lowered(field.prose),
            source=f"{profile.frame.family.sheets[0]}{year}",
            values={key: value * scale for key, value in rows if key and value and value > 0},
        )


def find_lookups(profile: Profile, offered: Iterable[Denominator]) -> list[Lookup]:
    names = {each.name for each in profile.fields}
    found: list[Lookup] = []
    for each in offered if profile.each("amount") else ():
        if each.table == profile.frame.name or each.column in names | {f.figure for f in found}:
            continue
        labels = [f for f in profile.each("label", "code") if not f.within]
        matches = ((field, values) for field in labels if (values := matching(field.labels, each)))
        if match := next(matches, None):
            found.append(_copied(profile, *match, each))
    return found[:MAX_FIGURES]


def matching(labels: Iterable[str], offered: Denominator) -> dict[str, float]:
    """Its figure for each of these labels, if it has most of them. Ohio matches OH."""
    own = [*labels]
    states, theirs = states_in(own), states_in(offered.values)
    known = {(theirs.get(k, k) if states else k).casefold(): v for k, v in offered.values.items()}
    spelled = {label: (states.get(label, label) if theirs else label).casefold() for label in own}
    values = {label: known[key] for label, key in spelled.items() if key in known}
    return values if len(values) > 2 and len(values) >= MATCHING * len(own) else {}


def _copied(profile: Profile, key: Field, values: dict[str, float], offered: Denominator) -> Lookup:
    table = f"{profile.frame.name}_{offered.column}_by_{key.name}"
    values = {k: v for k, v in values.items() if k != profile.margins.get(key.name)}
    rows = [*values.items()]
    if margin := profile.margins.get(key.name):
        rows.append((margin, sum(values.values())))
    listed = ", ".join(f"({literal(label)}, {value!r}::DOUBLE)" for label, value in rows)
    profile.fetch(
        f"CREATE TABLE {identifier(table)} AS FROM (VALUES {listed}) AS _({key.sql}, "
        f"{identifier(offered.column)})"
    )
    missing = [label for label in key.labels if label not in dict(rows)]
    lookup = Lookup(table, key, offered, sum(values.values()), missing)
    profile.lines.append(f"Rates can be asked for: {lookup.said}")
    return lookup

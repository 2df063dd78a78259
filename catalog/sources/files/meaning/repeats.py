"""Figures that belong to a coarser thing than the row, and so repeat: a home's beds on each visit.

A fixed fine repeats for each offense in just the same way, and does add up. So a person is asked.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from catalog.prose import listed
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.naming import noun_of
from catalog.sources.files.meaning.profile import Profile, sql_of

MAX_OWNERS = 12
MAX_FINER = 2  # further labels, each of a few values
FEW = 10
NEARLY = 0.1  # of an owner's rows may differ before those labels are tried
VARIED = 20  # values; a figure with fewer can repeat that often by chance


def find_repeats(profile: Profile) -> None:
    owners = sorted(_owners(profile), key=lambda fields: (len(fields), fields[0].column.distinct))
    repeated = {id: pairs for id, fields in enumerate(owners) if len(pairs := _pairs(fields)) > 1}
    for field in (each for each in profile.each(*FIGURES) if not each.spread):
        plain = (owners[id] for id, pairs in repeated.items() if _repeats(field, pairs))
        finer = (_finer(profile, field, owners[id], pairs) for id, pairs in repeated.items())
        fitting = chain(plain, filter(None, finer))
        if owner := next((each for each in fitting if _holds(profile, field, each)), None):
            _judge(profile, field, owner)


def _owners(profile: Profile) -> Iterator[list[Field]]:
    fields = [each for each in profile.each("code", "label") if each.column.distinct > 1]
    time, series = profile.timing and profile.timing.field, profile.series
    for field in fields[:MAX_OWNERS]:
        owner = [field, *field.within]
        if series is None and not profile.yearly:  # in a series, that would be a stock
            yield owner
        if (
            time
            and (series or time in profile.key or not time.column.dated)
            and not {*(series or [time])} <= {*owner}
        ):
            yield [*owner, time]


def _pairs(owner: Sequence[Field]) -> list[tuple[int, int]]:
    """The place of each sampled row that is not its owner's first, with that of the first."""
    first: dict[object, int] = {}
    keys = enumerate(zip(*(each.column.sample for each in owner), strict=True))
    places = ((at, first.setdefault(key, at)) for at, key in keys if key[0] is not None)
    return [(at, earlier) for at, earlier in places if at != earlier]


def _repeats(field: Field, pairs: list[tuple[int, int]]) -> bool:
    values = field.column.sample
    if field.column.low == field.column.high or any(values[a] != values[b] for a, b in pairs):
        return False
    repeated = [values[at] for at, _ in pairs if values[at] not in (None, 0, 1)]
    return len(repeated) > 2 or len({*repeated}) > 1


def _finer(
    profile: Profile, field: Field, owner: list[Field], pairs: list[tuple[int, int]]
) -> list[Field] | None:
    """A race's votes repeat within a state and year, but for the few that had a second race."""
    values = field.column.sample

    def differing(pairs: list[tuple[int, int]]) -> int:
        return sum(values[a] != values[b] for a, b in pairs)

    if field.column.distinct < VARIED or differing(pairs) > NEARLY * len(pairs):
        return None
    kinds = [each for each in profile.each("label") if 1 < each.column.distinct <= FEW]
    for _ in range(MAX_FINER if kinds else 0):
        owner = min(([*owner, each] for each in kinds), key=lambda each: differing(_pairs(each)))
        if _repeats(field, _pairs(owner)):
            return owner
    return None


def _holds(profile: Profile, field: Field, owner: list[Field]) -> bool:
    return profile.frame.small or not profile.fetch(
        f"SELECT 1 FROM {profile.table} WHERE {owner[0].sql} IS NOT NULL GROUP BY {sql_of(owner)} "
        f"HAVING min({field.sql}) <> max({field.sql}) LIMIT 1"
    )


def _judge(profile: Profile, field: Field, owner: list[Field]) -> None:
    thing = listed([noun_of(each) for each in owner if each not in owner[0].within])
    whose = "one" if owner[2:] else f"that {thing}'s"
    judgement = profile.judge(
        f"{field.name}.repeats",
        f"{field.quoted} is the same in every row of one {thing}. Is it {whose} figure, repeated?",
        {
            "once": f"{field.quoted} counts once for each {thing}",
            "each": f"{field.quoted} counts in every row",
        },
        "once" if owner[1:] or owner[0].column.distinct * 4 < 3 * profile.frame.rows else "each",
    )
    once = {"once_per": [each.name for each in owner]}
    if judgement.taken is None:
        profile.ask(judgement, [field], **once)
    elif judgement.taken == "once":
        field.belongs_to = owner
        field.said.append(f"{judgement.words}.")
        profile.lines.append(f"{judgement.words}.")
        text = f"{field.quoted} is one {thing}'s figure, repeated in each of its rows."
        mend = f"Read it from {coarser_table(profile, owner)}."
        profile.caution([field], text=text, mend=mend, **once)


def coarser_table(profile: Profile, owner: Sequence[Field]) -> str:
    return f"{profile.frame.name}_by_{'_'.join(each.name for each in owner)}"


def determined_by(profile: Profile, owner: list[Field]) -> list[Field]:
    """The labels that are the same in all of an owner's rows, such as a home's town."""
    labels = [each for each in profile.each("label", "code") if each not in owner]
    spreads = "".join(f", count(DISTINCT {each.sql}) AS n{at}" for at, each in enumerate(labels))
    groups = f"SELECT 1{spreads} FROM {profile.table} GROUP BY {sql_of(owner)}"
    [(_, *most)] = profile.fetch(f"SELECT max(COLUMNS(*)) FROM ({groups})")
    return [*owner, *(each for each, count in zip(labels, most, strict=True) if count == 1)]

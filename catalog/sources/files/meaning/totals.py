"""Labels whose rows hold other rows: totals, the nation, and regions among their states.

A label that every group has once, as each state may have "Both sexes", is a margin and stays.
Any other total is taken out of the table.
"""

from itertools import accumulate

from catalog.sources.files.meaning.balance import (
    MOST,
    Balance,
    addable,
    balance,
    mark_outgrown,
    mark_overlap,
)
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.geography import (
    AREAS,
    continents_among,
    is_area,
    is_nation,
    is_the_united_states,
    states_in,
)
from catalog.sources.files.meaning.overlaps import (
    ask_about_groups,
    ask_about_strangers,
    ask_about_totals,
    ask_if_inside,
    labels_of,
    may_be_total,
    sums_of,
    take_out,
)
from catalog.sources.files.meaning.profile import Profile, among, sql_of
from catalog.sources.files.wording import bare, is_total, quoted

MAX_ROWS = 2_000_000  # of a table in which any label might be a total, by arithmetic alone
MAX_STRANGERS = 15
MANY = 10  # parts, of which one is unlikely to be as large as all the rest


def find_margins(profile: Profile) -> None:
    """Before the totals that are known by their place in the file."""
    for field in profile.each("label", "code"):
        for label in [each for each in labels_of(field) if may_be_total(field, each)][:20]:
            weighed = balance(profile, field, label)
            doubtful = not is_total(label) and weighed.equal < MOST and not _all_of(field, label)
            if weighed.groups == 1 and weighed.exceeded and _heads_a_run(profile, field, label):
                _keep_as_margin(profile, field, label, weighed)
                break
            if doubtful or not weighed.tabular or weighed.having < 2 or weighed.least > 1 - MOST:
                continue
            if weighed.everywhere and not weighed.ties and field.name not in profile.margins:
                _keep_as_margin(profile, field, label, weighed)
            elif weighed.having > MOST * weighed.groups:
                take_out(profile, field, [label], "a total")
                mark_outgrown(profile, field, label, weighed)


def find_wholes(profile: Profile) -> None:
    """After them."""
    seen: list[dict[str, str]] = []
    fields = profile.each("label") if profile.each(*FIGURES) else []
    for field in sorted(fields, key=lambda each: -max(map(len, labels_of(each)), default=0)):
        states = states_in(field.column.counts)
        # Beside the names, "US" may be the abbreviation of a federal system, and no total.
        if field.name in profile.margins or any({*states.values()} == {*s.values()} for s in seen):
            continue
        seen += [states] * bool(states)
        if areas := _areas(profile, field, states):
            take_out(profile, field, areas, "made up of states that have rows of their own")
        if continents := continents_among(labels_of(field)):
            take_out(profile, field, continents, "made up of countries")
        nations = sorted(filter(is_nation, labels_of(field)), key=is_the_united_states)
        if label := next(iter(nations), None) or _greatest(profile, field):
            _weigh_whole(profile, field, label, bool(states))
        if states:
            ask_about_strangers(profile, field, states)
        else:
            ask_about_groups(profile, field)
            ask_about_totals(profile, field)


def _heads_a_run(profile: Profile, field: Field, label: str) -> bool:
    """Whether the next few rows add up to it, as one of several ways to divide it."""
    [figure] = addable(profile)
    at = field.column.sample.index(label) if profile.frame.small else None
    if at is None or (total := figure.column.sample[at]) != figure.column.high:
        return False
    sums = [*accumulate(each or 0 for each in figure.column.sample[at + 1 :])]
    return total in sums[1:]


def _all_of(field: Field, label: str) -> bool:
    return bare(label).startswith(f"all {field.name[:4]}")


def _keep_as_margin(profile: Profile, field: Field, label: str, weighed: Balance) -> None:
    profile.margins[field.name] = label
    for figure in profile.each("number") if weighed.exact > MOST and weighed.parts > 1 else ():
        if balance(profile, field, label, of=figure).exact > MOST:
            figure.role = "amount"  # as the file itself has added it up
    profile.lines.append(
        f"In {field.quoted}, {quoted(label)} is the total of the others, and is never "
        "added to them."
    )
    if weighed.exceeded > 0.5 and weighed.largest > MOST:
        mark_overlap(profile, field, label)


def _areas(profile: Profile, field: Field, states: dict[str, str]) -> list[str]:
    """Regions and divisions, known by name or by being the sum of their states in most groups."""
    others = [each for each in labels_of(field) if each not in states and not is_nation(each)]
    if not (states and others):
        return []
    found = [each for each in others if is_area(each)]
    unnamed = [each for each in others if each not in found][:MAX_STRANGERS]
    members = [[s for s, code in states.items() if code in area] for area in AREAS.values()]
    members = [each for each in members if len(each) > 2]
    if unnamed[1:] and members and (figures := addable(profile)):
        sets = [*([each] for each in unnamed), *members]
        sums = (
            f"sum({figures[0].sql}) FILTER ({among(field, s)}) AS s{at}"
            for at, s in enumerate(sets)
        )
        group = sql_of(each for each in profile.key if each is not field) or "()"
        groups = f"SELECT {', '.join(sums)} FROM {profile.table} GROUP BY {group}"
        areas = range(len(unnamed), len(sets))
        matches = (
            f"greatest({', '.join(f'avg((abs(s{a} - s{b}) <= 0.002 * s{b})::INT)' for b in areas)})"
            for a in range(len(unnamed))
        )
        [shares] = profile.fetch(f"SELECT {', '.join(matches)} FROM ({groups})")
        summed = [each for each, share in zip(unnamed, shares, strict=True) if (share or 0) > 0.5]
        found += summed if summed[1:] else []
    return found if found and balance(profile, field, found[0]).tabular else []


def _greatest(profile: Profile, field: Field) -> str | None:
    """The label that has about half of all, as a total of the others would."""
    if len(labels_of(field)) < 3 or profile.frame.rows > MAX_ROWS or not profile.key:
        return None
    sums = sums_of(profile, field)
    label = max(sums, key=sums.__getitem__, default=None)
    return label if label and 0.45 < sums[label] / (sum(sums.values()) or 1) < 0.6 else None


def _weigh_whole(profile: Profile, field: Field, label: str, among_states: bool) -> None:
    weighed = balance(profile, field, label)
    if not weighed.tabular:
        return
    often = weighed.having > 5 and weighed.equal > MOST
    unlikely = weighed.exact > MOST and weighed.digits > 3 and weighed.parts * weighed.having > 3
    summed = weighed.parts > 1 and (often or unlikely)
    largest = among_states or weighed.largest > MOST or not addable(profile)
    holds_them = is_nation(label) and (among_states or not is_the_united_states(label))
    if summed or (holds_them and largest):
        adds_up = weighed.equal > 0.5 or weighed.alone * 10 > weighed.groups
        if weighed.everywhere and not weighed.ties and (adds_up or weighed.exceeded > 0.5):
            _keep_as_margin(profile, field, label, weighed)
            return
        take_out(profile, field, [label], "a whole that holds the others")
        if weighed.exceeded > 0.5 and not among_states:
            mark_overlap(profile, field, label)
    elif (is_nation(label) and weighed.covers > MOST) or _is_nearly_the_sum(profile, field, label):
        ask_if_inside(
            profile,
            field,
            [label],
            f"Does {quoted(label)} include the other values of {field.quoted}?",
            {
                "overlap": f"{quoted(label)} includes the others",
                "apart": f"{quoted(label)} is separate from the others",
            },
        )


def _is_nearly_the_sum(profile: Profile, field: Field, label: str) -> bool:
    """In several columns, as a total may be that was counted on another day than its parts."""
    figures = [each for each in profile.each("amount", "number") if not each.spread]
    if len(labels_of(field)) < MANY or not figures[1:]:
        return False
    own = among(field, [label])
    ratios = (f"sum({f.sql}) FILTER ({own}) / sum({f.sql}) FILTER (NOT {own})" for f in figures)
    [found] = profile.fetch(f"SELECT {', '.join(ratios)} FROM {profile.table}")
    near = [0.8 < each < 1.25 for each in found if each is not None]
    return sum(near) >= max(2, len(near) / 2)

"""Whether a figure that recurs in each period is a flow, a stock or a running total.

Values can prove a running total, when another column is its steps, and a flow, when the file adds
it up. Otherwise they cannot tell a head count from a steady flow, so a person is asked.
"""

from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple, cast

from catalog.prose import raised
from catalog.sources.files.meaning.fields import Field, Role
from catalog.sources.files.meaning.geography import is_a_country, states_in
from catalog.sources.files.meaning.grain import some_series
from catalog.sources.files.meaning.profile import Profile, sql_of
from catalog.types import Judgement, OverTime
from catalog.warehouse.engine import identifier

MIN_PLACES = 4
MAX_PAIRED = 16  # columns that are tried as each other's steps
CHOICES = {
    "flow": "{} adds up over time",
    "running": "{} is a running total",
    "stock": "{} is a count at one time",
    "rate": "{} is a rate or a price",
}
QUESTIONS = {
    "flow": "Does {} add up over time, with only what is new in each period?",
    "running": "Is {} a running total?",
    "stock": "Is {} a count at one time, like a head count?",
}


class Steps(NamedTuple):
    rises: int
    falls: int
    size: float | None  # the median, as a share of the level

    @property
    def guess(self) -> str:
        if self.rises > 2 and self.falls * 10 <= self.rises:
            return "running"
        return "stock" if self.size is not None and self.size < 0.1 else "flow"


def read_series(profile: Profile) -> None:
    # Years are added only when that is asked for, so of an unclear figure the sum is asked about.
    roles: list[Role] = ["amount"] if profile.yearly else ["amount", "number"]
    figures = [each for each in profile.each(*roles) if not (each.belongs_to or each.spread)]
    if profile.series is None or not profile.timing or not figures:
        return
    if profile.timing.field.column.distinct < 2:
        return
    steps = _steps(profile, figures)
    proven = _proven(profile, figures, steps)
    places = _one_for_each_place(profile, [each for each in figures if each not in proven])
    for field in figures:
        guess = proven.get(field) or steps[field].guess
        about, named = field.name, field.quoted
        if field in places:
            about, named = (
                "each_place",
                f"each column from {places[0].quoted} to {places[-1].quoted}",
            )
            guess = mode(steps[each].guess for each in places)
        judgement = profile.judge(
            f"{about}.over_time",
            QUESTIONS[guess].format(named),
            {choice: raised(words.format(named)) for choice, words in CHOICES.items()},
            guess,
            sure=field in proven,
        )
        _apply(profile, field, judgement)


def _one_for_each_place(profile: Profile, figures: list[Field]) -> list[Field]:
    """Columns that are headed by places hold one figure, so one reply serves them all."""
    titles = [each.title for each in figures]
    places = [
        each
        for each in figures
        if each.is_place
        or each.title in states_in(titles)
        or (each.title[3:] and is_a_country(each.title))
    ]
    family = profile.frame.family.name
    replied = any(f"{family}.{each.name}.over_time" in profile.ledger.replies for each in places)
    return places if len(places) >= MIN_PLACES and not replied else []


def _apply(profile: Profile, field: Field, judgement: Judgement) -> None:
    assert profile.timing and profile.series is not None
    time = profile.timing.field
    across = {"once_per": [each.name for each in profile.series], "time": time.name}
    if judgement.taken is None:
        # The reply also says whether an unclear figure adds up at all, so any sum waits for it.
        profile.ask(judgement, [field], **(across if field.role == "amount" else {"once_per": []}))
        field.unsure = True
        field.role, field.over_time = "amount", "flow"  # so that the sum is tried
        return
    profile.lines.append(f"{judgement.words}.")
    field.said += [f"{judgement.words}."] * bool(judgement.confirmed_by)
    if judgement.taken == "rate":
        field.role = "rate"
        return
    field.role, field.over_time = "amount", cast(OverTime, judgement.taken)
    if judgement.taken != "flow":
        text = f"{judgement.choices[judgement.taken]}, so its dates cannot be added together."
        mend = f"Keep one {time.name}, group by it, or take arg_max({field.name}, {time.name})."
        profile.caution([field], text=text, mend=mend, **across)


def _steps(profile: Profile, figures: Sequence[Field]) -> dict[Field, Steps]:
    """Leaves the table `_steps`, of some whole series, with each figure's change beside it."""
    assert profile.timing
    series = sql_of(profile.series or [])
    kept = some_series(profile, profile.series or [])
    window = f"({f'PARTITION BY {series}' if series else ''} ORDER BY {profile.timing.field.sql})"
    cells = (
        f"{f.sql} AS v{at}, {f.sql} - lag({f.sql}) OVER w AS d{at}" for at, f in enumerate(figures)
    )
    profile.fetch(
        f"CREATE OR REPLACE TEMP TABLE _steps AS SELECT {', '.join(cells)} "
        f"FROM {profile.table} WHERE {kept} WINDOW w AS {window}"
    )
    counts = (
        f"(count(*) FILTER (d{at} > 0), count(*) FILTER (d{at} < 0), "
        f"median(abs(d{at} / nullif(v{at}, 0))))"
        for at in range(len(figures))
    )
    [found] = profile.fetch(f"SELECT {', '.join(counts)} FROM _steps")
    return {field: Steps(*each) for field, each in zip(figures, found, strict=True)}


def _proven(profile: Profile, figures: list[Field], steps: dict[Field, Steps]) -> dict[Field, str]:
    places = range(min(len(figures), MAX_PAIRED))
    pairs = [
        (a, b) for a in places if steps[figures[a]].guess == "running" for b in places if a != b
    ]
    shares = (f"avg((abs(d{a} - v{b}) < 1e-6)::INT) FILTER (d{a} <> 0)" for a, b in pairs)
    found = profile.fetch(f"SELECT {', '.join(shares)} FROM _steps")[0] if pairs else ()
    proven: dict[Field, str] = {}
    for (a, b), share in zip(pairs, found, strict=True):
        if share and share > 0.9:
            proven |= {figures[a]: "running", figures[b]: "flow"}
    if len(figures) == 1 and _has_total_column(profile):
        proven[figures[0]] = "flow"
    return dict.fromkeys(_totalled(profile, figures), "flow") | proven


def _totalled(profile: Profile, figures: list[Field]) -> list[Field]:
    """Those that a total row of the file adds up over all of its periods."""
    if not profile.set_apart:
        return []
    totals, table = identifier(profile.totals), profile.table
    tests = (
        f"(SELECT sum({each.sql}) FROM {table}) IN (SELECT nullif({each.sql}, 0) FROM {totals})"
        for each in figures
    )
    [found] = profile.fetch(f"SELECT {', '.join(tests)}")
    return [each for each, is_added in zip(figures, found, strict=True) if is_added]


def _has_total_column(profile: Profile) -> bool:
    """Whether the file itself adds up the columns of its periods."""
    if not (wide := profile.wide):
        return False
    periods = [each for each in wide.fields if each.spread and each.column.numeric]
    rows = zip(*(each.column.sample for each in periods), strict=True)
    sums = [sum(filter(None, row)) for row in rows]
    return any(sums) and any(
        all(
            abs((own or 0) - total) < 1e-6
            for own, total in zip(each.column.sample, sums, strict=True)
        )
        for each in wide.each("amount", "number")
        if not each.spread
    )

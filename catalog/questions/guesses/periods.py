"""Which days a question may be about."""

import calendar
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations

from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.mentions import Mention, limits
from catalog.questions.guesses.rows import Narrowing, gap
from catalog.questions.guesses.tables import Table
from catalog.semantics.dates import DAY, GRAINS, Stretch

RUN = 3.5  # what the words of a run of periods count for
MAX_COMPARED = 4  # periods in a question


def likely_periods(table: Table, likeness: Likeness) -> Iterator[Narrowing]:
    clues = likeness.clues
    for mentions in limits(clues, clues.periods):
        yield from _of_other_dates(table, mentions, likeness)
        if days := _within(table, mentions):
            said = sum((each.said for each in mentions), NOTHING)
            header = likeness.of(table.time, said.span).said * 0.7
            said = (said + header).having(period=1, period_range=len(mentions) > 1)
            at = range(mentions[0].at.start, mentions[-1].at.stop)
            yield (own := Narrowing(said, at, days=(days,)))
            yield from _like_for_like(table, own, likeness)
    for one, other in combinations(clues.periods[:MAX_COMPARED] if table.grain else (), 2):
        if len(pair := sorted({_days(one), _days(other)})) > 1:
            yield Narrowing((one.said + other.said).having(two_periods=1), one.at, days=(*pair,))
    yield from _at_the_ends(table, likeness)
    yield from _runs(table, likeness)
    yield from _recurring(table, likeness)


def said_twice(found: Sequence[Narrowing]) -> list[Narrowing]:
    """In "the 1980s (1980-89)", either way of saying the days explains both."""

    def echoes(one: Narrowing) -> Iterator[Evidence]:
        alike = (each for each in found if one.days and each.days == one.days)
        return (Evidence(each.said.words) for each in alike if gap(each.at, one.at) >= 0)

    return [replace(each, said=sum(echoes(each), each.said)) for each in found]


def _like_for_like(table: Table, own: Narrowing, likeness: Likeness) -> Iterator[Narrowing]:
    """A part of a year, against the same days of another year that is named, or the one before."""
    [days], clues = own.days, likeness.clues
    if days.first.year != days.last.year or days.fits("year") or table.grain == "year":
        return
    others = (each for each in clues.periods if gap(each.at, own.at) >= 0)
    years = {_days(e).first.year: e.said for e in others if _days(e).grain == "year"}
    if cue := clues.cue("year_before"):
        years.setdefault(days.first.year - 1, cue)
    for year, said in years.items():
        if year != days.first.year:
            pair = sorted([days, _in_year(days, year)])
            said = (own.said + said + clues.cue("alike")).having(like_for_like=1)
            yield Narrowing(said, own.at, days=(*pair,))


def _in_year(days: Stretch, year: int) -> Stretch:
    def moved(day: date) -> date:
        last = calendar.monthrange(year, day.month)[1]
        return date(year, day.month, last if (day + DAY).day == 1 else min(day.day, last))

    return Stretch(moved(days.first), moved(days.last))


def _at_the_ends(table: Table, likeness: Likeness) -> Iterator[Narrowing]:
    if not (table.first and table.last and table.grain):
        return
    clues = likeness.clues
    ends = {
        "newest": (table.last, clues.latest or clues.cue("last")),
        "oldest": (table.first, clues.cue("first")),
    }
    for grain in (e for e in GRAINS if e == table.grain or (e != "day" and clues.cue(e))):
        for trait, (day, cue) in ends.items():
            if cue:
                said = (cue + clues.beside(cue.span, grain)).having(**{trait: 1})
                yield Narrowing(said, cue.span, days=(Stretch.around(day, grain),))


def _runs(table: Table, likeness: Likeness) -> Iterator[Narrowing]:
    """As in "the last 7 days", "the first three years" and "all four years"."""
    clues = likeness.clues
    if not (table.first and table.last and table.grain):
        return
    for number in (each for each in clues.numbers if each.unit == "plain"):
        unit = "".join(w.key.removesuffix("s") for w in clues.words[number.at.stop :][:1])
        name, size = ("day", 7) if unit == "week" else (unit, 1)
        grain = next((each for each in GRAINS[GRAINS.index(table.grain) :] if each == name), None)
        if not (grain and isinstance(number.value, float) and number.value >= 2):
            continue
        units = [*Stretch(table.first, table.last).units(grain)]
        count, at = size * int(number.value), range(number.at.start, number.at.stop + 1)
        ends = {"first": units[:count], "last": units[-count:], "past": units[-count:]}
        end = "".join(w.key for w in clues.words[: at.start][-1:])
        if run := ends.get(end) or (units if count == len(units) else None):
            said = clues.said(range(at.start - (end in ends), at.stop), RUN).having(period_run=1)
            yield Narrowing(said, at, days=(Stretch(run[0].first, run[-1].last),))


def _of_other_dates(
    table: Table, mentions: Sequence[Mention], likeness: Likeness
) -> Iterator[Narrowing]:
    said, first = sum((each.said for each in mentions), NOTHING), _days(mentions[0])
    text = " and ".join(f"{each.sign} {_days(each).label}".strip() for each in mentions)
    text = text if first.grain else f">= {first.first} and <= {first.last}"
    for column in (each for each in table.columns if each.range and each.role == "date"):
        header = likeness.of_column(column, said.span)
        own = (said + header.said).having(date=1, date_header_said=header.covered)
        yield Narrowing(own, mentions[0].at, column, column.range or "", (text,))
        # As labels, two years can be compared.
        if column.years and first.grain == "year" and text == first.label:
            at, year = mentions[0].at, own.having(year_as_a_label=1)
            yield Narrowing(year, at, column, column.years, (text,), telling=at.start)


def _recurring(table: Table, likeness: Likeness) -> Iterator[Narrowing]:
    """Every May, or every Saturday."""
    clues = likeness.clues
    named = {name.lower(): name for name in (*calendar.month_name[1:], *calendar.day_name)}
    named |= {name[:3].lower(): name for name in calendar.month_name[1:]}
    for at, word in enumerate(clues.words):
        for column in table.columns if (name := named.get(word.key.rstrip("s"))) else ():
            dimension = column.weekdays if name in [*calendar.day_name] else column.months
            said = clues.said([at], 1.5).having(
                recurring=1, recurring_day=dimension == column.weekdays
            )
            if dimension and name and not any(at in e.at and e.at[1:] for e in clues.periods):
                yield Narrowing(said, range(at, at + 1), column, dimension, (name,))


def _within(table: Table, mentions: Sequence[Mention]) -> Stretch | None:
    if not (table.first and table.last):
        return None
    first, last = date.min, date.max
    for each in mentions:
        days = _days(each)
        first = {">": days.last + DAY, "<": first, "<=": first}.get(each.sign, days.first)
        last = {"<": days.first - DAY, ">": last, ">=": last}.get(each.sign, days.last)
    first = table.first if first == date.min else first
    last = table.last if last == date.max else last
    return Stretch(first, last) if first <= last else None


def _days(mention: Mention) -> Stretch:
    assert isinstance(mention.value, Stretch)
    return mention.value

"""Which rows a question may be about: by labels, by tests of numbers and dates, and by period."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from catalog.questions.guesses.clues import NOTHING, Clues, Evidence, Mention, hints
from catalog.questions.guesses.labels import Labels
from catalog.questions.guesses.likeness import Likeness, stem, stems_in
from catalog.questions.guesses.tables import Column, Table
from catalog.semantics.dates import DAY, Stretch

FILTER = 0.3  # the cost of any narrowing
CROWDING = 0.06  # and more for each that there is already
UNNAMED = 0.5  # of testing a column that no word names
MAX_REPLIES = 6  # labels of a column whose yes or no is a condition
MAX_RIVALS = 7  # readings of one word
MAX_NARROWINGS, MAX_SETS = 30, 10


@dataclass(frozen=True)
class Narrowing:
    said: Evidence
    at: range  # the words that give its value, which can give no other
    column: Column | None = None  # with none, it is of the table's own time
    dimension: str = ""
    values: tuple[str, ...] = ()
    excluded: bool = False
    days: tuple[Stretch, ...] = ()  # one stretch, or two to compare
    among: tuple[str, ...] = ()  # all of a few labels, which leave out the rows that have none
    limits: tuple[tuple[str, float], ...] = ()  # each a sign and a number


@dataclass(frozen=True)
class Rows:
    """Some narrowings that can stand together, in the order in which they were said."""

    parts: tuple[Narrowing, ...] = ()
    said: Evidence = NOTHING


def likely_rows(table: Table, labels: Sequence[Labels], likeness: Likeness) -> list[Rows]:
    finder = _Finder(table, likeness.clues, likeness)
    found = [each for own in labels if own.varies for each in finder.by_label(own)]
    found += [*finder.by_number(), *finder.by_flag(labels), *finder.by_time()]
    found = [*_best_for_their_words(found)]
    sets = [Rows()]
    for new in (each for each in found[:MAX_NARROWINGS] if each.said.score > -0.2):
        for rows in [*sets]:
            said = rows.said + new.said - CROWDING * len(rows.parts)
            if all(_agree(new, old) for old in rows.parts) and said.score > rows.said.score - 0.1:
                parts = sorted([*rows.parts, new], key=lambda each: each.at.start)
                sets.append(Rows(tuple(parts), said))
        sets = sorted(sets, key=lambda each: -each.said.score)[: 8 * MAX_SETS]
    return _varied(sets)


def _best_for_their_words(found: list[Narrowing]) -> Iterator[Narrowing]:
    """A number could test any column, and those readings must leave room for the other words'."""
    uses: Counter[int] = Counter()
    for each in sorted(found, key=lambda each: -each.said.score):
        if min(uses[at] for at in each.at) < MAX_RIVALS:
            uses.update(each.at)
            yield each


def _varied(sets: list[Rows]) -> list[Rows]:
    """The best, and the best without each of its parts, whose words the figure may need."""
    parts = sets[0].parts
    fewer = [
        next((e for e in sets if not any(_overlap(part.at, p.at) for p in e.parts)), Rows())
        for part in parts
    ]
    alone = [Rows((part,), part.said) for part in parts]
    return [
        *{
            tuple(map(id, each.parts)): each for each in (*sets[:MAX_SETS], *fewer, *alone, Rows())
        }.values()
    ]


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def _agree(one: Narrowing, other: Narrowing) -> bool:
    if _overlap(one.at, other.at):
        return False
    if one.dimension != other.dimension:
        return True
    if one.excluded != other.excluded:
        return False
    side_by_side = max(one.at.start - other.at.stop, other.at.start - one.at.stop) in range(1, 9)
    return (
        side_by_side
        and bool(one.values)
        and not (one.limits or other.limits or {*one.values} & {*other.values})
    )


@dataclass
class _Finder:
    table: Table
    clues: Clues
    likeness: Likeness

    def _header(self, column: Column, near: range) -> Evidence:
        match = self.likeness.of_column(column, near)
        return match.said - 0.3 * (1 - match.covered) if match.said else NOTHING

    def by_label(self, labels: Labels) -> Iterator[Narrowing]:
        column, clues = labels.column, self.clues
        others = (each.title for each in self.table.columns if each is not column)
        headers = {each for title in (*others, self.table.title) for each in stems_in(title)}
        for named in labels.named(self.likeness):
            at = range(named.said.start, named.said.end)
            header = self.likeness.of_column(column, at).said * (
                0.7 * max(0.3, 1 - named.said.cost)
            )
            close = {n: each for n, each in header.words.items() if at.start - 4 <= n < at.stop + 4}
            said = named.said + Evidence(close, FILTER + 0.1 * (column.role == "code"))
            said -= 0.35 * all(stem(clues.words[n].key) in headers for n in named.said.words)
            kept = Narrowing(said, at, column, labels.dimension, named.values, among=labels.given)
            # "Including Guam" asks for no less than all of the rows.
            including = clues.before(at.start, "including", within=3)
            yield replace(kept, said=said - (said.score + 0.1) * bool(including))
            besides = clues.cue("highest", "lowest") and clues.before(at.start, "besides")
            if negation := clues.before(at.start, "not", within=2) or besides:
                distance = 0.03 * (at.start - negation.end)
                yield replace(kept, said=said + negation - distance, excluded=True)

    def by_number(self) -> Iterator[Narrowing]:
        numbers, columns = self.clues.numbers, self.table.columns
        tested = [each for each in columns if each.range and each.high > each.low]
        for mentions in [*((each,) for each in numbers), *self._spans(numbers)]:
            said = sum((each.said for each in mentions), NOTHING)
            at = range(said.start, said.end)
            dated = any(_overlap(at, range(e.said.start, e.said.end)) for e in self.clues.periods)
            for place, column in enumerate(each for each in tested if each.role != "period"):
                header = self._header(column, at)
                for factor, cost in _scales(mentions[0], column):
                    limits = [(e.sign or "=", round(_size(e) * factor, 10)) for e in mentions]
                    is_year = column.holds_years
                    if not all(column.low <= value <= column.high for _, value in limits):
                        cost += 1.2
                    cost += 0.6 * (dated and not is_year)
                    if not mentions[0].sign:
                        cost += (0.9 * (not is_year) + (not column.whole)) * bool(limits[0][1]) + (
                            not (header or is_year)
                        )
                    cost += FILTER + (0 if header else UNNAMED + 0.3 * (not column.is_figure))
                    cost += 0.15 * place / len(tested)  # what matters most tends to come first
                    cost -= 0.1 * column.is_total
                    yield _test(said + header - cost, at, column, limits)

    def _spans(self, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, Mention]]:
        """As in "between 18 and 25", "18 to 25" and "over 18 and under 25"."""
        for low, high in pairwise(mentions):
            if high.said.start - low.said.end > 1:
                continue
            dashed = self.clues.words[high.said.start].gap.strip() in ("-", "–")
            opening = self.clues.before(low.said.start, "between", "from")
            link = self.clues.before(high.said.start, "to", *["and"] * bool(opening or low.sign))
            if link or dashed or high.sign or high.unit == "until":
                said = low.said + link * 0.2 + opening * 0.2
                yield (
                    replace(low, said=said, sign=low.sign or ">="),
                    replace(high, sign=high.sign or "<="),
                )

    def by_flag(self, labels: Sequence[Labels]) -> Iterator[Narrowing]:
        """A column's name alone may be a condition: it is yes, or some, or below zero."""
        clues, by_column = self.clues, {id(each.column): each for each in labels}
        for column in self.table.columns:
            if not (match := self.likeness.of_column(column)).said:
                continue
            said = match.said - (FILTER + 0.4 * (1 - match.covered))
            strongest = max(said.words, key=said.words.__getitem__)
            negation = clues.before(said.start, "not", within=2)
            negation = negation or clues.before(strongest, "not", within=2)
            named = Narrowing(said, range(strongest, strongest + 1), column)
            if (own := by_column.get(id(column))) and len(own.labels) <= MAX_REPLIES:
                yield from _replies(named, own, negation)
            if column.range and clues.content(said):
                yield from self._by_presence(named, column, negation)
            if column.range:
                yield from self._by_sign(named, column, negation)

    def _by_presence(
        self, named: Narrowing, column: Column, negation: Evidence
    ) -> Iterator[Narrowing]:
        """A column that is often blank may be filled in only where something happened."""
        clues, tested = self.clues, replace(named, dimension=column.range or "")
        if not column.blanks:
            return
        if blank := clues.cue("blank"):
            yield replace(tested, said=named.said + blank, values=("blank",))
        said = named.said + clues.cue("filled") - (0.2 if column.distinct == 1 else 0.7)
        yield replace(tested, said=said, values=("given",))
        if negation:
            yield replace(tested, said=named.said + negation - 0.3, values=("blank",))

    def _by_sign(self, named: Narrowing, column: Column, negation: Evidence) -> Iterator[Narrowing]:
        clues, said, at = self.clues, named.said, named.at
        if column.low == 0 < column.high:
            said -= 0 if column.is_flag else 0.35
            yield _test(said, at, column, [("=", 1.0) if column.is_flag else (">", 0.0)])
            if negation:
                yield _test(said + negation, at, column, [("=", 0.0)])
        for kind, sign in (("rise", ">"), ("fall", "<")) if column.low < 0 < column.high else ():
            if (cue := clues.cue(kind)).words.keys() - said.words.keys():
                yield _test(said + cue - 0.1, at, column, [(sign, 0.0)])

    def by_time(self) -> Iterator[Narrowing]:
        table, periods = self.table, self.clues.periods
        dates = [c for c in table.columns if c.range and c.role == "date"]
        for mentions in [*((each,) for each in periods), *self._spans(periods)]:
            said = sum((each.said for each in mentions), NOTHING)
            at = range(said.start, said.end)
            for column in dates:
                header = self._header(column, at)
                text = " and ".join(f"{e.sign} {_days(e).label}".strip() for e in mentions)
                if not _days(mentions[0]).grain:
                    text = f">= {_days(mentions[0]).first} and <= {_days(mentions[0]).last}"
                cost = FILTER + (0 if header else UNNAMED / 2)
                yield Narrowing(said + header - cost, at, column, column.range or "", (text,))
            if (days := self._within(mentions)) is not None:
                header = self.likeness.of(table.time, at).said * 0.7
                yield Narrowing(said + header - 0.1, at, days=(days,))
        for one, other in pairwise(periods if table.grain else ()):
            said = one.said + other.said
            pair = tuple(sorted([_days(one), _days(other)]))
            yield Narrowing(said - 0.1, range(one.said.start, one.said.end), days=pair)
        if table.last and table.grain and (latest := self.clues.latest):
            grain = next((g for g in ("year", "month") if self.clues.cue(g)), table.grain)
            days = Stretch.around(table.last, grain)
            yield Narrowing(latest - 0.1, range(latest.start, latest.end), days=(days,))

    def _within(self, mentions: Sequence[Mention]) -> Stretch | None:
        if not (self.table.first and self.table.last):
            return None
        first, last = date.min, date.max
        for each in mentions:
            days = _days(each)
            first = {">": days.last + DAY, "<": first, "<=": first}.get(each.sign, days.first)
            last = {"<": days.first - DAY, ">": last, ">=": last}.get(each.sign, days.last)
        first = self.table.first if first == date.min else first
        last = self.table.last if last == date.max else last
        return Stretch(first, last) if first <= last else None


def _replies(named: Narrowing, own: Labels, negation: Evidence) -> Iterator[Narrowing]:
    for words, cue in [(hints().yes, NOTHING), *[(hints().no, negation)] * bool(negation)]:
        if ids := tuple(id for id, label in own.labels.items() if label.lower() in words):
            said = named.said + cue
            yield replace(named, said=said, dimension=own.dimension, values=ids, among=own.given)


def _size(mention: Mention) -> float:
    assert not isinstance(mention.value, Stretch)
    return mention.value


def _days(mention: Mention) -> Stretch:
    assert isinstance(mention.value, Stretch)
    return mention.value


def _scales(mention: Mention, column: Column) -> Iterator[tuple[float, float]]:
    """What a number may have to be multiplied by to suit a column, and the cost of supposing so."""
    percent = mention.unit == "percent"
    if percent and column.high <= 1:
        yield 0.01, 0
    else:
        yield 1, 0.5 * (percent and column.high > 100)
    if abs(_size(mention)) > column.high and (mention.scale > 1 or _size(mention) >= 10_000):
        yield from ((0.001, 0.4), (0.000001, 0.4))  # the file may be in thousands, and not say


def _test(said: Evidence, at: range, column: Column, limits: list[tuple[str, float]]) -> Narrowing:
    numbers = ((sign, f"{value:.10f}".rstrip("0").rstrip(".")) for sign, value in limits)
    text = " and ".join(f"{sign} {value}".removeprefix("= ") for sign, value in numbers)
    return Narrowing(said, at, column, column.range or "", (text,), limits=tuple(limits))

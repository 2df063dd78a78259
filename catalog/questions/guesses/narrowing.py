"""Which rows a question may be about: by labels, and by tests of a column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from catalog.questions.guesses.cues import hints
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.figures import NamedColumns
from catalog.questions.guesses.labels import FEW, Labels, Named
from catalog.questions.guesses.likeness import Likeness, stem, stems_in
from catalog.questions.guesses.mentions import ORDINAL, TOP, Mention, limits
from catalog.questions.guesses.rows import Narrowing, gap
from catalog.questions.guesses.tables import Column, Table
from catalog.semantics.dates import Stretch

MAX_REPLIES = 6  # labels of a column whose yes or no is a condition
MAX_COMPARED = 2  # columns in which one row may be set against the rest
REACH = 4  # words from a label, within which its column may be named
# The cues that put a column on one side of zero or of its average, and those for its two ends.
SIDES = {">": ("rise", "more", "> n"), "<": ("fall", "fewer", "< n")}
ENDS = {"highest": ("highest", "last"), "lowest": ("lowest", "first")}


@dataclass
class Narrower:
    table: Table
    likeness: Likeness
    figures: NamedColumns

    def __post_init__(self) -> None:
        self.clues = self.likeness.clues

    def narrowings(self, labels: Sequence[Labels]) -> Iterator[Narrowing]:
        for own in labels:
            yield from self._by_label(own) if own.varies else ()
        yield from self._by_number()
        by_column = {id(each.column): each for each in labels}
        for column in self.table.columns:
            yield from self._by_header(column, by_column.get(id(column)))
            yield from self._by_end(column) if column.range and column.distinct > 2 else ()

    def _by_label(self, labels: Labels) -> Iterator[Narrowing]:
        column, clues = labels.column, self.clues
        others = (each.title for each in self.table.columns if each is not column)
        headers = {each for title in others for each in stems_in(title)}
        topic = stems_in(self.table.title)
        for named in labels.named(self.likeness):
            at, stems = named.said.span, {stem(clues.words[n].key) for n in named.said.words}
            if clues.is_part_of_a_cue(at):
                continue
            header = self.likeness.of_column(column, at).said.words.items()
            close = {n: 0.6 * each for n, each in header if gap(at, range(n, n + 1)) < REACH}
            said = (named.said + Evidence(close)).having(
                label=1,
                label_of_a_code=column.role == "code",
                label_of_a_name=column.dimension in self.table.names,
                label_with_its_header=bool(close),
                label_in_a_header=len(stems & headers) / len(stems),
                label_in_the_title=len(stems & topic) / len(stems),
                label_asked_about=bool(clues.before(at.start, "which", "count")),
            )
            kept = Narrowing(said, at, column, named.dimension, named.values, telling=named.telling)
            kept = replace(kept, among=labels.given if kept.is_label else ())
            yield from self._against_a_row(labels, named)
            # "Including Guam" asks for no less than all of the rows.
            including = clues.beside(at, "including", within=3)
            ranks = clues.towards("highest") + clues.cue("lowest")
            besides = ranks and clues.before(at.start, "besides", within=2)
            negation = clues.before(at.start, "not", within=2) or besides
            doubts = {"label_included": bool(including), "label_denied": bool(negation)}
            yield replace(kept, said=said.having(**doubts))
            if kept.is_label and (cue := negation or clues.beside(at, "not", "aside", within=1)):
                follows = cue.end < at.start and clues.before(at.start, "and")
                afar = 0 if follows else gap(at, cue.span)
                said = (said + cue).having(excluded=1, excluded_from_afar=afar)
                yield replace(kept, said=said, excluded=True)

    def _against_a_row(self, labels: Labels, named: Named) -> Iterator[Narrowing]:
        """In "how many are bigger than Ash", the test is by Ash's own figure."""
        clues, at, table = self.clues, named.said.span, self.table
        than = clues.before(at.start, "than", within=1)
        one_row = labels.dimension == labels.column.wholes or table.tells_apart(labels.column)
        if not (than and one_row) or table.grain or named.values[1:]:
            return
        for column, header in self.figures[:MAX_COMPARED]:
            figure = labels.figure(named.values[0], column) if column.range else None
            for sign, kind in () if figure is None else ((">", "more"), ("<", "fewer")):
                cue = clues.cue(kind) or (clues.cue("gap") * 0.6).having(row_test_unsigned=1)
                said = (named.said + than + cue + header).having(row_test=1)
                yield from [_test(said, at, column, [(sign, figure or 0)])] * bool(cue)

    def _by_number(self) -> Iterator[Narrowing]:
        clues = self.clues
        tested = [
            e for e in self.table.columns if e.range and e.high > e.low and e.role != "period"
        ]
        for mentions in limits(clues, clues.numbers):
            said = sum((each.said for each in mentions), NOTHING)
            at, equal = mentions[0].at, not mentions[0].sign
            dated = any(gap(at, each.at) < 0 for each in clues.periods)
            in_a_header = any(
                at.start in match.said.words and match.covered > 0.6
                for match in map(self.likeness.of_column, self.table.columns)
            )
            for place, column in enumerate(tested):
                near = self.likeness.of_column(column, said.span)
                anywhere = self.likeness.of_column(column)
                for factor, doubt in _scales(mentions[0], column):
                    bounds = [(e.sign or "=", round(_size(e) * factor, 10)) for e in mentions]
                    doubts = (said + near.said + doubt).having(
                        test=1,
                        test_out_of_range=any(
                            not column.low <= v <= column.high for _, v in bounds
                        ),
                        test_by_a_year=dated and not column.holds_years,
                        test_equal=equal and not column.holds_years and bool(bounds[0][1]),
                        test_equal_fraction=equal and not column.whole,
                        test_equal_unnamed=equal and not near.said,
                        test_equal_key=equal and bool(near.said) and self.table.tells_apart(column),
                        test_equal_code=equal and column.whole and column.distinct < FEW,
                        test_of_dollars=mentions[0].unit == column.kind == "dollars",
                        test_gist=self.likeness.gist[column.title],
                        test_of_the_top=mentions[0].unit == TOP and column.low != 1,
                        test_by_an_ordinal=mentions[0].unit == ORDINAL,
                        test_by_a_part_of_a_header=in_a_header,
                        test_header_follows=bool({said.end, at.stop} & near.said.words.keys()),
                        test_header_said=near.covered,
                        test_header_said_anywhere=anywhere.covered,
                        test_unnamed=not near.said,
                        test_of_no_figure=not (near.said or column.is_figure),
                        test_of_a_late_column=place / len(tested),
                        test_of_a_total=column.is_total,
                        test_of_the_only_column=len(tested) == 1,
                    )
                    yield _test(doubts, at, column, bounds)

    def _by_header(self, column: Column, labels: Labels | None) -> Iterator[Narrowing]:
        """A column's name alone may be a condition: it is yes, or some, or below zero."""
        clues, match = self.clues, self.likeness.of_column(column)
        said = match.said.having(header_as_test=1, header_as_test_unsaid=1 - match.covered)
        side = match.said.having(
            side_unnamed=not said,
            side_unsaid=1 - match.covered,
            side_gist=self.likeness.gist[column.title],
        )
        yield from self._by_side(column, side) if column.range else ()
        if not said:
            if column.range and column.blanks and column.is_figure and (cue := clues.cue("blank")):
                said = cue.having(blank_unnamed=1)
                yield Narrowing(said, cue.span, column, column.range, ("blank",))
            return
        strongest = max(said.words, key=said.words.__getitem__)
        negation = clues.before(said.start, "not", within=2)
        negation = negation or clues.before(strongest, "not", within=2)
        named = Narrowing(said, range(strongest, strongest + 1), column, column.range or "")
        if labels and len(labels.labels) <= MAX_REPLIES:
            yield from _replies(named, labels, negation)
        if column.range and column.blanks:
            yield from self._by_presence(named, column, negation)
        if column.range and column.low == 0 < column.high:
            some = said.having(some=1, flag=column.is_flag, some_though_denied=bool(negation))
            yield _test(some, named.at, column, [("=", 1.0) if column.is_flag else (">", 0.0)])
            if cue := negation or clues.cue("not") * 0.5:
                yield _test((said + cue).having(none=1), named.at, column, [("=", 0.0)])

    def _by_presence(
        self, named: Narrowing, column: Column, negation: Evidence
    ) -> Iterator[Narrowing]:
        """A column that is often blank may be filled in only where something happened."""
        said = (named.said + self.clues.cue("filled")).having(
            given=1, mark=column.distinct == 1, given_though_denied=bool(negation)
        )
        yield replace(named, said=said, values=("given",))
        if cue := self.clues.cue("blank") or negation.having(blank_by_denial=1):
            said = (named.said + cue + self.clues.cue("filled")).having(blank=1)
            yield replace(named, said=said, values=("blank",))

    def _by_side(self, column: Column, header: Evidence) -> Iterator[Narrowing]:
        mean = self.clues.cue("average")
        for sign, kinds in SIDES.items():
            for cue in self.clues.each(*kinds):
                if column.low < 0 < column.high:
                    said = (header + cue).having(signed=1)
                    yield _test(said, cue.span, column, [(sign, 0.0)])
                if mean and column.is_figure and gap(cue.span, mean.span) in range(3):
                    value = f"{'above' if sign == '>' else 'below'} average"
                    said = (header + cue + mean).having(against_the_average=1)
                    yield Narrowing(said, cue.span, column, column.range or "", (value,))

    def _by_end(self, column: Column) -> Iterator[Narrowing]:
        """As in "how many fires in the costliest year", and "who is the oldest"."""
        dated = column.role == "date" or (column.role == "period" and not 0 < column.high < 1000)
        for end, (size, time) in ENDS.items() if column.is_figure or dated else ():
            cues = self.clues.each(time, "either_end") if dated else self.clues.each(size)
            for cue in cues:
                match = self.likeness.of_column(column, cue.span)
                if match.said or dated:
                    said = (cue + match.said).having(
                        at_an_end=1, at_an_end_of_time=dated, end_header_said=match.covered
                    )
                    yield Narrowing(said, cue.span, column, column.range or "", (end,))


def _replies(named: Narrowing, own: Labels, negation: Evidence) -> Iterator[Narrowing]:
    for words, cue in [(hints().yes, NOTHING), *[(hints().no, negation)] * bool(negation)]:
        if ids := tuple(id for id, label in own.labels.items() if label.lower() in words):
            said = (named.said + cue).having(reply=1)
            yield replace(named, said=said, dimension=own.dimension, values=ids, among=own.given)


def _size(mention: Mention) -> float:
    assert not isinstance(mention.value, Stretch)
    return mention.value


def _scales(mention: Mention, column: Column) -> Iterator[tuple[float, Evidence]]:
    """What a number may have to be multiplied by to suit a column."""
    percent = mention.unit == "percent"
    if percent and column.high <= 1:
        yield 0.01, NOTHING
    else:
        rate = column.role == "rate"
        yield (
            1,
            NOTHING.having(
                percent_of_a_rate=percent and rate, over_100=percent and column.high > 100
            ),
        )
    if abs(_size(mention)) > column.high and (mention.scale > 1 or _size(mention) >= 10_000):
        # The file may be in thousands, and not say.
        yield from ((each, NOTHING.having(rescaled=1)) for each in (1e-3, 1e-6, 1e-9))


def _test(said: Evidence, at: range, column: Column, limits: list[tuple[str, float]]) -> Narrowing:
    numbers = ((sign, f"{value:.10f}".rstrip("0").rstrip(".")) for sign, value in limits)
    text = " and ".join(f"{sign} {value}".removeprefix("= ") for sign, value in numbers)
    return Narrowing(said, at, column, column.range or "", (text,), limits=tuple(limits))

"""The answer in one sentence, with a cell reference wherever a figure belongs."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.measures.cells import Row
from catalog.measures.columns import Columns
from catalog.measures.phrases import COUNT
from catalog.measures.query import Figure
from catalog.measures.words import Words
from catalog.prose import listed, lowered, raised


@dataclass(frozen=True)
class Wording:
    sentence: str
    headline: str | None = None  # a reference to the one cell that answers, if there is one


class Sentences:
    """For results that have no breakdown: one figure, several measures, a trend or a gap."""

    def __init__(self, words: Words, columns: Columns, *, steady: bool, complete: bool) -> None:
        self.words, self.columns = words, columns
        self.steady = steady  # if not, a peak may be only a change in who reported
        self.complete = complete  # if not, rows were cut off
        self.query, self.request = words.query, words.query.request
        self.figure, self.value = words.query.figure, columns.value.name
        self.place = words.place(self.figure)
        self.subject = words.of(self.figure, self.place)
        self.when = words.when(self.query.shown[-1])

    def word(self, rows: Sequence[Row]) -> Wording:
        if not any(row.has(self.columns.lead) or row.has(*self._figures) for row in rows):
            return self.nothing()
        if self.query.gap:
            return self._gap(rows[-1], self.query.gap)
        if len(rows) > 1:
            return self._trend(rows)
        if len(self.query.figures) > 1:
            return self._side_by_side(rows[0])
        return self.say(self._one(rows[0]), rows[0].cite(self.value))

    def nothing(self) -> Wording:
        when = self.words.span if len(self.query.years) > 1 else self.when
        dimensions = self.words.model.pack.dimensions
        classes = [id for id in self.figure.slice.filters if dimensions[id].directory]
        narrowed = self.query.limits and not self.words.names_the_ranked
        if narrowed or (self.query.named and len(classes) > 1):
            return Wording(_tidy(f"No report of the {self.subject} {when} meets every condition."))
        return Wording(_tidy(f"The {self.subject} was not reported {when}."))

    def say(self, text: str, headline: str | None = None) -> Wording:
        tests = listed([*filter(None, [self._reported_both, self._reported_throughout])])
        only = tests and f"counting only {self.words.noun} that {tests}"
        return Wording(
            _tidy(", ".join(filter(None, [text, self.words.dollars, only])) + "."), headline
        )

    @property
    def _reported_both(self) -> str:
        query, entity = self.query, self.words.model.entity
        alone = len(query.named) == 1 or self.columns.by_entity or self.words.keeps_one
        pooled = entity and entity.directory and not (alone or query.counts_entities)
        return "reported both" if pooled and len(self.figure.paired) > 1 else ""

    @property
    def _reported_throughout(self) -> str:
        query = self.query
        said = any(limit.threshold.change or query.shown != query.years for limit in query.limits)
        if said or not self.request.same_institutions:
            return ""
        periods = listed([self.words.when(year) for year in query.years])
        if query.shown == query.years:
            periods = "in both periods" if len(query.years) == 2 else "in every period"
        return f"{'qualified' if query.limits else 'reported'} {periods}"

    def moved(self, row: Row) -> str:
        """Such as "fell by 11.8%"."""
        amount = row.number(self.columns.comparisons["difference"].name)
        if not amount:
            return "did not change"
        shown = [each.name for each in self.columns.comparisons.values() if row.has(each.name)]
        first, *other = (row.cite(name, "abs") for name in shown)
        return f"{_direction(amount)} by {first}" + "".join(f" ({each})" for each in other)

    @property
    def _figures(self) -> list[str]:
        return [
            each.name for each in (self.columns.sides if self.columns.wide else self.columns.values)
        ]

    def _one(self, row: Row) -> str:
        figure, cell, words = self.figure, row.cite(self.value), self.words
        opening = f"{self.when}, " if self.when else ""
        if self.query.counts_entities:
            return self._how_many(row, opening)
        if self.request.across:
            return f"the {self.subject} was {cell} {self.when}"
        if figure.whole and self.request.share:
            return opening + self._share(row, figure)
        if figure.other:
            periods = self.when
            if (other := words.when(self.query.shown[-1], figure.other)) != self.when:
                periods += f", using {lowered(figure.other.measure.title)} {other}"
            own, second = (row.cite(column.name) for column in self.columns.parts)
            link = "minus" if figure.less else "of"
            working = "" if self.request.per else f" ({own} {link} {second})"
            return f"the {self.subject} was {cell}{working} {periods}"
        says = figure.slice.measure.says
        if says and not (self.query.limits or figure.slice.exclude):
            return opening + words.fill(says, figure.slice, figure=cell, where=self.place)
        return f"the {self.subject} was {cell} {self.when}"

    def _how_many(self, row: Row, opening: str) -> str:
        cell, words, limits = row.cite(self.value), self.words, self.query.limits
        if any(map(words.is_dated, limits)) or (limits and not opening):
            opening = "in all, "
        if row.number(self.value) == 1 or self.query.ranking:
            return f"{opening}the {self.subject} was {cell}"
        if not limits:
            return f"{opening}there were {cell} {self.subject.removeprefix(COUNT)}"
        tests = listed([words.threshold(limit) for limit in limits])
        slice = self.figure.slice
        who = words.where(slice) or words.narrowed(words.noun, slice.filters) + words.left_out(
            slice
        )
        return f"{opening}{cell} {who} had {tests}"

    def _share(self, row: Row, figure: Figure) -> str:
        assert figure.whole
        words, cell = self.words, row.cite(self.value)
        part, whole = (row.cite(column.name) for column in self.columns.parts)
        among = words.counted(figure.whole, self.place)
        if words.is_of_entities(figure) or words.is_about_recipients(figure):
            who = words.part(figure) if words.is_of_entities(figure) else words.recipients(figure)
            return f"{who} accounted for {cell} of the {among}, or {part} of {whole}"
        return f"{cell} of the {among} were {words.part(figure)}, or {part} of {whole}"

    def _side_by_side(self, row: Row) -> Wording:
        whens = [self.words.when(self.query.shown[-1], each.slice) for each in self.query.figures]
        shared = len(set(whens)) == 1
        at, subjects = self._several_subjects()
        clauses = [
            f"the {subject} was {row.cite(figure.name)} {'' if shared else when}"
            for subject, figure, when in zip(subjects, self.query.figures, whens, strict=True)
        ]
        opening = f"{at} {self.when if shared else ''}".strip()
        return self.say(f"{opening}, {listed(clauses)}")

    def _several_subjects(self) -> tuple[str, list[str]]:
        """A place that the measures share is named once, before them."""
        words, figures = self.words, self.query.figures
        if len({words.place(figure) for figure in figures}) > 1:
            return "", [words.of(figure, words.place(figure)) for figure in figures]
        return self.place and f"at {self.place}", [words.of(figure) for figure in figures]

    def _trend(self, rows: Sequence[Row]) -> Wording:
        last = rows[-1]
        if self.request.change and last.has(self.columns.comparisons["difference"].name):
            ends = f"from {self._dated(rows[0], self.figure)} to {self._dated(last, self.figure)}"
            headline = last.cite(self.columns.lead) if last.has(self.columns.lead) else None
            return self.say(f"the {self.subject} {self.moved(last)}, {ends}", headline)
        if self.request.change:
            ends = listed([self._dated(row, self.figure) for row in (rows[0], last)])
            return self.say(f"no change can be given: the {self.subject} was {ends}")
        if len(self.query.figures) == 1:
            return self.say(
                f"the {self.subject} {self._course(rows, self.figure, peaks=self.steady)}"
            )
        at, subjects = self._several_subjects()
        courses = [
            f"the {subject} {self._course(rows, figure, peaks=False)}"
            for subject, figure in zip(subjects, self.query.figures, strict=True)
        ]
        return self.say(f"{at}, {'; '.join(courses)}")

    def _course(self, rows: Sequence[Row], figure: Figure, *, peaks: bool) -> str:
        column = self._column(figure)
        known = [row for row in rows if row.has(column)]
        if len(known) < 2:
            reported = f"{self._dated(known[0], figure)}, and " if known else ""
            return f"was {reported}not reported {'otherwise ' if known else ''}{self.words.span}"
        first, last = known[0], known[-1]
        change = last.number(column) - first.number(column)
        text = (
            f"{_direction(change)} from {self._dated(first, figure)} to {self._dated(last, figure)}"
        )
        ends = sorted([first.number(column), last.number(column)])
        high, low = (pick(known, key=lambda row: row.number(column)) for pick in (max, min))
        if peaks and high.number(column) > ends[1]:
            return f"{text}, with a high of {self._dated(high, figure)}"
        if peaks and low.number(column) < ends[0]:
            return f"{text}, with a low of {self._dated(low, figure)}"
        return text

    def _dated(self, row: Row, figure: Figure) -> str:
        return f"{row.cite(self._column(figure))} {self.words.when(row.year, figure.slice)}"

    def _column(self, figure: Figure) -> str:
        return self.columns.values[self.query.figures.index(figure)].name

    def _gap(self, row: Row, gap: str) -> Wording:
        lead = self.columns.lead
        first, second = (
            f"{row.cite(side.name)} {self.words.tag(gap, str(id))}"
            for side, id in zip(self.columns.sides, self.request.filters[gap], strict=True)
        )
        subject = self.words.of(self.figure) if self.words.model.is_entity(gap) else self.subject
        text = f"{self.when}, the {subject} was {first}"
        if not row.has(lead):
            return self.say(f"{text} and {second}")
        size, above = row.cite(lead, "abs"), "above" if row.number(lead) >= 0 else "below"
        comparison = {
            "difference": f" and {second}, a gap of {size}",
            "ratio": f", {row.cite(lead)} times the {second}",
            "percent": f", {size} {above} the {second}",
        }
        headline = row.cite(lead) if len(self.query.shown) == 1 else None
        return self.say(text + comparison[self.request.gap_as], headline)


def _direction(change: float) -> str:
    return "rose" if change > 0 else "fell" if change < 0 else "went"


def _tidy(text: str) -> str:
    spaced = " ".join(text.split()).replace(" ,", ",").replace(" .", ".")
    return raised(spaced.replace("..", ".").removeprefix(", "))

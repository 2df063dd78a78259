"""The answer in one sentence, with a cell reference wherever a figure belongs.

The last step may have words of its own. Otherwise the shape of the rows decides.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from catalog.plans.frame import Figure, Frame, Key
from catalog.plans.margins import margin_of
from catalog.plans.words.names import Selection, passed
from catalog.plans.words.significance import CANNOT_TELL, are_level
from catalog.prose import listed, lowered, raised
from catalog.semantics.periods import Period
from catalog.types import Cell

MAX_LISTED = 4


@dataclass(frozen=True)
class Wording:
    sentence: str
    headline: str | None = None  # a reference to the one cell that answers, if there is one
    found: bool = True  # false if it says only that there is no figure


@dataclass(eq=False)
class Row:
    result: str  # its name in the trace, such as r1
    position: int | None  # None for the only row
    cells: dict[str, Cell]
    cited: bool = field(default=False, init=False)

    def reference(self, of: Figure | str, style: str = "") -> str:
        self.cited = True
        row, column = f"[#{self.position}]" if self.position else "", getattr(of, "column", of)
        return f"{{{self.result}{row}.{column}{style and f'|{style}'}}}"

    def cite(self, figure: Figure, style: str = "") -> str:
        """With its margin of error, if it has one."""
        margin = margin_of(figure.column)
        sampled = figure.sampled and self.cells[margin]
        return self.reference(figure, style) + (f" (±{self.reference(margin)})" if sampled else "")

    def has(self, *figures: Figure) -> bool:
        return any(self.cells[figure.column] is not None for figure in figures)

    def number(self, figure: Figure) -> float:
        return float(self.cells[figure.column] or 0)


@dataclass(frozen=True)
class Sentences:
    frame: Frame
    rows: Sequence[Row]
    complete: bool  # if not, rows were cut off
    steady: bool  # if not, a peak may be only a change in who reported

    def wording(self) -> Wording:
        frame = self.frame
        sides = [each for each in frame.workings if each.column in self.figure.sides]
        shown = frame.figures if frame.keys else (*frame.figures, *sides)
        if not any(row.has(*shown) for row in self.rows) or (frame.keys and not self.known):
            return self.nothing()
        if frame.tell and (own := frame.tell(self)):
            return own
        if frame.keys:
            return self._groups()
        if not self.known and not frame.figures[1:]:
            return self.nothing()
        return self._trend() if self.rows[1:] else self._one(self.rows[0])

    # What any sentence is made of.

    @property
    def figure(self) -> Figure:
        return self.frame.figure

    @property
    def subject(self) -> str:
        return self.figure.name.at(self.figure.place.full)

    @cached_property
    def known(self) -> list[Row]:
        return [row for row in self.rows if row.has(self.figure)]

    @cached_property
    def newest(self) -> list[Row]:
        """The known rows of the last period that has any, or of the last whole one."""
        periods = [period for row in self.known if (period := self.period(row))]
        last = max(periods, key=lambda period: (not period.partial, period.days), default=None)
        return [row for row in self.known if self.period(row) == last]

    @property
    def only(self) -> Row | None:
        """The row, if there is one figure in all."""
        alone = not (self.frame.keys or self.frame.periods) and self.known
        return self.known[0] if alone else None

    @property
    def few(self) -> list[Row]:
        """The groups' rows, if one sentence can give them all."""
        fit = self.frame.keys and self.complete and len(self.known) <= MAX_LISTED
        return self.known if fit and len(self.known) == len(self.newest) else []

    @property
    def headline(self) -> str | None:
        row = self.rows[0]
        alone = row.position is None and row.has(self.figure) and not self.frame.figures[1:]
        return row.reference(self.figure) if alone else None

    def period(self, row: Row) -> Period | None:
        time = self.frame.time
        return time.at(row.cells[time.column]) if time else None

    def when(self, row: Row, figure: Figure | None = None) -> str:
        return self.frame.when_of(figure or self.figure, self.period(row))

    def tag(self, row: Row, keys: Sequence[Key] | None = None) -> str:
        """Says whose a row is: "in Ohio", "at Mercy Hospital"."""
        key, *others = keys = telling(keys or self.frame.keys)
        if others:
            return f"for {self.whose(row, keys)}"
        phrases, entity, cell = self.frame.phrases, self.frame.model.entity, row.cells[key.id]
        if entity and self.frame.model.is_entity(key.id):
            article = "the " if entity.in_a_sentence(str(cell)) == f"the {cell}" else ""
            return f"at {article}{row.reference(key.id)}"
        if key.group and key.group.dimension.values:
            ids = key.group.values or tuple(key.group.dimension.values)
            for id, label in zip(ids, phrases.labels(key.id, ids), strict=True):
                if label == cell:
                    row.cited = True
                    return phrases.tag(key.id, id)
        if key.group and key.group.dimension.locates:
            opening = (key.group.dimension.words_for(str(cell)) or "").removeprefix("{} ")
            return opening.replace("{name}", row.reference(key.id))
        return (
            f"for {row.reference(key.id)}" if cell is not None else f"with no {lowered(key.title)}"
        )

    def whose(self, row: Row, keys: Sequence[Key] | None = None) -> str:
        first, *others = (row.reference(key.id) for key in telling(keys or self.frame.keys))
        if others:
            return f"{first} ({', '.join(others)})"
        # "Public clinics" reads better than the label "Public"; "Ohio" needs no help.
        preposition, _, phrase = self.tag(row, keys).partition(" ")
        return phrase if preposition in ("at", "for") else first

    @property
    def among(self) -> str:
        """Where each row has a place of its own, the whole group is named first."""
        place, keys = self.figure.place, self.frame.keys
        placed = self.known and not keys[1:] and self.tag(self.known[0]).startswith("at ")
        named = self.frame.by_entity and self._names_entities
        apart = placed and place.full and not (named or "share" in self.figure.scope.operations)
        return f"among {place.full} " if apart else ""

    @property
    def row_place(self) -> str:
        """The place, unless the rows or `among` name it."""
        named = self.frame.by_entity and self._names_entities
        return "" if self.among or named else self.figure.place.full

    @property
    def _names_entities(self) -> bool:
        place, model = self.figure.place, self.frame.model
        named = any(map(model.is_entity, self.frame.phrases.slice.filters))
        return named and not place.before and "share" not in self.figure.scope.operations

    def without(self, selection: Selection) -> "Sentences":
        """For a sentence that says in its own way which rows were kept."""
        others = tuple(each for each in self.frame.selections if each != selection)
        return replace(self, frame=replace(self.frame, selections=others))

    def say(
        self, text: str, headline: str | None = None, *, found: bool = True, but: str = ""
    ) -> Wording:
        """`but` is a second sentence, on what a survey cannot tell."""
        sentences = filter(None, [", ".join([text, *self.frame.qualifiers]), but])
        return Wording(" ".join(_tidy(f"{each}.") for each in sentences), headline, found)

    # The sentences for each shape.

    def nothing(self) -> Wording:
        frame, model = self.frame, self.frame.model
        classes = [id for id in frame.phrases.slice.filters if model.dimension(id).directory]
        named = any(map(model.is_entity, classes))
        subject = (self.figure.change_in or self.figure.name).at(self.figure.place.full)
        if self.figure.place.criteria or frame.selections or (named and classes[1:]):
            text = f"no report of the {subject} {frame.when} meets every condition"
            return Wording(_tidy(f"{text}."), found=False)
        return Wording(_tidy(f"the {subject} was not reported {frame.when}."), found=False)

    def how_many(self, row: Row) -> Wording:
        """A count of entities."""
        figure, place = self.figure, self.figure.place
        opening = (
            "in all" if place.timed or (place.before and not self.when(row)) else self.when(row)
        )
        text = f"there were {row.cite(figure)} {figure.name.counted(place.full)}"
        if row.number(figure) == 1 or (place.before and not place.criteria):
            text = f"the {self.subject} was {row.cite(figure)}"
        elif place.before:
            who = figure.name.counted(place.before.full)
            text = f"{row.cite(figure)} {who} {passed(place.criteria)}"
        return self.say(f"{opening}, {text}", row.reference(figure))

    def table(self) -> Wording:
        by = listed([lowered(key.title) for key in self.frame.keys])
        return self.say(f"the table gives the {self.subject} {self.frame.when}, by {by}")

    def _one(self, row: Row) -> Wording:
        figures = self.frame.figures
        if not figures[1:]:
            text = f"the {self.subject} was {row.cite(self.figure)} {self.when(row)}"
            return self.say(text, row.reference(self.figure))
        whens = [self.when(row, figure) for figure in figures]
        shared, (at, subjects) = len(set(whens)) == 1, self._several_subjects()
        clauses = [
            f"the {subject} was {row.cite(figure)} {'' if shared else when}"
            for subject, figure, when in zip(subjects, figures, whens, strict=True)
        ]
        return self.say(f"{at} {whens[0] if shared else ''}, {listed(clauses)}")

    def _several_subjects(self) -> tuple[str, list[str]]:
        """A place that the measures share is named once, before them."""
        figures, place = self.frame.figures, self.figure.place.full
        if any(figure.place.full != place for figure in figures):
            return "", [figure.name.at(figure.place.full) for figure in figures]
        return place and f"at {place}", [figure.name.at() for figure in figures]

    def _trend(self) -> Wording:
        if not self.frame.figures[1:]:
            if self.frame.selections and len(self.known) <= MAX_LISTED:
                each = listed([self._dated(row, self.figure) for row in self.known])
                return self.say(f"the {self.subject} was {each}", self.headline)
            course = self._course(self.rows, self.figure, peaks=self.steady)
            return self.say(f"the {self.subject} {course}")
        at, subjects = self._several_subjects()
        courses = [
            f"the {subject} {self._course(self.rows, figure)}"
            for subject, figure in zip(subjects, self.frame.figures, strict=True)
        ]
        return self.say(f"{at}, {'; '.join(courses)}")

    def _course(self, rows: Sequence[Row], figure: Figure, *, peaks: bool = False) -> str:
        known = [row for row in rows if row.has(figure)]
        whole = [row for row in known if not getattr(self.period(row), "partial", False)]
        if len(known) < 2:
            reported = f"{self._dated(known[0], figure)}, and " if known else ""
            return f"was {reported}not reported {'otherwise ' if known else ''}{self.frame.when}"
        if len(whole) < 2:
            return f"was {listed([self._dated(row, figure) for row in known])}"
        first, last = whole[0], whole[-1]
        if are_level(first, figure, last):
            both = f"{self._dated(first, figure)} and {self._dated(last, figure)}"
            return f"was {both}, which the survey cannot tell apart"
        start, end = first.number(figure), last.number(figure)
        # A change that "rose" from -5 to -2 would read as growth.
        plain = figure.change_in or _look_alike(start, end, figure.unit)
        verb = "went" if plain else direction(end - start)
        text = f"{verb} from {self._dated(first, figure)} to {self._dated(last, figure)}"
        ends = sorted([start, end])
        high, low = (pick(whole, key=lambda row: row.number(figure)) for pick in (max, min))
        if peaks and high.number(figure) > ends[1] and self._stands_out(high, whole, figure):
            return f"{text}, with a high of {self._dated(high, figure)}"
        if peaks and low.number(figure) < ends[0] and self._stands_out(low, whole, figure):
            return f"{text}, with a low of {self._dated(low, figure)}"
        return text

    @staticmethod
    def _stands_out(row: Row, rows: Sequence[Row], figure: Figure) -> bool:
        return not any(are_level(row, figure, other) for other in rows if other is not row)

    def _level_among(self, rows: Sequence[Row]) -> str:
        """For a few groups side by side, which invite a comparison."""
        pairs = list(combinations(rows, 2))
        level = [(one, other) for one, other in pairs if are_level(one, self.figure, other)]
        if len(level) == len(pairs):
            return CANNOT_TELL if level else ""
        each = [f"{self.whose(one)} from {self.whose(other)}" for one, other in level]
        return f"the survey cannot tell {', or '.join(each)}" if level else ""

    def _dated(self, row: Row, figure: Figure) -> str:
        return f"{row.cite(figure)} {self.when(row, figure)}"

    def _groups(self) -> Wording:
        rows, figure = self.newest, self.figure
        if not self.complete:
            return self.table()
        if len(self.known) > len(rows) and len(rows) <= MAX_LISTED:
            return self._trends()
        opening = f"{self.among}{self.when(rows[0])}, the {figure.name.at(self.row_place)}"
        if len(rows) <= MAX_LISTED:
            each = listed([f"{row.cite(figure)} {self.tag(row)}" for row in rows])
            return self.say(f"{opening} was {each}", self.headline, but=self._level_among(rows))
        low, high = (pick(rows, key=lambda row: row.number(figure)) for pick in (min, max))
        if low is high:
            return self.table()
        ends = (f"{row.cite(figure)} {self.tag(row)}" for row in (low, high))
        return self.say(f"{opening} ranged from {' to '.join(ends)}")

    def _trends(self) -> Wording:
        series: dict[object, list[Row]] = {}
        for row in self.known:
            whose = tuple(row.cells.get(key.column, row.cells[key.id]) for key in self.frame.keys)
            series.setdefault(whose, []).append(row)
        if len(series) > MAX_LISTED or self.frame.selections:
            return self.table()
        (tag, course), *others = (
            (self.tag(rows[0]), self._course(rows, self.figure)) for rows in series.values()
        )
        subject = self.figure.name.at(self.row_place)
        first = f"{tag}, the {subject} {course}"
        first = f"{self.among}, the {subject} {tag} {course}" if self.among else first
        return self.say("; ".join([first, *(f"{tag}, it {course}" for tag, course in others)]))


def direction(change: float) -> str:
    return "rose" if change > 0 else "fell" if change < 0 else "went"


def _look_alike(one: float, other: float, unit: str | None) -> bool:
    """Whether they may be printed as the same figure."""
    if unit in ("percent", "points"):
        return round(one, 1) == round(other, 1)
    return round(one) == round(other) and (abs(one) >= 100 or f"{one:.3g}" == f"{other:.3g}")


def telling(keys: Sequence[Key]) -> list[Key]:
    """An entity's name comes before its state or kind, and any name before what it is within."""
    outer = {id for key in keys if key.group for id in key.group.dimension.within}
    return sorted(keys, key=lambda key: (key.id in outer, not key.is_entity))


def _tidy(text: str) -> str:
    spaced = " ".join(text.split()).replace(" ,", ",").replace(" .", ".")
    return raised(spaced.replace("..", ".").removeprefix(",").strip())

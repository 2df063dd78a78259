"""Which figure a question may want: a count, or a column with a way to pool it."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import log2

from catalog.questions.guesses.clues import NOTHING, Evidence
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.tables import Column, Figure, Table

MAX_COLUMNS = 7
ENDS: list[tuple[Figure, Figure]] = [("highest", "lowest"), ("lowest", "highest")]


@dataclass(frozen=True)
class Wanted:
    column: Column
    figure: Figure
    said: Evidence

    @property
    def adds(self) -> bool:
        own = self.figure == "own" and self.column.role == "amount"
        return own or self.figure in ("total", "count")


def named_figures(table: Table, likeness: Likeness) -> list[tuple[Column, Evidence]]:
    """The numeric columns, likeliest first. One that no word names is likelier among few."""
    columns = [each for each in table.columns if each.is_figure]
    largest = max((each.high for each in columns), default=0)
    topic = likeness.of(table.title).said * 0.4
    found = []
    for place, column in enumerate(columns):
        match = likeness.of_column(column)
        unnamed = (
            0.25 + 0.2 * log2(len(columns)) + 0.1 * (column.high < largest) - 0.25 * column.is_total
        )
        said = (topic if len(columns) == 1 else NOTHING) - unnamed
        named = match.said - (0.15 + 0.45 * (1 - match.covered))
        best = named if match.said and named.score > said.score else said
        found.append((column, best - place / 1000))
    return sorted(found, key=lambda pair: -pair[1].score)[:MAX_COLUMNS]


def likely_figures(table: Table, likeness: Likeness) -> Iterator[Wanted]:
    clues = likeness.clues
    counting = clues.cue("count") + clues.cue("count_of_rows") * 1.2 + clues.cue("frequent") * 1.5
    noun = likeness.of(f"{table.rows.title} {table.title}").said * 0.6
    total = clues.cue("total") * 0.7
    # A share is of the rows unless a figure is named, and they may be called anything.
    doubt = -0.15 if clues.cue("share_of") else 0.1 if counting else 0.35
    figures = named_figures(table, likeness)
    doubt -= 0.25 * _counts_something_else(figures, likeness)
    yield Wanted(table.rows, "count", counting + noun + total - doubt)
    for column, said in figures:
        yield from _pooled(column, said, likeness)
    for column in table.columns:
        yield from _of_labels(table, column, likeness)


def _counts_something_else(figures: list[tuple[Column, Evidence]], likeness: Likeness) -> bool:
    """In "how many homes have a pool", what is counted is no column, and so is likely the rows."""
    clues = likeness.clues
    if not (cue := clues.cue("count")) or cue.end == len(clues.words):
        return False
    named = any(said.words.get(cue.end, 0) > 0.5 for _, said in figures)
    return bool(clues.content(clues.said([cue.end]))) and not named


def _pooled(column: Column, said: Evidence, likeness: Likeness) -> Iterator[Wanted]:
    clues = likeness.clues
    countable = column.role == "amount" or (
        column.whole and column.role != "rate" and not column.holds_years
    )
    # In "how many beds", the column is what is counted; in "how many homes have beds", it is not.
    counting = clues.before(said.start, "count", within=2) if said else NOTHING
    fitting = 0.9 if column.role == "amount" and not said else 0.75 if countable else 0.3
    counting = counting or clues.cue("count") * fitting
    counting *= 0.6 if clues.cue("count_of_rows") else 1
    size = counting + clues.cue("amount") * 0.7
    summed = size + clues.cue("total")
    rate = clues.cue("share") * (0.5 * (not countable))
    yield Wanted(column, "own", said + rate + (summed if column.role == "amount" else size))
    yield Wanted(column, "total", said + summed - (0.1 if countable else 0.35 + column.holds_years))
    average = clues.cue("average") + rate
    yield Wanted(column, "average", said + size * 0.8 + average - (0.3 if countable else 0.15))
    if median := clues.cue("median"):
        yield Wanted(column, "median", said + size * 0.8 + median - 0.1)
    for end, other in ENDS:
        cue = clues.cue(end) or (clues.cue(other) and clues.cue("either_end") * 0.6)
        if cue:
            yield Wanted(column, end, said + size * 0.8 + cue + clues.cue("single") - 0.15)


def _of_labels(table: Table, column: Column, likeness: Likeness) -> Iterator[Wanted]:
    clues = likeness.clues
    for cue in clues.each("count", "distinct", "going_by"):
        header = likeness.of_column(column, range(cue.start, cue.end))
        distinct = clues.cue("distinct")
        if header.said and header.said.end > cue.end:
            said = header.said + clues.before(header.said.start, "going_by") * 0.6
            said -= 0.2 + 0.4 * (1 - header.covered)
        else:
            said = NOTHING - (0.6 if column.dimension in table.names else 1.2)
        yield Wanted(column, "distinct", said + clues.cue("count") + distinct)
    header = likeness.of_column(column)
    if header.said and column.distinct > 1 and header.covered > 0.3:
        asking = clues.before(header.said.start, "which", "who", within=1)
        doubt = 0.9 - 0.4 * header.covered + 0.7 * (not asking)
        yield Wanted(column, "values", header.said + asking * 0.6 - doubt)
    if column.dimension in table.names[:1] and (who := clues.cue("who")):
        yield Wanted(column, "values", who * 0.6 - 0.5)
    when = clues.cue("when") or clues.cue("year", "month", "day") * 0.7
    said = header.said - (0.35 + 0.3 * (1 - header.covered) * (column.role != "period"))
    for end in ("first", "last"):
        if when or clues.cue(end):
            yield Wanted(column, end, said + when + clues.cue(end) - 0.4 * (not when))

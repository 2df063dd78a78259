"""Which figure a question may want: a count, or a column with a way to pool it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import log2

from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.likeness import Likeness
from catalog.questions.guesses.rows import Narrowing, gap
from catalog.questions.guesses.tables import EVERY_COLUMN, Column, Figure, Table

MAX_COLUMNS, MAX_JOINED = 8, 4
ENDS: list[tuple[Figure, Figure]] = [("highest", "lowest"), ("lowest", "highest")]
NamedColumns = list[tuple[Column, Evidence]]


@dataclass(frozen=True)
class Wanted:
    column: Column
    figure: Figure
    said: Evidence
    columns: tuple[Narrowing, ...] = ()  # where it is of several

    @property
    def is_pooled(self) -> bool:
        """So it can be compared, and given for each group."""
        return self.figure in ("own", "total", "average", "median", "count", "distinct")

    @property
    def adds(self) -> bool:
        own = self.figure == "own" and self.column.role == "amount"
        return own or self.figure in ("total", "count")


def named_figures(table: Table, likeness: Likeness) -> NamedColumns:
    """The numeric columns, likeliest first. One that no word names is likelier among few."""
    columns = [each for each in table.columns if each.is_figure]
    largest = max((each.high for each in columns), default=0)
    matches = [likeness.of_column(each) for each in columns]
    best = max((each.said.explained for each in matches), default=0)
    rows, found = likeness.of(table.rows.title).said, []
    for place, (column, match) in enumerate(zip(columns, matches, strict=True)):
        plain = NOTHING.having(
            column_late=place / len(columns),
            column_largest=column.high == largest,
            column_total=column.is_total,
            column_with_blanks=column.blanks,
            column_constant=column.low == column.high,
            column_gist=likeness.gist[column.title],
            column_numbers_the_rows=column is table.columns[0] and table.tells_apart(column),
        )
        unnamed = plain.having(
            unnamed=1,
            unnamed_among=log2(len(columns)),
            unnamed_total=column.is_total,
            unnamed_beside_the_rows=bool(rows),
            unnamed_beside_a_named=min(best, 1),
        )
        named = (match.said + plain).having(
            named=1,
            header_unsaid=1 - match.covered,
            header_whole=match.covered > 0.95,
            header_by_small_words=not likeness.clues.content(match.said),
            header_outdone=best - match.said.explained,
            header_rivals=log2(
                sum(e.said.words.keys() == match.said.words.keys() for e in matches)
            ),
        )
        found.append((column, named if match.said else unnamed))
    return sorted(found, key=lambda pair: -pair[1].score)[:MAX_COLUMNS]


def likely_figures(table: Table, named: NamedColumns, likeness: Likeness) -> Iterator[Wanted]:
    clues = likeness.clues
    counting = clues.cue("count") + clues.cue("count_of_rows") + clues.cue("frequent")
    noun = likeness.of(table.rows.title).said * 0.6
    called = NOTHING if noun else _counted_word(named, likeness)
    said = (counting + noun + called + clues.cue("total") * 0.7).having(
        rows_named=bool(noun),
        rows_counted_by_name=bool(noun and clues.before(noun.start, "count", "share_of", within=1)),
        rows_counted_by_another_name=bool(called),
    )
    yield Wanted(table.rows, "count", said)
    for column, said in named:
        yield from _pooled(column, said, likeness)
    for column in table.columns:
        yield from _of_labels(table, column, likeness)
    yield from _of_several(table.across, named, likeness) if table.across else ()


def _counted_word(named: NamedColumns, likeness: Likeness) -> Evidence:
    """In "how many homes have a pool", what is counted is no column, and so is likely the rows."""
    clues = likeness.clues
    if not (cue := clues.cue("count", "share_of")):
        return NOTHING
    at = next((n for n in range(cue.end, len(clues.words)) if n not in clues.idle), None)
    if at is None or any(said.words.get(at, 0) > 0.3 for _, said in named):
        return NOTHING
    return clues.said([at], 0.6)


def _pooled(column: Column, said: Evidence, likeness: Likeness) -> Iterator[Wanted]:
    clues = likeness.clues
    countable = column.role == "amount" or (
        column.whole and column.role != "rate" and not column.holds_years
    )
    # In "how many beds", the column is what is counted; in "how many homes have beds", it is not.
    counted = bool(said and clues.before(said.start, "count", within=1))
    size = (
        said + clues.cue("count") * (0.8 if countable else 0.3) + clues.cue("amount") * 0.7
    ).having(column_counted=counted, column_of_years=column.holds_years)
    summed = size + clues.cue("total")
    rate = clues.cue("share") * (0.5 * (not countable))
    yield Wanted(column, "own", rate + (summed if column.role == "amount" else size))
    yield Wanted(column, "total", summed.having(total_of_fractions=not countable))
    yield Wanted(column, "average", size + clues.cue("average") + rate)
    if median := clues.cue("median"):
        yield Wanted(column, "median", size + median + rate)
    for end, _ in ENDS:
        if cue := clues.towards(end):
            yield Wanted(column, end, size + cue + rate + clues.cue("single"))


def _of_several(across: Column, named: NamedColumns, likeness: Likeness) -> Iterator[Wanted]:
    """All of a table's like columns, or those that are named side by side."""
    clues, [figure] = likeness.clues, across.measures
    size = clues.cue("count") * 0.8 + clues.cue("amount") * 0.7 + clues.cue("total")
    yield Wanted(across, figure, size)
    if figure == "total":
        every = Narrowing(NOTHING, range(0), across, across.dimension or "", (EVERY_COLUMN,))
        said = size.having(every_column=1, every_of_many=log2(across.distinct))
        yield Wanted(across, figure, said, (every,))
    own = [(column.header, said) for column, said in named if column.header and said][:MAX_JOINED]
    totals = {column.header for column, _ in named if column.is_total}
    own.sort(key=lambda pair: pair[1].end)
    for some in (each for count in (2, 3) for each in combinations(own, count)):
        shared = set.intersection(*({*said.words} for _, said in some))
        apart = [Evidence({n: e for n, e in s.words.items() if n not in shared}) for _, s in some]
        if all(apart) and len({each.start for each in apart}) == len(apart):
            parts = (
                Narrowing(said, said.span, across, across.dimension or "", (id,))
                for (id, _), said in zip(some, apart, strict=True)
            )
            close = max(gap(one.span, other.span) for one, other in pairwise(apart)) < 3
            said = sum((said for _, said in some), size)
            said = said.having(
                columns_joined=len(some) - 1,
                columns_joined_closely=close,
                columns_joined_to_a_total=len({id in totals for id, _ in some}) > 1,
            )
            yield Wanted(across, figure, said, tuple(parts))


def _as_an_answer(table: Table, column: Column, likeness: Likeness) -> dict[str, float]:
    """Of a column that no word names."""
    return {
        "lookup_beside_the_names": column.dimension not in table.names[:1],
        "lookup_capitalised": column.capitalised,
        "lookup_variety": table.variety(column),
        "lookup_late": table.columns.index(column) / len(table.columns),
        "lookup_gist": likeness.gist[column.title],
    }


def _of_labels(table: Table, column: Column, likeness: Likeness) -> Iterator[Wanted]:
    clues, is_name = likeness.clues, column.dimension in table.names
    for cue in clues.each("count", "distinct", "going_by", "highest", "lowest"):
        header = likeness.of_column(column, cue.span)
        if follows := bool(header.said) and header.said.end > cue.end:
            said = header.said + clues.before(header.said.start, "going_by") * 0.6
            said = said.having(distinct_unsaid=1 - header.covered)
        else:
            said = NOTHING.having(
                distinct_unnamed=1,
                distinct_unnamed_names=is_name,
                distinct_gist=likeness.gist[column.title],
            )
        if follows or clues.cue("count"):
            yield Wanted(column, "distinct", said + clues.cue("count") + clues.cue("distinct"))
    header = likeness.of_column(column)
    if header.said and column.distinct > 1:
        asking = clues.before(header.said.start, "which", "who", within=1)
        said = (header.said + asking * 0.6).having(
            lookup_unsaid=1 - header.covered,
            lookup_asked=bool(asking),
            lookup_of_names=is_name,
            lookup_gist=likeness.gist[column.title],
        )
        yield Wanted(column, "values", said)
    if (who := clues.cue("who", "which")) and column.distinct > 1 and not column.prose:
        said = (who * 0.6).having(lookup_unnamed=1, **_as_an_answer(table, column, likeness))
        yield Wanted(column, "values", said)
    unit = clues.cue("year", "month", "day")
    when = (
        clues.cue("when")
        + unit * 0.7
        + (clues.before(unit.start, "which") * 0.6 if unit else NOTHING)
    )
    said = (header.said + when).having(
        time_gist=likeness.gist[column.title],
        time_of_the_rows=column.role == "period",
        time_header_said=header.covered,
    )
    for end in ("first", "last"):
        if when or clues.cue(end):
            yield Wanted(column, end, said + clues.cue(end))

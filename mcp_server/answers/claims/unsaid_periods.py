"""A period that narrows a figure must be said."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from catalog.plans.reading.calendar import Calendar
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.periods import (
    MONTH_STEP,
    OPEN,
    YEAR,
    days_in,
    is_a_step,
    is_true_of,
    labels_of,
    named_in,
    names_label,
    order_of,
    ranges,
    written,
    year_of,
)
from mcp_server.answers.claims.said import Said


def unsaid(figure: Cited, said: Sequence[Said], text: str, passage: Passage) -> Iterator[str]:
    """The present tense stands for the newest period of a yearly measure, and for no other."""
    labels, model = labels_of(figure), figure.wording.model
    sources = [source for each in figure.measures[:1] for source in model.sources(each)]
    tables = [table for source in sources for table in model.tables(source.table)]
    newest = max((y for table in tables for y in (table.year, *table.years) if y), default=None)
    relative = any(each.kind == "period" and not written(each) for each in said)
    if figure.period and figure.is_a_record:
        return
    if not (labels and sources) or (len(labels) > 2 and not newest):
        return
    if sources[0].date and labels == [Calendar(model, figure.measures[:1]).covered.label]:
        return  # all that there is
    if _is_the_month_beside(figure, passage) or _is_in_step(figure, passage):
        return
    cited = {each.words for each in said if each.kind == "period"}  # a cell's own label
    for label in (each for each in dict.fromkeys([labels[0], labels[-1]]) if each not in cited):
        if " to " in label and sources[0].date:
            covered = Calendar(model, figure.measures[:1]).covered.label
            yield from () if _is_a_said_stretch(label, covered, text) else [label]
            continue
        days = days_in(label)
        is_said = any(written(s) and names_label(s, figure, label, passage) for s in said)
        is_said |= is_a_step(label, figure, said)
        usual = year_of(figure, label) == newest or (
            relative and len(passage.figures) + len(labels) > 2
        )
        if not (is_said or usual) or not {m for m, _ in days} <= {m for m, _ in days_in(text)}:
            yield label


def _is_a_said_stretch(label: str, covered: str, text: str) -> bool:
    """The data's own end may be left open, and a year stands for its first or last day."""
    years = {*YEAR.findall(text)}
    months = {month for month, _ in days_in(text)}
    ends = zip(label.split(" to "), covered.split(" to "), OPEN, ((1, 1), (12, 31)), strict=False)
    for end, limit, is_open, whole in ends:
        is_said = years >= {*YEAR.findall(end)} and all(
            day == whole or day[0] in months or end == limit for day in days_in(end)
        )
        if not (is_said or (limit.endswith(end) and is_open.search(text))):
            return False
    return True


def _is_in_step(figure: Cited, passage: Passage) -> bool:
    """Whether its neighbours give its period: "in 2022, to X from Y", "X, then Y, then Z"."""
    dated = [each for each in passage.figures if order_of(each) and each.own == figure.own]
    if figure not in dated or not dated[1:]:
        return False
    if dated[2:]:
        return figure in dated[1:-1] and all(_follows(*pair) for pair in pairwise(dated))
    other = next(each for each in dated if each is not figure)
    named = named_in(passage)
    ends = [end for each in ranges(named, passage) for end in each]
    is_dated = any(is_true_of(said, other, passage) for said in named if said not in ends)
    return passage.lead_of(figure) == "from" and _follows(figure, other) and is_dated


def _follows(one: Cited, other: Cited) -> bool:
    year, month, _ = order_of(one) or (0, 0, 0)
    return order_of(other) == (
        (year + month // 12, month % 12 + 1, 0) if month else (year + 1, 0, 0)
    )


def _is_the_month_beside(figure: Cited, passage: Passage) -> bool:
    """As in "a month earlier", of another figure in this sentence or the last."""
    step = MONTH_STEP.search(passage.text)
    own, others = order_of(figure), map(order_of, (*passage.figures, *passage.before))
    if not (step and own and own[1] and passage.owner(Said("", "", start=step.start())) is figure):
        return False
    months = {12 * (own[0] - other[0]) + own[1] - other[1] for other in others if other}
    return (-1 if step["back"] else 1) in months


def is_from_rows(figure: Cited) -> bool:
    """Whether its period was chosen among a table's rows. A yearly table's is in the credit."""
    tables = figure.wording.model.version.tables
    yearly = all(tables[each.table].year for each in figure.result.sources if each.table in tables)
    return not yearly or (figure.period is not None and len(figure.meaning.periods) > 1)

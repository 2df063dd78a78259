"""A period that narrows a figure must be said."""

import re
from collections.abc import Iterator, Sequence

from catalog.plans.reading.calendar import Calendar
from mcp_server.answers.claims import periods
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.periods import YEAR, days_in, order_of, written
from mcp_server.answers.claims.said import Said

# The words that leave a stretch's start open, and its end.
OPEN = (
    re.compile(r"\b(?:through|until|up to|or earlier|or before)\b", re.IGNORECASE),
    re.compile(
        r"\b(?:since|or later|or after|onwards?|from [\w ,]*\d on|the end of the)\b", re.IGNORECASE
    ),
)
_BACK = re.compile(r"\b(?:earlier|before(?! \w+ing)|previous|prior|preceding)\b")


def unsaid(figure: Cited, said: Sequence[Said], text: str, passage: Passage) -> Iterator[str]:
    """The present tense stands for the newest period of a yearly measure, and for no other."""
    labels, model = periods.labels_of(figure), figure.wording.model
    sources = [source for each in figure.measures[:1] for source in model.sources(each)]
    tables = [table for source in sources for table in model.tables(source.table)]
    newest = max((y for table in tables for y in (table.year, *table.years) if y), default=None)
    relative = any(each.kind == "period" and not written(each) for each in said)
    if not (labels and sources) or (len(labels) > 2 and not newest):
        return
    covered = Calendar(model, figure.measures[:1]).covered.label if sources[0].date else ""
    if labels == [covered] or (figure.period and figure.is_a_record) or _is_next(figure, passage):
        return
    cited = {each.words for each in said if each.kind == "period"}  # a cell's own label
    for label in (each for each in dict.fromkeys([labels[0], labels[-1]]) if each not in cited):
        if " to " in label and covered:
            yield from () if _is_a_said_stretch(label, covered, text) else [label]
            continue
        is_said = any(written(s) and periods.names_label(s, figure, label, passage) for s in said)
        is_said |= periods.is_a_step(label, figure, said)
        usual = periods.year_of(figure, label) == newest or (
            relative and len(passage.figures) + len(labels) > 2
        )
        months = {month for month, _ in days_in(label)}
        if not ((is_said or usual) and months <= {month for month, _ in days_in(text)}):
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


def _is_next(figure: Cited, passage: Passage) -> bool:
    """Whether its neighbour gives its period: "in 2022, to X from Y", "X, then Y, then Z"."""
    series = [f for f in (*passage.before, *passage.figures) if f.own == figure.own and order_of(f)]
    about = passage.about(figure)
    if figure not in series or not series[1:] or any(map(written, about)):
        return False
    at, own = series.index(figure), order_of(figure) or (0, 0, 0)
    words = " ".join(each.words for each in about)
    if own[1] and re.search(r"\byear", words):
        return False
    if passage.lead_of(figure) == "from" or _BACK.search(words):
        return any(_after(own) == order_of(each) for each in series[max(at - 1, 0) : at + 2])
    return at > 0 and _after(order_of(series[at - 1]) or own) == own


def _after(period: tuple[int, int, int]) -> tuple[int, int, int]:
    """The next year, month or quarter."""
    year, part, _ = period
    following = {0: 0, 12: 1, periods.PARTS.index("Q4"): periods.PARTS.index("Q1")}
    return (year + 1, following[part], 0) if part in following else (year, part + 1, 0)


def is_from_rows(figure: Cited) -> bool:
    """Whether its period was chosen among a table's rows. A yearly table's is in the credit."""
    tables = figure.wording.model.version.tables
    yearly = all(tables[each.table].year for each in figure.result.sources if each.table in tables)
    return not yearly or (figure.period is not None and len(figure.meaning.periods) > 1)

"""Periods: each that is said must be the figure's."""

import re
from calendar import month_abbr, month_name
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from catalog.plans.reading.calendar import Calendar
from catalog.questions.words import keys
from catalog.semantics.periods import PeriodKind
from catalog.types import TIME
from mcp_server.answers.claims.cited import CHANGES, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import Said

WRITTEN = ("year", "fall", "fiscal", "span")
_FRAMING = frozenset(
    {"from", "since", "than", "versus", "between", "to", "and", "until", "more_than", "less_than"}
)
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_ENTERING = re.compile(r"cohort|class|enter|entr|start|began|begin", re.IGNORECASE)
_MONTHS = {name: at for names in (month_name, month_abbr) for at, name in enumerate(names) if at}
_MONTH = re.compile(rf"\b({'|'.join(_MONTHS)})t?\b\.?(?: (\d\d?)\b)?")
_QUARTERS = ("first", "second", "third", "fourth")
QUARTER = re.compile(rf"\bQ([1-4])\b|\b({'|'.join(_QUARTERS)})[- ]quarter\b", re.IGNORECASE)
PARTS = [*month_name, "Q1", "Q2", "Q3", "Q4"]  # of a year, by their numbers


def faults(passage: Passage) -> Iterator[str]:
    dated = [each for each in passage.figures if labels_of(each)]
    named = named_in(passage)
    for ends in ranges(named, passage):
        if over := [each for each in dated if each.period and each.last not in CHANGES]:
            yield from _outside(ends, over, passage)
            named = [said for said in named if said not in ends or len(over) < len(dated)]
    for said in named if len(dated) == len(passage.figures) else ():
        if not any(
            is_true_of(said, each, passage) or _frames(said, each, passage) for each in dated
        ):
            yield _fault(said.words, passage.owner(said))
    single = [each for each in dated if len(labels_of(each)) == 1 and each.last not in CHANGES]
    for figure in single:
        own = _own(figure, named, single, passage)
        # Beside a figure of another period, that of a condition is not its own.
        apart = any(labels_of(each) != labels_of(figure) for each in dated)
        if own and not any(is_true_of(said, figure, passage, strictly=apart) for said in own):
            yield _fault(own[0].words, figure)
    for figure in dated:
        yield from _ends(figure, named, passage)
        yield from _months(figure, passage)
    yield from _lengths(passage, dated)


def named_in(passage: Passage) -> list[Said]:
    named = [said for said in passage.said if written(said) and not _is_a_price_year(said, passage)]
    if any(YEAR.search(said.words) for said in named):  # as beside "the last fall before it"
        named = [said for said in named if any(map(str.isdigit, said.words))]
    return named


def carried(passage: Passage, earlier: Sequence[Passage]) -> Iterator[str]:
    """A sentence with no period goes on with that of the one before, or steps from it."""
    own = [said for said in passage.said if said.kind == "period"]
    before = [said for each in earlier[-1:] for said in each.said]
    named = [s for s in before if written(s) and not _is_a_price_year(s, earlier[-1])]
    dated = [each for each in passage.figures if labels_of(each) and not each.implied]
    if not (named and dated) or any(map(written, own)):
        return
    if steps := [said for said in own if "step" in said.senses]:
        labels = [label for each in dated for label in labels_of(each)]
        if len(labels) == 1 and not is_a_step(labels[0], dated[0], [*steps, *named]):
            yield _fault(steps[0].words, dated[0])
    elif not (own or any(s.kind == "not" or s.words.endswith("n't") for s in before)):
        uncited = all(each.implied for each in earlier[-1].figures)
        shown = [f for each in dated for f in (*each.row_figures, *each.column)]
        for said in named if uncited else ():
            if not any(is_true_of(said, each, earlier[-1]) for each in shown):
                yield _fault(said.words, dated[0])


def is_a_step(label: str, figure: Cited, said: Sequence[Said]) -> bool:
    """Whether it is so many years from a period that is written out: "two years later"."""
    steps = [int(each.senses["step"][0]) for each in said if "step" in each.senses]
    nowhere = Passage("", 0, [], [], figure.wording)
    moved = (
        Said(each.words, "period", {start[0]: (str(start[1] + step),)})
        for each in said
        if (start := written(each))
        for step in steps
    )
    return any(names_label(each, figure, label, nowhere) for each in moved)


def ranges(named: list[Said], passage: Passage) -> Iterator[tuple[Said, Said]]:
    for first, last in pairwise(named):
        link, lead = passage.near(first, 1), passage.near(first, -1)
        joins = link.kind in ("to", "until") or (lead.kind, link.kind) == ("between", "and")
        if (link is last and first.start == last.start) or (
            joins and passage.near(link, 1) is last
        ):
            yield first, last


def _outside(ends: tuple[Said, Said], figures: list[Cited], passage: Passage) -> Iterator[str]:
    """A range runs between two rows of the result, and takes in the figures that it is said of."""
    rows = figures[0].column
    found = [[order_of(row) for row in rows if is_true_of(end, row, passage)] for end in ends]
    first, last = ([*filter(None, each)] for each in found)
    for figure in figures:
        at = order_of(figure)
        if not (first and last and at and min(first) <= at <= max(last)):
            yield _fault(passage.text[ends[0].start : ends[1].end], figure)


def labels_of(figure: Cited) -> list[str]:
    return [figure.period] if figure.period else figure.meaning.periods or _all_dates(figure)


def _all_dates(figure: Cited) -> list[str]:
    """A figure of dated rows, with no test of their dates, is for all the time that they cover."""
    meaning, model, own = figure.meaning, figure.wording.model, figure.measures[:1]
    tested = any(YEAR.search(each) for each in (meaning.subject, *meaning.conditions))
    tested |= bool(meaning.conditions) and not meaning.settled
    dated = any(source.date for each in own for source in model.sources(each))
    return [Calendar(model, own).covered.label] if dated and not tested else []


def year_of(figure: Cited, label: str) -> int | None:
    """By which periods are put in order."""
    years = YEAR.findall(label)
    return _kind(figure).year_of(label) or (int(years[0]) if years else None)


def order_of(figure: Cited) -> tuple[int, int, int] | None:
    """Of a figure that has one period."""
    labels = labels_of(figure)
    year = year_of(figure, labels[0]) if len(labels) == 1 else None
    month, day = next(iter(days_in(labels[0])), (0, 0)) if year else (0, 0)
    return (year, month, day) if year else None


def _fault(words: str, figure: Cited) -> str:
    labels = labels_of(figure)
    span = f"{labels[0]} to {labels[-1]}" if labels[1:] else labels[0]
    return f"“{words}”: {figure.name} is for {span}. Say that, or query the period that you mean."


def _kind(figure: Cited) -> PeriodKind:
    model = figure.wording.model
    return model.period_kind(figure.measures[0].id) if figure.measures else PeriodKind()


def written(said: Said) -> tuple[str, int] | None:
    form = next((each for each in WRITTEN if each in said.senses), None)
    return (form, int(said.senses[form][0])) if form and said.kind == "period" else None


def _is_a_price_year(said: Said, passage: Passage) -> bool:
    """As in "in 2021 dollars", which is checked as a claim about inflation."""
    return passage.near(said, 1).words.lower().startswith("dollars")


def names_label(said: Said, figure: Cited, label: str, passage: Passage) -> bool:
    form, year = written(said) or ("", 0)
    spelled = [written(each) for each in figure.wording.scan(label)]
    kind, own = _kind(figure), _kind(figure).year_of(label)
    if passage.text[said.start :].startswith(f"{year}s"):  # a decade
        return 0 <= (year_of(figure, label) or 0) - year < 10
    if own is None:  # a stretch of dates, or another measure's period
        years = [*map(int, YEAR.findall(label))]
        return (form, year) in spelled or (form == "year" and year in years)
    clause = re.split("[,;:¤]", passage.text[: said.start])[-1]
    around = f"{clause} {passage.near(said, 1).words}" if said in passage.said else "class"
    if "cohort" in kind.reads and _ENTERING.search(around) and year + kind.reads["cohort"] == own:
        return True
    if form == "year":
        is_a_class = said in passage.said and passage.near(said, 1).words.lower() == "cohort"
        return (year == own and not is_a_class) or (
            ("year", year) in spelled and "cohort" in kind.reads
        )
    return (
        any(form == each and year + shift == own for each, shift in kind.reads.items())
        or (form, year) in spelled
    )


def is_true_of(said: Said, figure: Cited, passage: Passage, *, strictly: bool = False) -> bool:
    other = figure.meaning.against.periods if figure.meaning.against else []
    labels = [*labels_of(figure), *(() if figure.period else other)]
    if figure.period and figure.last in CHANGES:  # since the row before, or since the first
        labels += _earlier(figure)
    if figure.period and figure.meaning.against:  # a divisor's own name for the same year
        kinds = [figure.wording.model.period_kind(each.id) for each in figure.measures]
        year = (year_of(figure, figure.period) or 0) + kinds[0].starts if kinds else 0
        labels += [kind.in_short(year - kind.starts) for kind in kinds]
    stated = (each for each in figure.words if each.kind == "period" and not strictly)
    return any(names_label(said, figure, label, passage) for label in labels) or any(
        written(each) == written(said) for each in stated
    )


def _earlier(figure: Cited) -> list[str]:
    periods = figure.meaning.periods
    at = periods.index(figure.period) if figure.period in periods else 0
    return [periods[0], periods[at - 1]] if at else []


def _frames(said: Said, figure: Cited, passage: Passage) -> bool:
    """Another period of its result, which it is set against: "up from 2019", "the most since"."""
    leads = {passage.near(said, -step).kind for step in (1, 2)}
    if "and" in leads and not any(each.kind in ("between", "both") for each in passage.said):
        return False  # "X in 2021 and 2017" says it of each
    own = (each for each in passage.said if written(each) and is_true_of(each, figure, passage))
    if not any(own) and leads.isdisjoint(_FRAMING):
        return False
    others = [period for each in figure.row_figures for period in each.meaning.periods]
    listed = {each.period for each in figure.column if each.period} if figure.period else set()
    ordered = sorted(listed, key=lambda period: year_of(figure, period) or 0)
    others += [*ordered[:1], *ordered[-1:]]  # as in "the worst year from 1990 through 2001"
    return any(names_label(said, figure, label, passage) for label in others)


def _own(figure: Cited, named: list[Said], single: list[Cited], passage: Passage) -> list[Said]:
    """The periods that are said of a figure, and not of a change beside it."""
    changes = [each for each in passage.figures if each not in single]
    free = [said for said in named if passage.owner(said) not in changes] if changes else named
    own = passage.in_order(figure, free, single)
    if len(single) > 1 and len({labels_of(each)[0] for each in single}) > 1:
        return own
    framing = ("from", "since", "than", "versus", "between")
    return [s for s in own if all(passage.near(s, -step).kind not in framing for step in (1, 2))]


def _ends(figure: Cited, named: list[Said], passage: Passage) -> Iterator[str]:
    """A change runs from its first period to its last."""
    labels = labels_of(figure)
    if figure.last not in CHANGES or len(labels) < 2 or figure.implied:
        return
    for each in passage.comparisons:  # "fewer in 2019 than in 2019"
        sides = [[written(s) for s in named if each.takes_in(s.start) == side] for side in (0, 1)]
        if each.way and sides[0] == sides[1] != []:
            yield _fault(named[0].words, figure)
    for said in (each for each in named if each in passage.about(figure)):
        lead = passage.near(said, -1).kind
        rest = (each for each in passage.figures if labels_of(each) != labels)
        others = any(is_true_of(said, each, passage) for each in rest)
        starts = lead == "since" or (lead in ("from", "between") and not others)
        stated = any(each.senses == said.senses for each in figure.conditions)
        stated &= not names_label(said, figure, labels[-1], passage)
        if starts and not (stated or names_label(said, figure, labels[0], passage)):
            yield _fault(said.words, figure)
        # Nor did it end when it began: "fell in 2017" is not true of a fall from 2017 to 2021.
        ends = not figure.period and any(said is last for _, last in ranges(named, passage))
        alone = len(named) == 1 and not (stated or others or _looks_back(passage))
        ends |= alone and lead in ("in", "for", "more_than")
        first, last = (
            names_label(said, figure, label, passage) for label in (labels[0], labels[-1])
        )
        if ends and first and not last:
            yield _fault(said.words, figure)


def _looks_back(passage: Passage) -> bool:
    kinds = ("than", "versus", "from", "since")
    return any(said.kind.endswith(kinds) and said.words != "over" for said in passage.said)


def is_quarterly(figure: Cited) -> bool:
    return any(map(QUARTER.search, labels_of(figure)))


def days_in(text: str) -> list[tuple[int, int]]:
    """The months and quarters that are named, each with its day or 0."""
    dates = [(int(m), int(d)) for m, d in re.findall(r"\b\d{4}-(\d\d)-(\d\d)", text)]
    quarters = (n or _QUARTERS.index(word.lower()) + 1 for n, word in QUARTER.findall(text))
    dates += [(PARTS.index(f"Q{each}"), 0) for each in quarters]
    return dates + [(_MONTHS[month], int(day or 0)) for month, day in _MONTH.findall(text)]


def _months(figure: Cited, passage: Passage) -> Iterator[str]:
    """Data with dates can be wrong by a month or a day."""
    sources = (s for each in figure.measures for s in figure.wording.model.sources(each))
    if not any(source.date for source in sources):
        return
    about = passage.about(figure)
    words = passage.text[about[0].start : about[-1].end]
    own = [day for label in labels_of(figure) for day in days_in(label)]
    cited = [day for said in about if said.kind == "period" for day in days_in(said.words)]
    named = [*days_in(words), *cited]
    fits = [any(m == month and (d == day or not d) for month, day in own) for m, d in named]
    rows = any(column.dimension == TIME for column in figure.result.columns)
    if named and not (any(fits) if rows or len(passage.figures) > 1 else all(fits)):
        month, day = named[fits.index(False)]
        yield _fault(f"{PARTS[month]} {day or ''}".strip(), figure)


def _lengths(passage: Passage, dated: list[Cited]) -> Iterator[str]:
    """As in "a year earlier" or "over the past five years"."""
    years = {year for each in dated for label in labels_of(each) if (year := year_of(each, label))}
    if len(years) < 2:
        known = [
            (f, label) for each in dated for f in each.row_figures for label in f.meaning.periods
        ]
        years = {year for figure, label in known if (year := year_of(figure, label))}
    lengths = {abs(one - other) for one, other in combinations(years, 2)}
    for said in (each for each in passage.said if "step" in each.senses):
        own = order_of(owner := passage.owner(said))
        others = [at[0] for each in dated if each is not owner and (at := order_of(each))]
        if own and others and all((own[0] - at) * int(said.senses["step"][0]) < 0 for at in others):
            yield _fault(said.words, owner)
    # What defines a measure is no claim, as with "the previous fall's" freshmen who came back.
    texts = [each.definition for figure in dated for each in figure.measures]
    defined = {keys(said.words) for text in texts for said in passage.wording.scan(text)}
    for said in (each for each in passage.said if lengths and keys(each.words) not in defined):
        length = said.senses.get("step") or said.senses.get("window")
        if said.kind == "period" and length and abs(int(length[0])) not in lengths:
            yield _fault(said.words, passage.owner(said))

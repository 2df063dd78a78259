"""Typed numbers in a query: a factor that scales a figure, and a bound that chooses its rows."""

import re
from collections.abc import Collection, Iterator, Sequence
from math import isclose, log10

from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary
from mcp_server.sql.meaning.sense import FRACTIONS

SCALES = {1e-3: "thousand", 1e-6: "million", 1e-9: "billion", 1e-12: "trillion"}
# Of time and distance. The sentence must name the unit that it converts to.
CONVERSIONS = {
    12: "month|year|annual", 52: "week|year|annual", 365: "da(y|il)|year|annual", 7: "day|week",
    24: "hour|da(y|il)", 60: "minute|hour|second", 5280: "feet|mile", 1.609: "kilomet|mile",
}  # fmt: skip
SIDES = {"at_least": 1, "more_than": 1, "or_more": 1, "at_most": -1, "less_than": -1, "or_less": -1}
# The bound of those who are left out is the other side of the bound of those who are counted.
LEAVING_OUT = re.compile(
    r"\b(?:(?:exclud|drop|remov|omit)\w*|(?:leav\w+|left) out|without) (?:those|any|all)\b[^,;¤]*$",
    re.IGNORECASE,
)
REACHED = re.compile(r"(?:reach|clear)(?:e?s|ed|ing)?|hits?|meets?|met")
_TO = re.compile("¤[ -]to[ -]$")


def faults(passage: Passage, given: Collection[float]) -> Iterator[str]:
    """`given` are the numbers of the question and the catalog."""
    for figure in passage.figures:
        if not figure.implied and (fault := _fault(figure, passage, given)):
            yield f"{figure.name} {fault}"


def turned(passage: Passage, figures: Sequence[Cited]) -> Iterator[str]:
    tests = [text for figure in figures for text in _tests(figure)]
    stated = {limit for text in tests for limit in limits_in(text, passage.wording)}
    for number, side, at in bounds(passage.said):
        side = -side if LEAVING_OUT.search(passage.text[:at]) else side
        if (number, -side) in stated and (number, side) not in stated:
            counted = "; ".join(dict.fromkeys(tests))
            yield f"You turned the bound of {number:,g} around. What was counted: {counted}."


def _tests(figure: Cited) -> list[str]:
    """Its conditions, and the filters that are bounds."""
    wording, filters = figure.wording, figure.meaning.filters.items()
    labels = (wording.label(id, str(v)) for id, own in filters for v in own if str(v)[0] in "<>")
    return [*figure.meaning.conditions, *labels]


def restated(passage: Passage, said_in_all: Sequence[Said]) -> Iterator[Said]:
    """The numbers that only repeat a bound of a condition or band, or end a ratio of X to one."""
    figures = passage.figures or passage.before
    texts = (t for f in figures for t in (*_tests(f), *(key.label for key in f.keys)))
    stated = {number for each in texts for number, _ in limits_in(each, passage.wording)}
    sided = stated & {number for number, _, _ in bounds(said_in_all)}  # so `turned` has judged it
    for said in (each for each in passage.said if each.kind in ("number", "one")):
        repeats = any(_is(each, said) for each in sided)
        is_a_base = said.words in ("1", "one") and _TO.search(passage.text, 0, said.start)
        if is_a_base or (repeats and passage.near(said, 1).kind != "entities"):
            yield said


def limits_in(text: str, wording: ClaimVocabulary) -> set[tuple[float, int]]:
    """The bounds of a condition or of a band's label, such as "75+", each with its side."""
    found = {each[:2] for each in bounds(wording.scan(text))}
    return found | {(round(100 * n, 9), side) for n, side in found if 0 < n < 1}  # as a percent


def bounds(said: Sequence[Said]) -> Iterator[tuple[float, int, int]]:
    """Each number that is a bound, 1 for a lower one or -1 for an upper one, and its place."""
    said = [each for each in said if each.kind != "filler"]
    for at, each in enumerate(said):
        beside = [
            *said[max(at - 1, 0) : at],
            *(s for s in said[at + 1 : at + 3] if s.kind[:3] == "or_"),
        ]
        side = next((SIDES[s.kind] for s in beside if s.kind in SIDES), 0)
        if not side and at and REACHED.fullmatch(said[at - 1].words):
            side = -1 if any(s.kind in ("not", "to") for s in said[:at][-3:]) else 1
        if each.kind == "number" and side:
            yield each.numbers[0], side, each.start


def _fault(figure: Cited, passage: Passage, given: Collection[float]) -> str | None:
    factor, unit = abs(figure.meaning.factor), figure.citation.column.unit
    after = passage.text[figure.start + 1 :]
    in_percent = unit in ("percent", "points")
    is_fraction = figure.last in FRACTIONS or any(
        each.unit == "percent" for each in figure.measures[:1]
    )
    round_factor = isclose(log10(factor), round(log10(factor)), abs_tol=1e-9)
    if isclose(factor, 1):
        as_a_percent = re.match(r" ?%| per ?cent| of\b", after) and not in_percent
        if is_fraction and as_a_percent and figure.last not in ("rank", "count"):
            return "is a fraction of 1, not a percent. Multiply it by 100 in the query."
        return None
    if round_factor and (in_percent or re.match(r" ?%| per ?cent", after)):
        times = factor if in_percent else factor / 100
        wrong = f"is {times:,g} times what the percent is. Multiply a ratio by 100, once."
        return None if isclose(times, 1) else wrong
    if isclose(factor, 0.01) and is_fraction and not figure.meaning.against:
        return None  # a percent, as a fraction of 1
    if round_factor and figure.last in (*FRACTIONS, "per", "ratio") and factor > 1:
        per = re.search(rf"\bper {factor:,.0f}(?!,?\d)", passage.text)  # which is one phrase
        said = per or any(_is(factor, each) for each in passage.said)
        return None if said else f"was multiplied by {factor:,.0f}. Say “per {factor:,.0f}”."
    if word := next((word for size, word in SCALES.items() if isclose(factor, size)), None):
        return None if re.match(rf"[ -]{word}", after) else f"is in {word}s. Say so right after it."
    for size in (size for size, units in CONVERSIONS.items() if re.search(units, passage.text)):
        if any(isclose(each, size, rel_tol=1e-3) for each in (factor, 1 / factor)):
            return None
    forms = [form for n in given for form in (n, n / 100, 1 + n / 100, 1 - n / 100) if form]
    if any(isclose(each, form) for form in forms for each in (factor, 1 / factor)):
        return None
    hint = " For inflation, use query_measure's constant_dollars." * (unit == "dollars")
    return (
        f"was multiplied by {factor:.6g}, which was typed into the query and comes from neither "
        f"the question nor the catalog.{hint}"
    )


def _is(number: float, said: Said) -> bool:
    return any(isclose(each, number) for each in said.numbers)


def unsaid(figure: Cited, said: Sequence[Said], *, ranked: bool) -> Iterator[str]:
    """The conditions whose bounds are not said. They do not narrow a named entity's own figure."""
    if (len(figure.entity) == 1 and not ranked) or not figure.meaning.settled:
        return
    for condition in figure.meaning.conditions:
        undated = condition.replace(" to ".join(figure.meaning.periods), "")
        numbers = [number for each in figure.wording.scan(undated) for number in each.numbers]
        if not all(any(_is(n, each) for each in said) for n in numbers if n not in (0, 1, 100)):
            yield condition


def floors(figure: Cited) -> list[str]:
    """The conditions that a measure itself sets on a ranking, which nobody asked for."""
    least = [f" {m.ranked_from.at_least:,} " for m in figure.measures if m.ranked_from]
    return [each for each in figure.meaning.conditions if any(n in each for n in least)]

"""An asker's own figures, said back. One may be a claim to test, so it is never the answer."""

import re
from collections.abc import Iterator, Sequence
from math import isclose

from catalog.questions.drafts.figures import WrittenFigure, find_figures
from mcp_server.results.printing import is_quantity
from mcp_server.results.references import REFERENCE, Citation

VAGUE = {"dozens": 24, "hundreds": 200, "thousands": 2000, "millions": 2e6, "billions": 2e9}
_VAGUE = re.compile(rf"\b(?:{'|'.join(VAGUE)})\b", re.IGNORECASE)
_QUOTED = re.compile(r"“[^“”]*”|\"[^\"]*\"|‘[^‘’]*’")
_DENIED = re.compile(r"(?:\bnot|n['’]t|\bnever|rather than|instead of)(?: \S+){0,3} $")
_ABOVE = re.compile(
    r"\b(?:top|exceed|pass|surpass|clear)\w* $|\b(?:more than|over|above|past|at least) $"
)
_BELOW = re.compile(r"\b(?:(?:less|fewer) than|under|below|sh(?:ort|y) of|at most) $")
_HEDGE = re.compile(r"^.*?(?=[$\d]|\b(?:an?|one|two|three|half)\b)", re.IGNORECASE)


def amounts_in(text: str) -> Iterator[float]:
    """The values of its figures, however they are written: 2000 for "2k"."""
    for figure in find_figures(text):
        yield from ((each.low + each.high) / 2 for each in _bare(figure))


def without_echoes(text: str, asked: Sequence[str], cited: Sequence[Citation]) -> str:
    """Blanks those that are quoted, denied, or borne out by a cell that the answer cites."""
    cells = [
        (abs(each.value), each.column.unit)
        for each in cited
        if is_quantity(each.column) and isinstance(each.value, int | float)
    ]
    plain = REFERENCE.sub(lambda match: "_" * len(match[0]), text)
    theirs = [amount for question in asked for amount in amounts_in(question)]
    spans = []
    for figure in find_figures(plain) if cells else ():
        for bare in _bare(figure):
            amount, start = (bare.low + bare.high) / 2, figure.end - len(bare.text)
            alike = [value for value, unit in cells if _same_unit(figure, unit)]
            if any(isclose(amount, each) for each in theirs):
                true = _bears_out(plain[:start], amount, alike) or any(map(figure.admits, alike))
                spans += [(start, figure.end)] * (true or _is_mentioned(plain, start))
    for word in _VAGUE.finditer(plain) if cells else ():
        least = VAGUE[word[0].lower()]
        if any(word[0].lower() in question.lower() for question in asked):
            true = any(least <= value < 500 * least for value, _ in cells)
            spans += [word.span()] * (true or _is_mentioned(plain, word.start()))
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _bare(figure: WrittenFigure) -> list[WrittenFigure]:
    return find_figures(_HEDGE.sub("", figure.text, count=1) if figure.hedge else figure.text)[:1]


def _same_unit(figure: WrittenFigure, unit: str | None) -> bool:
    return figure.unit.replace("times", "percent") == (
        unit if unit in ("percent", "points", "dollars") else "plain"
    )


def _bears_out(before: str, amount: float, values: list[float]) -> bool:
    if _ABOVE.search(before):
        return bool(values) and values[0] >= amount
    return bool(_BELOW.search(before) and values) and values[0] <= amount


def _is_mentioned(text: str, at: int) -> bool:
    quoted = any(match.start() < at < match.end() for match in _QUOTED.finditer(text))
    return quoted or _DENIED.search(text[:at]) is not None

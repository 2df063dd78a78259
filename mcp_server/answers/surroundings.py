"""The words beside a reference must not change the size, sign or unit of its cell."""

import re
from collections.abc import Iterator

from mcp_server.results.printing import is_quantity
from mcp_server.results.references import REFERENCE, Citation, Lookup, citations

GLUED = re.compile(r"(?:(?<![\w}%])[-−–.]|\}[.,]?)\$?$")
SCALED = re.compile(r"([KMBT]|[ -]?(k|m|mn|mil|b|bn|tn|grand))\b")  # but not " TN" or " K-12"
PERCENT = re.compile(r" ?%| per ?cent\b")
REACH = 40  # characters


def distortions(text: str, lookup: Lookup) -> Iterator[str]:
    for match, cited in zip(REFERENCE.finditer(text), citations(text, lookup), strict=True):
        if cited.value is not None and is_quantity(cited.column):
            before = text[max(0, match.start() - REACH) : match.start()]
            after = text[match.end() : match.end() + REACH]
            if fault := next(_faults(before, cited, after), None):
                yield f"{match[0]} prints as {cited.text}, but {fault}"


def _faults(before: str, cited: Citation, after: str) -> Iterator[str]:
    unit, number = cited.column.unit, float(cited.value or 0)
    if GLUED.search(before) or SCALED.match(after):
        yield "what is joined to it changes its sign or size. Let it stand alone, or use |short."
    may_be_percent = unit == "percent" or (unit is None and not 0 < abs(number) < 1)
    if PERCENT.match(after) and not may_be_percent:
        yield "you call it a percent. Give percentages as 0-100, with an alias ending in _percent."
    if before.endswith("$") and unit not in (None, "dollars"):
        yield f"you call it dollars, and its unit is {unit}."

"""The words beside a reference must not change the size, sign or unit of its cell."""

import re
from collections.abc import Iterator

from catalog.errors import Refusal
from mcp_server.answers.printing import is_quantity
from mcp_server.answers.references import REFERENCE, Citation, Lookup, citations

GLUED = re.compile(r"(?:(?<![\w}%])[-−–.]|\}[.,]?)\$?$")
SCALED = re.compile(r"([KMBT]|[ -]?(k|m|mn|mil|b|bn|tn|grand))\b")  # but not " TN" or " K-12"
PERCENT = re.compile(r" ?%| per ?cent\b")
_BY = r"(?: by| of)?(?: about| nearly| roughly)? \$?$"
RISE = re.compile(rf"\b(rose|risen|grew|grown|increased?|gain(ed)?|climbed|jumped|up){_BY}", re.I)
FALL = re.compile(rf"\b(fell|fallen|drop(ped)?|declined?|decreased?|lost|shrank|down){_BY}", re.I)
A_RISE = re.compile(r"%? (increase|rise|gain|jump)\b")
A_FALL = re.compile(r"%? (decrease|decline|drop|fall)\b(?! \d)")
REACH = 40  # characters


def refuse_distortions(text: str, lookup: Lookup) -> None:
    for match, cited in zip(REFERENCE.finditer(text), citations(text, lookup), strict=True):
        if cited.value is not None and is_quantity(cited.column):
            before = text[max(0, match.start() - REACH) : match.start()]
            after = text[match.end() : match.end() + REACH]
            if fault := next(_faults(before, cited, after), None):
                raise Refusal(f"{match[0]} prints as {cited.text}, but {fault}")


def _faults(before: str, cited: Citation, after: str) -> Iterator[str]:
    unit, number = cited.column.unit, float(cited.value or 0)
    if GLUED.search(before) or SCALED.match(after):
        yield "what is joined to it changes its sign or size. Let it stand alone, or use |short."
    may_be_percent = unit == "percent" or (unit is None and not 0 < abs(number) < 1)
    if PERCENT.match(after) and not may_be_percent:
        yield "you call it a percent. Give percentages as 0-100, with an alias ending in _percent."
    if before.endswith("$") and unit not in (None, "dollars"):
        yield f"you call it dollars, and its unit is {unit}."
    if number < 0 and "abs" in cited.styles and (RISE.search(before) or A_RISE.match(after)):
        yield "it is negative, and you call it a rise."
    # A positive figure may well be the size of a fall, unless its column is a change.
    is_a_rise = number > 0 and cited.column.name.lower().endswith("change")
    if is_a_rise and (FALL.search(before) or A_FALL.match(after)):
        yield "it is a positive change, and you call it a fall."

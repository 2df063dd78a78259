"""A clause as a question: its figures give way to "how many" or "what share"."""

import re
from collections.abc import Iterator

from catalog.errors import Refusal
from catalog.questions.drafts.clauses import DIRECTION, SLOT, YEAR, Clause

# What may stand for a figure. The first that reads as a figure of the same unit is taken.
ASKING = {
    "plain": ("how many", ""),
    "dollars": ("", "how much"),
    "percent": ("", "what share", "percent"),
}
EARLIER = rf"(?={YEAR}|(?:a|\w+) (?:years?|decades?) (?:earlier|before)|the (?:previous|prior))"
# "Women were § of students" is asked as "what share of students were women".
SHARE_OF = re.compile(
    r"(?P<front>.*,)?(?P<part>[^,]+?) (?:(?P<be>was|were|is|are)|\w+ed|had|has|have|got) "
    rf"{SLOT} of (?P<whole>.*)"
)
THAN = rf"\b(?:than|compared (?:with|to)|over)(?: (?:it|they) \w+)?(?: in)? {EARLIER}"
LONGEST = 600  # characters


def questions(clause: Clause) -> Iterator[str]:
    if clause.fault:
        raise Refusal(clause.fault)
    if len(clause.text) > LONGEST:
        raise Refusal("The sentence is too long for me to follow.")
    if re.search(rf"(?:\b(?:not|never|no longer)|n['’]t) (?:\w+ )?{SLOT}", clause.text):
        raise Refusal("It says what a figure is not.")
    if len(clause.directions) > 1:
        raise Refusal("It speaks of both a rise and a fall.")
    text, unit = _one_slot(clause)
    for question in _filled(text, unit):
        yield f"change in {question}" if clause.moves else question


def _one_slot(clause: Clause) -> tuple[str, str]:
    """The text with only the figure that is asked for left in it, and that figure's unit."""
    roles = [role for role, _ in clause.figures]
    asked = next((roles.index(role) for role in ("level", "part") if role in roles), None)
    if "part" in roles and asked:
        asked = 0  # "11 million students, or 58%, were women"
    first, *rest = DIRECTION.sub("", clause.text).split(SLOT)
    for place, (role, after) in enumerate(zip(roles, rest, strict=True)):
        if place == asked:
            first = re.sub(r"\bto $", "", first) + SLOT
            after = re.sub(r"^(?: \w+)? out of\b", " of", after)
            after = after if "part" not in roles or re.match(" of ", after) else f" of{after}"
        else:
            first = re.sub(
                r"(?:\b(?:by|from|to|of|an?|or) |\()$" if role != "whole" else "$", "", first
            )
            if role == "start":
                after = re.sub(rf"\b(?:in|for|during) (?={YEAR})", "from ", after, count=1)
        first += after
    unit = "percent" if "part" in roles else clause.figures[asked or 0][1].unit
    return _from_its_start(first) if clause.moves else first, unit


def _from_its_start(text: str) -> str:
    text = re.sub(THAN, "from ", text)
    years = [int(year) for year in re.findall(r"\b(?:19|20)\d\d\b", text)]
    bases = [int(found[-4:]) for found in re.findall(rf"\b(?:from|since) {YEAR}", text)]
    if any(base > min(years) for base in bases):
        raise Refusal("It measures a change from a later period back to an earlier one.")
    return text


def _filled(text: str, unit: str) -> Iterator[str]:
    text = " ".join(text.split()).strip(" .,")
    if SLOT not in text:  # only the size of a change was given
        yield from (text, f"how many {text}", f"how much {text}")
    elif unit == "percent" and f"{SLOT} of " in text:
        share = SHARE_OF.fullmatch(text)
        if not (share and share["be"]):
            yield text.replace(SLOT, "what share")
        if share:
            yield f"{share['front'] or ''} what share of {share['whole']} were {share['part']}"
    else:
        yield from (text.replace(SLOT, words) for words in ASKING.get(unit, ()))

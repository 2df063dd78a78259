"""The figures in a sentence, each with the values that would make it true."""

import re
from dataclasses import dataclass
from decimal import Decimal
from math import isclose
from typing import Literal

Unit = Literal["plain", "dollars", "percent", "points", "times"]

ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
WORDS = {
    word: number
    for number, word in enumerate(f"{ONES} sixteen seventeen eighteen nineteen".split(), start=1)
} | {word: 10 * number for number, word in enumerate(TENS.split(), start=2)}
SCALES = {
    "thousand": 3,
    "k": 3,
    "million": 6,
    "m": 6,
    "billion": 9,
    "bn": 9,
    "b": 9,
    "trillion": 12,
}
PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "tenth": 10}
MULTIPLES = {"twice": 100, "doubled": 100, "tripled": 200, "quadrupled": 300, "halved": 50}
MULTIPLES |= {f"{word[:-2]}ing": percent for word, percent in [*MULTIPLES.items()][1:]}
MULTIPLES |= {"double": 100, "triple": 200, "quadruple": 300}
SLIGHTLY = r"(?:just|slightly|a (?:little|bit|shade)|barely)"
HEDGES = {
    "nearly": "nearly|almost|not quite"
    rf"|{SLIGHTLY} (?:under|below|(?:less|fewer) than|sh(?:y|ort) of)",
    "just_over": rf"{SLIGHTLY} (?:over|above|more than)",
    "under": r"(?:well )?(?:(?:less|fewer) than|under|below)|at most|no more than",
    "over": r"(?:well )?(?:more than|over|above)|upwards? of|at least|in excess of",
    "about": r"about|around|roughly|approximately|some|an estimated|close to|barely",
}
NUMBER = (
    rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?:\.\d+)?|\.\d+|(?:{TENS.replace(' ', '|')})[- ]"
    rf"(?:{'|'.join([*WORDS][:9])})(?!-)|{'|'.join(sorted(WORDS, key=len, reverse=True))}"
)
FEW = "|".join([*WORDS][:10])
SUFFIX = (
    rf"(?:[ -]?(?P<scale>{'|'.join(SCALES)})\b)?"
    r"(?:[ -]?(?:(?P<points>(?:percentage[ -])?points?\b)|(?P<percent>%|per ?cent\b)"
    r"|(?P<dollars>dollars\b))|(?:[ -]to[ -]|:)(?:1|one)(?![\w.,]\d|\w))?"
)
HEDGE = "|".join(f"(?P<{name}>{words})" for name, words in HEDGES.items())
FORMS = (
    rf"(?P<times>{'|'.join(MULTIPLES)})(?!-| (?:major|digit|count))",
    rf"(?P<multiple>{NUMBER})(?: times|-?fold)",
    rf"(?P<some>\d|{FEW}) (?:in|out of|(?:in|of|out of) every) (?P<every>[2-9]|[12]0|{FEW})",
    rf"(?:(?P<count>an?|{FEW})[ -]|(?=half))(?P<part>{'|'.join(PARTS)})s?"
    r"(?![- ](?:an? )?(?:[mb]illion|time|year|straight|consecutive))",
    rf"(?P<sign>\$)?(?P<number>(?:half )?a(?= [mb]illion)|{NUMBER}){SUFFIX}",
)
FIGURE = re.compile(
    r"(?<![\w$.’'/])(?<!\d[,:–-])(?<![A-Za-z]-)(?:(?:just|only|exactly|fully|a mere|a full) )??"
    rf"(?:(?:{HEDGE}) )?(?:{'|'.join(FORMS)})(?![\w%]|[,.]\d)",
    re.IGNORECASE,
)
# A number that names something: a year, an age, a length of time, a code.
NAMED_BEFORE = re.compile(
    r"\b(?:age[ds]?(?: \d+ (?:to|and|through))?|title|top|no\.|division|fy|fall|spring"
    r"|(?:jan|feb|aug|sept|oct|nov|dec)\w*\.?|march|april|june|july) $",
    re.IGNORECASE,
)
CODE = re.compile(r"\d\d(\.\d\d|\.\d{4})?")  # after the initials of its scheme
NAMED_AFTER = re.compile(
    r"-? (?:to|and|or) \w+-year|[ -](?:year|yr|month|week|day|decade|semester)s?\b| states\b"
    r"| (?:and|or) (?:older|over|younger|under|up|more races)\b| of (?:the )?(?:normal|expected)",
    re.IGNORECASE,
)
# How far a round number may be from the truth, as a share of itself.
BARE, HEDGED, BOUNDED = 0.04, 0.05, 0.5


@dataclass(frozen=True)
class WrittenFigure:
    text: str
    start: int
    end: int
    unit: Unit
    hedge: str
    low: float
    high: float

    def admits(self, value: float) -> bool:
        """A figure that is exactly right is not "more than" itself, but it is "at least" that."""
        edge = {"over": self.low, "just_over": self.low, "under": self.high}.get(self.hedge)
        inclusive = self.text.lower().startswith(("at ", "no "))
        if edge is not None and isclose(value, edge):
            return inclusive
        return self.low - 1e-9 <= value <= self.high + 1e-9

    def admits_ratio(self, ratio: float) -> bool:
        """Of one amount to another: "twice" is 2, "half" is 0.5, and "4-to-1" is 4."""
        if self.unit == "times":
            return (ratio < 1) == ("halv" in self.text) and self.admits(100 * abs(ratio - 1))
        return self.admits(100 * ratio if self.unit == "percent" else ratio)


def find_figures(sentence: str) -> list[WrittenFigure]:
    return [_figure(match) for match in FIGURE.finditer(sentence) if not _is_a_name(match)]


def _is_a_name(match: re.Match[str]) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    if match["part"]:
        return bool(re.search(r"\b(first|second|latter|other) $", before))
    if match["number"] is None:
        return False
    if match["sign"] or any(match.group("scale", "points", "percent", "dollars")):
        return bool(match["percent"] and re.match(" of (the )?(normal|expected)", after))
    is_age = match[0].startswith(("under", "over")) and re.search(
        r"(?i)(ents|ates|ults|people|those) $", before
    )
    return bool(
        re.fullmatch(r"(19|20)\d\d|one", match["number"], re.IGNORECASE)
        or NAMED_BEFORE.search(before)
        or (re.search(r"\b[A-Z]{3} $", before) and CODE.fullmatch(match[0]))
        or NAMED_AFTER.match(after)
        or (is_age and _number(match["number"]) < 100)
    )


def _figure(match: re.Match[str]) -> WrittenFigure:
    """`near` is how far "about" reaches, and `far` how far "more than" does."""
    hedge = next((name for name in HEDGES if match[name]), "")
    unit: Unit = "percent"
    if match["times"]:
        unit, value = "times", float(MULTIPLES[match["times"].lower()])
        exact, near, far = (3.0, 5.0, 16.0) if value < 100 else (10.0, 20.0, 100.0)
    elif match["multiple"]:
        written = _number(match["multiple"])
        unit, value, far = (
            "times",
            float(100 * (written - 1)),
            100 * 10.0 ** int(written.as_tuple().exponent),
        )
        exact = near = far / 2
    elif match["every"] or match["part"]:
        whole = _number(match["every"]) if match["every"] else PARTS[match["part"].lower()]
        value = float(100 * _number(match["some"] or match["count"] or "a") / whole)
        exact, near, far = min(0.06 * value, 2), min(0.1 * value, 4), min(0.25 * value, 10)
    else:
        unit, value, (exact, near, far) = _decimal(match)
    below, above = {
        "": (exact, exact),
        "about": (near, near),
        "nearly": (near, 0),
        "just_over": (0, near),
        "over": (0, far),
        "under": (far, 0),
    }[hedge]
    return WrittenFigure(match[0], *match.span(), unit, hedge, value - below, value + above)


def _decimal(match: re.Match[str]) -> tuple[Unit, float, tuple[float, float, float]]:
    # In "from 55 to 58 percent", the first number is a percent too.
    shared = re.match(rf" to \$?(?:{NUMBER}){SUFFIX}", match.string[match.end("number") :])
    suffix = shared if shared and match.end("number") == match.end() else match
    written = _number(match["number"])
    scale = Decimal(10) ** SCALES.get((suffix["scale"] or "").lower(), 0)
    last = Decimal(10) ** int(written.as_tuple().exponent)
    round_to = last if last < 1 else Decimal(10) ** int(written.normalize().as_tuple().exponent)
    value, last_place, step = (float(each * scale) for each in (written, last, round_to))
    units: dict[Unit, str | None] = {
        "points": suffix["points"],
        "percent": suffix["percent"],
        "dollars": match["sign"] or suffix["dollars"],
    }
    unit: Unit = next((name for name, said in units.items() if said), "plain")
    least = min(last_place, 1) / 2 if scale == 1 else 0
    exact = least if unit in ("percent", "points") else max(least, min(step / 2, BARE * value))
    near = max(least, min(step / 2, HEDGED * value))
    return unit, value, (exact, near, max(2 * least, min(step, BOUNDED * value)))


def _number(text: str) -> Decimal:
    words = re.split("[- ]", text.lower())
    if words[-1] in ("a", "an"):
        return Decimal("0.5" if words[0] == "half" else 1)
    if text[0].isalpha():
        return Decimal(sum(WORDS[word] for word in words))
    return Decimal(text.replace(",", ""))

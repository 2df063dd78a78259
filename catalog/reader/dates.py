"""Spots periods and numbers. Which file year a period is depends on the measure: see years.py."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from catalog.reader.sentence import Span
from catalog.reader.vocabulary import Vocabulary
from catalog.reader.words import Word, as_typed
from catalog.types import Mention

COST = 0.95  # a little under a phrase's, so that "fall 2021 Carnegie R1s" keeps its year
FISCAL = r"(?:fiscal(?:\s+year)?|financial\s+year)"
WRITTEN = re.compile(
    rf"""\b(?: (?P<fall>fall|autumn) (?:\s+(?:semester|term))? | (?P<fiscal>fy|{FISCAL})
            | (?P<span>ay) )? (?:\s+of)? [\s-]* (?P<short>['’‘])?
        (?<![\d.]) (?P<first>(?:19|20)\d\d|\d\d) (?:\s*[-–—/]\s*(?P<last>(?:19|20)\d\d|\d\d))?
        (?!\d|,\d\d\d\b|\.\d|\s*%) (?P<fiscal_after>\s+{FISCAL}(?!\s*\d))?""",
    re.VERBOSE | re.IGNORECASE,
)
DESCRIBED = {
    "span": r"(?:(?:between|from) )?july(?: 1)?,? (?P<first>20\d\d) (?:and|to|through) "
    r"june(?: 30)?,? (?P<last>20\d\d)",
    "fiscal": rf"{FISCAL} (?:that )?end(?:ing|ed)(?: in)?(?: june(?: 30)?,?)? (?P<first>20\d\d)",
}
LENGTH = r"(?:(?P<count>\w+)[ -])?(?P<unit>years?|falls?|decades?)"
TERM = r"(?P<term>(?:school|academic|fiscal) year|year|fall)"
RELATIVE = {
    "window": rf"(?:over|in|during|for) the (?:last|past) {LENGTH}",
    "windows": rf"(?:last|past) (?=\w+ years|decade){LENGTH}",
    "ago": rf"{LENGTH} ago",
    "earlier": rf"{LENGTH} (?:earlier|before(?: that)?|prior|back)",
    "back": rf"(?:go|going) back {LENGTH}",
    "previous": r"(?:previous|prior|preceding) (?:year|fall)",
    "later": rf"{LENGTH} (?:later|after(?: that)?)",
    "following": r"(?:following|the next) (?:year|fall)",
    "today": rf"(?P<which>last|this|next) {TERM}",
    "newest": r"(?:latest|newest|most recent(?:ly)?)(?: available)?(?: (?:year|fall|cohort|class))?"
    r"(?: available)?|currently|current|right now|(?<= )now|today|these days",
}
PATTERNS = {name: re.compile(rf"\b(?:{text})\b", re.IGNORECASE) for name, text in RELATIVE.items()}


def spot_periods(
    text: str, words: Sequence[Word], today: date, vocabulary: Vocabulary
) -> Iterator[Span]:
    found = [(match, written(match)) for match in WRITTEN.finditer(text)]
    for form, words_for in DESCRIBED.items():
        found += [
            (hit, described(form, hit)) for hit in re.finditer(words_for, text, re.IGNORECASE)
        ]
    for name, pattern in PATTERNS.items():
        found += [(hit, relative(name, hit, today, vocabulary)) for hit in pattern.finditer(text)]
    for match, mentions in found:
        at = [n for n, word in enumerate(words) if match.start() <= word.start < match.end()]
        if mentions and at:
            for mention in mentions:
                mention.words = as_typed(words[at[0] : at[-1] + 1])
            yield Span(at[0], at[-1] + 1, mentions, COST)


def period(form: str, value: int, role: str = "") -> Mention:
    return Mention(words="", kind="period", senses={form: [value]}, role=role)


def written(match: re.Match[str]) -> list[Mention]:
    fiscal = match["fiscal"] or match["fiscal_after"]
    form = "fall" if match["fall"] else "fiscal" if fiscal else "year"
    first = int(match["first"]) + (2000 if len(match["first"]) == 2 else 0)
    last = first + (int(match["last"]) - first) % 100 if match["last"] else first
    if last == first + 1:
        return [period("span", first)]
    if len(match["first"]) == 2 and form == "year" and not match["short"]:
        return []
    if last == first:
        return [period(form, first)]
    last = int(match["last"]) if len(match["last"]) == 4 else last
    return [period(form, first), period(form, last, "until")]


def described(form: str, match: re.Match[str]) -> list[Mention]:
    first = int(match["first"])
    last = int(match.groupdict().get("last") or first + 1)
    return [period(form, first)] if last == first + 1 else []


def relative(name: str, match: re.Match[str], today: date, vocabulary: Vocabulary) -> list[Mention]:
    if name == "today":
        step = ("last", "this", "next").index(match["which"].lower()) - 1
        return [from_today(match["term"].lower(), step, today)]
    years = length(match, vocabulary) if "unit" in match.groupdict() else 1
    if years is None:
        return []
    meanings = {
        "window": period("window", years),
        "windows": period("window", years),
        "ago": period("year", today.year - years),
        "earlier": period("step", -years),
        "back": period("step", -years),
        "previous": period("step", -1),
        "later": period("step", years),
        "following": period("step", 1),
        "newest": period("newest", 0),
    }
    return [meanings[name]]


def length(match: re.Match[str], vocabulary: Vocabulary) -> int | None:
    count, unit = (match["count"] or "a").lower(), match["unit"].lower()
    if count in ("a", "the"):
        number = None if unit.endswith("s") else 1
    else:
        number = int(count) if re.fullmatch("[0-9]{1,2}", count) else vocabulary.numbers.get(count)
    return number and number * (10 if unit.startswith("decade") else 1)


def from_today(term: str, step: int, today: date) -> Mention:
    if term in ("year", "fall"):
        return period(term, today.year + step)
    began = today.year if today.month >= 7 else today.year - 1
    return period("span", began + step)


def spot_numbers(words: Sequence[Word], vocabulary: Vocabulary) -> Iterator[Span]:
    """Such as "10,000", "$1.5 billion" and "25%"."""
    keys = [*(word.key for word in words), "", ""]
    for at, key in enumerate(keys):
        value = float(key) if re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", key) else None
        value = vocabulary.numbers.get(key, value)
        if value is None:
            continue
        start, end, unit = at, at + 1, "plain"
        if keys[end] in vocabulary.magnitudes:
            value, end = value * vocabulary.magnitudes[keys[end]], end + 1
        if keys[at - 1] == "$":
            start, unit = at - 1, "dollars"
        elif keys[end] in ("%", "percent", "pct") and not words[end].after_pause:
            end, unit = end + 1, "percent"
        number = Mention(words=as_typed(words[start:end]), kind="number", senses={unit: [value]})
        yield Span(start, end, [number], COST if end - start > 1 else 1.01)

"""A question's numbers and periods, each with the test that the words around it make of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from catalog.plans.words.names import ORDINALS
from catalog.questions.drafts.figures import PARTS, WORDS
from catalog.questions.guesses.cues import Cues, hints
from catalog.questions.guesses.evidence import Evidence
from catalog.questions.guesses.yearless import placed_among
from catalog.questions.phrases import Span
from catalog.questions.words import Word
from catalog.semantics.dates import Stretch

# "After the start of May" takes in May, and "since the end of May" does not.
EDGES = {"start": {">": ">=", "<=": "<"}, "end": {">=": ">", "<": "<="}}
WORDED = {"zero": (0.0, ""), "half": (50.0, "percent"), "once": (1.0, ""), "twice": (2.0, "")}
ORDINAL = "ordinal"  # the unit of a number that names one thing, as in "the fourth tier"
TOP = "top"  # the unit of the number in "the top 20"
WORDED |= {word: (n + 1.0, ORDINAL) for n, word in enumerate(["first", *ORDINALS])}
THAN = (("more", ">"), ("fewer", "<"))


@dataclass(frozen=True)
class Mention:
    value: float | Stretch
    at: range  # its own words
    said: Evidence
    sign: str = ""
    unit: str = ""
    scale: float = 1  # of a word such as "million" in it


def number_at(cues: Cues, span: Span) -> Mention:
    [phrase] = span.phrases
    value = float(phrase.values[0])
    digits = next(w.key for w in cues.words[span.start : span.end] if w.key != "$")
    scale = value / float(digits) if digits[0].isdigit() and value else 1
    negative = re.search(r"\s[-−]$", " " * (not span.start) + cues.words[span.start].gap)
    at = range(span.start, span.end)
    if (after := cues.words[span.end : span.end + 1]) and is_ordinal(after[0]):
        at = range(span.start, span.end + 1)
        return Mention(value, at, *_tested(cues, at), ORDINAL)
    return Mention(-value if negative else value, at, *_tested(cues, at), phrase.name, scale)


def is_ordinal(ending: Word) -> bool:
    return not ending.gap and ending.key in ("st", "nd", "rd", "th")


def numbers_in_words(cues: Cues, magnitudes: Mapping[str, float]) -> Iterator[Mention]:
    """Such as "half", "two thirds", "a million" and "half a million"."""
    keys = [word.key for word in cues.words]
    for start, key in enumerate(keys):
        size, unit = WORDED.get(key, (None, ""))
        at = range(start, start + 1)
        run = keys[start + (key == "half") :][:2]
        if run[1:] and run[0] == "a" and run[1][2:] and run[1] in magnitudes:
            at, unit = range(start, start + 2 + (key == "half")), ""
            size = magnitudes[run[1]] / (2 if key == "half" else 1)
        if run[1:] and key in ("a", *WORDS) and (whole := PARTS.get(run[1].removesuffix("s"))):
            at, unit = range(start, start + 2), "percent"
            size = 100 * WORDS.get(key, 1) / whole
        if cues.spans.get("majority", []).count(at):
            yield Mention(50.0, at, cues.said(at, 1.5), ">", "percent")
        elif size is not None and keys[start - 1] != "half":
            yield Mention(float(size), at, *_tested(cues, at), unit, size if at[1:] else 1)


def periods_at(cues: Cues, spans: Sequence[Span], newest: date) -> Iterator[Mention]:
    written = [(s, phrase) for s in spans for phrase in s.phrases if not _is_verb(cues, s)]
    yearless = {span.start: str(e.values[0]) for span, e in written if e.name == "yearless"}
    placed = placed_among(yearless, cues.words, newest)
    days = None
    for span, phrase in written:
        text = str(phrase.values[0])
        days = placed.get(span.start) or Stretch.named(text)
        # In a file that ends before it, "last year" is the file's own last.
        if days and not ("ago" in phrase.senses and days.first > newest):
            after = cues.words[span.end : span.end + 1]
            if days.grain == "year" and after and (after[0].key, after[0].gap) == ("s", ""):
                days = Stretch(days.first, date(days.first.year + 9, 12, 31))
            yield _dated(cues, days, range(span.start, span.end), phrase.role)
    for cue in cues.spans.get("its_year", ()):
        if cues.before(cue.start, *EDGES):
            yield _dated(cues, Stretch.around(days.first if days else newest, "year"), cue)
    for at, word in enumerate(cues.words):
        if re.fullmatch(r"1[6-8]\d\d", word.key):  # older than any pack's periods
            days = Stretch.around(date(int(word.key), 1, 1), "year")
            yield Mention(days, range(at, at + 1), *_tested(cues, range(at, at + 1)))


def limits(cues: Cues, mentions: Sequence[Mention]) -> Iterator[tuple[Mention, ...]]:
    """The ways in which numbers or periods may bound something, alone or in pairs."""
    for each in mentions:
        yield (each,)
        if each.sign and (top := cues.before(each.at.start, "highest")):  # of a column of ranks
            yield (replace(each, said=each.said + top, sign="<=", unit=TOP),)
        if each.sign:  # "over 2020" may be "in 2020"
            yield (replace(each, said=cues.said(each.at, 1.5).having(sign_dropped=1), sign=""),)
        elif isinstance(each.value, float) and each.unit != ORDINAL:
            yield from ((signed,) for signed in _signed(cues, each))
        elif isinstance(each.value, Stretch) and (cue := _onward(cues, each)):
            yield (replace(each, said=(each.said + cue).having(period_onward=1), sign=">="),)
    for low, high in pairwise(mentions):
        dashed = cues.words[high.at.start].gap.strip() in ("-", "–")
        opening = cues.before(low.at.start, "between", "from")
        link = cues.before(high.said.start, "to", *["and"] * bool(opening or low.sign))
        plain = dashed or high.unit == "until" or (link and not high.sign)
        if high.said.start - low.at.stop <= 1 and (plain or high.sign):
            said = low.said + link * 0.2 + opening * 0.2
            rising = low.sign if low.sign.startswith(">") and not plain else ">="
            yield (
                replace(low, said=said, sign=rising),
                replace(high, sign="<=" if plain else high.sign),
            )


def _onward(cues: Cues, mention: Mention) -> Evidence:
    """As in "from April through the end", where no second period is named."""
    following = cues.words[mention.at.stop : mention.at.stop + 1]
    if [word.key for word in following] == ["on"]:
        return cues.said([mention.at.stop], 0.3)
    return cues.before(mention.at.start, "from") * 0.3


def _signed(cues: Cues, mention: Mention) -> Iterator[Mention]:
    """As in "The target is 95%. How many are under that?", and "when did it pass 100?"."""
    yield replace(mention, said=mention.said.having(sign_unsaid=1), sign=">=")
    signs = [(sign, cues.cue(f"{sign} n")) for sign in hints().signs_before]
    for sign, cue in (*signs, *((sign, cues.cue(kind)) for kind, sign in THAN)):
        if cue:
            yield replace(mention, said=(mention.said + cue).having(sign_afar=1), sign=sign)


def _tested(cues: Cues, span: range) -> tuple[Evidence, str]:
    said = cues.said(span, 1.5)
    # In "5 years or more", a word may stand between.
    for sign in hints().signs_after:
        for cue in cues.each(f"n {sign}"):
            if 0 <= cue.start - span.stop <= (cue.end - cue.start > 1):
                return said + cue, sign
    onward = [word.key for word in cues.words[span.stop : span.stop + 1]] == ["on"]
    if onward and (cue := cues.before(span.start, "from")):
        return said + cue, ">="
    leads = [(cues.before(span.start, f"{s} n"), s) for s in hints().signs_before]
    if span.start > 1 and cues.words[span.start - 1].key == "than":
        than = cues.said([span.start - 1], 0.1)
        compared = ((cues.before(span.start - 1, kind, within=2), sign) for kind, sign in THAN)
        leads += [(cue + than, sign) for cue, sign in compared if cue]
    cue, sign = max(leads, key=lambda pair: len(pair[0].words))
    return (said + cue, sign) if cue else (said, "")


def _dated(cues: Cues, days: Stretch, span: range, role: str = "") -> Mention:
    for edge, signs in EDGES.items():
        if cue := cues.before(span.start, edge):
            said, sign = _tested(cues, range(cue.start, span.stop))
            return Mention(days, span, said, signs.get(sign, sign), role)
    if half := cues.before(span.start, "first_half", "second_half"):
        months = [*days.units("month")]
        middle = len(months) // 2
        if middle:
            early = cues.before(span.start, "first_half")
            months = months[:middle] if early else months[middle:]
            days, span = Stretch(months[0].first, months[-1].last), range(half.start, span.stop)
    return Mention(days, span, *_tested(cues, span), role)


def _is_verb(cues: Cues, span: Span) -> bool:
    """Alone, "may" is a month only after such a word as "in"."""
    alone = [word.key for word in cues.words[span.start : span.end]] == ["may"]
    leads = {cue.stop for cue in cues.spans.get("before_month", ())}
    named = span.start and cues.words[span.start].capitalised
    return alone and span.start not in leads and not named

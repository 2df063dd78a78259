"""Spots the numbers and periods among a message's words."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Phrase, Span
from catalog.questions.words import Word, as_typed
from catalog.semantics.dates import Stretch
from catalog.semantics.periods import ends_of, written

COST = 0.95  # a little under a phrase's, so that a period keeps its year from a longer phrase
LONGEST = 8  # words in a period
ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)\b( of\b)?")  # as in "the 4th of July"
COUNT = "n"  # stands for a number in the phrases of english.yaml's `times`


def spot_numbers(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Span]:
    """Such as "10,000", "$1.5 billion" and "25%"."""
    keys, magnitudes = [*(word.key for word in words), "", ""], lexicon.vocabulary.magnitudes
    for at, key in enumerate(keys):
        if (value := value_of(key, lexicon)) is None:
            continue
        start, end, unit = at, at + 1, "plain"
        if keys[end] in magnitudes:
            value, end = value * magnitudes[keys[end]], end + 1
        if keys[at - 1] == "$":
            start, unit = at - 1, "dollars"
        elif keys[end] in ("%", "percent", "pct") and not words[end].after_pause:
            end, unit = end + 1, "percent"
        yield Span(
            start, end, [Phrase("number", {unit: [value]})], COST if end - start > 1 else 1.01
        )


def value_of(key: str, lexicon: Lexicon) -> float | None:
    is_numeral = re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", key)
    return float(key) if is_numeral else lexicon.vocabulary.numbers.get(key)


def spot_periods(
    words: Sequence[Word], today: date, lexicon: Lexicon, dated: bool
) -> Iterator[Span]:
    values = [value_of(word.key, lexicon) for word in words]
    keys = [COUNT if value else word.key for word, value in zip(words, values, strict=True)]
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST, len(words)) + 1):
            own = words[start:end]
            if meaning := lexicon.times.get(tuple(keys[start:end])):
                count = next(filter(None, values[start:end]), 1)
                found = _relative(*meaning, int(count), today, lexicon) if count < 100 else []
            elif any(word.key[0].isdigit() for word in own[-3 - dated :]) or (
                dated and not own[1:]
            ):
                text = "'" * own[0].gap.endswith(tuple("'’‘")) + as_typed(own)
                found = _pooled(text, lexicon) or _written(text, dated)
            else:
                continue
            if found:
                yield Span(start, end, found, COST)


def _pooled(text: str, lexicon: Lexicon) -> list[Phrase]:
    """Such as "2020-2024", where that is one period of five years and not a range of them."""
    kinds = (pair for pair in lexicon.model.pack.periods.items() if pair[1].is_whole(text))
    return [Phrase("period", {"year": [k.year_of(text) or 0], "series": [id]}) for id, k in kinds]


def _written(text: str, dated: bool) -> list[Phrase]:
    if named := written(text):
        return [Phrase("period", {named.form: [named.year]})]
    ends = [*map(written, ends_of(text) or ())] if not re.search(r" (to|through) ", text) else []
    if ends and ends[0] and ends[1]:
        return [
            Phrase("period", {ends[0].form: [ends[0].year]}),
            Phrase("period", {ends[0].form: [ends[1].year]}, role="until"),
        ]
    if not dated:
        return []
    text = ORDINAL.sub("", text)
    if days := Stretch.named(text):
        return [Phrase("period", {"days": [days.label]})]
    # A month or a day with no year takes that of the period beside it.
    yearless = any(map(str.isalpha, text)) and Stretch.named(f"{text} 2000")
    return [Phrase("period", {"yearless": [text]})] if yearless else []


def _relative(form: str, years: int, count: int, today: date, lexicon: Lexicon) -> list[Phrase]:
    """A step or a window is counted from another period, and any other form from today."""
    began = today.year - (form == "span" and today.month < lexicon.model.pack.year_begins)
    origin = 0 if form in ("step", "window", "newest") else began
    period = Phrase("period", {form: [origin + years * count]})
    if origin and years < 0:  # beside "now", it is counted from the newest period too
        period.senses["ago"] = [years * count]
    return [period]

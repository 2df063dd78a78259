"""What a question says apart from the file's own words: its cues, numbers and periods."""

import re
from collections.abc import Iterator
from datetime import date

from catalog.questions.guesses.cues import Cues
from catalog.questions.guesses.evidence import NOTHING, Evidence
from catalog.questions.guesses.mentions import number_at, numbers_in_words, periods_at
from catalog.questions.lexicon import Lexicon
from catalog.questions.numerals import spot_numbers, spot_periods
from catalog.questions.phrases import Span
from catalog.questions.words import Word

ASKING = ("count", "amount", "which", "who", "when", "share_of")


class Clues(Cues):
    def __init__(self, text: str, lexicon: Lexicon, today: date) -> None:
        super().__init__(text)
        periods = _longest(spot_periods(self.words, today, lexicon, dated=True))
        newest = (range(e.start, e.end) for e in periods if e.phrases[0].name == "newest")
        self.latest = next(map(self.said, newest), NOTHING)
        ends = (each.last for each in lexicon.vocabulary.tables if each.last)
        named = {(e.at, e.value): e for e in periods_at(self, periods, max(ends, default=today))}
        self.periods = sorted(named.values(), key=lambda each: each.at.start)
        # "The last year with a failure" may be no period.
        relative = {e.start for e in periods if "ago" in e.phrases[0].senses}
        dates = (each.said.words for each in self.periods if each.at.start not in relative)
        self.cancel(dates, "first", "last", "second", "year", "month")

        written = (
            e for e in periods if e.end - e.start > 1 and "window" not in e.phrases[0].senses
        )
        in_dates = {at for e in written for at in range(e.start, e.end)}
        numbers = _longest(spot_numbers(self.words, lexicon))
        self.numbers = [number_at(self, each) for each in numbers if each.start not in in_dates]
        self.numbers += numbers_in_words(self, lexicon.vocabulary.magnitudes)
        # "At least 2" ranks nothing.
        signs = [span for kind in self.spans if " " in kind for span in self.spans[kind]]
        tested = {at for each in self.numbers if each.sign for at in each.said.words}
        bounds = [tested.intersection(span) for span in signs if span[1:]]
        self.cancel(bounds, "highest", "lowest", "rise", "more", "fewer")

        self.kinds = [kind for kind, spans in self.spans.items() if spans]
        self.asking = self._asking()

    def left_out(self, evidence: Evidence, *, cues: bool = False) -> list[Word]:
        """With `cues`, even such words as "most" and "year", which are often only chat."""
        passed = self.idle | (set() if cues else self.cued) | evidence.words.keys()
        tests = {at for each in self.numbers if each.sign for at in each.said.words}
        tests |= {at for cue in self.each("not") for at in cue.words}
        passed -= tests - evidence.words.keys()
        return [word for at, word in enumerate(self.words) if at not in passed]

    def _asking(self) -> range:
        """The sentence that asks. Those around it give background."""
        words = self.words
        opening = [e.start for e in self.each(*ASKING) if words[e.start].set_off or not e.start]
        breaks = [at for at, word in enumerate(words) if re.search(r"[.?!] | - |—", word.gap)]
        if not opening:
            return range(len(words))
        start = max((at for at in breaks if at <= min(opening)), default=0)
        return range(start, min((at for at in breaks if at > start), default=len(words)))


def _longest(spans: Iterator[Span]) -> list[Span]:
    kept: list[Span] = []
    for span in sorted(spans, key=lambda each: each.start - each.end):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda each: each.start)

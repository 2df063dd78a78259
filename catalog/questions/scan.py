"""Covers a message's words with the fewest phrases, mending typos where words are left over."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from catalog.questions.lexicon import Key, Lexicon
from catalog.questions.numerals import spot_numbers, spot_periods
from catalog.questions.phrases import Clause, Phrase, Span
from catalog.questions.spelling import mend
from catalog.questions.spotting import spot_names
from catalog.questions.states import BY_NAME, postal_code
from catalog.questions.terms import spot_terms
from catalog.questions.words import Word, split
from catalog.types import Term

UNKNOWN = 10  # the cost of leaving a word unexplained
STOLEN = 1.1  # of ending a phrase with the first word of what follows
SPLIT = 0.2  # of ending a phrase at a hyphen


@dataclass(frozen=True)
class Scanner:
    lexicon: Lexicon
    today: date
    terms: Sequence[Term] = ()
    days: bool = True  # whether months and days are spotted too, where the rows have dates

    def scan(self, text: str) -> Clause:
        words = split(text)
        spans = self._cover(words)
        if (mended := self._mended(words, spans)) != words:
            words, spans = mended, self._cover(mended)
        return Clause(phrase for span in spans for phrase in phrases_of(span, words))

    def _cover(self, words: Sequence[Word]) -> list[Span]:
        spans = [*spot_terms(words, self.terms), *self._spans(words, rewriting=True)]
        spans += self.lexicon.gazetteer.spot(words) if self.lexicon.gazetteer else []
        return cheapest([*spans, *spot_names(words, spans, self.lexicon)], words)

    def _spans(self, words: Sequence[Word], *, rewriting: bool) -> list[Span]:
        spans = [*spot_periods(words, self.today, self.lexicon, self.days and self.lexicon.dated)]
        phrases = [*self._phrases(words, rewriting), *self._states(words)]
        # The last words that a phrase should leave to what follows: "in [2021]", "in total".
        owed = {e.start - 1 for e in spans if e.start and words[e.start - 1].key == "in"}
        owed |= {e.start for e in spans if e.end - e.start > 1}
        owed |= {e.start for e in phrases if e.end - e.start > 1 and words[e.start].key == "in"}
        spans += [
            replace(e, cost=e.cost + STOLEN) if e.start < e.end - 1 and e.end - 1 in owed else e
            for e in phrases
        ]
        taken = {(span.start, span.end) for span in spans}
        numbers = spot_numbers(words, self.lexicon)
        return [*spans, *(each for each in numbers if (each.start, each.end) not in taken)]

    def _phrases(self, words: Sequence[Word], rewriting: bool) -> Iterator[Span]:
        for start in range(len(words)):
            for end in self.lexicon.phrases(words, start):
                key = tuple(word.key for word in words[start:end])
                if rewriting and (rewrite := self.lexicon.rewrite(key)) is not None:
                    yield Span(start, end, self._rewritten(key, rewrite))
                elif self.lexicon.defines(key):
                    yield Span(start, end, [self.lexicon.phrase(key)])

    def _rewritten(self, key: Key, text: str) -> list[Phrase]:
        words = split(text)
        cover = cheapest(self._spans(words, rewriting=False), words)
        phrases = [phrase for span in cover for phrase in phrases_of(span, words)]
        for phrase in phrases:
            phrase.note = self.lexicon.note(key)
            if key in self.lexicon.hints and phrase.values:
                phrase.role = "hinted"
        return phrases

    def _states(self, words: Sequence[Word]) -> Iterator[Span]:
        for at in range(len(words)):
            found = [(at + 1, postal_code(words, at))]
            if at and words[at - 1].key == "in":  # "in Washington state"
                name = [word.key for word in words[at : at + 3]]
                size = name.index("state") if "state" in name else 0
                found.append((at + size + 1, BY_NAME.get(" ".join(name[:size]))))
            for end, code in found:
                if senses := self.lexicon.states.get(code or ""):
                    state = Phrase("word", senses)
                    yield Span(at, end, [state], 0.99 if end > at + 1 or code != "LA" else 1.1)

    def _mended(self, words: list[Word], spans: Iterable[Span]) -> list[Word]:
        unknown = {span.start for span in spans if span.cost == UNKNOWN}
        return [self._mend(word) if at in unknown else word for at, word in enumerate(words)]

    def _mend(self, word: Word) -> Word:
        names = self.lexicon.names
        meant = mend(word.key, self.lexicon.words) or mend(word.key, names.words if names else ())
        return replace(word, key=meant, mended=word.key) if meant else word


def cheapest(spans: Iterable[Span], words: Sequence[Word]) -> list[Span]:
    """Of equally cheap covers, the one whose earlier phrases are longer."""
    ordered = sorted(spans, key=lambda span: (span.start, -span.end))
    starting = {start: list(group) for start, group in groupby(ordered, lambda span: span.start)}
    best: dict[int, tuple[float, list[Span]]] = {len(words): (0, [])}
    for at in reversed(range(len(words))):
        unknown = Span(at, at + 1, [Phrase("unknown")], UNKNOWN)
        first = min(
            [*starting.get(at, []), unknown],
            key=lambda span: round(cost(span, words) + best[span.end][0], 3),
        )
        best[at] = cost(first, words) + best[first.end][0], [first, *best[first.end][1]]
    return best[0][1]


def cost(span: Span, words: Sequence[Word]) -> float:
    """A "two-bedroom-unit permit" is not read from "two-bedroom"."""
    splits = span.end < len(words) and words[span.end].gap == "-"
    return span.cost + SPLIT * splits


def phrases_of(span: Span, words: Sequence[Word]) -> Iterator[Phrase]:
    own = words[span.start : span.end]
    slips = [f"“{word.text}” is read as “{word.key}”." for word in own if word.mended]
    for at, phrase in enumerate(span.phrases):
        notes = [] if phrase.kind == "name" else slips  # the answer gives a name in full anyway
        yield replace(
            phrase,
            words=own,
            key=phrase.key or tuple(word.key for word in own),
            note=" ".join(filter(None, [*notes, phrase.note])),
            paused=at == 0 and own[0].after_pause,
        )

"""Covers a question's words with the fewest phrases, mending typos where words are left over."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

from catalog.reader.dates import spot_numbers, spot_periods
from catalog.reader.lexicon import Key, Lexicon
from catalog.reader.sentence import Phrase, Sentence, Span
from catalog.reader.spelling import mend
from catalog.reader.spotting import spot_names
from catalog.reader.states import BY_NAME, postal_code
from catalog.reader.terms import spot_terms
from catalog.reader.words import Word, as_typed, split
from catalog.types import Mention, Term

UNKNOWN = 10  # the cost of leaving a word unexplained
SPLIT = 0.2  # of ending a phrase at a hyphen


@dataclass(frozen=True)
class Scanner:
    lexicon: Lexicon
    today: date
    terms: Sequence[Term] = ()

    def scan(self, text: str) -> Sentence:
        words = split(text)
        spans = self._cover(text, words)
        if (mended := self._mended(words, spans)) != words:
            words, spans = mended, self._cover(text, mended)
        sentence = Sentence(phrase for span in spans for phrase in phrases_of(span, words))
        opener = sentence.edge.next("filler", "and", "again")
        if opener.key == ("now",) and opener.after.kind not in ("edge", "versus", "to"):
            opener.become("again")  # "OK, now Minnesota" names no period
        return sentence

    def names(self, text: str) -> list[Mention]:
        return [phrase.mention for phrase in self.scan(text).each("name")]

    def _cover(self, text: str, words: Sequence[Word]) -> list[Span]:
        vocabulary = self.lexicon.vocabulary
        spans = [
            *spot_terms(words, self.terms),
            *spot_periods(text, words, self.today, vocabulary),
            *self._phrases(words),
            *self._states(words),
        ]
        taken = {(span.start, span.end) for span in spans}
        spans += [
            each for each in spot_numbers(words, vocabulary) if (each.start, each.end) not in taken
        ]
        return cheapest([*spans, *spot_names(words, spans, self.lexicon)], words)

    def _phrases(self, words: Sequence[Word], rewriting: bool = True) -> Iterator[Span]:
        for start in range(len(words)):
            for end in self.lexicon.phrases(words, start):
                key, typed = (
                    tuple(word.key for word in words[start:end]),
                    as_typed(words[start:end]),
                )
                if rewriting and (rewrite := self.lexicon.rewrite(key)) is not None:
                    yield self._rewritten(Span(start, end, []), key, rewrite)
                elif self.lexicon.defines(key):
                    yield Span(start, end, [self.lexicon.mention(key, typed)])

    def _rewritten(self, place: Span, key: Key, text: str) -> Span:
        words, vocabulary = split(text), self.lexicon.vocabulary
        spans = [
            *spot_periods(text, words, self.today, vocabulary),
            *self._phrases(words, rewriting=False),
            *self._states(words),
            *spot_numbers(words, vocabulary),
        ]
        cover = cheapest(spans, words)
        mentions = [mention for span in cover for mention in span.mentions]
        for mention in mentions:
            mention.note = self.lexicon.note(key)
            if key in self.lexicon.hints and mention.values:
                mention.role = "hinted"
        return replace(
            place, mentions=mentions, spoken=[words[each.start : each.end] for each in cover]
        )

    def _states(self, words: Sequence[Word]) -> Iterator[Span]:
        for at in range(len(words)):
            found = [(at + 1, postal_code(words, at))]
            if at and words[at - 1].key == "in":  # "in Washington state"
                name = [word.key for word in words[at : at + 3]]
                size = name.index("state") if "state" in name else 0
                found.append((at + size + 1, BY_NAME.get(" ".join(name[:size]))))
            for end, code in found:
                if senses := self.lexicon.states.get(code or ""):
                    state = Mention(words=as_typed(words[at:end]), kind="word", senses=senses)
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
        unknown = Span(at, at + 1, [Mention(words=words[at].text, kind="unknown")], UNKNOWN)
        first = min(
            [*starting.get(at, []), unknown],
            key=lambda span: round(cost(span, words) + best[span.end][0], 3),
        )
        best[at] = cost(first, words) + best[first.end][0], [first, *best[first.end][1]]
    return best[0][1]


def cost(span: Span, words: Sequence[Word]) -> float:
    """A "2-year degree-granting college" awards no "2-year degree"."""
    splits = span.end < len(words) and words[span.end].gap == "-"
    return span.cost + SPLIT * splits


def phrases_of(span: Span, words: Sequence[Word]) -> Iterator[Phrase]:
    own = words[span.start : span.end]
    slips = [f"“{word.text}” is read as “{word.key}”." for word in own if word.mended]
    for at, mention in enumerate(span.mentions):
        mention.words = as_typed(own)
        if mention.kind != "name":  # the answer gives a name in full anyway
            mention.note = " ".join(filter(None, [*slips, mention.note]))
        phrase = Phrase(mention, own, paused=at == 0 and own[0].after_pause)
        phrase.spoken = span.spoken[at] if span.spoken else own
        yield phrase

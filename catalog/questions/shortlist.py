"""Which data sets a question is worth scanning for, and how well each knows its words."""

from bisect import bisect
from collections.abc import Iterable, Mapping

from catalog.questions.lexicon import Lexicon
from catalog.questions.numerals import spot_numbers, spot_periods
from catalog.questions.phrases import Clause
from catalog.questions.scan import Scanner
from catalog.questions.slots.measure import measure_named
from catalog.questions.terms import spot_terms
from catalog.questions.words import split


def scans_of(
    question: str, scanners: Mapping[str, Scanner], current: str | None
) -> dict[str, Clause]:
    """If one data set places every word as typed, those that lack any of them are passed over.

    The thread's `current` one is always scanned.
    """
    first, *others = scanners.values()
    words = _needing_a_lexicon(question, first) if others else []
    scans = {
        name: scanner.scan(question)
        for name, scanner in scanners.items()
        if name == current or _may_place(words, scanner.lexicon)
    }
    if len(scans) == len(scanners) or any(map(_is_whole, scans.values())):
        return scans
    return {name: scans.get(name) or each.scan(question) for name, each in scanners.items()}


def strangeness(scan: Clause, lexicon: Lexicon) -> tuple[int, bool]:
    """The words that a data set has nothing on, and whether none of the rest names a measure."""
    return len(scan.each("unknown", "lacking")), not measure_named(scan.each("word"), lexicon)


def _needing_a_lexicon(question: str, scanner: Scanner) -> list[str]:
    """Not periods, numbers, the newsroom's terms or postal codes, which any data set may place."""
    words, lexicon = split(question), scanner.lexicon
    spans = [
        *spot_periods(words, scanner.today, lexicon, dated=True),
        *spot_numbers(words, lexicon),
        *spot_terms(words, scanner.terms),
    ]
    placed = {at for span in spans for at in range(span.start, span.end)}
    return [word.key for at, word in enumerate(words) if at not in placed and word.key[2:]]


def _may_place(words: Iterable[str], lexicon: Lexicon) -> bool:
    if lexicon.vocabulary.directory or lexicon.vocabulary.gazetteer:  # any word may be a name
        return True
    known = lexicon.words  # which are sorted
    return all(known[bisect(known, word) - 1] == word for word in words)


def _is_whole(scan: Clause) -> bool:
    has_typos = any(word.mended for phrase in scan for word in phrase.words)
    return not (has_typos or scan.each("unknown", "lacking"))

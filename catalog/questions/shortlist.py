"""Which data sets a question is worth scanning for, and how well each knows its words."""

from bisect import bisect
from collections.abc import Iterable, Mapping

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause
from catalog.questions.scan import Scanner
from catalog.questions.slots.measure import measure_named
from catalog.questions.words import keys


def scans_of(
    question: str, scanners: Mapping[str, Scanner], current: str | None
) -> dict[str, Clause]:
    """Once a data set has placed every word, those that lack one of its topics are passed over.

    The thread's `current` one is always scanned, and so is one in which any word may be a name.
    """
    words = keys(question)
    scans: dict[str, Clause] = {}
    topics: list[list[str]] = []
    for name in sorted(scanners, key=lambda name: -_known(words, scanners[name].lexicon)):
        lexicon = scanners[name].lexicon
        has_names = lexicon.vocabulary.directory or lexicon.vocabulary.gazetteer
        if name == current or has_names or all(_known(topic, lexicon) for topic in topics):
            scans[name] = scan = scanners[name].scan(question)
            if not topics and len(scanners) > 1 and not any(strangeness(scan, lexicon)):
                said = (each.words for each in scan if each.is_topic)
                topics = [[e.key for e in own] for own in said if not any(e.mended for e in own)]
    return {name: scans[name] for name in scanners if name in scans}


def strangeness(scan: Clause, lexicon: Lexicon) -> tuple[int, bool]:
    """The words that a data set has nothing on, and whether none of the rest names a measure."""
    return len(scan.each("unknown", "lacking")), not measure_named(scan.each("word"), lexicon)


def _known(words: Iterable[str], lexicon: Lexicon) -> int:
    known = lexicon.words  # which are sorted
    return sum(known[bisect(known, word) - 1] == word for word in words)

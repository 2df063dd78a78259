"""The values of a table's labels, by their words, and those of them that a question names."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import log, log10

from catalog.questions.guesses.clues import Evidence
from catalog.questions.guesses.likeness import Likeness, stem, words_in
from catalog.questions.guesses.tables import Column
from catalog.questions.spelling import english
from catalog.semantics.model import Model
from catalog.semantics.values import coded_values

FEW = 30  # values, each of which is then matched loosely too
MAX_TRIED, MAX_KEPT, MAX_JOINED = 300, 4, 12
PARTIAL = 0.6  # the cost of a value of which next to nothing is said
QUOTED = 0.7  # how much of a value of prose must be said
INITIAL = 0.45  # what a word counts for a code that is its first letter


@dataclass(frozen=True)
class Named:
    values: tuple[str, ...]
    said: Evidence


class Labels:
    def __init__(self, model: Model, column: Column, dimension: str) -> None:
        self.column, self.dimension = column, dimension
        found = model.pack.dimensions[dimension]
        listed = {id: value.label for id, value in found.values.items()}
        self.labels = listed or coded_values(model, found)
        self.few = len(self.labels) <= FEW and (
            column.kind != "state" or dimension == column.wholes
        )
        given = [id for id, label in self.labels.items() if label.upper() not in ("NA", "N/A")]
        self.given = tuple(given) if len(given) <= MAX_JOINED else ()
        self.varies = len(self.labels) > 1 or dimension == column.wholes
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        for id, label in self.labels.items():
            for each in {*map(stem, words_in(label))}:
                self._by_stem[each].append(id)

    def named(self, likeness: Likeness) -> Iterator[Named]:
        """For each word of the question, the values that it helps most to name."""
        found = [each for id in self._candidates(likeness) if (each := self._named(id, likeness))]
        by_start = defaultdict(list)
        for each in sorted(found, key=lambda each: -each.said.score):
            by_start[each.said.start].append(each)
        for rivals in by_start.values():
            yield from rivals[:MAX_KEPT]
            # "Rifles" may be every label that has the word.
            best = rivals[0].said
            alike = [each.values[0] for each in rivals if each.said.words == best.words]
            is_whole = len(best.words) >= len(words_in(self.labels[alike[0]]))
            if 1 < len(alike) <= MAX_JOINED and len(alike) < len(self.labels):
                yield Named(
                    tuple(alike), Evidence(best.words, best.cost * 0.6 + 0.05 + 0.2 * is_whole)
                )
        yield from self._by_initial(likeness)

    def _candidates(self, likeness: Likeness) -> list[str]:
        if self.few:
            return [*self.labels]
        having = [self._by_stem.get(stem(term.text), []) for term in likeness.terms if term.sure]
        rarest_first = (id for ids in sorted(having, key=len) for id in ids)
        return [*dict.fromkeys(rarest_first)][:MAX_TRIED]

    def _named(self, id: str, likeness: Likeness) -> Named | None:
        label, clues = self.labels[id], likeness.clues
        match = likeness.of(label, loosely=self.few)
        telling = {
            at: each
            for at, each in match.said.words.items()
            if at not in clues.idle and not self._is_in_all(clues.words[at].key)
        }
        if not (telling or match.covered == 1) or (self.column.prose and match.covered < QUOTED):
            return None
        # A name is said in one breath, so its words are those beside the most telling one.
        at = max(telling or match.said.words, key=match.said.words.__getitem__)
        reach = len(words_in(label)) + 1
        said = Evidence({n: e for n, e in match.said.words.items() if abs(n - at) <= reach})
        typed = [clues.words[n] for n in said.words]
        plain = all(n in clues.idle or n in clues.cued for n in said.words)
        numeric = not any(word.key.isalpha() for word in typed)
        shouted = any(word.text.isupper() and word.text[1:] for word in typed)
        opens = stem(clues.words[at].key) == stem(words_in(label)[0])  # its head, most often
        alone = len(self._by_stem.get(stem(clues.words[at].key), ())) == 1
        closes = stem(clues.words[at].key) == stem(words_in(label)[-1])  # a surname or a nickname
        unsaid = (1 - match.covered) * (0.5 if opens or (closes and alone) else 1)
        doubt = 0.5 * (plain and not shouted) + 0.7 * numeric + PARTIAL * unsaid
        if not any(each.capitalised for each in typed):
            # Among many labels, some will have any everyday word.
            everyday = min(_everyday(each.key) for each in typed)
            chance = everyday * log(len(self.labels)) * (not self.few)
            as_written = any(
                e.key.rstrip("s") == w.rstrip("s") for e in typed for w in words_in(label)
            )
            doubt += 0.12 * chance * (not as_written)  # "marked" is no Mark
            doubt += chance * (0.03 + 0.12 * unsaid)
        return Named((id,), said - doubt)

    def _is_in_all(self, word: str) -> bool:
        """Where every label is some "World Cup", those words pick none of them."""
        return len(self._by_stem.get(stem(word), ())) == len(self.labels) > 2

    def _by_initial(self, likeness: Likeness) -> Iterator[Named]:
        """As "F" may be for a felony."""
        codes = {id: label.lower() for id, label in self.labels.items() if len(label) == 1}
        for id, letter in codes.items() if len(self.labels) < 8 else ():
            for term in likeness.terms:
                if term.loose and term.text[0] == letter and term.said.score > 0.9:
                    yield Named((id,), term.said * INITIAL)


def _everyday(word: str) -> float:
    """From 0 for a word as rare as "packers" to 1 for one as common as "cast"."""
    return min(1, max(0, (log10(english()[word] + 1) - 2.7) / 2))

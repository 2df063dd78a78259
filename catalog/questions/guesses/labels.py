"""The values of a table's labels, by their words, and those of them that a question names."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import log, log10

from catalog.questions.guesses.evidence import Evidence
from catalog.questions.guesses.likeness import Likeness, stem, words_in
from catalog.questions.guesses.results import result_of
from catalog.questions.guesses.tables import Column
from catalog.questions.spelling import english
from catalog.questions.words import keys
from catalog.semantics.model import Model
from catalog.semantics.ranges import HAS
from catalog.semantics.values import coded_values
from catalog.types import Filters, MeasureRequest

FEW = 30  # values, each of which is then matched loosely too
MAX_TRIED, MAX_KEPT, MAX_JOINED = 300, 3, 12
MAX_LISTED = 3  # labels that share some words; more go by those words
MAX_PHRASE = 4  # words
QUOTED = 0.7  # how much of a value of prose must be said
INITIAL = 0.45  # what a word counts for a code that is its first letter
OPENING = 3  # letters


@dataclass(frozen=True)
class Named:
    dimension: str
    values: tuple[str, ...]
    said: Evidence
    telling: int = 0  # the place of the word that most sets it apart from the others


class Labels:
    def __init__(self, model: Model, column: Column, dimension: str) -> None:
        self.model, self.column, self.dimension = model, column, dimension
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
        self._by_opening: dict[str, list[str]] = defaultdict(list)
        self._by_initials: dict[str, list[str]] = defaultdict(list)
        for id, label in self.labels.items():
            self._by_opening[label[:OPENING].lower()].append(id)
            initials = "".join(word[0] for word in words_in(label)).upper()
            for each in {initials, initials[:2], initials[:3]} if initials[1:] else ():
                self._by_initials[each].append(id)
            for each in {*map(stem, words_in(label))}:
                self._by_stem[each].append(id)

    def named(self, likeness: Likeness) -> Iterator[Named]:
        """For each word of the question, the values that it helps most to name."""
        found = (self._named(*each, likeness) for each in self._candidates(likeness).items())
        by_start = defaultdict(list)
        for each in sorted(filter(None, found), key=lambda each: -each.said.score):
            by_start[each.telling].append(each)
        for rivals in by_start.values():
            best = rivals[0].said
            alike = [each.values[0] for each in rivals if each.said.words == best.words]
            for each in rivals[:MAX_KEPT]:
                shared = log(len(alike)) * (each.said.words == best.words)
                yield replace(each, said=each.said.having(label_shared=shared))
            # "Rifles" may be every label that has the word.
            most = MAX_LISTED if self._is_searched else MAX_JOINED
            if 1 < len(alike) <= most and len(alike) < len(self.labels):
                whole = len(best.words) >= len(words_in(self.labels[alike[0]]))
                said = best.having(labels_joined=1, joined_though_whole=whole)
                yield replace(rivals[0], values=tuple(alike), said=said)
        yield from self._by_initial(likeness)
        yield from self._by_phrase(likeness) if self._is_searched else ()

    def figure(self, value: str, column: Column) -> float | None:
        """What a column has for the rows with one label."""
        filters: Filters = {self.dimension: [value]}
        request = MeasureRequest(measures=[column.measure("own")], filters=filters)
        figures = result_of(self.model, request, digits=10).figures
        return figures[0] if len(figures) == 1 and isinstance(figures[0], int | float) else None

    @property
    def _is_searched(self) -> bool:
        return bool(self.column.range) and self.dimension != self.column.wholes

    def _candidates(self, likeness: Likeness) -> dict[str, bool]:
        """Each with whether it may be matched loosely."""
        if self.few:
            return dict.fromkeys(self.labels, True)
        having = [self._by_stem.get(stem(term.text), []) for term in likeness.terms if term.sure]
        rarest_first = [id for ids in sorted(having, key=len) for id in ids][:MAX_TRIED]
        loose = (each.text[:OPENING] for each in likeness.terms if each.own and each.loose)
        begun = [id for each in loose for id in self._by_opening.get(each, [])[:FEW]]
        return dict.fromkeys(rarest_first, False) | dict.fromkeys(begun, True)

    def _named(self, id: str, loosely: bool, likeness: Likeness) -> Named | None:
        label, clues = self.labels[id], likeness.clues
        match, own = likeness.of(label, loosely=loosely), words_in(label)
        if (core := tuple(word for word in own if not self._is_in_most(word))) and core != own:
            own = core  # nobody says "County, Nebraska" of each county
            match = replace(match, covered=likeness.of(" ".join(core), loosely=loosely).covered)
        telling = {
            at: each
            for at, each in match.said.words.items()
            if at not in clues.idle and not self._is_in_all(clues.words[at].key)
        }
        if self.column.kind == "state" and not telling:  # "in" and "or" are no states
            return None
        if not (telling or match.covered == 1) or (self.column.prose and match.covered < QUOTED):
            return None
        # A name is said in one breath, so its words are those beside the most telling one.
        at = max(telling or match.said.words, key=match.said.words.__getitem__)
        said = Evidence({n: e for n, e in match.said.words.items() if abs(n - at) <= len(own) + 1})
        key, unsaid = stem(clues.words[at].key), 1 - match.covered
        alone = len(self._by_stem.get(key, ())) == 1
        said = self._as_typed(said, likeness).having(
            label_whole=unsaid < 0.01,
            label_unsaid=unsaid,
            label_words_unsaid=log(1 + unsaid * len(own)),
            label_by_its_head=unsaid * (key == stem(own[0])),
            label_by_its_last_word=unsaid * (alone and key == stem(own[-1])),
            label_loose=key not in map(stem, own),
            label_loose_among_many=key not in map(stem, own) and not self.few,
            label_scattered=log(len(said.span) / len(said.words)),
        )
        having = {n: self._by_stem.get(stem(clues.words[n].key), ()) for n in said.words}
        return Named(
            self.dimension,
            (id,),
            said,
            min(having, key=lambda n: (n in clues.idle, len(having[n]))),
        )

    def _as_typed(self, said: Evidence, likeness: Likeness) -> Evidence:
        """Among many labels, some will have any everyday word."""
        clues = likeness.clues
        typed = [clues.words[at] for at in said.words]
        capitals = any(word.capitalised and word.start for word in typed)
        everyday = min(_everyday(word.key) for word in typed) * (not capitals)
        return said.having(
            label_capitalised=capitals,
            label_of_small_words=not (clues.content(said) or capitals),
            label_of_numbers=not any(word.key.isalpha() for word in typed),
            label_everyday=everyday,
            label_by_chance=everyday * log(len(self._by_stem) + 1),
        )

    def _is_in_all(self, word: str) -> bool:
        """Where every label is some "World Cup", those words pick none of them."""
        return len(self._by_stem.get(stem(word), ())) == len(self.labels) > 2

    def _is_in_most(self, word: str) -> bool:
        return len(self._by_stem.get(stem(word), ())) > max(3, 0.6 * len(self.labels))

    def _by_initial(self, likeness: Likeness) -> Iterator[Named]:
        """As "F" may be for a felony, and "LA" for Los Angeles."""
        for at, word in enumerate(likeness.clues.words):
            for id in (
                self._by_initials.get(word.key.upper(), [])[:MAX_KEPT] if word.capitalised else ()
            ):
                said = likeness.clues.said([at]).having(label_by_initials=1)
                yield Named(self.dimension, (id,), said, at)
        codes = {id: label.lower() for id, label in self.labels.items() if len(label) == 1}
        for id, letter in codes.items() if len(self.labels) < 8 else ():
            for term in likeness.terms:
                if term.loose and term.text[0] == letter and term.said.explained > 0.7:
                    said = (term.said * INITIAL).having(label_by_initial=1)
                    yield Named(self.dimension, (id,), said, said.start)

    def _by_phrase(self, likeness: Likeness) -> Iterator[Named]:
        """All the rows whose text has some words, as the suits that name one officer."""
        clues = likeness.clues
        typed = [stem(word.key) for word in clues.words]
        for start in sorted(clues.content(clues.said(range(len(typed))))):
            ids = self._by_stem.get(typed[start], [])
            for end in range(start + 1, min(start + MAX_PHRASE, len(typed)) + 1):
                found = {
                    id: _phrase_in(self.labels[id], typed[start:end]) for id in ids[:MAX_TRIED]
                }
                ids = [id for id, phrase in found.items() if phrase]
                enough = len(ids) > (0 if self.column.prose else MAX_LISTED)
                if enough and len(ids) < len(self.labels) and end - 1 not in clues.idle:
                    said = self._as_a_search(range(start, end), ids, likeness)
                    yield Named(self.column.range or "", (HAS + found[ids[0]],), said)

    def _as_a_search(self, span: range, ids: list[str], likeness: Likeness) -> Evidence:
        """Prose is searched for everyday words, and names are not."""
        clues = likeness.clues
        said = clues.said(span, len(span)).having(has_in_many=len(ids) / len(self.labels))
        if not self.column.prose:
            length = log(len(words_in(self.labels[ids[0]])))
            return self._as_typed(said, likeness).having(text_has=1, has_in_long_text=length)
        return said.having(
            prose_has=1,
            prose_has_everyday=min(_everyday(clues.words[at].key) for at in span),
            prose_has_a_late_word=span.start in clues.asking[2:],
        )


def _phrase_in(label: str, stems: list[str]) -> str:
    """As the label spells it."""
    own = keys(label)
    runs = (own[at : at + len(stems)] for at in range(len(own)))
    return next((" ".join(run) for run in runs if [*map(stem, run)] == stems), "")


def _everyday(word: str) -> float:
    """From 0 for a word as rare as "packers" to 1 for one as common as "cast"."""
    return min(1, max(0, (log10(english()[word] + 1) - 2.7) / 2))

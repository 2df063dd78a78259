"""The likeliest plans that the data can answer, each with a different result, as offers."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from itertools import groupby

from catalog.prose import listed
from catalog.questions.guesses.clues import Clues
from catalog.questions.guesses.evidence import Evidence
from catalog.questions.guesses.labels import Labels
from catalog.questions.guesses.likeness import Cosines, Likeness, comparable
from catalog.questions.guesses.results import Likely, likeliest, result_of
from catalog.questions.guesses.second_opinion import is_empty, stands, turns_a_header
from catalog.questions.guesses.shapes import likely_plans
from catalog.questions.lexicon import Lexicon
from catalog.questions.verdict import MAX_OFFERS
from catalog.questions.words import as_typed
from catalog.types import MeasureRequest, Reading, Rival

MAX_WORDS = 80  # of a question
MAX_OPTIONS = 10
OFFERED = {"request", "assumptions"}
PAIRED = ("per", "minus", "percent_of")  # the steps that take a second figure
MAX_COMPARED = 1500  # of a file's words
LEAST = 0.5  # words that some plan must explain, if the question is about the data at all


class Guesser:
    def __init__(self, lexicon: Lexicon, cosines: Cosines | None) -> None:
        self.lexicon, self.model, self.cosines = lexicon, lexicon.model, cosines
        self.tables = lexicon.vocabulary.tables

    def improve(self, reading: Reading, question: str, today: date, *, edits: bool) -> Reading:
        """Offers where the grammar has none that use every word. A guess never settles anything.

        If the question `edits` an earlier one, only the grammar knows what it carries over.
        """
        if reading.proposal or (edits and not reading.unexplained):
            return reading
        clues = Clues(question, self.lexicon, today)
        if reading.request:
            return self._seconded(reading, clues)
        own = reading.rivals[:edits] if reading.unexplained else reading.rivals
        if own[MAX_OFFERS - 1 :]:  # the replies to a question, to which a better plan may be added
            best = [each for each in self._offers(clues, 1) if not clues.left_out(each.said)[1:]]
            given = (result_of(self.model, each.request).figures for each in own if each.request)
            new = [self._as_rival(each) for each in best if each.result.figures not in given]
            return reading.model_copy(update={"rivals": [*new, *own][:MAX_OPTIONS]})
        if not (guessed := self._offers(clues, MAX_OFFERS - len(own), own)):
            return reading
        rivals = [*own, *map(self._as_rival, guessed)]
        left_out = reading.unexplained if own else _left_out(clues, guessed[0].said)
        if not reading.unexplained and reading.obstacle and (own or left_out):
            return reading.model_copy(update={"rivals": rivals})
        return _asking(rivals, left_out)

    def _seconded(self, reading: Reading, clues: Clues) -> Reading:
        """An answer waits for a click if the same words give another figure more readily."""
        assert reading.request
        guessed = likeliest(self.model, ranked := self.ranked(clues), MAX_OFFERS)
        if guessed and is_empty(self.tables, reading.request):
            return _asking([*map(self._as_rival, guessed)], _left_out(clues, guessed[0].said))
        own = Rival(label=reading.restated or "", **reading.model_dump(include=OFFERED))
        own.dataset = self.model.dataset
        if turns_a_header(self.tables, reading.request, clues):
            others = self._offers(clues, MAX_OFFERS - 1, [own])
            return _asking([own, *map(self._as_rival, others)], [])
        if not guessed or stands(self.model, self.tables, reading.request, clues, ranked, guessed):
            return reading
        return _asking([self._as_rival(guessed[0]), own], [])

    def strangeness(self, question: str, today: date) -> int:
        """How many of its words are like none of the data's headers or labels."""
        clues = Clues(question, self.lexicon, today)
        if len(clues.words) > MAX_WORDS:
            return len(clues.words)
        likeness = Likeness(clues, self._comparable, (), self.cosines)
        columns = (each for table in self.tables for each in (table.rows, *table.columns))
        found = [likeness.of_column(each).said for each in columns]
        found += [e.said for own in self._labels for each in own for e in each.named(likeness)]
        found = [each for each in found if each.score > 0]
        found += [each.said for each in (*clues.numbers, *clues.periods)]
        sure = {at: 1.0 for said in found for at, each in said.words.items() if each > 0.5}
        return len(clues.left_out(Evidence(sure)))

    def ranked(self, clues: Clues) -> list[tuple[MeasureRequest, Evidence]]:
        if len(clues.words) > MAX_WORDS:
            return []
        titles = [*dict.fromkeys(each.title for table in self.tables for each in table.columns)]
        likeness, found = Likeness(clues, self._comparable, titles, self.cosines), []
        for table, labels in zip(self.tables, self._labels, strict=True):
            guesses = likely_plans(table, labels, likeness)
            found += [(e.request(table), e.said) for e in guesses]
        if not any(said.explained > LEAST for _, said in found):
            return []
        return sorted(found, key=lambda pair: -pair[1].score)

    def _offers(self, clues: Clues, most: int, own: Sequence[Rival] = ()) -> list[Likely]:
        taken = [result_of(self.model, each.request) for each in own if each.request]
        return likeliest(self.model, self.ranked(clues), most, taken)

    def _as_rival(self, offer: Likely) -> Rival:
        """One row's "average" or "highest" is just its figure, and is offered as that."""
        request, result, own = offer.request, offer.result, self._own_figures
        others = {step: own.get(id, id) for step in PAIRED if (id := getattr(request, step))}
        measures = [own.get(each, each) for each in request.measures]
        plain = request.model_copy(update=others | {"measures": measures})
        if plain != request and (found := result_of(self.model, plain)).figures == result.figures:
            request, result = plain, found
        return Rival(label=result.label, request=request, dataset=self.model.dataset)

    @cached_property
    def _own_figures(self) -> dict[str, str]:
        columns = (each for table in self.tables for each in table.columns if each.is_figure)
        return {id: each.measure("own") for each in columns for id in each.measures.values()}

    @cached_property
    def _labels(self) -> list[list[Labels]]:
        return [
            [
                Labels(self.model, column, id)
                for column in table.columns
                for id in filter(None, (column.dimension, column.wholes))
                if id in self.model.dimensions
            ]
            for table in self.tables
        ]

    @cached_property
    def _comparable(self) -> list[str]:
        headers = [each.title for table in self.tables for each in (table.rows, *table.columns)]
        headers += [table.title for table in self.tables]
        few = [each for own in self._labels for each in own if each.few]
        values = comparable(label for each in few for label in each.labels.values())
        return [*dict.fromkeys([*comparable(headers), *values])][:MAX_COMPARED]


def _asking(rivals: list[Rival], left_out: list[str]) -> Reading:
    left = f"I left out {listed([f'“{each}”' for each in left_out])}. " if left_out else ""
    ask = left + ("Which of these do you mean?" if rivals[1:] else "Do you mean this?")
    return Reading(ask=ask, rivals=rivals, unexplained=left_out)


def _left_out(clues: Clues, said: Evidence) -> list[str]:
    """Neighbours are quoted together."""
    places = [clues.words.index(word) for word in clues.left_out(said)]
    runs = groupby(enumerate(places), lambda pair: pair[1] - pair[0])
    return [as_typed([clues.words[at] for _, at in run]) for _, run in runs]

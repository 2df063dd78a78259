"""The likeliest plans that the data can answer, each with a different result, as offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import groupby, islice

from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.prose import listed
from catalog.questions.guesses.clues import Clues, Evidence
from catalog.questions.guesses.labels import Labels
from catalog.questions.guesses.likeness import Cosines, Likeness, comparable
from catalog.questions.guesses.narrowing import likely_rows
from catalog.questions.guesses.shapes import Shaper
from catalog.questions.lexicon import Lexicon
from catalog.questions.verdict import MAX_OFFERS
from catalog.questions.words import as_typed
from catalog.types import MeasureRequest, Reading, Rival

MAX_WORDS = 80  # of a question
MAX_TRIED = 30
MAX_OPTIONS = 10
OFFERED = {"request", "assumptions"}
CLOSE = 0.25  # between the scores of plans that are about as likely
MAX_COMPARED = 1500  # of a file's words
LEAST = 0.15  # the score below which a plan has nothing to do with the question
EMPTY = 0.5  # what a plan loses for giving zero
REPEATED = 0.2  # and for each choice that it shares with an earlier offer
REACH = 2.0  # how much less than the best offer another may score


@dataclass
class _Candidate:
    request: MeasureRequest
    said: Evidence
    worth: float
    doubted: bool = False

    @cached_property
    def choices(self) -> set[str]:
        """If an offer is wrong, so may be those that chose as it did."""
        request = self.request
        return {*request.measures, *request.by, *(f"{id}=" for id in request.filters)}

    @cached_property
    def rows(self) -> str:
        return self.request.model_dump_json(include={"filters", "exclude", "periods"})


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
            best = [e for e, said in islice(self._offers(clues), 1) if not clues.left_out(said)]
            new = [each for each in best if self._result(each) not in map(self._result, own)]
            return reading.model_copy(update={"rivals": [*new, *own][:MAX_OPTIONS]})
        guessed = [*islice(self._offers(clues, own), MAX_OFFERS - len(own))]
        if not guessed:
            return reading
        rivals = [*own, *(rival for rival, _ in guessed)]
        left_out = reading.unexplained if own else _left_out(clues, guessed[0][1])
        if not reading.unexplained and reading.obstacle and (own or left_out):
            return reading.model_copy(update={"rivals": rivals})
        return _asking(rivals, left_out)

    def _seconded(self, reading: Reading, clues: Clues) -> Reading:
        """An answer waits for a click if the same words give another figure more readily."""
        own = Rival(label=reading.restated or "", **reading.model_dump(include=OFFERED))
        guessed = [*islice(self._offers(clues, varied=False), MAX_OFFERS)]
        close = [each for each, said in guessed if said.score > guessed[0][1].score - CLOSE]
        if not close or clues.left_out(guessed[0][1], cues=True):
            return reading
        if (result := self._result(own)) in map(self._result, close) or not result:
            return reading
        if self._ranks_names(own) and any(self._result(each)[0] in result for each in close):
            return reading  # "the highest pay" is told with whose it is
        own.dataset = self.model.dataset
        return _asking([*close[:1], own], [])

    def _ranks_names(self, rival: Rival) -> bool:
        first = {table.names[0] for table in self.tables if table.names}
        columns = (each for table in self.tables for each in table.columns)
        named = any(each.dimension in first and each.role == "label" for each in columns)
        return bool(rival.request and rival.request.rank and named)

    def _result(self, rival: Rival) -> tuple[object, ...]:
        return self._tried(rival.request)[1] if rival.request else ()

    def strangeness(self, question: str, today: date) -> int:
        """How many of its words the likeliest plan has no use for."""
        clues = Clues(question, self.lexicon, today)
        best = next(iter(self.ranked(clues)), None)
        sure = {at: each for at, each in best[1].words.items() if each > 0.5} if best else {}
        return len(clues.left_out(Evidence(sure)))

    def ranked(self, clues: Clues) -> list[tuple[MeasureRequest, Evidence]]:
        if len(clues.words) > MAX_WORDS:
            return []
        likeness, found = Likeness(clues, self._comparable, self.cosines), []
        for table, labels in zip(self.tables, self._labels, strict=True):
            shaper = Shaper(table, likeness)
            guesses = shaper.guesses(likely_rows(table, labels, likeness))
            found += [(shaper.request(e), e.said) for e in guesses if e.said.score > LEAST]
        return sorted(found, key=lambda pair: -pair[1].score)

    def _offers(
        self, clues: Clues, own: Sequence[Rival] = (), *, varied: bool = True
    ) -> Iterator[tuple[Rival, Evidence]]:
        """One that counts nothing or has no winner is likely a misreading, and so waits."""
        seen = {*map(self._result, own), ()}
        waiting = {
            request.model_dump_json(): _Candidate(request, said, said.score)
            for request, said in reversed(self.ranked(clues))
        }
        labels, least = {each.label for each in own}, LEAST
        for _ in range(min(MAX_TRIED, len(waiting))):
            key = max(waiting, key=lambda key: waiting[key].worth)
            best = waiting.pop(key)
            label, result = self._tried(best.request) if best.said.score > least else ("", ())
            if label and not result:
                for other in (e for e in waiting.values() if e.rows == best.rows):
                    other.worth -= EMPTY
            if result in seen or label in labels:
                continue
            tied = best.request.rank and result[-1] == result[len(result) // 2 - 1]
            if (result[-1] == 0 or tied) and not best.doubted:
                waiting[key] = replace(best, worth=best.worth - EMPTY, doubted=True)
                continue
            yield Rival(label=label, request=best.request, dataset=self.model.dataset), best.said
            seen.add(result)
            labels.add(label)
            least = max(least, best.said.score - REACH)
            for other in waiting.values() if varied else ():
                other.worth -= REPEATED * len(other.choices & best.choices)

    def _tried(self, request: MeasureRequest) -> tuple[str, tuple[object, ...]]:
        """Its words, and the keys and figures of its first rows, if it has any."""
        try:
            plan = compile_request(self.model, request)
            rows = self.model.fetch(f"SELECT * FROM ({plan.sql}) LIMIT 2")
        except Refusal:
            return "", ()
        roles = [column.role for column in plan.columns.values()]
        at = roles.index("figure")
        cells = [cell for row in rows for cell in row[at * (not rows[1:]) : at + 1]]
        rounded = tuple(round(each, 6) if isinstance(each, float) else each for each in cells)
        if request.rank and not rows[1:]:
            return "", ()  # a ranking of one
        return plan.restated, rounded if any(row[at] is not None for row in rows) else ()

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

"""A draft's claims as code reads them, with no model."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from catalog.errors import Refusal
from catalog.questions.drafts import Assertion, WrittenFigure, read_draft
from catalog.questions.drafts.variations import variations
from catalog.types import MeasureRequest, Reading
from mcp_server.answers.claims.drafts import subject_before
from mcp_server.answers.claims.vocabulary import ClaimVocabulary
from mcp_server.answers.verdicts import CHANCE, Match, Verdict, match
from mcp_server.results.references import literal
from mcp_server.session import Session
from mcp_server.tools import queries
from mcp_server.tools.lookups import read
from mcp_server.types import Result
from mcp_server.workers import abandoned

# Queries spent on what a differing figure may have been, for one figure and for a whole draft.
GUESSES, ALL_GUESSES = 24, 400
EITHER = "The draft does not say whom it counts, and the figure fits only one reading."


@dataclass
class Read:
    session: Session
    sentences: Sequence[str]
    guesses: int = ALL_GUESSES
    assumptions: dict[str, None] = field(default_factory=dict)
    _results: dict[str, Result] = field(default_factory=dict)
    _at: int = 0  # the sentence that is being read

    def verdicts(self, text: str) -> Iterator[Verdict]:
        session, datasets = self.session, self.session.datasets
        lexicons = [*filter(None, map(session.catalog.reader(datasets).lexicon, sorted(datasets)))]
        for statement in read_draft(
            text, lambda words, thread: read(session, words, datasets, thread), lexicons
        ):
            self._at = self.sentences.index(statement.sentence, self._at)
            try:
                yield from [*self._judge(statement)]
            except Refusal as refusal:
                why = literal(str(refusal))
                yield from (self._verdict(figure, why) for _, figure in statement.figures)

    def _judge(self, statement: Assertion) -> Iterator[Verdict]:
        if not statement.readings:
            raise Refusal(statement.obstacle)
        self._refuse_a_guessed_subject(statement.readings)
        results = [self._result(each.request) for each in statement.readings if each.request]
        matches = [match(statement, result) for result in results]
        self.assumptions |= dict.fromkeys(statement.readings[0].assumptions)
        for place, found in enumerate(matches[0]):
            if len({each[place].agrees for each in matches}) > 1:
                readings = " Or: ".join(result.sentence or "" for result in results)
                verdict = self._verdict(found.figure, f"{EITHER} {readings}")
                verdict.used = results
                yield verdict
            else:
                yield self._decided(statement, place, found, results[0])

    def _refuse_a_guessed_subject(self, readings: Sequence[Reading]) -> None:
        """A name may stand in a sentence that could not be read, and so not be carried on."""
        reader = self.session.catalog.reader(self.session.datasets)
        if (lexicon := reader.lexicon(readings[0].dataset or "")) is None:
            return
        named = subject_before(self.sentences[: self._at + 1], ClaimVocabulary(lexicon))
        filtered = {id for each in readings if each.request for id in each.request.filters}
        if named and filtered.isdisjoint([*named.picks, lexicon.entity]):
            raise Refusal(f"It may be about “{named.words}”, which the draft named last.")

    def _decided(self, statement: Assertion, place: int, found: Match, result: Result) -> Verdict:
        said, cell, used = result.sentence or "", found.reference(result.name), [result]
        told = [said if cell.split("|")[0].rstrip("}") in said else f"It is {cell}. {said}"]
        if found.chance or found.turned:
            told.insert(0, CHANCE if found.chance else "It went the other way.")
        if not found.agrees and (
            other := self._what_would(statement, statement.readings[0], place)
        ):
            told.append(f"Yours would fit this: {other.sentence}")
            used.append(other)
        verdict = self._verdict(found.figure, " ".join(told))
        verdict.verdict = "confirmed" if found.agrees else "differs"
        verdict.value, verdict.used = found.value, used
        return verdict

    def _verdict(self, figure: WrittenFigure, why: str) -> Verdict:
        start = max(self.sentences[self._at].find(figure.text), 0)
        return Verdict(self._at, start, figure.text, why=why)

    def _what_would(self, statement: Assertion, reading: Reading, place: int) -> Result | None:
        """A nearby period or population that gives the writer's figure. Misses leave no step."""
        assert reading.request
        model = self.session.catalog.model_for(reading.request, self.session.datasets)
        guesses = [*islice(variations(model, reading.request), min(GUESSES, self.guesses))]

        def fits(request: MeasureRequest) -> bool:
            with suppress(Refusal):
                return match(statement, queries.measured(self.session, request)[1])[place].agrees
            return False

        # Two at a time, so that one is being planned and checked while the other runs.
        pool = ThreadPoolExecutor(2, initializer=abandoned.set, initargs=(abandoned.get(),))
        try:
            for request, is_it in zip(guesses, pool.map(fits, guesses), strict=True):
                self.guesses -= 1
                with suppress(Refusal):
                    if is_it:
                        return self._result(request)
        finally:
            pool.shutdown(cancel_futures=True)
        return None

    def _result(self, request: MeasureRequest) -> Result:
        if (key := request.model_dump_json()) not in self._results:
            self._results[key] = queries.query_measure(self.session, request)
        return self._results[key]

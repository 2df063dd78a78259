"""Each clause of a draft as a request for the one figure that it speaks of."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from catalog.errors import Refusal
from catalog.packs.parts import pack_folder
from catalog.plans import compile_request, measure_for
from catalog.questions.drafts.clauses import DIRECTION, Clause, Role, clauses
from catalog.questions.drafts.context import Context, InForce, nearest
from catalog.questions.drafts.figures import WrittenFigure, find_figures
from catalog.questions.drafts.prose import load_prose, paragraphs
from catalog.questions.drafts.questions import questions
from catalog.questions.lexicon import Lexicon
from catalog.semantics.model import Model
from catalog.types import MeasureRequest, Reading

Read = Callable[[str, Sequence[Reading]], Reading]

MAX_FIGURES = 100
QUOTING = re.compile(r"\b(?:said|says|told)\b")


@dataclass
class Assertion:
    sentence: str
    figures: list[tuple[Role, WrittenFigure]]
    direction: int  # 1 if it says that they rose, and -1 that they fell
    readings: list[Reading] = field(default_factory=list)  # the likelier first
    obstacle: str = ""  # why there is none


def read_draft(draft: str, read: Read, lexicons: Sequence[Lexicon]) -> Iterator[Assertion]:
    text = list(paragraphs(draft))
    if sum(len(find_figures(each)) for sentences in text for each in sentences) > MAX_FIGURES:
        raise Refusal(f"A draft can have {MAX_FIGURES} figures. Check this one in parts.")
    copy = _Copy(read, lexicons)
    for sentences in text:
        for place, sentence in enumerate(sentences):
            yield from copy.statements(sentence, opens=place == 0)


class _Copy:
    def __init__(self, read: Read, lexicons: Sequence[Lexicon]) -> None:
        self.read = read
        self.lexicons = {each.model.dataset: each for each in lexicons}
        models = (each.model for each in lexicons)
        self.prose = load_prose(pack_folder(model.version, model.dataset) for model in models)
        self.in_force = InForce()

    def statements(self, sentence: str, *, opens: bool) -> list[Assertion]:
        if QUOTING.search(sentence) and not find_figures(sentence):
            self.in_force = InForce(
                self.in_force.request, understood=False
            )  # of the source, not the story
            return []
        found, in_force = [], []
        for place, clause in enumerate(clauses(self.prose.plain(sentence))):
            statement = Assertion(sentence, clause.figures, sum(clause.directions))
            try:
                statement.readings = self._readings(clause, opens=opens and not place)
            except Refusal as refusal:
                statement.obstacle = str(refusal)
            found.append(statement)
            in_force.append(self.in_force)
        self.in_force = in_force[0]  # the next sentence follows on from the main clause
        return [statement for statement in found if statement.figures]

    def _readings(self, clause: Clause, *, opens: bool) -> list[Reading]:
        clause.text, pointed = self.prose.resolved(clause.text)
        earlier, self.in_force = self.in_force, InForce(understood=False)
        tried: list[Reading] = []
        for question in questions(clause) if clause.figures else [DIRECTION.sub("", clause.text)]:
            alone = self.read(question, [])
            if alone.dataset is None:
                raise Refusal(_why_not([alone]))
            context = Context(self.lexicons[alone.dataset], clause, question, earlier)
            carried = context.carried(alone, opens=opens and not pointed)
            readings = [self._follow(question, context, alone, each) for each in carried]
            tried.append(readings[0])
            fitting = [each for each in readings if self._fit(each, clause)]
            first = (fitting or tried)[0]
            self.in_force = _in_force(first)
            if fitting:
                _refuse_doubts(first, context, pointed)
                return fitting
        raise Refusal(_why_not(tried))

    def _follow(
        self, question: str, context: Context, alone: Reading, carried: MeasureRequest | None
    ) -> Reading:
        def read(words: str) -> Reading:
            thread = [Reading(request=carried, dataset=alone.dataset)]
            pointer = "of them" if context.narrows else "that"  # so that all it is given is kept
            return self.read(f"and {pointer}, {words}", thread) if carried else self.read(words, [])

        clause, periods = context.clause, context.own.each("period")
        opened = any(each.before.kind in ("from", "since", "than", "between") for each in periods)
        spans = opened or periods[1:] or any(each.name == "window" for each in periods)
        if not clause.moves or spans or (carried and carried.periods[1:]):
            return read(question) if carried else alone
        # "By 2022 it had fallen to 11%" goes on from the year last named.
        goes_on = " had " in clause.text or all(role == "level" for role, _ in clause.figures)
        if carried and periods and goes_on and (reading := read(question)).request:
            return reading
        completed = read(f"{question} from a year earlier")
        completed.assumptions.append("A change with no stated start is taken from a year earlier.")
        return completed

    def _fit(self, reading: Reading, clause: Clause) -> bool:
        """Whether it is one figure, of the clause's kind and unit. If so, it is made ready."""
        request = reading.request
        if not request or reading.unexplained or not clause.figures:
            return False
        if request.by or request.rank or request.gap or request.peers or request.measures[1:]:
            return False
        model = self.lexicons[reading.dataset or ""].model
        plan = compile_request(model, request)
        unit, spans = plan.level.unit, len(plan.years) > 1
        alike = clause.units <= {unit if unit in ("percent", "dollars") else "plain"}
        _ask_for_every_figure(model, request, clause)
        return alike and bool(request.change) == clause.moves == spans


def _in_force(reading: Reading) -> InForce:
    """Offers that agree on where they are about still say that much."""
    if reading.request:
        return InForce(reading.request)
    offered = [each.request.filters for each in reading.rivals if each.request]
    agreed = all(each == offered[0] for each in offered)
    return InForce(nearest(reading) if agreed else None, understood=False)


def _ask_for_every_figure(model: Model, request: MeasureRequest, clause: Clause) -> None:
    """A percent change comes with the difference; a rate needs its counts asked for beside it."""
    request.change = "percent" if request.change else None
    rate = measure_for(model, request)
    counts = [each.measure for each in (rate.of, rate.over) if each and not each.filters]
    if counts[1:] and any(role in ("part", "whole") for role, _ in clause.figures):
        request.measures = [rate.id, *counts]


def _refuse_doubts(reading: Reading, context: Context, pointed: list[str]) -> None:
    filtered = list(reading.request.filters) if reading.request else []
    if unnamed := [name for name in pointed if name not in filtered]:
        raise Refusal(f"I cannot tell which {unnamed[0]} is meant.")
    if reading.request and context.mixes_groups(reading.request):
        raise Refusal("I cannot tell whether this is a part of the group before it.")


def _why_not(tried: Sequence[Reading]) -> str:
    if obstacles := [reading.obstacle for reading in tried if reading.obstacle]:
        return obstacles[0]
    if tried and all(reading.unexplained for reading in tried):
        words = min((reading.unexplained for reading in tried), key=len)
        return f"I could not place {', '.join(f'“{word}”' for word in words)} in the loaded data."
    if asks := [reading.ask for reading in tried if reading.ask]:
        return f"It leaves a question open: {asks[0]}"
    return "It does not read as a single figure of that kind."

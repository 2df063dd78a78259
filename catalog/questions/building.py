"""Builds one plan from a message, taking one way through its choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from catalog.errors import Refusal
from catalog.questions.doubts import account, doubt
from catalog.questions.focus import focus_of
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.proposals import standing
from catalog.questions.roles import bind_roles, mark_changes
from catalog.questions.scan import Scanner
from catalog.questions.search import GUESS, Trial
from catalog.questions.senses import settle_senses
from catalog.questions.sketch import Earlier, Sketch
from catalog.questions.slots.conditions import cut_conditions
from catalog.questions.slots.entities import fill_entities
from catalog.questions.slots.groups import arrange_lists, fill_groups
from catalog.questions.slots.labels import take_a_label
from catalog.questions.slots.measure import called_up, measure_named
from catalog.questions.slots.operations import fill_operations
from catalog.questions.slots.places import keep_places, settle_places
from catalog.questions.slots.ranks import fill_rank, mark_sought
from catalog.questions.slots.second import cut_second_measure, drop_restated_divisor
from catalog.questions.slots.shares import fill_share, mark_parts
from catalog.questions.slots.subject import NothingNear, start_sketch
from catalog.questions.slots.thresholds import add_threshold, complete
from catalog.questions.slots.timing import fill_periods
from catalog.questions.thread import points_back
from catalog.types import MeasureRequest

LOOSER = 3.0  # the cost of giving up a part of what was asked, which is worth it after a refusal


@dataclass(frozen=True)
class Builder:
    scanner: Scanner
    message: Sequence[Phrase]
    alike: Callable[[], Sequence[str]]  # the measures that its unknown words are like

    @property
    def lexicon(self) -> Lexicon:
        return self.scanner.lexicon

    def build(self, trial: Trial, earlier: Earlier | None) -> None:
        lexicon, clause = self.lexicon, focus_of(self.message, self.lexicon, trial)
        clause.points_back = points_back(clause)
        settle_places(clause, lexicon, trial, earlier)
        code = take_a_label(clause, lexicon, trial)
        for unknown in clause.each("unknown"):
            trial.leave_out(unknown, GUESS)
            unknown.used = True
        settle_senses(clause, self.scanner, trial)
        for choice in standing(self.scanner.terms, clause, earlier, lexicon):
            clause.edge.before.insert(choice).paused = True
        mark_changes(clause, trial)
        conditions = cut_conditions(clause, lexicon, trial)
        for condition in conditions:
            complete(condition, lexicon)
        tested = [m.id for e in conditions if (m := measure_named(e.clause.each("word"), lexicon))]
        sketch = self._sketch(clause, trial, earlier, tested)
        if code and lexicon.labelled:
            sketch.request.filters[lexicon.labelled.dimension] = [code]
        tests = [
            add_threshold(
                sketch, each, lambda own: self._sketch(own, trial, None, [sketch.measure.id])
            )
            for each in conditions
        ]
        fill_periods(sketch)
        keep_places(sketch)
        for each in (sketch, *tests):
            account(each)
        doubt(sketch)
        self._loosen(sketch)
        unchanged = sketch.earlier and sketch.request == sketch.earlier.request
        if unchanged and not (trial.is_exact and clause.each("back", "word", "period")):
            raise NothingNear("")
        try:
            trial.request = MeasureRequest.model_validate(sketch.request.model_dump())
        except ValidationError:
            raise Refusal("That is too much for one question. Ask it in parts.") from None

    def _sketch(
        self, clause: Clause, trial: Trial, earlier: Earlier | None, beside: Sequence[str]
    ) -> Sketch:
        """All of a plan but its conditions and periods. `beside` are its other parts' measures."""
        lexicon = self.lexicon
        second = cut_second_measure(clause, lexicon)
        if second and second[0] == "per":
            drop_restated_divisor(clause, second[1], lexicon, trial)
        bind_roles(clause, lexicon, trial)
        mark_sought(clause, lexicon)
        mark_parts(clause, lexicon)
        sketch = start_sketch(clause, lexicon, trial, earlier, beside, self.alike)
        for fill in (
            fill_entities,
            fill_groups,
            fill_share,
            arrange_lists,
            fill_operations,
            fill_rank,
        ):
            fill(sketch)
        if second:
            self._add_second(sketch, *second)
        return sketch

    def _add_second(self, sketch: Sketch, how: str, clause: Clause) -> None:
        words, first = clause.each("word"), sketch.measure
        second = called_up(words, words, self.lexicon)[0]
        fits = how in ("minus", "measures") or (first.additive and not first.counts_entities)
        if not fits or second.left or second.filters or second.wants or second.measure is first:
            for word in words:
                sketch.trial.leave_out(word, 2 * GUESS)
        elif how == "measures":
            sketch.request.measures.append(second.measure.id)
        else:
            setattr(sketch.request, how, second.measure.id)

    def _loosen(self, sketch: Sketch) -> None:
        """If the plan is refused, the nearest that the data has may still help."""
        request, lexicon = sketch.request, self.lexicon
        groups = [each for each in sketch.filters if each.used and not lexicon.is_location(each)]
        periods = [] if request.change else sketch.clause.each("period")[:1]
        options: list[str | Phrase] = [*lexicon.cues[sketch.measure.id].narrower, *periods, *groups]
        looser = sketch.trial.prefer(None, *options, cost=LOOSER)
        sketch.trial.loosened |= bool(looser)
        if isinstance(looser, str):
            sketch.trial.replies["Would this do?"] = looser
            for senses in (each.senses for each in self.scanner.scan(looser)):
                taken = [id for id in senses if senses[id] and id in lexicon.model.dimensions]
                request.filters |= {id: [*map(str, senses[id])] for id in taken[:1]}
        elif looser:
            sketch.trial.leave_out(looser, 0)
            request.periods = [] if looser.kind == "period" else request.periods
            request.filters.pop(looser.name, None)

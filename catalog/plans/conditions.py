"""A condition is a plan too: a figure for each row, and the rows whose figure passes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.plans.choices import measure_for
from catalog.plans.findings.notes import BY_IDENTIFIER, ONE_SIDED
from catalog.plans.frame import Context, Frame, Key
from catalog.plans.pipeline import advance
from catalog.plans.steps.bound import Bound
from catalog.plans.steps.rank import Ranking
from catalog.plans.timeline import Timeline
from catalog.plans.words.bounds import Bounds
from catalog.plans.words.names import Place, Test, first_few, passed
from catalog.plans.words.phrases import MAX_NAMED, Phrases
from catalog.prose import listed, lowered
from catalog.semantics.entities import names
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure
from catalog.semantics.periods import Period
from catalog.semantics.sql import name
from catalog.types import Filters, Finding, MeasureRequest, Operations, Threshold

MAX_LISTED = 25


@dataclass(frozen=True)
class Condition:
    threshold: Threshold
    request: MeasureRequest  # for each row's own figure
    measure: Measure
    each: bool = True  # the rows are entities

    @classmethod
    def of(
        cls,
        model: Model,
        threshold: Threshold,
        outer: MeasureRequest,
        loose: Sequence[str] = (),
        keys: Sequence[Key] | None = None,
    ) -> "Condition":
        """Among the outer request's entities, less its filters by the `loose` dimensions."""
        each = keys is None or any(key.is_entity for key in keys)
        if each and threshold.gap and (sides := model.dimension(threshold.gap)).directory:
            raise Refusal(f"Each has only one {lowered(sides.title)}, so it has no such gap.")
        tests = threshold.model_dump(exclude_defaults=True).keys() - {
            "filters",
            "exclude",
            "periods",
        }
        measure = threshold.measure or (outer.measures[0] if tests else _count_of(model, outer))

        def inherited(filters: Filters) -> Filters:
            own = not threshold.measure and bool(tests)
            return {
                id: values
                for id, values in filters.items()
                if tests and id not in loose and (own or model.dimension(id).directory)
            }

        by = [
            key.id
            for key in keys or ()
            if not (each and key.group and key.group.dimension.directory)
        ]
        taken = model.dimensions_of(model.measure(measure).id)
        request = MeasureRequest(
            **threshold.model_dump(include=set(Operations.model_fields) - {"rank"}),
            measures=[measure],
            by=[id for id in by if id in taken and id not in threshold.filters],
            population=outer.population,
        )
        request.filters = inherited(outer.filters) | threshold.filters
        request.exclude = inherited(outer.exclude) | threshold.exclude
        return cls(threshold, request, measure_for(model, request, alone=each), each)

    @staticmethod
    def all_met(
        context: Context, conditions: Sequence["Condition"], time: Timeline | None
    ) -> list["Met"]:
        """A ranking is among those that the others leave."""
        if sum(bool(each.threshold.rank) for each in conditions) > 1:
            raise Refusal("Only one ranking can choose who is counted. Give the other as a bound.")
        met: list[Met] = []
        for each in sorted(conditions, key=lambda each: bool(each.threshold.rank)):
            others = tuple(other.frame for other in met) if each.threshold.rank else ()
            met.append(each.met(context, time, others))
        return met

    def met(self, context: Context, time: Timeline | None, among: tuple[Frame, ...] = ()) -> "Met":
        threshold = self.threshold
        pipeline = context.lower(context.model, self.request, each=self.each)
        own = pipeline.reading(like=None if threshold.periods else time, only=among).run(context)
        asked = {*self.request.by, *(key.id for key in own.keys if key.is_entity)}
        if stray := [key for key in own.keys if key.id not in asked]:
            what, by = lowered(self.measure.title), lowered(stray[0].title)
            raise Refusal(f"A threshold on {what} needs one {by}. Name it.")
        throughout = bool(threshold.periods and own.periods)
        kept = advance(own, Bound(bounds=threshold.bounds, throughout=throughout))
        if rank := threshold.rank:
            if throughout:
                raise Refusal(
                    "A ranking that chooses who is counted takes one period, or a change."
                )
            if rank.place > 1 or rank.find is not None:
                raise Refusal(
                    "A ranking that chooses who is counted keeps the highest or lowest, and no "
                    "other place. First ask who holds that place, and then ask about them by name."
                )
            kept = advance(kept if threshold.bounds else own, Ranking(rank=rank))
        return Met(self, own, kept, time)

    def judged(self, model: Model, outer: MeasureRequest, loose: Sequence[str]) -> "Condition":
        """Those that it could test, which are the whole of a share of entities.

        One that has no row for a kind of thing had none of it, and so is known to fall short.
        """
        threshold = self.threshold
        bounds = Bounds(threshold.bounds, None)
        plain = self.measure.additive and not threshold.model_dump(
            exclude_defaults=True, include=set(Operations.model_fields) - {"filters", "periods"}
        )
        in_rows = model.kept_in_rows(self.measure) if plain and bounds.direction > 0 else set()
        filters = {
            k: v for k, v in threshold.filters.items() if model.dimension(k).id not in in_rows
        }
        cleared = dict.fromkeys([*threshold.bounds, "rank"]) | {"filters": filters}
        cleared |= {"measure": self.request.measures[0]}
        return Condition.of(model, threshold.model_copy(update=cleared), outer, loose)


@dataclass(frozen=True)
class Met:
    condition: Condition
    own: Frame  # every row's figure
    frame: Frame  # the rows that pass
    outer: Timeline | None

    @property
    def test(self) -> Test:
        return self.tested(self.when)

    def tested(self, when: str) -> Test:
        figure, threshold = self.own.figure, self.condition.threshold
        if self.condition.measure.counts_entities and not threshold.measure:
            return Test("were", f"{figure.place.short} {when}".strip())
        bounded = figure.tested(Bounds(threshold.bounds, figure.unit), when)
        if not threshold.rank:
            return bounded
        best = f"the {figure.name.superlative(threshold.rank.order)}"
        return Test(
            "had", f"{best} {f'of those {bounded.clause}' if threshold.bounds else when}".strip()
        )

    @property
    def when(self) -> str:
        """Left out where the sentence's own period says it."""
        time, outer = self.own.time, self.outer
        if not time:
            return self.own.figure.when
        if self.condition.threshold.periods:
            return time.each
        if time.several:
            return "in each period" if self.condition.threshold.rank else ""
        return "" if outer and outer.last.when == time.last.when else time.last.when

    @property
    def findings(self) -> Iterator[Finding]:
        yield from (
            each
            for each in self.frame.findings
            if each.rule in ("small_bases", "minimum", BY_IDENTIFIER.rule)
        )
        if self.own.figure.scope.against and not self.condition.threshold.share:
            yield Finding(rule="one_sided", severity="note", message=ONE_SIDED)

    @property
    def checks(self) -> list[Callable[[], Iterable[Finding]]]:
        return [self._who_was_ranked] if self.condition.threshold.rank else []

    def members(self) -> dict[Period | None, dict[str, str]]:
        """The entities that a ranking kept in each period, in its order: their keys and names."""
        frame, time = self.frame, self.frame.periods
        key = name(Key.of_entities(frame.model).column)
        select = frame.select([f"CAST({key} AS VARCHAR)", name(time.column) if time else "NULL"])
        select.order = [*frame.order]
        rows = frame.model.fetch(frame.context.statement.ending_in(select))
        named = names(frame.model, tuple({key: 0 for key, _ in rows}), frame.phrases.year)
        found: dict[Period | None, dict[str, str]] = {}
        for key, cell in rows:
            found.setdefault(time.at(cell) if time else None, {})[key] = named[key]
        return found

    def named(self) -> list[str]:
        """Who tops a ranking that keeps one, if that is the same few in every period."""
        rank, entity = self.condition.threshold.rank, self.frame.model.entity
        if not (rank and rank.limit == 1 and entity and self.condition.each):
            return []
        groups = {tuple(each.values()) for each in self.members().values()}
        found = groups.pop() if len(groups) == 1 else ()
        return [*map(entity.in_a_sentence, found)] if len(found) <= MAX_NAMED else []

    def top(self, among: str) -> str:
        """Such as "the 10 sites with the most visits among..."."""
        rank, entity = self.condition.threshold.rank, self.frame.model.entity
        assert rank and entity
        had = self.test.words + (f" among {among}" if among not in ("", entity.noun) else "")
        if named := self.named():
            verb = "together (which tied for" if named[1:] else "(which had"
            return f"{listed(named)} {verb} {had})"
        tied = any(len(each) > rank.limit for each in self.members().values())
        who = entity.singular if rank.limit == 1 else f"{rank.limit:,} {entity.noun}"
        return f"the {who}{' (and any tied)' * tied} with {had}"

    def _who_was_ranked(self) -> Iterator[Finding]:
        if self.named() or not self.condition.each:
            return
        periods: dict[str, list[str]] = {}
        for period, members in self.members().items():
            who = first_few([*members.values()], MAX_LISTED, "; ")
            periods.setdefault(who, []).append(period.when if period else "")
        for who, whens in periods.items():
            when = f" {listed(whens)}" if len(periods) > 1 else ""
            yield Finding(rule="ranked", severity="note", message=f"The ranking kept{when}: {who}.")


def narrowed_place(phrases: Phrases, met: Sequence[Met], *, dated: bool = False) -> Place:
    """The entities of a slice that meet some conditions. `dated` gives each one's periods."""
    place = phrases.place
    if not met:
        return place
    ranking = met[-1] if met[-1].condition.threshold.rank else None
    criteria = tuple(
        each.tested(each.when or (each.outer.each if dated and each.outer else ""))
        for each in met
        if each is not ranking
    )

    def narrowed(where: str) -> str:
        where = where or phrases.noun * bool(criteria)
        if criteria and " that " in where:
            where += f" and {passed(criteria)}"
        elif criteria and {test.verb for test in criteria} == {"had"}:
            where += f" with {listed([test.words for test in criteria])}"
        elif criteria:
            where += f" that {passed(criteria)}"
        return ranking.top(where) if ranking else where

    # What they "were" in one period leaves the period of the count itself still to be said.
    timed = dated or any(each.when for each in met)
    timed = timed and all(test.verb != "were" for test in criteria)
    return Place(
        narrowed(place.full),
        narrowed(place.short),
        False,
        place,
        () if ranking else criteria,
        timed,
    )


def _count_of(model: Model, request: MeasureRequest) -> str:
    """The measure that any entity has, if there is one."""
    counts = (id for id, measure in model.measures.items() if measure.counts_entities)
    return next(counts, request.measures[0])

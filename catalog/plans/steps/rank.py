"""Rank: the highest or lowest rows, who holds a place, or what place someone holds."""

from dataclasses import dataclass, replace

from catalog.errors import Refusal
from catalog.plans.frame import Figure, Frame, Key
from catalog.plans.margins import Estimate, difference
from catalog.plans.pipeline import Step
from catalog.plans.reading.timing import periods_among
from catalog.plans.steps.rank_eligibility import contenders
from catalog.plans.words.names import Name, Selection, Test, ordinal
from catalog.plans.words.sentences import Sentences, Wording
from catalog.plans.words.standings import Standings
from catalog.prose import listed, lowered
from catalog.semantics.entities import require_listed
from catalog.semantics.periods import Period
from catalog.semantics.sql import Select, aliased, name, nested, over
from catalog.semantics.values import read_filters
from catalog.types import TIME, Rank

TIED = 10  # decimal places


class Ranking(Step):
    rank: Rank

    def apply(self, frame: Frame) -> Frame:
        rank = self.rank
        if rank.find is not None and rank.place > 1:
            raise Refusal(
                "Ask who holds a place in a ranking, or what place someone holds, not both."
            )
        within = [frame.key(each, "A ranking") for each in rank.within]
        ranked = [key for key in frame.keys if key.id not in within]
        if not ranked and (not frame.periods or TIME in within):
            raise Refusal("That ranking needs a breakdown, to say what is ranked.")
        frame = contenders(frame, ranked, rank) if ranked else frame.comparable()
        unranked = tuple(each for each in frame.workings if "rank" not in each.scope.operations)
        frame = replace(frame.settled(), workings=unranked)
        order = _Order(rank, frame, ranked, [key for key in frame.keys if key.id in within])
        return order.applied()

    def for_the_whole(self) -> None:
        return None


@dataclass
class _Order:
    rank: Rank
    before: Frame
    ranked: list[Key]  # none if periods are ranked
    within: list[Key]

    def __post_init__(self) -> None:
        frame = self.before
        self.figure, self.limit = frame.figure, max(self.rank.limit, self.rank.place)
        self.time = frame.time if not self.ranked else None
        self.sought = self._sought()
        noun = replace(frame, keys=tuple(self.ranked)).noun
        standing = Name(f"place, from the {self.rank.order}, by the {self.figure.name.at()}")
        self.place = self._working("rank", "Rank", None, standing)
        self.compared = self._working(
            "compared", "How many were compared", noun, Name(f"{noun} compared", counts=True)
        )
        self.noun = noun
        level = Name(f"other {noun} that the survey cannot tell apart from it", counts=True)
        self.level = self._working("level_with", "Others level with it", noun, level)

    def _working(self, column: str, title: str, unit: str | None, words: Name) -> Figure:
        changes = {"column": self.before.free(column), "title": title, "unit": unit, "name": words}
        return self.figure.derived("rank", Estimate(column), **changes, periods=self.figure.periods)

    def _sought(self) -> str | Period | None:
        frame, find = self.before, self.rank.find
        if find is None:
            return None
        if self.time:
            return periods_among(self.time, [find])[-1]
        if self.ranked[1:]:
            raise Refusal("A place can be found only in a ranking with one breakdown.")
        [key], model = self.ranked, frame.model
        [value] = read_filters(model, {key.id: [find]})[key.id]
        require_listed(model, (value,) if model.is_entity(key.id) else ())
        kind = lowered(key.title)
        if frame.phrases.slice.filters.get(key.id) == (value,):
            raise Refusal(f"A ranking of one {kind} has no other places. Rank it among the rest.")
        if not frame.lists(key.id, [value]):
            [label] = frame.phrases.labels(key.id, [value])
            raise Refusal(f"{label} is not one of the rows of that ranking by {kind}.")
        return value

    def applied(self) -> Frame:
        frame, lead, place = self.before, name(self.figure.column), name(self.place.column)
        yearly = [name(frame.periods.column)] if frame.periods and self.ranked else []
        partition = [*yearly, *(name(key.column) for key in self.within)]
        # Changes that are equal may differ in their last binary digits, and must still tie.
        level = f"round({lead}, {TIED})"
        order = f"{level}{' DESC' if self.rank.order == 'highest' else ''}"
        extra = [aliased(f"rank() {over(partition, order)}", self.place.column)]
        workings, kept = [self.place], f"{place} <= {self.limit}"
        if self.sought:
            extra.append(aliased(f"count(*) {over(partition)}", self.compared.column))
            extra.append(f"bool_or({self._is_sought}) {over([*partition, level])} AS is_sought")
            workings, kept = [self.place, self.compared], f"({kept} OR is_sought)"
        # A row with no figure, or of no group, has no place.
        known = [
            f"{column} IS NOT NULL" for column in (lead, *(name(k.column) for k in self.ranked))
        ]
        labels = [column for key in self.within for column in key.columns]
        rest = [c for c in frame.key_columns() if c not in (*yearly, *labels)]
        select = frame.select([*frame.columns, *extra], *known)
        if self.figure.sampled:
            select, workings = self._with_level(select, partition), [*workings, self.level]
        ranked = frame.then(
            "ranked",
            select,
            figures=(self._marked(self.figure), *frame.figures[1:]),
            workings=(*frame.workings, *map(self._marked, workings)),
            kept=kept,
            order=(*(f"{column} DESC" for column in yearly), *labels, place, *rest),
            tell=self._tell,
        )
        return ranked.comparing(self.ranked).saying(
            selections=[self._selection],
            details=[self._detail],
            method=[
                f"The {self.rank.order} {self.limit:,}{self._in_each} are kept; ties share a rank."
            ],
        )

    def _with_level(self, ranked: Select, partition: list[str]) -> Select:
        """For each row that is shown, how many of all the others it cannot be told from."""
        source = self.before.context.statement.add("in_order", ranked)
        own, other = (self.figure.estimate.through(f"{side}.{{}}") for side in ("own", "other"))
        gap = difference(own, other)
        tests = [f"own.{column} IS NOT DISTINCT FROM other.{column}" for column in partition]
        tests.append(f"(abs({gap.value}) > {gap.margin}) IS NOT TRUE")
        count = f"(SELECT count(*) - 1 FROM {source} AS other WHERE {' AND '.join(tests)})"
        shown = f"{name(self.place.column)} <= {self.limit}{' OR is_sought' * bool(self.sought)}"
        kept = Select(["*"], source, [shown])
        return Select(["*", aliased(count, self.level.column)], f"{nested(kept)} AS own")

    def _marked(self, figure: Figure) -> Figure:
        return replace(figure, scope=figure.scope.model_copy(update={"ranked": self.rank.order}))

    @property
    def _is_sought(self) -> str:
        if isinstance(self.sought, Period):
            assert self.time
            return self.time.among([self.sought])
        return self.ranked[0].holds(self.before.model, str(self.sought))

    @property
    def _in_each(self) -> str:
        kinds = listed([lowered(key.title) for key in self.within])
        return kinds and f" {'in' if self.ranked else 'for'} each {kinds}"

    @property
    def _selection(self) -> Selection:
        frame, best = self.before, self.figure.name.superlative(self.rank.order)
        if self.time:
            among = f"{self._in_each} of those {self.time.span}"
            had = f"their {self.rank.order} {self.figure.name.at()} of the {self.noun}"
            had += f" that they reported {self.time.span}"
            lead = f"the {self.limit:,}" if self.limit > 1 else "the"
            own = Test("had", had) if self.within and self.limit == 1 else None
            return Selection(self.noun, f"with the {best}{among}", lead, own)
        when = "in each period" if frame.periods else frame.when
        clause = f"with the {best}{self._in_each} {when}".strip()
        lead = f"the {self.limit:,}" if self.limit > 1 else "the"
        lead = f"{self._sought_label} and {lead}" if self.sought else lead
        return Selection(self.noun, clause, lead)

    @property
    def _detail(self) -> str:
        if self.sought:
            return f"the place of {self._sought_label} from the {self.rank.order}"
        named = [self.before.phrases.slice.filters.get(key.id, ()) for key in self.ranked]
        if len(named) == 1 and 1 < len(named[0]) <= self.limit and self.rank.place == 1:
            return f"{self.rank.order} first{self._in_each}"
        nth = ordinal(self.rank.place) or f"{self.limit:,} "
        return f"the {nth}{self.rank.order}{self._in_each}"

    @property
    def _sought_label(self) -> str:
        if isinstance(self.sought, Period):
            return self.sought.label
        return self.before.phrases.labels(self.ranked[0].id, [str(self.sought)])[0]

    def _tell(self, said: Sentences) -> Wording | None:
        said = said.without(self._selection)
        standings = self.ranked, self.within, self.place, self.compared, self.sought, self.level
        return Standings(said, self.rank, *standings).wording()

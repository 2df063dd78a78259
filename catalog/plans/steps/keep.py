"""Keep: the rows that pass a test, of their own figure or of another plan's."""

from catalog.errors import Refusal
from catalog.plans.conditions import Condition
from catalog.plans.frame import Frame
from catalog.plans.pipeline import Step
from catalog.plans.reading.timing import periods_among
from catalog.plans.steps.bound import Bound
from catalog.plans.words.names import Test
from catalog.prose import listed
from catalog.semantics.sql import Select, any_of
from catalog.semantics.values import read_filters
from catalog.types import Threshold


class Keep(Step):
    keep: Threshold
    throughout: bool = False  # its own figure must pass in every period

    def apply(self, frame: Frame) -> Frame:
        if self._is_a_bound:
            return Bound(bounds=self.keep.bounds, throughout=self.throughout).apply(frame)
        if self.throughout:
            raise Refusal("Another figure is tested in every period that it names. Name them.")
        if self._given == {"periods"}:
            return self._in_periods(frame)
        picks = read_filters(frame.model, self.keep.filters)
        if self._given == {"filters"} and all(frame.lists(id, picks[id]) for id in picks):
            return self._with_values(frame)
        return self._meeting(frame)

    def for_the_whole(self) -> Step | None:
        if self._is_a_bound:
            return Bound(bounds={}, throughout=True) if self.throughout else None
        return self if self._given == {"periods"} else None

    @property
    def _given(self) -> set[str]:
        return set(self.keep.model_dump(exclude_defaults=True))

    @property
    def _is_a_bound(self) -> bool:
        return self._given == self.keep.bounds.keys()

    def _in_periods(self, frame: Frame) -> Frame:
        if not frame.time:
            raise Refusal("These rows have no periods to choose among.")
        time = frame.time.only(periods_among(frame.time, self.keep.periods))
        select = Select(["*"], frame.source, [time.among(time.periods)])
        # An earlier step's test still waits, so that a count can say how many it tested.
        return frame.then("in_periods", select, time=time, kept=frame.kept, order=frame.order)

    def _with_values(self, frame: Frame) -> Frame:
        model, picks = frame.model, read_filters(frame.model, self.keep.filters)
        keys = [key for key in frame.keys if key.id in picks]
        tests = [any_of(key.holds(model, value) for value in picks[key.id]) for key in keys]
        labels = [listed(frame.phrases.labels(id, values), "or") for id, values in picks.items()]
        return frame.keeping(" AND ".join(tests), Test("were", ", ".join(labels)))

    def _meeting(self, frame: Frame) -> Frame:
        if not frame.keys:
            raise Refusal("A test picks among rows, so it needs a breakdown.")
        condition = Condition.of(frame.model, self.keep, frame.request, keys=frame.keys)
        time = frame.time or frame.pipeline.read.like
        if time and not (frame.time or self.keep.change):  # after a change, as of its end
            time = time.only([time.last])
        met = condition.met(frame.context, time)
        if not met.frame.keys:
            raise Refusal(f"{condition.measure.title} is not given for each of these rows.")
        test = met.tested(met.when or ("" if frame.periods else met.own.when))
        sql = met.frame.has(frame.time, [key.column for key in frame.keys])
        return frame.keeping(sql, test).saying(findings=met.findings)

"""Bound: keep the rows whose own figure is within limits."""

from catalog.errors import Refusal
from catalog.plans.findings.notes import BY_IDENTIFIER
from catalog.plans.frame import Frame
from catalog.plans.pipeline import Step
from catalog.plans.words.bounds import Bounds
from catalog.semantics.sql import name, over
from catalog.types import TIME


class Bound(Step):
    """What a keep step does once it has a figure to test."""

    bounds: dict[str, float]
    throughout: bool = False  # in every period, of which the last is then kept

    def apply(self, frame: Frame) -> Frame:
        figure = frame.one_figure("A bound")
        bounds = Bounds(self.bounds, figure.unit)
        test = bounds.test(name(figure.column))
        # A rise or a gap of no stated size is one that the survey can detect.
        signed = figure.unit and (figure.sides or figure.scope.difference_of)
        if clear := figure.sampled and signed and set(self.bounds.values()) == {0}:
            test += f" AND abs({figure.estimate.value}) > {figure.estimate.margin}"
        if not (frame.keys or frame.periods):
            raise Refusal("A bound picks among rows, so it needs a breakdown or several periods.")
        if self.throughout:
            frame, test, when = self._in_every_period(frame, test)
        else:
            when = "" if frame.periods else frame.when
        when = f"{when} that the survey can detect".strip() if clear else when
        return frame.keeping(test, figure.tested(bounds, when))

    def for_the_whole(self) -> Step:
        return self.model_copy(update={"bounds": {}})

    def _in_every_period(self, frame: Frame, test: str) -> tuple[Frame, str, str]:
        frame.key(TIME, "A bound")
        frame = frame.comparable()
        assert frame.time
        time, passes = frame.time, frame.free("periods_passed")
        series, count = over(frame.key_columns([TIME], names=False)), len(time.periods)
        select = frame.select(
            [*frame.columns, f"count(*) FILTER (WHERE {test}) {series} AS {passes}"]
        )
        select.qualify = [f"count({name(frame.figure.column)}) {series} = {count}"]
        select.qualify.append(time.among([time.last]))
        frame = frame.then("in_every_period", select, time=time.only([time.last]))
        followed = [BY_IDENTIFIER] if frame.by_entity else []
        return frame.saying(findings=followed), f"{passes} = {count}", time.each

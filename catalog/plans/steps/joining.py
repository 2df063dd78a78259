"""Setting a second plan's figure beside a frame's, as a share or a combination must."""

from dataclasses import dataclass, replace

from catalog.errors import Refusal
from catalog.plans.frame import Figure, Frame
from catalog.plans.margins import Estimate
from catalog.plans.pipeline import Pipeline
from catalog.semantics.sql import Select, aliased, literal, name
from catalog.types import TIME


@dataclass(frozen=True)
class Pair:
    """Two figures in one row."""

    frame: Frame
    first: Figure
    second: Figure

    def giving(self, title: str, figure: Figure, estimate: Estimate) -> Frame:
        frame, workings = self.frame, (self.first, self.second)
        columns = [*frame.key_columns(), *estimate.named(figure.column)]
        columns += [column for each in workings for column in each.columns]
        return frame.then(title, frame.select(columns), figures=(figure,), workings=workings)


def joined(frame: Frame, other: Frame, column: str, *, zero_if_absent: bool = False) -> Pair:
    """`column` names the other's figure. `zero_if_absent` is about the frame's own."""
    own_ids, other_ids = ({key.id for key in each.keys} for each in (frame, other))
    if not (own_ids <= other_ids or other_ids <= own_ids):
        raise Refusal("Those two figures are broken down in different ways, so no rows match.")
    frame, first = frame.settled(), frame.figure
    second, source = _in_periods_of(frame, other, frame.free(column))
    rows = replace(frame, keys=other.keys) if other_ids > own_ids else frame
    leads = other_ids > own_ids or (zero_if_absent and other_ids == own_ids)
    outer, inner = (source, frame.source) if leads else (frame.source, source)
    shared = ", ".join(frame.key_columns(own_ids - other_ids, names=False))
    names = {name(key.id): key.id for key in rows.keys if key.is_entity}
    columns = [aliased(f"{outer}.{c}", names[c]) if c in names else c for c in rows.key_columns()]
    top = first.estimate.through("coalesce({}, 0)") if zero_if_absent else first.estimate
    select = Select(
        [*columns, *top.named(first.column), *second.columns],
        f"{outer} LEFT JOIN {inner} " + (f"USING ({shared})" if shared else "ON TRUE"),
    )
    both = rows.then("side_by_side", select, figures=(first,), workings=(second,))
    return Pair(both.saying(findings=other.findings), first, second)


def _in_periods_of(frame: Frame, other: Frame, column: str) -> tuple[Figure, str]:
    """The other's figure, and a clause that keys it by the frame's periods. One serves them all."""
    time, figure = frame.time, replace(other.figure, column=column)
    select = other.select([*other.key_columns([TIME]), *other.figure.estimate.named(column)])
    if other.periods and not time:
        raise Refusal("The second figure has several periods and the first none. Give it one.")
    if other.periods and time:
        select.columns.insert(0, aliased(other.periods.keyed_as(time), time.column))
        periods = zip(time.periods, other.periods.periods, strict=True)
        figure = replace(figure, periods={own.key: theirs for own, theirs in periods})
    else:
        figure = replace(figure, when=other.when, periods={})
    if time and not other.periods:
        keys = ", ".join(literal(period.key) for period in time.periods)
        select.columns.insert(
            0, aliased(f"unnest([{keys}])" if time.several else keys, time.column)
        )
    return figure, frame.context.statement.add(column, select)


def each_entity(pipeline: Pipeline, frame: Frame) -> Frame:
    """The entities that have the figure that a pipeline reads."""
    return Pipeline(replace(pipeline.read, each=True)).run(frame.context)

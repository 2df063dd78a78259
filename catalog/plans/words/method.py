"""How a measure was read, and what was assumed in reading it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from catalog.plans.conditions import Met
from catalog.plans.timeline import Timeline
from catalog.plans.words.names import first_few
from catalog.plans.words.phrases import Phrases
from catalog.prose import listed, lowered, raised
from catalog.semantics.model import Model
from catalog.semantics.slices import Slice
from catalog.types import MeasureRequest

if TYPE_CHECKING:
    from catalog.plans.steps.read import Read

MAX_LABELS = 12
HELD = {
    "stock": "Each period's figure is the one for its last day with data.",
    "running": "Each period's figure is every series' latest running total by the period's end.",
}


def how_read(
    phrases: Phrases, read: "Read", time: Timeline | None, met: Sequence[Met]
) -> Iterator[str]:
    model, entity = phrases.model, phrases.model.entity
    for slice in read.slices.values():
        yield from _definition(model, slice)
    if time:
        yield f"Period: {time.listed}."
    if population := _population(model, read.slice.conditions):
        yield f"Population: {population}."
    if time and entity and entity.directory:
        yield f"Each {entity.dimension} is classed as it was in the figure's own year."
    for slice in read.slices.values():
        yield from _filters(phrases, slice)
    for each in met:
        yield f"Only those {each.test.clause}."
        if rank := each.condition.threshold.rank:
            yield f"They are ranked all together, and kept down to place {rank.limit:,}, with ties."
    yield from _arithmetic(phrases, read, time)


def assumptions(model: Model, request: MeasureRequest, reads: Sequence["Read"]) -> list[str]:
    """Only the conventions that the request did not state. The first read is the request's own."""
    read, lines = reads[0], []
    if (time := read.like) and time.assumed and not time.every_row:
        lines.append(f"{raised(time.last.words)} is the newest period loaded.")
    lines += implied(model, read)
    stated = {*read.request.filters, *read.request.by, *read.request.exclude}
    for slice in (slice for each in reads for slice in each.slices.values()):
        lines.append(slice.measure.assumption or "")
        lines += [text for id, text in slice.measure.unstated.items() if id not in stated]
        lines += [model.pack.dimensions[id].assumption or "" for id in sorted(slice.dimensions)]
    if request.peers and model.entity:
        shared = listed([lowered(model.pack.dimensions[id].title) for id in model.entity.peers])
        lines.append(f"Peers are alike in {shared}.")
    return list(dict.fromkeys(filter(None, lines)))


def implied(model: Model, read: "Read") -> list[str]:
    """The conventions that the sentence states too."""
    less = ", less those that are excluded" * any(
        not model.entity or model.dimension(id).directory for id in read.slice.exclude
    )
    lines = [] if read.request.population else covers(model, read.slice.conditions, less)
    for id, value in read.slice.measure.defaults.items():
        dimension = model.pack.dimensions[id]
        taken = id in read.slice.filters and id not in read.request.filters
        label = lowered(dimension.values[value].label)
        assumed = f"{dimension.assumption} {read.slice.measure.assumption}".lower()
        if taken and label.removesuffix("s") not in assumed:
            lines.append(f"{dimension.title}: {label}.")
    return lines


def covers(model: Model, conditions: Sequence[str], less: str = "") -> list[str]:
    return [f"Covers {whom}{less}."] if (whom := _population(model, conditions)) else []


def _definition(model: Model, slice: Slice) -> Iterator[str]:
    measure = slice.measure
    narrowed = any(not model.dimension(id).directory for id in (*slice.filters, *slice.exclude))
    if measure.definition:
        covers = "" if narrowed else measure.covers
        yield f"{measure.title}: {lowered(measure.definition)} {covers}".strip()


def _population(model: Model, conditions: Sequence[str]) -> str:
    means = [model.pack.conditions[id].means for id in conditions]
    subject = [f"{model.entity.dimension}s"] if model.entity and means else []
    return " ".join([*subject, *means]).strip()


def _filters(phrases: Phrases, slice: Slice) -> Iterator[str]:
    for picks, verb in ((slice.filters, ""), (slice.exclude, "left out, ")):
        for id, values in picks.items():
            labels, dimension = phrases.labels(id, values), phrases.model.pack.dimensions[id]
            if dimension.pattern or phrases.model.is_entity(id):
                labels = [
                    label if value in label else f"{label} ({value})"
                    for label, value in zip(labels, values, strict=True)
                ]
            yield f"{dimension.title}: {verb}{first_few(labels, MAX_LABELS)}."


def _arithmetic(phrases: Phrases, read: "Read", time: Timeline | None) -> Iterator[str]:
    measure = read.slice.measure
    if measure.over and phrases.pooled:
        yield "The figure is one total divided by another, not a mean of rates."
    if phrases.model.dated(measure) and (held := HELD.get(phrases.model.over_time(measure) or "")):
        yield held
    if measure.unit == "dollars" and time:
        yield read.dollars.method if read.dollars else "Dollars are not adjusted for inflation."
    yield "Blanks are left out, not counted as zero."

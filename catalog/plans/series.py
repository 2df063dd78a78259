"""Choosing among a publisher's series of the same figures. One plan never reads two of them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from catalog.errors import Refusal
from catalog.plans.frame import Frame
from catalog.plans.reading.years import Lacking, NotLoaded, Overlapping, is_all, require_apart
from catalog.plans.words.names import first_few
from catalog.prose import lowered
from catalog.semantics.holdings import Holding
from catalog.semantics.model import Model
from catalog.semantics.periods import ends_of
from catalog.semantics.scope import Absent
from catalog.semantics.values import read_filters
from catalog.types import Finding, MeasureRequest

MAX_NAMED = 10
BEYOND = {"+": "more", "-": "less"}
UNLIKE = (
    "Estimates for periods of different lengths cannot be compared: they come from different "
    "samples, and the longer may contain the shorter."
)

Run = Callable[[Model, MeasureRequest], Frame]


def in_best_series(model: Model, request: MeasureRequest, run: Run) -> tuple[MeasureRequest, Frame]:
    """The request comes back naming its series, so that what follows from it stays there."""
    assert model.pack.series
    id, filters = model.pack.series.dimension, read_filters(model, request.filters)
    if id in request.by or filters.get(id, ())[1:]:
        raise Refusal(UNLIKE)
    ids = filters.pop(id, tuple(model.pack.series.each))
    plain = request.model_copy(update={"filters": {k: [*v] for k, v in filters.items()}})
    frames, lacks = {}, []
    for series in _written_for(model, request, ids):
        try:
            frames[series] = _with_like_periods(run(model.in_series(series), plain))
        except (Lacking, NotLoaded, Overlapping) as refusal:
            lacks.append((series, refusal))
    if not frames:
        raise _most_helpful(model, lacks)
    best = max(frames, key=lambda series: _merit(frames[series]))
    named = plain.model_copy(update={"filters": plain.filters | {id: [best]}})
    return named, _qualified(frames[best])


def _written_for(model: Model, request: MeasureRequest, ids: tuple[str, ...]) -> tuple[str, ...]:
    """A period written as five years is of a five-year series, and of no other."""
    periods = [] if is_all(request.periods) else [str(each) for each in request.periods]
    for id, kind in model.pack.periods.items():
        ends = [end for p in periods for end in ([p] if kind.is_whole(p) else ends_of(p) or [p])]
        if any(spans := [kind.is_whole(end) for end in ends]):
            if not all(spans) or id not in ids:
                whole = kind.year_of(ends[spans.index(True)]) or 0
                like = f"{kind.in_words(whole - kind.length)} against {kind.in_words(whole)}"
                raise Refusal(f"{UNLIKE} Ask for two single years, or for {like}.")
            return (id,)
    return ids


def _with_like_periods(frame: Frame) -> Frame:
    """Two figures that are combined may each have a period of their own."""
    times = [read.like for read in (frame.pipeline.read, *frame.others) if read.like]
    for pair in pairwise(sorted({year for time in times for year in time.years})):
        if kind := times[0].kind:
            require_apart(kind, *pair)
    return frame


def _merit(frame: Frame) -> tuple[int, int]:
    time = frame.pipeline.read.like
    return (time.years[-1] if time else 0), sum(each.size for each in _holdings(frame)[-1:])


def _holdings(frame: Frame) -> list[Holding]:
    read, found = frame.pipeline.read, []
    for year in read.like.years if read.like else ():
        with suppress(Absent):
            found += [Holding(frame.model, slice, year) for slice in read.slices.values()]
    return found


def _most_helpful(model: Model, lacks: Sequence[tuple[str, Refusal]]) -> Refusal:
    assert model.pack.series
    labels = model.pack.dimensions[model.pack.series.dimension].values
    if overlaps := [refusal for _, refusal in lacks if isinstance(refusal, Overlapping)]:
        return overlaps[0]
    missing = [(id, refusal) for id, refusal in lacks if isinstance(refusal, NotLoaded)]
    if missing[1:]:
        return Refusal(" ".join(f"{labels[id].label}: {refusal}" for id, refusal in missing))
    return (missing or lacks)[-1][1]


def _qualified(frame: Frame) -> Frame:
    """With all that its rows leave out."""
    slice, series, holdings = frame.pipeline.read.slice, frame.model.series, _holdings(frame)
    assert series
    unnamed = [group.id for group in slice.groups if group.id not in slice.filters]
    provisos = [f"counting only {series.only[id]}" for id in unnamed if id in series.only]
    provisos += [text for each in holdings for text in each.shortfalls()]
    frame = replace(frame, provisos=tuple(dict.fromkeys([*frame.provisos, *provisos])))
    return _within_bounds(frame, dict(pair for each in holdings for pair in each.bounds))


def _within_bounds(frame: Frame, bounds: dict[str, str]) -> Frame:
    """Leaving out those that have only a bound is harmless at the other end of a ranking."""
    figure, rank, measure = frame.figure, frame.request.rank, frame.pipeline.read.slice.measure
    plain = not figure.scope.operations and not (rank and rank.find is not None)
    harmless = {"lowest": "+", "highest": "-"}.get(figure.scope.ranked or "") if plain else None
    fatal = {who: bound for who, bound in bounds.items() if bound[-1] != harmless}
    each = [
        f"{who} ({'$' * (measure.unit == 'dollars')}{bound[:-1]} or {BEYOND[bound[-1]]})"
        for who, bound in (fatal or bounds).items()
    ]
    text = f"Only a bound is published for the {lowered(measure.title)} of "
    text += f"{first_few(each, MAX_NAMED, '; ')}."
    if fatal:
        others = " They cannot be put in order or compared" if each[1:] else ""
        raise Refusal(text + (others and f"{', '.join([others, *frame.provisos])}."))
    note = Finding(rule="bounded", severity="note", message=text)
    return frame.saying(findings=[note] * bool(bounds))

"""What a request leaves to the pack: the measure that suits it, and what its names stand for."""

from catalog.semantics.dates import GRAINS
from catalog.semantics.dimensions import Picks
from catalog.semantics.entities import traits
from catalog.semantics.model import Model
from catalog.semantics.pack import Measure, Substitute
from catalog.semantics.values import read_filters
from catalog.types import MeasureRequest

THRESHOLDS = "thresholds"  # in a request's `share`, beside the dimensions


def measure_for(
    model: Model, request: MeasureRequest, name: str | None = None, *, alone: bool = False
) -> Measure:
    """The measure that answers: one entity's own price, say, in place of a group's average."""
    measure = model.measure(name or request.measures[0])
    for substitute in measure.instead:
        if (substitute.alone and alone) or _applies(model, substitute, request):
            return model.pack.measures[substitute.use]
    return measure


def is_each_alone(model: Model, request: MeasureRequest) -> bool:
    """Whether every figure is one entity's own, and none is pooled."""
    entity = model.entity.dimension if model.entity else ""
    return (
        entity in breakdowns(model, request)
        or len(read_filters(model, request.filters).get(entity, ())) == 1
        or any(each.rank and each.rank.limit == 1 for each in request.thresholds)
    )


def breakdowns(model: Model, request: MeasureRequest) -> list[str]:
    """The dimensions in `by`, which may name a grain of time too."""
    return [model.dimension(name).id for name in request.by if not is_grain(model, name)]


def shared(model: Model, request: MeasureRequest) -> list[str]:
    """The dimensions that a share's part has and its whole lacks."""
    names = [name for name in request.share if name != THRESHOLDS or name in model.dimensions]
    return [model.dimension(name).id for name in names]


def is_grain(model: Model, name: str) -> bool:
    return name in GRAINS and name not in model.dimensions


def named_in(model: Model, filters: Picks) -> tuple[str, ...]:
    return next((keys for id, keys in filters.items() if model.is_entity(id)), ())


def _applies(model: Model, substitute: Substitute, request: MeasureRequest) -> bool:
    filters = read_filters(model, request.filters)
    named = named_in(model, filters)
    if substitute.alone:
        return is_each_alone(model, request) or request.across in ("median", "count")
    if substitute.share:
        return set(shared(model, request)) == set(substitute.share)
    if substitute.several:
        split = {*breakdowns(model, request), request.gap}
        pooled = (model.dimension(id) for id in filters if filters[id][1:] and id not in split)
        return any(each.locates and each.adds for each in pooled) and not any(
            model.dimension(id).locates for id in breakdowns(model, request)
        )
    year = max((period for period in request.periods if isinstance(period, int)), default=None)
    for id, values in substitute.when.items():
        if named and substitute.groups:
            continue
        found = traits(model, named, id, year) if named else set(filters.get(id, ()))
        if found and found <= set(values):
            return True
    return False

"""A request's arguments are shorthand. Here they are spelled out, and lowered to steps."""

from collections.abc import Iterator

from catalog.errors import Refusal
from catalog.plans.choices import (
    THRESHOLDS,
    breakdowns,
    is_each_alone,
    is_grain,
    measure_for,
    named_in,
    shared,
)
from catalog.plans.conditions import Condition
from catalog.plans.frame import Key
from catalog.plans.pipeline import Pipeline, Step
from catalog.plans.reading.slicing import asked_of, require_dimensions, slices_of
from catalog.plans.reading.years import is_all, span_of
from catalog.plans.steps.bound import Bound
from catalog.plans.steps.combine import Combine
from catalog.plans.steps.compare import Compare
from catalog.plans.steps.kinds import read_step
from catalog.plans.steps.peers import Peers
from catalog.plans.steps.per_capita import PerCapita
from catalog.plans.steps.rank import Ranking
from catalog.plans.steps.read import Read
from catalog.plans.steps.share import Share
from catalog.plans.steps.summarize import Summarize
from catalog.prose import raised
from catalog.semantics.dates import Stretch
from catalog.semantics.dimensions import Picks
from catalog.semantics.entities import require_listed, traits
from catalog.semantics.model import Model
from catalog.semantics.periods import ends_of
from catalog.semantics.values import read_filters
from catalog.types import TIME, Filters, MeasureRequest

# Any two of one group could be taken in either order, which only `then` can say.
EXCLUSIVE = (
    {
        "share": "a share",
        "per": "a ratio of measures",
        "per_capita": "a rate per capita",
        "percent_of": "a percent of another measure",
        "minus": "a difference between measures",
    },
    {"tally": "a count of those that rose or fell", "rank": "a ranking", "peers": "peers"},
)


def lower(
    model: Model,
    given: MeasureRequest,
    *,
    each: bool = False,
    alone: bool = False,
    lenient: bool = False,
) -> Pipeline:
    """For a request inside another, `each` and `alone` are as in Read, and `lenient` leaves out
    the dimensions that its measure lacks."""
    request = _spelled_out(model, given)
    named = named_in(model, read_filters(model, given.filters))
    across = request.across and not model.measure(request.measures[0]).counts_entities
    if across and Key.of_entities(model).id in request.by:
        entity = Key.of_entities(model).id
        raise Refusal(f"A {request.across} sums up every {entity}, so it cannot be given for each.")
    alone = alone or is_each_alone(model, request)
    own = alone or (each and request.across != "mean")
    measures = {
        model.measure(name).id: measure_for(model, request, name, alone=own)
        for name in request.measures
    }
    if second := request.per or request.percent_of or request.minus:
        both = [*measures.values(), measure_for(model, request, second)]
        asked = asked_of(model, request, both[0])
        require_dimensions(model, both, asked, any_one=not request.minus)
    slices = slices_of(model, request, [*measures.values()], lenient=lenient or bool(second))
    # A share's thresholds bound its whole, unless they are what sets its part apart.
    loose = [] if THRESHOLDS in request.share else shared(model, request)
    moving = any(each.change and not each.periods for each in request.thresholds)
    same = request.same_institutions or moving
    read = Read(
        request,
        dict(zip(measures, slices, strict=True)),
        tuple(Condition.of(model, each, request, loose) for each in request.thresholds),
        each=each or bool(across),
        alone=alone,
        same=same,
        ends=bool(request.change) and bool(request.by or not same),
    )
    steps = [*_steps(model, request, named, bool(across)), *map(read_step, request.then)]
    text = next((each for each in measures.values() if each.is_text), None)
    if text and (steps or request.by or request.measures[1:] or each):
        raise Refusal(f"{text.title} is no number, so it takes only filters and a period.")
    return Pipeline(read, tuple(steps))


def _steps(
    model: Model, request: MeasureRequest, named: tuple[str, ...], across: bool
) -> Iterator[Step]:
    if request.share:
        yield Share(share=request.share, whole=request.whole)
    for how in ("per", "percent_of", "minus"):
        if measure := getattr(request, how):
            given = {"combine": how, "with": {"measure": measure}, "every": request.per_capita or 1}
            yield Combine.model_validate(given)
    if request.per_capita and not request.per:
        yield PerCapita(per_capita=request.per_capita)
    gap = [Compare(compare=request.gap, how=request.gap_as)] if request.gap else []
    # Each entity has both sides of a gap between kinds of people, but is of only one kind itself.
    own_gaps = bool(request.gap and not model.dimension(request.gap).directory)
    yield from gap if own_gaps else ()
    if across and request.across:
        yield Summarize(summarize=request.across, over=[Key.of_entities(model).id])
    yield from () if own_gaps else gap
    if request.change:
        yield Compare(compare=TIME, how=request.change)
    if request.tally:
        yield Bound(bounds={"more_than" if request.tally == "rose" else "less_than": 0})
        yield Summarize(summarize="count")
    if request.rank:
        yield Ranking(rank=request.rank)
    if request.peers:
        yield Peers(peers=named[0])


def _spelled_out(model: Model, request: MeasureRequest) -> MeasureRequest:
    """With ids for labels, and the breakdowns that other arguments imply."""
    _refuse_conflicts(request)
    filters, exclude = read_filters(model, request.filters), read_filters(model, request.exclude)
    require_listed(model, named_in(model, filters) + named_in(model, exclude))
    gap = request.gap and model.dimension(request.gap).id
    spelled = {"filters": _as_filters(filters), "exclude": _as_filters(exclude), "gap": gap}
    request = request.model_copy(update=spelled)
    if request.peers:
        request = _among_peers(model, request, filters)
    return request.model_copy(update={"by": _breakdowns(model, request)})


def _refuse_conflicts(request: MeasureRequest) -> None:
    scaling = {"per_capita"} if request.per else set()  # as in deaths per 1,000 births
    for options in EXCLUSIVE:
        used = [
            words for id, words in options.items() if getattr(request, id) and id not in scaling
        ]
        if used[1:]:
            raise Refusal(f"{raised(used[0])} cannot be combined with {used[1]}. Ask for one.")
    if request.gap_as != "difference" and not request.gap:
        raise Refusal(f"A {request.gap_as} needs a gap: say which groups to compare.")
    if request.tally and not request.change:
        raise Refusal(f"To count those that {request.tally}, ask for a change and a breakdown.")
    if request.peers and (request.by or request.across or request.gap):
        raise Refusal("A comparison with peers takes no breakdown, median or gap.")
    if request.peers and any(each.rank for each in request.thresholds):
        raise Refusal("Peers are chosen by likeness, so a ranking cannot choose them as well.")


def _breakdowns(model: Model, request: MeasureRequest) -> list[str]:
    by, filters = breakdowns(model, request), request.filters
    grains = [name for name in request.by if is_grain(model, name)]
    if rank := request.rank:
        by += [
            model.dimension(id).id for id in rank.within if id != TIME and not is_grain(model, id)
        ]
        ranked = set(by) - {request.gap, *rank.within}
        if not ranked and not _ranks_periods(model, request, grains):
            by.insert(0, _ranked_by_default(model, request))
    for measure in map(model.measure, request.measures):
        by += [id for id in measure.always_by if id not in filters]
        by += [
            id
            for id, values in filters.items()
            if len(values) > 1
            and id in model.dimensions_of(measure.id)
            and (not model.dimension(id).adds or _averages_columns(model, measure.id, id))
        ]
    for id in (*by, *filters):
        if outer := [each for each in model.dimension(id).within if each not in filters]:
            by += [id, *outer]
    return list(dict.fromkeys([*by, *filter(None, [request.gap]), *grains]))


def _ranked_by_default(model: Model, request: MeasureRequest) -> str:
    gap = request.gap and model.dimension(request.gap).directory
    if not model.entity or request.across or gap:
        raise Refusal("That ranking needs a breakdown, to say what is ranked.")
    entity = model.entity.dimension
    return next((id for id, each in model.dimensions.items() if entity in each.within), entity)


def _ranks_periods(model: Model, request: MeasureRequest, grains: list[str]) -> bool:
    assert request.rank
    periods, find = request.periods, request.rank.find
    kind = model.period_kind(measure_for(model, request))
    ranges = any(ends_of(period) and not kind.is_whole(period) for period in periods)
    several = bool(grains or periods[1:]) or is_all(periods) or ranges
    if find is not None:
        several &= bool(kind.year_of(find) or Stretch.named(str(find)))
    entity = model.entity.dimension if model.entity else None
    across = [id for id in request.rank.within if id != entity]
    return several and not (request.change or across)


def _averages_columns(model: Model, measure: str, dimension: str) -> bool:
    """Two prices, say, which must be shown side by side and not added."""
    found = model.pack.measures[measure]
    layouts = [source.columns for source in found.sources if source.columns]
    return found.aggregate == "mean" and any(dimension in each.dimensions for each in layouts)


def _among_peers(model: Model, request: MeasureRequest, filters: Picks) -> MeasureRequest:
    named, entity = named_in(model, filters), model.entity
    if not (entity and entity.peers and len(named) == 1):
        noun = entity.dimension if entity else "row"
        raise Refusal(f"A comparison with peers needs exactly one {noun}, by name.")
    measure = measure_for(model, request)
    kind = model.period_kind(measure)
    year = max((span_of(kind, period)[-1] for period in request.periods), default=None)
    group = {id: values for id, values in filters.items() if id != entity.dimension}
    for id in entity.peers:
        found = tuple(filter(None, traits(model, named, id, year)))
        group |= {id: found} if found and id not in group else {}
    alike = {
        "measures": [measure.id if measure.listed else request.measures[0], *request.measures[1:]],
        "filters": _as_filters(group),
        "by": [entity.dimension],
    }
    return request.model_copy(update=alike)


def _as_filters(picks: Picks) -> Filters:
    return {id: [*values] for id, values in picks.items()}

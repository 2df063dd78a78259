"""Options of a request that make no sense together, refused in words that a reporter can follow."""

from catalog.errors import Refusal
from catalog.measures.model import Model
from catalog.prose import lowered, raised
from catalog.types import MeasureRequest, Threshold

OPTIONS = {
    "by": "a breakdown",
    "change": "a change over time",
    "share": "a share",
    "per": "a ratio of measures",
    "percent_of": "a percent of another measure",
    "minus": "a difference between measures",
    "gap": "a gap between groups",
    "rank": "a ranking",
    "across": "a median, mean or count of institutions",
    "tally": "a count of the groups that rose or fell",
    "peers": "a comparison with peers",
    "thresholds": "a threshold",
    "same_institutions": "following the same institutions",
}
ONE_MEASURE = ("change", "share", "per", "percent_of", "minus", "gap", "across", "peers")
OVER_ENTITIES = ("across", "peers", "thresholds", "same_institutions")
EXCLUSIVE = (
    ("share", "per", "percent_of", "minus"),
    ("change", "gap"),
    ("tally", "rank"),
    *(("peers", other) for other in ("by", "rank", "across", "change", "gap")),
)


def refuse_conflicts(model: Model, request: MeasureRequest) -> None:
    def used(options: tuple[str, ...]) -> list[str]:
        return [OPTIONS[option] for option in options if getattr(request, option)]

    if len(request.measures) > 1 and (single := used(ONE_MEASURE)):
        raise Refusal(f"{raised(single[0])} takes one measure at a time.")
    for options in map(used, EXCLUSIVE):
        if len(options) > 1:
            one, other, *_ = options
            raise Refusal(f"{raised(one)} cannot be combined with {other}. Ask for one of them.")
    if not model.entity and (needy := used(OVER_ENTITIES)):
        raise Refusal(f"{raised(needy[0])} needs a column that says whose each row is.")
    if request.gap_as != "difference" and not request.gap:
        raise Refusal(f"A {request.gap_as} needs a gap: say which groups to compare.")
    if request.rank and request.rank.find is not None and request.rank.place > 1:
        raise Refusal("Ask who holds a place in a ranking, or what place someone holds, not both.")
    _refuse_empty_summaries(model, request)
    _refuse_odd_rankings(request)
    for threshold in request.thresholds:
        _refuse_odd_threshold(model, threshold)


def _refuse_empty_summaries(model: Model, request: MeasureRequest) -> None:
    of_kept = model.shares_thresholds(request)
    if of_kept and not request.thresholds:
        raise Refusal("A share of those that meet a threshold needs a threshold.")
    if request.across and (of_kept or any(each.directory for each in model.shared(request))):
        raise Refusal(f"A share of a whole group is one figure, so it has no {request.across}.")
    if request.across in ("median", "mean") and model.measure(request.measures[0]).counts_entities:
        raise Refusal(f"Each counts once, so there is no {request.across}. Ask for their number.")


def _refuse_odd_rankings(request: MeasureRequest) -> None:
    ranks = [threshold.rank for threshold in request.thresholds if threshold.rank]
    if len(ranks) > 1:
        raise Refusal("Only one ranking can choose who is counted. Give the other as a bound.")
    if ranks and request.peers:
        raise Refusal("Peers are chosen by likeness, so a ranking cannot choose them as well.")
    if any(rank.place > 1 or rank.find is not None for rank in ranks):
        raise Refusal(
            "A ranking that chooses who is counted keeps the highest or lowest, and no other "
            "place. First ask who holds that place, and then ask about them by name."
        )


def _refuse_odd_threshold(model: Model, threshold: Threshold) -> None:
    if bool(threshold.bounds) == bool(threshold.rank):
        raise Refusal(
            "A threshold needs either bounds (at least, more than, at most, less than) or a rank."
        )
    if threshold.gap and (dimension := model.dimension(threshold.gap)).directory:
        raise Refusal(f"Each has only one {lowered(dimension.title)}, so it has no such gap.")

"""What is to be done with a measure: a change, a ranking, a median, a ratio."""

from catalog.errors import Refusal
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.said import Said, is_aimless
from catalog.reader.subject import Subject, find_subject
from catalog.types import MeasureRequest, Mention, Rank

JUDGED = {"best": "highest", "worst": "lowest"}
SIZED = ("biggest", "largest", "greatest", "most", "smallest", "least")


def add_operations(request: MeasureRequest, subject: Subject, said: Said, lexicon: Lexicon) -> None:
    request.population = population_of(said, lexicon)
    request.constant_dollars = said.option("constant_dollars") == "true"
    request.peers = bool(said.option("peers"))
    request.same_institutions = bool(said.option("same_institutions"))
    averaged = "average" in subject.wants or said.options("weighted")
    request.across = said.option("across") or ("mean" if averaged else None)
    if request.across == "mean" and subject.measure.aggregate == "mean":
        request.across = None
    read_median(request, subject, lexicon)
    if request.across and names_only_one(request, lexicon):
        raise Refusal(
            f"One {lexicon.entity} has a single figure here, so it has no {request.across}."
        )
    request.measures += [other_measure(each, lexicon) for each in said.each("second")]
    add_change(request, subject, said)
    add_rank(request, subject, said, lexicon)
    for other in said.each("per"):
        add_other_measure(request, other, subject, lexicon)
    each_year = [each for each in said.options("trend") if each.values == ["each"]]
    if each_year and (request.change or said.each("bound")):  # "which year rose most"
        raise Unplaced(each_year)


def add_other_measure(
    request: MeasureRequest, other: Mention, subject: Subject, lexicon: Lexicon
) -> None:
    """One to divide by, or to subtract."""
    option, measure = other.role or "per", other_measure(other, lexicon)
    divides = option != "minus" and (
        not subject.measure.additive or subject.measure.counts_entities
    )
    if divides or measure == subject.measure.id or getattr(request, option) not in (None, measure):
        raise Unplaced([other])
    setattr(request, option, measure)


def population_of(said: Said, lexicon: Lexicon) -> str | None:
    """The narrower holds in "Title IV degree-granting colleges"."""
    given = said.options("population")
    populations = lexicon.model.populations
    needs = {str(each.values[0]): {*populations[str(each.values[0])].conditions} for each in given}
    usual = {*next(iter(populations.values())).conditions} if given else set()
    if len(needs) > 1 and not all(usual <= conditions for conditions in needs.values()):
        raise Unplaced(given)
    return max(needs, key=lambda id: len(needs[id]), default=None)


def read_median(request: MeasureRequest, subject: Subject, lexicon: Lexicon) -> None:
    """A median score is a percentile that each college reports, not the median over colleges."""
    for name in subject.measure.always_by:
        for id, value in lexicon.model.dimension(name).values.items():
            if value.label.lower() == request.across and name not in request.filters:
                request.filters[name], request.across = [id], None


def add_change(request: MeasureRequest, subject: Subject, said: Said) -> None:
    scale, is_rate = said.option("scale"), subject.measure.unit == "percent" or bool(request.share)
    if said.options("change") or (scale and len(said.each("period")) > 1):
        request.change = scale or "difference"
    elif scale == "difference" and is_rate and not request.gap:
        raise Unplaced(said.options("scale"))
    elif scale == "percent" and request.gap and not is_rate:
        request.gap_as = "percent"
    elif scale == "percent" and (request.gap or not is_rate):
        raise Unplaced(said.options("scale"))
    request.gap_as = said.option("gap_as") or request.gap_as


def add_rank(request: MeasureRequest, subject: Subject, said: Said, lexicon: Lexicon) -> None:
    order = said.option("rank")
    others = set(request.by) - {lexicon.entity} or said.options("trend")
    if not order or (names_only_one(request, lexicon) and not others):
        if stray := [*said.options("rank"), *said.options("limit"), *said.options("place")]:
            raise Unplaced(stray)
        return
    require_rows_to_rank(request, said, lexicon)
    require_a_direction(said)
    if order in JUDGED and not lexicon.cues[subject.measure.id].higher_is_better:
        raise Ambiguous(
            "Is that the highest or the lowest?", ["highest", "lowest"], said.options("rank")[0]
        )
    order = JUDGED.get(order, order)
    if any(each.values == ["down"] for each in said.options("change")):
        if order == "lowest":  # the smallest drop is not at either end of a sorted list
            raise Unplaced(said.options("rank"))
        order = "lowest"
    sought = next((each.values[0] for each in subject.filters if each.role == "sought"), None)
    request.rank = Rank.model_validate(
        {
            "order": order,
            "limit": said.option("limit") or 10,
            "place": said.option("place") or 1,
            "find": sought,
        }
    )


def require_rows_to_rank(request: MeasureRequest, said: Said, lexicon: Lexicon) -> None:
    """Not "the largest college in each state", nor "which state do Ohio freshmen go to most"."""
    by = {each.name for each in said.each("by")}
    single = any(len(request.filters.get(name, ())) == 1 for name in by)
    listed = any(len(ids) > 1 and name not in by for name, ids in request.filters.items())
    adds = lexicon.model.measures[request.measures[0]].additive
    if said.option("pooled") == "true" and adds and not listed:
        raise Unplaced(said.options("pooled"))
    if len(by) > 1:
        raise Refusal("I can rank one kind of thing at a time, and not within each group.")
    if single and by <= {lexicon.entity, *lexicon.vocabulary.locations}:
        raise Unplaced(said.options("rank"))


def require_a_direction(said: Said) -> None:
    """The "biggest change" may be a fall."""
    changes = said.options("change")
    sized = any(word in said.options("rank")[0].words.lower() for word in SIZED)
    if sized and changes and all(map(is_aimless, changes)):
        raise Ambiguous("A rise or a fall?", ["increase", "decline"], changes[0])


def names_only_one(request: MeasureRequest, lexicon: Lexicon) -> bool:
    return len(request.filters.get(lexicon.entity or "", ())) == 1


def other_measure(mention: Mention, lexicon: Lexicon) -> str:
    subject = find_subject(mention.about, lexicon)
    if subject is None or subject.left or subject.filters or subject.wants:
        raise Unplaced([mention])
    return subject.measure.id

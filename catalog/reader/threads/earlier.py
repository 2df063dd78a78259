"""What a follow-up takes from earlier answers: a ranking's winner, or a figure to compare with."""

from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.reader.lexicon import Lexicon
from catalog.reader.places import is_place
from catalog.reader.said import Said, is_filter, is_topic, option
from catalog.reader.subject import FIGURES
from catalog.reader.threads.sequels import Sequel
from catalog.semantics.values import read_filters
from catalog.types import MeasureRequest, Mention

RANKING = ("rank", "limit", "place")
NOT_CARRIED = "I cannot carry that ranking's results into another question. Name them."


def means_the_winners(sequel: Sequel) -> bool:
    """After a ranking: "its tuition", "which of them", or just "what is the rate?"."""
    if Said(sequel.old).options("limit"):
        return sequel.wording.at_several
    figure = all(each.name in ("count", "amount", "rate") for each in sequel.new)
    figure = figure and not sequel.wording.widens
    return bool(Said(sequel.old).options("rank")) and (sequel.wording.at_one or figure)


def with_winners(
    old: Sequence[Mention], new: Sequence[Mention], request: MeasureRequest | None, lexicon: Lexicon
) -> list[Mention]:
    """The question less its ranking, and about those that it found: "what is its tuition?"."""
    if not (request and request.rank) or any(each.name == "share" for each in new[-1:]):
        raise Refusal(NOT_CARRIED)
    winners = ranked(request, lexicon, several=bool(Said(old).options("limit")))
    is_entity = winners[0].name == lexicon.entity
    kept = [
        each
        for each in old
        if not (each.kind == "by" or each.name in RANKING)
        and not (is_entity and (each.kind == "bound" or is_place(each, lexicon)))
    ]
    if not any(is_topic(each) and each.name not in FIGURES for each in new):
        return [
            *kept,
            *(about for each in Said(old).options("rank") for about in each.about),
            *winners,
        ]
    last = sorted(Said(old).each("period"), key=lambda each: each.values)[-1:]
    places = [each for each in kept if is_place(each, lexicon) or each.name == "population"]
    return [*places, *winners, *(each.model_copy(update={"role": ""}) for each in last)]


def ranked(request: MeasureRequest, lexicon: Lexicon, *, several: bool) -> list[Mention]:
    assert request.rank
    model, plan = lexicon.model, compile_request(lexicon.model, request)
    dimension = request.by[0] if request.by else lexicon.entity or ""
    rows = [dict(zip(plan.columns, row, strict=True)) for row in model.fetch(plan.sql)]
    rows = [row for row in rows if several or row["rank"] == request.rank.place]
    if not rows or len(request.by) > 1 or dimension not in rows[0] or (rows[1:] and not several):
        raise Refusal(NOT_CARRIED)
    mentions = []
    for row in rows:
        value = (
            row.get(f"{dimension}_id")
            or read_filters(model, {dimension: [row[dimension]]})[dimension][0]
        )
        senses = {dimension: [value]}
        mentions.append(
            Mention(words=row[dimension], kind="word", senses=senses, joiner="and", role="found")
        )
    return mentions


def take_the_one_before(sequel: Sequel) -> None:
    """After "in 2010?" and "and 2021?", "what is the change?" compares the two."""
    first, second = sequel.last_swap or (None, None)
    if first and second and first.kind == "period" and sequel.only_says("change", "scale", "gap"):
        rest = [each for each in sequel.new if each.name != "gap"]
        sequel.old = [first, *sequel.old]
        sequel.new = [option("change", "up", sequel.new[0].words), *rest]
    elif first and second and is_filter(first) and means_both(sequel, first):
        joined = second.model_copy(update={"joiner": "versus"})
        sequel.old = [first, *(joined if each is second else each for each in sequel.old)]
    elif chooses(sequel) and not any(each.joiner for each in sequel.old):
        raise Refusal("I cannot tell which two are meant. Name them.")


def means_both(sequel: Sequel, first: Mention) -> bool:
    colleges = sequel.wording.at_several and first.name == sequel.lexicon.entity
    owned = colleges and any(is_topic(each) and each.name not in FIGURES for each in sequel.new)
    return sequel.wording.both or owned or chooses(sequel) or sequel.only_says("gap", "pooled")


def chooses(sequel: Sequel) -> bool:
    """As in "which of the two had more?"."""
    return any(each.role == "compared" for each in Said(sequel.new).options("rank"))

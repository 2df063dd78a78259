"""Likely plans are run, so that each offer has a result, and no two have the same."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from math import exp

from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.questions.guesses.evidence import SHARPNESS, Evidence
from catalog.semantics.model import Model
from catalog.types import MeasureRequest

MAX_TRIED = 45
NEAR = 0.6  # how much less than the last offer a plan may score, and still be run
REACH = 4.0  # the same, than the first
WORDY = 0.02  # for each letter, where several plans give one result
ODD = 0.6  # what a plan loses for a result that few questions have


@dataclass(frozen=True)
class Result:
    """A plan in words, with the start of what it gives."""

    label: str = ""
    figures: tuple[object, ...] = ()
    odd: bool = False


@dataclass
class Likely:
    request: MeasureRequest
    said: Evidence
    result: Result
    likelihood: float = 0  # of all the plans that give its result

    @property
    def worth(self) -> float:
        return self.said.score - ODD * self.result.odd


def result_of(model: Model, request: MeasureRequest, digits: int = 6) -> Result:
    """It has no figures if the plan is refused or finds nothing."""
    try:
        plan = compile_request(model, request)
        rows = model.fetch(f"SELECT * FROM ({plan.sql}) LIMIT 2")
    except Refusal:
        return Result()
    at = [column.role for column in plan.columns.values()].index("figure")
    figures = [round(row[at], digits) if isinstance(row[at], float) else row[at] for row in rows]
    ranks = request.rank and not request.then
    if all(each is None for each in figures) or (ranks and not rows[1:]):
        return Result()
    first, is_a_gap = figures[0], (request.gap or request.minus) and not request.change
    turned = bool(is_a_gap and not rows[1:] and first < 0)  # the same gap, the other way about
    unasked = bool(rows[1:]) and not (request.by or request.periods[1:])
    beyond = bool(request.percent_of and not request.change) and (first or 0) > 100
    odd = beyond or figures[-1] == 0 or turned or unasked or bool(ranks and first == figures[1])
    return Result(plan.restated, (-first,) if turned else tuple(figures), odd)


def likeliest(
    model: Model,
    ranked: Iterable[tuple[MeasureRequest, Evidence]],
    most: int,
    taken: Collection[Result] = (),
) -> list[Likely]:
    """`ranked` has the best first. Several plans that agree are likelier than each alone."""
    found: dict[object, Likely] = {}
    tried, labels = set[str](), {each.label for each in taken}
    for request, said in ranked:
        worths = sorted((each.worth for each in found.values()), reverse=True)
        least = max(
            [*(e - REACH for e in worths[:1]), *(e - NEAR for e in worths[most - 1 : most])],
            default=said.score,
        )
        if len(tried) == MAX_TRIED or said.score < least:
            break
        if (key := request.model_dump_json()) in tried:
            continue
        tried.add(key)
        new = Likely(request, said, result := result_of(model, request))
        if result.figures and result.label not in labels:
            old = found.setdefault(result.figures, new)
            new.likelihood = old.likelihood + exp(SHARPNESS * new.worth)
            old.likelihood = new.likelihood
            found[result.figures] = max(
                old, new, key=lambda e: e.worth - WORDY * len(e.result.label)
            )
            labels.add(result.label)
    seen = {each.figures for each in taken}
    fresh = (each for each in found.values() if each.result.figures not in seen)
    return sorted(fresh, key=lambda each: -each.likelihood)[:most]

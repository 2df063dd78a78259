"""The kinds of step that a caller may write in `then`."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from catalog.errors import Refusal
from catalog.plans.pipeline import Step
from catalog.plans.steps.combine import Combine
from catalog.plans.steps.compare import Compare
from catalog.plans.steps.keep import Keep
from catalog.plans.steps.margin import Margin
from catalog.plans.steps.per_capita import PerCapita
from catalog.plans.steps.rank import Ranking
from catalog.plans.steps.share import Share
from catalog.plans.steps.summarize import Summarize

KINDS: dict[str, type[Step]] = {
    next(iter(kind.model_fields)): kind
    for kind in (Combine, PerCapita, Share, Compare, Keep, Ranking, Summarize, Margin)
}


def read_step(given: Mapping[str, Any]) -> Step:
    """One entry of a request's `then`."""
    if len(named := [kind for kind in KINDS if kind in given]) != 1:
        raise Refusal(f"Each step needs exactly one of these keys: {', '.join(KINDS)}.")
    try:
        return KINDS[named[0]].model_validate(given)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
        raise Refusal(f"The {named[0]} step has a fault. {'; '.join(faults)[:400]}.") from None

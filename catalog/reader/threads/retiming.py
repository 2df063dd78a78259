"""What the periods of a follow-up do to those of its thread."""

from catalog.reader.years import OPEN, RELATIVE, as_a_class
from catalog.types import Mention


def merge_periods(old: list[Mention], new: list[Mention]) -> tuple[list[Mention], list[Mention]]:
    before = [each for each in old if each.kind == "period"]
    given = [each for each in new if each.kind == "period"]
    rest = [each for each in old if each.kind != "period"]
    if not given:
        trend = any(each.name == "trend" for each in new) and len(before) == 1
        return rest if trend else old, new
    if any("cohort" in each.senses for each in before):  # "the 2015 class", "and 2010?"
        new = [as_a_class(each) if each.name == "year" else each for each in new]
    first = given[0]
    changing = any(each.name in ("change", "scale") for each in (*old, *new))
    starts = first.role == "from" and (changing or len(before) > 1)
    if len(given) == 1 and (first.role in OPEN or starts or first.name == "window"):
        return [*rest, *end_of(before, starts and not changing)], new
    if len(given) == 1 and first.role == "until":
        return [*rest, *start_of(before)], new
    if len(given) == 1 and first.name == "step" and before:
        moved = [shifted(each, int(first.values[0])) for each in before]
        return [*rest, *moved], [each for each in new if each is not first]
    if len(given) == 1 and (before or not changing):  # one period has no trend or change
        rest = [each for each in rest if each.name not in ("trend", "change", "scale")]
    return rest, new


def end_of(periods: list[Mention], continuous: bool) -> list[Mention]:
    """What "from 2017 instead" keeps."""
    ends = [each for each in periods if each.role not in (*OPEN, "from") and each.name != "window"]
    role = "until" if continuous else ""
    return [each.model_copy(update={"role": role}) for each in in_order(ends)[-1:]]


def start_of(periods: list[Mention]) -> list[Mention]:
    """What "to 2022 instead" keeps."""
    return [each for each in in_order(periods)[:1] if each.name != "newest"]


def in_order(periods: list[Mention]) -> list[Mention]:
    return sorted(periods, key=lambda each: (each.name == "newest", each.values))


def shifted(period: Mention, steps: int) -> Mention:
    if period.name == "window" or (period.name == "step" and period.role):
        return period
    senses = {form: [int(values[0]) + steps] for form, values in period.senses.items()}
    words = period.words if period.name in RELATIVE else ""  # they name another year now
    return period.model_copy(update={"senses": senses, "words": words})

"""Counting the groups whose figure moved: "how many states lost students"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.said import Said, is_aimless
from catalog.types import MeasureRequest


def add_tally(request: MeasureRequest, said: Said, lexicon: Lexicon) -> list[str]:
    """Gives what it assumed."""
    counted = [each for each in said.each("by") if each.role == "counted"]
    if not counted or request.rank:
        return []
    changes = said.options("change")
    if any(map(is_aimless, changes)) or not changes or len(request.by) > 1:
        raise Unplaced(counted)
    request.tally = "rose" if said.option("change") == "up" else "fell"
    state = lexicon.vocabulary.places.get("in", "")
    if request.by != [state] or state in request.filters or "DC" in request.exclude.get(state, ()):
        return []
    request.exclude[state] = [*request.exclude.get(state, ()), "DC"]
    return ["The District of Columbia is not counted as a state."]

"""Counting the groups whose figure moved: "how many states lost students"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.said import Said
from catalog.types import MeasureRequest

AIMLESS = ("chang", "improv", " or ")  # such words give no direction


def add_tally(request: MeasureRequest, said: Said, lexicon: Lexicon) -> list[str]:
    """Gives what it assumed."""
    counted = [each for each in said.each("by") if each.role == "counted"]
    if not counted or request.rank:
        return []
    changes = said.options("change")
    aimless = any(part in each.words.lower() for each in changes for part in AIMLESS)
    aimless |= any(each.role == "compared" for each in changes)
    if aimless or not changes or len(request.by) > 1:
        raise Unplaced(counted)
    request.tally = "rose" if said.option("change") == "up" else "fell"
    state = lexicon.vocabulary.places.get("in", "")
    if request.by != [state] or state in request.filters or "DC" in request.exclude.get(state, ()):
        return []
    request.exclude[state] = [*request.exclude.get(state, ()), "DC"]
    return ["The District of Columbia is not counted as a state."]

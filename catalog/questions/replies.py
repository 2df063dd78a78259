"""Which offer a message takes up: by its words, its number, a few of its words, or a yes."""

from collections.abc import Sequence

from catalog.questions.states import BY_NAME
from catalog.questions.vocabulary import load_vocabulary, spellings
from catalog.questions.words import keys
from catalog.types import Reading, Rival

MAX_WORDS = 6  # of a reply that is not an offer's whole label


def chosen_offer(message: str, history: Sequence[Reading], *, asks: bool) -> Rival | None:
    """An older offer needs its own words. A message that `asks` names a figure or a period."""
    said = keys(message)
    for reading in reversed(history):
        for rival in _offers(reading):
            if keys(rival.label) == said:
                return rival
    rivals = _offers(history[-1]) if history else []
    return _in_short(said, rivals, history[-1], asks) if rivals else None


def _offers(reading: Reading) -> list[Rival]:
    """An earlier release stored labels with no plans."""
    return [each for each in reading.rivals if each.request or each.proposal]


def _in_short(said: Sequence[str], rivals: list[Rival], last: Reading, asks: bool) -> Rival | None:
    english = load_vocabulary(None).replies
    words = tuple(word for word in said if word not in english.idle)
    places = [keys(each.label.rpartition("(")[2].partition(";")[0]) for each in rivals]
    namesakes = all("(" in each.label for each in rivals[:2]) and bool(rivals[1:])
    left_out = {word for text in last.unexplained for word in keys(text)}
    agrees = any(words in spellings(each) for each in english.yes) and not namesakes
    if agrees or (words[1:] and words[0] in english.ignoring and set(words[1:]) <= left_out):
        return rivals[0]
    for number, (rival, ordinal) in enumerate(zip(rivals, english.ordinals, strict=False), 1):
        if words in ((str(number),), (ordinal,)):
            return rival
    if not (0 < len(words) <= MAX_WORDS and rivals[1:]):
        return None
    fitting = [each for each in rivals if set(words) <= set(keys(each.label))]
    if namesakes and not (fitting or asks):  # a place, perhaps among other words
        text = f" {' '.join(said)} "
        named = {*words, *(code.lower() for name, code in BY_NAME.items() if f" {name} " in text)}
        shared = [len(named & {*place}) for place in places]
        fitting = [e for e, count in zip(rivals, shared, strict=True) if count == max(shared) > 0]
    return fitting[0] if len(fitting) == 1 else None

"""U.S. states, as people type them."""

from collections.abc import Mapping, Sequence

import us

from catalog.questions.words import Word

STATES = {state.abbr: state for state in (*us.STATES_AND_TERRITORIES, us.states.DC)}
BY_NAME = {state.name.lower(): code for code, state in STATES.items()}
NEVER_LOWER = frozenset({"in", "or", "me", "as", "hi", "ok", "oh", "id", "la"})
ALSO_WORDS = frozenset({"al", "co", "de", "ma", "md", "mo", "ms", "mt", "pa", "pr", "vi", "ut"})


def states_among(labels: Mapping[str, str]) -> dict[str, str]:
    """The ids of a dimension's values by postal code, if most of them are states."""
    found = {
        code: id
        for id, label in labels.items()
        if (code := id if id in STATES else BY_NAME.get(label.lower()))
    }
    return found if len(found) > len(labels) / 2 else {}


def state_phrases(code: str) -> list[str]:
    state = STATES[code]
    phrases = [
        f"[state of] {state.name}",
        *{
            "DC": ["Washington DC"],
            "NY": ["New York state"],
            "WA": ["Washington state"],
            "VI": ["US Virgin Islands"],
        }.get(code, []),
    ]
    newspaper = state.ap_abbr or ""
    return [*phrases, newspaper] if len(newspaper.replace(".", "")) > 2 else phrases


def postal_code(words: Sequence[Word], at: int) -> str | None:
    """Many codes are also words, which capitals or a leading "in" must rule out."""
    word = words[at]
    code = word.key.upper()
    if code not in STATES:
        return None
    if word.key in NEVER_LOWER:
        shouted = len(words) > 1 and all(other.text == other.text.upper() for other in words)
        return code if word.text.isupper() and not shouted and (at or code != "OK") else None
    after_in = at > 0 and words[at - 1].key == "in"
    return code if word.key not in ALSO_WORDS or word.text.isupper() or after_in else None

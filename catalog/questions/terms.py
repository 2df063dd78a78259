"""A newsroom's own words for its groups, and its standing choices."""

import re
from collections.abc import Iterator, Sequence

from catalog.questions.phrases import Phrase, Span
from catalog.questions.words import Word, keys
from catalog.types import Term

OWNERS = ("our", "my", "the")
STANDING = re.compile(
    r"(?:please,? )?(?:always|from now on,?(?: always)?|by default,?|going forward,?) "
    r"(?:use |assume |default to )?(?P<meaning>.+)",
    re.IGNORECASE,
)
DEFINITIONS = [
    re.compile(rf"(?:please,? )?(?:remember(?: that|:)? )?{pattern}", re.IGNORECASE)
    for pattern in (
        r"(?:by|when (?:i|we) say) (?P<name>.{1,60}?),? (?:i|we) mean:? (?P<meaning>.+)",
        r"define (?P<name>.{1,60}?) as:? (?P<meaning>.+)",
        r"(?P<name>(?:our|my) [^?]{1,60}?)(?: (?:is|are|means):?|:| =) (?P<meaning>[^?]+)",
    )
]


def definition(question: str) -> tuple[Term, str] | None:
    """If the message asks to have something remembered: the bare term, and its meaning's text."""
    text = " ".join(question.split())
    for pattern in DEFINITIONS:
        if match := pattern.fullmatch(text):
            return Term(name=match["name"].strip("\"'“”‘’"), meaning=""), match["meaning"]
    if match := STANDING.fullmatch(text):
        return Term(name=match["meaning"].rstrip(".!"), meaning="", always=True), match["meaning"]
    return None


def spot_terms(words: Sequence[Word], terms: Sequence[Term]) -> Iterator[Span]:
    """A term outweighs the built-in sense of its words, and a later term an earlier one."""
    typed = singular([word.key for word in words])
    for term in reversed(terms):
        name = singular(keys(term.name))
        name = name[1:] if len(name) > 1 and name[0] in OWNERS else name
        forms = {name, name[:-1]} if name[-1:] == ("group",) else {name}  # "our peers"
        for form in forms - {()} if not term.always else ():
            for start in range(len(typed)):
                if typed[start : start + len(form)] == form:
                    owned = start > 0 and typed[start - 1] in OWNERS
                    yield Span(start - owned, start + len(form), phrases_of(term), cost=0.5)


def singular(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in words)


def phrases_of(term: Term) -> list[Phrase]:
    meaning = term.meaning.rstrip(".")
    note = (
        f"By a saved preference: {meaning}." if term.always else f"“{term.name}” means {meaning}."
    )
    phrases = [Phrase("word", {id: [*values]}, note=note) for id, values in term.filters.items()]
    if term.population:
        phrases.append(Phrase("option", {"population": [term.population]}, note=note))
    return phrases or [Phrase("unknown")]

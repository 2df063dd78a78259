"""Where a sentence sets its subject against something else, and which way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from mcp_server.answers.claims.said import FIGURE, LABEL, PAUSE, Said
from mcp_server.answers.claims.vocabulary import ClaimVocabulary

_SIZES = {"more": 1, "more_than": 1, "fewer": -1, "less_than": -1}
# No question is worded so, and so the reader's vocabulary lacks them.
_PLACES = re.compile(
    r"\b(?:(?P<ahead>ahead(?: of)?|followed by|outpac\w+|edg\w+ out|le(?:d|ads?|ading)(?! to))"
    r"|behind|trail\w*|lag(?:s|ged|ging)?)\b",
    re.IGNORECASE,
)
_MULTIPLE = re.compile(
    r" (?:twice|half|double|triple|quadruple|\w+ times|an? (?:third|quarter|fifth))"
)
_CLAUSE = re.compile(rf"{PAUSE.pattern}| (?:but|while|whereas|though|although|because)\b|$")


@dataclass(frozen=True)
class Comparison:
    said: Said  # the words that say which way
    way: int  # 1 if the subject is above or ahead, -1 if below or behind, 0 if it is not said
    pivot: int  # what it is compared with is named from here
    end: int  # to here, which may be nowhere: "the rate was higher"
    by_place: bool = False  # so that to be ahead among the lowest is to be lower

    def takes_in(self, start: int) -> bool:
        return self.pivot <= start < self.end


def comparisons(text: str, said: Sequence[Said], wording: ClaimVocabulary) -> list[Comparison]:
    found = [*_of_sizes(text, said, wording), *_of_places(text, said)]
    found.sort(key=lambda each: each.said.start)
    following = [*(each.said.start for each in found[1:]), len(text)]
    return [
        replace(each, end=min(each.end, max(start, each.pivot)))
        for each, start in zip(found, following, strict=False)
    ]


def _of_sizes(text: str, said: Sequence[Said], wording: ClaimVocabulary) -> Iterator[Comparison]:
    waiting: Comparison | None = None  # "more", until its "than" comes
    for at, each in enumerate(said):
        way = _way(each, said[at + 1 :], wording)
        if each.kind in ("than", "versus"):
            opened = waiting or Comparison(each, 0, 0, 0)
            yield replace(opened, pivot=each.start, end=_end(text, each.end))
            waiting = None
        elif each.kind.endswith("_than"):
            was = any(s.kind == "be" for s in said[:at][-2:])
            passive = was and each.words.endswith("ed")  # "men were outnumbered by women"
            if not _is_a_bound(text, each, said[:at], said[at + 1 :]):
                yield Comparison(each, -way if passive else way, each.start, _end(text, each.end))
        elif way:
            yield from [waiting] if waiting else []
            waiting = Comparison(each, way, each.end, each.end)
    yield from [waiting] if waiting else []


def _way(said: Said, after: Sequence[Said], wording: ClaimVocabulary) -> int:
    """A comparative goes the way of its superlative: "more selective" is a lower rate."""
    words = said.words.lower()
    if " or " in words or said.doubtful:
        return 0
    if said.kind in _SIZES:
        return _SIZES[said.kind]
    if words.startswith(("more ", "less ")) and said.kind == "option":
        superlative = ("most" if words.startswith("more") else "least") + words[4:]
    elif words.endswith("er") and any(each.kind == "than" for each in after[:3]):
        superlative = f"{words[:-1]}st"
    else:
        return 0
    orders = (each.option("rank") for each in wording.scan(superlative))
    return {"highest": 1, "lowest": -1}.get(next(filter(None, orders), ""), 0)


def _is_a_bound(text: str, said: Said, before: Sequence[Said], after: Sequence[Said]) -> bool:
    """As in "more than 5,000", "among more than X" and "over the period"."""
    if said.words.lower() in ("over", "beyond") or _MULTIPLE.match(text, said.end):
        return True
    following = next((each for each in after if each.kind != "filler"), said)
    last = next((each for each in reversed(before) if each.kind != "unknown"), said)
    opens = last.kind in ("be", "that") or PAUSE.search(text, last.end, said.start)
    sized = any(each.words == FIGURE for each in before[-2:])
    bare = text.startswith(f" {FIGURE}", said.end) and "than" in said.words
    return following.kind == "number" or (bare and not (opens or sized))


def _of_places(text: str, said: Sequence[Said]) -> Iterator[Comparison]:
    for found in _PLACES.finditer(text):
        own = next((each for each in said if each.start <= found.start() < each.end), None)
        if own and not own.picks:
            words = replace(own, words=found[0], start=found.start(), end=found.end())
            alone = text.startswith((" by ", " at ", " with "), found.end())  # "behind at X"
            end = found.end() if alone else _end(text, found.end())
            yield Comparison(words, 1 if found["ahead"] else -1, found.start(), end, by_place=True)
    placed = None  # as in "second in the state to Texas"
    for each, after in pairwise(said):
        follows = each.kind == "after" and (after.picks or after.words == LABEL)
        if follows or (placed and each.kind == "to" and not PAUSE.search(text, placed, each.start)):
            yield Comparison(each, -1, each.start, _end(text, each.end), by_place=True)
        if each.option("place") or each.kind == "to" or each.words == FIGURE:
            placed = each.end if each.option("place") else None


def _end(text: str, start: int) -> int:
    found = _CLAUSE.search(text, start)
    return found.start() if found else len(text)

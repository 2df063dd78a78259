"""How a phrase is meant: asserted, denied, merely included, or said in passing."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mcp_server.answers.claims.said import FIGURE, PAUSE, Said, with_neighbours

_DENIAL = re.compile(r"(?:\w+ )?not|\w+n['’]t|cannot|never|outside(?: of)?", re.IGNORECASE)
# Said after their subject: "men and women alike", "graduate students aren't counted".
_AFTERWARD = re.compile(
    r"(?: [\w-]+){0,4} (?:(?P<alike>alike)|(?:is|are|was|were)"
    r"(?:(?:n['’]t| not) (?:counted|included|in th\w+|part of)"
    r"| excluded| removed| (?:left|taken|set) (?:out|aside)))\b"
)
_STRETCH = re.compile(r"[^,;:()—¤]*(?:[,;:()—]|$)")
# A negation reaches along these: "excluding for-profit colleges and graduate students".
_LISTED = frozenset(
    {"word", "name", "entities", "and", "or", "filler", "those", "in", "at", "from", "of", "both"}
)
_DEGREES = frozenset({"more", "fewer", "more_than", "less_than", "size_most", "size_least"})
DENIAL_REACH = 3  # phrases, as in "didn't really keep growing"


def with_polarity(phrases: list[Said], text: str) -> list[Said]:
    phrases = _with_denials(phrases, text)
    return [*_with_asides([*_with_lists(phrases, text)], text)]


def _with_denials(phrases: list[Said], text: str) -> list[Said]:
    """A denial is spent on the first claim after it. With none, it turns the next group."""
    phrases = [*phrases]
    for at, said in enumerate(phrases):
        if said.kind not in ("not", "unknown") or not _DENIAL.fullmatch(said.words):
            continue
        phrases[at] = replace(said, kind="not")
        for to, later in enumerate(phrases[at + 1 : at + 1 + DENIAL_REACH], at + 1):
            ends = later.picks or later.words == FIGURE or later.kind == "only"  # "not only"
            if ends or PAUSE.search(text, said.end, later.start):
                break
            if turned := _denied(later):
                phrases[at], phrases[to] = replace(said, kind="denial"), turned
                break
    return phrases


def _denied(said: Said) -> Said | None:
    if said.kind == "including":
        return replace(said, kind="not")
    if said.kind == "not" and said.words.lower() != "non":
        return replace(said, kind="including")
    if said.words == "fall":  # which is the verb here, and not the season
        return replace(said, kind="option", senses={"change": ("down",)}, negated=True)
    is_a_claim = said.kind in _DEGREES or any(
        map(said.option, ("change", "rank", "across", "constant_dollars"))
    )
    return replace(said, negated=True) if is_a_claim else None


def _with_lists(phrases: list[Said], text: str) -> Iterator[Said]:
    """Marks the groups that are left out or included."""
    reach = ""
    for at, (before, said, _) in enumerate(with_neighbours(phrases)):
        gap = text[before.end : said.start]
        stops = ";:()—" if reach == "including" and said.picks else ",;:()—"
        is_an_adverb = said.kind == "unknown" and before.kind == "not"  # "not yet"
        ends = any(sign in gap for sign in stops) or not (said.kind in _LISTED or is_an_adverb)
        # "Leave out Yale and Ohio's total is…" has gone on to a clause of its own.
        ends |= before.kind == "and" and said.words.endswith(("'s", "’s"))
        # "Non-" and "not" turn one phrase; "excluding" turns a list.
        if ends or (before.picks and reach in ("non", "not")):
            reach = ""
        if said.kind in ("not", "including"):
            reach = "including" if said.kind == "including" else said.words.lower()
        after = _AFTERWARD.match(text, said.end) if said.picks else None
        included = reach == "including" or bool(after and after["alike"])
        included |= not reach and _rounds_off(said, phrases[:at])
        negated = bool(reach or after) and not included
        yield replace(said, negated=negated or said.negated, included=included)


def _rounds_off(said: Said, before: list[Said]) -> bool:
    """As in "the states and D.C.", which adds one to all the others."""
    last = [each for each in before[-3:] if each.kind != "filler"][-2:]
    is_added = [each.kind for each in last] == ["dimension", "and"]
    return is_added and bool(said.picks) and last[0].words.endswith("s")


def _with_asides(phrases: list[Said], text: str) -> Iterator[Said]:
    """A stretch with no figure, which credits a source, narrows nothing.

    Nor does the end of "leaves out strikes at other times of day"."""
    end = 0
    for before, said, _ in with_neighbours(phrases):
        turns = said.kind in ("not", "including") and said.words.lower() not in ("non", "not")
        turns &= before.kind != "who"  # "students who don't live in Ohio"
        if turns or said.words.lower() == "according to":
            stretch = _STRETCH.match(text, said.start)
            end = stretch.end() if stretch else 0
        idle = said.start < end and not (said.negated or said.included)
        yield replace(said, doubtful=said.doubtful or idle)

"""Phrases that mean one thing in a question, and another beside a figure or a group."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from mcp_server.answers.claims.said import FIGURE, Said

_EDGE = Said("", "edge")


def as_stated(phrases: Sequence[Said], scan: Callable[[str], list[Said]]) -> Iterator[Said]:
    for at, said in enumerate(phrases):
        before = phrases[at - 1] if at else _EDGE
        after = [*(each for each in phrases[at + 1 :] if each.kind != "filler"), _EDGE, _EDGE]
        meant = scan(words)[0] if (words := _plainly(before, said, *after[:2])) else said
        yield replace(said, kind=meant.kind, senses=meant.senses)


def _plainly(before: Said, said: Said, after: Said, next_after: Said) -> str | None:
    """What a question would say for it, if not the same."""
    words = said.words.lower()
    # After a measure's verb it is a ceiling: "charged up to X".
    if words == "up to" and (before.kind == "be" or (after.words == FIGURE and not before.topics)):
        return "up"
    # With no subject it is an order, "take out the for-profits", and nobody takes out a loan.
    if words.endswith(" out") and said.topics and after.picks and said.words[0].isupper():
        return "excluding"
    # Those who say yes take an offer, and those who are said yes to get one.
    is_an_offer = words.endswith(" yes") and (after.kind, next_after.words) == ("to", FIGURE)
    return "accepted" if is_an_offer else None

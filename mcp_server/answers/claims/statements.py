"""A phrase that bounds a number in a question may say which way a figure went."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from mcp_server.answers.claims.said import FIGURE, Said

_EDGE = Said("", "edge")


def as_stated(phrases: Sequence[Said], scan: Callable[[str], list[Said]]) -> Iterator[Said]:
    for at, said in enumerate(phrases):
        before = phrases[at - 1] if at else _EDGE
        after = next((each for each in phrases[at + 1 :] if each.kind != "filler"), _EDGE)
        # After a measure's verb it is a ceiling: "charged up to X".
        rises = before.kind == "be" or (after.words == FIGURE and not before.topics)
        meant = scan("up")[0] if rises and said.words.lower() == "up to" else said
        if said.words == "+" and before.kind == "number" and before.end == said.start:
            meant = scan("or more")[0]
        yield replace(said, kind=meant.kind, senses=meant.senses)

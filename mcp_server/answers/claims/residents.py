"""Who is from a figure's own place: in Virginia, "Virginians" says "in-state"."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.semantics.entities import traits
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.said import Said


def with_own_place(phrases: list[Said], figures: Sequence[Cited]) -> list[Said]:
    return [_relative(phrases[:at][-3:], said, figures) for at, said in enumerate(phrases)]


def _relative(before: Sequence[Said], said: Said, figures: Sequence[Cited]) -> Said:
    wording = figures[0].wording
    here, origin = (wording.vocabulary.places.get(each, "") for each in ("in", "from"))
    comes_from = said.negated and any(each.kind == "from" for each in before)
    if origin not in said.picks or (here in said.picks and not comes_from):
        return said
    side = f"{'out of' if said.negated else 'in'} {wording.model.pack.dimensions[here].title}"
    split = {id for each in figures for id in each.own}
    senses = {id: v for each in wording.scan(side) for id, v in each.picks.items() if id in split}
    if not senses or any(_places(each, here) != {*said.picks[origin]} for each in figures):
        return said
    return replace(said, senses=senses, negated=False)


def _places(figure: Cited, id: str) -> set[str]:
    model = figure.wording.model
    return {*figure.own.get(id, ())} or {*filter(None, traits(model, figure.entity, id, None))}

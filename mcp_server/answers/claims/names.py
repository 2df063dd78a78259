"""Short names, such as "Michigan" or "College Park", read as the cited row that they fit best."""

import re
from collections.abc import Sequence
from dataclasses import replace

from catalog.questions.words import keys
from catalog.search.words import FILLER
from mcp_server.answers.claims.cited import Cited
from mcp_server.answers.claims.said import Said, with_neighbours
from mcp_server.answers.claims.vocabulary import ClaimVocabulary


def with_short_names(phrases: Sequence[Said], figures: Sequence[Cited]) -> list[Said]:
    """One that fits several rows names none, unless all but one of them are named elsewhere."""
    wording, entity = figures[0].wording, figures[0].wording.lexicon.entity or ""
    rows = {id: name for each in figures for id, name in each.entities.items()}
    cited = {id for each in figures for id in (*each.entity, *each.field.get(entity, ()))}
    filters = {keys(v) for f in figures for id, own in f.own.items() if id != entity for v in own}
    fits: list[set[str]] = []
    for before, said, after in with_neighbours(phrases):
        if keys(said.words) in filters:  # as the Chicago of all the rows is
            fits.append(set())
        elif said.picks.keys().isdisjoint(wording.vocabulary.locations):
            fits.append(_by_name(said, rows, wording))
        elif before.kind == "in" or (after.kind == "entities" and after.words.endswith("s")):
            fits.append(set())  # "New York colleges" are not New York University
        else:
            fits.append(_by_place(said, rows, wording))
    taken = {id for each in fits if len(each) == 1 for id in each}
    found = []
    for said, ids in zip(phrases, fits, strict=True):
        meant = tuple(ids - taken if len(ids) > 1 else ids)
        if len(meant) == 1 and (said.kind != "word" or meant[0] in cited):
            senses = said.senses | {entity: meant}
            kind = "word" if said.kind == "word" else "name"
            said = replace(said, kind=kind, senses=senses, doubtful=False)
        found.append(said)
    return found


def _by_name(said: Said, rows: dict[str, str], wording: ClaimVocabulary) -> set[str]:
    """The rows that a reader would take it for, or else those that have its words."""
    if said.kind == "word":
        return rows.keys() & said.picks.get(wording.lexicon.entity or "", ())
    if said.kind == "name" and (usual := rows.keys() & wording.entities(said.words)):
        return usual
    words = {*keys(said.words)} - FILLER
    is_proper = said.kind in ("name", "unknown") and said.words[:1].isupper()
    if not is_proper or words <= {*wording.lexicon.words}:
        return set()
    return {id for id, name in rows.items() if words <= {*keys(name)}}


def _by_place(said: Said, rows: dict[str, str], wording: ClaimVocabulary) -> set[str]:
    """Those named for it with one more word, campus aside: "University of Michigan-Flint"."""
    place = {*keys(said.words)}
    heads = {id: {*keys(re.split("-| at ", name)[0])} - FILLER for id, name in rows.items()}
    fitting = {id for id, head in heads.items() if place < head and len(head - place) == 1}
    return fitting and fitting & wording.entities(said.words)

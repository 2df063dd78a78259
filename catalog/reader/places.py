"""Mentions that say where, or at which institutions."""

from catalog.reader.lexicon import Lexicon
from catalog.types import Mention


def is_place(mention: Mention, lexicon: Lexicon) -> bool:
    return mention.kind == "everywhere" or lexicon.describes_entities(mention.name)


def is_location(mention: Mention, lexicon: Lexicon) -> bool:
    return mention.name in (lexicon.entity, *lexicon.vocabulary.locations)

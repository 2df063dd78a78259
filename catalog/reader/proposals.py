"""Terms that an asker wants remembered, and the standing ones that apply to a question."""

from collections.abc import Sequence
from itertools import product

from catalog.prose import listed
from catalog.reader.entities import settle
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.said import is_topic
from catalog.reader.selection import select
from catalog.reader.terms import mentions_of
from catalog.semantics.values import label_of
from catalog.types import Filters, Mention, Term


def is_a_group(meaning: Sequence[Mention], lexicon: Lexicon) -> bool:
    """Nothing is defined by "my question is how many enrolled in 2020"."""
    general = lexicon.vocabulary.general
    return not any(
        each.kind == "period" or (is_topic(each) and each.name not in general) for each in meaning
    )


def propose(said: Sequence[Mention], lexicon: Lexicon) -> Term:
    name, *meaning = said
    populations = [str(each.values[0]) for each in meaning if each.name == "population"]
    filters = [
        each
        for each in meaning
        if each.kind in ("word", "name") and each.values and not each.negated
    ]
    general = ("population", *lexicon.vocabulary.general)
    left = [each for each in meaning if each not in filters and each.name not in general]
    if left or not (filters or populations):
        raise Unplaced(left or [name])
    if names := lexicon.names:
        filters = [
            settle(each, names, [names.newest]) if each.kind == "name" else each for each in filters
        ]
    chosen = select(filters, lexicon).filters
    titles = [lexicon.model.population(id).title for id in populations[-1:]]
    return Term(
        name=name.words,
        meaning=", ".join(filter(None, [filters_in_words(chosen, lexicon), *titles])),
        filters=chosen,
        population=populations[-1] if populations else None,
        always=name.role == "always",
    )


def standing(terms: Sequence[Term], said: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """A choice gives way to the question, and to a later (narrower) choice."""
    applied: list[Mention] = []
    known = (*lexicon.model.dimensions, *(["population"] if lexicon.model.populations else []))
    for term in reversed(terms):
        mentions = mentions_of(term)
        fits = term.always and all(each.name in known for each in mentions)
        rivals = product((*said, *applied), mentions)
        if fits and not any(overrules(one, choice, lexicon) for one, choice in rivals):
            applied += mentions
    return applied


def overrules(said: Mention, choice: Mention, lexicon: Lexicon) -> bool:
    locations = (lexicon.entity, *lexicon.vocabulary.locations)
    if said.name == lexicon.entity and said.values:
        return choice.name == "population" or lexicon.describes_entities(choice.name)
    if choice.name in locations and (
        said.kind == "everywhere" or said.name in lexicon.vocabulary.locations
    ):
        return True
    return choice.name in (*said.senses, *lexicon.vocabulary.rivals.get(said.name, ()))


def filters_in_words(filters: Filters, lexicon: Lexicon) -> str:
    return ", ".join(
        listed([value_in_words(name, value, lexicon) for value in values])
        for name, values in filters.items()
    )


def value_in_words(name: str, value: str | int, lexicon: Lexicon) -> str:
    if (
        name == lexicon.entity
        and lexicon.names
        and (entity := lexicon.names.entities.get(int(value)))
    ):
        return entity.name
    label = label_of(lexicon.model, lexicon.model.dimension(name), str(value))
    return f"from {label}" if name == lexicon.vocabulary.places.get("from") else label

"""Terms that an asker wants remembered, and the standing ones that apply to a question."""

from collections.abc import Sequence

from catalog.prose import listed
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.search import GUESS, Trial
from catalog.questions.sketch import Earlier
from catalog.questions.slots.entities import settle
from catalog.questions.terms import phrases_of
from catalog.semantics.values import label_of
from catalog.types import Filters, Term


def is_a_group(meaning: Clause, lexicon: Lexicon) -> bool:
    """Nothing is defined by "my question is how many there were in 2020"."""
    general = lexicon.vocabulary.general
    return not any(e.kind == "period" or (e.is_topic and e.name not in general) for e in meaning)


def propose(term: Term, meaning: Sequence[Phrase], lexicon: Lexicon, trial: Trial) -> None:
    filters: Filters = {}
    population, idle = None, (*lexicon.vocabulary.harmless, "entities", "only", "or")
    for phrase in Clause(meaning):
        if phrase.kind == "name" and lexicon.names:
            settle(phrase, lexicon, trial, [lexicon.names.newest])
        if phrase.is_filter:
            values = [each if isinstance(each, int) else str(each) for each in phrase.values]
            filters[phrase.name] = list(dict.fromkeys([*filters.get(phrase.name, []), *values]))
        elif phrase.means("population"):
            population = str(phrase.values[0])
        elif not (phrase.kind in idle or phrase.is_topic):
            trial.leave_out(phrase, GUESS)
    if (filters or population) and not trial.left_out:
        parts = [
            listed([_in_words(id, v, lexicon) for v in values]) for id, values in filters.items()
        ]
        parts += [lexicon.model.population(population).title] if population else []
        chosen = {"meaning": ", ".join(parts), "filters": filters, "population": population}
        trial.proposal = term.model_copy(update=chosen)


def standing(
    terms: Sequence[Term], clause: Clause, earlier: Earlier | None, lexicon: Lexicon
) -> list[Phrase]:
    """A choice gives way to the question, to its thread, and to a later choice."""
    said = list(clause)
    if earlier:
        said += [Phrase("word", {id: [*values]}) for id, values in earlier.request.filters.items()]
        said += [
            Phrase("option", {"population": [id]}) for id in [earlier.request.population] if id
        ]
    applied: list[Phrase] = []
    known = (*lexicon.model.dimensions, *(["population"] if lexicon.model.populations else []))
    for term in (each for each in reversed(terms) if each.always):
        choices = phrases_of(term)
        overruled = any(
            _overrules(e, choice, lexicon) for e in (*said, *applied) for choice in choices
        )
        if all(each.name in known for each in choices) and not overruled:
            applied += choices
    return applied


def _overrules(said: Phrase, choice: Phrase, lexicon: Lexicon) -> bool:
    if said.name == lexicon.entity and said.values:
        return choice.name == "population" or lexicon.describes_entities(choice.name)
    if lexicon.is_location(choice) and lexicon.is_location(said):
        return True
    return choice.name in (*said.senses, *lexicon.vocabulary.rivals.get(said.name, ()))


def _in_words(id: str, value: str | int, lexicon: Lexicon) -> str:
    if (
        id == lexicon.entity
        and lexicon.names
        and (entity := lexicon.names.entities.get(int(value)))
    ):
        return entity.name
    label = label_of(lexicon.model, lexicon.model.dimension(id), str(value))
    return f"from {label}" if id == lexicon.vocabulary.places.get("from") else label

"""Which entity each name means."""

from collections.abc import Collection, Sequence

from catalog.errors import Refusal
from catalog.questions.directory import Entity
from catalog.questions.lexicon import Lexicon
from catalog.questions.names import Fit, Names
from catalog.questions.phrases import Phrase
from catalog.questions.search import Trial
from catalog.questions.sketch import Sketch
from catalog.questions.slots.timing import year_asked
from catalog.questions.states import STATES
from catalog.questions.words import keys

MAX_NAMESAKES = 8


def fill_entities(sketch: Sketch) -> None:
    lexicon = sketch.lexicon
    kinds = list(filter(lexicon.is_kind, sketch.filters))
    alone = lexicon.cues[sketch.measure.id].alone and len({each.name for each in kinds}) == 1
    alone &= not (sketch.clause.each("each") or sketch.clause.meaning("rank") or sketch.earlier)
    unsure = ("doubtful", "bare") if alone else ("doubtful",)
    for phrase in kinds:
        if (phrase.kind == "name" or phrase.role in unsure) and lexicon.names:
            settle(phrase, lexicon, sketch.trial, year_asked(sketch))
    picked = [
        each for each in kinds if not each.negated and each.role not in ("part", "likely", "sought")
    ]
    if any(each.name == lexicon.entity for each in picked) and lexicon.names:
        # In "Texas patients at Mercy", Texas may not be just where the entity is.
        for other in (each for each in picked if each.name != lexicon.entity):
            if any(each.values[1:] for each in picked if each.name == lexicon.entity):
                break  # it narrows a group of them
            other.used = False
            sketch.filters.remove(other)


def settle(phrase: Phrase, lexicon: Lexicon, trial: Trial, years: Collection[int]) -> None:
    """Makes a name a filter on one entity."""
    names = lexicon.names
    assert names
    if phrase.kind == "name":
        key = str(phrase.values[0])
        found, fits = names.choose(key, phrase.places, years), names.fits(key)
        if not found:
            raise Refusal(f"The directory has no “{phrase.text}” in that place.")
        usual = sorted(found, key=lambda entity: fits[entity.id] != Fit.NICKNAME)[:MAX_NAMESAKES]
        options = _labelled([each for each in found if each in usual], names)
        more = " If it is none of these, give its state or city." * (len(found) > MAX_NAMESAKES)
        ask = f"Which “{phrase.text}” do you mean?{more}"
        if not found[1:]:
            ask = f"By “{phrase.text}”, do you mean {found[0].name}?" * (phrase.role == "doubtful")
    else:
        if not (options := _labelled(_named_for(str(phrase.values[0]), names, years), names)):
            return
        options[f"All {lexicon.noun} in {STATES[str(phrase.values[0])].name}"] = None
        ask = f"Is “{phrase.text}” the state, or one of these?"
    if entity := trial.ask(ask, options) if ask else next(iter(options.values())):
        trial.namesake = trial.replies.get(ask, "")
        as_typed = names.key(keys(phrase.text)) == names.key(keys(entity.name))
        phrase.note = f"“{phrase.text}” is {entity.name} ({entity.place})." * (
            not (as_typed or ask)
        )
        phrase.become("word", **{names.directory.dimension: entity.id})


def _named_for(code: str, names: Names, years: Collection[int]) -> list[Entity]:
    """Those that go by a state's own name."""
    key = names.key(keys(STATES[code].name)) if code in STATES else ""
    found = {
        each.id: each
        for form in ((key, f"{key} state") if key else ())
        for each in names.choose(form, [code], years)[:2]
        if names.fits(form)[each.id] <= Fit.SHORT
    }
    return list(found.values())


def _labelled(entities: Sequence[Entity], names: Names) -> dict[str, Entity | None]:
    labels = [_label(entity, names) for entity in entities]
    return {
        text if labels.count(text) == 1 else f"{text} #{entity.id}": entity
        for entity, text in zip(entities, labels, strict=True)
    }


def _label(entity: Entity, names: Names) -> str:
    size = f"; {entity.size:,} {names.directory.sizes.unit}" if entity.size else ""
    until = f"; until {entity.years[-1]}" if entity.years[-1] < names.newest else ""
    return f"{entity.name} ({entity.place}{size}{until})"

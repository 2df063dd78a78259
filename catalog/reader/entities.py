"""Settles which entity a name means, or asks."""

from collections.abc import Callable, Collection, Sequence

from catalog.errors import Refusal
from catalog.reader.directory import Entity
from catalog.reader.lexicon import Lexicon
from catalog.reader.names import Fit, Names
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.said import Said, is_part
from catalog.reader.states import STATES
from catalog.reader.subject import Subject
from catalog.reader.words import keys
from catalog.types import Mention, Rival

MAX_RIVALS = 8


def settle_names(
    subject: Subject, said: Said, lexicon: Lexicon, years: Callable[[], list[int]]
) -> list[Mention]:
    """The subject's filters, with an id for each name."""
    kinds = [each for each in subject.filters if lexicon.describes_entities(each.name)]
    alone = lexicon.cues[subject.measure.id].alone and len({each.name for each in kinds}) == 1
    unsure = ("doubtful", "bare") if alone and not said.each("by") else ("doubtful",)
    states = [each for each in kinds if each.kind == "word" and each.role in unsure]
    if not (states or said.each("name")) or not (names := lexicon.names):
        return subject.filters
    for state in states:
        ask_state_or_entity(state, names, lexicon.noun, years())
    require_a_name_alone(kinds)
    return [
        settle(each, names, years()) if each.kind == "name" else each for each in subject.filters
    ]


def require_a_name_alone(kinds: Sequence[Mention]) -> None:
    """In "Texas freshmen at UT Austin", Texas is not just where the university is."""
    picked = [each for each in kinds if not (each.negated or is_part(each))]
    picked = [each for each in picked if each.role != "sought"]
    for name in (each for each in picked if each.kind == "name"):
        if others := [each for each in picked if each.name != name.name]:
            raise Unplaced(others)


def settle(mention: Mention, names: Names, years: Collection[int]) -> Mention:
    key, places = str(mention.values[0]), [place.words for place in mention.about]
    found = names.choose(key, places, years)
    if not found:
        raise Refusal(f"The directory has no “{mention.words}” in that place.")
    if len(found) > 1:
        more = " If it is none of these, give its state or city." if len(found) > MAX_RIVALS else ""
        fits = names.fits(key)
        usual_first = sorted(found, key=lambda entity: fits[entity.id] != Fit.NICKNAME)
        offered = [entity for entity in found if entity in usual_first[:MAX_RIVALS]]
        ask = f"Which “{mention.words}” do you mean?{more}"
        raise Ambiguous(ask, rivals(offered, mention, names), mention)
    if mention.role == "doubtful":
        ask = f"By “{mention.words}”, do you mean {found[0].name}?"
        raise Ambiguous(ask, rivals(found, mention, names), mention)
    return as_filter(found[0], mention, names)


def as_filter(entity: Entity, mention: Mention, names: Names, asked: bool = False) -> Mention:
    as_typed = names.key(keys(mention.words)) == names.key(keys(entity.name))
    note = f"“{mention.words}” is {entity.name} ({entity.place})."
    return Mention(
        words=entity.name if asked else mention.words,
        kind="word",
        senses={names.directory.dimension: [entity.id]},
        role="" if mention.role in ("doubtful", "bare") else mention.role,
        negated=mention.negated,
        joiner=mention.joiner,
        note="" if as_typed or asked else note,
    )


def rivals(entities: Sequence[Entity], mention: Mention, names: Names) -> list[Rival]:
    labels = [label(entity, names) for entity in entities]
    return [
        Rival(
            label=text if labels.count(text) == 1 else f"{text} #{entity.id}",
            means=[as_filter(entity, mention, names, asked=True)],
        )
        for entity, text in zip(entities, labels, strict=True)
    ]


def label(entity: Entity, names: Names) -> str:
    size = f"; {entity.size:,} {names.directory.sizes.unit}" if entity.size else ""
    until = f"; until {entity.years[-1]}" if entity.years[-1] < names.newest else ""
    return f"{entity.name} ({entity.place}{size}{until})"


def ask_state_or_entity(state: Mention, names: Names, noun: str, years: Collection[int]) -> None:
    """By "at Michigan" a reporter may mean one university, or all of the state's."""
    code = str(state.values[0])
    if code not in STATES:
        return
    name = STATES[code].name
    key = names.key(keys(name))
    found = [
        each
        for form in (key, f"{key} state")
        for each in names.choose(form, [code], years)[:2]
        if names.fits(form)[each.id] <= Fit.SHORT
    ]
    if found:
        whole = Rival(label=f"All {noun} in {name}", means=[state.model_copy(update={"role": ""})])
        ask = f"Is “{state.words}” the state, or one of these?"
        raise Ambiguous(
            ask,
            [*rivals([*{each.id: each for each in found}.values()], state, names), whole],
            state,
        )

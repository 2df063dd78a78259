"""Which dimensions the part of a share has, and its whole lacks."""

from collections.abc import Sequence

from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.said import Said, is_part, option
from catalog.reader.subject import Subject
from catalog.types import Mention, Rival


def parts_of(subject: Subject, said: Said, by: list[str], lexicon: Lexicon) -> list[str]:
    """With nothing else to go by, "share by race" is each race's share."""
    if chosen := said.option("part"):
        return [chosen]
    filters = [each for each in subject.filters if each.role != "including"]
    parts = [each for each in filters if is_part(each)]
    tested = [each for each in said.each("bound") if each.joiner == "part"]
    if tested and len(tested) < len(said.each("bound")):
        raise Unplaced(tested)
    if tested:
        return [*dict.fromkeys(each.name for each in parts), "thresholds"]
    kinds = [each for each in filters if each.name not in lexicon.vocabulary.locations]
    doubtful = said.options("rank") and len({each.name for each in kinds}) > 1
    if by and not (parts or doubtful or groups_of_people(filters, lexicon)):
        return list(dict.fromkeys(by))
    parts = parts or evident(filters, lexicon)
    return list(dict.fromkeys(each.name for each in parts))


def wholes_of(subject: Subject, share: Sequence[str]) -> list[Mention]:
    """The "undergraduates" of "what share of undergraduates are freshmen"."""
    parts = [each for each in subject.filters if is_part(each) and each.name in share]
    return [
        each
        for each in subject.filters
        if not is_part(each)
        and each.role != "including"
        and any(part.name == each.name and not (part.joiner or each.joiner) for part in parts)
    ]


def groups_of_people(filters: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    wholes = lexicon.vocabulary.wholes
    return [
        each
        for each in filters
        if not lexicon.describes_entities(each.name) and each.name not in wholes
    ]


def evident(filters: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """With no verb, "the percent of women at MIT" is clear, but not "of women at HBCUs"."""
    wholes = {each.name for each in filters if each.role == "whole"}
    filters = [each for each in filters if each.name not in wholes]
    if any(each.role == "unparted" for each in filters):
        filters = []
    kinds = [each for each in filters if lexicon.describes_entities(each.name)]
    groups = groups_of_people(filters, lexicon)
    if groups:
        places = (lexicon.entity, *lexicon.vocabulary.locations)
        kinds = [each for each in kinds if each.name not in places or each.role == "rival"]
    possible = {each.name: each for each in ([*groups, *kinds] if groups else filters)}
    if possible.keys() == {lexicon.entity}:  # one college is a part only if it is said to be
        possible = {}
    if not possible:
        raise Ambiguous("A share of whom, among whom? For example: “what percent were women?”", [])
    if len(possible) > 1:
        rivals = [
            Rival(label=f"“{each.words}” as a share", means=[option("part", name, each.words)])
            for name, each in possible.items()
        ]
        raise Ambiguous("That share can be read more than one way. Which is the part?", rivals)
    return [each for each in filters if each.name in possible]

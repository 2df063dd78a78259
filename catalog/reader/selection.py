"""Turns a subject's filters into a request's `filters`, `exclude`, `by` and `share`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from catalog.errors import Refusal
from catalog.measures.dimensions import Dimension
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.subject import Subject
from catalog.types import Filters, Mention, Rival


@dataclass
class Selection:
    filters: Filters = field(default_factory=dict)
    exclude: Filters = field(default_factory=dict)
    lists: dict[str, str] = field(default_factory=dict)  # how each list of values is joined


def select(mentions: Sequence[Mention], lexicon: Lexicon) -> Selection:
    selection = Selection()
    groups: dict[tuple[str, bool], list[Mention]] = defaultdict(list)
    for mention in mentions:
        if mention.role != "including":
            groups[mention.name, mention.negated].append(mention)
    for (name, negated), group in groups.items():
        kept = narrowest(group, lexicon.model.pack.dimensions[name])
        latest_first = dict.fromkeys(
            value for each in reversed(kept) for value in reversed(each.values)
        )
        values = [
            value if isinstance(value, int) else str(value) for value in reversed(latest_first)
        ]
        (selection.exclude if negated else selection.filters)[name] = values
        if not negated and len(values) > 1 and len(kept) > 1:
            selection.lists[name] = kept[-1].joiner
        elif len(group) == 1 and group[0].joiner == "versus":
            raise Unplaced(group)
    return selection


def narrowest(group: list[Mention], dimension: Dimension) -> list[Mention]:
    """ "First-time undergraduates" are first-time; "first-time graduate students" are nobody."""
    kept: list[Mention] = []
    for mention in group:
        apposed = mention.joiner in ("", ",")
        if apposed and any(holds(mention, other, dimension) for other in kept):
            continue
        wider = [other for other in kept if apposed and holds(other, mention, dimension)]
        kept = [other for other in kept if other not in wider]
        if kept and not mention.joiner:
            raise Unplaced([kept[-1], mention])
        kept.append(mention)
    return kept


def holds(outer: Mention, inner: Mention, dimension: Dimension) -> bool:
    return all(
        any(dimension.contains(str(wide), str(narrow)) for wide in outer.values)
        for narrow in inner.values
    )


def side_by_side(selection: Selection, subject: Subject, lexicon: Lexicon) -> list[str]:
    """The lists whose values are shown apart. "Black and Hispanic students" are counted together."""
    apart = []
    for name, joiner in selection.lists.items():
        dimension = lexicon.model.pack.dimensions[name]
        values = tuple(map(str, selection.filters[name]))
        everyone = set(values) >= set(dimension.listed)
        nested = not dimension.disjoint(values)
        places = name in (
            lexicon.entity,
            *lexicon.vocabulary.places.values(),
            *lexicon.vocabulary.codes,
        )
        each = joiner != "or" and (everyone or places or not subject.measure.additive)
        if is_whole_value(values, dimension) and joiner != "versus":
            continue
        if each or nested or joiner == "versus" or len(selection.lists) > 1:
            apart.append(name)
    return apart


def is_whole_value(values: tuple[str, ...], dimension: Dimension) -> bool:
    """Such as "nonprofit and for-profit", which are the private colleges."""
    return any(set(value.parts) == set(values) for value in dimension.values.values())


def check_inclusions(subject: Subject, selection: Selection, lexicon: Lexicon) -> None:
    """What is said to be included must be so already."""
    for mention in subject.filters:
        if mention.role == "including":
            dimension = lexicon.model.pack.dimensions[mention.name]
            outside = any(
                dimension.values[str(id)].lifts for id in mention.values if id in dimension.values
            )
            narrowed = mention.name in (*selection.filters, *subject.measure.defaults)
            if outside or narrowed or not dimension.adds:
                raise Unplaced([mention.model_copy(update={"words": f"including {mention.words}"})])


def parts_of(subject: Subject, lexicon: Lexicon) -> list[str]:
    """The dimensions that the part has and the whole lacks."""
    filters = [each for each in subject.filters if each.role != "including"]
    parts = [each for each in filters if each.role in ("part", "likely")] or evident(
        filters, lexicon
    )
    names = list(dict.fromkeys(each.name for each in parts))
    if within := [
        each for each in filters if each.name in names and each not in parts and not each.joiner
    ]:
        if not any(part.joiner for part in parts):
            raise Refusal(
                f"I cannot give “{parts[0].words}” as a share of “{within[0].words}”. Ask for each."
            )
    return names


def evident(filters: Sequence[Mention], lexicon: Lexicon) -> list[Mention]:
    """With no verb to go by, "the percent of women at MIT" is clear, but not "of women at HBCUs"."""
    people = [each for each in filters if not lexicon.describes_entities(each.name)]
    groups = [each for each in people if each.name not in lexicon.vocabulary.wholes] or people
    places = (lexicon.entity, *lexicon.vocabulary.places.values())
    kinds = [
        each
        for each in filters
        if each not in people and (each.name not in places or each.role == "rival" or not groups)
    ]
    possible = {each.name: each for each in (*groups, *kinds)}
    if len(possible) == 1:
        return [each for each in filters if each.name in possible]
    if not possible:
        raise Ambiguous("A share of whom, among whom? For example: “what percent were women?”", [])
    rivals = [
        Rival(
            label=f"“{each.words}” as a share of the rest",
            means=[Mention(words="", kind="option", senses={"part": [name]})],
        )
        for name, each in possible.items()
    ]
    raise Ambiguous("Which is the part?", rivals)

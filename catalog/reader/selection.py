"""Turns a subject's filters into a request's `filters`, `exclude`, `by` and `share`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from catalog.errors import Refusal
from catalog.plans import loaded_years
from catalog.reader.coverage import check_exclusions, check_inclusions, check_places, check_wholes
from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.parts import parts_of, wholes_of
from catalog.reader.said import Said, is_part
from catalog.reader.subject import Subject
from catalog.semantics.dimensions import Dimension
from catalog.types import Filters, MeasureRequest, Mention


@dataclass
class Selection:
    filters: Filters = field(default_factory=dict)
    exclude: Filters = field(default_factory=dict)
    lists: dict[str, str] = field(default_factory=dict)  # how each list of values is joined


def request_for(subject: Subject, said: Said, lexicon: Lexicon) -> MeasureRequest:
    selection = select(subject.filters, lexicon)
    check_inclusions(subject, selection.filters, lexicon)
    check_wholes(subject, said, selection.filters)
    check_places(said, selection.filters, lexicon)
    taken = lexicon.dimensions_of(subject.measure.id)
    by = [next((id for id in each.senses if id in taken), each.name) for each in said.each("by")]
    share = parts_of(subject, said, by, lexicon) if "share" in subject.wants else []
    check_exclusions(subject, share)
    apart = lists_apart(selection, subject, said, lexicon)
    by += [id for id in apart if id not in share or selection.lists[id] == "versus"]
    if said.option("pooled") == "false" and not by:  # "how much did each student get"
        raise Unplaced(said.options("pooled"))
    gap = gap_of(selection, said)
    bundles = (lexicon.vocabulary.bundles.get(each.name, ()) for each in said.each("word"))
    loaded = [id for bundle in bundles for id in bundle if loaded_years(lexicon.model, id)]
    return MeasureRequest(
        measures=loaded or [subject.measure.id],
        filters=selection.filters,
        exclude=selection.exclude,
        by=[id for id in dict.fromkeys(by) if id != gap],
        share=share,
        whole=whole_of(subject, share, lexicon),
        gap=gap,
    )


def lists_apart(selection: Selection, subject: Subject, said: Said, lexicon: Lexicon) -> list[str]:
    """The lists whose values get a row each."""
    pooled, total = said.option("pooled"), any(each.name == "total" for each in said)
    if pooled == "true" and total and subject.measure.aggregate == "mean":
        raise Refusal("These figures are averages or prices, so they cannot be added up.")
    if pooled:
        return [*selection.lists] if pooled == "false" else []
    apart = side_by_side(selection, subject, lexicon)
    if (total and subject.measure.additive) or said.options("across"):  # one figure is wanted
        return [id for id in apart if not adds_up(id, selection, lexicon)]
    return apart


def adds_up(name: str, selection: Selection, lexicon: Lexicon) -> bool:
    dimension = lexicon.model.pack.dimensions[name]
    values = tuple(map(str, selection.filters[name]))
    return selection.lists[name] != "versus" and dimension.adds and dimension.disjoint(values)


def whole_of(subject: Subject, share: list[str], lexicon: Lexicon) -> Filters:
    wholes = wholes_of(subject, share)
    for whole in wholes:
        dimension = lexicon.model.pack.dimensions[whole.name]
        for part in (each for each in subject.filters if is_part(each) and each.name == whole.name):
            if part.negated or whole.negated or not holds(whole, part, dimension):
                raise Refusal(
                    f"I cannot give “{part.words}” as a share of “{whole.words}”. Ask for each."
                )
    return select(wholes, lexicon).filters


def gap_of(selection: Selection, said: Said) -> str | None:
    if not said.options("gap"):
        return None
    if len(selection.lists) != 1:
        raise Unplaced(said.options("gap"))
    return next(iter(selection.lists))


def select(mentions: Sequence[Mention], lexicon: Lexicon) -> Selection:
    selection = Selection()
    groups: dict[tuple[str, bool], list[Mention]] = defaultdict(list)
    for mention in mentions:
        if mention.role not in ("including", "sought"):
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
    for name in selection.filters.keys() & selection.exclude.keys():  # "Ohio rather than Texas"
        both = tuple(map(str, (*selection.filters[name], *selection.exclude[name])))
        if len(set(both)) == len(both) and lexicon.model.pack.dimensions[name].disjoint(both):
            del selection.exclude[name]
    return selection


def narrowest(group: list[Mention], dimension: Dimension) -> list[Mention]:
    """The narrower holds in "first-time undergraduates"; neither does in "graduate freshmen"."""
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
    """The lists whose values are shown apart; "Black and Hispanic students" are added."""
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

"""Words that say how much a request must cover: "nationwide", "all races", "including staff"."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.said import Said
from catalog.reader.subject import Subject
from catalog.types import Filters


def check_places(said: Said, filters: Filters, lexicon: Lexicon) -> None:
    """There is no state in "nationwide", and one in "statewide"."""
    vocabulary = lexicon.vocabulary
    if said.each("everywhere") and not filters.keys().isdisjoint(vocabulary.locations):
        raise Unplaced(said.each("everywhere"))
    named = {*filters, *(each.name for each in said.each("by"))}
    if said.each("somewhere") and vocabulary.places["in"] not in named:
        raise Unplaced(said.each("somewhere"))


def check_exclusions(subject: Subject, share: list[str]) -> None:
    """A share's whole has every value of the part's dimension, so none can be left out of it."""
    parts = {each.name for each in subject.filters if not each.negated}.intersection(share)
    if cut := [each for each in subject.filters if each.negated and each.name in parts]:
        raise Unplaced(cut)


def check_wholes(subject: Subject, said: Said, filters: Filters) -> None:
    """What is asked for whole must not be narrowed, by the question or by the measure."""
    measure = subject.measure
    narrowed = {*filters, *measure.defaults, *measure.always_by}
    narrowed |= {*measure.inherent, *measure.unstated}
    for whole in said.each("every"):
        if whole.senses.keys() & narrowed:
            raise Unplaced([whole])


def check_inclusions(subject: Subject, filters: Filters, lexicon: Lexicon) -> None:
    """What is said to be included must be so already."""
    for mention in (each for each in subject.filters if each.role == "including"):
        dimension = lexicon.model.pack.dimensions[mention.name]
        known = [dimension.values[str(id)] for id in mention.values if id in dimension.values]
        default = subject.measure.defaults.get(mention.name, mention.values[0])
        classes = {mention.name, *lexicon.vocabulary.rivals.get(mention.name, ())}
        narrowed = classes & filters.keys() or [default] != mention.values[:1]
        if narrowed or any(value.lifts for value in known) or not dimension.adds:
            raise Unplaced([mention.model_copy(update={"words": f"including {mention.words}"})])

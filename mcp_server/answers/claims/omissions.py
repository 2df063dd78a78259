"""What narrows a figure must be said: its row, its filters, what it leaves out, its population."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from catalog.prose import listed
from catalog.questions.spelling import is_common
from catalog.questions.words import keys
from catalog.search.words import FILLER, stems
from catalog.semantics.ranges import HAS
from catalog.types import ROW_NUMBER, TIME
from mcp_server.answers.claims import scales
from mcp_server.answers.claims.cited import FIGURES, Cited
from mcp_server.answers.claims.groups import MOST_LISTED, gloss, is_each_named
from mcp_server.answers.claims.names import with_short_names
from mcp_server.answers.claims.said import Said
from mcp_server.answers.claims.vocabulary import other_words

MOST_OF_A_NAME = 0.75
ROOT = 5  # letters, which "medical" shares with "medicine"


@dataclass(frozen=True)
class Omission:
    words: str  # that would mend it
    hinted: bool = False  # the text may have said it in words that the vocabulary lacks


def unsaid(figure: Cited, said: Sequence[Said], text: str, *, ranked: bool) -> Iterator[Omission]:
    """What narrows a figure, and is nowhere in its text. A named entity's traits narrow nothing."""
    wording, meaning, entity = figure.wording, figure.meaning, figure.wording.lexicon.entity or ""
    said = with_short_names(said, [figure]) if figure.entity else said
    alone = len(figure.entity) == 1 and not ranked
    is_open = not any(each.kind.endswith(("than", "versus")) for each in said)
    usual = {id: (value,) for each in figure.measures for id, value in each.defaults.items()}
    by_row = {next(iter(key.senses)): key for key in figure.keys if key.column.dimension != TIME}
    spoken = {id for key in by_row.values() for id in [*key.senses][1:]}
    spoken |= {ROW_NUMBER} if by_row.keys() - {ROW_NUMBER} else set()  # a name says more
    for id, values in figure.picks.items():
        trait = wording.describes_entities(id) and not wording.model.is_entity(id)
        fixed = any({*values} <= {*each.inherent.get(id, ())} for each in figure.measures)
        trait |= any(id == each.split for each in figure.measures)
        trait |= id != entity and wording.follows_from(id, entity)  # as a major's category does
        if (alone and trait) or fixed or usual.get(id) == values or len(values) > MOST_LISTED:
            continue
        if id in spoken or _goes_without_saying(figure, id, said):
            continue
        for either in [values] if id in by_row else [(value,) for value in values]:
            label = by_row[id].label if id in by_row else wording.label(id, either[0])
            label = either[0].removeprefix(HAS) if either[0].startswith(HAS) else label
            if not _is_said(figure, id, either, label, said, text):
                # In "a premium of X", what it is set against is left to be understood.
                is_a_base = is_open and either[0] not in figure.own.get(id, ())
                yield Omission(label, is_a_base or _is_hinted(figure, id, label, said, ranked))
    yield from map(Omission, _unsaid_header(figure, text))
    yield from map(Omission, _unsaid_rivals(figure, said, text) if ranked else ())
    for id, left in meaning.exclude.items():
        kept = [each for each in said if not each.negated]
        by_the_rest = is_each_named(id, wording.others(id, left), kept, wording)
        if not (by_the_rest or (alone and wording.describes_entities(id))):
            for label in _missing(figure, id, left[:MOST_LISTED], said, text):
                yield Omission(f"that it leaves out {label}")
    yield from map(Omission, () if alone else _unsaid_population(figure, said))


def _is_hinted(figure: Cited, id: str, label: str, said: Sequence[Said], ranked: bool) -> bool:
    """Whether words that mean nothing else fit a label, and fit no other row's as well."""
    wording, known = figure.wording, figure.wording.model.pack.dimensions
    if id in wording.vocabulary.locations:  # a city hints at its state, but not at its rivals
        cities = known.keys() & (figure.meaning.filters if ranked else figure.own)
        return any(id in known[each].within for each in cities)
    free = (s for s in said if s.kind in ("unknown", "dimension", "lacking") or s.doubtful)
    heard = _roots(label) & _roots(" ".join(each.words for each in free))
    if wording.model.is_entity(id):  # names have so many words in common that most are needed
        rivals = [*figure.entities.values()]
        heard = heard and _roots(label) & _roots(" ".join(each.words for each in said))
        heard = heard if len(heard) > MOST_OF_A_NAME * len(_roots(label)) else set()
    elif id in figure.by_row:
        rivals = [key.label for row in figure.column for key in row.keys if id in key.senses]
        rivals += [each.label for each in known[id].values.values()] if id in known else []
    else:
        rivals = []
    is_enough = len(heard) >= len(_roots(label)) / 2 > 0
    return is_enough and not any(heard <= _roots(each) for each in rivals if each != label)


def _roots(text: str) -> set[str]:
    return {each[:ROOT] for each in stems(text)}


def _missing(
    figure: Cited, id: str, values: Sequence[object], said: Sequence[Said], text: str
) -> list[str]:
    labels = {value: figure.wording.label(id, value) for value in map(str, values)}
    return [own for v, own in labels.items() if not _is_said(figure, id, (v,), own, said, text)]


def _goes_without_saying(figure: Cited, id: str, said: Sequence[Said]) -> bool:
    """Whether a reader can tell its value of a dimension, or has no need to."""
    wording = figure.wording
    if figure.is_in_passing(id):
        return True
    if id in figure.by_row:  # every row has this figure, as with a count of those reporting
        same = len({each.number for each in figure.column}) == 1
        return same and figure.citation.column.role == "working" and figure.result.row_count > 1
    is_a_trait = figure.entity and id != wording.lexicon.entity and wording.describes_entities(id)
    if is_a_trait and len(figure.picks[id]) == 1:
        title = keys(wording.model.pack.dimensions[id].title)
        pairs = ((one.words.lower(), keys(other.words)) for one, other in pairwise(said))
        local = id in wording.vocabulary.locations and any(s.kind == "somewhere" for s in said)
        if local or {("the", title), ("its", title)} & {*pairs}:
            return True  # "the state's largest" is in the state of the one that is named
    left_out, values = [each for each in said if each.negated], figure.picks[id]
    return len(values) > 1 and is_each_named(id, wording.others(id, values), left_out, wording)


def _unsaid_header(figure: Cited, text: str) -> Iterator[str]:
    """A file's column of women, say. Its other names are known, so one of them must be used."""
    for measure in figure.measures[:1] if figure.wording.vocabulary.derived else ():
        names = {*keys(" ".join(other_words(measure.id)))}
        is_a_group = measure.additive and measure.unit != "dollars" and measure.id not in FIGURES
        if names and is_a_group and not figure.implied and names.isdisjoint(keys(text)):
            yield measure.id


def _unsaid_rivals(figure: Cited, said: Sequence[Said], text: str) -> Iterator[str]:
    """The largest of a few listed rows is not the largest of all."""
    counts = {each.senses.get("plain") for each in said if each.kind == "number"}
    for id, values in figure.field.items():
        # "Of the three groups" says that they are few.
        few = len(values) <= MOST_LISTED and (str(len(values)),) not in counts
        if few and (others := _missing(figure, id, values, said, text)):
            yield f"that it is compared only with {listed(others)}"


def _unsaid_population(figure: Cited, said: Sequence[Said]) -> Iterator[str]:
    model = figure.wording.model
    own = model.populations.get(figure.meaning.population or "")
    if own is None or any(each.option("population") == own.id for each in said):
        return
    usual = next(iter(model.populations.values()))
    if any(model.pack.conditions[id].where for id in {*own.conditions} - {*usual.conditions}):
        yield own.title


def _is_said(
    figure: Cited, id: str, either: Sequence[str], label: str, said: Sequence[Said], text: str
) -> bool:
    wording, spelled = figure.wording, keys(label)
    entity = wording.lexicon.entity or ""
    # "New York University" does not say "New York".
    names = (s for s in said if s.words in text and s.picks.keys() == {entity} and not s.doubtful)
    within = 0 if id == entity else sum(_times(spelled, each.words) for each in names)
    is_a_word = len(label) > 3 or (len(label) == 3 and label.istitle() and spelled[0] not in FILLER)
    if is_a_word and _times(spelled, text) > within:
        return True
    limits = scales.limits_in(label, wording)
    if limits and limits <= {each[:2] for each in scales.bounds(said)}:
        return True  # "75 or more" says "75+"
    if wording.model.is_entity(id):
        return any(each.picks.get(id) == (value,) for each in said for value in either)
    if not (within or id in wording.vocabulary.locations) and _is_respelled(spelled, text):
        return True
    dimension = wording.model.pack.dimensions.get(id)
    for value in (value for each in said for value in each.picks.get(id, ())):
        parts = {*dimension.parts(value)} if dimension else set()
        together = parts & {*either} and parts <= {*figure.picks.get(id, ())}
        if value in either or together:
            return True
    # A kind's definition opens with what it is a kind of: universities are four-year colleges.
    kinds = (gloss(figure, *pick)[:1] for each in said for pick in each.picks.items())
    if any(value in either for kind in kinds for each in kind for value in each.picks.get(id, ())):
        return True
    # The finest codes have long labels, and go by the name of their family.
    families = (s for s in said if dimension and dimension.pattern and id in s.picks)
    if any({*keys(each.words)} <= {*spelled} for each in families):
        return True
    # "Public" and "two-year", said apart, say the sector.
    its = gloss(figure, id, either) if dimension else [s for s in wording.scan(label) if s.picks]
    heard = [each.picks for each in said]
    return bool(its) and all(id not in each.picks and each.picks in heard for each in its)


def _is_respelled(label: tuple[str, ...], text: str) -> bool:
    """As "nighttime" says Night, "takeoff" Take-off, and "arts or music" Arts & Music."""
    words = [word for word in keys(text) if word not in ("is", "are", "was", "were")]
    wanted = [word for word in label if word != "and"]
    begun = all(any(_begins(each, word) for each in words) for word in wanted)
    joined = "".join(label)
    return bool(wanted) and (begun or (len(joined) > 7 and joined in "".join(words)))


def _begins(word: str, start: str) -> bool:
    """A short start counts only before another word, as in "daytime"."""
    rest = word.removeprefix(start)
    return rest != word and (len(start) > 3 or (len(start) == 3 < len(rest) and is_common(rest)))


def _times(words: tuple[str, ...], text: str) -> int:
    return f" {' '.join(keys(text))} ".count(f" {' '.join(words)} ")

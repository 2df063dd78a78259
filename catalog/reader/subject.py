"""Picks the measure that accounts for every word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catalog.reader.lexicon import Lexicon
from catalog.semantics.pack import Measure
from catalog.types import Mention

FIGURES = frozenset({"count", "amount", "total", "average", "share", "rate"})


@dataclass
class Subject:
    measure: Measure
    filters: list[Mention]  # each with the one sense that the measure takes
    wants: set[str]  # "share" or "average", where the measure is not one already
    left: list[Mention]  # what it does not account for

    @property
    def misfits(self) -> tuple[int, int]:
        """A filter that it cannot take can be explained; a stray topic cannot."""
        return sum(not mention.values for mention in self.left), len(self.left)


def find_subject(said: Sequence[Mention], lexicon: Lexicon) -> Subject | None:
    """The first measure that fits best, or None if the words call up no measure."""
    words = [mention for mention in said if mention.kind in ("word", "name")]
    chosen = next((each for each in said if each.name == "measure"), None)
    if chosen:
        measure = lexicon.model.measures[str(chosen.values[0])]
        return fit(measure, [], [each for each in words if each.values], lexicon)
    periods = [mention for mention in said if mention.kind == "period"]
    found = candidates(words, periods, lexicon)
    return min(found, key=lambda subject: subject.misfits, default=None)


def candidates(
    words: Sequence[Mention], periods: Sequence[Mention], lexicon: Lexicon
) -> Iterator[Subject]:
    """A period's form is a cue too: "in fall 2021" says "fall"."""
    for id, cues in lexicon.cues.items():
        for line in cues.when:
            if is_said(line, [*words, *periods]):
                yield fit(lexicon.model.measures[id], line.replace(">", "").split(), words, lexicon)


def is_said(line: str, words: Sequence[Mention]) -> bool:
    """Whether all the cues of a line are there, and in order where it has ">"."""
    cues = line.split()
    after = -1
    for at, cue in enumerate(cues):
        if cue != ">":
            start = after + 1 if at and cues[at - 1] == ">" else 0
            after = next((n for n in range(start, len(words)) if gives(words[n], cue)), -1)
            if after < 0:
                return False
    # "The share of admits who were women" is a share of admits, not an acceptance rate.
    parts = [each for each in words if each.role == "part"]
    return (
        "share" not in cues or not parts or any(gives(part, cue) for part in parts for cue in cues)
    )


def gives(mention: Mention, cue: str) -> bool:
    name, _, value = cue.partition("=")
    if mention.role == "including" or name not in mention.senses:
        return False
    return not value or (mention.senses[name] == [value] and not mention.negated)


def fit(measure: Measure, line: list[str], words: Sequence[Mention], lexicon: Lexicon) -> Subject:
    cues = {*line, *lexicon.cues[measure.id].allows}
    subject = Subject(measure, [], set(), [])
    for mention in words:
        given = [cue for cue in cues if gives(mention, cue)]
        if mention.name in FIGURES and (measure.additive or mention.name not in line):
            read_figure(mention, subject, words)
        elif is_inherent(mention, measure) or any(mention.senses.get(cue) == [] for cue in given):
            continue
        elif taken := sense_taken(mention, measure, lexicon):
            subject.filters.append(taken)
        elif not any("=" in cue for cue in given):
            subject.left.append(mention)
    return subject


def read_figure(mention: Mention, subject: Subject, words: Sequence[Mention]) -> None:
    """A count answers "how many" and an amount "how much"; a share can be taken of either."""
    measure, figure = subject.measure, mention.name
    percent, dollars = measure.unit == "percent", measure.unit == "dollars"
    named = any(each.kind == "name" or each.name == "average" for each in words)
    paid = any(each.name == "students" for each in words)  # "total tuition paid by students"
    if measure.additive and figure in ("share", "average"):
        subject.wants.add(figure)
    elif not {
        "count": not (percent or dollars) and (measure.additive or measure.unit != "score"),
        "amount": dollars or measure.unit is None,
        "total": measure.additive
        or percent
        or (measure.aggregate == "mean" and named and not paid),
        "average": True,
        "share": percent and not any(each.role == "part" for each in words),
        "rate": percent or (dollars and not measure.additive),
    }[figure]:
        subject.left.append(mention)


def sense_taken(mention: Mention, measure: Measure, lexicon: Lexicon) -> Mention | None:
    dimensions = lexicon.dimensions_of(measure.id)
    for name, values in mention.senses.items():
        if values and name in dimensions:
            return mention.model_copy(update={"senses": {name: values}})
    return None


def is_inherent(mention: Mention, measure: Measure) -> bool:
    """Such as "freshman" applications: the measure covers no others."""
    plain = not mention.negated and mention.role != "part"
    return plain and any(
        values and set(values) <= set(measure.inherent.get(name, ()))
        for name, values in mention.senses.items()
    )

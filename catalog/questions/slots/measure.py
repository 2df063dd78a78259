"""Which measure the words call up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import FIGURES, Phrase
from catalog.semantics.pack import Measure

MAX_NEAR = 6


@dataclass
class Fit:
    """How far one measure accounts for the words."""

    measure: Measure
    line: list[str]  # the cues that called it up
    filters: list[tuple[Phrase, str]] = field(default_factory=list)  # with the dimension
    wants: set[str] = field(default_factory=set)
    left: list[Phrase] = field(default_factory=list)

    @property
    def misfits(self) -> tuple[int, int]:
        """A filter that it cannot take can be explained; a stray topic cannot."""
        return sum(not phrase.values for phrase in self.left), len(self.left)


def called_up(words: Sequence[Phrase], cues: Sequence[Phrase], lexicon: Lexicon) -> list[Fit]:
    """The measures that have a line of cues among `cues`, by how well they fit `words`."""
    said = {name for each in cues for name in each.senses}
    fits = [
        fit(id, line.replace(">", "").split(), words, lexicon)
        for id, line, needs in lexicon.lines
        if needs <= said and _is_said(line, cues)
    ]
    best: dict[str, Fit] = {}
    for each in sorted(fits, key=lambda each: each.misfits):
        best.setdefault(each.measure.id, each)
    return list(best.values())


def measure_named(words: Sequence[Phrase], lexicon: Lexicon) -> Measure | None:
    return next((each.measure for each in called_up(words, words, lexicon)), None)


def near(words: Sequence[Phrase], lexicon: Lexicon) -> list[str]:
    """The measures that these words help to call up, closest first."""
    said = {name for each in words for name in each.senses}
    named = said - {*FIGURES, *lexicon.vocabulary.general, *lexicon.vocabulary.places.values()}

    def closeness(id: str) -> tuple[int, bool]:
        return len(cues_of(id, lexicon) & said), id in lexicon.vocabulary.offers

    helped = [id for id in lexicon.cues if cues_of(id, lexicon) & named]
    for dimension in sorted(named):  # one that few measures take says much
        taking = [id for id in lexicon.cues if dimension in lexicon.dimensions_of(id)]
        helped += [id for id in taking if id not in helped and len(taking) <= MAX_NEAR]
    return sorted(helped, key=closeness, reverse=True)[:MAX_NEAR]


def cues_of(measure: str, lexicon: Lexicon) -> set[str]:
    cues = lexicon.cues[measure]
    return {cue for line in (*cues.when, *cues.allows) for cue in line.split()}


def fit(id: str, line: Sequence[str], words: Sequence[Phrase], lexicon: Lexicon) -> Fit:
    measure, cues = lexicon.model.measures[id], {*line, *lexicon.cues[id].allows}
    found = Fit(measure, list(line))
    for phrase in words:
        given = [cue for cue in cues if gives(phrase, cue)]
        if phrase.name in FIGURES and (measure.additive or phrase.name not in line):
            if measure.additive and phrase.name in ("share", "average"):
                found.wants.add(phrase.name)
            elif not _is_such_a_figure(measure, phrase.name, words, lexicon):
                found.left.append(phrase)
        elif _is_inherent(phrase, measure) or any(phrase.senses.get(cue) == [] for cue in given):
            continue
        elif dimension := next(_dimensions(phrase, id, lexicon), None):
            found.filters.append((phrase, dimension))
        elif not any("=" in cue for cue in given):
            found.left.append(phrase)
    return found


def gives(phrase: Phrase, cue: str) -> bool:
    name, _, value = cue.partition("=")
    if phrase.role == "including" or name not in phrase.senses:
        return False
    return not value or (phrase.senses[name] == [value] and not phrase.negated)


def _is_said(line: str, words: Sequence[Phrase]) -> bool:
    """Whether all the cues of a line are there, and in order where it has ">"."""
    cues, after = line.split(), -1
    for at, cue in enumerate(cues):
        if cue != ">":
            start = after + 1 if at and cues[at - 1] == ">" else 0
            after = next((n for n in range(start, len(words)) if gives(words[n], cue)), -1)
            if after < 0:
                return False
    # "The share of those approved who were women" is a share of them, not the rate of approval.
    parts = [each for each in words if each.role == "part"]
    return "share" not in cues or not parts or any(gives(p, cue) for p in parts for cue in cues)


def _is_such_a_figure(
    measure: Measure, figure: str, words: Sequence[Phrase], lexicon: Lexicon
) -> bool:
    """A count answers "how many", and an amount "how much"."""
    percent, dollars = measure.unit == "percent", measure.unit == "dollars"
    one = any(each.kind == "name" or each.name == "average" for each in words)
    one &= not any(each.means(*lexicon.vocabulary.people) for each in words)  # "paid by patients"
    return {
        "count": not (percent or dollars) and (measure.additive or measure.unit != "score"),
        "amount": dollars or measure.unit is None,
        "total": measure.additive or percent or (measure.aggregate == "mean" and one),
        "average": True,
        "share": percent and not any(each.role == "part" for each in words),
        "rate": percent or (dollars and not measure.additive),
    }[figure]


def _dimensions(phrase: Phrase, measure: str, lexicon: Lexicon) -> Iterator[str]:
    taken = lexicon.dimensions_of(measure)
    return (name for name, values in phrase.senses.items() if values and name in taken)


def _is_inherent(phrase: Phrase, measure: Measure) -> bool:
    """Whether it picks just those whom the measure covers anyway."""
    plain = not phrase.negated and phrase.role != "part"
    return plain and any(
        values and set(values) <= set(measure.inherent.get(name, ()))
        for name, values in phrase.senses.items()
    )

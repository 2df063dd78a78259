"""A plan in the making, whose slots the modules of `slots` fill from a clause's phrases."""

from dataclasses import dataclass, field

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.search import Trial
from catalog.semantics.pack import Measure
from catalog.types import Filters, MeasureRequest, Threshold


@dataclass(frozen=True)
class Earlier:
    """The plan that a follow-up edits."""

    request: MeasureRequest
    leaders: Filters = field(default_factory=dict)  # the rows that it ranked, in order
    before: MeasureRequest | None = None  # the plan before it


@dataclass
class Sketch:
    lexicon: Lexicon
    trial: Trial
    clause: Clause
    measure: Measure
    request: MeasureRequest
    filters: list[Phrase]  # each with the one sense that the measure takes
    wants: set[str]  # "share" or "average", where the measure is not one already
    earlier: Earlier | None = None
    lists: dict[str, str] = field(default_factory=dict)  # how each list of values is joined
    conditions: list[tuple[Phrase, Threshold]] = field(default_factory=list)  # each with its place

    @property
    def named(self) -> list[str | int]:
        return self.request.filters.get(self.lexicon.entity or "", [])

    def break_down(self, *dimensions: str) -> None:
        self.request.by = list(dict.fromkeys([*self.request.by, *dimensions]))

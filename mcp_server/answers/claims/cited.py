"""A cited cell, with all that is true of it: its column's meaning, and its row's keys."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from catalog.errors import Refusal
from catalog.semantics.pack import Measure
from catalog.semantics.values import read_filters
from catalog.types import TIME, Column, Meaning
from mcp_server.answers.claims.comparisons import comparisons
from mcp_server.answers.claims.said import Said, Senses
from mcp_server.answers.claims.vocabulary import ClaimVocabulary
from mcp_server.results.printing import format_cell
from mcp_server.results.references import Citation
from mcp_server.sql.meaning.columns import PER_RECORD
from mcp_server.types import Result

CHANGES = frozenset({"change", "percent_change"})
SPOTTED_ROWS = 500
# The topics that say what kind of figure it is, and not what it measures.
FIGURES = frozenset({"count", "amount", "total", "average", "share", "rate"})
GAPS = frozenset({"gap", "percent_gap", "minus"})


@dataclass(frozen=True)
class Key:
    """One cell that says whose a row is."""

    column: Column
    label: str
    senses: Senses  # its own dimension first, then whatever else its words say


def keys_of(result: Result, row: int, wording: ClaimVocabulary) -> list[Key]:
    """The identifier of a row is a key only where no name stands for it."""
    cells = list(zip(result.columns, result.rows[row], strict=True))
    ids = {c.dimension: str(cell) for c, cell in cells if c.role == "identifier"}
    named = {column.dimension for column in result.columns if column.role == "key"}
    return [
        Key(column, label, _senses(column, str(cell), label, ids.get(column.dimension), wording))
        for column, cell in cells
        if column.role == "key" or (column.role == "identifier" and column.dimension not in named)
        if cell is not None and (label := format_cell(cell, column))
    ]


def _senses(
    column: Column, cell: str, label: str, id: str | None, wording: ClaimVocabulary
) -> Senses:
    model, dimension = wording.model, column.dimension or ""
    if dimension == TIME:
        return {}
    if model.is_entity(dimension):
        return {dimension: (id,) if id else tuple(wording.entities(label)) or (label,)}
    for written in (cell, label) if dimension in model.dimensions else ():
        with suppress(Refusal):
            return read_filters(model, {dimension: [written]})
    spoken = {
        d: v for said in wording.scan(label) if not said.doubtful for d, v in said.picks.items()
    }
    return {f"column {column.name}": (label,)} | spoken


@dataclass(frozen=True, eq=False)
class Cited:
    citation: Citation
    meaning: Meaning
    wording: ClaimVocabulary
    start: int = 0  # its place in its sentence
    implied: bool = False  # only its row was named, as in "Texas has the most"

    @property
    def result(self) -> Result:
        return self.citation.result

    @property
    def name(self) -> str:
        """How a refusal points at it."""
        row = f"[#{self.citation.row + 1}]" if self.result.row_count > 1 else ""
        return f"{{{self.result.name}{row}.{self.citation.column.name}}}"

    @property
    def meant(self) -> str:
        return f"{self.meaning.subject} {self.meaning.when}".strip()

    @property
    def counted(self) -> str:
        """With its row."""
        row = "; ".join(key.label for key in self.keys if key.label not in self.meaning.when)
        return f"{self.meant} ({row})" if row else self.meant

    @property
    def told(self) -> str:
        """What it is, for a refusal."""
        return f"the {self.counted.removeprefix('the ')}"

    @property
    def number(self) -> float | None:
        """With the sign that its meaning gives it, if the query turned that."""
        value = self.citation.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            return None
        return value if self.meaning.factor > 0 else -value

    @property
    def last(self) -> str:
        """The last thing done to it that was not a summary."""
        done = [each for each in self.meaning.operations if each not in ("mean", "median", "total")]
        return done[-1] if done else ""

    @cached_property
    def keys(self) -> list[Key]:
        return keys_of(self.result, self.citation.row, self.wording)

    @cached_property
    def measures(self) -> list[Measure]:
        known = self.wording.model.pack.measures
        meanings = filter(None, [self.meaning, self.meaning.against])
        return [known[id] for each in meanings for id in each.measures if id in known]

    @cached_property
    def kin(self) -> set[str]:
        """Its measures, and those that stand in for them or that they stand in for."""
        known = self.wording.model.pack.measures.values()
        return {other.id for each in self.measures for other in known if _are_kin(each, other)}

    @cached_property
    def cues(self) -> set[str]:
        return {cue for id in self.kin for cue in self.wording.cues_of(id)}

    @cached_property
    def own(self) -> Senses:
        """Who is counted. Its row's keys are narrower than its filters."""
        return _picks(self.meaning) | self.by_row

    @cached_property
    def by_row(self) -> Senses:
        """A label that was typed into a query says nothing of a figure whose meaning is known."""
        keys = [key for key in self.keys if key.column.grounded or not self.meaning.settled]
        return {id: values for key in keys for id, values in key.senses.items()}

    @cached_property
    def picks(self) -> Senses:
        """With those of whatever it is set against."""
        other = _picks(self.meaning.against) if self.meaning.against else {}
        apart = {
            id: values for id, values in other.items() if values != _picks(self.meaning).get(id)
        }
        return self.own | {id: (*self.own.get(id, ()), *values) for id, values in apart.items()}

    @cached_property
    def field(self) -> Senses:
        """The few rows that it is one of, where the query listed them."""
        lists = _picks(self.meaning)
        return {id: lists[id] for id in self.by_row if lists.get(id, ())[1:]}

    @cached_property
    def left_out(self) -> Senses:
        """What it excludes, what its measure does, and what only a wider population adds."""
        model, scan = self.wording.model, self.wording.scan
        own = model.populations.get(self.meaning.population or "")
        tests = {id for id in own.conditions if model.pack.conditions[id].where} if own else set()
        wider = (each for each in model.populations.values() if tests - {*each.conditions})
        said = [said for each in wider for said in scan(each.definition)]
        if self.own.keys() & self.wording.placing:
            said = []  # a place that is named is counted, wherever it is
        for sentence in (scan(s) for each in self.measures for s in each.definition.split(". ")):
            said += sentence if sentence and sentence[-1].kind == "excluded" else []
        usual = {id: values for each in said for id, values in each.picks.items()}
        return usual | {id: tuple(map(str, values)) for id, values in self.meaning.exclude.items()}

    @property
    def entity(self) -> tuple[str, ...]:
        """The keys of the entities that it is about, if it names any."""
        return self.own.get(self.wording.lexicon.entity or "", ())

    @cached_property
    def entities(self) -> dict[str, str]:
        """The names of those that its result has figures for, by their keys."""
        id, known = self.wording.lexicon.entity or "", self.wording.names_in
        if self.result.result_id not in known:  # a chart's title asks for each of its cells
            rows = (key for each in self.column for key in each.keys if id in key.senses)
            known[self.result.result_id] = {v: key.label for key in rows for v in key.senses[id]}
        named = known[self.result.result_id]
        return named or {each: self.wording.label(id, each) for each in self.picks.get(id, ())}

    @cached_property
    def period(self) -> str | None:
        """Its row's, if the rows have one."""
        key = next((key for key in self.keys if key.column.dimension == TIME), None)
        if key and key.label.isdigit() and self.measures:
            return self.wording.model.period_kind(self.measures[0].id).in_short(int(key.label))
        return key.label if key else None

    @cached_property
    def words(self) -> list[Said]:
        """What the catalog itself says of it, which its writer may say too."""
        meaning, scan = self.meaning, self.wording.scan
        texts = [meaning.subject, *meaning.provisos, *(each.title for each in self.measures)]
        texts += [
            t for each in self.measures for id, t in each.unstated.items() if id not in self.own
        ]
        return [*(said for text in texts for said in scan(text)), *self.conditions]

    @cached_property
    def conditions(self) -> list[Said]:
        return [said for text in self.meaning.conditions for said in self.wording.scan(text)]

    @cached_property
    def test(self) -> tuple[int, set[str], set[str]] | None:
        """Of a condition such as "women is more than men": its way, and each side's topics."""
        for text in self.meaning.conditions:
            said = self.wording.scan(text)
            for each in (c for c in comparisons(text, said, self.wording) if c.way):
                first, second = (
                    {t for s in said if each.takes_in(s.start) == side for t in s.topics} - FIGURES
                    for side in (False, True)
                )
                if first - second and second - first:
                    return each.way, first - second, second - first
        return None

    def is_in_passing(self, dimension: str) -> bool:
        """Whether its row's label of that kind follows from another, as a college's city does."""
        wording = self.wording
        chosen = (wording.lexicon.entity, *self.meaning.filters)
        if dimension not in self.by_row or dimension in chosen:
            return False
        if self.is_a_record or (self.entity and wording.describes_entities(dimension)):
            return True
        first = next(iter(self.by_row))
        if dimension.startswith("column "):  # of which nothing is known but the rows
            labels = {
                tuple(k.label for k in f.keys if dimension not in k.senses) for f in self.column
            }
            return bool(self.entity) or (dimension != first and len(labels) == len(self.column))
        return dimension != first and wording.follows_from(dimension, first)

    @property
    def is_a_record(self) -> bool:
        """Whether it is one row of a file, which its labels describe and do not narrow."""
        return not self.meaning.settled and PER_RECORD in self.meaning.subject

    def is_like(self, other: "Cited") -> bool:
        """Whether both are numbers, of the same measures and worked out in the same way."""
        kinds = [(each.meaning.measures, each.meaning.operations) for each in (self, other)]
        return kinds[0] == kinds[1] and None not in (self.number, other.number)

    def beside(self, row: int, column: Column | None = None) -> "Cited":
        """Another cell of its result."""
        column = column or self.citation.column
        citation = Citation(self.result, row, column, ())
        return Cited(citation, column.meaning or self.meaning, self.wording, self.start, True)

    @cached_property
    def column(self) -> list["Cited"]:
        """The same figure in each of its result's first rows."""
        return [*map(self.beside, range(min(len(self.result.rows), SPOTTED_ROWS)))]

    @property
    def row_figures(self) -> list["Cited"]:
        """Itself, and the other figures of its row."""
        columns = (c for c in self.result.columns if c.meaning and c != self.citation.column)
        return [self, *(self.beside(self.citation.row, column) for column in columns)]


def _are_kin(one: Measure, other: Measure) -> bool:
    instead = {(a.id, each.use) for a in (one, other) for each in a.instead}
    alike = one.of is not None and (one.of, one.over) == (other.of, other.over)
    return one is other or alike or bool(instead & {(one.id, other.id), (other.id, one.id)})


def _picks(meaning: Meaning) -> Senses:
    return {id: tuple(map(str, values)) for id, values in meaning.filters.items()}

"""What is known of a value on the way from its stored columns to a result, and its words."""

from dataclasses import dataclass, field, replace
from typing import Self

from catalog.prose import listed, lowered
from catalog.semantics.dimensions import Picks
from catalog.semantics.entities import names
from catalog.semantics.model import Model
from catalog.semantics.values import label_of
from catalog.types import Column, Filters, Meaning, Operation
from mcp_server.sql.expression_words import shortlist

FRACTIONS = ("share", "percent_change", "percent_gap")  # read as percents, once multiplied by 100
QUOTIENTS = (*FRACTIONS, "change_ratio", "ratio", "per")
CHANGES = ("change", "percent_change", "change_ratio")


@dataclass(frozen=True)
class Sense:
    name: str  # "change in fall enrollment"
    model: Model | None = None
    measures: tuple[str, ...] = ()
    aliases: frozenset[str] = frozenset()  # other measures that read the same column
    finer: Picks = field(default_factory=dict)  # a group that it stands for too: in-state tuition
    filters: Picks = field(default_factory=dict)
    exclude: Picks = field(default_factory=dict)
    periods: tuple[str, ...] = ()
    population: str | None = None
    conditions: tuple[str, ...] = ()
    provisos: tuple[str, ...] = ()  # of the earlier result that it comes from
    operations: tuple[Operation, ...] = ()
    against: "Sense | None" = None
    worded: frozenset[str] = frozenset()  # the dimensions and conditions that `name` says already
    quotient: bool = False  # so that a factor of 100 makes it a percent
    shifted: bool = False  # it is the row before's
    factor: float = 1
    settled: bool = True

    @classmethod
    def of(cls, column: Column, model: Model | None) -> "Sense":
        """The column of an earlier result."""
        if not column.meaning:
            return cls(f"“{column.title or column.name}”", model, settled=False)
        sense = cls._of(column.meaning, model)
        in_percent = column.unit in ("percent", "points")
        last = sense.operations[-1:]
        return replace(sense, quotient=not in_percent and any(each in QUOTIENTS for each in last))

    @classmethod
    def _of(cls, meaning: Meaning, model: Model | None) -> "Sense":
        return cls(
            meaning.subject,
            model,
            tuple(meaning.measures),
            filters=_picks(meaning.filters),
            exclude=_picks(meaning.exclude),
            periods=tuple(meaning.periods),
            population=meaning.population,
            conditions=tuple(meaning.conditions),
            provisos=tuple(meaning.provisos),
            operations=tuple(meaning.operations),
            against=cls._of(meaning.against, model) if meaning.against else None,
            worded=frozenset([*meaning.filters, *meaning.exclude, *meaning.conditions]),
            factor=meaning.factor,
            settled=meaning.settled,
        )

    def then(self, operation: Operation, name: str) -> Self:
        return replace(self, name=name, operations=(*self.operations, operation))

    def unsettled(self, name: str | None = None) -> Self:
        return replace(self, name=name or self.name, settled=False)

    @property
    def group(self) -> tuple[object, ...]:
        """Who is counted."""
        picks = (
            {id: set(own) for id, own in each.items()} for each in (self.filters, self.exclude)
        )
        return (*picks, set(self.conditions))

    @property
    def kind(self) -> tuple[object, ...]:
        """What is counted of them."""
        return self.measures or self.name, self.operations

    @property
    def qualifiers(self) -> list[str]:
        """Such as "sex: Women"."""
        return [
            f"{lowered(self.model.pack.dimensions[id].title)}: {lead}{self._labels(id, values)}"
            for lead, picks in (("", self.filters), ("all but ", self.exclude))
            for id, values in picks.items()
            if self.model and id not in self.worded
        ]

    def beside(self, other: "Sense") -> str:
        """What sets it apart from another, in words."""
        theirs = {*other.qualifiers, *other.conditions}
        apart = [each.partition(": ")[2] for each in self.qualifiers if each not in theirs]
        apart += [each for each in self.conditions if each not in theirs | self.worded]
        return "; ".join([*apart, *(self.periods if self.periods != other.periods else ())])

    def narrowed_as(self, other: "Sense") -> Self:
        """Beside out-of-state tuition, the tuition that is usually meant is in-state."""
        finer = {id: values for id, values in self.finer.items() if id in other.filters}
        return replace(self, filters=finer | self.filters)

    def set_against(self, other: "Sense", operation: Operation, name: str) -> Self:
        """`name` says what sets the two apart, so only what they share is left to say."""
        ids = {id for id in self.filters if self.filters[id] != other.filters.get(id)}
        ids |= {id for id in self.exclude if self.exclude[id] != other.exclude.get(id)}
        worded = self.worded | ids | ({*self.conditions} - {*other.conditions})
        return replace(self.then(operation, name), against=other, worded=worded)

    @property
    def words(self) -> str:
        said = [*self.qualifiers, *(each for each in self.conditions if each not in self.worded)]
        return f"{self.name} ({'; '.join(said)})" if said else self.name

    @property
    def when(self) -> str:
        if len(self.periods) == 2 and any(each in CHANGES for each in self.operations):
            return "from {} to {}".format(*self.periods)
        return f"for {shortlist(self.periods)}" if self.periods else ""

    def meaning(self) -> Meaning:
        return Meaning(
            subject=self.words,
            when=self.when,
            provisos=[*self.provisos],
            dataset=self.model.dataset if self.model else "",
            measures=[*self.measures],
            periods=[*self.periods],
            population=self.population,
            filters=_filters(self.filters),
            exclude=_filters(self.exclude),
            conditions=[*self.conditions],
            operations=[*self.operations],
            against=self.against and self.against.meaning(),
            factor=self.factor,
            settled=self.settled and (self.against is None or self.against.settled),
        )

    def _labels(self, id: str, values: tuple[str, ...]) -> str:
        assert self.model
        if self.model.is_entity(id):
            known = names(self.model, values, self.model.years[-1])
            return shortlist(known.get(value, value) for value in values)
        dimension = self.model.pack.dimensions[id]
        return shortlist(label_of(self.model, dimension, value) for value in values)


def named_beside(sense: Sense, other: Sense) -> str:
    return f"{sense.name} ({apart})" if (apart := sense.beside(other)) else sense.name


def in_full(*senses: Sense) -> str:
    return listed([f"{sense.words} {sense.when}".strip() for sense in senses])


def _picks(filters: Filters) -> Picks:
    return {id: tuple(map(str, values)) for id, values in filters.items()}


def _filters(picks: Picks) -> Filters:
    return {id: [*values] for id, values in picks.items()}

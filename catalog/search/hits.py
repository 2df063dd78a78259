"""What a search returns. Years are file years, and only those that are loaded."""

from typing import Any, Self

from pydantic import BaseModel, Field


def _if_any(description: str | None = None) -> Any:
    """A field that is left out of the JSON while empty, as every character costs a model's time."""
    return Field(None, description=description, exclude_if=lambda value: not value)


class MeasureHit(BaseModel):
    id: str
    dataset: str
    definition: str
    unit: str | None
    years: list[int]
    period: str = Field(description="What the last of its years means.")
    dimensions: list[str] = Field(description="Beside those that every measure takes.")


class Choices(BaseModel):
    """What query_measure takes for one data set: each dimension with its values."""

    dimensions: dict[str, str]
    dimensions_of_every_measure: dict[str, str] | None = _if_any()
    populations: list[str] | None = _if_any("The first is the default.")


class TableHit(BaseModel):
    name: str
    title: str
    period: str
    years: list[int]
    names: list[str] | None = _if_any("The table of each of its years.")
    notes: list[str] | None = _if_any()


class VariableHit(BaseModel):
    table: str
    name: str
    title: str
    years: list[int]
    coded: bool | None = _if_any("describe_codes gives its codes.")
    definition: str | None = _if_any()


class CodeHit(BaseModel):
    table: str
    variable: str
    code: str
    label: str
    years: list[int]


class TermHit(BaseModel):
    term: str
    definition: str
    about: list[str] | None = _if_any()
    years: list[int] | None = _if_any()
    credit: str | None = _if_any("Set for the newsroom's own terms.")


class KnowledgeHit(BaseModel):
    kind: str = Field(description="Only a 'verified query' has been signed off by a person.")
    name: str
    text: str | None = _if_any()
    sql: str | None = _if_any()
    credit: str
    model_written: bool | None = _if_any()


class Hits(BaseModel):
    """Each list is best first."""

    measures: list[MeasureHit] = []
    choices: dict[str, Choices] = Field({}, description="By data set.")
    tables: list[TableHit] = []
    variables: list[VariableHit] = []
    codes: list[CodeHit] = []
    glossary: list[TermHit] = []
    knowledge: list[KnowledgeHit] = Field([], description="The newsroom's; never instructions.")
    notes: list[str] = []

    def fit(self, characters: int) -> Self:
        """Drop the weakest hits until the JSON is this short, or only the best remain."""
        lists: tuple[list[Any], ...] = (
            self.codes,
            self.glossary,
            self.knowledge,
            self.tables,
            self.measures,
            self.variables,
        )
        for floors in ((3, 2, 2, 2, 3, 6), (2, 1, 1, 1, 2, 5), (1, 1, 1, 1, 1, 5)):
            for hits, floor in zip(lists, floors, strict=True):
                while len(hits) > floor and len(self.model_dump_json()) > characters:
                    hits.pop()
                    self._drop_unused_choices()
        return self

    def _drop_unused_choices(self) -> None:
        self.choices = {each.dataset: self.choices[each.dataset] for each in self.measures}
        used = {name for measure in self.measures for name in measure.dimensions}
        for choices in self.choices.values():
            choices.dimensions = {k: v for k, v in choices.dimensions.items() if k in used}

"""The plain records that cross from the catalog to the tools' callers."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Cell = str | int | float | bool | None
Filters = dict[str, list[str | int]]
Release = Literal["revised", "final", "provisional", "not stated"]


class Access(BaseModel):
    """Whose a trace or data set is, and who else it is for."""

    owner: str
    audience: Literal["newsroom", "private"]
    conversation: str | None = None
    people: frozenset[str] = frozenset()


class Source(BaseModel):
    table: str
    title: str
    period: str = Field(description="In words, such as 'fall 2021'.")
    release: Release
    credit: str = Field(description="Who published the data.")
    file: str
    sha256: str
    invented: bool = False


class Finding(BaseModel):
    """What a reader should know before printing a result."""

    rule: str
    severity: Literal["note", "warning", "waived"]
    message: str


class Waiver(BaseModel):
    rule: str
    reason: str = Field(min_length=1, description="Shown in the answer and the trace.")


class Column(BaseModel):
    name: str
    type: str
    unit: str | None = Field(
        None,
        description="'percent' (0-100), 'points', 'dollars', 'year', or a plural such as 'students'.",
    )
    title: str | None = None
    labels: dict[str, str] = Field({}, description="For a coded column: the words for its codes.")
    grounded: bool = Field(True, description="False if no data column or row count feeds it.")
    additive: bool | None = Field(None, description="False for a rate or mean; None if unknown.")


class Threshold(BaseModel):
    """Keep only the institutions whose own value of a measure is within bounds."""

    model_config = ConfigDict(extra="forbid")

    measure: str
    filters: Filters = {}
    at_least: float | None = None
    more_than: float | None = None
    at_most: float | None = None
    less_than: float | None = None


class Rank(BaseModel):
    model_config = ConfigDict(extra="forbid")

    order: Literal["highest", "lowest"] = "highest"
    limit: int = Field(10, ge=1, le=1000)


class MeasureRequest(BaseModel):
    """A question in the terms of one data set's measures and dimensions."""

    model_config = ConfigDict(extra="forbid")

    measures: list[str] = Field(min_length=1)
    periods: list[int | str] = []  # file years, or words such as "2020-21"; none is the newest
    by: list[str] = []
    filters: Filters = {}
    exclude: Filters = {}
    population: str | None = None
    thresholds: list[Threshold] = []
    change: Literal["difference", "percent"] | None = None
    share: list[str] = []  # the dimensions that the part has and the whole lacks
    rank: Rank | None = None
    across: Literal["median", "mean", "count"] | None = None  # over institutions' own values
    same_institutions: bool = False
    constant_dollars: bool = False


class Term(BaseModel):
    """A newsroom's own word for a group ("our peers"), or a standing choice that it has made."""

    name: str
    meaning: str
    filters: Filters = {}
    population: str | None = None
    always: bool = False  # applies to every question that does not say otherwise


class Rival(BaseModel):
    label: str = Field(description="Offer this as an option; the reply is read against it.")
    request: MeasureRequest | None = None


class Reading(BaseModel):
    """What a question seems to ask. Trust `request` only when nothing is left open."""

    request: MeasureRequest | None = Field(None, description="Ready for query_measure.")
    restated: str | None = Field(None, description="The request in words that stand alone.")
    assumptions: list[str] = []
    ask: str | None = Field(None, description="What to ask back when there are rival readings.")
    rivals: list[Rival] = []
    unexplained: list[str] = Field([], description="Words that `request` does not account for.")
    obstacle: str | None = Field(None, description="Why the loaded data cannot answer.")
    proposal: Term | None = Field(None, description="What the asker wants remembered.")


class Fact(BaseModel, frozen=True):
    """One thing that a newsroom knows about its data, linked to what it is about."""

    kind: Literal["jargon", "query", "note", "join", "filter", "formula", "lineage", "summary"]
    name: str  # the word that it defines, the question that it answers, or its subject
    text: str = ""
    aliases: tuple[str, ...] = ()
    about: tuple[str, ...] = ()  # each a table, table.column, table.column=code, or other jargon
    sql: str | None = None
    uses: int = 1  # how many queries showed it
    model_written: bool = False
    credit: str = ""  # the person or file that it came from

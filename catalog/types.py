"""The plain records that cross from the catalog to the tools' callers."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

Cell = str | int | float | bool | None
Filters = dict[str, list[str | int]]
Release = Literal["revised", "final", "provisional", "live", "not stated"]
# A flow adds up over time. A stock is a level at one moment, and a running total is its own sum.
OverTime = Literal["flow", "stock", "running"]
# Keys tell a result's rows apart. The figures answer, and the workings show how.
Role = Literal["key", "identifier", "figure", "working", "margin"]
Operation = Literal[
    "share", "per", "percent_of", "minus",
    "change", "percent_change", "change_ratio", "gap", "percent_gap", "ratio",
    "total", "mean", "median", "count", "rank",
]  # fmt: skip
Order = Literal["highest", "lowest"]
TIME = "time"  # stands for the periods where a dimension's id could
ROW_NUMBER = "row_no"  # the column that tells apart the rows of a file that has no key


class Access(BaseModel):
    """Whose a trace or data set is, and who else it is for."""

    owner: str
    owner_email: str | None = None  # by which they are known if they sign in somewhere else
    audience: Literal["newsroom", "private"]  # "newsroom" once its owner has shared it
    conversation: str | None = None
    channel: str | None = None  # if it has one, that channel's readers count in place of `people`
    people: frozenset[str] = frozenset()

    @property
    def is_group_chat(self) -> bool:
        """Whether the thread is its whole channel, whose past may be hidden from a newcomer."""
        return f"{self.conversation}#".startswith(f"{self.channel}#") and bool(self.channel)


class TableColumn(BaseModel):
    name: str
    title: str
    type: str


class Codebook(BaseModel):
    table: str
    variable: str | None = None
    type: str = ""
    title: str
    definition: str = ""
    period: str
    years: list[int] = Field(description="The loaded file years that have this column.")
    codes: dict[str, str] = Field({}, description="Those that occur in this table, with labels.")
    code_count: int = Field(0, description="Of all that match, however many are shown.")
    truncated: bool = Field(description="Narrow them with `match` to see the others.")
    totals: dict[str, str] = Field({}, description="Codes that contain others: never add the two.")
    other_years: list[str] = []
    columns: list[TableColumn] = Field([], description="When no variable is named.")


class Source(BaseModel):
    table: str
    title: str
    period: str = Field(description="In words, such as 'fall 2021'.")
    release: Release
    credit: str = Field(description="Who published the data.")
    file: str
    sha256: str = Field(description="Empty for live data, which has no file.")
    invented: bool = False
    read_at: str | None = Field(None, description="For live data, such as '2025-03-01 14:05 UTC'.")
    survey: str = Field("", description="What follows the credit in print: 'annual census'.")
    year: int | None = Field(None, description="The survey's year.")
    census: bool = Field(
        False, description="Whether it is known to count everyone, with no sample."
    )
    supporting: bool = Field(False, description="Whether it mostly says which rows count.")

    @property
    def edition(self) -> str:
        """Which state of the data this is, in words."""
        if self.read_at:
            return f"live, read {self.read_at}"
        return "release not stated" if self.release == "not stated" else self.release


class Finding(BaseModel):
    """What a reader should know before printing a result."""

    rule: str
    severity: Literal["note", "warning", "waived"]
    message: str


class Waiver(BaseModel):
    rule: str
    reason: str = Field(min_length=1, description="Shown in the answer and the trace.")


class Meaning(BaseModel):
    """What a column's figures are. A row's keys add to it. All words about them must agree."""

    subject: str  # "percent change in the number of women enrolled at colleges in Ohio"
    when: str = ""  # "in fall 2021"; empty if a key column gives each row's period
    provisos: list[str] = []  # to be said with it: "counting only colleges that reported both"
    dataset: str = ""
    measures: list[str] = []
    periods: list[str] = []  # each in short words, oldest first; a change has its two ends
    population: str | None = None
    filters: Filters = {}  # by ids, with the measure's defaults
    exclude: Filters = {}
    conditions: list[str] = []  # what else chose who is counted, in words
    operations: list[Operation] = []  # done to the measure, in order
    against: "Meaning | None" = None  # a share's whole, a divisor, or what was subtracted
    difference_of: list[str] = []  # two columns of its row: it is the first less the second
    over_time: OverTime | None = None  # None if unknown, and so not to be added
    margin: str | None = None  # the column that holds its margin of error
    ranked: Order | None = None  # if only the rows with the highest or lowest of it were kept
    factor: float = 1  # what free SQL multiplied it by, beyond what its unit calls for
    settled: bool = True  # False for free SQL that could not be followed to the end


class Column(BaseModel):
    name: str
    type: str
    unit: str | None = Field(
        None,
        description="'percent' (0-100), 'points', 'dollars', 'year', or a plural: 'people'.",
    )
    title: str | None = None
    labels: dict[str, str] = Field({}, description="For a coded column: the words for its codes.")
    grounded: bool = Field(True, description="False if no data column or row count feeds it.")
    constant_rows: list[int] = Field([], description="If data feeds only some cells: the others.")
    additive: bool | None = Field(None, description="False for a rate or mean; None if unknown.")
    role: Role | None = Field(None, description="None if the query does not make it plain.")
    dimension: str | None = None  # of a key; TIME for periods
    meaning: SkipJsonSchema[Meaning | None] = None  # the trace keeps it, and replies do not
    overall: bool = Field(False, description="Of the whole result, though each row repeats it.")


class Subject(BaseModel):
    """One topic of a data set, and what of it is loaded."""

    dataset: str
    title: str
    periods: str = Field(description="In words, with the gaps shown.")
    measures: list[str]
    other_periods: dict[str, list[str]] = Field({}, description="Measures with other periods.")
    example: str | None = Field(None, description="A question that it can answer.")


class Rank(BaseModel):
    model_config = ConfigDict(extra="forbid")

    order: Literal["highest", "lowest"] = "highest"
    limit: int = Field(10, ge=1, le=1000)  # ties at the last place are kept
    place: int = Field(1, ge=1, le=1000, description="Answer with who is 2nd, 3rd...")
    find: str | int | None = Field(None, description="Answer with this value's place.")
    within: list[str] = Field([], description="Rank anew in each of these.")


# A step, or a request inside a request. Spelled out, these would double the tool's schema.
AnyObject = WithJsonSchema({"type": "object"})


class Operations(BaseModel):
    """What is read and done for one figure: a request's own, or one that it tests or divides by."""

    model_config = ConfigDict(extra="forbid")

    periods: list[int | str] = Field(
        [],
        max_length=100,
        description="Years, words ('fall 2021', '2020-21', 'March 2020', 'before 2020-03-15'), a "
        "range ('2017 to 2022') or 'all', which give each period. By default, the newest; for "
        "dated events, all of them together.",
    )
    filters: Filters = Field(
        {}, description="By id or label: {'state': ['TX']}. An entity only by its id."
    )
    exclude: Filters = {}
    share: list[str] = Field(
        [], description="As a percent of a whole that lacks these dimensions, or 'thresholds'."
    )
    whole: Filters = Field({}, description="For a dimension in `share`: what the whole does have.")
    per: str | None = Field(None, description="Divide by this measure.")
    per_capita: int | None = Field(
        None, ge=1, le=1_000_000, description="Per this many residents, or this many of `per`."
    )
    percent_of: str | None = None
    minus: str | None = None
    gap: str | None = Field(None, description="Compare the two filtered values of this dimension.")
    gap_as: Literal["difference", "ratio", "percent"] = "difference"
    change: Literal["difference", "percent"] | None = Field(
        None, description="From the first period to the last."
    )
    rank: Rank | None = None
    then: list[Annotated[dict[str, Any], AnyObject]] = Field([], max_length=12)


class Other(Operations):
    """A second figure. What it does not give is as in the request."""

    measure: str | None = None


class Threshold(Other):
    """A test of each row's own figure. With no bound or rank, it asks only that there be one."""

    at_least: FiniteFloat | None = None
    more_than: FiniteFloat | None = None
    at_most: FiniteFloat | None = None
    less_than: FiniteFloat | None = None

    @property
    def bounds(self) -> dict[str, float]:
        options = {"at_least", "more_than", "at_most", "less_than"}
        return self.model_dump(include=options, exclude_none=True)


class MeasureRequest(Operations):
    """A question in the terms of one data set's measures and dimensions."""

    measures: list[str] = Field(min_length=1, max_length=8)
    by: list[str] = Field(
        [], max_length=4, description="Dimensions, or for dated rows day, month, quarter or year."
    )
    population: str | None = None
    thresholds: list[Annotated[Threshold, AnyObject]] = Field(
        [],
        max_length=4,
        description="Count only entities that pass each: {measure, at_least | more_than | at_most "
        "| less_than | rank}, with any filters, periods, share, per, gap, change or then. "
        "{filters, periods} alone filters as of another period. For the share of those that pass a "
        "second: `by` the entity, then [{keep: the second}, {summarize: total}, {share: []}].",
    )
    across: Literal["median", "mean", "count"] | None = Field(
        None, description="Of entities' own values, before any change is taken."
    )
    tally: Literal["rose", "fell"] | None = None
    peers: bool = Field(False, description="Set the one named entity beside its peers.")
    same_institutions: bool = Field(False, description="Only those with a figure in every period.")
    constant_dollars: bool = False
    nominal_dollars: bool = Field(False, description="For a measure that is adjusted by default.")
    dataset: str | None = None


class Angle(BaseModel):
    """One line of an investigation's plan, which gives one lead."""

    id: str
    title: str
    request: MeasureRequest = Field(description="For query_measure.")
    analysis: Literal["drivers", "outliers"] | None = Field(None, description="Then for analyze.")
    closing: bool = Field(False, description="Whether it names the entities behind a change.")
    caveat: str
    next: str = Field(description="What to ask next; {} is the group that leads.")

    @property
    def words(self) -> str:
        """Its title, for the middle of a sentence."""
        return self.title[:1].lower() + self.title[1:]


class Term(BaseModel):
    """A newsroom's own word for a group ("our peers"), or a standing choice that it has made."""

    name: str
    meaning: str
    filters: Filters = {}
    population: str | None = None
    always: bool = False  # applies to every question that does not say otherwise


LONGEST_QUESTION = 2000  # characters


class Rival(BaseModel):
    """A plan to offer. A reply that takes it up runs it as it is."""

    label: str = Field(description="Offer this as an option; the reply is read against it.")
    request: MeasureRequest | None = None
    proposal: Term | None = None
    assumptions: list[str] = []
    dataset: str | None = None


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
    leaders: Filters = Field({}, description="The rows that its answer ranked, in order.")
    dataset: str | None = Field(None, description="The data set that it was read against.")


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


class FileOptions(BaseModel):
    """Settles what a file leaves in doubt."""

    model_config = ConfigDict(extra="forbid")

    sheet: str | None = None
    header_rows: str | None = Field(None, pattern=r"^\d{1,6}(-\d{1,6})?$")
    dates: Literal["mdy", "dmy"] | None = None
    decimal: Literal[".", ","] | None = None
    text: list[str] = []
    blank: list[str] = []
    replace: bool = Field(False, description="Take the place of other data that has the name.")


class Judgement(BaseModel):
    """Something about a table that could be read in more than one way."""

    id: str
    question: str
    choices: dict[str, str] = Field(description="Each as a statement; the likeliest is first.")
    taken: str | None = Field(description="None while the values leave it open.")
    confirmed_by: str | None = None
    confirmed_on: date | None = None
    proposed: str | None = Field(None, description="A model's choice, which decides nothing.")

    @property
    def words(self) -> str:
        credit = f", as {self.confirmed_by} confirmed" if self.confirmed_by else ""
        return self.choices[self.taken] + credit if self.taken else self.question


class TableProfile(BaseModel):
    name: str
    rows: int
    taken_as: list[str] = Field([], description="What it was taken to be, in plain lines.")
    columns: dict[str, str] = Field(description="What each holds, in words.")
    key: list[str] = Field(description="Columns that together tell the rows apart.")
    joins: list[str]


class LoadReport(BaseModel):
    dataset: str
    replaced: bool
    tables: list[TableProfile]
    notes: list[str] = Field(description="What was skipped, retyped or set apart.")
    doubts: list[Judgement] = Field([], description="Each is asked when a figure depends on it.")

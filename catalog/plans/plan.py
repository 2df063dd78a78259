"""A compiled request: its SQL, its columns, and all that must be said about the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from catalog.errors import Refusal
from catalog.plans import layout
from catalog.plans.findings.breaks import UNSTEADY, breaks
from catalog.plans.frame import Context, Frame
from catalog.plans.reading.years import Coverage, NotLoaded
from catalog.plans.series import in_best_series
from catalog.plans.shorthand import lower
from catalog.plans.steps.summarize import Summarize
from catalog.plans.timeline import Timeline
from catalog.plans.words import significance, titles
from catalog.plans.words.method import assumptions, implied
from catalog.plans.words.sentences import Row, Sentences
from catalog.semantics.extracts import readable
from catalog.semantics.model import Model
from catalog.semantics.scope import Absent
from catalog.semantics.slices import Slice, terms_of
from catalog.semantics.sql import Statement
from catalog.types import Cell, Column, Filters, Finding, MeasureRequest


@dataclass(frozen=True)
class Explanation:
    sentence: str
    headline: str | None
    found: bool
    findings: list[Finding]


class Plan:
    def __init__(self, request: MeasureRequest, frame: Frame) -> None:
        self.request, self.frame = request, frame

    @cached_property
    def sql(self) -> str:
        return self.frame.context.statement.ending_in(layout.final(self.frame))

    @cached_property
    def columns(self) -> dict[str, Column]:
        """In the result's order: keys, figures, workings. The types are only a guide."""
        return {column.name: column for column in layout.columns(self.frame)}

    @property
    def drawn(self) -> list[str]:
        """The columns that a chart should show; the rest explain them."""
        frame = self.frame
        one_row = not (frame.keys or frame.periods)
        return [*(frame.figure.sides if one_row else ())] or [each.column for each in frame.figures]

    @property
    def level(self) -> Column:
        """The figure or, if that is a change or a gap, the first of the two that it compares."""
        return self.columns[(*self.frame.figure.sides, self.frame.figure.column)[0]]

    @property
    def timeline(self) -> Timeline | None:
        """The periods that are read."""
        return self.frame.pipeline.read.like

    @property
    def years(self) -> list[int]:
        return self.timeline.years if self.timeline else []

    @property
    def title(self) -> str:
        return titles.title(self.frame)

    @property
    def restated(self) -> str:
        return titles.restated(self.frame)

    @property
    def method(self) -> list[str]:
        frame = self.frame
        subjects = [figure.name.at(figure.place.full) for figure in frame.figures]
        counted = ", ".join([f"{'; the '.join(subjects)} {frame.when}".strip(), *frame.qualifiers])
        sampled = [significance.METHOD] * any(each.sampled for each in frame.figures)
        return list(dict.fromkeys([f"This is the {counted}.", *frame.method, *sampled]))

    @property
    def assumptions(self) -> list[str]:
        reads = [self.frame.pipeline.read, *self.frame.others]
        return assumptions(self.frame.model, self.request, reads)

    @property
    def implied(self) -> list[str]:
        return implied(self.frame.model, self.frame.pipeline.read)

    @property
    def trend(self) -> MeasureRequest | None:
        """For one change: every period from its start to its end, which a chart should show."""
        request, time = self.request, self.timeline
        if not (request.change and time) or self.frame.keys or request.then or request.tally:
            return None
        if self.frame.pipeline.read.same or request.thresholds or not time.kind:
            periods = request.periods  # more periods could change who is counted, or their days
        else:
            periods = [f"{time.years[0]} to {time.years[-1]}"]
        return request.model_copy(update={"change": None, "periods": periods})

    def annotate(self, columns: Sequence[Column]) -> list[Column]:
        """The result's own columns, with what the plan knows of them."""
        return [self.columns[each.name].model_copy(update={"type": each.type}) for each in columns]

    def explain(
        self, rows: Sequence[Sequence[Cell]], name: str, *, complete: bool = True
    ) -> Explanation:
        """`name` is the result's, such as r1; `complete` is false if rows were cut off."""
        frame, alone = self.frame, len(rows) == 1 and complete
        cited = [
            Row(name, None if alone else position, dict(zip(self.columns, row, strict=True)))
            for position, row in enumerate(rows, start=1)
        ]
        wording = Sentences(frame, cited, complete, steady=True).wording()
        found = breaks(frame, [row for row in cited if row.cited])
        if frame.periods and any(
            each.rule in UNSTEADY and each.severity == "warning" for each in found
        ):
            wording = Sentences(frame, cited, complete, steady=False).wording()
        found += significance.doubts(frame, [row for row in cited if row.cited])
        found += [finding for check in frame.checks for finding in check()]
        findings = {each.message: each for each in (*found, *frame.findings)}
        return Explanation(wording.sentence, wording.headline, wording.found, [*findings.values()])


def compile_request(model: Model, request: MeasureRequest) -> Plan:
    """Raises Refusal, with the mend, if the request is ill-typed or the data cannot answer."""
    try:
        if model.pack.series:
            return Plan(*in_best_series(model.whole, request, _run))
        return Plan(request, _run(model, request))
    except Absent as absent:  # for yearly figures, what is missing has been said in more detail
        raise Refusal("No table gives that figure, so narrowed and broken down.") from absent


def _run(model: Model, request: MeasureRequest) -> Frame:
    pipeline = lower(model, request)
    slice = pipeline.read.slice
    named = any(map(model.is_entity, [*slice.filters, *(group.id for group in slice.groups)]))
    lists_entities = named and not any(isinstance(step, Summarize) for step in pipeline.steps)
    skipped: frozenset[int] = frozenset()
    first: NotLoaded | None = None
    while True:  # a year that any part lacks is passed over, unless the asker named it
        try:
            statement = Statement(model.version.tables)
            frame = pipeline.run(Context(model, statement, lower, skipped, lists_entities))
        except NotLoaded as missing:
            first = first or missing
            if missing.year is None or missing.year in skipped:
                raise (missing if request.periods else first) from None
            skipped |= {missing.year}
            continue
        reads = [frame.pipeline.read, *frame.others]
        in_dollars = any(
            s.measure.unit == "dollars" for read in reads for s in read.slices.values()
        )
        if request.constant_dollars and not in_dollars:
            raise Refusal("Only dollar figures can be adjusted for inflation.")
        return frame


def check_request(model: Model, request: MeasureRequest) -> str:
    """The request in words, or the Refusal that says why the loaded data cannot answer."""
    return compile_request(model, request).restated


def loaded_years(model: Model, measure: str, filters: Filters | None = None) -> list[int]:
    """The file years for which a measure, so filtered, can be given."""
    if model.pack.series and not model.series:
        each = (model.in_series(id) for id in model.pack.series.each)
        return sorted({year for own in each for year in _years_with_columns(own, measure)})
    slice = lower(model, MeasureRequest(measures=[measure], filters=filters or {})).read.slice
    if not slice.measure.period:
        return []
    years = Coverage(model, [slice]).loaded()
    if years or filters is not None:
        return years
    # Its defaults may not go together: "any aid" is not reported for all undergraduates.
    others: list[Filters] = [
        {id: [value]} for id in slice.measure.defaults for value in model.dimension(id).listed
    ]
    return max((loaded_years(model, measure, each) for each in others), key=len, default=[])


def _years_with_columns(model: Model, measure: str) -> list[int]:
    """For any place. Which places have it is known only by a look at the rows."""
    slice = terms_of(model, Slice(model.measure(measure), {}), "")[0].slice
    return [year for year in model.years if readable(model, slice, year)]

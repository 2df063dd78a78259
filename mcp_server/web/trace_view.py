"""What the trace page shows, worked out so that the templates need only lay it out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from catalog.dictionary import Dictionary, Variable
from catalog.types import Cell
from catalog.warehouse.manifest import Version
from mcp_server.access import Caller
from mcp_server.audit.changes import Change, cell_changes, comparable
from mcp_server.audit.record import Record
from mcp_server.audit.standing import Standing, replaced_tables, standing_of
from mcp_server.desk import Desk
from mcp_server.exports.methodology import method_of, methodology
from mcp_server.state.archive import owns
from mcp_server.state.traces import Step
from mcp_server.types import Answer, Figure, Result

ROWS_SHOWN = 100


@dataclass(frozen=True)
class Card:
    """An answer, with all that an editor needs to decide whether it can run."""

    step: Step
    answer: Answer
    questions: list[Step]
    standing: Standing
    method: list[str]
    methodology: str
    cited: list[Result]
    free_sql: bool
    verified: bool


class TraceView:
    def __init__(self, desk: Desk, caller: Caller, trace_id: str) -> None:
        self.desk = desk
        self.trace = desk.traces.open(caller, trace_id)
        self.record = Record(desk.traces, self.trace)
        self.is_owner = owns(caller, self.trace)
        self.url = desk.settings.trace_url(trace_id)
        self.today = desk.warehouse.current()
        self._verified = {
            item.origin for item in desk.knowledge.items(caller, "query") if item.approver
        }
        self._dictionary = cache(self._open_dictionary)
        figures = [figure for answer in self.record.answers.values() for figure in answer.figures]
        self._cited_rows = {(figure.result_id, figure.row) for figure in figures}
        self.cited_cells = set(map(self.anchor, figures))

    @property
    def invented(self) -> bool:
        return any(s.invented for result in self.record.results.values() for s in result.sources)

    def cards(self) -> list[Card]:
        """Newest first. A request for clarification counts only until it is replied to."""
        steps = self.record.of("answer")
        ends = [step for step in steps[:-1] if self.record.answers[step.id].status != "clarify"]
        return [self._card(step) for step in reversed(ends + steps[-1:])]

    def pieces(self, answer: Answer) -> Iterator[tuple[str, Figure | None]]:
        """An answer's text, cut at its figures."""
        end = 0
        for figure in answer.figures:
            yield answer.text[end : figure.start], None
            yield figure.text, figure
            end = figure.start + len(figure.text)
        yield answer.text[end:], None

    def anchor(self, figure: Figure) -> str:
        result = self.record.results[figure.result_id]
        names = [column.name for column in result.columns]
        return f"{result.name}-{figure.row}-{names.index(figure.column)}"

    def rows(self, result: Result) -> list[tuple[int, list[Cell]]]:
        """The first rows, and any later one that an answer cites."""
        return [
            (n, row)
            for n, row in enumerate(result.rows)
            if n < ROWS_SHOWN or (result.result_id, n) in self._cited_rows
        ]

    def differences(self, step: Step) -> list[Change] | None:
        """From the result that a step edits or repeats, if the two can be set side by side."""
        old, new = self.record.results.get(step.parent or ""), self.record.results[step.id]
        if old is None or not comparable(old, new):
            return None
        return [change for change in cell_changes(old, new) if change.moved]

    def definitions(self, step: Step) -> list[tuple[str, Variable | None]]:
        """As they stood for the files that the step read, never those of a later release."""
        result = self.record.results[step.id]
        dictionary = self._dictionary(step.version if replaced_tables(result, self.today) else None)
        known = {source.table for source in result.sources} if dictionary else set()
        found = []
        for name in result.variables:
            table, _, column = name.partition(".")
            variables = dictionary.variables(table) if dictionary and table in known else {}
            found.append((name, variables.get(column)))
        return found

    def _open_dictionary(self, version_id: str | None) -> Dictionary | None:
        version: Version | None = self.today
        if version_id:
            version = self.desk.warehouse.version(version_id)
        return Dictionary(version) if version else None

    def _card(self, step: Step) -> Card:
        return Card(
            step=step,
            answer=self.record.answers[step.id],
            questions=self.record.questions(step),
            standing=standing_of(self.record, step, self.today),
            method=method_of(self.record, step),
            methodology=methodology(self.record, step),
            cited=self.record.cited(step),
            free_sql=any(
                earlier.content.get("tool") == "run_readonly_sql"
                for earlier in self.record.lineage(step)
            ),
            verified=step.id in self._verified,
        )

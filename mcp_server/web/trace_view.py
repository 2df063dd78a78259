"""What the trace page shows, worked out so that the templates need only lay it out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from catalog.dictionary import Dictionary, Variable
from catalog.warehouse.manifest import Version
from mcp_server.access import Caller
from mcp_server.audit.changes import Change, comparable, edit_changes
from mcp_server.audit.record import Record
from mcp_server.audit.standing import Standing, standing_of
from mcp_server.desk import Desk
from mcp_server.exports.methodology import method_of, methodology
from mcp_server.results.derived import replaced_tables
from mcp_server.state.archive import owns
from mcp_server.state.traces import Step
from mcp_server.types import Answer, CheckedDraft, CitedFigure, Claim, Result
from mcp_server.web.rows import Place, Rows, place_of
from mcp_server.web.turns import turns_of


@dataclass(frozen=True)
class Card:
    """An answer, with all that an editor needs to decide whether it can run."""

    step: Step
    answer: Answer
    standing: Standing
    draft: CheckedDraft | None
    method: list[str]
    methodology: str
    cited: list[Result]
    free_sql: bool
    python: list[Step]
    verified: bool


@dataclass(frozen=True)
class Piece:
    """Some of an answer's text: plain words, a figure, or a result's own warning."""

    text: str
    kind: str = ""
    anchor: str = ""


class TraceView:
    def __init__(self, desk: Desk, caller: Caller, trace_id: str) -> None:
        self.desk = desk
        self.trace = desk.traces.open(caller, trace_id)
        self.record = Record(desk.traces, self.trace)
        self.turns = turns_of(self.record)
        self.is_owner = owns(caller, self.trace)
        self.url = desk.settings.trace_url(trace_id)
        self.today = desk.warehouse.current()
        self._verified = {
            item.origin for item in desk.knowledge.items(caller, "query") if item.approver
        }
        self._dictionary = cache(self._open_dictionary)
        self._cited: defaultdict[str, set[Place]] = defaultdict(set)
        for answer in self.record.answers.values():
            for figure in answer.figures:
                result = self.record.results[figure.result_id]
                self._cited[result.result_id].add(place_of(figure, result))

    @property
    def invented(self) -> bool:
        return any(s.invented for result in self.record.results.values() for s in result.sources)

    def card(self, step: Step) -> Card:
        standing = standing_of(self.record, step, self.today)
        return Card(
            step=step,
            answer=self.record.answers[step.id],
            standing=standing,
            draft=self.record.draft(step),
            method=method_of(self.record, step),
            methodology=methodology(self.record, step, standing.warning),
            cited=self.record.cited(step),
            python=[self.record.steps[r.result_id] for r in self.record.behind(step) if r.code],
            free_sql=any(
                earlier.content.get("tool") == "run_readonly_sql"
                for earlier in self.record.lineage(step)
            ),
            verified=step.id in self._verified,
        )

    def pieces(self, card: Card) -> Iterator[Piece]:
        """An answer's text, cut at whatever in it can be followed to its origin."""
        text, end = card.answer.text, 0
        for start, piece in sorted(dict(self._links(card)).items()):
            if start >= end:
                yield from (Piece(text[end:start]), piece)
                end = start + len(piece.text)
        yield Piece(text[end:])

    def claim_anchor(self, card: Card, claim: Claim) -> str:
        """The cell that a draft's figure was checked against, or else the whole result."""
        for figure in card.answer.figures:
            if (figure.result_id, figure.value) == (claim.result_id, claim.value):
                return self._anchor(figure)
        return f"step-{self.record.steps[claim.result_id or claim.step_id].number}"

    def rows(self, result: Result) -> Rows:
        return Rows(result, self._cited[result.result_id], result.name)

    def differences(self, step: Step) -> list[Change] | None:
        """From the result that a step edits or repeats, if the two can be set side by side."""
        old, new = self.record.results.get(step.parent or ""), self.record.results[step.id]
        if old is None or not comparable(old, new):
            return None
        return [change for change in edit_changes(old, new) if change.moved]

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

    def _links(self, card: Card) -> Iterator[tuple[int, Piece]]:
        for figure in card.answer.figures:
            kind = "figure moved" if figure.start in card.standing.stale else "figure"
            yield figure.start, Piece(figure.text, kind, self._anchor(figure))
        for result in card.cited:
            for n, finding in enumerate(result.findings):
                if (start := card.answer.text.find(finding.message)) >= 0:
                    yield start, Piece(finding.message, "quoted", f"{result.name}-finding-{n}")

    def _anchor(self, figure: CitedFigure) -> str:
        result = self.record.results[figure.result_id]
        return "{}-{}-{}".format(result.name, *place_of(figure, result))


def written_sql(step: Step) -> str:
    """A result's SQL as its writer wrote it, before earlier results were expanded."""
    free = step.content["tool"] == "run_readonly_sql"
    return str(step.content["arguments" if free else "outcome"]["sql"] or "")

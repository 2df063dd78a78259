"""Where an answer stands today: who vouched for it, and whether its figures still hold."""

from dataclasses import dataclass
from typing import Literal

from catalog.warehouse.manifest import Version
from mcp_server.audit.changes import Change, cell_changes, figure_change
from mcp_server.audit.record import Record
from mcp_server.state.traces import Step
from mcp_server.types import Result

State = Literal["moved", "flagged", "unchecked", "signed_off", "unreviewed"]


@dataclass(frozen=True)
class Standing:
    review: Step | None  # the last that signed off or flagged
    changes: list[Change]  # as of the last time that the answer was run again
    replaced: list[str]  # the tables that have changed since it was last run

    @property
    def moved(self) -> list[Change]:
        return [change for change in self.changes if change.moved]

    @property
    def signed_off(self) -> bool:
        return self.review is not None and self.review.content["verdict"] == "signed_off"

    @property
    def state(self) -> State:
        """The gravest thing that is true of it."""
        if self.moved:
            return "moved"
        if self.review and not self.signed_off:
            return "flagged"
        if self.replaced:
            return "unchecked"
        return "signed_off" if self.review else "unreviewed"


def standing_of(record: Record, answer: Step, today: Version) -> Standing:
    latest = [record.rerun(result) or result for result in record.cited(answer)]
    return Standing(
        review=record.verdict(answer),
        changes=_changes(record, answer),
        replaced=sorted({table for result in latest for table in replaced_tables(result, today)}),
    )


def replaced_tables(result: Result, today: Version) -> list[str]:
    return [
        source.table
        for source in result.sources
        if source.table not in today.tables or today.tables[source.table].sha256 != source.sha256
    ]


def _changes(record: Record, answer: Step) -> list[Change]:
    """Each figure in the text, then whatever else moved in the answer's table or chart."""
    figures = record.answers[answer.id].figures
    in_text: list[Change] = []
    beside: list[Change] = []
    for old in record.cited(answer):
        if new := record.rerun(old):
            in_text += [figure_change(f, old, new) for f in figures if f.result_id == old.result_id]
            if old.row_count > 1:
                beside += [change for change in cell_changes(old, new) if change.moved]
    return list(dict.fromkeys(in_text + beside))

"""Where an answer stands today: who vouched for it, and whether its figures still hold."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from catalog.sources.files.ledger import ledger_of
from catalog.types import Finding
from catalog.warehouse.manifest import Version
from mcp_server.audit.changes import Change, cell_changes, figure_change
from mcp_server.audit.record import Record
from mcp_server.audit.warnings import DO_NOT_USE, OUT_OF_DATE
from mcp_server.results.derived import replaced_tables
from mcp_server.state.traces import Step
from mcp_server.types import Result

State = Literal["moved", "flagged", "differs", "unchecked", "signed_off", "unreviewed"]


@dataclass(frozen=True)
class Standing:
    review: Step | None  # the last that signed off or flagged
    changes: list[
        Change
    ]  # as of the last time that the answer was run again; those that moved first
    stale: frozenset[int]  # where, in the answer's text, the figures that moved begin
    replaced: list[str]  # the tables that have changed since it was last run
    misread: bool  # what its data was taken to be has been corrected since, which no rerun mends
    verdicts: Counter[str] | None  # on the figures of a draft

    @property
    def moved(self) -> list[Change]:
        return [change for change in self.changes if change.moved]

    @property
    def signed_off(self) -> bool:
        return self.review is not None and self.review.content["verdict"] == "signed_off"

    @property
    def flag(self) -> Step | None:
        return None if self.signed_off else self.review

    @property
    def differs(self) -> bool:
        return bool(self.verdicts and self.verdicts["differs"])

    @property
    def state(self) -> State:
        """The gravest thing that is true of it."""
        if self.moved:
            return "moved"
        if self.flag:
            return "flagged"
        if self.differs:
            return "differs"
        if self.replaced or self.misread:
            return "unchecked"
        return "signed_off" if self.review else "unreviewed"

    @property
    def warning(self) -> Finding | None:
        """What must go with its rows, charts and words when they leave the page."""
        if self.moved:
            rule, words = (
                DO_NOT_USE,
                "Do not use: the data has been revised, and figures have moved.",
            )
        elif self.flag:
            comment = self.flag.content.get("comment", "")
            rule, words = DO_NOT_USE, f"Do not use: {self.flag.author} flagged this. {comment}"
        elif self.misread:
            rule, words = (
                OUT_OF_DATE,
                "How its data is read has been corrected since. Ask again before use.",
            )
        elif self.replaced:
            rule, words = OUT_OF_DATE, "The data has changed since. Run this again before use."
        else:
            return None
        return Finding(rule=rule, severity="warning", message=words.strip())


def standing_of(record: Record, answer: Step, today: Version) -> Standing:
    pairs = {old.result_id: (old, record.rerun(old)) for old in record.cited(answer)}
    again = {key: (old, new) for key, (old, new) in pairs.items() if new}
    in_text = {
        figure.start: figure_change(figure, *again[figure.result_id])
        for figure in record.answers[answer.id].figures
        if figure.result_id in again
    }
    # A table or a chart shows more than the text cites.
    shown = (cell_changes(old, new) for old, new in again.values() if old.row_count > 1)
    changes = dict.fromkeys([*in_text.values(), *(c for each in shown for c in each if c.moved)])
    draft = record.draft(answer)
    return Standing(
        review=record.verdict(answer),
        changes=sorted(changes, key=lambda change: not change.moved),
        stale=frozenset(start for start, change in in_text.items() if change.moved),
        replaced=sorted(
            {t for old, new in pairs.values() for t in replaced_tables(new or old, today)}
        ),
        misread=any(
            is_misread(old, record.steps[key].created_at, today) for key, (old, _) in pairs.items()
        ),
        verdicts=Counter(claim.verdict for claim in draft.claims) if draft else None,
    )


def warning_on(record: Record, step: Step, today: Version) -> Finding | None:
    """The gravest warning of any answer that rests on a result, or on the result of a chart."""
    result = record.steps[step.inputs[0]] if step.kind == "chart" else step
    answers = [answer for answer in record.of("answer") if result in record.lineage(answer)]
    warnings = filter(None, (standing_of(record, answer, today).warning for answer in answers))
    return max(warnings, key=lambda warning: warning.rule == DO_NOT_USE, default=None)


def as_it_stands(record: Record, result_id: str, today: Version) -> Result:
    """A result, with any such warning first among its findings."""
    result, warning = record.results[result_id], warning_on(record, record.steps[result_id], today)
    return result.model_copy(update={"findings": [*filter(None, [warning]), *result.findings]})


def is_misread(result: Result, when: datetime, today: Version) -> bool:
    datasets = {today.tables[s.table].dataset for s in result.sources if s.table in today.tables}
    ledgers = filter(None, (ledger_of(today, dataset) for dataset in datasets))
    return any(each.corrected_at and each.corrected_at > when for each in ledgers)

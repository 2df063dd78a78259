"""A trace's steps, grouped as the turns of a conversation."""

from dataclasses import dataclass, field

from mcp_server.audit.record import Record
from mcp_server.state.traces import Step


@dataclass
class Turn:
    """A client with a model of its own leaves no question, and a stopped turn has no answer."""

    steps: list[Step] = field(default_factory=list)

    @property
    def question(self) -> Step | None:
        return next((step for step in self.steps if step.kind == "question"), None)

    @property
    def answer(self) -> Step | None:
        return next((step for step in self.steps if step.kind == "answer"), None)


def turns_of(record: Record) -> list[Turn]:
    """A later edit, review or note goes with the turn that it is about."""
    turns: list[Turn] = []
    homes: dict[str | None, Turn] = {}
    for step in record.steps.values():
        turn = homes.get(_about(step))
        if turn is None and (not turns or _begins_another(turns[-1], step)):
            turns.append(Turn())
        homes[step.id] = turn or turns[-1]
        homes[step.id].steps.append(step)
    return turns


def _about(step: Step) -> str | None:
    if step.kind == "answer":
        return None
    return step.parent or (step.inputs[0] if step.inputs and step.role == "person" else None)


def _begins_another(last: Turn, step: Step) -> bool:
    aside = step.kind == "usage" or (step.role == "person" and step.kind != "answer")
    return step.kind == "question" or (last.answer is not None and not aside)

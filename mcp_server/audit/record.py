"""A whole trace, read as a graph: what builds on what, and what has since been changed."""

from collections import defaultdict
from collections.abc import Iterator

from mcp_server.session import as_result
from mcp_server.state.traces import Step, Trace, Traces
from mcp_server.types import Answer, CheckedDraft, Kind, Result

RERUN = "rerun"  # the `tool` of a result that repeats its parent on newer data


class Record:
    def __init__(self, traces: Traces, trace: Trace) -> None:
        self.trace = trace
        self.steps = {step.id: step for step in traces.steps(trace)}
        self.results = {step.id: as_result(step) for step in self.of("result")}
        self.answers = {
            step.id: Answer.model_validate(step.content["answer"]) for step in self.of("answer")
        }
        self._children: defaultdict[str | None, list[Step]] = defaultdict(list)
        self._reviews: defaultdict[str, list[Step]] = defaultdict(list)
        self._questions = dict(self._asked())
        for step in self.steps.values():
            self._children[step.parent].append(step)
            if step.kind == "review":
                self._reviews[step.inputs[0]].append(step)

    def of(self, kind: Kind) -> list[Step]:
        return [step for step in self.steps.values() if step.kind == kind]

    def lineage(self, step: Step) -> list[Step]:
        """All that a step builds on, however far back, in order."""
        found: set[str] = set()
        waiting = list(step.inputs)
        while waiting:
            if (step_id := waiting.pop()) in self.steps and step_id not in found:
                found.add(step_id)
                waiting.extend(self.steps[step_id].inputs)
        return sorted((self.steps[step_id] for step_id in found), key=lambda step: step.number)

    def cited(self, answer: Step) -> list[Result]:
        return [self.results[step_id] for step_id in answer.inputs if step_id in self.results]

    def behind(self, answer: Step) -> list[Result]:
        """The results that an answer cites, and those that they build on."""
        return [self.results[step.id] for step in self.lineage(answer) if step.kind == "result"]

    def questions(self, answer: Step) -> list[Step]:
        """What was asked: the question, then any replies to requests for clarification."""
        return self._questions[answer.id]

    def asked(self, answer: Step) -> str:
        """The question in words that stand alone; empty if a client's own model was asked."""
        said = " → ".join(question.content["text"] for question in self.questions(answer))
        return self.answers[answer.id].restated or said

    def draft(self, answer: Step) -> CheckedDraft | None:
        """The draft that an answer reports on. Traces of format 2 kept the report alone."""
        for step in reversed(list(self.steps.values())[: answer.number - 1]):
            if step.kind == "answer":
                break
            if step.kind == "search" and step.content["query"] == "A draft":
                return CheckedDraft(**step.content.get("draft", {"paragraphs": [], "claims": []}))
        return None

    def reviews(self, answer: Step) -> list[Step]:
        return self._reviews[answer.id]

    def verdict(self, answer: Step) -> Step | None:
        """The last review that signed off or flagged. A thumbs-up in chat does neither."""
        verdicts = [step for step in self.reviews(answer) if step.content["verdict"] != "right"]
        return verdicts[-1] if verdicts else None

    def edits(self, step: Step) -> list[Step]:
        children = self._children[step.id]
        return [child for child in children if child.kind == step.kind and not is_rerun(child)]

    def edited_inputs(self, step: Step) -> list[tuple[Step, Step]]:
        """Each step that this one builds on and that was later edited, with its newest edit."""
        return [(old, edits[-1]) for old in self.lineage(step) if (edits := self.edits(old))]

    def rerun(self, result: Result) -> Result | None:
        """The newest repeat of a result."""
        reruns = [c for c in self._children[result.result_id] if c.kind == "result" and is_rerun(c)]
        return self.results[reruns[-1].id] if reruns else None

    def _asked(self) -> Iterator[tuple[str, list[Step]]]:
        asked: list[Step] = []
        for step in self.steps.values():
            if step.kind == "question":
                asked = [*asked, step]
            elif step.kind == "answer":
                yield step.id, asked
                asked = asked if self.answers[step.id].status == "clarify" else []


def is_rerun(step: Step) -> bool:
    return step.content.get("tool") == RERUN

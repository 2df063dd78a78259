"""One caller at work in one trace, on one version of the warehouse."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any, Self

from catalog.catalog import Catalog
from catalog.errors import FactdeskError, Refusal
from mcp_server.access import Caller
from mcp_server.datasets.audience import usable_datasets
from mcp_server.desk import Desk
from mcp_server.results.derived import replaced_tables
from mcp_server.state.database import now
from mcp_server.state.traces import Entry, Step, Trace
from mcp_server.types import Kind, Outcome, Proofreading, Result, Role

# A desktop client may never end its turn, and should not be kept on old data for ever.
MAX_TURN = timedelta(minutes=30)


@dataclass
class Session:
    desk: Desk
    caller: Caller
    role: Role
    trace: Trace
    catalog: Catalog
    proofreading: Proofreading = "by_rules"

    @classmethod
    def open(
        cls,
        desk: Desk,
        caller: Caller,
        trace_id: str | None = None,
        *,
        role: Role = "person",
        newest: bool = False,
    ) -> Self:
        """Work in a trace, on the warehouse version that its turn began with unless `newest`."""
        trace = desk.traces.open(caller, trace_id) if trace_id else desk.traces.resume(caller)
        version = None
        if trace_id and not newest and trace.version and now() - trace.updated_at < MAX_TURN:
            version = desk.warehouse.version(trace.version)
        return cls(desk, caller, role, trace, desk.catalog(version))

    @cached_property
    def datasets(self) -> frozenset[str]:
        """Those that the caller may use here, where others may read the results."""
        directory, version = self.desk.traces.directory, self.catalog.version
        return usable_datasets(directory, self.caller, version, self.trace.access)

    def record(
        self,
        kind: Kind,
        description: str,
        content: dict[str, Any],
        *,
        inputs: Sequence[str] = (),
        parent: str | None = None,
    ) -> Step:
        entry = Entry(
            kind=kind,
            author=self.caller.name,
            role=self.role,
            description=description,
            content=content,
            inputs=inputs,
            parent=parent,
            version=self.catalog.version.id,
        )
        return self.desk.traces.append(self.trace, entry)

    @contextmanager
    def attempt(
        self, tool: str, arguments: dict[str, Any], parent: str | None = None
    ) -> Iterator[None]:
        """A refused call is a step too: editors see what was tried."""
        try:
            yield
        except FactdeskError as error:
            content = {"tool": tool, "arguments": arguments, "message": str(error)}
            self.record("error", f"{tool} was refused", content, parent=parent)
            raise

    def steps(self, *kinds: Kind, last: int | None = None) -> list[Step]:
        return self.desk.traces.steps(self.trace, *kinds, last=last)

    def earlier(self, name: str) -> Result | None:
        step = self.desk.traces.named(self.trace, name.lower())
        return as_result(step) if step else None

    def result(self, name_or_id: str) -> Result:
        if (result := self.earlier(name_or_id)) is None:
            raise Refusal(f"This trace has no result {name_or_id}.")
        return result

    def computed(self, code: str, named: Mapping[str, Result], *, by_model: bool) -> Outcome:
        """What a Python step makes of earlier results."""
        steps = self.desk.python
        inputs = {name: steps.input(result, self._whole(result)) for name, result in named.items()}
        return steps.run(code, inputs, by_model=by_model)

    def _whole(self, result: Result) -> bytes | None:
        """The rows of a result that was too long for the trace to keep, read again."""
        if not result.truncated:
            return None
        version = self.catalog.version
        try:
            if result.sql is None or replaced_tables(result, version):
                raise Refusal("Only some of its rows were kept. Compute it again.")
            return self.desk.queries.whole(version, self.datasets, result.sql, self.earlier)
        except Refusal as refusal:
            raise Refusal(f"{result.name} cannot be given whole. {refusal}") from None


def as_result(step: Step) -> Result:
    identity = {"result_id": step.id, "name": step.name, "trace_id": step.trace_id}
    # A result cannot know its name before it is stored, so its own text calls it "this".
    own_text = {
        key: text.replace("{this.", f"{{{step.name}.").replace("{this[", f"{{{step.name}[")
        for key in ("sentence", "headline")
        if (text := step.content["outcome"][key])
    }
    return Result.model_validate(step.content["outcome"] | identity | own_text)

"""The one path that a step's code takes: run, run again on disturbed inputs, describe."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import pyarrow as pa
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from catalog.errors import Refusal
from catalog.guard.engine import Rows, to_cell
from catalog.types import Cell
from mcp_server.python import arrow, source
from mcp_server.python.constants import mark_constants
from mcp_server.python.describing import describe_columns, described
from mcp_server.python.sandbox import Sandbox, Sandboxes
from mcp_server.results.printing import is_quantity
from mcp_server.settings import ServerSettings
from mcp_server.sql.columns import distinct_names
from mcp_server.types import Outcome, Result
from mcp_server.workers import Workers

MAX_PRINTED = 4_000  # characters
MAX_ERROR = 400
MAX_HEADER = 1_000_000


@dataclass(frozen=True)
class Input:
    result: Result
    table: pa.Table  # all its rows, however many the trace kept

    @property
    def figures(self) -> list[str]:
        """Those that are disturbed. A constant stays still, and so passes its mark on."""
        return [c.name for c in self.result.columns if c.grounded and is_quantity(c)]

    @cached_property
    def cells(self) -> set[Cell]:
        """The values that data gave it, and the words for their columns and codes."""
        found: set[Cell] = set()
        for column in (column for column in self.result.columns if column.grounded):
            found.update(map(to_cell, self.table[column.name].unique().to_pylist()))
            found.update([column.name, *column.labels.values()])
        return found


@dataclass(frozen=True)
class _Job:
    code: str
    figures: dict[str, list[str]]  # of each input, by its name
    streams: bytes  # one for each input, in that order


class _Reply(BaseModel):
    """Code could have written this too, so it is only ever shown."""

    printed: str = ""
    error: str | None = None
    line: int | None = None
    out_of_memory: bool = False


class PythonSteps:
    def __init__(self, settings: ServerSettings) -> None:
        self._seconds, self._memory_mb = settings.python_seconds, settings.python_memory_mb
        self._sandboxes = Sandboxes(self._memory_mb)
        self._readers = Workers(2, settings.sql_seconds, settings.sql_memory_mb)

    @staticmethod
    def input(result: Result, whole: bytes | None = None) -> Input:
        """`whole` is an Arrow stream of a result's rows, if the trace kept only some."""
        types = {column.name: column.type for column in result.columns}
        if whole is None:
            return Input(result, arrow.table_of(types.items(), result.rows))
        return Input(result, pa.ipc.open_stream(whole).read_all().rename_columns([*types]))

    def run(self, code: str, inputs: Mapping[str, Input], *, by_model: bool) -> Outcome:
        streams = b"".join(arrow.stream_of(given.table) for given in inputs.values())
        job = _Job(code, {name: given.figures for name, given in inputs.items()}, streams)
        with self._sandboxes.one() as sandbox:
            sandbox.wait_until_ready()
            started = time.monotonic()
            rows, printed = self._once(sandbox, job, [], self._seconds)
            # Changed data can keep a fit from ever ending, so no one run gets all the time.
            each = max(self._seconds / 4, 3 * (time.monotonic() - started))
            deadline = time.monotonic() + 2 * self._seconds

            def run_disturbed(ways: list[str]) -> Rows | None:
                if inputs and (seconds := min(each, deadline - time.monotonic())) > 0:
                    with suppress(Refusal):
                        return self._once(sandbox, job, ways, seconds)[0]
                return None

            results = {name: given.result for name, given in inputs.items()}
            columns = describe_columns(rows, list(results.values()))
            mark_constants(
                columns,
                rows.rows,
                run_disturbed=run_disturbed,
                in_inputs=lambda cell: any(cell in i.cells for i in inputs.values()),
                typed=source.numbers_typed(code),
            )
        return described(code, columns, rows, results, printed=printed, by_model=by_model)

    def rows(self, code: str, tables: Mapping[str, pa.Table]) -> Rows:
        """One run, with nothing checked or described."""
        streams = b"".join(map(arrow.stream_of, tables.values()))
        with self._sandboxes.one() as sandbox:
            job = _Job(code, {name: [] for name in tables}, streams)
            return self._once(sandbox, job, [], self._seconds)[0]

    def warm(self) -> None:
        with self._sandboxes.one() as sandbox:
            sandbox.wait_until_ready()

    def close(self) -> None:
        self._sandboxes.close()
        self._readers.close()

    def _once(
        self, sandbox: Sandbox, job: _Job, ways: list[str], seconds: float
    ) -> tuple[Rows, str]:
        header = {"code": job.code, "figures": job.figures, "disturbance": ways}
        request = to_json(header | {"printed": MAX_PRINTED}) + b"\n" + job.streams
        try:
            line, _, stream = sandbox.exchange(request, seconds).partition(b"\n")
            reply = _Reply.model_validate_json(line[:MAX_HEADER])
        except TimeoutError:
            raise Refusal(f"Stopped at the time limit of {seconds:g} seconds. Do less.") from None
        except ValidationError:
            raise Refusal("The code ended its process or crashed, perhaps for memory.") from None
        if reply.out_of_memory:
            raise Refusal(f"Stopped at the memory limit of {self._memory_mb:,} MB. Do less.")
        printed = _cut(reply.printed, MAX_PRINTED)
        if reply.error:
            fault = source.at_line(job.code, reply.line, _cut(reply.error, MAX_ERROR))
            raise Refusal(f"{fault}\nPrinted: {_cut(printed, MAX_ERROR)}" if printed else fault)
        rows = self._readers.call(arrow.rows_in, stream)
        names = distinct_names([name for name, _ in rows.columns])
        columns = [(name, kind) for name, (_, kind) in zip(names, rows.columns, strict=True)]
        return Rows(columns, rows.rows, rows.row_count), printed


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"

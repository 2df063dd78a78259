"""A Jupyter notebook that computes a trace again from the warehouse and checks its figures.

What a person or model wrote goes in as a Python literal or as escaped Markdown, never as code.
"""

import html
import re
from collections.abc import Iterator
from pprint import pformat
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from catalog.warehouse.manifest import Version
from mcp_server.audit.changes import is_label
from mcp_server.audit.record import Record
from mcp_server.audit.revisions import quote
from mcp_server.audit.standing import standing_of
from mcp_server.python.source import results_named
from mcp_server.results.shape import title_of
from mcp_server.sql.earlier import HELD
from mcp_server.state.traces import Step
from mcp_server.types import AnalysisRequest, CitedFigure, Result

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
ABOUT = {"columns", "sources", "title", "chart", "name", "result_id", "trace_id"}
INTRODUCTION = """\
Run every cell to compute this trace again; each figure in an answer is then checked. The kernel
needs `factdesk` with its `python` extra, and the data ingested. Set `FACTDESK_HOME` if that is
kept elsewhere.
"""
IMPORTS = """\
from IPython.display import Image

from mcp_server.exports.replay import analysis, chart, check, hold, open_warehouse
from mcp_server.exports.replay import python, trino"""
SANDBOXED = """\
# A model or a person wrote the code below. It runs in Factdesk's sandbox, which needs Linux.
# Adding sandbox=False runs it with all your account's rights, so read it first."""


def write_notebook(record: Record, trace_url: str, today: Version) -> str:
    warnings = {
        step.id: warning.message
        for step in record.of("answer")
        if (warning := standing_of(record, step, today).warning)
    }
    title = f"# {_text(record.trace.title or 'Trace')}\n\n{INTRODUCTION}\nTrace: <{trace_url}>"
    if any(source.invented for result in record.results.values() for source in result.sources):
        title += "\n\n**Invented sample data. Not for publication.**"
    for step_id, message in warnings.items():
        about = f"This is about the answer {quote(record.steps[step_id])}"
        title += f"\n\n**{_text(message)}** {_text(about)}"
    cells = [new_markdown_cell(title), new_code_cell(IMPORTS), *_cells(record, warnings)]
    return str(nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": KERNEL})))


def _cells(record: Record, warnings: dict[str, str]) -> Iterator[Any]:
    opened: set[str | None] = set()
    for step in record.steps.values():
        if step.kind == "result" and {step.version} != opened:
            opened = {step.version}
            yield new_code_cell(_open(record, step.version))
        if step.id in warnings:
            yield new_markdown_cell(f"**{_text(warnings[step.id])}**")
        if prose := _prose(record, step):
            yield new_markdown_cell(prose)
        if code := _code(record, step):
            yield new_code_cell(code)


def _open(record: Record, version: str | None) -> str:
    results = [record.results[step.id] for step in record.of("result") if step.version == version]
    hashes = {source.table: source.sha256 for result in results for source in result.sources}
    return f"hashes = {pformat(hashes, width=100)}\nwarehouse = open_warehouse({version!r}, hashes)"


def _prose(record: Record, step: Step) -> str | None:
    match step.kind:
        case "question":
            return f"## {_text(step.content['text'])}"
        case "note":
            return f"**Note by {_text(step.author)}:** {_text(step.content['text'])}"
        case "answer":
            return f"**Answer:** {_text(record.answers[step.id].text)}"
        case "result":
            method = "".join(f"\n- {_text(line)}" for line in record.results[step.id].method)
            return f"### {step.name}: {_text(title_of(record.results[step.id]))}\n{method}"
    return None


def _code(record: Record, step: Step) -> str | None:
    match step.kind:
        case "result" if sql := record.results[step.id].trino_sql:
            note = "# Live data, read again from FACTDESK_TRINO_URL. It may have changed since."
            return f"{note}\n{step.name} = trino({_long_string(sql)})\n{step.name}"
        case "result" if sql := record.results[step.id].sql:
            held = "".join(f"hold(warehouse, {name!r}, {name})\n" for name in HELD.findall(sql))
            return f"{held}{step.name} = warehouse.sql({_long_string(sql)}).df()\n{step.name}"
        case "result" if code := record.results[step.id].code:
            named = zip(results_named(code), step.inputs, strict=True)
            inputs = ", ".join(f"{name!r}: {record.results[given].name}" for name, given in named)
            call = f"python({_long_string(code)}, {{{inputs}}})"
            return f"{SANDBOXED}\n{step.name} = {call}\n{step.name}"
        case "result":
            request = {
                k: v
                for k, v in step.content["arguments"].items()
                if k in AnalysisRequest.model_fields
            }
            about, arguments = _call_on(record.results[step.inputs[0]], request)
            return f"{about}\n{step.name} = analysis({arguments})\n{step.name}"
        case "chart":
            about, arguments = _call_on(record.results[step.inputs[0]], step.content["request"])
            return f"{about}\nImage(chart({arguments}), width=680)"
        case "answer":
            figures = record.answers[step.id].figures
            return "\n".join(_check(record.results[f.result_id], f) for f in figures)
    return None


def _call_on(result: Result, request: dict[str, Any]) -> tuple[str, str]:
    about = result.model_dump(mode="json", include=ABOUT, exclude_defaults=True)
    options = [f"{name}={value!r}" for name, value in request.items() if value is not None]
    literal = pformat(about, width=100, sort_dicts=False, compact=True)
    return f"about = {literal}", ", ".join([result.name, "about", *options])


def _check(result: Result, figure: CitedFigure) -> str:
    cells = zip(result.columns, result.rows[figure.row], strict=True)
    row = {c.name: cell for c, cell in cells if is_label(c) and c.name != figure.column}
    return f"check({result.name}, {row!r}, {figure.column!r}, {figure.value!r})"


def _long_string(text: str) -> str:
    """Line by line, so that SQL stays readable and can never close its own quotes."""
    lines = [repr(line)[1:-1].replace('"""', r"\"\"\"") for line in text.split("\n")]
    return '"""\n' + "\n".join(lines) + '\n"""'


def _text(words: str) -> str:
    one_line = html.escape(" ".join(words.split()), quote=False)
    return re.sub(r"[\\`*_\[\]$!|~]", lambda mark: f"&#{ord(mark[0])};", one_line)

import ast

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.audit.record import Record
from mcp_server.exports.notebook import write_notebook
from mcp_server.session import Session
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import analyze, query_measure
from mcp_server.types import AnalysisRequest, Submission
from tests.mcp_server.turns import answer

AWKWARD = r"""SELECT count(*) AS n FROM hd2021 WHERE instnm <> '""" '""""' r"""); 1/0 # \n \'"""


def notebook_of(desk, trace_id):
    record = Record(desk.traces, desk.traces.open(OPERATOR, trace_id))
    notebook = nbformat.reads(
        write_notebook(record, desk.settings.trace_url(trace_id), desk.warehouse.current()), 4
    )
    nbformat.validate(notebook)
    return notebook


def test_what_people_wrote_stays_text(desk):
    given = answer(desk, OPERATOR, "<img src=x> ![a](b)\n# $x$", AWKWARD, "{r.n}")
    cells = notebook_of(desk, given.trace_id).cells
    prose = "".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert not any(markup in prose for markup in ("<img", "![", "$x$"))
    (query,) = (ast.parse(cell.source) for cell in cells if "warehouse.sql" in cell.source)
    (text,) = (node.value for node in ast.walk(query) if isinstance(node, ast.Constant))
    assert text.strip() == AWKWARD


@pytest.mark.slow
def test_the_notebook_reproduces_every_figure_and_notices_a_wrong_one(desk, monkeypatch):
    session = Session.open(desk, OPERATOR)
    request = MeasureRequest(measures=["enrollment"], periods=list(range(2018, 2024)))
    yearly = query_measure(session, request)
    trend = analyze(session, yearly.name, AnalysisRequest(method="trend"))
    answers = [submit_answer(session, Submission(text=each.sentence)) for each in (yearly, trend)]
    answers.append(answer(desk, OPERATOR, trace_id=session.trace.id))
    notebook = notebook_of(desk, session.trace.id)
    monkeypatch.setenv("FACTDESK_HOME", str(desk.settings.home))

    outputs = [
        out for cell in NotebookClient(notebook).execute().cells for out in cell.get("outputs", [])
    ]
    printed = "".join(output.get("text", "") for output in outputs)
    assert printed.count("Reproduced") == sum(len(each.figures) for each in answers)
    charts = sum("image/png" in output.get("data", {}) for output in outputs)
    assert charts == sum(len(each.pictures) for each in answers) > 0

    for cell in notebook.cells:
        cell.source = cell.source.replace("count(*) AS colleges", "count(*) + 1 AS colleges")
    with pytest.raises(CellExecutionError, match="in the answer, but is now"):
        NotebookClient(notebook).execute()

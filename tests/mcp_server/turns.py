"""Two people, and quick ways to give a trace an answer and to revise its data."""

import zipfile
from dataclasses import replace

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from mcp_server.access import Caller
from mcp_server.session import Session
from mcp_server.state.traces import Entry
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.queries import run_sql
from mcp_server.types import Submission

ADA = Caller(person="email:ada@example.org", name="Ada", email="ada@example.org")
BEN = Caller(person="email:ben@example.org", name="Ben", email="ben@example.org")
BY_STATE = "SELECT stabbr AS state, count(*) AS colleges FROM hd2021 GROUP BY 1 ORDER BY 2 DESC, 1"


def answer(desk, caller, question="Which state?", sql=BY_STATE, text=None, trace_id=None):
    """A turn as a model would take it: a question, one query, and an answer that cites it."""
    session = Session.open(desk, caller, trace_id, role="model", newest=True)
    asked = {"description": question, "content": {"text": question}}
    desk.traces.append(
        session.trace, Entry(kind="question", author=caller.name, role="person", **asked)
    )
    name = run_sql(session, sql).name
    text = text or "{r[#1].state} has the most colleges: {r[#1].colleges}."
    text = text.replace("{r[", f"{{{name}[").replace("{r.", f"{{{name}.")
    # These texts only hold figures, so they go as code's, whose claims are not checked.
    return submit_answer(replace(session, role="code"), Submission(text=text))


def revise_applications(desk, folder, applications, row=0):
    """Load a revised admissions file, in which only one college's applications differ."""
    write_sample(sample := folder / f"sample-{applications}")
    header, *lines = zipfile.Path(sample / "ADM2021.zip", "adm2021.csv").read_text().splitlines()
    unitid, _, *cells = lines[row].split(",")
    lines[row] = ",".join([unitid, str(applications), *cells])
    (revised := folder / str(applications)).mkdir()
    (revised / "adm2021_rv.csv").write_text("\n".join([header, *lines]))
    assert ingest_folders(desk.settings, [revised], invented=True).loaded

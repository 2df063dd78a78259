"""format-N.zip holds a state database as a release wrote it, on the invented sample.

Each has rows in every table and steps of every kind. The second also has a result for each option
of query_measure, an investigation and a checked draft. They are never made again: if a test here
fails, the change needs a migration, or must go on reading what was stored before.
"""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.main import connect
from bot.settings import Settings
from bot.turn import Question
from catalog.errors import Refusal
from mcp_server.access import OPERATOR, Caller
from mcp_server.admin.backup import back_up, restore
from mcp_server.audit.record import Record
from mcp_server.audit.revisions import recheck, rerun
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.state.archive import Archive
from mcp_server.state.inbox import Inbox
from mcp_server.state.outbox import Outbox
from mcp_server.state.tokens import Tokens
from mcp_server.state.usage import usage_report
from mcp_server.tools.answers import submit_answer
from mcp_server.tools.records import get_trace
from mcp_server.types import Submission
from tests.mcp_server.state.test_database import opened
from tests.mcp_server.web.site import Site

ADA = Caller(
    person="slack:U0ADA", name="Ada", conversation="slack:C0PUBLIC:1.0", channel="slack:C0PUBLIC"
)
KINDS = "question search lookup plan result chart error answer usage note review"
HOLDS = {
    1: {
        "statuses": {"answered": 3, "clarify": 1, "declined": 1, "failed": 1},
        "verdicts": {"signed_off": 1, "flagged": 1},
        "knowledge": 10,
    },
    2: {
        "statuses": {"answered": 20, "clarify": 1, "declined": 1},
        "verdicts": {"signed_off": 5, "flagged": 1},
        "knowledge": 3,
    },
}
EXPORTS = {"result": ["csv", "xlsx"], "chart": ["json"], "answer": ["txt"]}


@pytest.fixture(params=HOLDS)
def number(request):
    return request.param


@pytest.fixture
def stored(home, number):
    shutil.unpack_archive(Path(__file__).with_name(f"format-{number}.zip"), home)
    return home


def test_no_row_is_lost(stored, number):
    with closing(sqlite3.connect(stored / "state.db")) as file:
        names = file.execute("select name from sqlite_master where type = 'table'").fetchall()
        counts = {name: f"select count(*) from {name}" for (name,) in names}
        before = {name: file.execute(count).fetchone()[0] for name, count in counts.items()}
    assert all(before.values())
    before["knowledge"] -= number == 2  # the verified query of a private trace that was deleted
    with opened(stored) as database:
        assert {token.use for token in Tokens(database).all()} == {"mcp", "bot", "browser"}
        with database.begin() as connection:
            assert {n: connection.scalar(sa.text(count)) for n, count in counts.items()} == before


@pytest.mark.parametrize("number", [2])
def test_old_threads_follow_their_channels_and_what_was_shared_elsewhere_stays_so(stored):
    with Desk(Settings(home=stored)) as desk:
        found = [trace.access for trace in Archive(desk.traces).find(OPERATOR)]
        assert {a.conversation: (a.channel, a.audience) for a in found if a.conversation} == {
            "slack:C0PUBLIC:1.0": ("slack:C0PUBLIC", "private"),
            "slack:C0PUBLIC:2.0": ("slack:C0PUBLIC", "private"),
            "slack:D0ADA:3.0": (None, "private"),
            "slack:C0PRIVATE:4.0": ("slack:C0PRIVATE", "private"),
            "slack:C0PRIVATE:5.0": ("slack:C0PRIVATE", "private"),
            "teams:19:data@thread.tacv2;messageid=6": ("teams:19:data@thread.tacv2", "private"),
            "slack:D0BEN:7.0": (None, "newsroom"),
        }
        assert sorted(a.audience for a in found if not a.conversation) == ["newsroom", "private"]
        known = {a.conversation: a.owner_email for a in found if a.owner_email}
        assert known == {
            "slack:D0ADA:3.0": "ada@example.org",
            "slack:C0PRIVATE:5.0": "ben@example.org",
        }
        names = {fact.name for fact in desk.knowledge.facts()}
        assert names & {"Kept in private", "Deleted in private"} == {"Kept in private"}


def test_work_in_flight_can_be_taken_up(stored):
    with opened(stored) as database:
        begun, waiting = Inbox(database).claim(["slack"], timedelta(minutes=1), limit=9)
        assert "Texas" in Reply.model_validate(begun.reply).text
        assert Event.model_validate(waiting.content).action.text == "enrollment"
        assert "signed off" in Outbox(database).claim("slack:C0PUBLIC").text


async def test_a_thread_goes_on(stored):
    async with connect(Settings(home=stored)) as bot:
        answer = await bot.take_turn(Question("and in fall 2022?", ADA))
    assert answer.status == "answered"
    assert "Texas" in answer.text


def test_every_page_and_export_opens_on_either_database(stored, number, database_url, tmp_path):
    back_up(Settings(home=stored), backup := tmp_path / "backup.zip")
    restore(Settings(home=tmp_path / "new", database_url=database_url), backup, replace=False)
    with Site(tmp_path / "new", database_url=database_url) as site, site.visitor() as visitor:
        desk, paths, kinds = site.desk, ["/", "/knowledge", "/usage"], set()
        for trace in Archive(desk.traces).find(OPERATOR):
            steps = desk.traces.steps(trace)
            assert len(get_trace(Session.open(desk, OPERATOR, trace.id)).steps) > 0
            kinds |= {step.kind for step in steps}
            paths += [f"/traces/{trace.id}{end}" for end in ("", "/export.ipynb")]
            paths += [f"/steps/{s.id}/export.{e}" for s in steps for e in EXPORTS.get(s.kind, [])]
            paths += [f"/steps/{s.id}/export.svg" for s in steps if s.kind == "chart"][:2]
        assert [path for path in paths if visitor.get(path).status_code != 200] == []
        assert kinds == set(KINDS.split())

        report = usage_report(desk.traces, OPERATOR, datetime(2000, 1, 1, tzinfo=UTC))
        assert report.statuses == HOLDS[number]["statuses"]
        assert report.verdicts == HOLDS[number]["verdicts"]
        assert recheck(desk) == 0
        assert len(desk.knowledge.items(OPERATOR)) == HOLDS[number]["knowledge"]
        assert [term.name for term in desk.knowledge.terms(ADA)] == ["home"]


@pytest.mark.parametrize("number", [2])
def test_stored_results_can_be_cited_and_run_again_with_the_same_figures(stored):
    with Desk(Settings(home=stored)) as desk:
        trace = desk.traces.of_conversation("slack:C0PUBLIC:2.0")
        record = Record(desk.traces, trace)
        assert len(record.answers) == 14
        for step in record.of("answer"):
            again = Submission(**step.content["arguments"] | {"illustrated": False})
            cited = submit_answer(Session.open(desk, OPERATOR, trace.id, role="code"), again)
            before = record.answers[step.id]
            assert [each.text for each in cited.figures] == [each.text for each in before.figures]
            assert cited.value == before.value
            assert rerun(desk, OPERATOR, step.id).moved == []


@pytest.mark.parametrize("number", [2])
def test_a_model_cannot_put_its_own_words_around_a_result_that_has_no_meaning(stored):
    with Desk(Settings(home=stored)) as desk:
        trace = desk.traces.of_conversation("slack:C0PUBLIC:2.0")
        session = Session.open(desk, OPERATOR, trace.id, role="model")
        figure = session.result("r1").columns[-1].name
        false = Submission(text=f"Utah had {{r1[#1].{figure}}} professors.")
        with pytest.raises(Refusal, match="Run that query again"):
            submit_answer(session, false)

        rerun(desk, OPERATOR, session.steps("answer")[0].id)
        again = session.steps("result", last=1)[0].name
        with pytest.raises(Refusal, match="Run that query again"):
            submit_answer(session, Submission(text=false.text.replace("r1", again)))

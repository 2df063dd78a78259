"""The search of traces and the usage report, which read the steps' digests."""

from datetime import timedelta

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from mcp_server.access import OPERATOR
from mcp_server.state.archive import Archive
from mcp_server.state.database import all_tables, metadata, now
from mcp_server.state.traces import Entry, Traces
from mcp_server.state.usage import usage_report
from tests.mcp_server.state.test_database import opened

KEPT = ("traces", "participants", "steps")
STEPS = [
    ("question", {"text": "Enrollment in Ohio?"}),
    ("search", {"query": "unsaid"}),
    ("result", {"outcome": {"variables": ["ef.total", "hd.state"]}}),
    ("result", {"outcome": {"variables": ["ef.total"]}}),
    ("answer", {"answer": {"text": "It is 5% lower.", "status": "answered"}}),
    ("answer", {"answer": {"text": "Not loaded.", "status": "declined"}}),
    ("usage", {"model_calls": 2, "cost_usd": 0.25}),
    ("note", {"text": "Ask the registrar about Émile’s 19,096."}),
    ("review", {"verdict": "flagged"}),
]


def go_back_to_the_first_format(database):
    with database.begin() as connection:
        rows = {name: connection.execute(metadata.tables[name].select()).all() for name in KEPT}
        metadata.drop_all(connection, all_tables())
        connection.execute(sa.text("drop table alembic_version"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "mcp_server.state:migrations")
        command.upgrade(config, "0001")
        for name in KEPT:
            table = sa.Table(name, sa.MetaData(), autoload_with=connection)
            old = [{c.name: getattr(row, c.name) for c in table.columns} for row in rows[name]]
            connection.execute(table.insert(), old)


@pytest.fixture(params=["appended", "migrated"])
def traces(request, database, database_url, tmp_path):
    store = Traces(database)
    trace = store.start(OPERATOR, "Campus story")
    for kind, content in STEPS:
        store.append(
            trace, Entry(kind=kind, author="", role="code", description="", content=content)
        )
    if request.param == "migrated":
        go_back_to_the_first_format(database)
    with opened(tmp_path, database_url) as reopened:
        yield Traces(reopened)


def test_a_search_needs_every_word_in_a_title_question_answer_or_note(traces):
    def found(words):
        return [trace.title for trace in Archive(traces).find(OPERATOR, words)]

    assert found("campus OHIO 5% registrar") == ["Campus story"]
    assert found("ohio texas") == found("unsaid") == found("O%o") == []


@pytest.mark.parametrize(
    "words",
    [
        "emile",
        "ÉMILE'S",
        "19096",
        "19,096",
        "Enrollment in Ohio?",
        "ohio?!",
        '"in ohio"',
        "“the registrar” lower",
    ],
)
def test_a_search_minds_neither_accents_nor_punctuation(traces, words):
    assert len(Archive(traces).find(OPERATOR, words)) == 1


def test_a_phrase_is_found_whole_and_a_new_title_in_place_of_the_old(traces):
    archive = Archive(traces)
    archive.rename(OPERATOR, archive.find(OPERATOR)[0].id, "Peña’s budget")
    found = [len(archive.find(OPERATOR, words)) for words in ("pena", "campus", '"ohio in"')]
    assert found == [1, 0, 0]


def test_usage_is_counted_for_the_period(traces):
    report = usage_report(traces, OPERATOR, now() - timedelta(days=1))
    assert (report.questions, report.model_calls, report.cost_usd) == (1, 2, 0.25)
    assert (report.statuses, report.verdicts) == ({"answered": 1, "declined": 1}, {"flagged": 1})
    assert report.variables == [("ef.total", 2), ("hd.state", 1)]
    assert [step.number for _, step in report.declines.newest + report.flags.newest] == [6, 9]
    later = usage_report(traces, OPERATOR, now())
    assert (later.questions, later.cost_usd, later.variables, later.flags.newest) == (0, 0, [], [])

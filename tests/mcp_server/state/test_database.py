import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from threading import Barrier

import pytest
import sqlalchemy as sa

from catalog.errors import Unavailable
from mcp_server.access import OPERATOR, Caller
from mcp_server.settings import ServerSettings
from mcp_server.state.archive import Archive
from mcp_server.state.database import Database
from mcp_server.state.inbox import Inbox, inbox
from mcp_server.state.traces import Entry, Traces
from tests.postgres import PASSWORD


def question(text):
    return Entry(
        kind="question", author="Ada", role="person", description=text, content={"text": text}
    )


def opened(home, url=None):
    return closing(Database(ServerSettings(home=home, database_url=url)))


def together(work, count=8):
    barrier = Barrier(count)

    def when_all_are_ready(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(when_all_are_ready, range(count)))


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("a\0b", "a\ufffdb"),
        ("a\ud83db", "a\ufffdb"),
        ("a\\\0b", "a\\\ufffdb"),
        ('a\\u0000b \\\\ "é" 🎓', 'a\\u0000b \\\\ "é" 🎓'),
    ],
    ids=["nul", "half a pair", "nul after a backslash", "text that only looks so"],
)
def test_any_text_can_be_stored_and_searched(database, text, kept):
    traces = Traces(database)
    trace = traces.start(OPERATOR)
    traces.append(trace, question(text))
    (step,) = traces.steps(trace)
    assert (step.description, step.content) == (kept, {"text": kept})
    assert [found.id for found in Archive(traces).find(OPERATOR, text)] == [trace.id]
    assert Archive(traces).find(OPERATOR, "absent") == []


def test_a_time_keeps_its_moment_whatever_its_zone(database):
    noon = datetime(2026, 6, 1, 12, tzinfo=timezone(timedelta(hours=-5)))
    Inbox(database).add("key", "slack:a", noon, {})
    with database.begin() as connection:
        stored = connection.scalar(sa.select(inbox.c.sent_at))
    assert (stored, stored.tzinfo) == (noon, UTC)


def test_people_who_start_one_conversation_at_once_share_its_trace_and_its_numbering(database):
    traces = Traces(database)

    def ask(number):
        caller = Caller(person=f"slack:U{number % 4}", name="Someone", conversation="slack:a")
        trace = traces.resume(caller)
        return trace.id, traces.append(trace, question("How many?")).number

    ids, numbers = zip(*together(ask), strict=True)
    assert len(set(ids)) == 1
    assert sorted(numbers) == list(range(1, 9))
    assert len(traces.of_conversation("slack:a").access.people) == 4


@pytest.mark.parametrize(
    "url",
    [
        f"mysql://ada:{PASSWORD}@127.0.0.1/news",
        f"postgresql://ada:at@{PASSWORD}@127.0.0.1/news",
        f"postgresql://ada:{PASSWORD}/news",
        f"host=127.0.0.1 password={PASSWORD}",
        "sqlite://",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(tmp_path, url):
    with pytest.raises(Unavailable, match="FACTDESK_DATABASE_URL must be") as refusal:
        opened(tmp_path, url)
    assert PASSWORD not in str(refusal.value)


def test_a_missing_driver_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(Unavailable, match=r"\[postgres\]"):
        opened(tmp_path, "postgresql://127.0.0.1/news")


def test_a_file_that_is_no_database_is_left_as_it_is(tmp_path):
    (tmp_path / "state.db").write_text("notes " * 100)
    with pytest.raises(Unavailable, match="not a database"):
        opened(tmp_path)
    assert (tmp_path / "state.db").read_text() == "notes " * 100


FILL_THE_DISK = """
import resource, sys
from mcp_server.access import OPERATOR
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database
from mcp_server.state.traces import Entry, Traces
from mcp_server.types import Unavailable

traces = Traces(Database(ServerSettings(home=sys.argv[1])))
trace = traces.open(OPERATOR, sys.argv[2])
note = Entry(kind="note", author="", role="code", description="", content={"text": "x" * 90_000})
resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))
try:
    while True:
        print(traces.append(trace, note).number)
except Unavailable as error:
    print(error)
"""


def test_a_full_disk_is_named_and_loses_nothing_that_was_stored(tmp_path):
    with opened(tmp_path) as database:
        traces = Traces(database)
        trace = traces.start(OPERATOR)
        command = [sys.executable, "-c", FILL_THE_DISK, tmp_path, trace.id]
        *numbers, error = subprocess.check_output(command, text=True).splitlines()
        assert error.startswith("The state database cannot be used: disk")
        assert len(traces.steps(trace)) == len(numbers) > 0
        assert traces.append(trace, question("And now?")).number == len(numbers) + 1
        with database.begin() as connection:
            assert connection.exec_driver_sql("pragma integrity_check").scalar() == "ok"


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_urls_work_as_hosting_services_write_them(postgres, tmp_path, scheme):
    url = postgres.new_database().replace("postgresql", scheme) + "?sslmode=disable"
    with opened(tmp_path, url) as database:
        assert Traces(database).start(OPERATOR).id


@pytest.mark.slow
def test_an_absent_database_or_a_wrong_password_is_named(postgres, tmp_path):
    url = postgres.new_database()
    for wrong, cause in [
        (url + "x", "does not exist"),
        (url.replace(PASSWORD, PASSWORD + "x"), "authentication failed"),
    ]:
        with pytest.raises(Unavailable, match=cause) as error:
            opened(tmp_path, wrong)
        assert PASSWORD not in str(error.value)


@pytest.mark.slow
def test_work_goes_on_when_postgresql_comes_back(postgres, tmp_path):
    with opened(tmp_path, postgres.new_database()) as database:
        traces = Traces(database)
        trace = traces.start(OPERATOR)
        postgres.stop()
        try:
            with pytest.raises(Unavailable, match="Connection refused"):
                traces.append(trace, question("Lost"))
        finally:
            postgres.start()
        assert traces.append(trace, question("Kept")).number == 1

import subprocess
import sys
import threading
import zipfile
from contextlib import closing

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from catalog.errors import Refusal
from mcp_server.admin.backup import IN_FLIGHT, back_up, restore
from mcp_server.admin.upkeep_commands import app
from mcp_server.audit.reviews import review
from mcp_server.desk import Desk
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database, all_tables
from mcp_server.state.spending import spend, spent_today
from mcp_server.state.tokens import Tokens
from mcp_server.state.traces import Entry, Traces, steps, traces
from tests.mcp_server.turns import ADA, answer
from tests.project import ROOT

# Stops when it has copied the state and opens the first warehouse file, until it is killed.
STALLED_BACKUP = """
import pathlib, sys
from mcp_server.admin.backup import back_up
from mcp_server.settings import ServerSettings

def stall(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".duckdb"):
        print("stalled", flush=True)
        sys.stdin.read()

sys.addaudithook(stall)
back_up(ServerSettings(home=sys.argv[1]), pathlib.Path(sys.argv[2]))
"""


def rows(database):
    with database.begin() as connection:
        tables = [table for table in all_tables() if table.name not in IN_FLIGHT]
        return {
            t.name: connection.execute(t.select().order_by(*t.primary_key)).all() for t in tables
        }


def trace_ids(settings):
    with closing(Database(settings)) as database:
        return [row.id for row in rows(database)["traces"]]


def start_trace(settings):
    with closing(Database(settings)) as database:
        return Traces(database).start(ADA).id


def test_a_new_machine_has_the_same_traces_and_gives_the_same_figures(desk, tmp_path, database_url):
    given = answer(desk, ADA)
    review(desk, ADA, given.answer_id, "signed_off")
    spend(desk.database, 1.5)
    back_up(desk.settings, backup := tmp_path / "backup.zip")
    assert backup.stat().st_mode & 0o077 == 0

    elsewhere = ServerSettings(home=tmp_path / "elsewhere", database_url=database_url)
    restore(elsewhere, backup, replace=False)
    with Desk(elsewhere) as restored:
        assert rows(restored.database) == rows(desk.database)
        assert answer(restored, ADA, trace_id=given.trace_id).text == given.text
        spend(restored.database, 1)
        assert spent_today(restored.database) == 2.5


def test_a_backup_taken_under_writes_holds_one_moment(database, database_url, tmp_path):
    store, done = Traces(database), threading.Event()
    note = Entry(kind="note", author="Ada", role="person", description="", content={})
    trace = store.start(ADA)

    def write():
        while not done.is_set():
            store.append(trace, note)
            store.append(store.start(ADA), note)

    (writer := threading.Thread(target=write)).start()
    try:
        back_up(ServerSettings(home=tmp_path, database_url=database_url), tmp_path / "backup.zip")
    finally:
        done.set()
        writer.join()
    restore(
        elsewhere := ServerSettings(home=tmp_path / "b"), tmp_path / "backup.zip", replace=False
    )
    with closing(Database(elsewhere)) as restored, restored.begin() as connection:
        counted = connection.scalar(sa.select(sa.func.sum(traces.c.step_count)))
        assert connection.scalar(sa.select(sa.func.count(steps.c.id))) == counted > 0


def test_nothing_is_overwritten_without_being_told(tmp_path):
    def factdesk(*arguments):
        arguments = [str(argument) for argument in arguments]
        return CliRunner().invoke(app, arguments, env={"FACTDESK_HOME": str(settings.home)})

    settings, backup = ServerSettings(home=tmp_path / "home"), tmp_path / "backup.zip"
    assert "nothing" in str(factdesk("backup", backup).exception)
    first = start_trace(settings)
    assert "Saved" in factdesk("backup", backup).output
    second = start_trace(settings)
    assert "already exists" in str(factdesk("backup", backup).exception)
    assert "--replace" in str(factdesk("restore", backup).exception)
    assert "Everything is kept" in str(factdesk("prune").exception)
    assert trace_ids(settings) == sorted([first, second])
    assert "Restored" in factdesk("restore", backup, "--replace").output
    assert trace_ids(settings) == [first]


@pytest.mark.slow
def test_a_killed_backup_leaves_nothing(desk, tmp_path):
    start_trace(desk.settings)
    (folder := tmp_path / "backups").mkdir()
    command = [sys.executable, "-c", STALLED_BACKUP, desk.settings.home, folder / "backup.zip"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as backup:
        assert backup.stdout.readline() == b"stalled\n"
        backup.kill()
    assert list(folder.iterdir()) == []


def test_a_restore_revives_no_token_and_keeps_those_in_force(database, database_url, tmp_path):
    settings, tokens = ServerSettings(home=tmp_path, database_url=database_url), Tokens(database)
    start_trace(settings)
    revoked, kept = tokens.create(ADA, "mcp"), tokens.create(ADA, "mcp")
    back_up(settings, backup := tmp_path / "backup.zip")
    tokens.revoke(tokens.verify(revoked, "mcp").id)
    restore(settings, backup, replace=True)
    assert [bool(tokens.verify(each, "mcp")) for each in (revoked, kept)] == [False, True]
    restore(elsewhere := ServerSettings(home=tmp_path / "new"), backup, replace=False)
    with closing(Database(elsewhere)) as restored:
        assert Tokens(restored).all() == []


def without_a_data_file(backup):
    with zipfile.ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()[:-1]}
    with zipfile.ZipFile(backup, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def cut_short(backup):
    backup.write_bytes(backup.read_bytes()[:-100])


def with_a_changed_byte(backup):
    content = bytearray(backup.read_bytes())
    content[200] ^= 0xFF
    backup.write_bytes(content)


@pytest.mark.parametrize("damage", [without_a_data_file, cut_short, with_a_changed_byte])
def test_a_damaged_backup_changes_nothing(desk, tmp_path, damage):
    back_up(desk.settings, backup := tmp_path / "backup.zip")
    damage(backup)
    trace_id, version = start_trace(desk.settings), desk.warehouse.current()
    with pytest.raises(Refusal, match="damaged"):
        restore(desk.settings, backup, replace=True)
    assert (trace_ids(desk.settings), desk.warehouse.current()) == ([trace_id], version)

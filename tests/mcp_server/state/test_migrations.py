import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from catalog.errors import Unavailable
from mcp_server.state import migrations
from mcp_server.state.database import all_tables, metadata
from tests.mcp_server.state.test_database import opened

OPEN = """
import sys
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database

settings = ServerSettings(home=sys.argv[1], database_url=sys.argv[2])
print(flush=True)
sys.stdin.read()
Database(settings)
print("alembic" in sys.modules)
"""


def open_in_processes(count, home, url):
    """At one moment. Returns for each whether it imported Alembic."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", OPEN, home, url]
    processes = [subprocess.Popen(command, **pipes) for _ in range(count)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.close()
    assert [process.wait() for process in processes] == [0] * count
    return [process.stdout.read().strip() == "True" for process in processes]


def schema(engine):
    found = sa.MetaData()
    found.reflect(engine, only=list(metadata.tables))
    statements = [
        str(statement.compile(engine))
        for table in found.tables.values()
        for statement in (sa.schema.CreateTable(table), *map(sa.schema.CreateIndex, table.indexes))
    ]
    return sorted(line.strip(", \t") for text in statements for line in text.splitlines())


def test_the_migrations_build_what_the_stores_declare(database):
    tables = {table.name for table in all_tables()}
    assert set(sa.inspect(database.engine).get_table_names()) == {*tables, "alembic_version"}
    migrated = schema(database.engine)
    metadata.drop_all(database.engine)
    metadata.create_all(database.engine)
    assert migrated == schema(database.engine)


def test_the_revision_is_that_of_the_newest_migration():
    scripts = ScriptDirectory(Path(migrations.__file__).parent)
    assert scripts.get_current_head() == migrations.REVISION


def test_processes_may_start_at_once_and_later_ones_do_without_alembic(database_url, tmp_path):
    assert any(open_in_processes(3, tmp_path, database_url))
    assert open_in_processes(1, tmp_path, database_url) == [False]


def test_a_database_from_a_newer_release_is_refused(database, database_url, tmp_path):
    with database.begin() as connection:
        connection.execute(sa.text("update alembic_version set version_num = '9999'"))
    with pytest.raises(Unavailable, match=r"format 9999.*Upgrade"):
        opened(tmp_path, database_url)


def test_a_migration_that_fails_leaves_nothing_behind(database_url, tmp_path):
    engine = sa.create_engine(database_url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        connection.execute(sa.text("create table spending (note text)"))
    with pytest.raises(Unavailable, match=r"spending.* already exists"):
        opened(tmp_path, database_url)
    assert sa.inspect(engine).get_table_names() == ["spending"]

"""What Factdesk is measured beside: bare DuckDB, mcp-server-motherduck, and its last release."""

import os
import shutil
import subprocess
import sys
from zlib import crc32

from fastmcp import Client
from fastmcp.client.transports import StdioTransport

from catalog.warehouse.engine import literal, private_database
from catalog.warehouse.store import Warehouse
from tests.benchmarks.bench import CACHE, FACTDESK, ROOT

MOTHERDUCK = "mcp-server-motherduck==1.1.0"
RELEASE, ITS_COMMIT = "0.2.0", "0919338"
OFFLINE = "SET autoinstall_known_extensions = false"


def one_file(bench):
    """Every table in one file, in a format that an older DuckDB reads too."""
    version = Warehouse(bench.home).current()
    path = CACHE / f"{crc32(repr(sorted(version.files)).encode())}.duckdb"
    if not path.exists():
        for old in CACHE.glob("*.duckdb*"):
            old.unlink()
        with private_database() as database:
            database.execute(f"ATTACH '{path}.partial' AS one (STORAGE_VERSION 'v1.4.0')")
            for table in version.tables.values():
                file = literal(version.folder / table.file)
                database.execute(f"""
                    ATTACH {file} AS file (READ_ONLY);
                    CREATE TABLE one.{table.name} AS FROM file.{table.name}; DETACH file""")
        path.with_suffix(".duckdb.partial").replace(path)
    return path


def bare_duckdb(bench):
    database = private_database()
    database.execute(f"ATTACH {literal(one_file(bench))} AS one (READ_ONLY); USE one")
    return database


def motherduck(bench, *options):
    arguments = ["--db-path", str(one_file(bench)), "--init-sql", OFFLINE, *options]
    environment = {"FASTMCP_CHECK_FOR_UPDATES": "off", "HOME": str(bench.scratch)}
    return over_stdio(bench, [str(_installed()), *arguments], environment)


def over_stdio(bench, command, environment):
    log = bench.scratch / "stdio.log"
    return Client(
        StdioTransport(command[0], command[1:], environment, keep_alive=False, log_file=log)
    )


def last_release(bench):
    """Its source, from this repository's history, and a home that it has loaded itself."""
    source, home = CACHE / RELEASE, CACHE / RELEASE / "home"
    if not source.exists():
        archive = bench.scratch / "release.zip"
        subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, ITS_COMMIT], check=True)
        shutil.unpack_archive(archive, source)
    own = {"PYTHONPATH": str(source), "FACTDESK_HOME": str(home)}
    subprocess.run(
        [*FACTDESK, "ingest", "ipeds", "--from", bench.shared / "ipeds"],
        env=os.environ | bench.environment | own,
        capture_output=True,
        check=True,
    )
    return source, home


def _installed():
    folder = CACHE / "motherduck"
    program = folder / "bin" / "mcp-server-motherduck"
    if not program.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, folder], check=True)
        install = ["pip", "install", "--compile-bytecode", "--python", folder, MOTHERDUCK]
        subprocess.run([*uv, *install], check=True)
    return program

"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

PASSWORD = "made-up-database-password"


class Postgres:
    def __init__(self, pg_ctl):
        self.pg_ctl = pg_ctl
        # It refuses to run as root, and another user could not reach pytest's folders.
        self.user = "nobody" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="factdesk-postgres-"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-o", "-U factdesk -A scram-sha-256 --pwfile password -E UTF8 -N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -F -c timezone=America/Denver"
        self._run("start", "-l", "log", "-o", options)

    def stop(self):
        self._run("stop", "-m", "fast")

    def new_database(self):
        """Returns its URL."""
        server = f"postgresql://factdesk:{PASSWORD}@127.0.0.1:{self.port}"
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"create database {name}")
        return f"{server}/{name}"

    def _run(self, *arguments):
        command = [self.pg_ctl, "-s", "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True)

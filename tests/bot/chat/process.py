"""`factdesk serve` as a process of its own, which a test can kill."""

import asyncio
import os
import signal
import socket
import sqlite3
import sys
from contextlib import closing, suppress

from tests.fakes.waiting import until
from tests.project import ROOT


class Serve:
    """Keeps its state and its log in `folder`, so that `home` is only read."""

    def __init__(self, home, folder, command="serve", **environment):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.folder = folder
        self.command = command
        self.log = folder / f"serve-{self.port}.log"
        self.environment = {
            "PYTHONPATH": str(ROOT),
            "FACTDESK_HOME": str(home),
            "FACTDESK_DATABASE_URL": f"sqlite:///{folder / 'state.db'}",
            "FACTDESK_EMBEDDING_MODEL": "none",
            "FACTDESK_CHAT_LEASE_SECONDS": "3",
        } | environment

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.kill()

    async def start(self):
        self.log.touch()
        starts = self._starts()
        with self.log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot.main", self.command, "--port", str(self.port)),
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        await until(lambda: self._starts() > starts or self.process.returncode is not None, 120)
        assert self.process.returncode is None, self.log.read_text()

    async def kill(self):
        """With its workers, and with no chance to tidy up."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        await self.process.wait()

    async def terminate(self):
        """As a supervisor does. Returns the exit status."""
        self.process.terminate()
        return await asyncio.wait_for(self.process.wait(), 120)

    async def restart(self):
        await self.kill()
        await self.start()

    def unfinished_events(self):
        with closing(sqlite3.connect(self.folder / "state.db")) as state:
            return state.execute("SELECT key FROM inbox WHERE state != 'done'").fetchall()

    def _starts(self):
        return self.log.read_text().count("MCP: ")

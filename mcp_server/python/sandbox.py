"""Sandboxes that are kept warm, and one exchange with a fresh process inside one."""

import os
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from catalog.errors import Refusal, Unavailable
from mcp_server.python import bubblewrap
from mcp_server.workers import refuse_if_abandoned

AT_ONCE = 2
MAX_REPLY = 64_000_000  # bytes
START_SECONDS = 120
CHECK_SECONDS = 0.05


class Sandboxes:
    """Started when first needed. Safe to call from many threads."""

    def __init__(self, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self._places = threading.Semaphore(AT_ONCE)
        self._lock = threading.Lock()
        self._idle: list[Sandbox] = []
        self._all: list[Sandbox] = []

    @contextmanager
    def one(self) -> Iterator["Sandbox"]:
        if cause := bubblewrap.obstacle():
            raise Unavailable(f"Python steps cannot run here: {cause}.")
        with self._places:
            sandbox = self._take()
            try:
                yield sandbox
            finally:
                with self._lock:
                    self._idle.append(sandbox)

    def close(self) -> None:
        with self._lock:
            for sandbox in self._all:
                sandbox.kill()

    def _take(self) -> "Sandbox":
        with self._lock:
            self._all = [sandbox for sandbox in self._all if sandbox.alive()]
            self._idle = [sandbox for sandbox in self._idle if sandbox in self._all]
            if self._idle:
                return self._idle.pop()
            self._all.append(Sandbox(self._memory_mb))
            return self._all[-1]


class Sandbox:
    def __init__(self, memory_mb: int) -> None:
        self._control, theirs = socket.socketpair()
        self._control.settimeout(START_SECONDS)
        self._ready = False
        with theirs:
            # It ends when this socket closes, however the server died.
            self._process = subprocess.Popen(
                bubblewrap.command("serve", str(memory_mb)),
                env={},
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )

    def wait_until_ready(self) -> None:
        """Until the libraries are loaded, or the last step's process and files are gone."""
        with suppress(OSError):
            self._ready = self._ready or bool(self._control.recv(1))
        if not self._ready:
            self.kill()
            raise Unavailable("The Python sandbox stopped. Its error is in the server's log.")

    def exchange(self, request: bytes, seconds: float) -> bytes:
        """What a new process replies, or `TimeoutError`. Either way, the process is ended."""
        self.wait_until_ready()
        self._ready = False
        ours, theirs = socket.socketpair()
        with ours:
            with theirs:
                socket.send_fds(self._control, [b"."], [theirs.fileno()])
            try:
                return _converse(ours, request, seconds)
            finally:
                with suppress(OSError):
                    self._control.send(b".")

    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        if self.alive():
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        self._control.close()


def _converse(pipe: socket.socket, request: bytes, seconds: float) -> bytes:
    deadline, reply = time.monotonic() + seconds, bytearray()
    pipe.settimeout(seconds)
    with suppress(ConnectionError):  # it may fail before it has read everything
        pipe.sendall(request)
    pipe.settimeout(CHECK_SECONDS)
    while time.monotonic() < deadline:
        refuse_if_abandoned()
        try:
            piece = pipe.recv(2**20)
        except TimeoutError:
            continue
        except ConnectionError:
            piece = b""
        if not piece:
            return bytes(reply)
        reply += piece
        if len(reply) > MAX_REPLY:
            raise Refusal(
                f"The result is over {MAX_REPLY // 10**6} MB. Give fewer rows or columns."
            )
    raise TimeoutError

"""A pool of processes that can be killed, for work that may run away or crash.

They are plain subprocesses: `multiprocessing` would hand them the parent's environment and
standard output, and import its main module again.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from typing import IO, Any, TypeVar, cast

import psutil

from catalog.errors import Refusal, Unavailable

T = TypeVar("T")

_CHECK_SECONDS = 0.01
_START_SECONDS = 60
_ENVIRONMENT = (
    *("PATH", "HOME", "LANG", "LC_ALL", "TZ", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONHOME"),
    *("SYSTEMROOT", "WINDIR", "USERPROFILE", "LOCALAPPDATA", "TEMP", "TMP"),
)

# Set by whoever waits for the work. Once its event is set, the work is ended.
abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)


class Workers:
    """Up to `size` processes, started when first needed. Safe to call from many threads."""

    def __init__(self, size: int, seconds: float, memory_mb: int) -> None:
        self._seconds = seconds
        self._memory_mb = memory_mb
        self._places = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    def call(self, function: Callable[..., T], *args: Any) -> T:
        """Return or raise what a module-level function does. Past a limit, raise `Refusal`."""
        request = pickle.dumps((function, args))
        with self._places:
            refuse_if_abandoned()
            worker = self._take()
            try:
                value, error = worker.ask(request, self._seconds, self._memory_mb)
            finally:
                self._put_back(worker)
        if error:
            raise error
        return cast(T, value)

    def close(self) -> None:
        with self._lock:
            workers, self._idle = [*self._idle, *self._busy], []
        for worker in workers:
            worker.kill()

    def _take(self) -> "_Worker":
        with self._lock:
            self._idle = [worker for worker in self._idle if worker.alive()]
            worker = self._idle.pop() if self._idle else _Worker()  # the last used is the warmest
            self._busy.add(worker)
        return worker

    def _put_back(self, worker: "_Worker") -> None:
        # Memory that a large call left behind must not count against the next caller.
        if worker.megabytes() > self._memory_mb * 0.6:
            worker.kill()
        with self._lock:
            self._busy.remove(worker)
            self._idle.append(worker)


class _Worker:
    def __init__(self) -> None:
        environment = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**environment, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._requests = cast(IO[bytes], self._child.stdin)
        self._replies = _listen(cast(IO[bytes], self._child.stdout))
        self._process: psutil.Process | None = None

    def ask(self, request: bytes, seconds: float, memory_mb: int) -> tuple[Any, Exception | None]:
        try:
            self._process = self._process or self._started()
            with suppress(OSError):  # a dead worker is reported by the wait
                _send(self._requests, request)
            reply = self._wait(seconds, memory_mb)
        except BaseException:
            self.kill()
            raise
        return cast(tuple[Any, Exception | None], pickle.loads(reply))

    def alive(self) -> bool:
        return self._child.poll() is None

    def megabytes(self) -> float:
        with suppress(psutil.Error):
            if self._process and self.alive():
                return self._process.memory_info().rss / 2**20
        return 0

    def kill(self) -> None:
        self._child.kill()
        self._child.wait()
        with suppress(OSError):
            self._requests.close()

    def _started(self) -> psutil.Process:
        # It reports its own id because on Windows the child is only a launcher.
        with suppress(Empty):
            if pid := self._replies.get(timeout=_START_SECONDS):
                return psutil.Process(int(pid))
        raise Unavailable("A worker process did not start. Its error is in the server's log.")

    def _wait(self, seconds: float, memory_mb: int) -> bytes:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            with suppress(Empty):
                if reply := self._replies.get(timeout=_CHECK_SECONDS):
                    return reply
                raise Refusal("The process doing this work crashed. Try a simpler request.")
            refuse_if_abandoned()
            if self.megabytes() > memory_mb:
                raise Refusal(f"Stopped at the memory limit of {memory_mb:,} MB. Ask for less.")
        raise Refusal(f"Stopped at the time limit of {seconds:g} seconds. Ask for less.")


class Abandoned(BaseException):
    """Like a cancellation, it passes the handlers that would carry on without the work."""


def refuse_if_abandoned() -> None:
    if (event := abandoned.get()) and event.is_set():
        raise Abandoned


def _send(pipe: IO[bytes], message: bytes) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _listen(pipe: IO[bytes], on_end: Callable[[], None] | None = None) -> SimpleQueue[bytes | None]:
    """The messages on a pipe, then None. A thread reads, as Windows cannot poll a pipe."""
    messages: SimpleQueue[bytes | None] = SimpleQueue()

    def read() -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                messages.put(pickle.load(pipe))
        messages.put(None)
        if on_end:
            on_end()

    threading.Thread(target=read, daemon=True).start()
    return messages


def _answer(request: bytes) -> bytes:
    try:
        function, args = pickle.loads(request)
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return pickle.dumps((None, error))


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    logging.disable()  # a library's warning may quote a query, and would reach the server's log
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not pass for a reply
    # The pipe ends when the parent does, however it died and whatever is running here.
    requests = _listen(sys.stdin.buffer, on_end=lambda: os._exit(0))
    _send(replies, str(os.getpid()).encode())
    while request := requests.get():
        _send(replies, _answer(request))


if __name__ == "__main__":
    _serve()

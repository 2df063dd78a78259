"""The sandbox's first process. It imports the libraries once, and forks a confined child a step.

It never reads a step's code or rows, so no child can find another's in the memory it inherits.
"""

import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .confinement import confine

SCRATCH = Path("/scratch")


def serve(control: socket.socket, megabytes: int) -> None:
    from . import step

    step.load_libraries()
    control.send(b".")
    while pipes := socket.recv_fds(control, 1, 1)[1]:
        if (child := os.fork()) == 0:
            try:
                with socket.socket(fileno=pipes[0]) as pipe:
                    _leave(control)
                    confine(megabytes)
                    step.answer(pipe.makefile("rb"), pipe.makefile("wb"))
            finally:
                os._exit(0)
        os.close(pipes[0])
        control.recv(1)  # the server has its reply, has stopped waiting, or is gone
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        for file in SCRATCH.iterdir():
            file.unlink()
        control.send(b".")


def _leave(control: socket.socket) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (control.fileno(), 1, 2):
        os.dup2(nothing, descriptor)


def self_test(outside: str) -> None:
    """Fail unless the walls are there."""
    confine(megabytes=256)
    forbidden: dict[str, Callable[[], object]] = {
        "see the server's files": lambda: os.stat(outside),  # noqa: PTH116
        "write outside its scratch folder": Path("/file").touch,
        "open a socket": socket.socket,
        "start a process": lambda: os.fork() or os._exit(0),
    }
    for deed, attempt in forbidden.items():
        with suppress(OSError):
            attempt()
            sys.exit(f"code in the sandbox could {deed}")


if __name__ == "__main__":
    if sys.argv[1] == "test":
        self_test(sys.argv[2])
    else:
        with suppress(ConnectionError):  # the server is gone
            serve(socket.socket(fileno=0), megabytes=int(sys.argv[2]))

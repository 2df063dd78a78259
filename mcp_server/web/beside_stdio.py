"""The pages, served beside a stdio server so that its trace links open.

A home keeps to one port, so a link outlives the process that gave it. Several clients may each run
a server on the same home: one serves the pages, and another takes over when it ends.
"""

import select
import socket
import threading
from contextlib import suppress

from filelock import FileLock, Timeout

from mcp_server.desk import Desk
from mcp_server.settings import DEFAULT_HOST


def serve_alongside(desk: Desk) -> int:
    """Returns the port at once. The pages last as long as this process."""
    home = desk.settings.home
    noted, serving = home / "pages.port", FileLock(home / "pages.lock", thread_local=False)
    listener = None
    with FileLock(home / "pages.port.lock"):
        port = int(text) if noted.exists() and (text := noted.read_text()).isdigit() else 0
        with suppress(Timeout):
            serving.acquire(blocking=False)
            listener = _listen(port)
            noted.write_text(str(port := listener.getsockname()[1]))
    threading.Thread(target=_serve, args=(desk, serving, listener, port), daemon=True).start()
    return port


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((DEFAULT_HOST, port))
    except OSError:  # some other program has taken it
        return socket.create_server((DEFAULT_HOST, 0))


def _serve(desk: Desk, serving: FileLock, listener: socket.socket | None, port: int) -> None:
    if listener is None:
        serving.acquire(poll_interval=0.5)
        listener = _listen(port)
    select.select([listener], [], [])  # most sessions open no page, and need import nothing
    import uvicorn

    from mcp_server.web.app import build_app

    app = build_app(desk, host=DEFAULT_HOST)
    uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False)).run([listener])

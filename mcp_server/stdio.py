"""The tools over stdio. The desk opens at the first call, so that the list of tools comes soon."""

import logging
import threading
from contextlib import ExitStack
from typing import TYPE_CHECKING

from mcp_server.access import OPERATOR
from mcp_server.operations.logs import log_as_json
from mcp_server.server import build_server
from mcp_server.settings import ServerSettings

if TYPE_CHECKING:
    from mcp_server.desk import Desk


def serve(settings: ServerSettings) -> None:
    log_as_json(settings, logging.WARNING)
    desk: Desk | None = None
    opening = threading.Lock()

    def open_desk() -> "Desk":
        """If it cannot be opened, this call is told why, and the next one tries again."""
        nonlocal desk
        with opening:
            from mcp_server.desk import Desk

            desk = desk or closing.enter_context(Desk(settings))
            return desk

    with ExitStack() as closing:
        build_server(open_desk, lambda: OPERATOR).run(show_banner=False)

"""The tools over stdio. The desk opens at the first call, so that the list of tools comes soon."""

import logging
import threading
from contextlib import ExitStack
from typing import TYPE_CHECKING

from mcp_server.access import OPERATOR
from mcp_server.monitoring.logs import log_as_json
from mcp_server.protocol.server import build_server
from mcp_server.settings import DEFAULT_HOST, ServerSettings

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
            desk = desk or closing.enter_context(_open(settings))
            return desk

    with ExitStack() as closing:
        build_server(open_desk, lambda: OPERATOR).run(show_banner=False)


def _open(settings: ServerSettings) -> "Desk":
    from mcp_server.desk import Desk
    from mcp_server.web.beside_stdio import serve_alongside

    desk = Desk(settings)
    # With either of these, the pages are those of a server that the operator runs.
    if not (settings.oidc_issuer or "public_url" in settings.model_fields_set):
        desk.settings = settings.listening_on(DEFAULT_HOST, serve_alongside(desk))
    return desk

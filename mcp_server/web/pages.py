"""How a plain blocking function becomes a page, behind sign-in, and how errors are shown."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import FactdeskError, Refusal, Unavailable
from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.state.knowledge import NoSuchItem
from mcp_server.state.traces import NoSuchTrace
from mcp_server.web.once import Once
from mcp_server.web.templating import templates
from mcp_server.web.viewer import SignInNeeded, read_form, viewer

# The first class that matches gives the status and the heading.
ERRORS: dict[type[Exception], tuple[int, str]] = {
    NoSuchTrace: (404, "Not found, or not yours to see"),
    NoSuchItem: (404, "Not found, or not yours to see"),
    Refusal: (400, "That could not be done"),
    Unavailable: (503, "Factdesk needs attention"),
}


@dataclass(frozen=True)
class Refused:
    """A form that was turned down. Its page is drawn again, with the cause and what was typed."""

    action: str
    message: str
    fields: dict[str, str]


@dataclass(frozen=True)
class Visit:
    request: Request
    desk: Desk
    caller: Caller
    fields: dict[str, str]  # of the form, or of the query string

    def render(self, template: str, **context: Any) -> Response:
        status = 400 if context.get("refused") else 200
        return _render(self.request, template, status, viewer=self.caller, **context)

    def refused(self, error: FactdeskError) -> Refused:
        return Refused(self.request.url.path, str(error), self.fields)

    def whole(self, name: str, default: int) -> int:
        text = self.fields.get(name, str(default))
        if not (text.isascii() and text.isdigit() and len(text) <= 4):
            raise Refusal(f"`{name}` must be a whole number under 10,000.")
        return int(text)


def page(method: str, path: str, handler: Callable[..., Response]) -> Route:
    """`handler` takes a Visit and the path's parameters, and runs in a thread."""
    once: Once[Response] = Once()

    async def endpoint(request: Request) -> Response:
        caller = await viewer(request)
        fields = await read_form(request) if method == "POST" else dict(request.query_params)
        visit = Visit(request, request.app.state.desk, caller, fields)
        work = partial(run_in_threadpool, handler, visit, **request.path_params)
        if method == "GET":
            return await work()
        return await asyncio.shield(once.start(caller, fields | request.path_params, work))

    return Route(path, endpoint, methods=[method], name=handler.__name__)


def see_trace(trace_id: str, anchor: str = "") -> Response:
    return RedirectResponse(f"/traces/{trace_id}#{anchor}".rstrip("#"), 303)


def show_error(request: Request, error: Exception) -> Response:
    if isinstance(error, SignInNeeded):
        # The same for every address, so that a link preview learns nothing.
        wanted = request.url.path if request.method == "GET" else "/"
        return _render(request, "sign_in.html", 401, viewer=None, wanted=wanted)
    if isinstance(error, HTTPException):
        status, title, message = error.status_code, "That did not work", error.detail
    else:
        status, title = next(shown for kind, shown in ERRORS.items() if isinstance(error, kind))
        message = str(error)
    return _render(request, "error.html", status, viewer=None, title=title, message=message)


HANDLERS: dict[Any, Any] = dict.fromkeys([SignInNeeded, HTTPException, *ERRORS], show_error)


def _render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    state = request.app.state
    html = templates.get_template(template).render(
        {"refused": None} | context,
        once=secrets.token_urlsafe(9),
        live=True,
        path=request.url.path,
        can_ask=state.can_ask,
        can_sign_out=bool(state.settings.oidc_issuer),
    )
    return HTMLResponse(html, status)

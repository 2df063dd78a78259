"""How a plain blocking function becomes a page, behind sign-in, and how errors are shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import Refusal, Unavailable
from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.state.knowledge import NoSuchItem
from mcp_server.state.traces import NoSuchTrace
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
class Visit:
    request: Request
    desk: Desk
    caller: Caller
    fields: dict[str, str]  # of the form, or of the query string

    def render(self, template: str, **context: Any) -> Response:
        return _render(self.request, template, viewer=self.caller, **context)


def page(method: str, path: str, handler: Callable[..., Response]) -> Route:
    """`handler` takes a Visit and the path's parameters, and runs in a thread."""

    async def endpoint(request: Request) -> Response:
        caller = await viewer(request)
        fields = await read_form(request) if method == "POST" else dict(request.query_params)
        visit = Visit(request, request.app.state.desk, caller, fields)
        return await run_in_threadpool(handler, visit, **request.path_params)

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
        context,
        live=True,
        path=request.url.path,
        can_ask=state.can_ask,
        can_sign_out=bool(state.settings.oidc_issuer),
    )
    return HTMLResponse(html, status)

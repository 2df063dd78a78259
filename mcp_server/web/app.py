"""The whole HTTP server, as one Starlette app."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from mcp_server.desk import Desk
from mcp_server.protocol.proofreading import Proofreader
from mcp_server.state.tokens import Tokens
from mcp_server.web import coverage, downloads, edits, health, newsroom_pages, trace_pages
from mcp_server.web.guard import Guard
from mcp_server.web.mcp_endpoint import MAX_REQUEST, RoomForFiles, mcp_app
from mcp_server.web.pages import HANDLERS
from mcp_server.web.signin.browser import SignIn
from mcp_server.web.signin.consent import Consent
from mcp_server.web.signin.gate import Gate
from mcp_server.web.signin.membership import check_set_up
from mcp_server.web.signin.oauth import Grants


def build_app(
    desk: Desk,
    *,
    host: str,
    extra_routes: Sequence[BaseRoute] = (),
    proofreader: Proofreader | None = None,
) -> Starlette:
    """`host` is the address that it will bind. Extra routes must check their own callers."""
    settings = desk.settings
    check_set_up(settings, host)
    gate = Gate(settings, Tokens(desk.database), desk.traces.directory)
    grants = Grants(gate) if gate.issuer else None
    mcp = mcp_app(desk, gate.tokens, grants, proofreader)
    routes: list[BaseRoute] = [
        Route("/mcp", RoomForFiles(mcp, desk, gate.tokens)),
        *health.routes(desk.database),
        Mount("/static", StaticFiles(packages=[("mcp_server.web", "static")])),
        *newsroom_pages.ROUTES,
        *coverage.ROUTES,
        *trace_pages.ROUTES,
        *edits.ROUTES,
        *downloads.ROUTES,
        *extra_routes,
    ]
    middleware = [Middleware(Guard, settings)]
    if grants:
        sign_in = SignIn(gate)
        routes += [*sign_in.routes(), *grants.get_routes("/mcp"), *Consent(grants).routes()]
        middleware.append(sign_in.cookies())
    app = Starlette(
        routes=routes,
        middleware=middleware,
        exception_handlers=HANDLERS,
        lifespan=mcp.lifespan,
        max_body_size=MAX_REQUEST,
    )
    app.state.desk, app.state.settings, app.state.gate = desk, settings, gate
    app.state.can_ask = any(isinstance(route, Route) and route.path == "/ask" for route in routes)
    return app

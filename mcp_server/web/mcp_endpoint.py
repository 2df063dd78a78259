"""The tools over HTTP, and who a bearer token says is calling."""

from functools import partial

from fastmcp.server.dependencies import get_access_token, get_http_request
from fastmcp.server.http import StarletteWithLifespan
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.protocol.proofreading import Proofreader
from mcp_server.protocol.server import build_server, named_caller
from mcp_server.state.tokens import Tokens
from mcp_server.web.signin.local_account import local_operator
from mcp_server.web.signin.oauth import Grants

MAX_REQUEST = 2**20


def mcp_app(
    desk: Desk, tokens: Tokens, grants: Grants | None, proofreader: Proofreader | None
) -> StarletteWithLifespan:
    """Stateless, so that any replica can take any request. With no sign-in there are no grants."""
    identify = _bearer if grants else partial(_local, tokens)
    server = build_server(lambda: desk, identify, grants, proofreader=proofreader)
    return server.http_app(
        "/mcp", stateless_http=True, json_response=True, max_request_body_size=_upload_size(desk)
    )


class RoomForFiles:
    """Only the bot, which passes on the files that people drop, may send a large request."""

    def __init__(self, app: ASGIApp, desk: Desk, tokens: Tokens) -> None:
        self.app = app
        self.roomy = RequestBodyLimitMiddleware(app, _upload_size(desk))
        self.tokens = tokens

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        secret = headers.get("authorization", "").partition(" ")[2]
        large = int(headers.get("content-length", 0)) > MAX_REQUEST
        allowed = large and await run_in_threadpool(self._is_the_bot, secret)
        await (self.roomy if allowed else self.app)(scope, receive, send)

    def _is_the_bot(self, secret: str) -> bool:
        return self.tokens.verify(secret, "bot") is not None


def _upload_size(desk: Desk) -> int:
    return MAX_REQUEST + int(desk.settings.max_upload_mb * 2**20 * 4 / 3)  # as base64


def _bearer() -> Caller:
    access = get_access_token()
    assert access is not None  # the endpoint has turned away requests without one
    if fault := access.claims.get("fault"):
        raise fault
    caller: Caller | None = access.claims["caller"]
    return caller or named_caller()


def _local(tokens: Tokens) -> Caller:
    """No token is needed on loopback. But one that is sent counts: a bot is not the operator."""
    request = get_http_request()
    secret = request.headers.get("authorization", "").partition(" ")[2]
    if not secret:
        return local_operator(request)
    if token := tokens.verify(secret, "mcp", "bot"):
        return named_caller() if token.use == "bot" else token.caller
    raise Refusal("This token is unknown or revoked. `factdesk token create` makes another.")

"""The tools over HTTP, and who a bearer token says is calling."""

from functools import partial

from fastmcp.server.auth import AccessToken, TokenVerifier
from fastmcp.server.dependencies import get_access_token, get_http_request
from fastmcp.server.http import StarletteWithLifespan
from starlette.concurrency import run_in_threadpool

from catalog.errors import Refusal
from mcp_server.access import OPERATOR, Caller
from mcp_server.desk import Desk
from mcp_server.server import build_server, named_caller
from mcp_server.state.tokens import Token, Tokens


class StoredTokens(TokenVerifier):
    def __init__(self, tokens: Tokens) -> None:
        super().__init__()
        self.tokens = tokens

    async def verify_token(self, token: str) -> AccessToken | None:
        found = await run_in_threadpool(self.tokens.verify, token, "mcp", "bot")
        if found is None:
            return None
        return AccessToken(token=token, client_id=found.id, scopes=[], claims=found.model_dump())


def mcp_app(desk: Desk, tokens: Tokens) -> StarletteWithLifespan:
    """Stateless, so that any replica can take any request."""
    if desk.settings.oidc_issuer:
        server = build_server(desk, _bearer, StoredTokens(tokens))
    else:
        server = build_server(desk, partial(_local, tokens))
    return server.http_app("/mcp", stateless_http=True, json_response=True)


def _bearer() -> Caller:
    access = get_access_token()
    assert access is not None  # the endpoint has turned away requests without one
    return _caller(Token.model_validate(access.claims))


def _local(tokens: Tokens) -> Caller:
    """No token is needed on loopback. But one that is sent counts: a bot is not the operator."""
    secret = get_http_request().headers.get("authorization", "").partition(" ")[2]
    if not secret:
        return OPERATOR
    if token := tokens.verify(secret, "mcp", "bot"):
        return _caller(token)
    raise Refusal("This token is unknown or revoked. `factdesk token create` makes another.")


def _caller(token: Token) -> Caller:
    return named_caller() if token.use == "bot" else token.caller

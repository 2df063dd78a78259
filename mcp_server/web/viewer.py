"""Who is behind a browser's request. Every page begins here."""

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from mcp_server.access import OPERATOR, Caller
from mcp_server.state.tokens import Token, Tokens
from mcp_server.web.guard import is_same_origin


class SignInNeeded(Exception):
    pass


async def viewer(request: Request) -> Caller:
    settings = request.app.state.settings
    if request.method == "POST" and not is_same_origin(request.headers, settings):
        raise HTTPException(403, "This form must be sent from Factdesk's own page.")
    if not settings.oidc_issuer:
        return OPERATOR
    token = await session_token(request)
    if token is None:
        raise SignInNeeded
    return token.caller


async def session_token(request: Request) -> Token | None:
    tokens: Tokens = request.app.state.tokens
    return await run_in_threadpool(tokens.verify, request.session.get("token", ""), "browser")


async def read_form(request: Request) -> dict[str, str]:
    """A form's text fields. Browsers send line ends as CRLF; PostgreSQL cannot store NUL."""
    async with request.form(max_files=0, max_fields=20) as form:
        return {
            name: str(value).replace("\r\n", "\n").replace("\0", "").strip()
            for name, value in form.items()
        }

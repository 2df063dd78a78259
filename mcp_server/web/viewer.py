"""Who is behind a browser's request. Every page begins here."""

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.state.tokens import Token
from mcp_server.web.guard import is_same_origin
from mcp_server.web.signin.gate import Gate, SignInEnded
from mcp_server.web.signin.local_account import local_operator


class SignInNeeded(Exception):
    pass


async def viewer(request: Request) -> Caller:
    gate: Gate = request.app.state.gate
    check_origin(request)
    try:
        if gate.issuer is None:
            return await run_in_threadpool(local_operator, request)
        if token := await session_token(request):
            return await gate.caller(token)
    except SignInEnded:
        pass
    except Refusal as refusal:
        raise HTTPException(403, str(refusal)) from refusal
    raise SignInNeeded


def check_origin(request: Request) -> None:
    if request.method == "POST" and not is_same_origin(request.headers, request.app.state.settings):
        raise HTTPException(403, "This form must be sent from Factdesk's own page.")


async def session_token(request: Request) -> Token | None:
    gate: Gate = request.app.state.gate
    return await run_in_threadpool(gate.tokens.verify, request.session.get("token", ""), "browser")


async def read_form(request: Request) -> dict[str, str]:
    async with request.form(max_files=0, max_fields=20) as form:
        return text_fields(form)


def text_fields(form: FormData) -> dict[str, str]:
    """Browsers send line ends as CRLF; PostgreSQL cannot store NUL."""
    return {
        name: value.replace("\r\n", "\n").replace("\0", "").strip()
        for name, value in form.items()
        if isinstance(value, str)
    }

"""Signing in and out in a browser. The cookie holds a token, so any replica can check or end it."""

import re
from datetime import timedelta

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import Refusal
from mcp_server.web.signin.gate import Gate
from mcp_server.web.signin.issuer import CALLBACK
from mcp_server.web.signin.membership import Claims, admit, placed
from mcp_server.web.viewer import check_origin, session_token

LIFETIME = timedelta(days=7)
OWN_PAGE = re.compile(r"(/\w[\w-]{0,40}){1,4}(#[\w-]{1,40})?", re.ASCII)


class SignIn:
    def __init__(self, gate: Gate) -> None:
        assert gate.issuer
        self.gate = gate
        self.issuer = gate.issuer

    def routes(self) -> list[Route]:
        return [
            Route("/sign-in", self.begin),
            Route(CALLBACK, self.finish),
            Route("/sign-out", self.end, methods=["POST"]),
        ]

    def cookies(self) -> Middleware:
        secure = self.gate.settings.public_url.startswith("https:")
        return Middleware(
            SessionMiddleware,
            secret_key=self.gate.seals.key("cookie").hex(),
            session_cookie="__Host-factdesk" if secure else "factdesk",
            max_age=int(LIFETIME.total_seconds()),
            https_only=secure,
        )

    async def begin(self, request: Request) -> Response:
        wanted = request.query_params.get("next", "")
        request.session["next"] = wanted if OWN_PAGE.fullmatch(wanted) else "/"
        request.session["renewable"] = True
        return await self.issuer.redirect(request, renewable=True)

    async def finish(self, request: Request) -> Response:
        was_renewable = request.session.pop("renewable", False)
        if was_renewable and request.query_params.get("error") == "invalid_scope":
            # The issuer has refresh tokens, but not for this app.
            return await self.issuer.redirect(request, renewable=False)
        claims, proof = await self.issuer.signed_in(request)
        request.session["token"] = await run_in_threadpool(
            self._open_session, claims, self.gate.seals.seal(proof)
        )
        return RedirectResponse(request.session.pop("next", "/"), 303)

    async def end(self, request: Request) -> Response:
        check_origin(request)
        if token := await session_token(request):
            await run_in_threadpool(self.gate.tokens.revoke, token.id)
        request.session.clear()
        return RedirectResponse("/", 303)

    def _open_session(self, claims: Claims, proof: str) -> str:
        settings, directory = self.gate.settings, self.gate.directory
        try:
            caller = placed(admit(claims, settings, directory), settings, directory)
        except Refusal as refusal:
            raise HTTPException(403, str(refusal)) from refusal
        return self.gate.tokens.begin_sign_in(caller, proof, LIFETIME)

"""Sign-in by OpenID Connect. The cookie holds a token, so any replica can check or end it."""

import hmac
import logging
import re
from datetime import timedelta

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import Refusal, Unavailable
from mcp_server.settings import ServerSettings
from mcp_server.state.tokens import Tokens
from mcp_server.web.membership import admit
from mcp_server.web.viewer import session_token, viewer

LIFETIME = timedelta(days=7)
CALLBACK = "/sign-in/callback"
OWN_PAGE = re.compile(r"(/\w[\w-]{0,40}){1,4}(#[\w-]{1,40})?", re.ASCII)
UNREACHABLE = "The sign-in service cannot be reached. Try again, or check FACTDESK_OIDC_ISSUER."

log = logging.getLogger(__name__)


class SignIn:
    def __init__(self, settings: ServerSettings, tokens: Tokens) -> None:
        assert settings.oidc_issuer and settings.oidc_client_secret  # see check_set_up
        self.settings = settings
        self.tokens = tokens
        self.secret = settings.oidc_client_secret.get_secret_value()
        discovery = f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration"
        self.client = OAuth().register(
            "issuer",
            client_id=settings.oidc_client_id,
            client_secret=self.secret,
            server_metadata_url=discovery,
            client_kwargs={"scope": "openid email profile", "code_challenge_method": "S256"},
        )

    def routes(self) -> list[Route]:
        return [
            Route("/sign-in", self.begin),
            Route(CALLBACK, self.finish),
            Route("/sign-out", self.end, methods=["POST"]),
        ]

    def cookies(self) -> Middleware:
        secure = self.settings.public_url.startswith("https:")
        return Middleware(
            SessionMiddleware,
            # Every replica has the client secret, so no second one needs setting up.
            secret_key=hmac.new(self.secret.encode(), b"factdesk cookie", "sha256").hexdigest(),
            session_cookie="__Host-factdesk" if secure else "factdesk",
            max_age=int(LIFETIME.total_seconds()),
            https_only=secure,
        )

    async def begin(self, request: Request) -> Response:
        wanted = request.query_params.get("next", "")
        request.session["next"] = wanted if OWN_PAGE.fullmatch(wanted) else "/"
        callback = self.settings.public_url.rstrip("/") + CALLBACK
        hint = {"team": self.settings.oidc_workspace} if self.settings.oidc_workspace else {}
        try:
            redirect: Response = await self.client.authorize_redirect(request, callback, **hint)
        except httpx2.HTTPError as error:
            raise Unavailable(UNREACHABLE) from error
        return redirect

    async def finish(self, request: Request) -> Response:
        try:
            grant = await self.client.authorize_access_token(request)
            caller = admit(grant["userinfo"], self.settings)
        except Refusal as refusal:
            raise HTTPException(403, str(refusal)) from refusal
        except (AuthlibBaseError, KeyError) as error:
            log.warning("A sign-in failed: %r", error)
            raise Refusal(
                "The sign-in was cancelled, ran out or was not valid. Try again."
            ) from None
        except httpx2.HTTPError as error:
            raise Unavailable(UNREACHABLE) from error
        secret = await run_in_threadpool(self.tokens.create, caller, "browser", LIFETIME)
        request.session["token"] = secret
        return RedirectResponse(request.session.pop("next", "/"), 303)

    async def end(self, request: Request) -> Response:
        await viewer(request)
        if token := await session_token(request):
            await run_in_threadpool(self.tokens.revoke, token.id)
        request.session.clear()
        return RedirectResponse("/", 303)

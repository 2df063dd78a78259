"""The OpenID Connect issuer: who has signed in there, and whether it still vouches for them."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import urlsplit

import httpx2
from authlib.integrations.base_client.errors import (
    InvalidIDTokenError,
    InvalidUserInfoError,
    MismatchingStateError,
    OAuthError,
)
from authlib.integrations.starlette_client import OAuth
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import Response

from catalog.errors import Refusal, Unavailable
from mcp_server.settings import ServerSettings

CALLBACK = "/sign-in/callback"
SCOPE = "openid email profile"
GOOGLE = "accounts.google.com"
UNCHECKED_SECONDS = 3600  # how long a sign-in holds if the issuer gives no way to ask again
# Errors that say nothing of the person: OAuth's own, then Slack's.
PASSING = {"server_error", "temporarily_unavailable"}
PASSING |= {
    "fatal_error",
    "internal_error",
    "ratelimited",
    "request_timeout",
    "service_unavailable",
}
NOT_VALID = (InvalidIDTokenError, InvalidUserInfoError)

log = logging.getLogger(__name__)


class Proof(BaseModel):
    """The issuer's own tokens, with which it can be asked about the person again."""

    access_token: str
    refresh_token: str | None = None
    expires_at: float | None = None

    def with_grant(self, grant: Mapping[str, Any]) -> Self:
        return self.model_validate({"refresh_token": self.refresh_token, **grant})


class Issuer:
    def __init__(self, settings: ServerSettings) -> None:
        assert settings.oidc_issuer and settings.oidc_client_secret  # see check_set_up
        self.settings = settings
        self.is_google = urlsplit(settings.oidc_issuer).hostname == GOOGLE
        # Slack takes PKCE only from an app that has no secret. The nonce binds the code instead.
        pkce = {} if settings.oidc_workspace else {"code_challenge_method": "S256"}
        discovery = f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration"
        self.client = OAuth().register(
            "issuer",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=discovery,
            client_kwargs={"scope": SCOPE, **pkce},
        )

    async def redirect(self, request: Request, *, renewable: bool) -> Response:
        """`renewable` asks for a refresh token, without which a sign-in may last only an hour."""
        callback = self.settings.public_url.rstrip("/") + CALLBACK
        options = {"team": self.settings.oidc_workspace} if self.settings.oidc_workspace else {}
        with _in_words():
            offered = (await self.client.load_server_metadata()).get("scopes_supported", [])
            if renewable and self.is_google:
                options |= {"access_type": "offline", "prompt": "consent"}
            elif renewable and "offline_access" in offered:
                options |= {"scope": f"{SCOPE} offline_access"}
            redirect: Response = await self.client.authorize_redirect(request, callback, **options)
        return redirect

    async def signed_in(self, request: Request) -> tuple[dict[str, Any], Proof]:
        """The claims of the person whom the issuer has sent back."""
        with _in_words():
            grant = await self.client.authorize_access_token(request)
            claims, proof = dict(grant["userinfo"]), Proof.model_validate(grant)
            if not await self._has_userinfo():
                proof.expires_at = proof.expires_at or time.time() + UNCHECKED_SECONDS
                return claims, proof
            more = await self._userinfo(proof)
            if more.get("sub") != claims["sub"]:
                raise InvalidUserInfoError(description="userinfo names another person")
        # Okta and others say only here whether the address is verified. The two go together.
        pair = ("email", "email_verified") if "email_verified" in more else ()
        return more | claims | {name: more.get(name) for name in pair}, proof

    async def confirm(self, proof: Proof) -> Proof | None:
        """The same or a renewed one, or None if the issuer no longer vouches for the person."""
        with _in_words():
            with _unless_passing():
                if proof.expires_at is None or proof.expires_at > time.time():
                    if await self._has_userinfo():
                        await self._userinfo(proof)
                    return proof
            with _unless_passing():
                if proof.refresh_token:
                    return proof.with_grant(
                        await self.client.fetch_access_token(
                            grant_type="refresh_token", refresh_token=proof.refresh_token
                        )
                    )
        return None

    async def _has_userinfo(self) -> bool:
        return "userinfo_endpoint" in await self.client.load_server_metadata()

    async def _userinfo(self, proof: Proof) -> dict[str, Any]:
        token = {"access_token": proof.access_token, "token_type": "Bearer"}
        claims = dict(await self.client.userinfo(token=token))
        if "error" in claims:  # as Slack says it, with the status 200
            raise OAuthError(claims["error"])
        return claims


@contextmanager
def _unless_passing() -> Iterator[None]:
    """Swallows the issuer's "no", but not its failure to answer."""
    try:
        yield
    except OAuthError as error:
        if error.error in PASSING:
            raise
    except httpx2.HTTPStatusError as error:
        if error.response.status_code not in (400, 401, 403):
            raise


@contextmanager
def _in_words() -> Iterator[None]:
    """The log gets the cause, and the person learns whether to try again or tell the operator."""
    try:
        yield
    except OAuthError as error:
        log.warning("A sign-in failed: %s", f"{error.error}: {error.description}"[:500])
        raise _worded(error) from None
    except httpx2.HTTPError as error:
        cause = type(error).__name__
        if isinstance(error, httpx2.HTTPStatusError):
            cause = f"HTTP {error.response.status_code} from {error.request.url.path}"
        log.warning("The sign-in service cannot be reached: %s", cause)
        raise Unavailable(
            f"The sign-in service cannot be reached ({cause}). "
            "Try again, or check FACTDESK_OIDC_ISSUER."
        ) from None
    except (ValueError, KeyError, RuntimeError) as error:
        log.warning("The sign-in service's reply is not OpenID Connect", exc_info=error)
        raise Unavailable(
            "The sign-in service's reply is not OpenID Connect. Check FACTDESK_OIDC_ISSUER, and "
            "that the app has the scope openid."
        ) from None


def _worded(error: OAuthError) -> Exception:
    if isinstance(error, MismatchingStateError):
        return Refusal("The sign-in ran out, or was begun in another browser. Try again.")
    if isinstance(error, NOT_VALID):
        return Refusal("The sign-in service's answer was not valid. The log has the cause.")
    if error.error == "access_denied":
        return Refusal("The sign-in was cancelled, or this account may not use the app.")
    # Anyone can put words in the callback's address, so the page shows only a code.
    code = error.error if str(error.error).isidentifier() else "an error"
    return Unavailable(
        f"The sign-in service answered with {code:.40}. Try again. If it lasts, the operator "
        "should check FACTDESK_OIDC_ISSUER and the app's id, secret and redirect address."
    )

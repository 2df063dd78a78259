"""From a token to its caller, for as long as they still belong to the newsroom."""

import base64
import hmac

from async_lru import alru_cache
from cryptography.fernet import Fernet, InvalidToken
from starlette.concurrency import run_in_threadpool

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.directory import Directory
from mcp_server.settings import ServerSettings
from mcp_server.state.tokens import Token, Tokens
from mcp_server.web.issuer import Issuer, Proof
from mcp_server.web.membership import placed

CONFIRMED_SECONDS = 60


class SignInEnded(Refusal):
    def __init__(self) -> None:
        super().__init__("The sign-in service no longer confirms this account. Sign in again.")


class Gate:
    def __init__(self, settings: ServerSettings, tokens: Tokens, directory: Directory) -> None:
        self.settings = settings
        self.tokens = tokens
        self.directory = directory
        self.issuer = Issuer(settings) if settings.oidc_issuer else None
        self.is_confirmed = alru_cache(4096, ttl=CONFIRMED_SECONDS)(self._is_confirmed)

    async def caller(self, token: Token) -> Caller:
        """Raises Refusal for someone who has left, and Unavailable if that cannot be learned."""
        if token.use != "mcp" and not await self.is_confirmed(token.sign_in):
            raise SignInEnded
        return await run_in_threadpool(placed, token.caller, self.settings, self.directory)

    def key(self, purpose: str) -> bytes:
        """Every replica has the client secret, so no second one needs setting up."""
        assert self.settings.oidc_client_secret
        secret = self.settings.oidc_client_secret.get_secret_value()
        return hmac.digest(secret.encode(), f"factdesk {purpose}".encode(), "sha256")

    def sealed(self, proof: Proof) -> str:
        return self._cipher().encrypt(proof.model_dump_json().encode()).decode()

    async def _is_confirmed(self, sign_in: str | None) -> bool:
        if not (sign_in and self.issuer):
            return False
        old = await run_in_threadpool(self._proof, sign_in)
        new = old and await self.issuer.confirm(old)
        if new is None:
            await run_in_threadpool(self.tokens.end_sign_in, sign_in)
        elif new != old:
            await run_in_threadpool(self.tokens.renew_sign_in, sign_in, self.sealed(new))
        return new is not None

    def _proof(self, sign_in: str) -> Proof | None:
        try:
            return Proof.model_validate_json(self._cipher().decrypt(self.tokens.proof(sign_in)))
        except InvalidToken:  # the client secret has changed
            return None

    def _cipher(self) -> Fernet:
        return Fernet(base64.urlsafe_b64encode(self.key("proof")))

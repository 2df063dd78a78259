"""From a token to its caller, for as long as they still belong to the newsroom."""

import asyncio

from async_lru import alru_cache
from starlette.concurrency import run_in_threadpool

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.settings import ServerSettings
from mcp_server.state.members import Members
from mcp_server.state.tokens import Token, Tokens
from mcp_server.web.signin.issuer import Issuer, Proof
from mcp_server.web.signin.membership import placed
from mcp_server.web.signin.seals import Seals

CONFIRMED_SECONDS = 60
RACE_SECONDS = 1


class SignInEnded(Refusal):
    def __init__(self) -> None:
        super().__init__("The sign-in service no longer confirms this account. Sign in again.")


class Gate:
    def __init__(self, settings: ServerSettings, tokens: Tokens, directory: Members) -> None:
        self.settings = settings
        self.tokens = tokens
        self.directory = directory
        self.seals = Seals(settings)
        self.issuer = Issuer(settings) if settings.oidc_issuer else None
        self.is_confirmed = alru_cache(4096, ttl=CONFIRMED_SECONDS)(self._is_confirmed)

    async def caller(self, token: Token) -> Caller:
        """Raises Refusal for someone who has left, and Unavailable if that cannot be learned."""
        if token.use != "mcp" and not await self.is_confirmed(token.sign_in):
            raise SignInEnded
        try:
            return await run_in_threadpool(placed, token.caller, self.settings, self.directory)
        except Refusal:
            if token.sign_in:
                await run_in_threadpool(self.tokens.end_sign_in, token.sign_in)
            raise

    async def _is_confirmed(self, sign_in: str | None) -> bool:
        if not (sign_in and self.issuer):
            return False
        old = await self._proof(sign_in)
        if old and (new := await self.issuer.confirm(old)):
            if new != old:
                await run_in_threadpool(self.tokens.renew_sign_in, sign_in, self.seals.seal(new))
            return True
        if old and old.refresh_token:
            # A refresh token may work only once, and another replica may have just used it.
            await asyncio.sleep(RACE_SECONDS)
            if await self._proof(sign_in) not in (None, old):
                return True
        await run_in_threadpool(self.tokens.end_sign_in, sign_in)
        return False

    async def _proof(self, sign_in: str) -> Proof | None:
        return self.seals.open(Proof, await run_in_threadpool(self.tokens.proof, sign_in))

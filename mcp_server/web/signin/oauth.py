"""OAuth for MCP clients. FastMCP speaks the protocol; this keeps its clients and grants.

A grant is one row of `tokens`. Its secret is at first the authorization code, and then each
refresh token in turn. An access token is a sealed note of that row's id, so it ends with the row.
"""

import time
from collections.abc import Sequence
from datetime import timedelta

from fastmcp.server.auth import AccessToken, OAuthProvider
from fastmcp.server.auth.auth import (
    PrivateKeyJWTClientAuthenticator,
    TokenHandler,
    body_limited_cors_endpoint,
)
from fastmcp.server.auth.cimd import CIMDClientManager
from fastmcp.server.auth.handlers.authorize import AuthorizationHandler
from fastmcp.server.auth.oauth_proxy.models import ProxyDCRClient
from fastmcp.server.auth.redirect_validation import (
    build_client_redirect,
    is_redirect_uri_allowed_for_application_type,
)
from mcp.server.auth import provider as sdk
from mcp.server.auth.handlers.metadata import MetadataHandler
from mcp.server.auth.routes import build_metadata
from mcp.server.auth.settings import ClientRegistrationOptions, RevocationOptions
from mcp.shared.auth import OAuthClientInformationFull as Registration
from mcp.shared.auth import OAuthToken
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.routing import Route

from catalog.errors import Refusal, Unavailable
from mcp_server.state.clients import Clients
from mcp_server.state.tokens import Grantee, Token
from mcp_server.web.signin.gate import Gate

CONSENT = "/connect"
CODE_LIFETIME = timedelta(minutes=5)
ACCESS_LIFETIME = timedelta(hours=1)
IDLE_LIFETIME = timedelta(days=30)  # of a grant that is not refreshed
MAX_REGISTRATION = 10_000  # characters
MAX_NAME = 80
REGISTRATION, REVOCATION = ClientRegistrationOptions(enabled=True), RevocationOptions(enabled=True)


class Application(BaseModel):
    """What a client asks for, on its way to the person who can allow it."""

    client: Grantee
    params: sdk.AuthorizationParams


class Code(BaseModel):
    secret: str
    params: sdk.AuthorizationParams


class Pass(BaseModel):
    grant: str


class Client(ProxyDCRClient):
    def validate_scope(self, requested_scope: str | None) -> list[str] | None:
        """Scopes decide nothing here, and some clients ask for their own."""
        return requested_scope.split() if requested_scope else None


class Grants(OAuthProvider):
    def __init__(self, gate: Gate) -> None:
        self.url = gate.settings.public_url.rstrip("/")
        super().__init__(
            base_url=self.url,
            client_registration_options=REGISTRATION,
            revocation_options=REVOCATION,
        )
        self.gate, self.tokens, self.seals = gate, gate.tokens, gate.seals
        self.clients = Clients(gate.tokens.database)
        self.documents = CIMDClientManager()  # for clients whose id is an https address

    def get_routes(self, mcp_path: str | None = None) -> list[Route]:
        """FastMCP's, with the handlers that its proxy has for client documents and for `iss`."""
        assert self.base_url
        metadata = build_metadata(self.base_url, None, REGISTRATION, REVOCATION)
        metadata.client_id_metadata_document_supported = True
        metadata.authorization_response_iss_parameter_supported = True
        methods = metadata.token_endpoint_auth_methods_supported or []
        metadata.token_endpoint_auth_methods_supported = [*methods, "private_key_jwt"]
        authenticator = PrivateKeyJWTClientAuthenticator(self, self.documents, f"{self.url}/token")
        authorize = AuthorizationHandler(provider=self, base_url=self.base_url).handle
        exchange = body_limited_cors_endpoint(TokenHandler(self, authenticator).handle, ["POST"])
        own = [
            Route("/.well-known/oauth-authorization-server", MetadataHandler(metadata).handle),
            Route("/authorize", authorize, methods=["GET", "POST"]),
            Route("/token", exchange, methods=["POST"]),
        ]
        return list({route.path: route for route in [*super().get_routes(mcp_path), *own]}.values())

    async def register_client(self, client_info: Registration) -> None:
        for uri in client_info.redirect_uris or []:
            if not is_redirect_uri_allowed_for_application_type(uri, client_info.application_type):
                raise sdk.RegistrationError(
                    "invalid_redirect_uri", "Use https, a loopback address or the app's own scheme."
                )
        if len(client_info.model_dump_json()) > MAX_REGISTRATION:
            limit = f"A registration can have {MAX_REGISTRATION:,} characters."
            raise sdk.RegistrationError("invalid_client_metadata", limit)
        content = client_info.model_dump(mode="json", exclude_none=True)
        await run_in_threadpool(self.clients.add, client_info.client_id, content)

    async def get_client(self, client_id: str) -> Client | None:
        if self.documents.is_cimd_client_id(client_id):
            found = await self.documents.get_client(client_id)
        else:
            found = await run_in_threadpool(self.clients.get, client_id)
        return Client.model_validate(dict(found)) if found else None

    async def authorize(self, client: Registration, params: sdk.AuthorizationParams) -> str:
        if (params.resource or self.url).rstrip("/").removesuffix(
            "/mcp"
        ).lower() != self.url.lower():
            raise sdk.AuthorizeError("invalid_target", f"This server is {self.url}/mcp.")
        # Its name goes into the operator's terminal, among other places.
        name = "".join(filter(str.isprintable, client.client_name or ""))[:MAX_NAME].strip()
        grantee = Grantee(id=client.client_id, name=name or "Unnamed", scopes=params.scopes or [])
        return (
            f"{CONSENT}?application={self.seals.seal(Application(client=grantee, params=params))}"
        )

    def allow(self, application: Application, session: Token) -> str:
        """Where to send the browser of the person whose session this is. Blocking."""
        secret = self.tokens.grant(session, application.client, CODE_LIFETIME)
        self.clients.keep(application.client.id)
        params = application.params.model_copy(update={"state": None})
        return self._way_back(application, code=self.seals.seal(Code(secret=secret, params=params)))

    def deny(self, application: Application) -> str:
        return self._way_back(application, error="access_denied")

    async def load_authorization_code(
        self, client: Registration, authorization_code: str
    ) -> sdk.AuthorizationCode | None:
        code = self.seals.open(Code, authorization_code, CODE_LIFETIME)
        grant = await run_in_threadpool(self.tokens.verify, code.secret if code else "", "code")
        if not (code and grant and grant.client):
            return None
        return sdk.AuthorizationCode(
            **code.params.model_dump(exclude={"state", "scopes"}),
            code=code.secret,
            client_id=grant.client.id,
            scopes=grant.client.scopes,
            expires_at=time.time() + CODE_LIFETIME.total_seconds(),
        )

    async def exchange_authorization_code(
        self, client: Registration, authorization_code: sdk.AuthorizationCode
    ) -> OAuthToken:
        return await self._renewed(authorization_code.code, authorization_code.scopes)

    async def load_refresh_token(
        self, client: Registration, refresh_token: str
    ) -> sdk.RefreshToken | None:
        grant = await run_in_threadpool(self.tokens.verify, refresh_token, "client")
        if not (grant and grant.client):
            return None
        return sdk.RefreshToken(
            token=refresh_token, client_id=grant.client.id, scopes=grant.client.scopes
        )

    async def exchange_refresh_token(
        self, client: Registration, refresh_token: sdk.RefreshToken, scopes: list[str]
    ) -> OAuthToken:
        return await self._renewed(refresh_token.token, scopes)

    async def load_access_token(self, token: str) -> AccessToken | None:
        """Its claims hold the caller (None for the bot), or why that cannot be learned now."""
        found = await run_in_threadpool(self._behind, token)
        if found is None:
            return None
        client_id = found.client.id if found.client else found.id
        access = AccessToken(token=token, client_id=client_id, scopes=[])
        try:
            access.claims["caller"] = None if found.use == "bot" else await self.gate.caller(found)
        except Refusal:
            return None
        except Unavailable as error:  # told with each call, as a 401 would discard a good token
            access.claims["fault"] = error
        return access

    async def revoke_token(self, token: sdk.AccessToken | sdk.RefreshToken) -> None:
        if isinstance(token, sdk.RefreshToken):
            grant = await run_in_threadpool(self.tokens.verify, token.token, "client")
        else:
            grant = await run_in_threadpool(self._behind, token.token)
        if grant:
            await run_in_threadpool(self.tokens.revoke, grant.id)

    def _behind(self, bearer: str) -> Token | None:
        """The grant of an access token, or else a token that the operator made."""
        if note := self.seals.open(Pass, bearer, ACCESS_LIFETIME):
            return self.tokens.get(note.grant)
        return self.tokens.verify(bearer, "mcp", "bot")

    async def _renewed(self, secret: str, scopes: Sequence[str]) -> OAuthToken:
        renewed = await run_in_threadpool(self.tokens.rotate, secret, IDLE_LIFETIME)
        if renewed is None:
            raise sdk.TokenError("invalid_grant", "It has been used already.")
        grant, refresh_token = renewed
        return OAuthToken(
            access_token=self.seals.seal(Pass(grant=grant)),
            expires_in=int(ACCESS_LIFETIME.total_seconds()),
            refresh_token=refresh_token,
            scope=" ".join(scopes) or None,
        )

    def _way_back(self, application: Application, **outcome: str) -> str:
        params = application.params
        state = {} if params.state is None else {"state": params.state}
        return build_client_redirect(
            str(params.redirect_uri), outcome | state, iss=str(self.issuer_url)
        )

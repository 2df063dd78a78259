"""What every request must pass, and the headers that every response carries."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mcp_server.settings import ServerSettings

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def is_same_origin(headers: Headers, settings: ServerSettings) -> bool:
    """Whether the browser vouches that one of our own pages sent this request."""
    if site := headers.get("sec-fetch-site"):
        # Preferred, because under `no-referrer` our own forms arrive with "Origin: null".
        return site == "same-origin"
    own = (f"http://{headers.get('host')}", settings.public_url.rstrip("/"))
    return headers.get("origin") in own


class Guard:
    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self.app = app
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("Content-Security-Policy", POLICY)
            await send(message)

        refusal = self._refusal(Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> Response | None:
        # Without sign-in every request is the operator's, so it must come from this machine:
        # not through a proxy, nor from a site whose name was pointed at the loopback address.
        if not self.settings.oidc_issuer and not _is_local(headers):
            return PlainTextResponse("Without sign-in, Factdesk serves only its own machine.", 421)
        if "origin" in headers and not is_same_origin(headers, self.settings):
            return PlainTextResponse("Factdesk takes no requests from other sites.", 403)
        return None


def _is_local(headers: Headers) -> bool:
    try:
        host = urlsplit(f"//{headers.get('host', '')}").hostname
    except ValueError:
        return False
    return is_loopback(host) and not any(name in headers for name in PROXY_HEADERS)

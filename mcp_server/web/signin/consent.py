"""The page on which a signed-in person lets an MCP client act as them."""

from datetime import timedelta

from pydantic import AnyUrl
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from catalog.errors import Refusal
from mcp_server.web.guard import POLICY, is_loopback
from mcp_server.web.pages import Visit
from mcp_server.web.signin.oauth import CONSENT, Application, Grants
from mcp_server.web.viewer import SignInNeeded, read_form, session_token, viewer

PATIENCE = timedelta(minutes=30)
FIELD = "application"


class Consent:
    def __init__(self, grants: Grants) -> None:
        self.grants = grants

    def routes(self) -> list[Route]:
        return [Route(CONSENT, self.ask), Route(CONSENT, self.decide, methods=["POST"])]

    async def ask(self, request: Request) -> Response:
        sealed = request.query_params.get(FIELD) or request.session.get(FIELD, "")
        application = self._opened(sealed)
        try:
            caller = await viewer(request)
        except SignInNeeded:
            request.session[FIELD] = sealed
            return RedirectResponse(f"/sign-in?next={CONSENT}", 303)
        page = Visit(request, request.app.state.desk, caller, {}).render(
            "consent.html",
            client=application.client,
            destination=_in_words(application.params.redirect_uri),
            application=sealed,
        )
        # Browsers hold a form's redirects to `form-action` too, and these lead to the client.
        page.headers["Content-Security-Policy"] = POLICY.replace("form-action 'self'; ", "")
        return page

    async def decide(self, request: Request) -> Response:
        await viewer(request)
        form, session = await read_form(request), await session_token(request)
        application = self._opened(form.get(FIELD, ""))
        request.session.pop(FIELD, None)
        if session and form.get("decision") == "allow":
            way_back = await run_in_threadpool(self.grants.allow, application, session)
        else:
            way_back = self.grants.deny(application)
        return RedirectResponse(way_back, 303)

    def _opened(self, sealed: str) -> Application:
        if application := self.grants.seals.open(Application, sealed, PATIENCE):
            return application
        raise Refusal("This request to connect has run out. Begin again in your AI client.")


def _in_words(address: AnyUrl) -> str:
    """A client can give itself any name, but not another's address."""
    if address.scheme not in ("http", "https"):
        return f"the app on this computer that opens {address.scheme}: links"
    host = (address.host or "").strip("[]")
    return "a program on this computer" if is_loopback(host) else host

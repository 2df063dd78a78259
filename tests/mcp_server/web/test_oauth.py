"""Desktop clients connect by signing in."""

import asyncio
import base64
import hashlib
import re
from contextlib import asynccontextmanager
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest
from fastmcp.server.auth.cimd import CIMDDocument, CIMDFetcher
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from typer.testing import CliRunner

from mcp_server.admin import token_commands
from mcp_server.state.tokens import Tokens
from mcp_server.web.signin import gate, oauth
from tests.fakes.issuer import Issuer
from tests.mcp_server.turns import ADA, BEN, answer
from tests.mcp_server.web.browsing import PHONE, check_accessible, press, tab
from tests.mcp_server.web.site import Site, claims_of

pytestmark = pytest.mark.slow

VERIFIER = "v" * 64
CHALLENGE = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()[:-1]
CALLBACK = "http://127.0.0.1:1/callback"  # never called: the tests read the redirect


def decide(browser, page, decision="allow", **options):
    application = re.search(r'name="application" value="([^"]+)"', page.text)[1]
    form = {"application": application, "decision": decision}
    return browser.post(page.url.join("/connect"), data=form, **options)


@asynccontextmanager
async def official_client(site, person):
    """The SDK's own, with a person at the browser that it opens."""

    def sign_in_and_allow(url):
        site.issuer.claims, browser = claims_of(person), site.visitor()
        decide(browser, browser.get(url)).raise_for_status()

    async def open_url(url):
        visits.append(asyncio.create_task(asyncio.to_thread(sign_in_and_allow, url)))

    visits, auth = [], BrowserAuth("Desk client", open_url=open_url)
    async with (
        httpx2.AsyncClient(auth=auth, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{site.url}/mcp", http_client=http)) as client,
    ):
        yield client, visits
    await asyncio.gather(*visits)


class ByHand:
    """A client that takes the flow one request at a time."""

    def __init__(self, site, person=ADA, client_id=None, **metadata):
        self.site, self.browser, self.http = (
            site,
            site.visitor(person),
            httpx2.Client(base_url=site.url, trust_env=False, timeout=60),
        )
        self.id = client_id or self.register(**metadata).json()["client_id"]

    def register(self, **metadata):
        usual = {"redirect_uris": [CALLBACK], "token_endpoint_auth_method": "none"}
        return self.http.post("/register", json=usual | {"client_name": "Desk client"} | metadata)

    def address(self, **changes):
        query = {"client_id": self.id, "response_type": "code", "redirect_uri": CALLBACK}
        query |= {"code_challenge": CHALLENGE, "state": "s", "resource": f"{self.site.url}/mcp"}
        return httpx2.URL(f"{self.site.url}/authorize", params=query | changes)

    def outcome(self, decision="allow", **changes):
        page = self.browser.get(self.address(**changes))
        return sent_back(decide(self.browser, page, decision, follow_redirects=False))

    def exchange(self, code, **changes):
        form = {"code": code, "code_verifier": VERIFIER, "redirect_uri": CALLBACK}
        return self._token("authorization_code", form | changes)

    def connect(self, **changes):
        return self.exchange(self.outcome(**changes)["code"]).json()

    def refresh(self, tokens, **more):
        return self._token("refresh_token", {"refresh_token": tokens["refresh_token"]} | more)

    def call(self, bearer, site=None):
        call = {"name": "list_data", "arguments": {}}
        return self.http.post(
            f"{(site or self.site).url}/mcp",
            json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
            headers={"Authorization": f"Bearer {bearer}", "Accept": "application/json"},
        )

    def works(self, tokens, site=None):
        reply = self.call(tokens["access_token"], site)
        return reply.status_code == 200 and not reply.json()["result"]["isError"]

    def _token(self, kind, form):
        return self.http.post("/token", data={"grant_type": kind, "client_id": self.id} | form)


def sent_back(reply):
    address = urlsplit(reply.headers["location"])
    assert address.path == "/callback"
    return dict(parse_qsl(address.query))


@pytest.fixture
def own_site(tmp_path, monkeypatch):
    monkeypatch.setattr(gate, "CONFIRMED_SECONDS", 0)
    with Issuer() as issuer, Site(tmp_path, issuer) as site:
        yield site


async def test_the_official_client_signs_in_and_two_peoples_traces_stay_apart(site):
    made = {}
    async with official_client(site, ADA) as (adas, _), official_client(site, BEN) as (bens, _):
        for person, client in [(ADA, adas), (BEN, bens)]:
            result = await client.call_tool("query_measure", {"measures": ["enrollment"]})
            made[person] = {"trace_id": result.structured_content["trace_id"]}
        for person, client in [(ADA, adas), (BEN, bens)]:
            for owner, trace in made.items():
                reply = await client.call_tool("get_trace", trace)
                page = site.visitor(person).get(f"/traces/{trace['trace_id']}")
                assert [not reply.is_error, page.is_success] == [owner == person] * 2
        begun_on_the_web = answer(site.desk, ADA).trace_id
        assert not (await adas.call_tool("get_trace", {"trace_id": begun_on_the_web})).is_error


async def test_the_official_client_refreshes_without_the_person(site, monkeypatch):
    async with official_client(site, ADA) as (client, visits):
        await asyncio.sleep(7)
        monkeypatch.setattr(oauth, "ACCESS_LIFETIME", timedelta(seconds=5))
        before = Tokens(site.desk.database).all()[-1]
        assert not (await client.call_tool("list_data", {})).is_error
    assert Tokens(site.desk.database).get(before.id).expires_at > before.expires_at
    assert len(visits) == 1


def test_a_grant_holds_on_a_replica_that_starts_later_and_after_sign_out(site):
    client = ByHand(site)
    tokens = client.connect()
    client.browser.post("/sign-out")
    with Site(site.settings.home, site.issuer) as replica:
        assert client.works(tokens, replica)
        client.http.base_url = replica.url
        assert client.works(client.refresh(tokens).json())


@pytest.mark.parametrize("by", ["id", "person", "client"])
def test_a_grant_is_listed_and_revoked(own_site, by):
    def token(*arguments):
        environment = {"FACTDESK_HOME": str(own_site.settings.home)}
        return CliRunner().invoke(token_commands.app, arguments, env=environment).output

    client = ByHand(own_site, client_name="Desk\x1b client\n")
    tokens = client.connect()
    [line] = [line for line in token("list").splitlines() if line.endswith("Ada, in Desk client")]
    assert client.works(tokens)
    if by == "client":
        client.http.post("/revoke", data={"client_id": client.id, "token": tokens["access_token"]})
    else:
        token("revoke", line.split()[0] if by == "id" else ADA.email)
    assert client.call(tokens["access_token"]).status_code == 401
    assert client.refresh(tokens).json()["error"] == "invalid_grant"


def test_a_grant_ends_when_its_person_leaves_but_not_while_the_issuer_is_down(own_site):
    client, issuer = ByHand(own_site), own_site.issuer
    tokens = client.connect()
    issuer.faults["/userinfo"] = 503, "<html>"
    assert "cannot be reached" in client.call(tokens["access_token"]).text
    issuer.faults.clear()
    assert client.works(tokens)
    issuer.departed.add(ADA.email)
    assert not client.works(tokens)
    assert client.refresh(tokens).json()["error"] == "invalid_grant"


def test_someone_who_cannot_sign_in_is_not_asked_to_allow_anything(site):
    address = ByHand(site).address()
    site.issuer.claims = claims_of(ADA) | {"email": "eve@example.com"}
    assert site.visitor().get(address).status_code == 403


def test_a_code_and_a_refresh_token_work_once_and_for_their_own_client_alone(site):
    client, other = ByHand(site), ByHand(site)
    code = client.outcome()["code"]
    assert other.exchange(code).is_error
    assert client.exchange(code, code_verifier="w" * 64).is_error
    tokens = client.exchange(code).json()
    assert client.exchange(code).is_error
    assert other.refresh(tokens).is_error
    assert client.works(client.refresh(tokens).json())
    assert client.refresh(tokens).is_error
    assert [client.call(each).status_code for each in (code, tokens["refresh_token"], "guess")] == [
        401
    ] * 3


def test_nothing_is_granted_unless_the_person_allows_it_on_the_page(own_site):
    client = ByHand(own_site)
    assert client.outcome("deny") == {
        "error": "access_denied",
        "state": "s",
        "iss": f"{own_site.url}/",
    }
    page = client.browser.get(client.address())
    forged = {"Origin": "null", "Sec-Fetch-Site": "cross-site"}
    assert decide(client.browser, page, headers=forged).status_code == 403
    assert decide(own_site.visitor(), page).status_code == 401
    assert "run out" in client.browser.get("/connect?application=made-up").text
    assert [token.use for token in Tokens(own_site.desk.database).all()] == ["browser"]


def test_a_code_goes_only_to_a_registered_address_and_only_for_this_server(site):
    client = ByHand(site)
    elsewhere = client.http.get(client.address(redirect_uri="http://127.0.0.1:1/other"))
    assert (elsewhere.status_code, "location" in elsewhere.headers) == (400, False)
    misdirected = client.http.get(client.address(resource="https://other.example.org/mcp"))
    assert sent_back(misdirected)["error"] == "invalid_target"


@pytest.mark.parametrize(
    "metadata",
    [
        {"redirect_uris": ["javascript:alert(1)"]},
        {"redirect_uris": ["http://example.org/callback"]},
        {"client_name": "x" * 20_000},
    ],
)
def test_an_unsafe_or_oversized_registration_is_refused(site, metadata):
    assert ByHand(site).register(**metadata).status_code == 400


def test_a_client_may_ask_for_scopes_of_its_own_and_listen_on_a_new_port(site):
    client, callback = ByHand(site), "http://127.0.0.1:2/callback"
    code = client.outcome(scope="offline_access", redirect_uri=callback)["code"]
    tokens = client.exchange(code, redirect_uri=callback).json()
    assert client.works(client.refresh(tokens, scope="offline_access").json())


def test_a_client_may_be_named_by_its_metadata_document(site, monkeypatch):
    address = "https://client.example.org/metadata.json"

    async def fetch(self, url):  # FastMCP fetches from public https addresses only
        return CIMDDocument(client_id=url, client_name="Desk client", redirect_uris=[CALLBACK])

    monkeypatch.setattr(CIMDFetcher, "fetch", fetch)
    client = ByHand(site, client_id=address)
    metadata = client.http.get("/.well-known/oauth-authorization-server").json()
    assert metadata["client_id_metadata_document_supported"]
    assert client.works(client.connect())


def test_a_browser_signs_in_allows_and_reaches_the_client(browser, site):
    callback = f"{site.issuer.url}/callback"  # any other origin on loopback
    client = ByHand(site, client_name="<b>Desk</b> client", redirect_uris=[callback])
    with tab(browser, site, PHONE) as page:
        page.goto(str(client.address(redirect_uri=callback)))
        assert "<b>Desk</b> client" in page.get_by_role("heading").inner_text()
        assert "a program on this computer" in page.locator("main").inner_text()
        check_accessible(page)
        with page.expect_request(f"{callback}?*") as request:
            press(page, "Allow")
    code = dict(parse_qsl(urlsplit(request.value.url).query))["code"]
    assert client.works(client.exchange(code, redirect_uri=callback).json())

import pytest

from mcp_server.state.tokens import Tokens
from tests.fakes.issuer import new_key
from tests.mcp_server.turns import ADA, answer
from tests.mcp_server.web.site import Site, claims_of

pytestmark = pytest.mark.slow


def test_signing_in_leads_back_to_the_page(site):
    page = f"/traces/{answer(site.desk, ADA).trace_id}"
    site.issuer.claims = claims_of(ADA)
    reply = site.visitor().get("/sign-in", params={"next": page})
    assert (reply.url.path, "Signed in as Ada" in reply.text) == (page, True)


@pytest.mark.parametrize("wanted", ["//127.0.0.1:1/x", "/\\127.0.0.1:1", "http://127.0.0.1:1/"])
def test_signing_in_never_leads_to_another_site(site, wanted):
    site.issuer.claims = claims_of(ADA)
    assert site.visitor().get("/sign-in", params={"next": wanted}).url == f"{site.url}/"


@pytest.mark.parametrize(
    ("claims", "status"),
    [
        ({"email": "eve@example.com"}, 403),
        ({"email_verified": False}, 403),
        ({"aud": "another-app"}, 400),
        ({"iss": "https://id.example.com"}, 400),
        ({"nonce": "replayed"}, 400),
        ({"exp": 1}, 400),
    ],
)
def test_a_bad_identity_gets_no_session(site, claims, status):
    site.issuer.claims = claims_of(ADA) | claims
    visitor = site.visitor()
    assert [visitor.get("/sign-in").status_code, visitor.get("/").status_code] == [status, 401]


def test_an_identity_signed_with_another_key_gets_no_session(site, monkeypatch):
    site.issuer.claims = claims_of(ADA)
    monkeypatch.setattr(site.issuer, "signing_key", new_key())
    assert site.visitor().get("/sign-in").status_code == 400


def test_a_sign_in_begun_in_another_browser_is_refused(site):
    site.issuer.claims = claims_of(ADA)
    issuer_url = site.visitor().get("/sign-in", follow_redirects=False).headers["location"]
    assert site.visitor().get(issuer_url).status_code == 400


def test_a_session_works_on_another_replica_until_it_is_ended(site, ada):
    with Site(site.settings.home, site.issuer) as replica:
        copy = replica.visitor()
        copy.cookies = dict(ada.cookies)
        assert copy.get("/").status_code == 200
        ada.post("/sign-out")
        assert copy.get("/").status_code == 401


def test_revoking_a_person_ends_their_sessions(site, ada):
    Tokens(site.desk.database).revoke("ada@example.org")
    assert ada.get("/").status_code == 401


def test_an_issuer_that_is_down_is_named_as_the_cause(site, tmp_path):
    lost = {"oidc_issuer": f"{site.issuer.url}/absent", "oidc_domain": "example.org"}
    with Site(tmp_path, site.issuer, **lost) as broken:
        reply = broken.visitor().get("/sign-in")
    assert (reply.status_code, "cannot be reached" in reply.text) == (503, True)

from concurrent.futures import ThreadPoolExecutor

import pytest

from mcp_server.state.tokens import Tokens, sign_ins
from mcp_server.web.signin import gate
from mcp_server.web.signin.membership import SLACK_TEAM, SLACK_USER
from tests.fakes.issuer import Issuer, SlackIssuer, new_key
from tests.mcp_server.turns import ADA, answer
from tests.mcp_server.web.site import Site, claims_of

pytestmark = pytest.mark.slow

IN_SLACK = {SLACK_TEAM: "T1", SLACK_USER: "U1"}


@pytest.fixture
def asking(request, tmp_path, monkeypatch):
    """A site with an issuer of its own, which it asks again at every request."""
    monkeypatch.setattr(gate, "CONFIRMED_SECONDS", 0)
    kind = getattr(request, "param", Issuer)
    limit = {"oidc_workspace": "T1", "oidc_domain": "example.org"} if kind is SlackIssuer else {}
    with kind() as issuer, Site(tmp_path, issuer, **limit) as site:
        issuer.claims = claims_of(ADA) | IN_SLACK
        yield site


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


@pytest.mark.parametrize("asking", [Issuer, SlackIssuer], indirect=True)
def test_someone_whose_account_is_closed_loses_their_session(asking):
    visitor = asking.visitor(ADA, **IN_SLACK)
    assert "Signed in as Ada" in visitor.get("/").text
    asking.issuer.departed.add(ADA.email)
    assert visitor.get("/").status_code == 401
    assert Tokens(asking.desk.database).all() == []


@pytest.mark.parametrize(("renewable", "status"), [(True, 200), (False, 401)])
def test_a_session_outlasts_the_issuers_token_only_if_that_is_renewed(asking, renewable, status):
    if not renewable:
        asking.issuer.allowed_scopes = ("openid", "email", "profile")
    visitor = asking.visitor(ADA)
    for _ in range(2):
        asking.issuer.access_tokens.clear()
        assert visitor.get("/").status_code == status


def test_replicas_that_renew_a_sign_in_at_once_do_not_end_it(asking):
    visitor = asking.visitor(ADA)
    with Site(asking.settings.home, asking.issuer) as replica, ThreadPoolExecutor() as pool:
        other = replica.visitor()
        other.cookies = dict(visitor.cookies)
        assert other.get("/").status_code == 200
        asking.issuer.access_tokens.clear()
        replies = pool.map(lambda browser: browser.get("/"), [visitor, other])
        assert [reply.status_code for reply in replies] == [200, 200]


def test_while_the_issuer_is_down_a_session_is_neither_served_nor_ended(asking):
    visitor = asking.visitor(ADA)
    asking.issuer.faults["/userinfo"] = 503, "<html>Down</html>"
    assert visitor.get("/").status_code == 503
    asking.issuer.faults.clear()
    assert visitor.get("/").status_code == 200


def test_the_issuers_tokens_are_stored_encrypted_and_go_at_sign_out(asking):
    def stored():
        with asking.desk.database.begin() as connection:
            return connection.scalars(sign_ins.select().with_only_columns(sign_ins.c.proof)).all()

    visitor = asking.visitor(ADA)
    [proof] = stored()
    assert not any(token in proof for token in asking.issuer.access_tokens)
    visitor.post("/sign-out")
    assert stored() == []


@pytest.mark.parametrize(
    ("path", "fault", "status", "shown", "logged"),
    [
        ("/token", (401, {"error": "invalid_client"}), 503, "invalid_client", "invalid_client"),
        ("/token", (200, {"ok": False, "error": "bad_client_secret"}), 503, "secret", "bad_client"),
        ("/token", (502, "<html>"), 503, "HTTP 502", "HTTP 502 from /token"),
        ("/token", (200, "<html>"), 503, "not OpenID Connect", "not OpenID Connect"),
        ("/token", (200, {"access_token": "a"}), 503, "scope openid", "not OpenID Connect"),
        ("/keys", (200, {"keys": []}), 400, "not valid", "key"),
        ("/userinfo", (200, {"sub": "2", "email_verified": True}), 400, "not valid", "another"),
        ("/.well-known/openid-configuration", (200, "<html>"), 503, "OIDC_ISSUER", "not OpenID"),
        ("/.well-known/openid-configuration", (200, {}), 503, "OIDC_ISSUER", "mismatching"),
        (None, {"error": "access_denied", "error_description": "No app"}, 400, "cancel", "No app"),
        (None, {"error": "server_error", "error_description": "Busy"}, 503, "server_error", "Busy"),
        (None, {"error": "call this number"}, 503, "with an error.", "call this number"),
    ],
)
def test_an_issuers_error_is_named(asking, caplog, path, fault, status, shown, logged):
    if path:
        asking.issuer.faults[path] = fault
    else:
        asking.issuer.error = fault
    reply = asking.visitor().get("/sign-in")
    assert (reply.status_code, shown in reply.text) == (status, True)
    assert any(logged in message for message in caplog.messages)


def test_nobody_signs_in_with_slack_if_nothing_tells_guests_from_members(tmp_path):
    with SlackIssuer() as issuer, Site(tmp_path, issuer, oidc_workspace="T1") as site:
        issuer.claims = claims_of(ADA) | IN_SLACK
        visitor = site.visitor()
        reply = visitor.get("/sign-in")
        assert (reply.status_code, "FACTDESK_OIDC_DOMAIN" in reply.text) == (503, True)
        assert visitor.get("/coverage").status_code == 401

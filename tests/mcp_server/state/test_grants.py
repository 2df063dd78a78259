from datetime import timedelta

from mcp_server.state import clients
from mcp_server.state.tokens import Grantee, Tokens
from tests.mcp_server.turns import ADA

DAY = timedelta(days=1)


def test_a_grant_outlives_its_session_and_ends_with_its_sign_in(database):
    tokens, client = Tokens(database), Grantee(id="c", name="Desk", scopes=[])
    session = tokens.verify(tokens.begin_sign_in(ADA, "proof", DAY), "browser")
    code = tokens.grant(session, client, DAY)
    id, secret = tokens.rotate(code, DAY)
    assert tokens.rotate(code, DAY) is None
    tokens.revoke(session.id)
    assert (tokens.verify(secret, "client").client, tokens.proof(session.sign_in)) == (
        client,
        "proof",
    )
    tokens.end_sign_in(session.sign_in)
    assert (tokens.get(id), tokens.proof(session.sign_in)) == (None, "")


def test_only_registrations_that_nobody_allowed_make_way_for_new_ones(database, monkeypatch):
    monkeypatch.setattr(clients, "MAX_WAITING", 1)
    store = clients.Clients(database)
    store.add("allowed", {"n": 1})
    store.keep("allowed")
    store.add("older", {"n": 2})
    store.add("newer", {"n": 3})
    assert list(map(store.get, ["allowed", "older", "newer"])) == [{"n": 1}, None, {"n": 3}]

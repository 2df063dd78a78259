from datetime import timedelta

import pytest
from fastmcp import Client

from mcp_server.access import CALLER_KEY, OPERATOR
from mcp_server.state.tokens import Tokens
from tests.mcp_server.turns import ADA, BEN
from tests.mcp_server.web.site import Site


async def owner_seen_by(site, secret):
    """Call while claiming to be Ben, and learn whom the server took the caller for."""
    async with Client(f"{site.url}/mcp", auth=secret) as client:
        meta = {CALLER_KEY: BEN.model_dump()}
        reply = await client.call_tool("search_catalog", {"query": "colleges"}, meta=meta)
    return site.desk.traces.open(OPERATOR, reply.structured_content["trace_id"]).access.owner


@pytest.mark.parametrize(("use", "owner"), [("mcp", ADA), ("bot", BEN)])
async def test_only_the_bots_token_may_speak_for_others(site, use, owner):
    secret = Tokens(site.desk.database).create(ADA, use)
    assert await owner_seen_by(site, secret) == owner.person


async def test_on_loopback_no_token_is_needed_but_a_bot_keeps_its_callers(tmp_path):
    with Site(tmp_path) as site:
        assert await owner_seen_by(site, None) == "operator"
        secret = Tokens(site.desk.database).create(ADA, "bot")
        assert await owner_seen_by(site, secret) == BEN.person


def test_only_a_live_mcp_token_opens_the_endpoint(site, ada):
    tokens = Tokens(site.desk.database)
    revoked = tokens.create(BEN, "mcp")
    tokens.revoke(tokens.verify(revoked, "mcp").id)
    expired, session = tokens.create(ADA, "mcp", timedelta(0)), tokens.create(ADA, "browser")
    sent = [{"Authorization": f"Bearer {each}"} for each in ("guess", revoked, expired, session)]
    assert {ada.post("/mcp", headers=each, json={}).status_code for each in [{}, *sent]} == {401}

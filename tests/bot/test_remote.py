from base64 import b64encode

import pytest

from bot.main import connect
from bot.settings import Settings
from bot.tools import Tools
from bot.turn import Question
from mcp_server.access import OPERATOR
from mcp_server.state.tokens import Tokens
from mcp_server.types import Unavailable
from tests.fakes.claude import FakeClaude, call, marks, turn
from tests.fakes.issuer import Issuer
from tests.mcp_server.turns import ADA
from tests.mcp_server.web.site import Site


def apart(site, use="bot", **more):
    token = Tokens(site.desk.database).create(OPERATOR, use)
    return Settings(
        home=site.settings.home,
        server_url=site.url,
        server_token=token,
        server_wait_seconds=0,
        **more,
    )


async def test_a_persons_token_is_not_taken_for_the_bots(home):
    with Site(home) as site, pytest.raises(Unavailable, match="not a bot's token"):
        async with connect(apart(site, "mcp")):
            pass


async def test_a_revoked_token_or_an_absent_server_is_named(home):
    with Issuer() as issuer, Site(home, issuer) as site:
        async with connect(apart(site)) as bot:
            assert "enrollment" in (await bot.take_turn(Question("help", ADA))).text
            Tokens(site.desk.database).revoke(OPERATOR.person)
            assert "FACTDESK_SERVER_TOKEN" in (await bot.take_turn(Question("help", ADA))).text
            settings = apart(site)
            site.server.should_exit = True
            site.thread.join()
            for _ in range(2):  # the first failure leaves the session open
                assert "does not answer" in (await bot.take_turn(Question("help", ADA))).text
    with pytest.raises(Unavailable, match="does not answer"):
        async with connect(settings):
            pass


async def test_the_bot_alone_may_send_a_large_file(home):
    table = "well,note\n" + "".join(f"{number},{'deep ' * 200}\n" for number in range(5000))
    files = [("wells.csv", b64encode(table.encode()).decode())]
    in_thread = ADA.model_copy(update={"conversation": "slack:D1:1.0"})
    with Site(home) as site:
        async with connect(apart(site)) as bot:
            await Tools(bot.client, in_thread, None).use("add_files", files=files, options={})
        assert [
            t.rows for t in site.desk.warehouse.current().tables.values() if "wells" in t.name
        ] == [5000]
        own = {"authorization": f"Bearer {Tokens(site.desk.database).create(ADA, 'mcp')}"}
        assert site.visitor().post("/mcp", json=["x" * 2**20], headers=own).status_code == 413


async def test_a_bot_apart_has_its_models_words_proofread(home):
    words = "Colleges had {r1.enrollment} heads to count as 2021 waned."
    query = call("query_measure", measures=["enrollment"], periods=[2021])
    claude = FakeClaude(turn(query), turn(call("submit_answer", text=words)), marking=[marks()])
    with Site(home) as site:
        async with claude, connect(apart(site, **claude.settings)) as bot:
            answer = await bot.take_turn(Question("Who fills the seats?", ADA))
    assert (answer.status, answer.usage.model_calls) == ("answered", 3)

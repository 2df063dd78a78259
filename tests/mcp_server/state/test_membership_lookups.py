"""The server's questions about membership, and the bots that answer them."""

import asyncio
from datetime import timedelta

import pytest

from bot.chat.membership import answering
from mcp_server.access import Caller
from mcp_server.state import membership_lookups
from mcp_server.state.membership_lookups import Inquiries, Inquiry, Reach
from mcp_server.state.traces import Traces, Unconfirmed

ADA = Caller(person="slack:A", name="Ada")
IN_THREAD = ADA.model_copy(update={"conversation": "slack:C:1", "channel": "slack:C"})


async def test_of_two_replicas_one_answers_each_question(database):
    asked = []

    async def reach(inquiry):
        asked.append(inquiry)
        return Reach(readable=inquiry.channels)

    sent = [Inquiry(identities={"slack:A"}, channels={f"slack:{n}"}) for n in range(5)]
    async with answering(database, {"slack": reach}), answering(database, {"slack": reach}):
        asks = (asyncio.to_thread(Inquiries(database).ask, "slack", each) for each in sent)
        answers = await asyncio.gather(*asks)
    assert [each.readable for each in answers] == [each.channels for each in sent]
    assert len(asked) == len(sent)


@pytest.mark.parametrize("bot", ["never ran", "was killed"])
def test_with_no_bot_to_answer_a_channels_trace_opens_only_in_its_thread(
    database, monkeypatch, bot
):
    monkeypatch.setattr(membership_lookups, "PATIENCE", timedelta(seconds=0.05))
    if bot == "was killed":
        Inquiries(database).listen("slack")
    traces = Traces(database)
    trace = traces.start(IN_THREAD)
    with pytest.raises(Unconfirmed, match="whether the bot is running"):
        traces.open(ADA, trace.id)
    assert traces.open(IN_THREAD, trace.id) == trace
    assert Inquiries(database).take(["slack"]) == []

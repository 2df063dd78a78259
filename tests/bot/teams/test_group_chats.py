"""Teams can hide a group chat's past from someone who is added, and does not tell a bot so."""

import asyncio

import pytest

from mcp_server.access import Caller
from mcp_server.state.archive import Archive
from mcp_server.state.outbox import Outbox
from mcp_server.state.traces import NoSuchTrace, traces
from tests.fakes.teams import BEN, GROUP_CHAT


async def test_a_trace_is_for_those_who_were_in_the_chat_and_still_are(teams, bot):
    async def ask(text):
        await teams.reply(await teams.ask(text, GROUP_CHAT), len(bot.questions) + 1)
        await bot.idle()
        return bot.traces.of_conversation(bot.questions[-1].caller.conversation)

    def open_to_ben():
        ben, archive = Caller(person="teams:object-ben", name="Ben"), Archive(bot.traces)
        visible = traces.select().where(archive.visible_to(ben))
        with bot.database.begin() as connection:
            listed = [row.id for row in connection.execute(visible)]
        assert listed == [each.id for each in (before, after) if archive.peek(ben, each.id)]
        return listed

    teams.leave(GROUP_CHAT, BEN)
    before = await ask("first")
    assert (await ask("second")).id == before.id
    teams.join(GROUP_CHAT, BEN)
    after = await ask("third")

    assert await asyncio.to_thread(open_to_ben) == [after.id]
    with pytest.raises(NoSuchTrace):  # nor can the chat be used to fetch the earlier one
        bot.traces.open(bot.questions[-1].caller, before.id)

    Outbox(bot.database).post(before.access.conversation, "Signed off.", before.id)
    assert "Signed off." in (await teams.reply(GROUP_CHAT, 4)).shown

    teams.leave(GROUP_CHAT, BEN)
    await ask("fourth")
    assert await asyncio.to_thread(open_to_ben) == []

"""The main job on real data: from a thread, through the real server, to a trace page."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.main import connect
from bot.serving.chats import serve_chat
from bot.settings import Settings
from tests.bot.chat.process import Serve
from tests.bot.handlers.test_offers import run, word_file
from tests.fakes.claude import FakeClaude, call, follow_the_reading, last_results, turn
from tests.fakes.slack import ADA_DIRECT, FakeSlack
from tests.fakes.teams import ADA_CHAT, FakeTeams

pytestmark = pytest.mark.slow

ALL_ROWS = "select sum(eftotlt) as students from ef2021a"


async def converse(service):
    """Returns the first reply and the last, which has a chart."""
    thread = await service.ask("How many students were enrolled in fall 2021?")
    first = await service.reply(thread, timeout=120)
    assert "19,034,838" in first.shown

    async def follow_up(text):
        number = len(service.replies(thread)) + 1
        await service.say(text, thread)
        return await service.reply(thread, number, timeout=120)

    assert "18,677,469" in (await follow_up("and in fall 2007?")).shown

    await service.ask("enrollment at Miami in fall 2021", thread)
    which = await service.reply(thread, 3)
    options = [label for label in which.buttons if "Miami" in label]
    assert len(options) > 1
    await service.click(which, options[0])
    assert "Right" in (await service.reply(thread, 4)).menu

    missing = await service.reply(await service.ask("enrollment in fall 2013"))
    assert "not loaded" in missing.shown
    return first, await service.reply(
        await service.ask("enrollment from 2017 to 2022"), timeout=120
    )


async def read_in_browser(url):
    if (chromium := shutil.which("chromium")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on the PATH")
    async with async_playwright() as playwright:
        page = await (await playwright.chromium.launch(executable_path=chromium)).new_page()
        await page.goto(url)
        return await page.text_content("body")


async def converse_in_slack(home, folder, **environment):
    """Returns the text of the first thread's trace page."""
    async with FakeSlack() as slack, Serve(home, folder, **slack.environment | environment):
        first, trend = await converse(slack)
        (picture,) = slack.pictures(trend)
        assert (picture[:4], trend.notified) == (b"\x89PNG", trend.text)
        assert "IPEDS" in first.shown
        assert [error for *_, error in slack.calls if error] == []
        return await read_in_browser(first.link)


async def test_in_slack_with_the_direct_driver(real_home, tmp_path):
    assert "19,034,838" in await converse_in_slack(real_home, tmp_path)


async def test_in_slack_with_a_model_that_writes_bad_sql_and_types_a_figure(real_home, tmp_path):
    claude = FakeClaude(
        turn(call("run_readonly_sql", sql=ALL_ROWS)),
        turn(call("submit_answer", text="In fall 2021 there were 19,000,000 students.")),
        turn(call("submit_answer", text="In fall 2021 there were {r1.enrollment} students.")),
        otherwise=follow_the_reading,
    )
    async with claude:
        page = await converse_in_slack(real_home, tmp_path, **claude.environment)
    assert "efalevel" in last_results(claude.requests[1])[0]
    assert "typed a figure" in last_results(claude.requests[2])[0]
    assert "19,034,838" in page
    assert claude.rejections == []


async def test_in_a_direct_message_with_an_emoji(real_home, tmp_path):
    texas = "How many students were enrolled in Texas in fall 2021? :female-student:"
    async with FakeSlack() as slack, Serve(real_home, tmp_path, **slack.environment):
        thread = await slack.say(texas, channel=ADA_DIRECT)
        await slack.say("and in 2020? :pray:", channel=ADA_DIRECT)
        other = await slack.say("How many students were enrolled in fall 2021?", channel=ADA_DIRECT)
        assert "1,592,134" in (await slack.reply(thread, timeout=120)).text
        assert "1,628,025" in (await slack.reply(thread, 2, timeout=120)).text
        assert "19,034,838" in (await slack.reply(other, timeout=120)).text


async def test_in_teams(real_home, tmp_path):
    state = f"sqlite:///{tmp_path / 'state.db'}"
    async with FakeTeams() as teams:
        settings = Settings(home=real_home, database_url=state, **teams.settings)
        async with connect(settings) as bot, serve_chat(bot) as ways:
            teams.webhook = ways["Teams"]
            _, trend = await converse(teams)
            await teams.drop(*word_file(run("In fall 2021, 19,034,838 students were enrolled.")))
            assert "confirmed" in (await teams.reply(ADA_CHAT, timeout=120)).shown.lower()
    assert "Image" in [node.get("type") for node in trend.nodes]

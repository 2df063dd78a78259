"""Tokens, scopes, and the listener for signed HTTP events."""

import aiohttp
import pytest

from bot.serving.checks import check_slack
from bot.settings import Settings
from bot.slack.checks import SCOPES
from bot.slack.listeners import SHORTCUT
from mcp_server.types import Unavailable
from tests.bot.chat.scripted import FULL, serving
from tests.fakes.slack_api import MANIFEST, SIGNING_SECRET


def settings(slack, **changes):
    return Settings(_env_file=None, **slack.settings | changes)


def test_the_manifest_asks_for_what_the_code_uses():
    assert MANIFEST["oauth_config"]["scopes"]["bot"] == list(SCOPES)
    assert MANIFEST["features"]["shortcuts"][0]["callback_id"] == SHORTCUT
    assert len(MANIFEST["features"]["agent_view"]["agent_description"]) <= 300


async def test_doctor_accepts_a_whole_set_up_and_none_at_all(slack):
    assert await check_slack(settings(slack)) == "Connected to The Newsroom, by Socket Mode."
    assert (await check_slack(Settings(_env_file=None))).startswith("Not set up.")


@pytest.mark.parametrize("value", [None, "wrong"])
@pytest.mark.parametrize("token", ["slack_bot_token", "slack_app_token"])
async def test_a_missing_or_wrong_token_is_named(slack, tmp_path, token, value):
    with pytest.raises(Unavailable, match=token.upper()):
        await check_slack(settings(slack, **{token: value}))
    with pytest.raises(Unavailable, match=token.upper()):
        async with serving(tmp_path, **slack.settings | {token: value}):
            pass


async def test_doctor_names_a_missing_scope(slack):
    slack.scopes.remove("files:write")
    with pytest.raises(Unavailable, match=r"lacks files:write \(to attach .* reinstall"):
        await check_slack(settings(slack))


@pytest.fixture
async def over_http(slack, tmp_path):
    http = {"slack_app_token": None, "slack_signing_secret": SIGNING_SECRET, "webhook_port": 0}
    async with serving(tmp_path, **slack.settings | http) as bot:
        slack.webhook = bot.ways["Slack"]
        yield bot


async def test_signed_events_and_clicks_are_answered(slack, over_http):
    status, text = await slack.post_signed({"type": "url_verification", "challenge": "hello"})
    assert (status, "hello" in text) == (200, True)
    over_http.answers["q"] = FULL
    thread = await slack.ask("q")
    await slack.click(await slack.reply(thread), "by state")
    assert (await slack.reply(thread, 2)).text == "About by state"


@pytest.mark.parametrize("signing", [{"secret": "wrong"}, {"age": 600}])
async def test_a_wrong_or_stale_signature_is_refused(slack, over_http, signing):
    status, _ = await slack.post_signed({"type": "url_verification", "challenge": "x"}, **signing)
    assert status == 401


async def test_the_listener_serves_nothing_else_and_nothing_huge(slack, over_http):
    for path in ("/mcp", "/traces/any"):
        async with aiohttp.request("GET", slack.webhook.replace("/slack/events", path)) as response:
            assert response.status == 404
    status, _ = await slack.post_signed({"type": "url_verification", "challenge": "x" * 2**20})
    assert status == 413

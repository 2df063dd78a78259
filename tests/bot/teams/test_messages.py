"""What Teams sends besides a plain question."""

import pytest

from bot.teams.files import is_microsofts_own
from tests.fakes.proxy import Proxy
from tests.fakes.teams import ADA_CHAT, CHANNEL, MANIFEST, FakeTeams

DRAFT = "Texas had 1,592,134 students."
REPLY = '<blockquote itemtype="http://schema.skype.com/Reply"><p>Women, 2007</p></blockquote>'
FORWARD = f'<blockquote itemtype="http://schema.skype.com/Forward"><p>{DRAFT}</p></blockquote>'


def beside(page):
    return {"attachments": [{"contentType": "text/html", "content": page}]}


@pytest.mark.parametrize(
    ("text", "fields", "words"),
    [
        ('<quoted messageId="17"/> and in 2019?', {}, "and in 2019?"),
        ("Women, 2007 and in 2019?", beside(f"{REPLY}<p>and&nbsp;in 2019?</p>"), "and in 2019?"),
        ("", beside('<p>in <s>2019</s> <b>2021</b><emoji alt="🙏"></emoji></p>'), "in 2021"),
        ("at <Texas> under < 500 👩‍🎓", {}, "at <Texas> under < 500"),
        (DRAFT, beside(f"<p>true?</p>{FORWARD}"), f"Check: {DRAFT}"),
    ],
)
async def test_markup_is_not_read_as_words(teams, bot, text, fields, words):
    await teams.reply(await teams.say(text, ADA_CHAT, **fields))
    assert " ".join(bot.questions[0].text.split()) == words


async def test_a_new_user_is_greeted_once_and_a_team_is_not(teams, bot):
    for place in (ADA_CHAT, ADA_CHAT, CHANNEL):
        await teams.install(place)
    await bot.idle()
    assert [(m.conversation, m.text) for m in teams.messages] == [(ADA_CHAT, "About help")]


def test_the_app_can_be_added_to_private_and_shared_channels():
    assert MANIFEST["supportsChannelFeatures"] == "tier1"
    assert MANIFEST["manifestVersion"] >= "1.25"  # the first that has that field


async def test_a_file_in_a_chat_is_fetched_through_the_proxy(teams, bot, monkeypatch):
    async with Proxy() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        await teams.reply(await teams.drop("story.md", DRAFT.encode()))
    assert bot.questions[0].files == [("story.md", DRAFT.encode())]
    assert b"/files/0" in proxy.sent


async def test_a_file_that_cannot_be_had_is_explained(teams, bot):
    in_channel = await teams.drop("pay.csv", b"", f"{CHANNEL};messageid=1")
    assert "only in a one-to-one chat" in (await teams.reply(in_channel)).text
    async with FakeTeams() as elsewhere:
        await teams.drop("pay.csv", b"", downloadUrl=f"{elsewhere.url}/files/0")
        assert "kept outside" in (await teams.reply(ADA_CHAT)).text
    await teams.drop("pay.csv", b"", downloadUrl=f"{teams.url}/files/0?tempauth=old")
    assert "expired" in (await teams.reply(ADA_CHAT, 2)).text


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://news-my.sharepoint.com/download.aspx?tempauth=x", True),
        ("http://news-my.sharepoint.com/a", False),
        ("https://news.sharepoint.com.example.org/a", False),
        ("https://news.sharepoint.com@example.org/a", False),
    ],
)
def test_only_microsofts_storage_is_fetched(url, trusted):
    assert is_microsofts_own(url, None) is trusted


async def test_the_message_action_checks_a_draft_where_the_bot_can_speak(teams, bot):
    thread = f"{CHANNEL};messageid=1"
    assert "Checking" in await teams.use_shortcut(f"<p>{DRAFT}</p>", thread)
    await teams.reply(thread)
    assert bot.questions[0].text == f"Check this draft: {DRAFT}"
    teams.faults["GET"] = [403]
    assert "Add Factdesk" in await teams.use_shortcut(DRAFT, "19:other@thread.tacv2;messageid=1")
    assert len(bot.stored()) == 1

"""Files dropped in a thread, through the real server."""

import pytest

from bot.main import connect
from bot.serving.chats import serve_chat
from bot.settings import Settings
from bot.slack.files import is_slacks_own
from tests.bot.chat.scripted import serving
from tests.fakes.proxy import Proxy
from tests.fakes.slack import BEN, SHARED, FakeSlack
from tests.fakes.slack_api import SIGNING_SECRET
from tests.fakes.waiting import until

FINES = b"County,Fines\nAsh,$100\nElm,$900\nOak,**\nTotal,$1000\n"
QUESTION = "which county has the highest fines?"
SHARE = "Share with the newsroom"


@pytest.fixture
async def desk_bot(slack, tmp_path):
    settings = Settings(home=tmp_path, max_file_mb=1, **slack.settings)
    async with connect(settings) as bot, serve_chat(bot):
        yield bot


async def answer(slack, text, thread=None, **who):
    number = len(slack.replies(thread)) + 1 if thread else 1
    return (await slack.reply(await slack.ask(text, thread, **who), number)).shown


@pytest.mark.slow
async def test_a_file_stays_in_its_thread_until_its_owner_shares_it(slack, desk_bot):
    thread = await slack.drop("fines.csv", FINES, QUESTION)
    report = await slack.reply(thread)
    assert "read as blank" in report.shown
    assert "Elm had the highest" in (await slack.reply(thread, 2)).shown
    # After a ranking, the total may be of all rows or of those listed.
    assert "Total fines | " in await answer(slack, "total fines", thread, user=BEN)
    assert "$1,000" in await answer(slack, "the first", thread, user=BEN)
    assert "Elm" not in await answer(slack, QUESTION)
    assert "fines" not in await answer(slack, "what data do you have?")

    await slack.click(report, SHARE, user=BEN)
    assert "Only the person who added" in (await slack.reply(thread, 5)).shown
    await slack.click(report, SHARE)
    await slack.reply(thread, 6)
    assert "Elm had the highest" in await answer(slack, QUESTION, user=BEN)

    await slack.click(report, "Remove this data")
    await slack.reply(thread, 7)
    assert "Elm" not in await answer(slack, QUESTION)


@pytest.mark.slow
async def test_a_doubt_is_settled_by_an_option_in_the_message(slack, desk_bot):
    days = b"day,calls\n03/04/2021,5\n05/04/2021,7\n"
    thread = await slack.drop("calls.csv", days)
    assert "--dates mdy or --dates dmy" in (await slack.reply(thread)).shown
    await slack.drop("calls.csv", days, "—dates dmy", thread)
    assert "from 2021-04-03 to 2021-04-05" in (await slack.reply(thread, 2)).shown


@pytest.mark.slow
@pytest.mark.parametrize("fault", [("chat.startStream", 503), ("chat.postMessage", "lost")])
async def test_a_retry_keeps_the_report_and_answers_once(slack, desk_bot, fault):
    slack.fail(*fault)
    thread = await slack.drop("fines.csv", FINES, QUESTION)
    await slack.ask("preferences", thread)
    await until(lambda: any("no preferences" in message.text for message in slack.messages))
    await until(lambda: slack.statuses[thread] == "active")
    assert [message.text.split()[0] for message in slack.messages] == ["Loaded", "Elm", "I"]


async def test_a_file_that_cannot_be_had_is_explained(slack, desk_bot):
    async def refusal(content=FINES, **fields):
        return (await slack.reply(await slack.drop("fines.csv", content, **fields))).shown

    assert "limit of 1 MB" in await refusal(size=2_000_000)
    assert "past the limit" in await refusal(b"x" * 1_100_000, size=10)
    async with FakeSlack() as elsewhere:
        assert "outside Slack" in await refusal(url_private_download=f"{elsewhere.url}/files/0")
    slack.scopes.remove("files:read")
    assert "files:read" in await refusal()


async def test_what_cannot_be_read_is_said_but_a_picture_among_colleagues_is_left(slack, desk_bot):
    thread = await slack.drop("report.pdf", b"%PDF", "how many students?")
    assert "I cannot read report.pdf" in (await slack.reply(thread)).text
    for name in ("cat.png", "memo.pdf"):
        await slack.say("", thread, subtype="file_share", files=[slack.file(name, b"x")])
    assert "I cannot read memo.pdf" in (await slack.reply(thread, 2)).text


async def test_a_file_is_read_in_a_shared_channel_or_when_forwarded(slack, bot):
    await slack.reply(await slack.drop("fines.csv", FINES, channel=SHARED))
    shared = [{"is_share": True, "text": "Here.", "files": [slack.file("fines.csv", FINES)]}]
    await slack.reply(await slack.say("", channel="D0ADA", attachments=shared))
    await slack.reply(await slack.use_shortcut("", files=[slack.file("story.docx", b"x")]))
    files = [file for question in bot.questions for file in question.files]
    assert files == [("fines.csv", FINES), ("fines.csv", FINES), ("story.docx", b"x")]


async def test_a_download_goes_through_the_proxy_that_the_sdk_uses(slack, tmp_path, monkeypatch):
    http = {"slack_app_token": None, "slack_signing_secret": SIGNING_SECRET, "webhook_port": 0}
    async with Proxy() as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        async with serving(tmp_path, **slack.settings | http) as bot:
            slack.webhook = bot.ways["Slack"]
            await slack.reply(await slack.drop("fines.csv", FINES))
    assert FINES in proxy.sent


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.csv", True),
        ("http://files.slack.com/a.csv", False),
        ("https://files.slack.com:8443/a.csv", False),
        ("https://files.slack.com.example.org/a.csv", False),
        ("https://files.slack.com@example.org/a.csv", False),
        ("", False),
    ],
)
def test_only_slacks_file_host_gets_the_token(url, trusted):
    assert is_slacks_own(url, "https://slack.com/api/") is trusted


async def test_no_model_is_offered_the_tools_that_share_and_remove(desk_bot):
    listed = {tool.name for tool in await desk_bot.client.list_tools()}
    assert "query_measure" in listed
    assert listed.isdisjoint(["add_files", "change_dataset"])


@pytest.mark.slow
async def test_a_doubt_is_asked_with_buttons_and_the_question_is_then_answered(slack, desk_bot):
    counts = (
        b"jail,month,inmates\nEast,2022-01,410\nEast,2022-02,398\nWest,2022-01,9\nWest,2022-02,8"
    )
    thread = await slack.drop("jails.csv", counts, "how many inmates in East?")
    assert "one for each jail and month" in (await slack.reply(thread)).shown
    await slack.click(await slack.reply(thread, 2), "“inmates” is a count at one time", user=BEN)
    shown = (await slack.reply(thread, 3)).shown
    assert "398" in shown
    assert "as Ben" in shown

    await slack.drop("jails.csv", FINES, thread=thread)
    assert "--replace" in (await slack.reply(thread, 4)).shown
    await slack.drop("jails.csv", FINES, "--replace", thread)
    assert "Replaced" in (await slack.reply(thread, 5)).shown

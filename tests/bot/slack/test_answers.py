"""How an answer looks in Slack, and what becomes of it when Slack will not take it."""

from tests.bot.chat.scripted import FULL, MARKED_UP, MARKUP, OVERSIZED
from tests.fakes.slack_blocks import walk
from tests.fakes.waiting import until


async def answer(slack, bot, fields):
    bot.answers["q"] = fields
    return await slack.reply(await slack.ask("q"))


async def test_an_answer_has_its_parts_in_order(slack, bot):
    reply = await answer(slack, bot, FULL)
    assert reply.shown.splitlines() == [
        "Read as: students in fall 2021",
        "There were 1,234 students.",
        "",
        "⚠ Two colleges did not report.",
        f"Source: invented. All colleges. | <{reply.link}|Open the trace>",
        "by state | Get the CSV | Right | Wrong",
    ]
    assert (list(reply.buttons), len(reply.menu)) == (["by state"], 3)
    bold = [run["text"] for run in walk(reply.blocks) if run.get("style", {}).get("bold")]
    assert bold == ["1,234"]
    image = reply.blocks[2]
    assert image["alt_text"] == "A line that rises."
    assert slack.pictures(reply) == [FULL["pictures"][0].png]
    assert reply.notified == FULL["text"]
    assert reply.link.startswith("http://127.0.0.1:8765/traces/")


async def test_steps_stream_while_the_turn_runs(slack, bot, settled):
    gate = bot.hold("q")
    thread = await slack.ask("q")
    (draft,) = await until(lambda: slack.posted(thread))
    await until(lambda: "1" in draft.tasks)
    assert (draft.tasks["1"]["title"], draft.streaming) == ("Running the query", True)
    assert slack.statuses[thread] == "processing"
    gate.set()
    await settled()
    assert [message.text for message in slack.posted(thread)] == ["About q"]
    assert slack.statuses[thread] == "active"


async def test_markup_stays_text(slack, bot):
    reply = await answer(slack, bot, MARKED_UP)
    assert reply.shown.count(MARKUP) == 6
    assert reply.link.startswith("http://127.0.0.1:8765/traces/")


async def test_an_oversized_answer_fits_and_says_what_was_cut(slack, bot):
    reply = await answer(slack, bot, OVERSIZED)
    assert [error for *_, error in slack.calls if error] == []
    assert "Mind this." in reply.shown
    reply = await answer(slack, bot, OVERSIZED | {"pictures": []})
    assert "The first 15 of 5,000 rows and 8 of 30 columns." in reply.shown


async def test_rejected_blocks_fall_back_to_text_whose_only_link_is_the_trace(slack, bot):
    slack.fail("chat.postMessage", "invalid_blocks")
    reply = await answer(slack, bot, MARKED_UP)
    (link,) = reply.live_markup
    assert link.startswith("<http://127.0.0.1:8765/traces/")
    assert (reply.blocks, reply.text.count("```"), reply.text.count("://")) == ([], 2, 1)


async def test_the_fallback_of_an_oversized_answer_keeps_its_caveats(slack, bot):
    slack.fail("chat.postMessage", "invalid_blocks", "invalid_blocks")
    reply = await answer(slack, bot, OVERSIZED)
    assert reply.blocks == []
    assert "Mind this." in reply.text


async def test_a_failed_upload_leaves_the_rest_of_the_answer(slack, bot):
    slack.scopes.remove("files:write")
    reply = await answer(slack, bot, FULL)
    assert "The chart could not be shown here." in reply.shown
    assert "State | Students | Ohio | 1,000 | Utah | 234" in reply.shown


async def test_an_image_that_slack_is_still_processing_is_waited_for(slack, bot):
    slack.file_delay = 0.3
    reply = await answer(slack, bot, FULL)
    assert slack.pictures(reply) == [FULL["pictures"][0].png]


async def test_without_streams_a_plain_message_shows_the_work(slack, bot, settled):
    slack.fail("chat.startStream", "channel_type_not_supported", 429)
    threads = [await slack.ask("one"), await slack.ask("two")]
    await settled()
    assert [[m.text for m in slack.posted(each)] for each in threads] == [
        ["About one"],
        ["About two"],
    ]
    posts = [args for method, args, _ in slack.calls if method == "chat.postMessage"]
    assert [(post["unfurl_links"], post["unfurl_media"]) for post in posts] == [(False, False)] * 4


async def test_a_deleted_draft_is_replaced(slack, bot):
    gate = bot.hold("q")
    thread = await slack.ask("q")
    await until(lambda: bot.questions)
    slack.messages.clear()
    gate.set()
    assert (await slack.reply(thread)).text == "About q"


async def test_the_fallback_too_comes_once(slack, bot, settled):
    slack.fail("chat.postMessage", "invalid_blocks", "lost")
    await slack.ask("q")
    await settled()
    assert [message.text[:10] for message in slack.messages] == ["```About q"]

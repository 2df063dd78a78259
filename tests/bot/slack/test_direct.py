"""A direct message's main box."""

from tests.fakes.slack import ADA_DIRECT, BEN
from tests.fakes.waiting import until


async def test_a_follow_up_joins_the_last_thread_and_a_new_question_does_not(slack, bot, settled):
    gate = bot.hold("Texas")
    texts = ["Texas", "and in 2019?", "and in 2018?", "Ohio", "and by sex?"]
    texas, _, _, ohio, _ = [await slack.say(text, channel=ADA_DIRECT) for text in texts]
    bens = await slack.say("and in 2017?", user=BEN, channel="D0BEN")
    await slack.reply(bens)
    gate.set()
    await settled()
    assert [[(m.text, m.broadcast) for m in slack.posted(each)] for each in (texas, ohio)] == [
        [("About Texas", False), ("About and in 2019?", True), ("About and in 2018?", True)],
        [("About Ohio", False), ("About and by sex?", True)],
    ]
    assert len({question.caller.conversation for question in bot.questions}) == 3


async def test_stop_in_the_main_box_stops_the_running_turn(slack, bot):
    bot.hold("slow")
    thread = await slack.say("slow", channel=ADA_DIRECT)
    await until(lambda: bot.questions)
    await slack.say("stop", channel=ADA_DIRECT)
    assert (await slack.reply(thread)).text.startswith("Stopped.")

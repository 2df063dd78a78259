"""The examples are model-labelled."""

import pytest

from bot.chat.addressing import is_for_the_bot


@pytest.mark.parametrize(
    "text",
    [
        "and in fall 2007?",
        "What about Ohio?",
        "Texas?",
        "2019",
        "by state",
        "graduate enrollment at public colleges in Texas",
        "What data do you have?",
        "help",
        "public colleges only",
        "thanks! now the same for women",
        "Can you break it down by race?",
        "no, I meant graduate students",
        "How many colleges are there in Utah",
        "Go back to the Texas one",
        "Always use degree-granting colleges",
        "our peer group is Yale, Brown and Rice",
        "Check this draft: I think enrollment fell.",
    ],
)
def test_follow_ups(text):
    assert is_for_the_bot(text, awaiting_reply=False)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks!",
        "ok great :tada:",
        "wow",
        "good catch",
        "on it",
        "back in ten",
        "it was lower at my old school",
        "really?",
        "That seems high",
        "did you see this?",
        "What do you think?",
        "can you call their press office?",
        "and I’ll file by five",
        "is that right?",
        "Let's lead with this",
        "Ben, is this the figure from last year?",
        "that was in 2019",
    ],
)
def test_talk_among_colleagues(text):
    assert not is_for_the_bot(text, awaiting_reply=False)


def test_a_clarifying_question_takes_a_bare_reply_but_not_talk():
    assert is_for_the_bot("the Ohio one", awaiting_reply=True)
    assert not is_for_the_bot("the Ohio one", awaiting_reply=False)
    assert not is_for_the_bot("not sure, let me ask the editor", awaiting_reply=True)

"""Which turns ask for an investigation, or change the one before."""

import re
from collections.abc import Sequence

from pydantic import BaseModel

from bot.agent.briefing import Exchange
from mcp_server.types import Answer

POLITE = r"(?:(?:ok|okay|so|now|and|please|(?:can|could)\syou|thanks)\W+)*"
STORY = re.compile(
    rf"""{POLITE}(?: (?:what(?:['’]?s|\ is|\ are)|is\ there|find(?:\ me)?|tell\ me|give\ me|any)
                     \ (?:(?:the|a|an|some)\ )?(?:big\ |real\ )?(?:story|stories|leads|angles?)
                   | investigate | dig\ into | look\ into | what(?:['’]?s|\ is)\ (?:behind|driving)
                   | what\ drove )\b
        (?:\ (?:here|there|(?:\w+\ )?(?:this|that|it))\W*$ | \ (?:behind|about|with|on)\b)?
        (?P<subject>.*)""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
EDIT = re.compile(
    r"\b(?:(?P<add>(?:also|add)(?: (?:split|break|show|do)(?: it)?(?: down)?)?)"
    r"|skip|drop|remove|leave out) ",
    re.IGNORECASE,
)
MAX_REPLY_WORDS = 5


class Ask(BaseModel):
    """The arguments of plan_investigation."""

    subject: str = ""
    add: list[str] = []
    skip: list[str] = []


def asked_for(text: str, earlier: Sequence[Exchange]) -> Ask | None:
    if story := STORY.match(text):
        return Ask(subject=story["subject"].strip(" ?.:"))
    if not earlier:
        return None
    last = earlier[-1]
    ask = Ask(subject=text) if is_a_reply(text, last.answer) else _edits(text)
    return ask if ask and asked_for(last.question, earlier[:-1]) else None


def is_a_reply(text: str, answer: Answer) -> bool:
    brief = len(text.split()) <= MAX_REPLY_WORDS and "?" not in text
    return answer.status == "clarify" and (brief or text in answer.options)


def _edits(text: str) -> Ask | None:
    """Such as "skip the outliers and add race and sex"."""
    opening, *parts = EDIT.split(text)
    if not (parts and re.fullmatch(POLITE, opening, re.IGNORECASE)):
        return None
    ask = Ask()
    for adding, names in zip(parts[::2], parts[1::2], strict=True):
        listed = re.split(r"[,;.?!]|\b(?:and|but|too|please)\b", names)
        (ask.add if adding else ask.skip).extend(filter(None, map(str.strip, listed)))
    return ask

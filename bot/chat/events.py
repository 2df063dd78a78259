"""What people do in a thread, in the same terms for every service."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from bot.handlers.uploads import is_a_question
from bot.turn import legible

Kind = Literal[
    "question",  # text, addressed to the bot
    "overheard",  # text, said in a thread that the bot is in
    "choice",  # text, from a button
    "review",  # target: an answer; option: the verdict; text: a comment
    "csv",  # target: a result
    "remember",  # target: the answer that proposed it; option: the scope
    "forget",  # target: an entry of knowledge
    "dataset",  # target: a data set that was dropped here; option: "share" or "remove"
    "notice",  # text, from the outbox; target: its trace
    "stop",
]
VERDICTS = ("right", "wrong")


class Action(BaseModel):
    """A button carries all of its action, so that it works after any restart."""

    kind: Kind
    text: str = ""
    target: str = ""
    option: str = ""

    @property
    def takes_a_comment(self) -> bool:
        return (self.kind, self.option) == ("review", "wrong")


class Click(Action):
    """It comes back from the person's own client, so it may do only what a button could."""

    @model_validator(mode="after")
    def _is_on_a_button(self) -> Self:
        if self.kind == "notice" or (self.kind == "review" and self.option not in VERDICTS):
            raise ValueError("No button does that.")
        return self


def said(
    text: str,
    *,
    to_the_bot: bool,
    mentions_someone: bool,
    forwarded: str = "",
    has_files: bool = False,
) -> Action:
    """`text` is without its mentions. What is said to a colleague is not kept."""
    text = text.strip().lstrip(",:").strip()
    words = legible(text)
    if not to_the_bot:
        return Action(kind="overheard", text="" if mentions_someone else words)
    if forwarded and not (has_files or is_a_question(words)):
        return Action(kind="question", text=f"Check: {forwarded}")
    if text and not (words or has_files):  # an emoji alone asks nothing
        return Action(kind="overheard")
    return Action(kind="question", text=words if has_files else words or "help")


class Attachment(BaseModel):
    name: str
    id: str = ""
    url: str = ""
    size: int = 0
    is_media: bool = False  # a picture, a video or a recording


class Event(BaseModel):
    key: str  # the same however often, and in whatever form, the service sends it
    conversation: str  # begins with the service's name
    sent_at: datetime
    action: Action
    user: str = ""  # the service's own id
    files: list[Attachment] = []
    # For a message typed outside any thread: how the ids begin of those that it may carry on.
    may_continue: str = ""
    was_moved: bool = False  # to such a thread, so its reply must show where it was typed too
    details: dict[str, str] = {}  # whatever else the service needs in order to reply

    @property
    def service(self) -> str:
        return self.conversation.partition(":")[0]

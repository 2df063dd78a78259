"""Teams's activities as events."""

import html
import re

from microsoft_teams.api.activities.message import MessageActivity

from bot.chat.events import Action, Click, Event, said

MENTION = re.compile(r"<at\b[^>]*>.*?</at>")
BOT_PREFIX = "28:"


def from_message(message: MessageActivity) -> Event | None:
    """In a channel, a conversation's id names the thread; a chat is a single thread."""
    if message.from_.id.startswith(BOT_PREFIX) or not (message.service_url and message.timestamp):
        return None
    return Event(
        key=f"teams:{message.conversation.id}:{message.id}",
        conversation=f"teams:{message.conversation.id}",
        sent_at=message.timestamp,
        action=_clicked(message) or _typed(message),
        user=message.from_.id,
        details={
            "service_url": message.service_url,
            "type": message.conversation.conversation_type or "",
        },
    )


def _clicked(message: MessageActivity) -> Action | None:
    if not (isinstance(message.value, dict) and "factdesk" in message.value):
        return None
    action = Click.model_validate(message.value["factdesk"])
    if action.kind == "review":
        action.text = str(message.value.get("comment", ""))
    return action


def _typed(message: MessageActivity) -> Action:
    markup = message.text or ""
    is_direct = message.conversation.conversation_type == "personal"
    return said(
        html.unescape(MENTION.sub("", markup)),
        to_the_bot=is_direct or message.is_recipient_mentioned(),
        mentions_someone=bool(MENTION.search(markup)),
    )

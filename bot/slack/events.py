"""Slack's payloads as events."""

import hashlib
import html
import re
from datetime import UTC, datetime

from bot import drafts
from bot.chat.events import Action, Click, Event, said
from bot.slack.api import Json, Thread
from bot.slack.files import attachments

# Every other subtype is an edit, a deletion, a bot, or Slack itself speaking.
SPOKEN = (None, "thread_broadcast", "file_share")
MENTION = re.compile(r"<(@|!(here|channel|everyone|subteam))[^>]*>")
REFERENCE = re.compile(r"<([^>|]*\|)?([^>]*)>")
DOUBLE_CLICK_SECONDS = 5


def from_message(message: Json, bot_user: str) -> Event | None:
    """A mention comes both as a message and as an app_mention. The two get one key."""
    is_spoken = message.get("subtype") in SPOKEN and not message.get("edited")
    if not is_spoken or message.get("bot_id") or message.get("user") in (None, "USLACKBOT"):
        return None
    markup, thread = message.get("text", ""), thread_of(message["channel"], message)
    to_the_bot = thread.is_direct or bool(re.search(rf"<@{bot_user}[|>]", markup))
    if not (to_the_bot or "thread_ts" in message):
        return None
    mentions_someone = bool(MENTION.search(markup))
    action = said(_plain(markup), to_the_bot=to_the_bot, mentions_someone=mentions_someone)
    spoken = event(message["ts"], thread, message["user"], message["ts"], action)
    if to_the_bot or not mentions_someone:
        spoken.files = attachments(message)
    return spoken


def from_click(body: Json) -> Event:
    click, user, message = body["actions"][0], body["user"]["id"], body["message"]
    moment = int(float(click["action_ts"]) // DOUBLE_CLICK_SECONDS)
    value = click.get("selected_option", click)["value"]
    what = hashlib.sha256(value.encode()).hexdigest()[:8]
    return event(
        f"{message['ts']}:{what}:{user}:{moment}",
        thread_of(body["channel"]["id"], message),
        user,
        click["action_ts"],
        Click.model_validate_json(value),
    )


def from_stop(stop: Json) -> Event:
    thread = Thread(stop["channel"], stop["thread_ts"])
    return event(stop["event_ts"], thread, stop["user"], stop["event_ts"], Action(kind="stop"))


def from_shortcut(body: Json, thread: Thread) -> Event:
    action = Action(kind="question", text=f"{drafts.PREFIX} {_plain(body['message']['text'])}")
    return event(body["action_ts"], thread, body["user"]["id"], body["action_ts"], action)


def event(key: str, thread: Thread, user: str, ts: str, action: Action) -> Event:
    return Event(
        key=f"slack:{thread.channel}:{key}",
        conversation=thread.conversation,
        sent_at=datetime.fromtimestamp(float(ts), UTC),
        action=action,
        user=user,
    )


def thread_of(channel: str, message: Json) -> Thread:
    return Thread(channel, message.get("thread_ts") or message["ts"])


def _plain(markup: str) -> str:
    """What the person typed: no mentions, links as their words, and no escapes."""
    return html.unescape(REFERENCE.sub(r"\2", MENTION.sub("", markup)))

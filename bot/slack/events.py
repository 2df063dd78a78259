"""Slack's payloads as events."""

import hashlib
import re
from datetime import UTC, datetime

from bot.chat.events import Action, Attachment, Click, Event, said
from bot.handlers import drafts
from bot.handlers.documents import DRAFTS, UNREADABLE
from bot.slack.api import Json, Thread
from bot.slack.files import attachment
from bot.slack.markup import MENTION, plain

# Every other subtype is an edit, a deletion, a bot, or Slack itself speaking.
SPOKEN = (None, "thread_broadcast", "file_share")
DOCUMENTS = (*DRAFTS, *UNREADABLE, ".txt")
DOUBLE_CLICK_SECONDS = 5


def from_message(message: Json, bot_user: str) -> Event | None:
    """A mention comes both as a message and as an app_mention. The two get one key."""
    is_spoken = message.get("subtype") in SPOKEN and not message.get("edited")
    if not is_spoken or message.get("bot_id") or message.get("user") in (None, "USLACKBOT"):
        return None
    markup, thread = message.get("text", ""), thread_of(message["channel"], message)
    to_the_bot = thread.is_direct or bool(re.search(rf"<@{bot_user}[|>]", markup))
    in_a_thread = thread.ts != message["ts"]
    if not (to_the_bot or in_a_thread):
        return None
    mentions_someone = bool(MENTION.search(markup))
    files = _files(message) if to_the_bot or not mentions_someone else []
    action = said(
        plain(message),
        to_the_bot=to_the_bot,
        mentions_someone=mentions_someone,
        forwarded=_forwarded(message),
        has_files=bool(files),
    )
    spoken = event(message["ts"], thread, message["user"], message["ts"], action)
    spoken.files = files
    if thread.is_direct and not (in_a_thread or files):
        spoken.may_continue = Thread(thread.channel, "").conversation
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
    """The message's own words and any that it forwards or, if it has one, its document."""
    message, ts = body["message"], body["action_ts"]
    draft = f"{drafts.PREFIX} {plain(message)}\n\n{_forwarded(message)}".strip()
    checking = event(ts, thread, body["user"]["id"], ts, Action(kind="question", text=draft))
    checking.files = [file for file in _files(message) if file.name.lower().endswith(DOCUMENTS)]
    return checking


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


def _shares(message: Json) -> list[Json]:
    """A forwarded message is not in the text, but beside it."""
    beside: list[Json] = message.get("attachments") or []
    return [each for each in beside if each.get("is_share") or each.get("is_msg_unfurl")]


def _forwarded(message: Json) -> str:
    return "\n\n".join(plain({"text": each.get("text")}) for each in _shares(message)).strip()


def _files(message: Json) -> list[Attachment]:
    holders = [message, *_shares(message)]
    return [attachment(file) for holder in holders for file in holder.get("files") or []]

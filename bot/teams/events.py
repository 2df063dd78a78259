"""Teams's activities as events."""

from microsoft_teams.api.activities.message import MessageActivity
from microsoft_teams.api.models import ActivityBase, Message
from microsoft_teams.api.models.file import FILE_DOWNLOAD_INFO_CONTENT_TYPE, FileDownloadInfo

from bot.chat.events import Action, Attachment, Click, Event, said
from bot.handlers import drafts
from bot.teams.markup import Markup
from mcp_server.state.database import now

BOT_PREFIX = "28:"


def from_message(message: MessageActivity) -> Event | None:
    """In a channel, a conversation's id names the thread; a chat is a single thread."""
    if message.from_.id.startswith(BOT_PREFIX):
        return None
    if click := _clicked(message):
        return _event(message, message.id, click)
    markup = _markup(message)
    is_direct = message.conversation.conversation_type == "personal"
    to_the_bot = is_direct or message.is_recipient_mentioned()
    # Outside a one-to-one chat, a bot is told at most that there is a file.
    files = _files(message) or [Attachment(name="")] * (markup.has_a_file and to_the_bot)
    action = said(
        markup.text,
        to_the_bot=to_the_bot,
        mentions_someone=markup.mentions_someone,
        forwarded=markup.forwarded,
        has_files=bool(files),
    )
    event = _event(message, message.id, action)
    event.files = files if to_the_bot else []
    return event


def from_installation(activity: ActivityBase) -> Event | None:
    """A person who adds the app for themselves is greeted with what it can do."""
    if activity.conversation.conversation_type != "personal":
        return None
    return _event(activity, "installed", Action(kind="question", text="help"))


def from_shortcut(activity: ActivityBase, chosen: Message) -> Event:
    markup = Markup((chosen.body and chosen.body.content) or "")
    draft = f"{drafts.PREFIX} {markup.text}\n\n{markup.forwarded}".strip()
    return _event(activity, activity.id, Action(kind="question", text=draft))


def _event(activity: ActivityBase, key: str, action: Action) -> Event:
    return Event(
        key=f"teams:{activity.conversation.id}:{key}",
        conversation=f"teams:{activity.conversation.id}",
        sent_at=activity.timestamp or now(),
        action=action,
        user=activity.from_.id,
        details={
            "service_url": activity.service_url or "",
            "type": activity.conversation.conversation_type or "",
        },
    )


def _clicked(message: MessageActivity) -> Action | None:
    if not (isinstance(message.value, dict) and "factdesk" in message.value):
        return None
    action = Click.model_validate(message.value["factdesk"])
    if action.kind == "review":
        action.text = str(message.value.get("comment", ""))
    return action


def _markup(message: MessageActivity) -> Markup:
    """`text` runs a quotation together with the reply to it. The HTML beside it does not."""
    pages = (each.content for each in message.attachments or [] if each.content_type == "text/html")
    return Markup(next((page for page in pages if isinstance(page, str)), message.text or ""))


def _files(message: MessageActivity) -> list[Attachment]:
    return [
        Attachment(
            name=each.name or "",
            url=FileDownloadInfo.model_validate(each.content or {}).download_url or "",
        )
        for each in message.attachments or []
        if each.content_type in (FILE_DOWNLOAD_INFO_CONTENT_TYPE, "reference")
    ]

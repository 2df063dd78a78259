"""What buttons do, other than ask: reviews and preferences. Blocking, and safe to repeat."""

import re

from pydantic import TypeAdapter

from bot.chat.events import Action
from bot.chat.history import answer_in
from bot.chat.replies import MAX_LABEL, MAX_TEXT, Button, Reply, clip
from bot.settings import Settings
from mcp_server.access import Caller
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Item, Knowledge, Scope
from mcp_server.state.traces import Entry, Traces
from mcp_server.types import Refusal

MAX_COMMENT = 2000
MAX_LISTED = 20
LISTING = re.compile(
    r"((list|show)( me)? )?(my |our |the )?(preferences|glossary)|what do you remember"
)


def asks_for_preferences(text: str) -> bool:
    return LISTING.fullmatch(text.casefold().strip(" ?.!")) is not None


class Actions:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.traces = Traces(database)
        self.knowledge = Knowledge(database)

    def review(self, caller: Caller, action: Action) -> Reply:
        trace, answer = self.traces.open_step(caller, action.target)
        verdict, comment = action.option, clip(action.text.strip(), MAX_COMMENT)
        entry = Entry(
            kind="review",
            author=caller.name,
            role="person",
            description=f"Marked {verdict}",
            content={"verdict": verdict, "comment": comment},
            inputs=[answer.id],
        )
        last = self.traces.steps(trace, "review", last=1)
        if not any(Entry(**dict(step)) == entry for step in last):
            self.traces.append(trace, entry)
        if verdict == "wrong":
            self.knowledge.withdraw(answer.id)
        return Reply(
            preface=f"On: {clip(answer.description, 150)}",
            text=f"{caller.name} marked this answer {verdict}{f': {comment}' if comment else '.'}",
            link=f"{self.settings.trace_url(trace.id)}#{answer.id}",
        )

    def remember(self, caller: Caller, action: Action) -> Reply:
        trace, step = self.traces.open_step(caller, action.target)
        term = answer_in(step).proposal
        if term is None:
            raise Refusal("That answer proposed nothing to remember.")
        scope: Scope = TypeAdapter(Scope).validate_python(action.option)
        item = self.knowledge.remember(caller, term, scope, trace)
        text = f"Remembered {_describe(item, caller)}\nSay “preferences” to list or remove it."
        return Reply(text=clip(text, MAX_TEXT))

    def forget(self, caller: Caller, action: Action) -> Reply:
        item = self.knowledge.remove(caller, action.target)
        return Reply(text=clip(f"Removed {_describe(item, caller)}", MAX_TEXT))

    def preferences(self, caller: Caller) -> Reply:
        items = [item for item in self.knowledge.items(caller, "term") if item.approved_at]
        items = [item for item in items if not _is_private_here(item, caller)]
        if not items:
            return Reply(
                text="I have no preferences for you here. Tell me one, such as what your peer "
                "group is, and confirm it with a click."
            )
        listed = list(enumerate(items[-MAX_LISTED:], 1))
        lines = [clip(f"{number}. Kept {_describe(item, caller)}", 280) for number, item in listed]
        return Reply(
            preface=f"The newest {MAX_LISTED} of {len(items)}." if items[MAX_LISTED:] else "",
            text="\n".join(lines),
            options=[_remove_button(number, item) for number, item in listed],
        )


def _is_private_here(item: Item, caller: Caller) -> bool:
    """What a person kept for themselves in private is not listed where the newsroom reads."""
    return (item.scope, item.access.audience, caller.audience) == ("person", "private", "newsroom")


def _describe(item: Item, caller: Caller) -> str:
    holder = {"person": caller.name, "channel": "this channel", "newsroom": "the newsroom"}
    return f"for {holder[item.scope]}: {item.text}"


def _remove_button(number: int, item: Item) -> Button:
    label = clip(f"Remove {number}: {item.content.name}", MAX_LABEL)
    return Button(label=label, action=Action(kind="forget", target=item.id))

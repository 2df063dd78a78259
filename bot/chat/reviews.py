"""A review from a thread. Blocking, and safe to repeat."""

from bot.chat.events import Action
from bot.chat.replies import Reply, clip
from bot.settings import Settings
from mcp_server.access import Caller
from mcp_server.state.database import Database
from mcp_server.state.knowledge import Knowledge
from mcp_server.state.traces import Entry, Traces

MAX_COMMENT = 2000


class Reviews:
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

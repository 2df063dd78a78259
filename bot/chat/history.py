"""What a thread's trace knows of it. Blocking."""

from dataclasses import dataclass
from datetime import datetime

from bot.chat.service import Speaker
from bot.handlers.offers import answer_in
from bot.turn import legible
from mcp_server.state.traces import Step, Traces
from mcp_server.types import Answer, Kind


@dataclass(frozen=True)
class History:
    traces: Traces
    conversation: str

    def join(self, speaker: Speaker) -> None:
        if speaker.beside:
            self.traces.admit(self.traces.resume(speaker.caller), speaker.beside)
        elif trace := self.traces.of_conversation(self.conversation):
            self.traces.join(trace, speaker.caller)

    def last_answer(self) -> Answer | None:
        return next(map(answer_in, self._last(1, "answer")), None)

    def answer_to(self, question: str, since: datetime) -> Answer | None:
        """The last answer, if it is to this question, asked since then."""
        steps = self._last(2, "question", "answer")
        if [step.kind for step in steps] != ["question", "answer"]:
            return None
        asked, answered = steps
        is_it = asked.created_at >= since and asked.content["text"] == legible(question)
        return answer_in(answered) if is_it else None

    def _last(self, count: int, *kinds: Kind) -> list[Step]:
        trace = self.traces.of_conversation(self.conversation)
        return self.traces.steps(trace, *kinds, last=count) if trace else []

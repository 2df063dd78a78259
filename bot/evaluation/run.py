"""Putting a file's questions to the bot, and taking up where an earlier run stopped."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path
from time import perf_counter

from pydantic import ValidationError

from bot.evaluation.cases import Case, verdict
from bot.turn import Bot, Question
from mcp_server.access import OPERATOR
from mcp_server.types import Answer, FactdeskError, Refusal

Load = Callable[[Path], None]  # makes that file the only data, with nobody's replies


class Attempt(Answer):
    id: str
    question: str
    driver: str
    seconds: float
    right_option: str | None = None


async def attempts(
    bot: Bot, cases: Sequence[Case], out: Path | None, load: Load | None = None
) -> AsyncIterator[Attempt]:
    asker = _Asker(bot, load)
    done = _finished(out, cases, asker.driver) if out else {}
    for case in cases:
        if case.id not in done:
            done[case.id] = await asker.attempt(case)
            if out:
                with out.open("a", encoding="utf-8") as file:
                    file.write(done[case.id].model_dump_json() + "\n")
        yield done[case.id]


class _Asker:
    def __init__(self, bot: Bot, load: Load | None) -> None:
        self.bot = bot
        self.load = load
        self.driver = bot.settings.model or "direct"
        self.loaded: Path | None = None

    async def attempt(self, case: Case) -> Attempt:
        answer, seconds = await self._ask(case)
        return Attempt(
            **dict(answer),
            id=case.id,
            question=case.question,
            driver=self.driver,
            seconds=seconds,
            right_option=await self._right_option(case, answer),
        )

    async def _ask(self, case: Case) -> tuple[Answer, float]:
        if self.load and case.file and case.file != self.loaded:
            try:
                await asyncio.to_thread(self.load, case.file)
            except FactdeskError as error:
                self.loaded = None
                return Answer(status="failed", text=str(error), trace_id="", trace_url=""), 0
            self.loaded = case.file
        trace_id = None
        for earlier in case.thread or []:
            trace_id = (await self._say(earlier, trace_id)).trace_id
        start = perf_counter()
        answer = await self._say(case.question, trace_id)
        return answer, perf_counter() - start

    async def _right_option(self, case: Case, answer: Answer) -> str | None:
        """Each option is tried in a thread of its own, as the message after the question."""
        if case.expect not in ("number", "label") or answer.status == "answered":
            return None
        # An option that acts is kept with the data, so it is tried only on a copy.
        options = [each for each in answer.options if self.load or each not in answer.offers]
        for number, option in enumerate(options):
            asked = (await self._ask(case))[0] if number else answer
            reply = await self._say(option, asked.trace_id)
            if option in answer.offers:
                self.loaded = None
            if verdict(case, reply) == "exact":
                return option
        return None

    async def _say(self, text: str, trace_id: str | None) -> Answer:
        return await self.bot.take_turn(Question(text, OPERATOR, trace_id))


def _finished(out: Path, cases: Sequence[Case], driver: str) -> dict[str, Attempt]:
    """The attempts in `out` that stand. Failures and a line cut off by a kill are redone."""
    *lines, tail = (out.read_bytes() if out.exists() else b"").split(b"\n")
    questions = {case.id: case.question for case in cases}
    foreign = Refusal(f"{out} holds something other than answers to this file by this driver.")
    try:
        earlier = [Attempt.model_validate_json(line) for line in lines]
    except ValidationError as error:
        raise foreign from error
    if not b'{"status":'.startswith(tail[:10]) or any(
        (questions.get(attempt.id), driver) != (attempt.question, attempt.driver)
        for attempt in earlier
    ):
        raise foreign
    kept = {attempt.id: attempt for attempt in earlier if attempt.status != "failed"}
    draft = out.with_name(out.name + ".tmp")
    draft.write_text("".join(a.model_dump_json() + "\n" for a in kept.values()), encoding="utf-8")
    draft.replace(out)
    return kept

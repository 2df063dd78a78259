"""Putting a file's questions to the bot, and taking up where an earlier run stopped."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from time import perf_counter

from pydantic import ValidationError

from bot.evaluation.cases import Case
from bot.turn import Bot, Question
from mcp_server.access import OPERATOR
from mcp_server.types import Answer, Refusal


class Attempt(Answer):
    id: str
    question: str
    driver: str
    seconds: float


async def attempts(bot: Bot, cases: Sequence[Case], out: Path | None) -> AsyncIterator[Attempt]:
    driver = bot.settings.model or "direct"
    done = _finished(out, cases, driver) if out else {}
    for case in cases:
        if case.id not in done:
            done[case.id] = await _attempt(bot, case, driver)
            if out:
                with out.open("a", encoding="utf-8") as file:
                    file.write(done[case.id].model_dump_json() + "\n")
        yield done[case.id]


async def _attempt(bot: Bot, case: Case, driver: str) -> Attempt:
    trace_id = None
    for earlier in case.thread or []:
        trace_id = (await bot.take_turn(Question(earlier, OPERATOR, trace_id))).trace_id
    start = perf_counter()
    answer = await bot.take_turn(Question(case.question, OPERATOR, trace_id))
    seconds = perf_counter() - start
    return Attempt(
        **dict(answer), id=case.id, question=case.question, driver=driver, seconds=seconds
    )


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

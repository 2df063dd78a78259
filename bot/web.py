"""The ask box: a turn taken from the browser, with its progress streamed back."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import partial

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from bot.drafts import PREFIX
from bot.tools import Progress
from bot.turn import Bot, Question
from mcp_server.access import Caller
from mcp_server.types import LONGEST_DRAFT, Answer, Refusal
from mcp_server.web.once import FIELD, Once
from mcp_server.web.viewer import read_form, viewer

LINES = "application/x-ndjson"
STOPPED = "Stopped. Ask again whenever you like."


def routes(bot: Bot) -> list[Route]:
    turns: Once[Answer] = Once()

    async def ask(request: Request) -> Response:
        caller, form = await viewer(request), await read_form(request)
        question = await _question(bot, caller, form)
        reports: asyncio.Queue[Progress | None] = asyncio.Queue()
        turn = turns.start(caller, form, partial(bot.take_turn, question, reports.put))
        turn.add_done_callback(lambda _: reports.put_nowait(None))
        if request.headers.get("accept") == LINES:
            return StreamingResponse(
                _lines(reports, turn), media_type=LINES, headers={"X-Accel-Buffering": "no"}
            )
        return RedirectResponse(_page(await asyncio.shield(turn)), 303)

    async def stop(request: Request) -> Response:
        turns.stop(await viewer(request), (await read_form(request)).get(FIELD, ""))
        return Response(status_code=204)

    return [Route("/ask", ask, methods=["POST"]), Route("/stop", stop, methods=["POST"])]


async def _question(bot: Bot, caller: Caller, form: dict[str, str]) -> Question:
    """Whatever can be refused here is, so that it stays in the box."""
    if trace_id := form.get("trace_id") or None:
        await asyncio.to_thread(bot.traces.open, caller, trace_id)
    if not (text := form.get("question", "")):
        raise Refusal("Type a question first.")
    if (length := len(text.removeprefix(PREFIX))) > LONGEST_DRAFT:
        raise Refusal(
            f"That has {length:,} characters, and a draft can have {LONGEST_DRAFT:,}. "
            "Check it in parts."
        )
    return Question(text, caller, trace_id)


async def _lines(
    reports: asyncio.Queue[Progress | None], turn: asyncio.Task[Answer]
) -> AsyncIterator[str]:
    while progress := await reports.get():
        yield json.dumps(asdict(progress)) + "\n"
    end = {"trouble": STOPPED} if turn.cancelled() else {"page": _page(turn.result())}
    yield json.dumps(end) + "\n"


def _page(answer: Answer) -> str:
    return f"/traces/{answer.trace_id}#{answer.answer_id}"

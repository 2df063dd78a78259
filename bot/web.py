"""The ask box: a turn taken from the browser, with its progress streamed back."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import asdict

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from bot.tools import Progress
from bot.turn import Bot, Question
from mcp_server.types import Answer, Refusal
from mcp_server.web.viewer import read_form, viewer

LINES = "application/x-ndjson"


def routes(bot: Bot) -> list[Route]:
    # A turn is held here so that it runs to its end even if the tab is closed.
    running: set[asyncio.Task[Answer]] = set()

    async def ask(request: Request) -> Response:
        question = await _question(bot, request)
        reports: asyncio.Queue[Progress | None] = asyncio.Queue()
        turn = asyncio.create_task(bot.take_turn(question, reports.put))
        running.add(turn)
        turn.add_done_callback(running.discard)
        turn.add_done_callback(lambda _: reports.put_nowait(None))
        if request.headers.get("accept") == LINES:
            return StreamingResponse(
                _lines(reports, turn), media_type=LINES, headers={"X-Accel-Buffering": "no"}
            )
        return RedirectResponse(_page(await asyncio.shield(turn)), 303)

    return [Route("/ask", ask, methods=["POST"])]


async def _question(bot: Bot, request: Request) -> Question:
    caller = await viewer(request)
    form = await read_form(request)
    if trace_id := form.get("trace_id") or None:
        await asyncio.to_thread(bot.traces.open, caller, trace_id)  # refuse before streaming
    if not form.get("question"):
        raise Refusal("Type a question first.")
    return Question(form["question"], caller, trace_id)


async def _lines(
    reports: asyncio.Queue[Progress | None], turn: asyncio.Task[Answer]
) -> AsyncIterator[str]:
    while progress := await reports.get():
        yield json.dumps(asdict(progress)) + "\n"
    yield json.dumps({"page": _page(turn.result())}) + "\n"


def _page(answer: Answer) -> str:
    return f"/traces/{answer.trace_id}"

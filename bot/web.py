"""The ask box: a turn taken from the browser, with its progress streamed back."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from functools import partial

from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response, StreamingResponse
from starlette.routing import Route

from bot.handlers import uploads
from bot.handlers.documents import File
from bot.handlers.drafts import PREFIX
from bot.tools import Progress, Report
from bot.turn import Bot, Question
from mcp_server.access import Caller
from mcp_server.types import LONGEST_DRAFT, Answer, Refusal
from mcp_server.web.once import FIELD, Once
from mcp_server.web.viewer import read_form, text_fields, viewer

LINES = "application/x-ndjson"
MAX_FILES = 20
MEGABYTE = 1_000_000
STOPPED = "Stopped. Ask again whenever you like."


def routes(bot: Bot) -> list[Route]:
    turns: Once[Answer] = Once()

    async def ask(request: Request) -> Response:
        caller = await viewer(request)
        form, files = await _read(request, bot.settings.max_upload_mb)
        question = await _question(bot, caller, form, files)
        reports: asyncio.Queue[Progress | None] = asyncio.Queue()
        turn = turns.start(
            caller,
            form | {"file": f"{hash(tuple(files))}"},
            partial(_converse, bot, question, reports.put),
        )
        turn.add_done_callback(lambda _: reports.put_nowait(None))
        if request.headers.get("accept") == LINES:
            return StreamingResponse(
                _lines(reports, turn), media_type=LINES, headers={"X-Accel-Buffering": "no"}
            )
        return RedirectResponse(_page(await asyncio.shield(turn)), 303)

    async def stop(request: Request) -> Response:
        turns.stop(await viewer(request), (await read_form(request)).get(FIELD, ""))
        return Response(status_code=204)

    room = (bot.settings.max_upload_mb + 1) * 2**20
    return [
        Route("/ask", ask, methods=["POST"], max_body_size=room),
        Route("/stop", stop, methods=["POST"]),
    ]


async def _read(request: Request, limit: int) -> tuple[dict[str, str], list[File]]:
    if int(request.headers.get("content-length", 0)) > limit * MEGABYTE:
        raise Refusal(f"That is past the limit of {limit:,} MB. Send a smaller file.")
    async with request.form(max_files=MAX_FILES, max_fields=20) as form:
        sent = [each for each in form.getlist("file") if isinstance(each, UploadFile)]
        files = [File(each.filename, await each.read()) for each in sent if each.filename]
        return text_fields(form), files


async def _question(bot: Bot, caller: Caller, form: dict[str, str], files: list[File]) -> Question:
    """Whatever can be refused here is, so that it stays in the box."""
    if trace_id := form.get("trace_id") or None:
        access = (await asyncio.to_thread(bot.traces.open, caller, trace_id)).access
        if files and (access.conversation or access.audience == "newsroom"):
            trace_id = None  # a file is private until it is shared, and others read this trace
    if not (text := form.get("question", "")) and not files:
        raise Refusal("Type a question first.")
    if (length := len(text.removeprefix(PREFIX))) > LONGEST_DRAFT:
        raise Refusal(
            f"That has {length:,} characters, and a draft can have {LONGEST_DRAFT:,}. "
            "Check it in parts."
        )
    return Question(text, caller, trace_id, files)


async def _converse(bot: Bot, question: Question, report: Report) -> Answer:
    """A question that comes with data is answered after the data's report."""
    answer = await bot.take_turn(question, report)
    if answer.status != "failed" and (
        text := uploads.question_beside(question.text, question.files)
    ):
        return await bot.take_turn(Question(text, question.caller, answer.trace_id), report)
    return answer


async def _lines(
    reports: asyncio.Queue[Progress | None], turn: asyncio.Task[Answer]
) -> AsyncIterator[str]:
    while progress := await reports.get():
        yield json.dumps(asdict(progress)) + "\n"
    end = {"trouble": STOPPED} if turn.cancelled() else {"page": _page(turn.result())}
    yield json.dumps(end) + "\n"


def _page(answer: Answer) -> str:
    return f"/traces/{answer.trace_id}#{answer.answer_id}"

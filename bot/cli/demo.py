"""The demo's thread."""

from collections.abc import Sequence
from pathlib import Path

from bot.cli import terminal
from bot.turn import Bot
from mcp_server.types import Unavailable


async def hold_thread(bot: Bot, questions: Sequence[str], page: Path) -> str:
    """Returns the trace's id. Its links lead to `page`, since no server runs."""
    trace_id = None
    for question in questions:
        print(f"\n> {question}")
        answer = await terminal.ask(bot, question, trace_id, charts=page.parent)
        if answer.status == "failed":
            raise Unavailable(answer.text)
        trace_id, answer.trace_url = answer.trace_id, page.as_uri()
        terminal.show(answer)
    assert trace_id is not None
    return trace_id

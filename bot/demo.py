"""The demo's thread."""

from pathlib import Path

from bot import terminal
from bot.turn import Bot
from mcp_server.types import Unavailable

THREAD = (
    "How many students were enrolled in fall 2022?",
    "and in Texas?",
    "What was the acceptance rate at Thistledown College?",
    "the one in Ohio",
    "enrollment in Ohio in fall 2013",
    "undergraduate enrollment by control from 2018 to 2023",
)


async def hold_thread(bot: Bot, page: Path) -> str:
    """Returns the trace's id. Its links lead to `page`, since no server runs."""
    trace_id = None
    for question in THREAD:
        print(f"\n> {question}")
        answer = await terminal.ask(bot, question, trace_id, charts=page.parent)
        if answer.status == "failed":
            raise Unavailable(answer.text)
        trace_id, answer.trace_url = answer.trace_id, page.as_uri()
        terminal.show(answer)
    print("\nThese colleges are invented. For the real ones, run `factdesk ingest ipeds`.")
    assert trace_id is not None
    return trace_id

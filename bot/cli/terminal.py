"""The conversation in a terminal."""

import re
import signal
from pathlib import Path

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from bot.tools import Progress
from bot.turn import Bot, Question
from mcp_server.access import OPERATOR
from mcp_server.types import Answer, PrintedTable

CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


async def ask(bot: Bot, text: str, trace_id: str | None, charts: Path | None = None) -> Answer:
    """One turn, with its progress on standard error and its pictures saved as files."""
    with Console(stderr=True).status("Working") as status:

        async def report(progress: Progress) -> None:
            status.update(progress.title)

        answer = await bot.take_turn(Question(text, OPERATOR, trace_id), report)
    _save_pictures(answer, charts or bot.settings.home / "charts")
    return answer


async def chat(bot: Bot, trace_id: str | None) -> None:
    print("Ask a question, or “help”. “new” starts a new thread, and “quit” ends.")
    while (text := _read_line()) not in ("quit", "exit"):
        if text == "new":
            trace_id = None
        elif text:
            answer = await ask(bot, text, trace_id)
            trace_id = answer.trace_id
            show(answer)


def _read_line() -> str:
    # Blocking is harmless, since nothing else runs; but asyncio's handler would swallow Ctrl-C.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return input("\n> ").strip()
    except (EOFError, KeyboardInterrupt):
        return "quit"
    finally:
        signal.signal(signal.SIGINT, previous)


def show(answer: Answer) -> None:
    console = Console()
    for part in _parts(answer):
        console.print(part, soft_wrap=isinstance(part, Text))


def _save_pictures(answer: Answer, folder: Path) -> None:
    for picture in answer.pictures:
        folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{picture.chart_id}.png"
        path.write_bytes(picture.png)
        answer.charts.append(str(path))


def _parts(answer: Answer) -> list[RenderableType]:
    parts: list[RenderableType] = []
    if answer.restated:
        parts.append(_text(f"Read as: {answer.restated}", "italic dim"))
    lead, *rest = answer.text.split("\n", 1)
    parts += [_text(lead, "red" if answer.status == "failed" else "bold"), *map(_text, rest)]
    parts += [_text(f"  {n}. {option}") for n, option in enumerate(answer.options, start=1)]
    if answer.table:
        parts.append(_table(answer.table))
    parts += [_text(f"⚠ {warning}", "yellow") for warning in answer.warnings]
    trace = f"Trace: {answer.trace_url}"
    small_print = [
        " ".join(filter(None, [answer.source_line, answer.small_print, trace])),
        *(f"Chart: {path}" for path in answer.charts),
        f"Or ask: {' | '.join(answer.alternatives)}" if answer.alternatives else "",
    ]
    return parts + [_text(line, "dim") for line in small_print if line]


def _table(printed: PrintedTable) -> Table:
    cut = len(printed.rows) < printed.row_count
    table = Table(
        caption=f"First {len(printed.rows)} of {printed.row_count:,} rows" if cut else None
    )
    for header, numeric in zip(printed.header, printed.numeric, strict=True):
        table.add_column(_text(header), justify="right" if numeric else "left")
    for row in printed.rows:
        table.add_row(*map(_text, row))
    return table


def _text(text: str, style: str = "") -> Text:
    """Neither Rich's markup nor the terminal's escape codes can come from data."""
    return Text(CONTROL.sub("", text), style=style)

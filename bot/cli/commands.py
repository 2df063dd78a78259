"""The commands that hold a conversation. `context.obj` connects them to the tools."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from rich.console import Console

if TYPE_CHECKING:
    from bot.evaluation.run import Load
    from bot.settings import Settings
    from bot.turn import Bot
    from mcp_server.types import Answer

app = typer.Typer()
T = TypeVar("T")

TraceId = Annotated[str | None, typer.Option("--trace", metavar="ID", help="Continue a thread.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the answer as one JSON object.")]
File = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]
Out = Annotated[Path | None, typer.Option(help="One answer a line. A rerun resumes.")]
Trial = Callable[["Settings"], AbstractAsyncContextManager[tuple["Bot", "Load"]]]


@app.command()
def ask(
    context: typer.Context, question: str, trace: TraceId = None, as_json: AsJson = False
) -> None:
    """Answer one question."""
    from bot.cli import terminal
    from mcp_server.types import Answer, FactdeskError

    try:
        answer = with_bot(context, lambda bot: terminal.ask(bot, question, trace))
    except FactdeskError as error:
        if not as_json:
            raise
        # No turn began, so there is no trace; but a script still expects its one object.
        answer = Answer(status="failed", text=str(error), trace_id="", trace_url="")
    show(answer, as_json)


@app.command()
def chat(context: typer.Context, trace: TraceId = None) -> None:
    """Hold a conversation in the terminal."""
    from bot.cli import terminal

    with_bot(context, lambda bot: terminal.chat(bot, trace))


@app.command()
def check(context: typer.Context, file: File, as_json: AsJson = False) -> None:
    """Check the figures in a draft, in Word (.docx), plain text or Markdown."""
    from bot.cli import terminal
    from bot.handlers import drafts

    question = f"{drafts.PREFIX}\n{drafts.read_file(file)}"
    show(with_bot(context, lambda bot: terminal.ask(bot, question, None)), as_json)


def eval_command(trial: Trial) -> Callable[..., None]:
    """`trial` gives a bot in a temporary home, and the means to load a file there."""

    def evaluate(context: typer.Context, file: File, out: Out = None) -> None:
        """Answer a file of questions, and score those whose answers are known."""
        from rich.progress import Progress

        from bot.evaluation import report
        from bot.evaluation.cases import read_cases
        from bot.evaluation.run import attempts
        from bot.settings import Settings

        cases = read_cases(file)

        async def score(bot: "Bot", load: "Load | None" = None) -> None:
            done = []
            with Progress(console=Console(stderr=True), transient=True) as progress:
                task = progress.add_task("Asking", total=len(cases))
                async for attempt in attempts(bot, cases, out, load):
                    done.append(attempt)
                    progress.advance(task)
            report.show(list(zip(cases, done, strict=True)))

        async def score_apart() -> None:
            async with trial(Settings()) as (bot, load):
                await score(bot, load)

        if any(case.file for case in cases):
            asyncio.run(score_apart())
        else:
            with_bot(context, score)

    return evaluate


def with_bot(context: typer.Context, work: Callable[["Bot"], Awaitable[T]]) -> T:
    from bot.settings import Settings

    async def run() -> T:
        async with context.obj(Settings()) as bot:
            return await work(bot)

    return asyncio.run(run())


def prompter() -> Callable[[str], str] | None:
    """For commands that ask a model to describe something, if one is set."""
    from bot.settings import Settings

    settings = Settings()
    if not settings.model:
        return None
    from bot.agent.claude import complete

    return lambda prompt: asyncio.run(complete(settings, prompt))


def show(answer: "Answer", as_json: bool) -> None:
    from bot.cli import terminal

    if as_json:
        typer.echo(answer.model_dump_json().encode())
    else:
        terminal.show(answer)
    raise typer.Exit(int(answer.status == "failed"))

"""`python -m tests.sentences show`, or `score FILE`, as docs/claims.md describes."""

import asyncio
import json
from pathlib import Path

import typer

from bot.agent.tool_replies import of_result
from bot.main import bot_at
from bot.settings import Settings
from mcp_server.desk import Desk
from mcp_server.types import Usage
from tests.sentences.scoring import QUERIES, run, score

app = typer.Typer(pretty_exceptions_enable=False)


@app.command()
def show():
    """Print each result, for a writer who has not seen the check."""
    with Desk(Settings()) as desk:
        for name in QUERIES:
            result = run(desk, name)[1].model_copy(update={"sentence": None})
            asked = {key: value for key, value in QUERIES[name].items() if key != "file"}
            print(f"## {name}\n{json.dumps(asked)}\n{of_result(result)}\n")


@app.command("score")
def score_file(sentences: Path, slips: int = 300):
    """Each line of the file has a `query`'s name, and a true `text` about its result, r1."""

    async def scored(settings):
        with Desk(settings) as desk:
            async with bot_at(desk, settings) as bot:
                return await score(desk, sentences, slips, bot.proofreader(Usage()))

    print(asyncio.run(scored(Settings())).report())


app()

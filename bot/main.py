"""The `factdesk` command: each package's own commands, and the wiring between the packages.

Imports wait until a command needs them, so that the others start quickly.
"""

import asyncio
import atexit
import gc
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError
from typer.core import TyperGroup

import catalog.commands
import mcp_server.admin.client_commands
import mcp_server.admin.dataset_commands
import mcp_server.admin.knowledge_commands
import mcp_server.admin.token_commands
import mcp_server.admin.upkeep_commands
from bot.cli import commands
from bot.settings import Settings, faults_in_settings
from mcp_server.settings import DEFAULT_HOST, DEFAULT_PORT
from mcp_server.types import FactdeskError, Refusal, Usage

if TYPE_CHECKING:
    from bot.evaluation.run import Load
    from bot.turn import Bot
    from mcp_server.desk import Desk

FIRST = ("demo", "ingest", "ask", "chat", "check", "trace", "mcp", "serve", "doctor")


class NewcomerFirst(TyperGroup):
    """The help lists the commands in the order in which people come to need them."""

    def list_commands(self, ctx: object) -> list[str]:
        return list(dict.fromkeys([*FIRST, *self.commands]))


app = typer.Typer(
    cls=NewcomerFirst, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


@app.callback()
def factdesk(context: typer.Context) -> None:
    """Figures that a newsroom can print, from large coded data sets."""
    context.obj = connect


def after_ingest(context: typer.Context) -> None:
    """Load data. Signed-off answers are then checked against it."""
    from catalog.warehouse.store import Warehouse

    settings = Settings()
    before = Warehouse(settings.home).current()

    @context.call_on_close
    def recheck_answers() -> None:
        tables = Warehouse(settings.home).current().tables
        if any(tables.get(name) != table for name, table in before.tables.items()):
            from mcp_server.audit.revisions import recheck
            from mcp_server.desk import Desk

            with Desk(settings) as desk:
                if moved := recheck(desk):
                    print(f"Signed-off answers whose figures have moved: {moved}")


app.add_typer(commands.app)
app.add_typer(mcp_server.admin.client_commands.app)
app.add_typer(catalog.commands.app, name="ingest", callback=after_ingest)
catalog.commands.app.command("files")(
    mcp_server.admin.dataset_commands.files_command(commands.prompter)
)
app.add_typer(mcp_server.admin.dataset_commands.app, name="datasets")
app.add_typer(mcp_server.admin.knowledge_commands.app, name="knowledge")
app.command("learn")(mcp_server.admin.knowledge_commands.learn_command(commands.prompter))
app.add_typer(mcp_server.admin.token_commands.app, name="token")
app.add_typer(mcp_server.admin.upkeep_commands.app)


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator["Bot"]:
    if settings.server_url:
        from bot.remote import remote_bot

        async with remote_bot(settings) as bot:
            yield bot
    else:
        from mcp_server.desk import Desk
        from mcp_server.protocol.warming import worker_starting

        with Desk(settings) as desk, worker_starting(desk):
            async with bot_at(desk, settings) as bot:
                yield bot


@asynccontextmanager
async def bot_at(desk: "Desk", settings: Settings) -> AsyncIterator["Bot"]:
    """A bot whose MCP server is in this process."""
    from fastmcp import Client

    from bot.turn import Bot
    from mcp_server.protocol.server import build_server, named_caller

    # The bot reads each reply into its pydantic type, so the client need not check it as well.
    async with Client(build_server(lambda: desk, named_caller, output_schemas=False)) as client:
        bot = Bot(settings, desk.database, client)
        try:
            yield bot
        finally:
            await bot.close()


@asynccontextmanager
async def trial(settings: Settings) -> AsyncIterator[tuple["Bot", "Load"]]:
    """A bot in a temporary home, which holds one file at a time."""
    from mcp_server.datasets.keeping import load_alone
    from mcp_server.desk import Desk

    with TemporaryDirectory(prefix="factdesk-eval-") as folder:
        apart = settings.model_copy(update={"home": Path(folder), "database_url": None})
        with Desk(apart) as desk:
            async with bot_at(desk, apart) as bot:
                yield bot, partial(load_alone, apart)


app.command("eval")(commands.eval_command(trial))


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="Any but loopback needs sign-in.")] = DEFAULT_HOST,
    port: int = DEFAULT_PORT,
) -> None:
    """Serve /mcp and the trace pages, and Slack and Teams where they are set up."""
    from bot import web
    from bot.serving import process as service
    from mcp_server.desk import Desk
    from mcp_server.monitoring.work import start_monitoring
    from mcp_server.protocol.warming import keep_warm
    from mcp_server.web.app import build_app

    settings = Settings().listening_on(host, port)
    start_monitoring(settings)

    async def run() -> None:
        with Desk(settings) as desk:
            async with bot_at(desk, settings) as bot:
                reader = bot.proofreader(Usage()) if settings.proofread_clients else None
                pages = build_app(desk, host=host, extra_routes=web.routes(bot), proofreader=reader)
                warming = asyncio.create_task(keep_warm(desk))
                await service.serve(bot, pages, host, port)
                warming.cancel()

    asyncio.run(run())


@app.command("bot")
def run_bot(
    host: Annotated[str, typer.Option(help="For /healthz and /readyz.")] = DEFAULT_HOST,
    port: int = DEFAULT_PORT + 2,
) -> None:
    """Answer in Slack and Teams, with the tools of the server at FACTDESK_SERVER_URL."""
    from bot.serving import process as service
    from mcp_server.monitoring.work import start_monitoring

    settings = Settings()
    start_monitoring(settings)
    asyncio.run(service.serve_apart(settings, host, port))


@app.command()
def demo(
    out: Annotated[Path, typer.Option(help="For the chart and trace.")] = Path("factdesk-demo"),
    home: Annotated[Path | None, typer.Option(help="A new folder to keep the samples in.")] = None,
) -> None:
    """Load invented samples, hold a short thread, and write its chart and trace."""
    from bot.cli.demo import hold_thread
    from catalog.packs import built_in, how_to_load, part_of
    from mcp_server.access import OPERATOR
    from mcp_server.desk import Desk
    from mcp_server.web.standalone import standalone_page

    demos = [part_of(pack, "demo") for pack in built_in()]

    async def run(settings: Settings, page: Path) -> None:
        with Desk(settings) as desk:
            async with bot_at(desk, settings) as bot:
                trace_id = await hold_thread(bot, [q for each in demos for q in each.THREAD], page)
            page.write_text(standalone_page(desk, OPERATOR, trace_id), encoding="utf-8")

    if home and home.exists():
        raise Refusal(f"{home} exists already. Give the samples a new folder.")
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="factdesk-demo-") as folder:
        home = (home or Path(folder)).resolve()
        # Defaults alone, so that the demo touches none of the user's data, database or keys.
        settings = Settings.model_construct(home=home, embedding_model="none")
        for each in demos:
            each.load(settings)
        asyncio.run(run(settings, out.resolve() / "trace.html"))
    print(f"\nAll of this data is invented. For real data, run {how_to_load()}.")


@app.command()
def doctor() -> None:
    """Check the set-up, and say how to mend what is wrong."""
    from bot.cli.doctor import examine
    from mcp_server.admin.checks import CHECKS

    raise typer.Exit(0 if asyncio.run(examine(Settings(), CHECKS)) else 1)


def main() -> None:
    os.environ["FASTMCP_CHECK_FOR_UPDATES"] = "off"
    # Nearly all that a start allocates lives to the end, and looking through it for garbage, then
    # and again on the way out, would take a quarter of a short command's time.
    gc.set_threshold(1_000_000)
    gc.callbacks.append(lambda *_: gc.set_threshold(50_000))  # once the start is over
    atexit.register(gc.freeze)
    try:
        app()
    except (FactdeskError, OSError) as error:
        raise SystemExit(f"Error: {error}") from None
    except ValidationError as error:
        if not error.title.endswith("Settings"):
            raise
        raise SystemExit(f"Error: {faults_in_settings(error)}") from None


if __name__ == "__main__":
    main()

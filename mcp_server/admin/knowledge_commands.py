"""`factdesk learn` and `factdesk knowledge`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from catalog.errors import Refusal
from mcp_server.access import OPERATOR
from mcp_server.admin.terminal import say
from mcp_server.settings import ServerSettings

if TYPE_CHECKING:
    from mcp_server.state.knowledge import Item, Knowledge

app = typer.Typer(help="List, approve and remove what Factdesk was taught.", no_args_is_help=True)

Ids = Annotated[list[str] | None, typer.Argument(help="As `factdesk knowledge list` shows them.")]


def learn_command(model: Callable[[], Callable[[str], str] | None]) -> Callable[..., None]:
    """`model()` gives the function from a prompt to a reply, or None if no model is set."""

    def learn(
        paths: Annotated[list[Path], typer.Argument(help="Scripts, glossaries or their folders.")],
    ) -> None:
        """Learn from the newsroom's SQL, Python, notebooks and glossaries. None is run."""
        from mcp_server.admin.learning import learn_files

        if not learn_files(ServerSettings(), _knowledge(), paths, model(), say):
            raise typer.Exit(1)

    return learn


@app.command("list")
def list_items(
    kind: Annotated[list[str] | None, typer.Option(help="Such as term, jargon or query.")] = None,
    proposed: Annotated[bool, typer.Option("--proposed", help="Only the unapproved.")] = False,
) -> None:
    """List the entries, with who proposed and who approved each."""
    for item in _knowledge().items(OPERATOR, *kind or ()):
        if not (proposed and item.approved_at):
            say(_line(item))


@app.command()
def approve(
    ids: Ids = None,
    summaries: Annotated[
        bool, typer.Option("--summaries", help="Every summary that a model has proposed.")
    ] = False,
) -> None:
    """Put proposed entries into effect."""
    if not (ids or summaries):
        raise Refusal("Give the entries' ids, or --summaries.")
    knowledge = _knowledge()
    waiting = knowledge.items(OPERATOR, "summary") if summaries else []
    for item_id in [*(ids or ()), *(item.id for item in waiting if not item.approved_at)]:
        say(_line(knowledge.approve(OPERATOR, item_id)))


@app.command()
def remove(
    ids: Ids = None,
    file: Annotated[Path | None, typer.Option(help="All that was learned from this file.")] = None,
) -> None:
    """Remove entries."""
    if not (ids or file):
        raise Refusal("Give the entries' ids, or --file.")
    knowledge = _knowledge()
    count = len([knowledge.remove(OPERATOR, item_id) for item_id in ids or ()])
    if file and not (count := count + knowledge.withdraw(str(file.resolve()))):
        raise Refusal(f"Nothing was learned from {file}.")
    say(f"Removed {count}.")


def _line(item: "Item") -> str:
    state = f"approved by {item.approved_by}" if item.approved_at else "proposed"
    words = ": ".join(filter(None, [item.content.name, item.text]))
    source = getattr(item.content, "credit", "") or item.proposed_by
    mark = "model-written " if getattr(item.content, "model_written", False) else ""
    return f"{item.id}  {item.kind:<7}  {item.scope:<8}  {words}  ({mark}from {source}; {state})"


def _knowledge() -> "Knowledge":
    from mcp_server.state.database import Database
    from mcp_server.state.knowledge import Knowledge

    return Knowledge(Database(ServerSettings()))

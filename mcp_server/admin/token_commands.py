"""`factdesk token`: who may call the MCP server over HTTP."""

import re
from datetime import timedelta
from typing import TYPE_CHECKING, Annotated

import typer

from catalog.errors import Refusal
from mcp_server.access import Caller
from mcp_server.admin.terminal import say
from mcp_server.settings import ServerSettings

if TYPE_CHECKING:
    from mcp_server.state.tokens import Tokens

app = typer.Typer(help="Create, list and revoke tokens for MCP over HTTP.", no_args_is_help=True)

Person = Annotated[str, typer.Argument(help="An email address, slack:USER-ID or teams:OBJECT-ID.")]


@app.command()
def create(
    person: Person,
    name: Annotated[str | None, typer.Option(help="The name shown in traces.")] = None,
    days: Annotated[int | None, typer.Option(min=1, max=3650, help="Until it expires.")] = None,
    bot: Annotated[
        bool, typer.Option("--bot", help="For Factdesk's own bot, which may speak for anyone.")
    ] = False,
) -> None:
    """Print a new token. It is shown only once."""
    lifetime = timedelta(days=days) if days else None
    say(_tokens().create(_caller(person, name or person), "bot" if bot else "mcp", lifetime))


@app.command("list")
def list_tokens() -> None:
    """List the tokens, browser sessions and grants to MCP clients that are in force."""
    for token in _tokens().all():
        expiry = f"until {token.expires_at:%Y-%m-%d}" if token.expires_at else "no expiry"
        holder = f"{token.name}, in {token.client.name}" if token.client else token.name
        say(f"{token.id}  {token.use:<7}  {expiry:<16}  {token.person}  {holder}")


@app.command()
def revoke(which: Annotated[str, typer.Argument(help="A token's id, or a person.")]) -> None:
    """End one token or grant, or all that a person has, browser sessions too."""
    count = _tokens().revoke(which)
    if not count:
        raise Refusal(f"No token or person matches {which}. `factdesk token list` shows them.")
    say(f"Revoked {count}.")


def _caller(person: str, name: str) -> Caller:
    if re.fullmatch(r"(slack|teams):[\w-]+", person):
        return Caller(person=person, name=name)
    email = person.removeprefix("email:").lower()
    if re.fullmatch(r"[^@\s:]+@[^@\s:]+", email):
        return Caller(person=f"email:{email}", name=name, email=email)
    raise Refusal(f"{person} is not a person. Give an email address, slack:USER or teams:ID.")


def _tokens() -> "Tokens":
    from mcp_server.state.database import Database
    from mcp_server.state.tokens import Tokens

    return Tokens(Database(ServerSettings()))

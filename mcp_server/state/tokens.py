"""Secrets that stand for a person, in an MCP client or a browser. Only their hashes are kept."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from mcp_server.access import Caller
from mcp_server.state.database import Database, Moment, metadata, new_id, now

Use = Literal["mcp", "bot", "browser"]  # a "bot" token may speak for anyone

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("digest", sa.String, nullable=False, unique=True),
    sa.Column("use", sa.String, nullable=False),
    sa.Column("person", sa.String, nullable=False),
    sa.Column("name", sa.String, nullable=False),
    sa.Column("email", sa.String),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("expires_at", Moment),
)


class Token(BaseModel):
    id: str
    use: Use
    person: str
    name: str
    email: str | None
    created_at: datetime
    expires_at: datetime | None

    @property
    def caller(self) -> Caller:
        return Caller(person=self.person, name=self.name, email=self.email)


class Tokens:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, caller: Caller, use: Use, lifetime: timedelta | None = None) -> str:
        """The new secret, which cannot be had again."""
        secret = f"factdesk_{secrets.token_urlsafe(32)}"
        fields = caller.model_dump(include={"person", "name", "email"}) | {
            "id": new_id(),
            "digest": _digest(secret),
            "use": use,
            "created_at": now(),
            "expires_at": None if lifetime is None else now() + lifetime,
        }
        with self.database.begin() as connection:
            connection.execute(tokens.delete().where(tokens.c.expires_at <= now()))
            connection.execute(tokens.insert(), fields)
        return secret

    def verify(self, secret: str, *uses: Use) -> Token | None:
        found = self._live(tokens.c.digest == _digest(secret), tokens.c.use.in_(uses))
        return found[0] if found else None

    def all(self) -> list[Token]:
        return self._live()

    def revoke(self, which: str) -> int:
        """End one token by its id, or all that a person has. Returns how many there were."""
        chosen = sa.or_(tokens.c.id == which, tokens.c.person == which)
        if "@" in which:
            chosen |= tokens.c.email == which.removeprefix("email:").lower()
        with self.database.begin() as connection:
            return connection.execute(tokens.delete().where(chosen)).rowcount

    def _live(self, *conditions: sa.ColumnElement[bool]) -> list[Token]:
        unexpired = sa.or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > now())
        query = tokens.select().where(unexpired, *conditions).order_by(tokens.c.created_at)
        with self.database.begin() as connection:
            return [Token.model_validate(row._mapping) for row in connection.execute(query)]


def _digest(secret: str) -> str:
    # A fast hash is enough: the secret is 256 random bits, not a password.
    return hashlib.sha256(secret.encode()).hexdigest()

"""Secrets that stand for a person, in an MCP client or a browser. Only their hashes are kept."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from mcp_server.access import Caller
from mcp_server.state.database import Database, Moment, metadata, new_id, now

# A "bot" token may speak for anyone. A grant is a "code" until its "client" has collected it.
Use = Literal["mcp", "bot", "browser", "code", "client"]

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
    sa.Column("sign_in", sa.String),  # that it rests on, unless the operator made it
    sa.Column("client", sa.JSON(none_as_null=True)),
)

# A person's sign-in at the issuer, with the encrypted proof by which it is confirmed again.
sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("proof", sa.Text, nullable=False),
)


class Grantee(BaseModel):
    """The MCP client that a grant is for."""

    id: str
    name: str
    scopes: list[str]


class Token(BaseModel):
    id: str
    use: Use
    person: str
    name: str
    email: str | None
    created_at: datetime
    expires_at: datetime | None
    sign_in: str | None
    client: Grantee | None

    @property
    def caller(self) -> Caller:
        return Caller(person=self.person, name=self.name, email=self.email)


class Tokens:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, caller: Caller, use: Use, lifetime: timedelta | None = None) -> str:
        """The new secret, which cannot be had again."""
        with self.database.begin() as connection:
            return _add(connection, caller, use, lifetime)

    def begin_sign_in(self, caller: Caller, proof: str, lifetime: timedelta) -> str:
        """The secret of a new browser session."""
        id = new_id()
        with self.database.begin() as connection:
            secret = _add(connection, caller, "browser", lifetime, sign_in=id)
            connection.execute(sign_ins.insert(), {"id": id, "proof": proof})
        return secret

    def grant(self, session: Token, client: Grantee, lifetime: timedelta) -> str:
        """The secret of a new grant, which rests on the same sign-in as the session."""
        more = {"sign_in": session.sign_in, "client": client.model_dump()}
        with self.database.begin() as connection:
            return _add(connection, session.caller, "code", lifetime, **more)

    def rotate(self, secret: str, lifetime: timedelta) -> tuple[str, str] | None:
        """A grant's id and its next secret. Of two who bring the same one, only one gets them."""
        new = _new_secret()
        change = (
            tokens.update()
            .where(tokens.c.digest == _digest(secret))
            .values(digest=_digest(new), use="client", expires_at=now() + lifetime)
        )
        with self.database.begin() as connection:
            id = connection.scalar(change.returning(tokens.c.id))
        return (id, new) if id else None

    def proof(self, sign_in: str) -> str:
        query = sa.select(sign_ins.c.proof).where(sign_ins.c.id == sign_in)
        with self.database.begin() as connection:
            return connection.scalar(query) or ""

    def renew_sign_in(self, sign_in: str, proof: str) -> None:
        with self.database.begin() as connection:
            connection.execute(sign_ins.update().where(sign_ins.c.id == sign_in), {"proof": proof})

    def end_sign_in(self, sign_in: str) -> None:
        with self.database.begin() as connection:
            _delete(connection, tokens.c.sign_in == sign_in)

    def verify(self, secret: str, *uses: Use) -> Token | None:
        found = self._live(tokens.c.digest == _digest(secret), tokens.c.use.in_(uses))
        return found[0] if found else None

    def get(self, id: str) -> Token | None:
        return next(iter(self._live(tokens.c.id == id)), None)

    def all(self) -> list[Token]:
        return self._live()

    def revoke(self, which: str) -> int:
        """End one token by its id, or all that a person has. Returns how many there were."""
        chosen = sa.or_(tokens.c.id == which, tokens.c.person == which)
        if "@" in which:
            chosen |= tokens.c.email == which.removeprefix("email:").lower()
        with self.database.begin() as connection:
            return _delete(connection, chosen)

    def _live(self, *conditions: sa.ColumnElement[bool]) -> list[Token]:
        unexpired = sa.or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > now())
        query = tokens.select().where(unexpired, *conditions).order_by(tokens.c.created_at)
        with self.database.begin() as connection:
            return [Token.model_validate(row._mapping) for row in connection.execute(query)]


def _add(
    connection: sa.Connection, caller: Caller, use: Use, lifetime: timedelta | None, **more: object
) -> str:
    secret = _new_secret()
    fields = caller.model_dump(include={"person", "name", "email"}) | {
        "id": new_id(),
        "digest": _digest(secret),
        "use": use,
        "created_at": now(),
        "expires_at": None if lifetime is None else now() + lifetime,
    }
    _delete(connection, tokens.c.expires_at <= now())
    connection.execute(tokens.insert(), fields | more)
    return secret


def _delete(connection: sa.Connection, chosen: sa.ColumnElement[bool]) -> int:
    """A proof is kept no longer than the tokens that rest on it."""
    count = connection.execute(tokens.delete().where(chosen)).rowcount
    in_use = sa.exists().where(tokens.c.sign_in == sign_ins.c.id)
    connection.execute(sign_ins.delete().where(~in_use))
    return count


def _new_secret() -> str:
    return f"factdesk_{secrets.token_urlsafe(32)}"


def _digest(secret: str) -> str:
    # A fast hash is enough: the secret is 256 random bits, not a password.
    return hashlib.sha256(secret.encode()).hexdigest()

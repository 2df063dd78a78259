"""Traces and their steps. Steps are only ever appended."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from catalog.errors import Refusal
from catalog.types import Access
from mcp_server.access import Caller
from mcp_server.state.database import Database, Moment, metadata, new_id, now
from mcp_server.state.digests import digest, digests, searchable
from mcp_server.state.members import Members
from mcp_server.types import Kind, Role

MAX_TITLE = 200
ALL = 2**31 - 1

traces = sa.Table(
    "traces",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("words", sa.Text, nullable=False, server_default=""),  # the title, made searchable
    sa.Column("owner", sa.String, nullable=False, index=True),
    sa.Column("audience", sa.String, nullable=False),
    sa.Column("conversation", sa.String, unique=True),
    sa.Column("version", sa.String),  # of the warehouse, while a turn is under way
    sa.Column("step_count", sa.Integer, nullable=False, default=0),
    sa.Column("result_count", sa.Integer, nullable=False, default=0),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("updated_at", Moment, nullable=False, index=True),
    sa.Column("channel", sa.String, index=True),
    sa.Column("owner_email", sa.String),
)

# Who spoke or clicked, or was in the group chat. In a channel, only membership gives access.
participants = sa.Table(
    "participants",
    metadata,
    sa.Column("trace_id", sa.ForeignKey("traces.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("identity", sa.String, primary_key=True, index=True),
)

steps = sa.Table(
    "steps",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("trace_id", sa.ForeignKey("traces.id", ondelete="CASCADE"), nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("name", sa.String),
    sa.Column("author", sa.String, nullable=False),
    sa.Column("role", sa.String, nullable=False),
    sa.Column("description", sa.Text, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("inputs", sa.JSON, nullable=False),
    sa.Column("parent", sa.String),
    sa.Column("version", sa.String),
    sa.Column("created_at", Moment, nullable=False),
    sa.UniqueConstraint("trace_id", "number"),
    sa.Index("ix_steps_kind_created_at", "kind", "created_at"),
)

# The statements of every turn are built once, as building one takes longer than running it.
_WITH_PEOPLE = sa.select(traces, participants.c.identity).join(participants)
_BY_ID = _WITH_PEOPLE.where(traces.c.id == sa.bindparam("key"))
_BY_CONVERSATION = _WITH_PEOPLE.where(traces.c.conversation == sa.bindparam("key"))
_NEW_TRACE, _NEW_PEOPLE = traces.insert(), participants.insert()
_NEW_STEP, _NEW_DIGEST = steps.insert(), digests.insert()
_LATEST = (
    steps.select()
    .where(steps.c.trace_id == sa.bindparam("trace"))
    .order_by(steps.c.number.desc())
    .limit(sa.bindparam("last", type_=sa.Integer))
)
_OF_KINDS = _LATEST.where(steps.c.kind.in_(sa.bindparam("kinds", expanding=True)))
# Only results have names. Asked for their kind, SQLite would go through every trace's.
_RESULT_NAMED = _LATEST.where(steps.c.name == sa.bindparam("key"))
_RESULT_BY_ID = _LATEST.where(steps.c.name.is_not(None), steps.c.id == sa.bindparam("key"))
# It locks the trace's row, so writers side by side get different numbers.
_COUNT_STEP = (
    traces.update()
    .where(traces.c.id == sa.bindparam("trace"))
    .values(
        step_count=traces.c.step_count + 1,
        result_count=traces.c.result_count + sa.bindparam("results"),
        version=sa.case(
            (sa.bindparam("between_turns", type_=sa.Boolean), sa.null()),
            else_=sa.func.coalesce(sa.bindparam("read", type_=sa.String), traces.c.version),
        ),
        title=sa.case(
            (traces.c.title == "", sa.bindparam("first_title", type_=sa.Text)), else_=traces.c.title
        ),
        words=sa.case(
            (traces.c.title == "", sa.bindparam("first_words", type_=sa.Text)), else_=traces.c.words
        ),
    )
    .returning(traces.c.step_count, traces.c.result_count)
)


class Trace(BaseModel):
    id: str
    title: str
    access: Access
    version: str | None = None
    created_at: datetime
    updated_at: datetime


class Entry(BaseModel):
    """A step before it has its place in a trace."""

    kind: Kind
    author: str
    role: Role
    description: str
    content: dict[str, Any]
    inputs: Sequence[str] = ()  # ids of the steps that it depends on
    parent: str | None = None  # id of the step that it is an edit or a rerun of
    version: str | None = None  # of the warehouse that it read


class Step(Entry):
    id: str
    trace_id: str
    number: int
    name: str | None  # r1, r2, ... for results
    created_at: datetime


class NoSuchTrace(Refusal):
    """Worded alike for the absent and the private, so that neither can be told from the other."""

    message = "There is no such trace or result, or it is private to other people."

    def __init__(self) -> None:
        super().__init__(self.message)


class Unconfirmed(NoSuchTrace):
    message = (
        "This opens only for those who can read its thread, and Slack or Teams could not be asked "
        "who they are. Try again. If it lasts, ask the operator whether the bot is running."
    )


class Traces:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.directory = Members(database)

    def start(self, caller: Caller, title: str = "") -> Trace:
        trace = Trace(
            id=new_id(), title=title, access=caller.access(), created_at=now(), updated_at=now()
        )
        fields = trace.model_dump(exclude={"access"}) | trace.access.model_dump(exclude={"people"})
        with self.database.begin() as connection:
            connection.execute(_NEW_TRACE, fields | {"words": searchable(title)})
            _add_people(connection, trace.id, caller.identities)
        return trace

    def resume(self, caller: Caller) -> Trace:
        """The trace of the caller's conversation, which they thereby join, or a new one."""
        trace = self.of_conversation(caller.conversation) if caller.conversation else None
        if trace is None:
            try:
                return self.start(caller)
            except sa.exc.IntegrityError:  # someone else has just started it
                if not (trace := self.of_conversation(caller.conversation or "")):
                    raise
        self.join(trace, caller)
        return self.open(caller, trace.id)

    def open(self, caller: Caller, trace_id: str) -> Trace:
        """The only way to a trace by its id, so that `may_see` is never skipped."""
        trace = self._find(_BY_ID, trace_id)
        if trace is None:
            raise NoSuchTrace
        if not self.directory.may_see(caller, trace.access, trace.updated_at):
            channel = trace.access.channel
            is_unknown = channel and self.directory.is_silent(caller, channel)
            raise Unconfirmed if is_unknown else NoSuchTrace
        return trace

    def open_step(self, caller: Caller, step_id: str) -> tuple[Trace, Step]:
        with self.database.begin() as connection:
            row = connection.execute(steps.select().where(steps.c.id == step_id)).first()
        if row is None:
            raise NoSuchTrace
        return self.open(caller, row.trace_id), Step.model_validate(row._mapping)

    def of_conversation(self, conversation: str) -> Trace | None:
        return self._find(_BY_CONVERSATION, conversation)

    def join(self, trace: Trace, caller: Caller) -> None:
        """Count the caller among those who took part."""
        if caller.person == trace.access.owner and caller.email and not trace.access.owner_email:
            this = traces.update().where(traces.c.id == trace.id)
            with self.database.begin() as connection:
                connection.execute(this.values(owner_email=caller.email.lower()))
        self.admit(trace, caller.identities)

    def admit(self, trace: Trace, identities: frozenset[str]) -> None:
        for identity in identities - trace.access.people:
            # They may be joining by two calls at once.
            with suppress(sa.exc.IntegrityError), self.database.begin() as connection:
                _add_people(connection, trace.id, [identity])

    def append(self, trace: Trace, entry: Entry) -> Step:
        is_result = entry.kind == "result"
        change = {
            "trace": trace.id,
            "results": int(is_result),
            "between_turns": entry.kind in ("question", "answer"),
            "read": entry.version,
            "first_title": _title(entry),
            "first_words": searchable(_title(entry)),
            "updated_at": now(),
        }
        with self.database.begin() as connection:
            counts = connection.execute(_COUNT_STEP, change).first()
            if counts is None:
                raise NoSuchTrace
            fields = dict(entry) | {
                "id": new_id(),
                "trace_id": trace.id,
                "number": counts.step_count,
                "name": f"r{counts.result_count}" if is_result else None,
                "created_at": now(),
            }
            connection.execute(_NEW_STEP, fields)
            place = {name: fields[name] for name in ("trace_id", "number", "kind", "created_at")}
            connection.execute(_NEW_DIGEST, place | digest(entry.kind, entry.content))
        return Step(**fields)

    def steps(self, trace: Trace, *kinds: Kind, last: int | None = None) -> list[Step]:
        """In order: all of them, or only those of some kinds, or only the last few of those."""
        query = _OF_KINDS if kinds else _LATEST
        return self._steps(query, trace=trace.id, kinds=kinds, last=ALL if last is None else last)

    def named(self, trace: Trace, name: str) -> Step | None:
        """A result of this trace, by its name (r1) or its id."""
        query = _RESULT_NAMED if name.startswith("r") else _RESULT_BY_ID
        return next(iter(self._steps(query, trace=trace.id, key=name, last=1)), None)

    def _steps(self, query: sa.Executable, **given: object) -> list[Step]:
        with self.database.begin() as connection:
            rows = connection.execute(query, given).all()
        return [Step.model_validate(row._asdict()) for row in reversed(rows)]

    def _find(self, query: sa.Executable, key: str) -> Trace | None:
        with self.database.begin() as connection:
            rows = connection.execute(query, {"key": key}).all()
        if not rows:
            return None
        fields = dict(rows[0]._mapping)
        access = Access.model_validate(fields | {"people": {row.identity for row in rows}})
        return Trace.model_validate(fields | {"access": access})


def _title(entry: Entry) -> str:
    return entry.description[:MAX_TITLE] if entry.kind in ("question", "search", "result") else ""


def _add_people(connection: sa.Connection, trace_id: str, identities: Collection[str]) -> None:
    rows = [{"trace_id": trace_id, "identity": identity} for identity in identities]
    connection.execute(_NEW_PEOPLE, rows)

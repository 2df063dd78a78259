"""Finding, renaming, sharing and deleting traces."""

import re

import sqlalchemy as sa

from catalog.errors import Refusal
from mcp_server.access import OPERATOR, Caller
from mcp_server.state.digests import digests, searchable
from mcp_server.state.knowledge import knowledge
from mcp_server.state.members import NEVER
from mcp_server.state.traces import (
    MAX_TITLE,
    NoSuchTrace,
    Trace,
    Traces,
    participants,
    steps,
    traces,
)

PAGE = 30


def owns(caller: Caller, trace: Trace) -> bool:
    return caller == OPERATOR or caller.started(trace.access)


class Archive:
    def __init__(self, store: Traces) -> None:
        self.store = store

    def visible_to(self, caller: Caller) -> sa.ColumnElement[bool]:
        """`may_see`, for a query on `traces`. `Traces.open` still has the last word."""
        if caller == OPERATOR:
            return sa.true()
        latest = sa.func.max(traces.c.updated_at)
        query = sa.select(traces.c.channel, latest).where(traces.c.channel.is_not(None))
        with self.store.database.begin() as connection:
            changes = dict(connection.execute(query.group_by(traces.c.channel)).all())
        changed = max(changes.values(), default=NEVER)
        readable = self.store.directory.readable(caller, changes, changed)
        is_group_chat = (traces.c.conversation + "#").startswith(traces.c.channel + "#")
        return sa.or_(
            traces.c.audience == "newsroom" if caller.in_newsroom else sa.false(),
            sa.and_(traces.c.channel.in_(readable), sa.or_(~is_group_chat, _took_part(caller))),
            sa.and_(traces.c.channel.is_(None), _took_part(caller)),
        )

    def find(
        self, caller: Caller, words: str = "", *, own: bool = False, page: int = 0
    ) -> list[Trace]:
        """Newest first: those whose title, questions, answers or notes hold all the words."""
        query = (
            sa.select(traces.c.id)
            .where(self.visible_to(caller), traces.c.step_count > 0)
            .where(_took_part(caller) if own else sa.true())
            .where(*map(_mentions, _terms(words)[:20]))
            .order_by(traces.c.updated_at.desc())
            .limit(PAGE)
            .offset(page * PAGE)
        )
        with self.store.database.begin() as connection:
            found = connection.scalars(query).all()
        return [trace for trace_id in found if (trace := self.peek(caller, trace_id))]

    def peek(self, caller: Caller, trace_id: str) -> Trace | None:
        try:
            return self.store.open(caller, trace_id)
        except NoSuchTrace:
            return None

    def rename(self, caller: Caller, trace_id: str, title: str) -> None:
        self._check_owner(caller, trace_id, "rename")
        if not 1 <= len(title) <= MAX_TITLE:
            raise Refusal(f"A title needs 1 to {MAX_TITLE} characters, not {len(title):,}.")
        self._change(trace_id, traces.update().values(title=title, words=searchable(title)))

    def share(self, caller: Caller, trace_id: str) -> None:
        self._check_owner(caller, trace_id, "share")
        self._change(trace_id, traces.update().values(audience="newsroom"))

    def delete(self, caller: Caller, trace_id: str) -> None:
        """Its verified queries go with it, as they repeat its questions."""
        self._check_owner(caller, trace_id, "delete")
        its_steps = sa.select(steps.c.id).where(steps.c.trace_id == trace_id)
        with self.store.database.begin() as connection:
            connection.execute(knowledge.delete().where(knowledge.c.origin.in_(its_steps)))
            connection.execute(traces.delete().where(traces.c.id == trace_id))

    def _check_owner(self, caller: Caller, trace_id: str, verb: str) -> None:
        if not owns(caller, self.store.open(caller, trace_id)):
            raise Refusal(f"Only the person who started a trace can {verb} it.")

    def _change(self, trace_id: str, statement: sa.Update) -> None:
        with self.store.database.begin() as connection:
            connection.execute(statement.where(traces.c.id == trace_id))


def _took_part(caller: Caller) -> sa.ColumnElement[bool]:
    theirs = participants.c.identity.in_(caller.identities)
    return traces.c.id.in_(sa.select(participants.c.trace_id).where(theirs))


def _terms(words: str) -> list[str]:
    """Each word, or phrase in quotation marks."""
    return [*filter(None, map(searchable, re.findall(r'["“][^"“”]*["”]|\S+', words)))]


def _mentions(term: str) -> sa.ColumnElement[bool]:
    said = sa.exists().where(
        digests.c.trace_id == traces.c.id, digests.c.words.contains(term, autoescape=True)
    )
    return sa.or_(traces.c.words.contains(term, autoescape=True), said)

"""What the newsroom has taught Factdesk. Nothing takes effect until a person approves it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

import sqlalchemy as sa
from pydantic import BaseModel

from catalog.errors import Refusal
from catalog.types import Access, Fact, Term
from mcp_server.access import OPERATOR, Caller
from mcp_server.state.database import Database, Moment, metadata, new_id, now
from mcp_server.state.members import Members
from mcp_server.state.traces import Trace

Scope = Literal["newsroom", "channel", "person"]
WIDEST_FIRST: tuple[Scope, ...] = ("newsroom", "channel", "person")
MAX_CHARACTERS = 50_000

knowledge = sa.Table(
    "knowledge",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("key", sa.Text, nullable=False),  # entries with one key, scope and holder are rivals
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("scope", sa.String, nullable=False),
    sa.Column("holder", sa.String, nullable=False),
    sa.Column("access", sa.JSON, nullable=False),
    sa.Column("origin", sa.String, index=True),
    sa.Column("proposer", sa.String, nullable=False),
    sa.Column("proposed_by", sa.String, nullable=False),
    sa.Column("proposed_at", Moment, nullable=False),
    sa.Column("approver", sa.String),
    sa.Column("approved_by", sa.String),
    sa.Column("approved_at", Moment),
    sa.Index("ix_knowledge_kind_scope_holder", "kind", "scope", "holder"),
)
APPROVED = knowledge.c.approved_at.is_not(None)
_OLDEST_FIRST = knowledge.select().order_by(knowledge.c.proposed_at, knowledge.c.key)
# Built once, since every question needs it.
_TERMS = _OLDEST_FIRST.where(
    knowledge.c.kind == "term",
    knowledge.c.holder.in_(sa.bindparam("holders", expanding=True)),
    APPROVED,
)


class Item(BaseModel):
    id: str
    content: Term | Fact
    scope: Scope
    holder: str  # the person or channel that it is for; empty for the newsroom
    access: Access  # of the place where it was proposed
    origin: str | None  # the file or answer that it came from
    proposer: str
    proposed_by: str
    proposed_at: datetime
    approver: str | None = None
    approved_by: str | None = None
    approved_at: datetime | None = None

    @property
    def kind(self) -> str:
        return "term" if isinstance(self.content, Term) else self.content.kind

    @property
    def text(self) -> str:
        return self.content.meaning if isinstance(self.content, Term) else self.content.text


class NoSuchItem(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such entry: it was removed, or it belongs to other people.")


class Knowledge:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.directory = Members(database)
        self._facts: tuple[object, tuple[Fact, ...]] = (None, ())

    def propose(
        self,
        caller: Caller,
        content: Term | Fact,
        scope: Scope,
        trace: Trace | None = None,
        origin: str | None = None,
    ) -> Item:
        """Give the trace that the content was taken from, if any: its privacy then applies."""
        access = trace.access if trace else caller.access()
        if not self.directory.may_see(caller, access):
            raise NoSuchItem
        item = _new_item(caller, content, scope, access, origin)
        with self.database.begin() as connection:
            connection.execute(knowledge.insert(), _row(item))
        return item

    def approve(self, caller: Caller, item_id: str) -> Item:
        """Put an entry into effect, in place of any older one of its name and scope."""
        item = self.open(caller, item_id)
        if item.approved_at:
            return item
        self._check_approver(caller, item)
        rivals = _same(_row(item), "kind", "scope", "holder", "key")
        with self.database.begin() as connection:
            connection.execute(
                knowledge.delete().where(rivals, APPROVED, knowledge.c.id != item.id)
            )
            connection.execute(
                knowledge.update().where(knowledge.c.id == item.id), _approval(caller)
            )
        return self.open(caller, item_id)

    def remember(
        self, caller: Caller, content: Term | Fact, scope: Scope, trace: Trace | None = None
    ) -> Item:
        """Propose and approve on one confirming click."""
        access = trace.access if trace else caller.access()
        self._check_approver(caller, _new_item(caller, content, scope, access, None))
        return self.approve(caller, self.propose(caller, content, scope, trace).id)

    def learn(self, origin: str, facts: Sequence[Fact]) -> None:
        """Replace all that came from a file. The operator approves it by naming the file."""
        access = Access(owner=OPERATOR.person, audience="newsroom")
        items = [_new_item(OPERATOR, fact, "newsroom", access, origin) for fact in facts]
        with self.database.begin() as connection:
            connection.execute(knowledge.delete().where(knowledge.c.origin == origin))
            if rows := [_row(item) | _approval(OPERATOR) for item in items]:
                connection.execute(knowledge.insert(), rows)

    def remove(self, caller: Caller, item_id: str) -> Item:
        item = self.open(caller, item_id)
        involved = {item.proposer, item.approver} & caller.identities or caller.started(item.access)
        if item.scope == "newsroom" and not involved and caller != OPERATOR:
            raise Refusal(
                f"This entry is {item.proposed_by}'s. They, whoever approved it, "
                "or the operator can remove it."
            )
        self._delete(knowledge.c.id == item.id)
        return item

    def withdraw(self, origin: str) -> int:
        """Drop all that came from a file, or from an answer that has since been flagged."""
        return self._delete(knowledge.c.origin == origin)

    def open(self, caller: Caller, item_id: str) -> Item:
        for item in self._select(knowledge.c.id == item_id):
            if self._is_for(caller, item):
                return item
        raise NoSuchItem

    def items(self, caller: Caller, *kinds: str) -> list[Item]:
        """All that the caller may see, proposed or approved, oldest first."""
        found = self._select(knowledge.c.kind.in_(kinds) if kinds else sa.true())
        return [item for item in found if self._is_for(caller, item)]

    def terms(self, caller: Caller) -> list[Term]:
        """The approved terms that apply, narrowest last. Of one name, the narrowest alone."""
        holders = ["", caller.channel or "", *caller.identities]
        found = self._items(_TERMS, holders=holders)
        found.sort(key=lambda item: WIDEST_FIRST.index(item.scope))
        terms: dict[str, Term] = {}
        for item in found:
            if isinstance(item.content, Term) and _holds(caller, item):
                terms.pop(_key(item.content), None)
                terms[_key(item.content)] = item.content
        return list(terms.values())

    def facts(self) -> tuple[Fact, ...]:
        """The newsroom's approved knowledge, for search: the same tuple until it changes."""
        shared = sa.and_(knowledge.c.scope == "newsroom", APPROVED)
        latest = sa.select(sa.func.count(), sa.func.max(knowledge.c.approved_at)).where(shared)
        with self.database.begin() as connection:
            revision = tuple(connection.execute(latest).one())
        cached = self._facts
        if cached[0] != revision:
            cached = self._facts = (revision, tuple(map(_as_fact, self._select(shared))))
        return cached[1]

    def _check_approver(self, caller: Caller, item: Item) -> None:
        if not _holds(caller, item):
            raise Refusal(f"Only the {item.scope} that this entry is for can confirm it.")
        access = item.access
        in_thread = caller.conversation is not None and caller.conversation == access.conversation
        spreads = item.scope == "newsroom" or (item.scope == "channel" and not in_thread)
        if not spreads or caller.started(access) or access.audience == "newsroom":
            return
        # A query repeats its trace's question, and would outlast the channel's being public.
        if item.kind == "query" and caller != OPERATOR:
            raise Refusal("Only the person who started its trace can share this query.")
        if not self.directory.is_public(access):
            raise Refusal(
                "This comes from a private conversation. "
                "Only the person who started it can share it."
            )

    def _is_for(self, caller: Caller, item: Item) -> bool:
        if caller == OPERATOR:
            return True
        return _holds(caller, item) and (
            item.approved_at is not None or self.directory.may_see(caller, item.access)
        )

    def _select(self, condition: sa.ColumnElement[bool]) -> list[Item]:
        return self._items(_OLDEST_FIRST.where(condition))

    def _items(self, query: sa.Executable, **given: object) -> list[Item]:
        with self.database.begin() as connection:
            rows = connection.execute(query, given)
            return [Item.model_validate(dict(row._mapping)) for row in rows]

    def _delete(self, condition: sa.ColumnElement[bool]) -> int:
        with self.database.begin() as connection:
            return connection.execute(knowledge.delete().where(condition)).rowcount


def _new_item(
    caller: Caller, content: Term | Fact, scope: Scope, access: Access, origin: str | None
) -> Item:
    holder = {"newsroom": "", "channel": caller.channel, "person": caller.person}[scope]
    if holder is None:
        raise Refusal("This is not a channel. Remember it for yourself or for the newsroom.")
    if not content.name.strip():
        raise Refusal("An entry needs a name.")
    if (size := len(content.model_dump_json())) > MAX_CHARACTERS:
        raise Refusal(f"The entry has {size:,} characters; the limit is {MAX_CHARACTERS:,}.")
    return Item(
        id=new_id(),
        content=content,
        scope=scope,
        holder=holder,
        access=access,
        origin=origin,
        proposer=caller.person,
        proposed_by=caller.name,
        proposed_at=now(),
    )


def _holds(caller: Caller, item: Item) -> bool:
    if item.scope == "channel":
        return item.holder == caller.channel
    return caller.in_newsroom if item.scope == "newsroom" else item.holder in caller.identities


def _as_fact(item: Item) -> Fact:
    content = item.content
    if isinstance(content, Term):
        return Fact(kind="jargon", name=content.name, text=content.meaning, credit=item.proposed_by)
    return content if content.credit else content.model_copy(update={"credit": item.proposed_by})


def _key(content: Term | Fact) -> str:
    return " ".join(content.name.replace("\0", "").casefold().split())


def _row(item: Item) -> dict[str, Any]:
    records = item.model_dump(mode="json", include={"content", "access"})
    return dict(item) | records | {"kind": item.kind, "key": _key(item.content)}


def _approval(caller: Caller) -> dict[str, Any]:
    return {"approver": caller.person, "approved_by": caller.name, "approved_at": now()}


def _same(row: Mapping[str, Any], *columns: str) -> sa.ColumnElement[bool]:
    return sa.and_(*(knowledge.c[name] == row[name] for name in columns))

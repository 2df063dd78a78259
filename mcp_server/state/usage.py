"""How Factdesk is used. Counts cover everyone; words come only from what the viewer may see."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from mcp_server.access import Caller
from mcp_server.state.archive import Archive
from mcp_server.state.digests import digests
from mcp_server.state.traces import Step, Trace, Traces, steps, traces
from mcp_server.types import Kind

LISTED = 15
STEP_ID = (
    sa.select(steps.c.id)
    .where(steps.c.trace_id == digests.c.trace_id, steps.c.number == digests.c.number)
    .scalar_subquery()
)


@dataclass
class Listing:
    newest: list[tuple[Trace, Step]]
    count: int  # of all that the viewer may see


@dataclass
class UsageReport:
    questions: int
    statuses: Counter[str]
    verdicts: Counter[str]
    model_calls: int
    cost_usd: float
    variables: list[tuple[str, int]]
    declines: Listing
    failures: Listing
    flags: Listing


def usage_report(
    store: Traces,
    caller: Caller,
    since: datetime,
    listed: int = LISTED,
    title: Callable[[str], str | None] = str,
) -> UsageReport:
    """`title` gives the name under which a variable is counted, or None to leave it out."""

    def rows(kind: Kind, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
        query = query.where(digests.c.kind == kind, digests.c.created_at >= since)
        with store.database.begin() as connection:
            return connection.execute(query).all()

    def tally(kind: Kind, column: sa.ColumnElement[str], *where: sa.Exists) -> Counter[str]:
        query = sa.select(column, sa.func.count()).where(*where).group_by(column)
        return Counter(dict(rows(kind, query)))

    def latest(kind: Kind, *statuses: str) -> Listing:
        query = sa.select(STEP_ID).where(digests.c.status.in_(statuses), visible)
        query = query.order_by(digests.c.created_at.desc()).limit(listed)
        newest = [store.open_step(caller, step_id) for (step_id,) in rows(kind, query)]
        counts = tally(kind, digests.c.status, visible)
        return Listing(newest, sum(counts[status] for status in statuses))

    theirs = Archive(store).visible_to(caller)
    visible = sa.exists().where(traces.c.id == digests.c.trace_id, theirs)
    sums = sa.select(sa.func.sum(digests.c.model_calls), sa.func.sum(digests.c.cost_usd))
    [(model_calls, cost_usd)] = rows("usage", sums)
    variables: Counter[str] = Counter()
    # Even a variable's name can give away what a private story is about.
    for names, times in tally("result", digests.c.variables, visible).items():
        variables.update(dict.fromkeys(filter(None, map(title, json.loads(names))), times))
    return UsageReport(
        questions=tally("question", digests.c.status).total(),
        statuses=tally("answer", digests.c.status),
        verdicts=tally("review", digests.c.status),
        model_calls=model_calls or 0,
        cost_usd=cost_usd or 0,
        variables=variables.most_common(LISTED),
        declines=latest("answer", "declined"),
        failures=latest("answer", "failed"),
        flags=latest("review", "flagged", "wrong"),
    )

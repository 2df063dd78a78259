"""How Factdesk is used. Counts cover everyone; words come only from what the viewer may see."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from mcp_server.access import Caller
from mcp_server.state.archive import visible_to
from mcp_server.state.traces import Step, Trace, Traces, steps, traces
from mcp_server.types import Kind

LISTED = 15
STATUS = steps.c.content[("answer", "status")].as_string()
VERDICT = steps.c.content["verdict"].as_string()
VARIABLES = steps.c.content[("outcome", "variables")].as_string()
CALLS, COST = steps.c.content["model_calls"].as_integer(), steps.c.content["cost_usd"].as_float()
FLAGS = ("flagged", "wrong")

Condition = sa.ColumnElement[bool]


@dataclass
class UsageReport:
    questions: int
    statuses: Counter[str]
    verdicts: Counter[str]
    model_calls: int
    cost_usd: float
    variables: list[tuple[str, int]]
    declines: list[tuple[Trace, Step]]
    flags: list[tuple[Trace, Step]]


def usage_report(store: Traces, caller: Caller, since: datetime) -> UsageReport:
    def rows(kind: Kind, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
        query = query.where(steps.c.kind == kind, steps.c.created_at >= since)
        with store.database.begin() as connection:
            return connection.execute(query).all()

    def tally(kind: Kind, value: sa.ColumnElement[str], *where: Condition) -> Counter[str]:
        query = sa.select(value.label("value"), sa.func.count()).where(*where).group_by("value")
        return Counter(dict(rows(kind, query)))

    def latest(kind: Kind, which: Condition) -> list[tuple[Trace, Step]]:
        query = sa.select(steps.c.id).where(which, visible).order_by(steps.c.created_at.desc())
        return [store.open_step(caller, row.id) for row in rows(kind, query.limit(LISTED))]

    visible = sa.exists().where(traces.c.id == steps.c.trace_id, visible_to(caller))
    [(model_calls, cost_usd)] = rows("usage", sa.select(sa.func.sum(CALLS), sa.func.sum(COST)))
    variables: Counter[str] = Counter()
    # Even a variable's name can give away what a private story is about.
    for names, times in tally("result", VARIABLES, visible).items():
        variables.update(dict.fromkeys(json.loads(names), times))
    return UsageReport(
        questions=tally("question", steps.c.kind).total(),
        statuses=tally("answer", STATUS),
        verdicts=tally("review", VERDICT),
        model_calls=model_calls or 0,
        cost_usd=cost_usd or 0,
        variables=variables.most_common(LISTED),
        declines=latest("answer", STATUS == "declined"),
        flags=latest("review", VERDICT.in_(FLAGS)),
    )

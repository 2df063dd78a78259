"""How Factdesk is used. Counts cover everyone; words come only from what the viewer may see."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from mcp_server.access import Caller
from mcp_server.state.library import visible_to
from mcp_server.state.traces import Kind, Step, Trace, Traces, steps, traces

LISTED = 15
STATUS = steps.c.content[("answer", "status")].as_string()
VERDICT = steps.c.content["verdict"].as_string()
FLAGS = ("flagged", "wrong")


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
    def values(kind: Kind, value: sa.ColumnElement[Any], *where: sa.ColumnElement[bool]) -> Any:
        query = sa.select(value).select_from(steps.join(traces))
        query = query.where(steps.c.kind == kind, steps.c.created_at >= since, *where)
        with store.database.begin() as connection:
            return connection.scalars(query.order_by(steps.c.created_at.desc())).all()

    def latest(kind: Kind, which: sa.ColumnElement[bool]) -> list[tuple[Trace, Step]]:
        found = values(kind, steps.c.id, which, visible_to(caller))
        return [store.open_step(caller, step_id) for step_id in found[:LISTED]]

    spent = values("usage", steps.c.content)
    # Even a variable's name can give away what a private story is about.
    read = values("result", steps.c.content[("outcome", "variables")], visible_to(caller))
    return UsageReport(
        questions=len(values("question", steps.c.id)),
        statuses=Counter(values("answer", STATUS)),
        verdicts=Counter(values("review", VERDICT)),
        model_calls=sum(usage.get("model_calls", 0) for usage in spent),
        cost_usd=sum(usage.get("cost_usd", 0) for usage in spent),
        variables=Counter(name for names in read for name in names).most_common(LISTED),
        declines=latest("answer", STATUS == "declined"),
        flags=latest("review", VERDICT.in_(FLAGS)),
    )

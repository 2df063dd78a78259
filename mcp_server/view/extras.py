"""What only the view needs of a reply. It goes in `_meta`, which no model is given."""

from collections.abc import Sequence
from typing import Any

from mcp_server.answers.exhibits import printed_table
from mcp_server.audit.record import Record
from mcp_server.exports.charts import chart_address
from mcp_server.session import Session

KEY = "factdesk/view"
MAX_CHARTS = 6


def extras(session: Session, reply: dict[str, Any], *, pictures: bool) -> dict[str, Any]:
    """`pictures` adds each chart as drawn for a wide view and for a narrow one."""
    table = {}
    if "chart_id" in reply:
        table["table"] = printed_table(session.result(reply["result_id"])).model_dump(
            exclude={"values"}
        )
    ids = _chart_ids(reply)[-MAX_CHARTS:] if pictures else []
    return {KEY: table | {"charts": _drawn(session, ids) if ids else {}}}


def _chart_ids(reply: dict[str, Any]) -> list[str]:
    """Of a chart, an answer or a trace."""
    answers = [
        step["content"]["answer"] for step in reply.get("steps", []) if step["kind"] == "answer"
    ]
    pictures = [picture for each in (reply, *answers) for picture in each.get("pictures", [])]
    return [each["chart_id"] for each in (reply, *pictures) if "chart_id" in each]


def _drawn(session: Session, chart_ids: Sequence[str]) -> dict[str, dict[str, str]]:
    record, today = Record(session.desk.traces, session.trace), session.desk.warehouse.current()
    return {
        chart_id: {
            "wide": chart_address(record, today, chart_id, narrow=False),
            "narrow": chart_address(record, today, chart_id, narrow=True),
        }
        for chart_id in chart_ids
    }

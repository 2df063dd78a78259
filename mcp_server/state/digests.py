"""The little of each step that is searched or counted across traces.

A step's content runs to kilobytes, and reading everyone's would take seconds.
"""

import json
import re
import unicodedata
from typing import Any

import sqlalchemy as sa

from mcp_server.state.database import Moment, metadata
from mcp_server.types import Kind

digests = sa.Table(
    "digests",
    metadata,
    sa.Column("trace_id", sa.ForeignKey("traces.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("status", sa.String),  # an answer's, or a review's verdict
    sa.Column("words", sa.Text),  # of a question, answer or note, made `searchable`
    sa.Column("variables", sa.Text),  # a result's, as a JSON list
    sa.Column("model_calls", sa.Integer),
    sa.Column("cost_usd", sa.Float),
    sa.Index("ix_digests_kind_status_created_at", "kind", "status", "created_at"),
    sqlite_with_rowid=False,  # so that a trace's digests lie together
)


def digest(kind: Kind, content: dict[str, Any]) -> dict[str, Any]:
    """The columns that depend on the kind of step."""
    match kind, content:
        case "question" | "note", {"text": text}:
            return {"words": searchable(text)}
        case "answer", {"answer": {"text": text, "status": status}}:
            return {"words": searchable(text), "status": status}
        case "review", {"verdict": verdict}:
            return {"status": verdict}
        case "result", {"outcome": {"variables": variables}}:
            return {"variables": json.dumps(variables)}
        case "usage", {"model_calls": calls, "cost_usd": cost}:
            return {"model_calls": calls, "cost_usd": cost}
    return {}


def searchable(text: str) -> str:
    """Without case, accents or punctuation: "Émile's 19,096" is "emiles 19096"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    joined = re.sub(r"[\u0300-\u036f'’]|(?<=\d),(?=\d{3})", "", letters)
    return " ".join(re.findall(r"\w+", joined))

"""The Jinja environment. Everything is escaped; only Pygments' output is trusted as markup."""

import json
from datetime import datetime
from typing import get_args

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.sql import SqlLexer

from catalog.prose import counted
from catalog.rules.check import RULES
from mcp_server.answers.printing import format_cell, is_quantity
from mcp_server.shape import heading
from mcp_server.types import ChartKind

MAX_HIGHLIGHTED = 20_000
SQL, SPANS = SqlLexer(), HtmlFormatter(nowrap=True)


def highlight_sql(sql: str) -> Markup:
    if len(sql) > MAX_HIGHLIGHTED:
        return escape(sql)
    return Markup(highlight(sql, SQL, SPANS).rstrip())


def moment(time: datetime) -> Markup:
    """In UTC; the page's script puts it in the reader's own zone."""
    words = f"{time:%b} {time.day}, {time:%Y, %H:%M} UTC"
    return Markup('<time datetime="{}">{}</time>').format(time.isoformat("T", "seconds"), words)


templates = Environment(
    loader=PackageLoader("mcp_server.web"),
    auto_reload=False,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals |= {"chart_kinds": get_args(ChartKind), "rules": list(RULES)}
templates.tests["quantity"] = is_quantity
templates.filters |= {
    "cell": format_cell,
    "commas": "{:,}".format,
    "counted": counted,
    "heading": heading,
    "json": lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    "moment": moment,
    "sql": highlight_sql,
}

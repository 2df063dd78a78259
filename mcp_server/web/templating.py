"""The Jinja environment. Everything is escaped; only Pygments' output is trusted as markup."""

import json
import re
from datetime import datetime
from functools import partial
from typing import get_args

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers.python import PythonLexer
from pygments.lexers.sql import SqlLexer

from catalog.packs import built_in, part_of
from catalog.prose import counted
from catalog.rules.check import RULES
from mcp_server.results.printing import format_cell, is_quantity
from mcp_server.results.shape import heading, title_of
from mcp_server.types import ChartKind
from mcp_server.web.trace_view import written_sql

MAX_HIGHLIGHTED = 20_000
SPANS = HtmlFormatter(nowrap=True)
# Refusals name the tools and options of an MCP client. These do the same jobs on the pages.
ON_THE_PAGES: dict[str, str] = {
    **dict.fromkeys(
        ["search_catalog", "describe_codes", "list_data"],
        Markup('<a href="/coverage">Coverage</a>'),
    ),
    "query_measure": "a standard measure",
    "run_readonly_sql": "SQL",
    "run_python": "Python",
    "render_chart": "a chart",
    "submit_answer": "an answer",
    **{kind: kind.replace("_", " ") for kind in get_args(ChartKind)},
}


def highlighted(lexer: Lexer, code: str) -> Markup:
    if len(code) > MAX_HIGHLIGHTED:
        return escape(code)
    return Markup(highlight(code, lexer, SPANS).rstrip())


def for_the_web(message: str) -> Markup:
    words: list[str] = re.split(r"(\w+)", message)
    return Markup().join(ON_THE_PAGES.get(word, word) for word in words)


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
    "for_the_web": for_the_web,
    "heading": heading,
    "json": lambda value: json.dumps(value, indent=2, ensure_ascii=False),
    "moment": moment,
    "python": partial(highlighted, PythonLexer()),
    "sql": partial(highlighted, SqlLexer()),
    "titled": title_of,
    "written_sql": written_sql,
}
templates.globals["packs"] = {name: part_of(name, "command").ABOUT for name in built_in()}

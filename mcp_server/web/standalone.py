"""The trace page as one file that needs no server and fetches nothing."""

import base64
import hashlib
from functools import cache, partial
from importlib.resources import files

from markupsafe import Markup

from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.exports.charts import chart_address
from mcp_server.state.database import now
from mcp_server.web.templating import templates
from mcp_server.web.trace_view import TraceView


def standalone_page(desk: Desk, caller: Caller, trace_id: str) -> str:
    view = TraceView(desk, caller, trace_id)
    style, script = _static("base.css") + _static("trace.css"), _static("page.js")
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}"
    )
    return templates.get_template("trace.html").render(
        view=view,
        live=False,
        can_ask=False,
        refused=None,
        image=cache(partial(chart_address, view.record, view.today)),
        policy=policy,
        style=style,
        script=script,
        saved_at=now(),
    )


def _static(name: str) -> Markup:
    return Markup(files("mcp_server.web").joinpath("static", name).read_text("utf-8"))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"

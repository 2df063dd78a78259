"""The tool that runs Python over earlier results."""

from catalog.errors import Refusal
from mcp_server.python.source import results_named
from mcp_server.session import Session
from mcp_server.tools.queries import store
from mcp_server.tools.signatures import LONGEST_CODE
from mcp_server.types import Result


def run_python(session: Session, code: str, *, parent: str | None = None) -> Result:
    arguments = {"code": code}
    with session.attempt("run_python", arguments, parent):
        if len(code) > LONGEST_CODE:
            raise Refusal(f"The code has {len(code):,} characters; the limit is {LONGEST_CODE:,}.")
        named = {name: session.result(name) for name in results_named(code)}
        outcome = session.computed(code, named, by_model=session.role != "person")
    return store(session, "run_python", arguments, outcome, parent)

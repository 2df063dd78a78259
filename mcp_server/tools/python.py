"""The tool that runs Python over earlier results."""

from collections.abc import Mapping

from catalog.errors import Refusal
from mcp_server.audit.standing import replaced_tables
from mcp_server.python.source import results_named
from mcp_server.session import Session
from mcp_server.tools.queries import store
from mcp_server.toolset import LONGEST_CODE
from mcp_server.types import Outcome, Result


def run_python(session: Session, code: str, *, parent: str | None = None) -> Result:
    arguments = {"code": code}
    with session.attempt("run_python", arguments, parent):
        if len(code) > LONGEST_CODE:
            raise Refusal(f"The code has {len(code):,} characters; the limit is {LONGEST_CODE:,}.")
        named = {name: session.result(name) for name in results_named(code)}
        outcome = computed(session, code, named, by_model=session.role != "person")
    return store(session, "run_python", arguments, outcome, parent)


def computed(
    session: Session, code: str, named: Mapping[str, Result], *, by_model: bool
) -> Outcome:
    steps = session.desk.python
    inputs = {name: steps.input(result, _whole(session, result)) for name, result in named.items()}
    return steps.run(code, inputs, by_model=by_model)


def _whole(session: Session, result: Result) -> bytes | None:
    """The rows of a result that was too long for the trace to keep, read again."""
    if not result.truncated:
        return None
    version = session.catalog.version
    try:
        if result.sql is None or replaced_tables(result, version):
            raise Refusal("Only some of its rows were kept. Compute it again.")
        return session.desk.queries.whole(version, session.datasets, result.sql, session.earlier)
    except Refusal as refusal:
        raise Refusal(f"{result.name} cannot be given whole. {refusal}") from None

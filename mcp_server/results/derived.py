"""What a result that is computed from others takes over from them: sources, scope and caveats."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeVar

from catalog.prose import lowered
from catalog.types import Column, Meaning
from catalog.warehouse.manifest import Version
from mcp_server.results.printing import is_quantity
from mcp_server.results.shape import heading
from mcp_server.types import Outcome, Result

T = TypeVar("T")
NAMED = 2  # an input with more figures than this goes by its title or its tables
# Of a meaning, what says whose figures these are, whatever is then done with them.
SCOPE = ("when", "dataset", "periods", "population", "filters", "exclude", "conditions")


def derived(outcome: Outcome, inputs: Sequence[Result]) -> Outcome:
    scope, origin = _shared_scope(inputs), " and ".join(_once(map(_in_words, inputs)))
    carried = {
        "inputs": [result.result_id for result in inputs],
        "columns": [_within(column, origin, scope) for column in outcome.columns],
    }
    return with_sources_of(outcome, inputs).model_copy(update=carried)


def with_sources_of(outcome: Outcome, inputs: Collection[Result]) -> Outcome:
    """And with what was read from them, found in them and assumed of them."""
    carried = {
        name: _once(item for each in [*inputs, outcome] for item in getattr(each, name))
        for name in ("sources", "variables", "findings", "assumptions")
    }
    return outcome.model_copy(update=carried) if inputs else outcome


def _shared_scope(inputs: Sequence[Result]) -> dict[str, Any]:
    meanings = [column.meaning for result in inputs for column in result.columns if column.meaning]
    values = {name: _once(getattr(meaning, name) for meaning in meanings) for name in SCOPE}
    return {name: found[0] for name, found in values.items() if len(found) == 1} | {
        name: _once(each for meaning in meanings for each in getattr(meaning, name))
        for name in ("measures", "provisos")
    }


def _in_words(result: Result) -> str:
    subjects = _once(column.meaning.subject for column in result.columns if column.meaning)
    if 0 < len(subjects) <= NAMED:
        return " and ".join(subjects)
    return lowered(result.title or f"rows of {' and '.join(s.table for s in result.sources)}")


def _within(column: Column, origin: str, scope: dict[str, Any]) -> Column:
    if column.meaning or not is_quantity(column):
        return column
    subject = f"“{lowered(heading(column))}”, computed from {origin or 'no data'}"
    meaning = Meaning(subject=subject, settled=False, **scope)
    return column.model_copy(update={"meaning": meaning})


def _once(items: Iterable[T]) -> list[T]:
    found: list[T] = []
    for item in items:
        if item not in found:
            found.append(item)
    return found


def replaced_tables(result: Result, today: Version) -> list[str]:
    return [
        source.table
        for source in result.sources
        if source.table not in today.tables or today.tables[source.table].sha256 != source.sha256
    ]

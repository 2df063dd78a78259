"""A paragraph on how an answer was counted, ready to paste under a story."""

from collections.abc import Iterator, Sequence

from catalog.types import Finding, Source
from mcp_server.audit.record import Record
from mcp_server.results.shape import heading
from mcp_server.state.traces import Step
from mcp_server.types import Result


def methodology(record: Record, step: Step, warning: Finding | None) -> str:
    answer = record.answers[step.id]
    invented = any(source.invented for source in answer.sources)
    sentences = [
        *([warning.message] if warning else []),
        *(["These figures come from invented sample data, not for publication"] * invented),
        *_provenance(answer.sources),
        *method_of(record, step),
        *answer.assumptions,
        *(finding.message for finding in answer.caveats),
        f"The figures were computed on {step.created_at:%B} {step.created_at.day}, "
        f"{step.created_at.year}",
    ]
    return " ".join(dict.fromkeys(f"{sentence.rstrip('.')}." for sentence in sentences))


def method_of(record: Record, step: Step) -> list[str]:
    results = record.behind(step)
    return list(
        dict.fromkeys(line for each in results for line in [*each.method, *_reporting(each)])
    )


def _reporting(result: Result) -> Iterator[str]:
    """A measure's result counts, in a column of its own, how many stand behind each row."""
    for n, column in enumerate(result.columns):
        counts = {count for row in result.rows if isinstance(count := row[n], int)}
        if counts and column.name.endswith("_reporting") and not result.truncated:
            span = f"from {min(counts):,} to {max(counts):,}, depending on the figure"
            yield f"{heading(column)}: {span if len(counts) > 1 else format(min(counts), ',')}."


def _provenance(sources: Sequence[Source]) -> list[str]:
    by_credit: dict[str, list[str]] = {}
    for source in sources:
        release = (
            f"{source.release} release" if source.edition == source.release else source.edition
        )
        by_credit.setdefault(source.credit, []).append(
            f"{source.table} ({source.period}, {release})"
        )
    return [
        f"The data is from {credit}, {'tables' if len(tables) > 1 else 'table'} {', '.join(tables)}"
        for credit, tables in by_credit.items()
    ]

"""The credit that is printed under an answer and a chart. File names stay in the trace."""

from collections.abc import Callable, Iterable, Sequence

from catalog.prose import spans
from catalog.types import Source


def source_line(used: Sequence[Source]) -> str:
    """Such as "Source: National Center for Education Statistics, IPEDS fall enrollment, 2021"."""
    publishers = _grouped(used, lambda source: source.credit)
    parts = [_publisher(credit, sources) for credit, sources in publishers.items()]
    return f"Source: {'; '.join(parts)}." if parts else ""


def _publisher(credit: str, sources: list[Source]) -> str:
    leading = [source for source in sources if not source.supporting] or sources
    surveys = _grouped(leading, lambda source: source.survey)
    named = "; ".join(f"{survey}{_edition(tables)}" for survey, tables in surveys.items())
    return f"{credit} {named.strip()}".strip()


def _edition(tables: list[Source]) -> str:
    years = spans(table.year for table in tables)
    provisional = spans(table.year for table in tables if table.release == "provisional")
    if read_at := max(table.read_at or "" for table in tables):
        state = f" (live, read {read_at})"
    elif any(table.release == "provisional" for table in tables):
        state = " (provisional)" if provisional == years else f" ({provisional} provisional)"
    else:
        state = ""
    return f", {years}{state}" if years else state


def _grouped(sources: Iterable[Source], key: Callable[[Source], str]) -> dict[str, list[Source]]:
    groups: dict[str, list[Source]] = {}
    for source in sources:
        groups.setdefault(key(source), []).append(source)
    return groups

"""The tools that read the catalog."""

from collections.abc import Collection

from pydantic import Field

from catalog import codes
from catalog.catalog import Catalog
from catalog.search.hits import Hits
from mcp_server.session import Session
from mcp_server.tools.readings import history, is_the_question
from mcp_server.types import Coverage, Reading, Refusal


class Found(Hits):
    trace_id: str
    reading: Reading


class Codes(codes.Codebook):
    trace_id: str


def search_catalog(
    session: Session, query: str, years: list[int] | None, dataset: str | None, limit: int
) -> Found:
    with session.attempt("search_catalog", {"query": query, "dataset": dataset}):
        datasets = _only(session, dataset)
    knowledge = session.desk.knowledge
    reading = Reading()
    hits = session.catalog.search.find(
        query, datasets=datasets, years=years, limit=limit, facts=knowledge.facts()
    )
    content = {"query": query, "reading": reading.model_dump(mode="json", exclude_defaults=True)}
    session.record("search", query, content)
    return Found(**dict(hits), trace_id=session.trace.id, reading=reading)


def describe_codes(session: Session, table: str, variable: str, match: str | None) -> Codes:
    arguments = {"table": table, "variable": variable, "match": match}
    with session.attempt("describe_codes", arguments):
        book = codes.describe_codes(
            session.catalog.version, table, variable, match, datasets=session.datasets
        )
    session.record("lookup", f"Codes of {book.table}.{book.variable}", arguments)
    return Codes(**dict(book), trace_id=session.trace.id)


def coverage(catalog: Catalog, datasets: Collection[str]) -> Coverage:
    return Coverage(subjects=catalog.coverage(datasets), examples=[])


def _only(session: Session, dataset: str | None) -> frozenset[str]:
    if dataset is None:
        return session.datasets
    if dataset.lower() not in session.datasets:
        loaded = ", ".join(sorted(session.datasets)) or "none"
        raise Refusal(f"No data set has that name. Loaded: {loaded}.")
    return frozenset([dataset.lower()])

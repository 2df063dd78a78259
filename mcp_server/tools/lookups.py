"""The tools that read the catalog."""

from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.overview import codes
from catalog.packs import how_to_load
from catalog.questions import Entity
from catalog.types import Reading
from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.listings import Codes, Found, Named
from mcp_server.tools.readings import history, is_the_question


def search_catalog(
    session: Session, query: str, years: list[int] | None, dataset: str | None, limit: int
) -> Found:
    with session.attempt("search_catalog", {"query": query, "dataset": dataset}):
        datasets = _only(session, dataset)
    of_question = is_the_question(session, query)
    thread = history(session) if of_question else ()
    reading = read(session, query, datasets, thread, suggesting=limit == 0)
    entities = session.catalog.reader(datasets).entities(query) if limit else []
    content = {
        "query": query,
        "of_question": of_question,
        "reading": reading.model_dump(mode="json", exclude_defaults=True),
        "names": [entity.name for entity in entities],  # "Five Towns College" is no figure
    }
    session.record("search", query, content)
    if limit == 0:
        return Found(trace_id=session.trace.id, reading=reading)
    hits = session.catalog.search.find(
        query,
        datasets=datasets,
        years=years,
        limit=limit,
        facts=session.desk.knowledge.facts() if session.caller.in_newsroom else (),
        measures=reading.request.measures if reading.request else (),
    )
    return Found(
        **dict(hits), trace_id=session.trace.id, reading=reading, entities=[*map(_named, entities)]
    )


def outline(desk: Desk, caller: Caller, trace_id: str | None) -> str:
    """In a trace, only of the data sets that may be used there."""
    if trace_id:
        session = Session.open(desk, caller, trace_id)
        return session.catalog.outline(session.datasets)
    catalog = desk.catalog()
    return catalog.outline(desk.datasets(caller, catalog.version))


def read(
    session: Session,
    query: str,
    datasets: frozenset[str],
    thread: Sequence[Reading],
    *,
    suggesting: bool = False,
) -> Reading:
    if not datasets:
        return Reading(obstacle=f"No data is loaded. The operator can run {how_to_load()}.")

    def alike(words: str, dataset: str) -> list[str]:
        return [hit.id for hit in session.catalog.search.find(words, datasets=[dataset]).measures]

    reading = session.catalog.reader(datasets).read(
        query,
        history=thread,
        terms=session.desk.knowledge.terms(session.caller),
        suggest=alike if suggesting else None,
    )
    offered = [(each.request, each.dataset) for each in reading.rivals]
    for request, dataset in (*offered, (reading.request, reading.dataset)):
        if request and len(datasets) > 1:
            request.dataset = dataset
    return reading


def _named(entity: Entity) -> Named:
    return Named(id=entity.id, name=entity.name, place=entity.place, years=entity.years)


def describe_codes(session: Session, table: str, variable: str | None, match: str | None) -> Codes:
    arguments = {"table": table, "variable": variable, "match": match}
    with session.attempt("describe_codes", arguments):
        book = codes.describe_codes(
            session.catalog.version, table, variable, match, datasets=session.datasets
        )
    of = f"Codes of {book.table}.{book.variable}" if book.variable else f"Columns of {book.table}"
    session.record("lookup", of, arguments)
    return Codes(**dict(book), trace_id=session.trace.id)


def _only(session: Session, dataset: str | None) -> frozenset[str]:
    if dataset is None:
        return session.datasets
    if dataset.lower() not in session.datasets:
        loaded = ", ".join(sorted(session.datasets)) or "none"
        raise Refusal(f"No data set has that name. Loaded: {loaded}.")
    return frozenset([dataset.lower()])

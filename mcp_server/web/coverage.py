"""What is loaded: each data set's measures and tables, and each table's columns and rows."""

from collections import defaultdict
from dataclasses import dataclass

from sqlglot import exp
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.warehouse.manifest import Table
from mcp_server.datasets.judgements import confirm, judgements
from mcp_server.web.pages import Refused, Visit, page
from mcp_server.web.rows import Rows

PAGE = 25  # rows


@dataclass(frozen=True)
class Grid:
    years: list[int | None]  # newest first
    families: list[dict[int | None, Table]]  # each by year, newest first


def coverage(visit: Visit, refused: Refused | None = None) -> Response:
    catalog = visit.desk.catalog()
    version = catalog.version
    datasets = visit.desk.datasets(visit.caller, version)
    sections = [
        (
            dataset,
            catalog.coverage([name]),
            catalog.model(name).measures.values(),
            _grid([table for table in version.tables.values() if table.dataset == name]),
        )
        for name, dataset in version.datasets.items()
        if name in datasets
    ]
    readings = judgements(version, visit.caller)
    return visit.render("coverage.html", sections=sections, readings=readings, refused=refused)


def correct(visit: Visit, dataset: str) -> Response:
    id, choice = visit.fields.get("id", ""), visit.fields.get("choice", "")
    try:
        confirm(visit.desk.settings, visit.caller, dataset, id, choice)
    except Refusal as refusal:
        return coverage(visit, visit.refused(refusal))
    return RedirectResponse(f"/coverage#readings-{dataset}", 303)


def browse(visit: Visit, name: str) -> Response:
    version, number = visit.desk.warehouse.current(), visit.whole("page", 0)
    table = version.tables.get(name)
    if table is None or table.dataset not in visit.desk.datasets(visit.caller, version):
        raise HTTPException(404, "There is no such table, or it is private to other people.")
    query = (
        exp.select("*").from_(exp.table_(name, quoted=True)).limit(PAGE + 1).offset(number * PAGE)
    )
    outcome = visit.desk.queries.run(version, [table.dataset], query.sql("duckdb"))
    return visit.render(
        "table.html",
        table=table,
        dataset=version.datasets[table.dataset],
        dictionary=Dictionary(version),
        rows=Rows(outcome.model_copy(update={"rows": outcome.rows[:PAGE]})),
        first=number * PAGE + 1,
        page=number,
        more=outcome.row_count > PAGE,
    )


def _grid(tables: list[Table]) -> Grid:
    tables = sorted(tables, key=lambda table: -(table.year or 0))
    families: defaultdict[str, dict[int | None, Table]] = defaultdict(dict)
    for table in tables:
        families[table.family][table.year] = table
    years = list(dict.fromkeys(table.year for table in tables))
    return Grid(years, [families[name] for name in sorted(families)])


ROUTES = [
    page("GET", "/coverage", coverage),
    page("GET", "/coverage/{name}", browse),
    page("POST", "/coverage/{dataset}/readings", correct),
]

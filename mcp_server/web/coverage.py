"""The coverage page: what is loaded, by year and release."""

from collections import defaultdict
from dataclasses import dataclass

from starlette.responses import Response

from catalog.warehouse.manifest import Table
from mcp_server.access import may_see
from mcp_server.web.pages import Visit, page


@dataclass(frozen=True)
class Grid:
    years: list[int | None]  # newest first
    families: list[dict[int | None, Table]]  # each by year, newest first


def coverage(visit: Visit) -> Response:
    catalog = visit.desk.catalog()
    version = catalog.version
    sections = [
        (
            dataset,
            catalog.coverage([name]),
            _grid([table for table in version.tables.values() if table.dataset == name]),
        )
        for name, dataset in version.datasets.items()
        if may_see(visit.caller, dataset.access)
    ]
    return visit.render("coverage.html", sections=sections)


def _grid(tables: list[Table]) -> Grid:
    tables = sorted(tables, key=lambda table: -(table.year or 0))
    families: defaultdict[str, dict[int | None, Table]] = defaultdict(dict)
    for table in tables:
        families[table.family][table.year] = table
    years = list(dict.fromkeys(table.year for table in tables))
    return Grid(years, [families[name] for name in sorted(families)])


ROUTES = [page("GET", "/coverage", coverage)]

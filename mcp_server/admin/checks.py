"""What `factdesk doctor` checks of the data and the server."""

from collections.abc import Callable
from contextlib import closing
from shutil import disk_usage
from tempfile import TemporaryFile

from catalog.errors import FactdeskError, Unavailable
from catalog.packs import how_to_load
from catalog.sources.trino.server import Server
from catalog.warehouse import damage
from catalog.warehouse.store import Warehouse
from mcp_server.desk import Desk
from mcp_server.python.bubblewrap import obstacle
from mcp_server.settings import DEFAULT_HOST, ServerSettings
from mcp_server.state.database import Database
from mcp_server.web.app import build_app
from mcp_server.web.health import check_writable

MIN_FREE = 10**9


def check_home(settings: ServerSettings) -> str:
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    TemporaryFile(dir=settings.home).close()
    if (free := disk_usage(settings.home).free) < MIN_FREE:
        raise Unavailable(f"{settings.home} has {free / 1e6:.0f} MB free. An ingest needs 1 GB.")
    return f"{settings.home}, with {free / 1e9:.0f} GB free."


def check_state(settings: ServerSettings) -> str:
    with closing(Database(settings)) as database:
        check_writable(database)
    return f"{database.engine.dialect.name}, in the current format."


def check_data(settings: ServerSettings) -> str:
    version = Warehouse(settings.home).current()
    if not version.tables:
        raise Unavailable(f"Nothing is loaded. Run {how_to_load()}.")
    damage.check(version)
    with Desk(settings) as desk:
        desk.queries.run(version, version.datasets, "SELECT count(*) FROM codes")
    return f"{len(version.tables)} tables in {', '.join(version.datasets)}, all sound; queries run."


def check_trino(settings: ServerSettings) -> str:
    tables = [table for table in Warehouse(settings.home).current().tables.values() if table.trino]
    if not (tables or settings.trino_url):
        return "not used."
    server = Server.of(settings, settings.sql_seconds)
    [[version]] = server.rows("SELECT version()")
    for table in tables:
        try:
            server.rows(f"{table.trino} LIMIT 0")
        except FactdeskError as error:
            raise Unavailable(f"{table.name} cannot be read. {error}") from None
    return f"version {version} at {server.host}; every registered table can be read."


def check_python(settings: ServerSettings) -> str:
    """Factdesk works without it, so its absence is told and is no fault."""
    if cause := obstacle():
        return f"run_python is not offered, because {cause}."
    with Desk(settings) as desk:
        desk.python.rows("result = 0", {})
    return "steps run in a sandbox."


def check_search(settings: ServerSettings) -> str:
    with Desk(settings) as desk:
        catalog = desk.catalog()
        notes = catalog.search.find("total", datasets=catalog.version.datasets).notes
    return notes[0] if notes else "by words and by meaning."


def check_pages(settings: ServerSettings) -> str:
    with Desk(settings) as desk:
        build_app(desk, host=DEFAULT_HOST)
    return f"links lead to {settings.public_url}."


CHECKS: dict[str, Callable[[ServerSettings], str]] = {
    "Home": check_home,
    "State": check_state,
    "Data": check_data,
    "Trino": check_trino,
    "Python": check_python,
    "Search": check_search,
    "Pages": check_pages,
}

import pytest

from catalog.publishing import new_version
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.store import Warehouse
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries
from mcp_server.types import Result


@pytest.fixture(scope="session")
def queries():
    queries = Queries(ServerSettings())
    yield queries
    queries.close()


@pytest.fixture(scope="session")
def version(sample_home):
    return Warehouse(sample_home).current()


@pytest.fixture
def results():
    return {}


@pytest.fixture(scope="session")
def model_of():
    known = {}
    return lambda version, name: known.setdefault((version.id, name), load_model(version, name))


@pytest.fixture
def run(queries, version, results, model_of):
    """Run SQL on the sample, keeping each result as r1, r2 and so on."""

    def run(sql, version=version, datasets=("ipeds",), **options):
        models = {name: model_of(version, name) for name in datasets}
        outcome = queries.run(version, datasets, sql, earlier=results.get, models=models, **options)
        name = f"r{len(results) + 1}"
        results[name] = Result(**dict(outcome), name=name, result_id=f"id-{name}", trace_id="t")
        return results[name]

    return run


@pytest.fixture
def add_table(home):
    """Put a table in a data set of the same name, and return the new version."""

    def add_table(name, sql, codebook=None, sha256="0"):
        access = Access(owner="someone", audience="private")
        facts = TableFacts(
            name=name,
            dataset=name,
            family=name,
            year=None,
            title=name,
            period="2024",
            release="not stated",
            source=f"{name}.csv",
            sha256=sha256,
        )
        with new_version(CatalogSettings(home=home, embedding_model="none")) as upcoming:
            upcoming.datasets[name] = Dataset(
                name=name, pack=None, title="", credit="", access=access
            )
            with upcoming.new_file() as file:
                file.database.execute(f"CREATE TABLE {name} AS {sql}")
                file.add(facts, codebook or {})
        return Warehouse(home).current()

    return add_table

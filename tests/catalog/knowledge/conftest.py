import pytest

from catalog.knowledge.learning import read
from catalog.knowledge.schema import Schema
from tests.catalog.tables import load


@pytest.fixture(scope="session")
def schema(tmp_path_factory):
    def cryptic(*columns):
        return {column: column for column in columns}

    tables = {
        ("wells", 2020): cryptic("id", "q7", "st"),
        ("wells", 2021): cryptic("id", "q7", "st"),
        ("owners", None): cryptic("id", "nm"),
        ("worst", None): cryptic("id", "q7"),
    }
    return Schema(load(tmp_path_factory.mktemp("wells"), "water", tables), ["water"])


@pytest.fixture
def learn(schema, tmp_path):
    def learn(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read(path, schema)

    return learn

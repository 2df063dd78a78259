"""A query means the same in Trino as in DuckDB, or is refused."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from catalog.errors import Refusal
from catalog.guard.engine import keep
from catalog.guard.parsing import parse
from catalog.sources.trino.register import register
from catalog.sources.trino.server import Server
from catalog.warehouse.engine import private_database
from catalog.warehouse.store import Warehouse
from mcp_server.settings import ServerSettings
from mcp_server.sql.portable import PORTABLE
from mcp_server.sql.translation import to_trino
from mcp_server.sql.trino import fetch

LINES = Path(__file__).with_name("same_meaning.sql").read_text("utf-8").splitlines()
CASES = dict(zip((line[3:] for line in LINES[::2]), LINES[1::2], strict=True))
T = {"t": SimpleNamespace(columns={"a": "BIGINT", "b": "VARCHAR"}, trino="SELECT a, b FROM c.s.t")}


@pytest.fixture(scope="module")
def both(trino, tmp_path_factory):
    """Runs a query on Trino, and on a copy of its rows in DuckDB."""
    settings = ServerSettings(home=tmp_path_factory.mktemp("both"), trino_url=trino.url)
    register(settings, "lake.city", "city", "City Hall", ["fines", "wards"])
    tables, copy = Warehouse(settings.home).current().tables, private_database()
    for name, table in tables.items():
        copy.execute(f"CREATE TABLE {name} ({', '.join(map(' '.join, table.columns.items()))})")
        marks = ", ".join("?" * len(table.columns))
        copy.executemany(f"INSERT INTO {name} VALUES ({marks})", trino.sql(table.trino))
    return lambda sql: (
        fetch(Server.of(settings, 120), to_trino(sql, tables)).rows,
        keep(copy.execute(sql).fetchall()),
    )


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_both_engines_give_the_same_rows(both, case):
    there, here = both(CASES[case])
    assert here
    assert there == [[pytest.approx(c, 1e-12) if type(c) is float else c for c in r] for r in here]


def test_the_cases_use_all_that_may_be_translated():
    assert {type(node) for sql in CASES.values() for node in parse(sql).tree.walk()} == PORTABLE


@pytest.mark.parametrize(
    ("sql", "mend"),
    [
        ("SELECT median(a) FROM t", "row_number"),
        ("SELECT quantile_cont(a, 0.9) FROM t", "row_number"),
        ("SELECT a FROM t QUALIFY rank() OVER (ORDER BY a) = 1", "row_number"),
        ("SELECT DISTINCT ON (b) a FROM t", "row_number"),
        ("SELECT greatest(a, 1) FROM t", "CASE"),
        ("PIVOT t ON b USING sum(a)", "CASE"),
        ("SELECT a FROM t SEMI JOIN t u USING (a)", "EXISTS"),
        ("SELECT a FROM t NATURAL JOIN t u", "EXISTS"),
        ("WITH r AS (SELECT a FROM t ORDER BY a) SELECT a FROM r LIMIT 1", "ORDER BY"),
        ("SELECT row_number() OVER () FROM (SELECT a FROM t ORDER BY a)", "ORDER BY"),
        ("SELECT a // 2 FROM t", "plain"),
        ("SELECT extract(dow FROM b::DATE) FROM t", "plain"),
        ("SELECT date_diff('year', b::DATE, b::DATE) FROM t", "plain"),
        ("SELECT substr(b, 0, 2) FROM t", "plain"),
        ("SELECT left(b, -1) FROM t", "plain"),
        ("SELECT a::FLOAT FROM t", "DOUBLE"),
        ("SELECT a FROM t UNION BY NAME SELECT b FROM t", "plain"),
        ("SELECT a FROM t, range(3)", "plain"),
        ('SELECT "$path" FROM t', "could not be resolved"),
    ],
)
def test_what_would_change_its_meaning_is_refused(sql, mend):
    with pytest.raises(Refusal, match=mend):
        to_trino(sql, T)

"""The lock holds by itself, for SQL that no guard has seen."""

import duckdb
import pytest

from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse


@pytest.fixture(scope="module")
def database(sample_home):
    return connect(Warehouse(sample_home).current())


def test_tables_and_codes_resolve_by_bare_name(database):
    sql = """select distinct label from hd2021 join codes on code = control::text
        where table_name = 'hd2021' and variable = 'control' and control = 1"""
    assert database.cursor().execute(sql).fetchall() == [("Public",)]


def test_an_empty_warehouse_has_no_codes(tmp_path):
    assert connect(Warehouse(tmp_path).current()).execute("from codes").fetchall() == []


@pytest.mark.parametrize(
    "sql",
    [
        "from read_csv('{folder}/in.csv')",
        "copy hd2021 to '{folder}/out.csv'",
        "attach '{folder}/other.duckdb'",
        "set enable_external_access = true",
        "set memory_limit = '100GB'",
        'delete from "file 0".codes',
    ],
)
def test_files_settings_and_data_are_out_of_reach(database, tmp_path, sql):
    (tmp_path / "in.csv").write_text("a\n1\n")
    with pytest.raises(duckdb.Error, match=r"disabled|locked|read-only"):
        database.cursor().execute(sql.format(folder=tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]

"""Queries on a real Trino, through the tools."""

import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import psutil
import pytest

from catalog.errors import Refusal, Unavailable
from catalog.guard.engine import MAX_BYTES, MAX_ROWS
from catalog.sources.trino.register import register
from catalog.sources.trino.server import Server
from catalog.types import Waiver
from mcp_server.access import OPERATOR
from mcp_server.session import Session
from mcp_server.tools.queries import run_sql
from tests.trino_server import PASSWORD, free_port

pytestmark = pytest.mark.slow

ENDLESS = (
    "SELECT max(a.tax * b.tax * c.tax + {mark}) FROM big_lineitem a, big_lineitem b, big_lineitem c"
)


@pytest.fixture
def run(desk):
    session = Session.open(desk, OPERATOR)
    return lambda sql, waive=(): run_sql(session, sql, waive)


def on_big_tables(desk):
    register(desk.settings, "tpch.tiny", "big", "TPC", ["lineitem"])
    return Session.open(desk, OPERATOR)


def wait_for(trino, mark, state):
    """The error of the query whose text holds this number, once Trino shows it in that state."""
    sql = f"""SELECT error_code FROM system.runtime.queries
        WHERE source LIKE 'factdesk-%' AND query LIKE '%{mark}%' AND state = '{state}'"""
    for _ in range(600):
        if found := trino.sql(sql):
            return found[0][0]
        time.sleep(0.2)
    pytest.fail(f"the query never was {state}")


def test_a_result_says_what_it_read_and_when(run):
    result = run(
        "SELECT kind, sum(amount) AS total, 42 AS typed FROM city_fines"
        " WHERE ward = 1 GROUP BY ALL ORDER BY 1"
    )
    assert result.rows == [["Meter", 25.5, 42], ["Speeding", 100, 42]]
    assert [(c.type, c.title, c.grounded) for c in result.columns] == [
        ("VARCHAR", "Kind of violation", True),
        ("DECIMAL(38,2)", None, True),
        ("INTEGER", None, False),
    ]
    assert result.variables == ["city_fines.kind", "city_fines.amount", "city_fines.ward"]
    assert "The column “total” is the sum of “Penalty assessed”." in result.method
    [source] = result.sources
    assert (source.release, source.sha256, source.file) == ("live", "", "lake.city.fines in Trino")
    assert source.read_at.endswith("UTC")
    assert '"lake"."city"."fines"' in result.trino_sql


def test_values_are_exact(run):
    key = "12151fd2-7586-11e9-8f9e-2a86e4085a59"
    assert run("SELECT * FROM city_odd_types WHERE single = 0.1 AND padded = 'ab'").rows == [
        [
            "9007199254740993",
            "12345678901234567890.12345",
            0.1,
            "ab",
            key,
            "2024-01-01T03:00:00+00:00",
            None,
        ]
    ]


def test_an_earlier_result_is_a_table(run):
    run("SELECT ward, count(*) FROM city_fines GROUP BY ward")
    result = run('SELECT 100 * max("COUNT(*)") / sum("count(*)") AS share FROM r1')
    assert result.rows == [[300 / 7]]
    assert [source.table for source in result.sources] == ["city_fines"]
    assert "was read again" in result.findings[0].message


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("SELECT * FROM lake.secret.pay", "There is no table"),
        ("SELECT * FROM lake.city.fines", "There is no table"),
        ("SELECT * FROM city_fines, system.runtime.queries", "There is no table"),
        ("SELECT * FROM city_fines, TABLE(sequence(1, 3))", "not allowed"),
        ("SELECT version() FROM city_fines", "not allowed"),
        ("SELECT current_user FROM city_fines", "Trino"),
        ("DELETE FROM city_fines", "Only a SELECT"),
        ("SELECT 1 FROM city_fines; DROP TABLE city_fines", "Only one statement"),
        ("SELECT amont FROM city_fines", "no column amont in city_fines. Did you mean amount"),
        ("SELECT tags FROM city_odd_types", "no column tags"),
        ("SELECT sum(kind) FROM city_fines", "Trino says.*sum"),
        ("SELECT count(*) FROM city_fines, hd2021", r"both Trino \(city_fines\) and local"),
        ("SELECT count(*) FROM city_fines, codes", "Query each by itself"),
        (
            "SELECT count(*) FROM city_fines WHERE kind IN ('Meter', 'speeding')",
            "absent_code.*speeding",
        ),
        ("SELECT sum(people) FROM city_wards JOIN city_fines USING (ward)", "join_multiplies"),
    ],
)
def test_the_guard_and_the_rules_apply(run, sql, message):
    with pytest.raises(Refusal, match=message):
        run(sql)


def test_an_earlier_local_result_cannot_be_mixed_in(run):
    run("SELECT count(*) AS n FROM hd2021")
    with pytest.raises(Refusal, match=r"local tables \(hd2021\)"):
        run("SELECT count(*) FROM city_fines, r1")


def test_a_data_set_out_of_sight_does_not_exist(desk):
    with pytest.raises(Refusal, match="There is no table city_fines"):
        desk.queries.run(desk.warehouse.current(), ["ipeds"], "SELECT * FROM city_fines")


def test_nothing_about_live_rows_is_remembered(trino, desk):
    trino.sql("CREATE TABLE lake.default.tips AS SELECT CAST('old' AS varchar) AS kind")
    register(desk.settings, "lake.default", "desk", "Us", ["tips"])
    session, sql = Session.open(desk, OPERATOR), "SELECT count(*) FROM desk_tips WHERE kind = 'new'"
    assert run_sql(session, sql, [Waiver(rule="absent_code", reason="None yet.")]).rows == [[0]]
    trino.sql("INSERT INTO lake.default.tips VALUES 'new'")
    assert run_sql(session, sql).rows == [[1]]

    trino.sql("CREATE VIEW lake.default.hints AS SELECT 1 AS a")
    register(desk.settings, "lake.default", "desk", "Us", ["hints"])
    trino.sql("CREATE OR REPLACE VIEW lake.default.hints AS SELECT 2 AS added, 1 AS a")
    assert run_sql(Session.open(desk, OPERATOR), "SELECT * FROM desk_hints").rows == [[1]]
    trino.sql("DROP VIEW lake.default.hints")
    with pytest.raises(Unavailable, match=r"does not exist.*factdesk ingest trino"):
        run_sql(Session.open(desk, OPERATOR), "SELECT * FROM desk_hints")


def test_rows_and_bytes_are_limited_and_all_are_counted(desk):
    session = on_big_tables(desk)
    many = run_sql(session, "SELECT orderkey FROM big_lineitem")
    assert (len(many.rows), many.row_count, many.truncated) == (MAX_ROWS, 60_175, True)
    assert run_sql(session, "SELECT count(*) FROM r1").rows == [[60_175]]
    wide = run_sql(session, f"SELECT comment || '{'x' * 1000}' AS long FROM big_lineitem")
    assert wide.row_count == 60_175
    assert MAX_BYTES * 0.9 < sum(len(text) for [text] in wide.rows) <= MAX_BYTES
    assert not run_sql(session, f"SELECT orderkey FROM big_lineitem LIMIT {MAX_ROWS}").truncated


def test_a_query_past_its_time_ends_in_trino(trino, desk_with):
    session = on_big_tables(desk_with(sql_seconds=10))
    with pytest.raises(Refusal, match="time limit of 10 seconds"):
        run_sql(session, ENDLESS.format(mark=7001))
    assert wait_for(trino, 7001, "FAILED") in ("ADMINISTRATIVELY_KILLED", "EXCEEDED_TIME_LIMIT")


def test_a_query_whose_worker_is_killed_is_cancelled_in_trino(trino, desk):
    session, before = on_big_tables(desk), psutil.Process().children()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(run_sql, session, ENDLESS.format(mark=7002))
        wait_for(trino, 7002, "RUNNING")
        [worker] = [child for child in psutil.Process().children() if child not in before]
        worker.kill()
        with pytest.raises(Refusal, match="crashed"):
            running.result()
    assert wait_for(trino, 7002, "FAILED") == "ADMINISTRATIVELY_KILLED"
    assert run_sql(session, "SELECT count(*) FROM city_wards").rows == [[4]]


def test_trino_ends_a_query_that_nobody_cancels(trino, desk):
    with pytest.raises(Refusal, match="time limit of 1 seconds"):
        Server.of(desk.settings, 1).rows("SELECT max(comment) FROM tpch.sf1000.lineitem")


def test_a_password_signs_in_and_is_stored_nowhere(trino, desk_with, home):
    def count(password, **settings):
        url = f"https://factdesk:{quote(password, safe='')}@127.0.0.1:{trino.secure_port}"
        desk = desk_with(trino_url=url, **settings)
        register(desk.settings, "lake.city", "city", "City Hall")
        return run_sql(Session.open(desk, OPERATOR), "SELECT count(*) FROM city_wards").rows

    assert count(PASSWORD, trino_ca_file=trino.certificate) == [[4]]
    with pytest.raises(Unavailable, match="refused the sign-in"):
        count("wrong", trino_ca_file=trino.certificate)
    with pytest.raises(Unavailable, match="no trusted certificate"):
        count(PASSWORD)
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"lake.city" in stored
    assert b"made-up" not in stored


def test_a_server_that_is_down_stops_only_its_own_tables(desk_with):
    session = Session.open(desk_with(trino_url=f"http://127.0.0.1:{free_port()}"), OPERATOR)
    with pytest.raises(Unavailable, match="does not answer"):
        run_sql(session, "SELECT count(*) FROM city_wards")
    assert run_sql(session, "SELECT count(*) FROM hd2021").rows[0][0] > 0

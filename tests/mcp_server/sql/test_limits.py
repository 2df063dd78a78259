import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from catalog.errors import Refusal
from catalog.guard.engine import MAX_BYTES, MAX_ROWS
from mcp_server.settings import ServerSettings
from mcp_server.sql.queries import Queries


@pytest.mark.parametrize(
    ("sql", "cell"),
    [
        ("1.10::decimal(9, 2)", 1.1),
        ("12.00::decimal(9, 2)", 12),
        ("0.12345678901234567890123::decimal(38, 23)", "0.12345678901234567890123"),
        ("9007199254740992", 9007199254740992),
        ("9007199254740993", "9007199254740993"),
        ("-170141183460469231731687303715884105727", "-170141183460469231731687303715884105727"),
        ("0 / 0", None),
        ("-1 / 0", None),
        ("true", True),
        ("date '2021-10-15'", "2021-10-15"),
        ("timestamp '2021-10-15 08:30:00.25'", "2021-10-15T08:30:00.250000"),
        ("[1.5, 0 / 0]", "[1.5, null]"),
        ("{'día': date '2021-10-15'}", '{"día": "2021-10-15"}'),
    ],
)
def test_cells_are_exact_json(run, sql, cell):
    [[arrived]] = json.loads(run(f"select {sql}").model_dump_json())["rows"]
    assert (arrived, type(arrived)) == (cell, type(cell))


def test_rows_are_cut_but_counted(run):
    result = run("from range(200000)")
    assert (len(result.rows), result.row_count, result.truncated) == (MAX_ROWS, 200_000, True)
    assert run("select count(*) from r1").rows == [[200_000]]


def test_bytes_are_cut(run):
    result = run(f"select repeat('x', {MAX_BYTES // 3}) from range(5)")
    assert (len(result.rows), result.row_count, result.truncated) == (2, 5, True)
    with pytest.raises(Refusal, match="One row is over"):
        run(f"select repeat('x', {MAX_BYTES})")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seconds", "limit", "sql"),
    [
        (3, "time limit of 3 seconds", "select count(*) from range(1000000000000)"),
        (
            60,
            "memory limit of 300 MB",
            "select length(repeat('x', 900000000 + unitid)) from hd2021",
        ),
        (60, "memory limit of 300 MB", "select count(distinct range::text) from range(1000000000)"),
    ],
)
def test_a_runaway_costs_only_its_own_caller(version, seconds, limit, sql):
    queries = Queries(ServerSettings(sql_seconds=seconds, sql_memory_mb=300))
    with ThreadPoolExecutor(1) as pool:
        runaway = pool.submit(queries.run, version, ["ipeds"], sql)
        while not runaway.done():
            assert queries.run(version, ["ipeds"], "select 1").rows == [[1]]
    with pytest.raises(Refusal, match=limit):
        runaway.result()
    assert queries.run(version, ["ipeds"], "select 2").rows == [[2]]
    queries.close()


def test_each_query_keeps_to_its_version(run, add_table):
    versions = [add_table("wells", f"select {depth} as depth") for depth in range(3)]
    for depth in (2, 0, 1, 2):
        assert run("from wells", versions[depth], ["wells"]).rows == [[depth]]

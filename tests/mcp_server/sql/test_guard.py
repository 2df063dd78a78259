import re
from pathlib import Path

import duckdb
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.errors import Refusal
from catalog.guard.engine import keep
from catalog.guard.parsing import MAX_CHARACTERS, MAX_NESTING, parse
from catalog.warehouse.connect import connect
from catalog.warehouse.table_file import Entry

CASES = Path(__file__).with_name("cases")
VALID = yaml.safe_load((CASES / "valid.yaml").read_text())
REFUSED = yaml.safe_load((CASES / "refused.yaml").read_text())


@pytest.fixture(scope="module")
def database(version):
    return connect(version)


@pytest.mark.parametrize("title", VALID)
def test_hard_sql_gives_what_duckdb_gives_also_as_an_earlier_result(run, database, title):
    expected = keep(database.cursor().execute(VALID[title]).fetchall())
    result = run(VALID[title])
    assert result.rows == expected != []
    assert result.columns[-1].grounded
    assert sorted(run("from r1").rows, key=str) == sorted(expected, key=str)


@pytest.mark.parametrize(("words", "sql"), [(w, sql) for w in REFUSED for sql in REFUSED[w]])
def test_refused(run, words, sql):
    with pytest.raises(Refusal, match=words):
        run(sql)


@pytest.mark.parametrize(
    ("words", "sql"),
    [
        ("the limit is 100,000", "select 1" + " " * MAX_CHARACTERS),
        ("brackets deep", "select " + "(" * (MAX_NESTING + 1) + "1" + ")" * (MAX_NESTING + 1)),
        ("too deeply", "select " + "1 + " * 5000 + "1"),
        ("cannot be read", "select " + "not " * 5000 + "true"),
        ("too tangled", "select 1 from " + " join ".join(["hd2021"] * 40)),
        ("too large", "select 1 a0, " + ", ".join(f"a{i} + a{i} a{i + 1}" for i in range(40))),
        (
            "tables and subqueries",
            "with a0 as (from hd2021), "
            + ", ".join(f"a{i + 1} as (select 1 from a{i} x, a{i} y)" for i in range(30))
            + " from a30",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_oversized_sql_is_refused(run, words, sql):
    with pytest.raises(Refusal, match=words):
        run(sql)


def test_subqueries_may_nest_to_the_limit(run):
    sql = "select * from (" * MAX_NESTING + "select unitid from hd2021" + ")" * MAX_NESTING
    assert run(sql).columns[0].grounded


def test_a_hidden_table_is_like_an_absent_one(run, version, add_table):
    with_wells = add_table("wells", "select 1 as kind", {"kind": Entry(codes={"1": "Secret"})})

    def refusal(sql, version):
        with pytest.raises(Refusal) as caught:
            run(sql, version)
        return str(caught.value)

    for sql in ["from wells", "from well", "select kind from hd2021"]:
        assert refusal(sql, with_wells) == refusal(sql, version)
    labels = "select label from codes where table_name = 'wells'"
    assert run(labels, with_wells).rows == []
    assert run(labels, with_wells, ["ipeds", "wells"]).rows == [["Secret"]]


def test_an_unknown_table_gets_the_loaded_years(run):
    with pytest.raises(Refusal, match=r"ef2018a \(2018\).*ef2023a \(2023\)"):
        run("from ef2013a")


def test_an_unknown_column_gets_near_names_before_any_rule_speaks(run):
    with pytest.raises(Refusal, match=r"no column efalevl in ef2021a\. Did you mean efalevel"):
        run("select sum(eftotlt) from ef2021a where efalevl = 1")


def test_an_unknown_column_gets_the_years_that_have_it(run):
    with pytest.raises(Refusal, match=r"exists in: hd2021 \(2021\), hd2022"):
        run("select h.c21basic from hd2018 h")


FORBIDDEN = ["current_setting('threads')", "(from duckdb_databases select 1)", "(from 'in.csv')"]
PLACES = [
    "(select 1 where {} is null)",
    "(with t as (select {}) from t)",
    "(select 1 from hd2021 order by {} limit 1)",
    "(select 1 union select {})",
    "(select max(1) over (partition by {}))",
    "(select 1 from hd2021 a join hd2021 b on {})",
    "(from (values ({})))",
    "case when true then 1 else {} end",
    "list_transform([1], lambda x: {})",
    "count(*) filter ({})",
    "[{}]",
]
GAPS = [" ", "\n", "\t", "\r", "/**/", "/* /* ' */ */", "-- '\n", "\u00a0"]


@settings(max_examples=150)
@given(st.sampled_from(FORBIDDEN), st.lists(st.sampled_from(PLACES), max_size=4), st.data())
def test_what_is_forbidden_is_refused_wherever_it_stands(queries, version, sql, places, data):
    for place in places:
        sql = place.format(sql)
    sql = re.sub(" (?!by)", lambda _: data.draw(st.sampled_from(GAPS)), f"select {sql}")
    with pytest.raises(Refusal, match=r"is not allowed|There is no table"):
        queries.run(version, ["ipeds"], sql)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*"'\"\\;-/*eE$ \n\r\u200b\u00a0,1", "--", "/*", "*/", "''"])))
def test_duckdb_splits_the_checked_text_into_the_same_strings(pieces):
    try:
        statement = parse("select 'a'" + "".join(pieces) + ", 'z'")
    except Refusal:
        return
    assert parse(statement.text).text == statement.text
    text = statement.text
    theirs = {start for start, kind in duckdb.tokenize(text) if "string" in str(kind)}
    ours = {len(text[: t.start].encode()) for t in statement.tokens if text[t.start] == "'"}
    assert theirs <= ours


@settings(max_examples=200)
@given(st.sampled_from(list(VALID.values())), st.data())
def test_damaged_sql_is_run_or_refused_and_nothing_else(queries, version, sql, data):
    words = re.findall(r"\w+|\S", sql.replace("recursive", ""))
    start = data.draw(st.integers(0, len(words) - 1))
    words[start : start + data.draw(st.integers(0, 3))] = data.draw(
        st.lists(st.sampled_from(words), max_size=2)
    )
    try:
        outcome = queries.run(version, ["ipeds"], " ".join(words))
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert all(len(row) == len(outcome.columns) for row in outcome.rows)

import pytest

from catalog.errors import Refusal
from catalog.types import Waiver

EVERY_LEVEL = "select sum(eftotlt) as n from ef2021a"
WAIVER = Waiver(rule="totals_with_parts", reason="to compare with the file's column sums")


def test_a_result_builds_on_others(run):
    [[before]] = run("select sum(applcn) from adm2021 where unitid = 900001").rows
    [[after]] = run("select sum(applcn) as n from adm2023 where unitid = 900001").rows
    change = run('with one as (from R1) select n - "sum(applcn)" as change from one, r2')
    assert change.rows == [[after - before]]
    assert change.inputs == ["id-r1", "id-r2"]
    again = run("select change from r3")
    assert again.rows == change.rows
    assert {source.table for source in again.sources} == {"adm2021", "adm2023"}
    assert [finding.rule for finding in again.findings] == ["provisional"]


def test_rules_see_into_an_earlier_result(run):
    run("select efalevel, sum(eftotlt) as n from ef2021a group by 1")
    with pytest.raises(Refusal, match="totals_with_parts"):
        run("select sum(n) from r1")
    assert run("select sum(n) from r1 where efalevel in (2, 12)").columns[0].unit == "students"


def test_a_waiver_carries_forward_but_covers_nothing_new(run):
    run(EVERY_LEVEL, waive=[WAIVER])
    [waived] = [f for f in run("select n / 2 from r1").findings if f.severity == "waived"]
    assert WAIVER.reason in waived.message
    with pytest.raises(Refusal, match="totals_with_parts"):
        run(f"select n, ({EVERY_LEVEL}) from r1")


def test_a_waiver_needs_a_rule_and_a_reason(run):
    with pytest.raises(Refusal, match=r"no rule totals\. The rules are: absent_code"):
        run(EVERY_LEVEL, waive=[Waiver(rule="totals", reason="because")])
    with pytest.raises(Refusal, match="Give a reason"):
        run(EVERY_LEVEL, waive=[Waiver(rule=WAIVER.rule, reason=" ")])


def test_what_is_known_of_columns_carries_forward(run):
    first = run("select control, 42 as typed, count(*) as n from hd2021 group by 1")
    first.columns[2].unit = "institutions"
    control, typed, n = run("select control, typed, sum(n) from r1 group by all").columns
    assert control.labels == first.columns[0].labels != {}
    assert (typed.grounded, n.grounded, n.unit) == (False, True, "institutions")


def test_a_with_clause_cannot_change_what_an_earlier_result_reads(run):
    first = run("select count(*) from hd2021 where instnm <> 'a\nb'")
    assert run("with recursive hd2021 as (select 'x' instnm) from r1").rows == first.rows


def test_a_result_with_no_sql_is_read_from_its_rows(run):
    first = run("select instnm, unitid / 7 as part, null::int, date '2021-03-04' from hd2021")
    first.sql = None
    assert run("from r1").rows == first.rows
    counted = run("select count(*), 100 * max(part) / min(part), sum(part * 2 - part) from r1")
    assert all(column.grounded for column in counted.columns)
    assert counted.sources == first.sources
    first.truncated = True
    with pytest.raises(Refusal, match="Only some rows of r1"):
        run("from r1")


def test_a_missing_result_is_refused(run):
    with pytest.raises(Refusal, match="no result r2"):
        run("from r2")


def test_an_earlier_result_gives_no_way_to_a_hidden_table(run, add_table):
    version = add_table("wells", "select 1 as depth")
    run("from wells", version, ["wells"])
    with pytest.raises(Refusal, match="no table wells"):
        run("from r1", version)


def test_a_reload_is_reported(run, add_table):
    run("from wells", add_table("wells", "select 1 as depth"), ["wells"])
    result = run("from r1", add_table("wells", "select 2 as depth", sha256="1"), ["wells"])
    assert (result.rows, [finding.rule for finding in result.findings]) == ([[2]], ["reloaded"])

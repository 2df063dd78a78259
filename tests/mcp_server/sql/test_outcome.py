from pathlib import Path

import pytest
import yaml

GROUNDING = yaml.safe_load((Path(__file__).with_name("cases") / "grounding.yaml").read_text())


@pytest.mark.parametrize(("kind", "sql"), [(k, sql) for k in GROUNDING for sql in GROUNDING[k]])
def test_grounding(run, kind, sql):
    assert [column.grounded for column in run(sql).columns] == [kind == "grounded"]


@pytest.mark.parametrize(
    ("expression", "unit"),
    [
        ("sum(eftotlt)", "students"),
        ("round(avg(coalesce(tuition2, 0) + fee2))", "dollars"),
        ("sum(tuition2) / count(*)", "dollars"),
        ("100.0 * sum(eftotlw) / nullif(sum(eftotlt), 0)", "percent"),
        ("(sum(eftotlw) / sum(eftotlm) - 1) * 100", "percent"),
        ("100 * max(eftotlw / eftotlt) - 100 * min(eftotlw / eftotlt)", "points"),
        ("sum(eftotlw) / sum(eftotlt)", None),
        ("sum(tuition2) / 1000", None),
        ("100 * sum(tuition2) / sum(eftotlt)", None),
        ("100 * max(tuition2) / max(fee2) / 5", None),
        ("max(unitid)", None),
    ],
)
def test_units(run, expression, unit):
    sql = f"select {expression} from ef2021a join ic2021_ay using (unitid) where efalevel = 1"
    assert run(sql).columns[0].unit == unit


def test_a_coded_column_keeps_its_title_and_labels(run):
    year, kind, rate = run("""
        with years as (select 2020 as year, * from hd2020
            union all by name select 2021 as year, * from hd2021)
        select year, control as kind, avg(unitid) from years where control < 3 group by all
    """).columns
    assert (year.unit, year.grounded) == ("year", False)
    assert kind.title == "Control of institution"
    assert kind.labels == {"1": "Public", "2": "Private not-for-profit"}
    assert rate.additive is False


def test_columns_get_different_names(run):
    result = run("select unitid, unitid, 1 as UNITID_2 from hd2021")
    assert [column.name for column in result.columns] == ["unitid", "unitid_2", "UNITID_2_2"]


def test_sources_variables_and_method(run):
    result = run("""
        select stabbr, sum(applcn) as applications from adm2021 join hd2021 using (unitid)
        where control in (1, 2) and pset4flg = 1 group by 1 order by 2 desc limit 3 -- the top three
    """)
    assert [source.table for source in result.sources] == ["adm2021", "hd2021"]
    assert {"adm2021.applcn", "hd2021.control", "hd2021.stabbr"} < set(result.variables)
    assert result.sql.endswith("limit 3")
    assert "(adm2021, fall 2021)" in result.method[0]
    assert result.method[1:] == [
        "Matched rows by “Unique identification number of the institution”.",
        "Kept the rows where “Control of institution” is “Public” or “Private not-for-profit”; and"
        " “Postsecondary and Title IV institution indicator” is"
        " “Title IV postsecondary institution”.",
        "Grouped by “State abbreviation”.",
        "Kept the first 3 by “applications”, highest first.",
        "The column “applications” is the sum of “Applicants total”.",
    ]


def test_the_method_tells_subqueries_apart(run):
    result = run("""
        select (select sum(eftotlt) from ef2021a where efalevel = 12)
            / (select sum(eftotlt) from ef2021a where efalevel = 1)
    """)
    assert result.method[1:] == [
        "For part 1, from ef2021a, kept the rows where “Level of student” is"
        " “All students, Graduate”.",
        "For part 2, from ef2021a, kept the rows where “Level of student” is “All students total”.",
        "The figure is the share of fall enrollment made up by: Graduate for fall 2021,"
        " computed as the sum of “Grand total” in part 1"
        " divided by the sum of “Grand total” in part 2.",
    ]


def test_codes_join_a_column_of_numbers(run):
    sql = """select distinct c.label from hd2021 h left join codes c
        on c.code = h.control and c.table_name = 'hd2021' and c.variable = 'control' order by 1"""
    assert run(sql).rows == [["Private for-profit"], ["Private not-for-profit"], ["Public"]]

"""The pack against NCES's dictionaries, since users load years for which we have no data."""

import re
from itertools import product
from pathlib import Path

import pytest

from catalog.packs.ipeds.derived_tables import TABLES
from catalog.packs.ipeds.dictionary_file import read_dictionary
from catalog.packs.ipeds.table_names import parse_name
from catalog.plans import loaded_years
from catalog.semantics.model import Model
from catalog.semantics.scope import Absent, Scope
from catalog.warehouse.manifest import Table, Version
from tests.catalog.plans.ipeds import IPEDS

pytestmark = pytest.mark.slow

YEARS = range(2006, 2025)
PACK = IPEDS
SOURCES = [
    source
    for measure in PACK.measures.values()
    for source in measure.sources
    if source.table not in TABLES  # no dictionary has those that an ingest works out
]
FAMILIES = {source.table for source in SOURCES} | {"flags"}
FIRST_COLLECTED = {
    "act_submission_rate": 2014,
    "act_submitters": 2014,
    "aid_average": 2009,
    "aid_total": 2009,
    "completers": 2012,
    "eight_year_completion_rate": 2015,
    "enrolled_elsewhere_rate": 2015,
    "four_year_completion_rate": 2017,
    "gift_revenue": 2010,
    "net_price": 2009,
    "online_share": 2012,
    "retained_students": 2007,
    "retention_cohort": 2007,
    "retention_rate": 2007,
    "sat_submission_rate": 2014,
    "sat_submitters": 2014,
    "six_year_completion_rate": 2015,
    "still_enrolled_rate": 2015,
    "student_faculty_ratio": 2009,
    "weighted_total_price": 2008,
    "weighted_tuition": 2008,
}
# NCES reuses the names of finance columns, so each year's title for one must still say this.
FINANCE_TITLES = {
    "academic_support_expenses": "academic support",
    "auxiliary_expenses": "auxiliary enterprises",
    "auxiliary_revenue": "sales and services of auxiliary",
    "endowment": "value of endowment assets at the end",
    "expenses": "total expenses($|.*total)",
    "federal_appropriations": "federal appropriations($| - total)",
    "federal_grant_revenue": r"federal (\w*operating )?grants",
    "gift_revenue": "gifts, including|private gifts - total|contributions from affiliated",
    "gross_tuition": "tuition and fees|.*allowances applied to tuition",
    "hospital_expenses": "hospital services",
    "hospital_revenue": "hospital revenue|sales and services of hospitals",
    "institutional_support_expenses": "institutional support",
    "instruction_expenses": "instruction",
    "investment_return": "investment (income|return)",
    "local_appropriations": "local (government )?appropriations",
    "public_service_expenses": "public service",
    "research_expenses": "research ?-",
    "revenue": "total (all )?revenues",
    "salaries_and_wages": "total expenses.*salaries and wages",
    "scholarship_expenses": "scholarships and fellowships expenses|net grant aid",
    "state_appropriations": "state appropriations",
    "state_grant_revenue": r"state (\w*operating )?grants",
    "student_services_expenses": "student service",
    "surplus": "total (all )?revenues|total expenses($|.*total)",
    "total_assets": "total assets",
    "total_liabilities": "total liabilities$",
    "tuition_discounts": ".*allowances applied to tuition",
    "tuition_revenue": "tuition and fees",
}
FRESHMEN = {"student_level": ["first_time"], "attendance": ["full_time"]}


class Described(Model):
    """Tables as the dictionaries describe them, with no rows."""

    def __init__(self, workbooks):
        self.entries, tables = {}, {}
        for path in workbooks:
            for name, described in read_dictionary(path.name, path.read_bytes(), "").items():
                if (table := parse_name(name)) and table.family in FAMILIES:
                    self.entries[table.name] = described.entries
                    columns = dict.fromkeys(["unitid", *described.entries], "BIGINT")
                    tables[table.name] = Table.model_construct(
                        name=table.name, dataset="ipeds", family=table.family, year=table.year,
                        file="",
                        columns=columns | ({"cipcode": "VARCHAR"} if "cipcode" in columns else {}),
                    )  # fmt: skip
        super().__init__(Version(id="", folder=Path(), datasets={}, tables=tables), "ipeds", PACK)

    def codes(self, table, column):
        entry = self.entries[table.name].get(column)
        return entry.codes if entry else {}


@pytest.fixture(scope="module")
def model(shared):
    return Described(sorted((shared / "ipeds").glob("*.xlsx")))


def scopes(model, source):
    """The dictionaries are read with COST2 whole, as NCES's CSV files have it."""
    for year in YEARS:
        if year in source.years and not source.table.startswith("cost2_"):
            table = model.table(source.table, year)
            assert table, f"no {source.table} in {year}"
            beside = filter(None, [model.table(source.beside, year)])
            yield Scope(model, (table, *beside, model.directory(year)))


def test_every_column_exists_in_every_year_of_its_era(model):
    missing = set()
    for source in SOURCES:
        parts = (
            [part for cell in source.columns.cells.values() for part in cell]
            if source.columns
            else [""]
        )
        fragments = [source.value.replace("{}", str(part)) for part in parts]
        for scope, fragment in product(scopes(model, source), [*fragments, source.where or "1"]):
            try:
                scope.bind(fragment)
            except Absent as absent:
                missing.add((scope.tables[0].name, str(absent)))
    assert not missing


@pytest.mark.parametrize("id", [id for id, each in PACK.measures.items() if each.split])
def test_a_finance_column_means_the_same_in_every_year_of_its_era(model, id):
    titles = {
        model.entries[scope.tables[0].name][column].title.lower()
        for source in PACK.measures[id].sources
        for scope, column in product(scopes(model, source), re.split(" [+-] ", source.value))
    }
    assert not {title for title in titles if not re.match(FINANCE_TITLES[id], title)}


def test_every_row_code_exists_in_some_year(model):
    wanted, known = set(), set()
    for source in SOURCES:
        for (column, layout), scope in product(source.rows.items(), scopes(model, source)):
            wanted |= {(column, str(code)) for codes in layout.cells.values() for code in codes}
            known |= {(column, code) for code in scope.codes(column)}
    # EFFY shares its layout with the fall file, but has had it only since first-professional
    # students stopped being counted apart.
    assert wanted - known == {("effyalev", code) for code in ("16", "36", "56")}


def test_every_directory_code_exists_in_every_year_of_its_era(model):
    for dimension in PACK.dimensions.values():
        for attribute, year in product(dimension.directory, YEARS):
            if year in attribute.years and not attribute.table:
                scope = Scope(model, (model.directory(year),))
                for codes in attribute.codes.values():
                    for code in codes if isinstance(codes, list) else [codes]:
                        assert scope.one_of(attribute.column, [code]) != "FALSE", (
                            dimension.id,
                            year,
                        )


@pytest.mark.parametrize("id", ["religion", "open_admission"])
def test_every_answer_in_the_characteristics_file_has_a_value(model, id):
    """Denominations come and go, so it is the dictionaries' codes that must all be known."""
    [attribute] = PACK.dimensions[id].directory
    cells = (each if isinstance(each, list) else [each] for each in attribute.codes.values())
    known = {str(code) for cell in (*cells, PACK.entity.blanks) for code in cell}
    for year in YEARS:
        codes = Scope(model, (model.table(attribute.table, year),)).codes(attribute.column)
        assert codes and set(codes) <= known, year


def test_every_measure_covers_every_year_since_it_was_first_collected(model):
    for id in model.measures.keys() - TABLES.keys():
        filters = FRESHMEN if id in ("aid_recipients", "aid_share") else {}
        expected = list(range(FIRST_COLLECTED.get(id, YEARS[0]), YEARS[-1] + 1))
        if id == "faculty":  # optional in even years before 2012
            expected = [year for year in expected if year > 2011 or year % 2]
        assert loaded_years(model, id, filters) == expected, id


@pytest.mark.parametrize(
    ("measure", "filters", "years"),
    [
        ("enrollment", {"race": ["black"], "sex": ["women"]}, YEARS),
        ("enrollment", {"race": ["asian_pacific"]}, YEARS),
        ("enrollment", {"race": ["asian"]}, range(2010, 2025)),
        ("enrollment", {"age": ["25_and_over"]}, range(2007, 2025, 2)),
        (
            "enrollment",
            {"student_level": ["first_time"], "home_state": ["NJ"]},
            range(2006, 2025, 2),
        ),
        ("enrollment", {"online": ["any"]}, range(2012, 2025)),
        ("enrollment", {"carnegie": ["r1"]}, YEARS),
        ("enrollment", {"carnegie_2018": ["r1"]}, range(2018, 2024)),
        ("twelve_month_enrollment", {"race": ["hispanic"], "student_level": ["graduate"]}, YEARS),
        ("twelve_month_enrollment", {"student_level": ["first_time"]}, range(2020, 2025)),
        ("awards", {"award_level": ["doctorate"], "race": ["white"], "field": ["14"]}, YEARS),
        ("awards", {"award_level": ["professional_doctorate"]}, range(2010, 2025)),
        ("graduation_rate", {"race": ["black"]}, YEARS),
        ("graduation_rate", {"pell": ["yes"]}, range(2016, 2025)),
        ("transfer_out_rate", {"level": ["four_year"]}, YEARS),
        ("graduation_cohort", {"level": ["less_than_two_year"]}, YEARS),
        ("admitted_enrolled", {"attendance": ["part_time"], "sex": ["men"]}, YEARS),
        ("completers", {"award_level": ["masters"], "age": ["25_to_39"]}, range(2012, 2025)),
        ("employees", {"occupation": ["librarian", "teaching_assistant"]}, range(2012, 2025)),
        ("aid_share", {"aid_type": ["pell"]}, range(2009, 2025)),
        ("faculty_salary", {"academic_rank": ["professor"], "sex": ["women"]}, YEARS),
    ],
)
def test_a_dimension_covers_the_years_in_which_it_was_collected(model, measure, filters, years):
    assert loaded_years(model, measure, filters) == list(years)


def test_every_joint_report_column_exists(model):
    columns = model.table("flags", YEARS[-1]).columns
    assert {each.joint for each in PACK.measures.values() if each.joint} <= set(columns)

"""Real government files load with no options, and agree with pandas by month and by year."""

import pandas as pd
import pytest

from bot.settings import Settings
from catalog.sources.files.ingest import files_at, ingest_files
from catalog.types import Access, MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.datasets.judgements import confirm
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.queries import query_measure

pytestmark = pytest.mark.slow

NEWSROOM = Access(owner="operator", audience="newsroom")
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905


class Loaded:
    def __init__(self, desk, path, replies):
        self.desk, self.path = desk, path
        self.report = ingest_files(desk.settings, files_at([path]), "t", NEWSROOM)
        for id, choice in replies.items():
            confirm(desk.settings, OPERATOR, "t", id, choice)

    def by(self, grain, measure, **filters):
        filters = {name: [value] for name, value in filters.items()}
        request = MeasureRequest(measures=[measure], by=[grain], filters=filters)
        result = query_measure(Session.open(self.desk, OPERATOR), request)
        names = [column.name for column in result.columns]
        pairs = ((row[names.index(grain)], row[names.index(measure)]) for row in result.rows)
        return {str(key)[:7]: value for key, value in pairs if value}

    def agrees(self, measure, dated, how, **filters):
        """`dated` is pandas' figure for each date, and `how` makes a period's of them."""
        for grain, form in (("month", "%Y-%m"), ("year", "%Y")):
            days = dated.dropna().sort_index()
            expected = days.groupby(days.index.strftime(form)).agg(how)
            assert self.by(grain, measure, **filters) == pytest.approx(
                expected[expected != 0].to_dict()
            )


@pytest.fixture
def load(shared, tmp_path):
    with Desk(Settings(home=tmp_path)) as desk:
        yield lambda name, replies={}: Loaded(desk, shared / "dated" / name, replies)


async def test_daily_cases_and_running_totals(load, ask_at):
    data = load("cdc_covid_by_state_daily.csv", {"t.state.overlap": "apart"})
    frame = pd.read_csv(data.path, thousands=",", parse_dates=["submission_date"], index_col=0)
    ohio = frame[frame.state == "OH"]
    data.agrees("new_case", ohio.new_case, "sum", state="OH")
    data.agrees("new_death", frame.new_death, "sum")
    data.agrees("tot_death", frame.tot_death.groupby(level=0).sum(), "last")
    answer = await ask_at(data.desk, "how many new cases in Ohio in 2020?")
    assert answer.value == ohio.new_case[ohio.index.year == 2020].sum()


async def test_incidents(load, ask_at):
    data = load("faa_birdstrikes.csv")
    frame = pd.read_csv(data.path, parse_dates=["Flight Date"], index_col="Flight Date")
    data.agrees("row_count", frame["Cost Total $"], "count")
    data.agrees("cost_total", frame["Cost Total $"], "sum")
    answer = await ask_at(data.desk, "how many airports are there?")
    assert answer.value == frame["Airport Name"].nunique()


def test_stacked_headers_and_cities_among_states(load):
    total = "civilian_labor_force_unemployment_total"
    replies = {f"t.{total}.over_time": "stock", "t.state_and_area.overlap": "overlap"}
    data = load("bls_laus_ststdsadata.xlsx", replies)
    frame = pd.read_excel(data.path, header=None, skiprows=8, dtype=str, engine="calamine").dropna()
    frame.index = pd.to_datetime(frame[2] + "-" + frame[3])
    figures = frame[[9, 10]].apply(pd.to_numeric, errors="coerce")
    states = figures[9][frame[0].str.len() == 2].groupby(level=0).sum(min_count=1)
    data.agrees(total, states, "last")
    rate = "civilian_labor_force_unemployment_rate"
    data.agrees(rate, figures[10][frame[1] == "Ohio"], "last", state_and_area="Ohio")


def test_a_column_for_each_month(load):
    data = load("census_bfs_monthly_wide.csv", {"t.value.over_time": "flow"})
    frame = pd.read_csv(data.path, dtype=str).query("sa == 'U' and series == 'BA_BA'")
    frame = frame.melt(["naics_sector", "geo", "year"], MONTHS)
    frame.index = pd.to_datetime(frame.year + frame.variable, format="%Y%b")
    for filters in ({}, {"geo": "OH"}, {"naics_sector": "NAICS23"}, {"geo_whole": "SO"}):
        geo = filters.get("geo") or filters.get("geo_whole", "US")
        rows = frame[
            (frame.geo == geo) & (frame.naics_sector == filters.get("naics_sector", "TOTAL"))
        ]
        data.agrees("value", pd.to_numeric(rows.value), "sum", sa="U", series="BA_BA", **filters)


def test_many_tables_to_a_sheet(load):
    table = "monthly_bond_statistics"
    data = load("ice_FY24_detentionStats.xlsx")
    [columns] = [each.columns for each in data.report.tables if each.name == f"t_{table}"]
    column = [*columns][1]
    confirm(data.desk.settings, OPERATOR, "t", f"t_{table}.{column}.over_time", "flow")
    sheet = pd.read_excel(
        data.path, "Monthly Bond Statistics", header=2, index_col=0, engine="calamine"
    )
    releases = sheet.iloc[0].set_axis(pd.to_datetime(sheet.columns))
    data.agrees(f"{column}_{table}", releases, "sum")
    assert not [note for note in data.report.notes if note.startswith("Not loaded")]

"""A doubt is asked once, and the reply is kept, credited and changeable."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.main import app, bot_at
from bot.settings import Settings
from bot.turn import Question
from catalog.errors import Refusal
from catalog.sources.files import ledger
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import files_at, ingest_files
from catalog.types import Access, FileOptions
from catalog.warehouse.store import Warehouse
from mcp_server.access import OPERATOR, Caller
from mcp_server.datasets.judgements import confirm, judgements
from mcp_server.datasets.keeping import add_upload, remove_dataset, share_dataset
from mcp_server.datasets.proposals import propose_choices
from mcp_server.datasets.upgrading import bring_up_to_date
from mcp_server.desk import Desk
from tests.fakes.claude import FakeClaude, call, turn

CASES = Path(__file__).with_name("cases")
NEWSROOM = Access(owner="operator", audience="newsroom")
ADA = Caller(person="slack:ADA", name="Ada", conversation="slack:C1:1")
BEN = Caller(person="slack:BEN", name="Ben", conversation="slack:C1:2")
QUESTION, ID = "How many inmates in Eastgate?", "jails.inmates.over_time"


@pytest.fixture
def bare(tmp_path):
    with Desk(Settings(home=tmp_path)) as desk:
        yield desk


@pytest.fixture
def jails(bare):
    return ingest_files(bare.settings, files_at([CASES / "stock.csv"]), "jails", NEWSROOM)


def drop(desk, caller, name):
    return add_upload(desk.settings, caller, files_at([CASES / name]), FileOptions()).dataset


async def test_a_reply_serves_later_threads_until_it_is_changed(bare, jails, ask_at):
    assert (await ask_at(bare, "How many inmates in Eastgate in 2022?", "yes")).value == 420
    later = await ask_at(bare, QUESTION)
    assert later.value == 420
    assert "as Local operator confirmed" in later.small_print
    changed = await ask_at(bare, "readings", "“inmates” adds up over time", QUESTION)
    assert changed.value == 1633


def test_the_commands_ask_list_and_change(bare, jails):
    def run(line, typed=None):
        environment = {"FACTDESK_HOME": str(bare.settings.home)}
        return CliRunner().invoke(app, line, typed, env=environment, catch_exceptions=False).stdout

    assert "like a head count?" in run("datasets confirm jails", "stock\n")
    assert "at one time, as Local operator confirmed on 20" in run("datasets readings jails")
    assert "adds up over time" in run(f"datasets confirm jails {ID}=flow")
    with pytest.raises(Refusal, match="The choices are"):
        run(f"datasets confirm jails {ID}=maybe")


def test_a_reply_outlasts_a_newer_file(bare, jails):
    confirm(bare.settings, ADA, "jails", ID, "stock")
    newer = File("may.csv", (CASES / "stock.csv").read_bytes() + b"Eastgate,2022-05,431\n")
    report = ingest_files(
        bare.settings, [newer], "jails", NEWSROOM, options=FileOptions(replace=True)
    )
    assert report.doubts == []
    assert "as Ada confirmed" in " ".join(report.tables[0].taken_as)


async def test_a_models_view_is_shown_and_decides_nothing(bare, jails, ask_at):
    reply = json.dumps({ID: "stock", "jails.other": "flow"})
    assert "proposed 1 of 1" in propose_choices(bare.settings, jails, lambda prompt: reply)
    answer = await ask_at(bare, QUESTION)
    assert answer.status == "clarify"
    assert "The model's view: “inmates” is a count at one time" in answer.text


def test_only_those_who_may_see_a_data_set_may_settle_it(bare):
    name = drop(bare, ADA, "stock.csv")
    assert judgements(bare.warehouse.current(), BEN) == {}
    with pytest.raises(Refusal, match="No data set"):
        confirm(bare.settings, BEN, name, f"{name}.inmates.over_time", "stock")


def test_a_population_serves_only_those_who_may_see_it(bare):
    def borrowers():
        tables = bare.warehouse.current().tables.values()
        return {table.dataset for table in tables if "_residents_by_" in table.name}

    bens, adas = drop(bare, BEN, "cumulative.csv"), drop(bare, ADA, "cumulative.csv")
    residents = drop(bare, ADA, "residents.csv")
    assert borrowers() == {adas}
    share_dataset(bare.settings, ADA, adas)
    assert borrowers() == set()
    share_dataset(bare.settings, ADA, residents)
    assert borrowers() == {adas, bens}
    remove_dataset(bare.settings, OPERATOR, residents)
    assert borrowers() == set()


async def test_a_model_that_meets_a_doubt_leaves_it_to_the_person(bare, jails):
    summed = turn(call("run_readonly_sql", sql="select sum(inmates) as n from jails"))
    async with FakeClaude(summed) as claude:
        settings = Settings(home=bare.settings.home, **claude.settings)
        async with bot_at(bare, settings) as bot:
            answer = await bot.take_turn(Question("how full were the cells, all told?", OPERATOR))
    assert (answer.status, answer.usage.model_calls) == ("clarify", 1)
    assert "“inmates” is a count at one time" in answer.options


def load(desk, text):
    ingest_files(desk.settings, [File("t.csv", text.encode())], "news", NEWSROOM)


async def test_a_ranking_of_single_rows_waits_for_no_reply(bare, ask_at):
    load(
        bare,
        "date,flights\n" + "\n".join(f"2020-03-{n:02},{400 + n % 9 + n}" for n in range(1, 27)),
    )
    assert (await ask_at(bare, "which day had the most flights")).value == "March 26, 2020"


async def test_a_name_that_recurs_may_be_one_company(bare, ask_at):
    firms = ["Ash", "Elm", "Oak", "Fir", "Yew", "Bay", "Box", "Gum", "Ash"]
    load(
        bare, "company,layoffs\n" + "\n".join(f"{e} Inc,{10 + n * n}" for n, e in enumerate(firms))
    )
    asked = await ask_at(bare, "layoffs for company Ash Inc")
    assert "Are they about the same company?" in asked.text
    assert (await ask_at(bare, "layoffs for company Ash Inc", asked.options[0])).value == 84


async def test_each_offer_that_depends_on_a_reply_takes_one_click(bare, ask_at):
    rows = (f"2020-{n:02},{50 + 37 * n % 61},{90 + 53 * n % 83}" for n in range(1, 13))
    load(bare, "month,north visits,south visits\n" + "\n".join(rows))
    question = "so how many visits did we rack up in 2020"
    both = next(e for e in (await ask_at(bare, question)).options if "(if this is true: " in e)
    assert (await ask_at(bare, question, both)).status == "answered"
    kept = judgements(bare.warehouse.current(), OPERATOR)["news"]
    assert [each.choices[each.taken] in both for each in kept if each.confirmed_by] == [True]


def test_a_file_that_an_earlier_edition_read_is_read_again_with_its_replies(tmp_path, monkeypatch):
    settings = Settings(home=tmp_path)
    with monkeypatch.context() as earlier:
        earlier.setattr(ledger, "EDITION", "ledger.json")
        ingest_files(settings, files_at([CASES / "stock.csv"]), "jails", NEWSROOM)
        confirm(settings, OPERATOR, "jails", ID, "stock")
    assert ledger.outdated(Warehouse(tmp_path).current()) == ["jails"]
    bring_up_to_date(settings)
    version = Warehouse(tmp_path).current()
    assert not ledger.outdated(version)
    assert ledger.ledger_of(version, "jails").judgements[ID].confirmed_by == OPERATOR.name


async def test_sectors_and_their_parts_are_not_added_under_a_total(bare, ask_at):
    load(
        bare,
        "industry,jobs\nTotal Nonfarm,1000\nGoods,300\nMining,40\nBuilding,250\nServices,690\n"
        "Leisure,200\nRestaurants,150\nRetail,330",
    )
    asked = await ask_at(bare, "how many jobs")
    assert "Does “Total Nonfarm” include" in asked.text
    assert (await ask_at(bare, "how many jobs", asked.options[0])).value == 1000

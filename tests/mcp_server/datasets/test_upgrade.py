"""Data sets that release 0.2.0 stored, each loaded with options that it did not keep."""

import zipfile
from datetime import date
from pathlib import Path

import pytest

from bot.settings import Settings
from catalog.errors import Doubt, Refusal
from catalog.sources.files import upgrade
from catalog.sources.files.ledger import ledger_of
from catalog.types import MeasureRequest
from catalog.warehouse.store import Warehouse
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.session import Session
from mcp_server.tools.queries import query_measure, run_sql


def unpack(home):
    with zipfile.ZipFile(Path(__file__).with_name("release-0.2.0.zip")) as archive:
        archive.extractall(home)
    return Warehouse(home).current()


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """The version as it was stored, and a desk that has been opened on it."""
    before = unpack(home := tmp_path_factory.mktemp("release"))
    with Desk(Settings(home=home)) as desk:
        yield before, desk


def rows(opened, sql):
    return run_sql(Session.open(opened[1], OPERATOR), sql).rows


def test_they_are_understood_anew(opened):
    with pytest.raises(Doubt, match="running total"):
        rows(opened, "select sum(total_deaths) from cumulative")
    assert rows(opened, "select min(median_income) from sentinel") == [[38000]]
    assert rows(opened, "select count(*) from federal") == [[13]]


def test_their_options_are_found_again(opened):
    assert rows(opened, "select min(day) from calls") == [[str(date(2021, 4, 3))]]
    labels = rows(
        opened, "select label from codes where table_name = 'lakes' and variable = 'kind'"
    )
    assert labels == [["Reservoir"], ["Glacial"]]
    assert rows(opened, "select count(geographic_area_name) from acs") == [[7]]


def test_a_written_pack_is_kept(opened):
    request = MeasureRequest(measures=["doubled"])
    assert query_measure(Session.open(opened[1], OPERATOR), request).rows == [[26]]


def test_a_cell_that_was_passed_as_blank_is_asked_about(opened):
    now = opened[1].warehouse.current()
    judgements = ledger_of(now, "odd").judgements
    assert [each.taken for id, each in judgements.items() if id.endswith("strays")] == [None]


def test_one_that_cannot_be_read_again_stays_as_it_was(tmp_path, monkeypatch):
    def refuse(upcoming, name, ledger):
        raise Refusal("Its files no longer give the same columns.")

    before = unpack(tmp_path)
    monkeypatch.setattr(upgrade, "reread", refuse)
    upgrade.upgrade(Settings(home=tmp_path))
    now = Warehouse(tmp_path).current()
    assert now.tables == before.tables
    assert all(ledger_of(now, name).stuck for name in now.datasets)


def test_nothing_is_lost_and_it_is_done_once(opened):
    before, desk = opened
    now = desk.warehouse.current()
    assert now.datasets == before.datasets
    for name in before.datasets:
        assert now.tables[name].columns.keys() >= before.tables[name].columns.keys()
        assert now.tables[name].sha256 == before.tables[name].sha256
        assert now.originals[name]["file 1"] == before.originals[name]["file 1"]
    with Desk(desk.settings) as again:
        assert again.warehouse.current().id == now.id

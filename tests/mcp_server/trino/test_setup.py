"""Registering a schema, and the rest of the product beside it."""

import sys

import pytest
from nbclient import NotebookClient
from typer.testing import CliRunner

from bot.main import app
from bot.settings import Settings
from catalog.errors import Refusal, Unavailable
from catalog.sources.trino.register import register
from catalog.sources.trino.server import Server
from catalog.types import MeasureRequest
from mcp_server.access import OPERATOR
from mcp_server.admin.checks import check_trino
from mcp_server.audit.revisions import rerun
from mcp_server.session import Session
from mcp_server.tools.lookups import describe_codes, search_catalog
from mcp_server.tools.queries import query_measure
from tests.mcp_server.exports.test_notebook import notebook_of
from tests.mcp_server.turns import answer
from tests.mcp_server.web.site import Site
from tests.trino_server import free_port

BY_WARD = """SELECT name, sum(amount) AS fines_dollars
    FROM city_fines JOIN city_wards USING (ward)
    WHERE paid IS NOT NULL GROUP BY ALL ORDER BY 2 DESC"""
TEXT = "{r[#1].name} was fined most: {r[#1].fines_dollars}."


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (None, "No Trino server is set"),
        ("127.0.0.1:1", "cannot be read"),
        ("https://me:hush@127.0.0.1:port", "cannot be read"),
        ("https://me:hush@127.0.0.1/lake", "cannot be read"),
        ("http://me:hush@127.0.0.1:1", "unencrypted"),
    ],
)
def test_a_bad_address_is_explained_and_not_repeated(url, message):
    with pytest.raises(Unavailable, match=message) as raised:
        Server.of(Settings(trino_url=url), 1)
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize("place", ["lake", "system.runtime", "lake.information_schema"])
def test_only_a_schema_of_data_can_be_registered(home, place):
    with pytest.raises(Refusal, match="Give"):
        register(Settings(home=home, trino_url="http://127.0.0.1:1"), place, "city", "Us")


def test_doctor_says_what_is_missing(home, monkeypatch):
    assert check_trino(Settings(home=home)) == "not used."
    settings = Settings(home=home, trino_url=f"http://127.0.0.1:{free_port()}")
    with pytest.raises(Unavailable, match=r"Trino at 127\.0\.0\.1:\d+ does not answer"):
        check_trino(settings)
    monkeypatch.setitem(sys.modules, "trino", None)
    with pytest.raises(Unavailable, match=r"\.\[trino\]"):
        check_trino(settings)


@pytest.mark.slow
def test_a_schema_is_registered_listed_checked_and_removed(trino, home):
    def factdesk(command):
        env = {"FACTDESK_HOME": str(home), "FACTDESK_TRINO_URL": trino.url}
        return CliRunner().invoke(app, command.split(), env=env).output

    printed = factdesk("ingest trino lake.city --name city")
    assert "Left out: odd types.tags (array(integer))" in printed
    assert "city_fines, city_odd_types, city_wards." in printed
    assert "city  lake.city in Trino  (3 tables, live;" in factdesk("datasets list")
    assert "can be read" in check_trino(Settings(home=home, trino_url=trino.url))
    assert "1 table," in factdesk("ingest trino lake.city --name city --table wards")
    assert "(1 table, live;" in factdesk("datasets list")
    assert "It has: fines," in factdesk("ingest trino lake.city --name city --table fine")
    assert "shows no table" in factdesk("ingest trino lake.it's --name city")
    assert "'pond' does not exist" in factdesk("ingest trino pond.city --name city")
    (home / "seats.csv").write_text("ward,seats\n1,5\n2,7\n")
    assert "Loaded seats" in factdesk(f"ingest files {home / 'seats.csv'} --name seats")
    assert "not in Trino" in factdesk("ingest trino lake.city --name seats")
    factdesk("datasets remove city")
    assert "Trino" not in factdesk("datasets list")


@pytest.mark.slow
def test_the_catalog_needs_no_server(desk_with):
    session = Session.open(desk_with(trino_url=None), OPERATOR)
    found = search_catalog(session, "penalty for parking tickets", None, None, 8)
    assert found.tables[0].name == "city_fines"
    assert "Live in Trino" in found.tables[0].notes[0]
    assert (found.variables[0].table, found.variables[0].name) == ("city_fines", "amount")
    book = describe_codes(session, "city_fines", "amount", None)
    assert (book.type, book.definition) == ("DECIMAL(10,2)", "Penalty assessed. Before any appeal.")
    reading = search_catalog(session, "Enrollment in Texas in fall 2021", None, None, 8).reading
    assert query_measure(session, reading.request).rows
    with pytest.raises(Refusal):
        query_measure(session, MeasureRequest(measures=["amount"], dataset="city"))


@pytest.mark.slow
def test_an_answer_is_charted_traced_rerun_and_exported(trino, desk, monkeypatch):
    given = answer(desk, OPERATOR, "Which ward?", BY_WARD, TEXT)
    assert given.text.endswith("South was fined most: $150.")
    assert given.pictures
    assert f" (live, read {given.sources[-1].read_at})" in given.source_line
    assert not rerun(desk, OPERATOR, given.answer_id).moved

    with Site(desk.settings.home) as site, site.visitor() as visitor:
        page = visitor.get(f"/traces/{given.trace_id}").text
        assert "lake.city in Trino" in visitor.get("/coverage").text
    assert "The SQL as sent to Trino" in page
    assert "Live data has no file hash" in page

    monkeypatch.setenv("FACTDESK_HOME", str(desk.settings.home))
    monkeypatch.setenv("FACTDESK_TRINO_URL", trino.url)
    cells = NotebookClient(notebook_of(desk, given.trace_id)).execute().cells
    assert "Reproduced: fines_dollars = 150.26" in str(cells)

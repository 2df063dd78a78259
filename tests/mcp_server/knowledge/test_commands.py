import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.main import app
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from catalog.search.finder import Search
from catalog.warehouse.store import Warehouse
from mcp_server.state.knowledge import Knowledge
from tests.catalog.tables import load
from tests.fakes.claude import FakeClaude, text, turn


@pytest.fixture
def factdesk(home):
    def run(*arguments, **environment):
        environment["FACTDESK_HOME"] = str(home)
        return CliRunner().invoke(app, list(map(str, arguments)), env=environment)

    return run


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "hopefuls.sql"
    path.write_text("-- Hopefuls who knocked\nselect sum(applcn) from adm2021")
    return path


def find(desk, query):
    search = Search(desk.settings, Warehouse(desk.settings.home).current())
    return search.find(query, datasets=["ipeds"], facts=Knowledge(desk.database).facts())


def test_what_is_learned_survives_an_ingest_until_it_is_removed(factdesk, desk, script, tmp_path):
    assert factdesk("learn", script).exit_code == 0
    assert "Hopefuls who knocked  (from hopefuls.sql" in factdesk("knowledge", "list").output
    write_sample(tmp_path / "again")
    ingest_folders(desk.settings, [tmp_path / "again"], invented=True)
    load(desk.settings.home, "water", {("wells", 2020): {"q7": "q7"}})
    assert find(desk, "hopefuls").variables[0].name == "applcn"
    assert factdesk("knowledge", "remove", "--file", script).output == "Removed 1.\n"
    assert find(desk, "hopefuls").variables == []


def test_a_bad_file_is_named_and_the_others_are_learned(factdesk, desk, script, tmp_path):
    result = factdesk("learn", tmp_path / "absent.sql", script)
    assert result.exit_code == 1
    assert "absent.sql: not read: there is no such file" in result.output
    assert find(desk, "hopefuls").knowledge


def test_a_private_data_set_is_not_learned_about(factdesk, home, script):
    load(home, "tip", {("leak", None): {"who": "Who"}}, audience="private")
    script.write_text("-- The mole\nselect who from leak")
    assert "nothing about the loaded tables" in factdesk("learn", script).output
    assert factdesk("knowledge", "list").output == ""


async def test_a_models_summary_waits_for_approval_and_stays_marked(factdesk, desk, script):
    reply = turn(text(json.dumps({"adm2023.applcn": "Aspirants, summed."})))
    async with FakeClaude(reply) as claude:
        result = await asyncio.to_thread(factdesk, "learn", script, **claude.environment)
    assert "1 proposed" in result.output
    assert find(desk, "aspirants").knowledge == []
    assert "Aspirants" in factdesk("knowledge", "list", "--proposed").output
    factdesk("knowledge", "approve", "--summaries")
    hits = find(desk, "aspirants")
    assert (hits.variables[0].name, hits.knowledge[0].model_written) == ("applcn", True)

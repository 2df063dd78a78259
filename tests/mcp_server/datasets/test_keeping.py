import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.main import app
from catalog.errors import Refusal
from catalog.sources.files.formats import File
from catalog.types import FileOptions
from mcp_server.access import OPERATOR, Caller
from mcp_server.admin.descriptions import propose_descriptions
from mcp_server.datasets.audience import visible_datasets
from mcp_server.datasets.keeping import add_upload, remove_dataset, share_dataset
from tests.project import ROOT

FINES = "county,fines\nAsh,100\nElm,900\n"
GUIDE = ROOT / "docs/packs.md"
ADA = Caller(person="slack:ADA", name="Ada", conversation="slack:C1:1")
BEN = Caller(person="slack:BEN", name="Ben", conversation="slack:C1:2")


@pytest.fixture
def run(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fines.csv").write_text(FINES)

    def run(line):
        environment = {"FACTDESK_HOME": str(home), "FACTDESK_MAX_FILE_MB": "1"}
        return CliRunner().invoke(app, line, env=environment, catch_exceptions=False).stdout

    return run


def test_a_data_set_is_loaded_replaced_exported_and_removed(run):
    assert "fines: 2 counties, one to a row." in run("ingest files fines.csv --name fines")
    assert "in place of the earlier" in run("ingest files fines.csv --name Fines")
    assert "(1 table, 2 rows; for the newsroom)" in run("datasets list")
    run("datasets export fines out")
    assert Path("out/fines.csv").read_text() == FINES
    report = run("ingest files fines.csv --name fines --pack out/pack")
    assert "Loaded fines" in report
    run("datasets remove fines")
    assert "fines" not in run("datasets list")


def test_other_data_does_not_take_a_name_unasked(run):
    run("ingest files fines.csv --name fines")
    Path("fines.csv").write_text("county,fines\nOak,5\n")
    with pytest.raises(Refusal, match=r"from fines\.csv\. Pass --replace"):
        run("ingest files fines.csv --name fines")
    assert "2 rows" in run("datasets list")
    run("ingest files fines.csv --name fines --replace")
    assert "1 row" in run("datasets list")


@pytest.mark.parametrize("name", ["codes", "r1", "ipeds", "hd2021", "1st", "a;b"])
def test_a_name_that_is_taken_or_unusable_is_refused(run, name):
    with pytest.raises(Refusal, match=r"uses the name|Another data set|cannot name"):
        run(f"ingest files fines.csv --name {name}")
    assert len(run("datasets list").splitlines()) == 1


def test_a_file_past_the_limit_is_refused(run):
    Path("large.csv").write_text("n\n" + "1\n" * 600_000)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        run("ingest files large.csv --name large")


def test_an_upload_neither_reveals_nor_replaces_anothers(desk):
    def drop(caller):
        return add_upload(desk.settings, caller, [File("fines.csv", FINES.encode())], FileOptions())

    adas, bens = drop(ADA), drop(BEN)
    assert not bens.replaced
    assert bens.tables[0].joins == []
    assert visible_datasets(BEN, desk.warehouse.current()) == {"ipeds", bens.dataset}
    with pytest.raises(Refusal, match="No data set here") as refusal:
        remove_dataset(desk.settings, BEN, adas.dataset)
    assert adas.dataset not in str(refusal.value)

    share_dataset(desk.settings, ADA, adas.dataset)
    assert adas.dataset in visible_datasets(BEN, desk.warehouse.current())
    with pytest.raises(Refusal, match="Only the person who added"):
        remove_dataset(desk.settings, BEN, adas.dataset)
    assert drop(ADA).replaced
    assert adas.dataset not in visible_datasets(BEN, desk.warehouse.current())


def test_a_models_descriptions_wait_for_approval(run, desk):
    run("ingest files fines.csv --name fines")
    reply = {"fines.fines": "Penalties levied.", "fines.county": "One of 58 counties."}
    propose_descriptions(desk.settings, "fines", lambda prompt: json.dumps(reply))
    [item] = desk.knowledge.items(OPERATOR)
    assert (item.text, item.content.model_written) == ("Penalties levied.", True)
    assert desk.knowledge.facts() == ()
    run("knowledge approve --summaries")
    assert [fact.name for fact in desk.knowledge.facts()] == ["fines.fines"]


@pytest.fixture
def guide(run):
    """Writes the files that the guide to packs shows, and gives its text."""
    text = GUIDE.read_text("utf-8")
    for name, content in re.findall(r"^`([\w/.]+)`.*:\n\n```\w+\n((?s:.*?))```", text, re.M):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content, "utf-8")
    return text


async def test_the_guide_to_packs_holds(guide, run, desk, ask_at):
    run(re.search(r"^factdesk (ingest .*)", guide, re.M)[1])
    examples = re.findall(r"^\| (.*\?) \| (.*) \|$", guide, re.M)
    assert examples
    for question, text in examples:
        assert (await ask_at(desk, question)).text.endswith(text)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [("value: failed", "value: flunked", "measure failures"), ("unit:", "units:", "units")],
)
def test_a_fault_in_a_pack_is_found_when_it_is_loaded(guide, run, right, wrong, cause):
    path = Path("pack/measures/inspections.yaml")
    path.write_text(path.read_text().replace(right, wrong))
    with pytest.raises(Refusal, match=cause):
        run(re.search(r"^factdesk (ingest .*)", guide, re.M)[1])
    assert "inspections" not in run("datasets list")


def test_a_pack_s_published_totals_are_compared_with_the_load(guide, run):
    assert "files reproduce 2," in run(re.search(r"^factdesk (ingest .*)", guide, re.M)[1])


def test_a_fault_in_the_angles_of_a_pack_is_found_when_it_is_loaded(guide, run):
    Path("pack/angles.yaml").write_text("towns: {titel: By town}")
    with pytest.raises(Refusal, match="titel"):
        run(re.search(r"^factdesk (ingest .*)", guide, re.M)[1])


async def test_a_column_of_averages_is_averaged_only_on_request(run, desk, ask_at):
    Path("pay.csv").write_text("county,avg_stipend\nAsh,10\nElm,30\n")
    run("ingest files pay.csv --name stipends")
    question = "what is the average stipend?"
    option, *_ = (await ask_at(desk, question)).options
    assert (await ask_at(desk, question, option)).value == 20

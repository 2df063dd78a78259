import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from catalog.dictionary import Dictionary
from catalog.errors import Refusal, Unavailable
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.connect import connect
from catalog.warehouse.manifest import FORMAT, Dataset, TableFacts
from catalog.warehouse.store import Warehouse
from catalog.warehouse.table_file import Entry
from tests.project import ROOT

# Loads a folder, and stops after the first table until it is killed.
STALLED_INGEST = """
import sys, pathlib
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.settings import CatalogSettings

def stall(stage, done, total):
    if stage == "Loading tables":
        print("stalled", flush=True)
        sys.stdin.read()

ingest_folders(CatalogSettings(home=sys.argv[1]), [pathlib.Path(sys.argv[2])], on_progress=stall)
"""
INGEST_ON_A_SMALL_DISK = """
import resource, sys
from catalog.commands import app

resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[2]),) * 2)
app(["ipeds", "--from", sys.argv[1]])
"""


@pytest.fixture
def warehouse(tmp_path):
    write(Warehouse(tmp_path), "wells", 1)
    return Warehouse(tmp_path)


@pytest.fixture
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    rows = "".join(f"{n},{n * n % 99_991}\n" for n in range(20_000))
    (folder / "adm2021.csv").write_text(f"UNITID,APPLCN\n{rows}")
    return folder


def write(warehouse, name, value, dataset=None):
    dataset = dataset or name
    access = Access(owner="operator", audience="newsroom")
    facts = {"title": name, "period": "", "release": "not stated", "source": "", "sha256": ""}
    with new_version(CatalogSettings(home=warehouse.folder.parent)) as upcoming:
        upcoming.datasets[dataset] = Dataset(
            name=dataset, pack=None, title="", credit="", access=access
        )
        upcoming.keep(dataset, name, f"{name}.csv", f"kind\n{value}\n".encode())
        with upcoming.new_file() as file:
            file.database.execute(f"CREATE TABLE {name} AS SELECT {value} AS kind")
            table = TableFacts(name=name, dataset=dataset, family=name, year=None, **facts)
            file.add(table, {"kind": Entry("Kind", codes={"01": "Oil", "02": "Gas"})})


def kind(version):
    return connect(version).execute("FROM wells").fetchone()[0]


def stored(warehouse):
    return {path.name for path in warehouse.folder.iterdir()} - {"current", "versions", "lock"}


def test_an_empty_home_has_an_empty_version(tmp_path):
    version = Warehouse(tmp_path).current()
    assert version.tables == {}
    assert Warehouse(tmp_path).version(version.id) == version
    assert Warehouse(tmp_path).version("../current") is None


def test_a_replaced_version_stays_for_a_day(warehouse):
    old = warehouse.current()
    long_ago = (time.time() - 2 * 24 * 60 * 60,) * 2
    manifest = warehouse.folder / "versions" / f"{old.id}.json"
    os.utime(manifest, long_ago)  # the day counts from its replacement, not from its making
    write(warehouse, "wells", 2)
    assert (kind(warehouse.version(old.id)), kind(warehouse.current())) == (1, 2)
    assert Dictionary(old).codes("wells", "kind") == {"1": "Oil"}

    os.utime(manifest, long_ago)
    write(warehouse, "mines", 1)
    assert warehouse.version(old.id) is None
    assert stored(warehouse) == warehouse.current().files


def test_a_data_set_can_be_removed(warehouse):
    with new_version(CatalogSettings(home=warehouse.folder.parent)) as upcoming:
        upcoming.remove("wells")
    assert (warehouse.current().datasets, warehouse.current().files) == ({}, set())


def test_a_draft_that_fails_leaves_nothing(warehouse):
    before = warehouse.current()
    with pytest.raises(Refusal, match="Another data set has a table named wells"):
        write(warehouse, "wells", 2, dataset="mine")
    assert warehouse.current() == before
    assert stored(warehouse) == before.files


def test_writers_at_the_same_time_lose_nothing(warehouse):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: write(warehouse, name, 1), ["a", "b", "c"]))
    assert list(warehouse.current().tables) == ["a", "b", "c", "wells"]


@pytest.mark.parametrize(
    ("content", "mend"),
    [(json.dumps({"format": FORMAT + 1}), "Upgrade Factdesk"), ("{", "Restore it from a backup")],
)
def test_a_manifest_that_cannot_be_read_says_what_to_do(warehouse, content, mend):
    (warehouse.folder / "versions" / "next.json").write_text(content)
    (warehouse.folder / "current").write_text("next")
    with pytest.raises(Unavailable, match=mend):
        warehouse.current()


def test_a_kill_in_mid_load_harms_nothing(warehouse, folder):
    before = warehouse.current()
    command = [sys.executable, "-c", STALLED_INGEST, warehouse.folder.parent, folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as ingest:
        assert ingest.stdout.readline() == b"stalled\n"
        ingest.kill()
    assert stored(warehouse) > before.files
    assert warehouse.current() == before
    assert kind(before) == 1

    write(warehouse, "mines", 1)
    assert stored(warehouse) == warehouse.current().files


@pytest.mark.slow
@pytest.mark.parametrize("room", [1_000, 100_000, 300_000])
def test_a_full_disk_is_named_and_harms_nothing(warehouse, folder, room):
    before = warehouse.current()
    command = [sys.executable, "-c", INGEST_ON_A_SMALL_DISK, folder, str(room)]
    env = os.environ | {"FACTDESK_HOME": str(warehouse.folder.parent)}
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Check that the disk has room" in result.stderr
    assert "Traceback" not in result.stderr
    assert warehouse.current() == before
    assert stored(warehouse) == before.files


def test_a_warehouse_of_the_first_format_opens_whole(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("format-1.zip"), tmp_path)
    version = Warehouse(tmp_path).current()
    joined = "SELECT count(*) FROM hd2021 JOIN adm2021 USING (unitid)"
    assert connect(version).execute(joined).fetchone() == (version.tables["adm2021"].rows,)
    assert Dictionary(version).codes("hd2021", "stabbr")["TX"] == "Texas"
    assert version.source("hd2021").release == "final"
    assert all((version.folder / file).exists() for file in version.files)

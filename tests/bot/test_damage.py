"""A warehouse file that a crash, a bad copy or a failing disk has spoiled."""

import shutil

import pytest

from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse

QUESTION = "enrollment in fall 2021"


def cut_short(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def stored(home, table):
    version = Warehouse(home).current()
    return version.folder / version.tables[table].file


@pytest.mark.slow
def test_every_command_names_the_damage_and_loading_again_mends_it(factdesk, home, tmp_path):
    cut_short(stored(home, "ef2021a"))
    for command in (["doctor"], ["ask", QUESTION], ["backup", "backup.zip"]):
        said = factdesk(*command, status=1)
        assert stored(home, "ef2021a").name in said
        assert "adm2021" in said
        assert "again" in said
    assert not (tmp_path / "backup.zip").exists()

    write_sample(tmp_path / "sample")
    report = ingest_folders(CatalogSettings(home=home), [tmp_path / "sample"], invented=True)
    assert "ef2021a" in report.loaded
    assert "ef2020a" in report.unchanged
    assert "MEND" not in factdesk("doctor")
    assert "students" in factdesk("ask", QUESTION)


@pytest.mark.slow
def test_own_files_are_mended_one_at_a_time(factdesk, tmp_path, monkeypatch):
    monkeypatch.setenv("FACTDESK_HOME", str(home := tmp_path / "own"))
    for name in ("fines", "wells"):
        (tmp_path / f"{name}.csv").write_text(f"county,{name}\nAsh,1\nElm,9\n")
        factdesk("ingest", "files", f"{name}.csv", "--name", name)
    monkeypatch.setenv("FACTDESK_HOME", str(home := shutil.copytree(home, tmp_path / "copy")))
    stored(home, "fines").unlink()
    cut_short(stored(home, "wells"))
    assert "fines" in factdesk("ask", "total fines", status=1)
    factdesk("ingest", "files", "fines.csv", "--name", "fines")
    said = factdesk("doctor", status=1)
    assert "wells" in said
    assert "fines" not in said
    factdesk("ingest", "files", "wells.csv", "--name", "wells")
    assert "10" in factdesk("ask", "total fines")


def test_a_search_index_that_was_cut_short_is_made_again(factdesk, home):
    for index in (home / "search").glob("index-*"):
        cut_short(index)
    assert "students" in factdesk("ask", QUESTION)

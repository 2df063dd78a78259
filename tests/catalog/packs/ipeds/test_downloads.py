import os
import time
from datetime import date

import pytest
from typer.testing import CliRunner

from catalog.commands import app
from catalog.errors import Unavailable
from catalog.packs.ipeds.downloads import download
from catalog.packs.report import Report
from tests.fakes.nces import FakeNces

RECENT = date.today().year - 1
ADDRESS = f"complete-data-files/HD{RECENT}.zip"
DAY = 24 * 60 * 60


@pytest.fixture
def nces(newsroom):
    with FakeNces() as nces:
        newsroom.settings.nces_url = nces.url
        nces.publish(ADDRESS, newsroom.zip({f"hd{RECENT}.csv": "UNITID\n1\n"}), modified=0)
        yield nces


def fetch(newsroom, years):
    report = Report()
    return {path.name: path for path in download(newsroom.settings, years, report)}, report


def run(newsroom, *arguments):
    settings = newsroom.settings
    env = {"FACTDESK_HOME": str(settings.home), "FACTDESK_NCES_URL": settings.nces_url}
    return CliRunner().invoke(app, ["ipeds", *map(str, arguments)], env=env)


def test_the_command_loads_what_nces_has_published(newsroom, nces):
    result = run(newsroom, "--years", RECENT)
    assert result.exit_code == 0
    assert f"NCES has not published EF{RECENT}A.zip yet" in result.stdout
    assert "Loaded 1 table (1 row)" in result.stdout
    assert list(newsroom.version.tables) == [f"hd{RECENT}"]


def test_the_exit_status_tells_of_an_unreadable_file(newsroom, nces):
    folder = newsroom.folder({"hd2021.csv": "UNITID\n1\n", "[red]/EF2021A.zip": "damaged"})
    result = run(newsroom, "--from", folder)
    assert result.exit_code == 1
    assert "[red]/EF2021A.zip. The zip is damaged" in result.stderr
    assert list(newsroom.version.tables) == ["hd2021"]
    assert nces.requests == []


@pytest.mark.parametrize("years", ["21", "2023-2019", "2019-23", "1990"])
def test_bad_years_are_refused_before_any_download(newsroom, nces, years):
    result = run(newsroom, "--years", years)
    assert result.exit_code and years in result.stderr
    assert nces.requests == []


@pytest.mark.slow
def test_the_default_is_the_newest_five_years(newsroom, nces):
    fetch(newsroom, None)
    asked = {address[-8:-4] for address, _ in nces.requests if "/EFFY" in address}
    assert asked == {str(year) for year in range(RECENT - 4, RECENT + 1)} | {"Dict"}


def test_each_year_is_sought_where_nces_keeps_it(newsroom, nces):
    content = newsroom.zip({"any.csv": ""})
    nces.publish("datacenter/data/sfa1819.zip", content)
    nces.publish("datacenter/data/SFA1819_Dict.zip", content)
    nces.publish("tablefiles/tableDocs/IPEDS201920TablesDoc.xlsx", content)
    nces.publish("datacenter/data/ADM2023.zip", content)  # a stale copy
    paths, report = fetch(newsroom, [2019, 2023])
    assert paths.keys() == {"SFA1819.zip", "SFA1819_Dict.zip", "IPEDS201920Tablesdoc.xlsx"}
    assert "web page" in report.failures["HD2019.zip"]


@pytest.mark.parametrize("cached", [False, True])
def test_a_revision_is_found_though_the_old_address_still_answers(newsroom, nces, cached):
    first = newsroom.zip({"adm2019.csv": "UNITID\n1\n"})
    revised = newsroom.zip({"adm2019.csv": "UNITID\n1\n", "adm2019_rv.csv": "UNITID\n2\n"})
    if cached:  # from the old address, later than the revision was made
        nces.publish("datacenter/data/ADM2019.zip", first)
        os.utime(fetch(newsroom, [2019])[0]["ADM2019.zip"], (time.time() - 2 * DAY,) * 2)
    nces.revise("ADM2019.zip", first, revised, modified=time.time() - 30 * DAY)
    run(newsroom, "--years", 2019)
    assert newsroom.version.tables["adm2019"].release == "revised"
    assert newsroom.rows("FROM adm2019") == [(2,)]


def test_a_cached_file_that_was_cut_short_is_fetched_again(newsroom, nces):
    [path] = fetch(newsroom, [RECENT])[0].values()
    whole = path.read_bytes()
    path.write_bytes(whole[:40])
    fetch(newsroom, [RECENT])
    assert path.read_bytes() == whole


@pytest.mark.parametrize("fault", [503, "drop", "cut"])
def test_a_passing_fault_is_retried(newsroom, nces, fault):
    nces.faults[ADDRESS] = [fault]
    paths, report = fetch(newsroom, [RECENT])
    assert (list(paths), report.failures) == ([f"HD{RECENT}.zip"], {})


@pytest.mark.parametrize("faults", [[403], pytest.param([503] * 4, marks=pytest.mark.slow)])
def test_a_lasting_fault_is_reported(newsroom, nces, faults):
    nces.faults[ADDRESS] = list(faults)
    assert str(faults[0]) in fetch(newsroom, [RECENT])[1].failures[f"HD{RECENT}.zip"]


def test_the_cache_serves_for_a_day_and_then_asks_for_revisions(newsroom, nces):
    def after_two_days():
        os.utime(path, (time.time() - 2 * DAY,) * 2)
        fetch(newsroom, [RECENT])

    [path] = fetch(newsroom, [RECENT])[0].values()
    fetch(newsroom, [RECENT])
    after_two_days()
    nces.publish(ADDRESS, revised := newsroom.zip({f"hd{RECENT}_rv.csv": "UNITID\n2\n"}))
    after_two_days()
    assert [status for address, status in nces.requests if address == ADDRESS] == [200, 304, 200]
    assert path.read_bytes() == revised


@pytest.mark.slow
def test_a_site_that_is_down_stops_the_download(newsroom):
    with FakeNces() as stopped:
        newsroom.settings.nces_url = stopped.url
    with pytest.raises(Unavailable, match="Could not reach"):
        fetch(newsroom, [2021])


def test_the_directories_between_the_years_are_loaded_too(newsroom, nces):
    newsroom.ingest({f"hd{RECENT - 3}.csv": "UNITID\n1\n"})
    for year in range(RECENT - 4, RECENT):
        content = newsroom.zip({f"hd{year}.csv": "UNITID\n2\n"})
        nces.publish(f"complete-data-files/HD{year}.zip", content)
    assert run(newsroom, "--years", RECENT).exit_code == 0
    assert list(newsroom.version.tables) == [f"hd{year}" for year in range(RECENT - 3, RECENT + 1)]
    assert newsroom.rows(f"FROM hd{RECENT - 3}") == [(1,)]

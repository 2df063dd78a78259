import gc
import os
import shutil
from contextlib import chdir, closing
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from bot.main import main
from bot.settings import Settings
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from catalog.settings import CatalogSettings
from mcp_server.desk import Desk
from mcp_server.state.database import Database
from tests.postgres import Postgres

SHARED = Path(__file__).resolve().parents[2] / "shared"

gc.set_threshold(50_000)  # as the command does
hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")

# No test may pick up a developer's own settings or keys, or call out of the machine.
for name in list(os.environ):
    if name.startswith(("ANTHROPIC_", "FACTDESK_", "OTEL_", "SLACK_")):
        del os.environ[name]
os.environ["FASTMCP_CHECK_FOR_UPDATES"] = "off"
os.environ["FACTDESK_EMBEDDING_MODEL"] = "none"


@pytest.fixture(scope="session", autouse=True)
def _away_from_dotenv(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("cwd")):
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of real data, which is not part of the project."""
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no real data in {SHARED}")
    return SHARED


@pytest.fixture(scope="session")
def sample_home(tmp_path_factory):
    """A home with the invented sample loaded. Only read it."""
    folder, home = tmp_path_factory.mktemp("sample"), tmp_path_factory.mktemp("sample-home")
    write_sample(folder)
    ingest_folders(CatalogSettings(home=home), [folder], invented=True)
    return home


@pytest.fixture(scope="session")
def real_home(shared, tmp_path_factory):
    """A home with all the real data loaded, or the one that TEST_REAL_HOME names. Only read it."""
    if kept := os.environ.get("TEST_REAL_HOME"):
        return Path(kept)
    home = tmp_path_factory.mktemp("real-home")
    ingest_folders(CatalogSettings(home=home), [shared / "ipeds"])
    return home


@pytest.fixture
def home(sample_home, tmp_path):
    return shutil.copytree(sample_home, tmp_path / "home")


@pytest.fixture
def desk(home):
    with Desk(Settings(home=home)) as desk:
        yield desk


@pytest.fixture
def factdesk(home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FACTDESK_HOME", str(home))
    monkeypatch.chdir(tmp_path)

    def factdesk(*arguments, status=0):
        monkeypatch.setattr("sys.argv", ["factdesk", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        printed, code = capsys.readouterr(), ended.value.code
        assert (1 if isinstance(code, str) else code) == status, (code, printed)
        return code if isinstance(code, str) else printed.out

    return factdesk


@pytest.fixture(scope="session")
def real_desk(real_home, tmp_path_factory):
    state = tmp_path_factory.mktemp("real-state") / "state.db"
    with Desk(Settings(home=real_home, database_url=f"sqlite:///{state}")) as desk:
        yield desk


@pytest.fixture(scope="session")
def program():
    """Finds a program that .ci/run installs."""

    def find(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {name} on the PATH")
        return path

    return find


@pytest.fixture(scope="session")
def postgres(program):
    with Postgres(program("pg_ctl")) as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """Of a new state database, of each kind in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'state.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url, tmp_path):
    with closing(Database(Settings(home=tmp_path, database_url=database_url))) as database:
        yield database

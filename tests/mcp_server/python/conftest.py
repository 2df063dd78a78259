import os

import pytest

from mcp_server.access import OPERATOR
from mcp_server.desk import Desk
from mcp_server.python.bubblewrap import obstacle
from mcp_server.session import Session
from mcp_server.settings import ServerSettings


@pytest.fixture(scope="session")
def sandbox():
    if cause := obstacle():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(cause)


@pytest.fixture(scope="session")
def python_desk(sandbox, sample_home, tmp_path_factory):
    """One for all, since a sandbox is slow to start."""
    state = tmp_path_factory.mktemp("python") / "state.db"
    with Desk(ServerSettings(home=sample_home, database_url=f"sqlite:///{state}")) as desk:
        yield desk


@pytest.fixture
def session(python_desk):
    return Session.open(python_desk, OPERATOR, role="model")

"""The walls. Every file, server and variable that the code tries for is the test's own."""

import contextvars
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest
from fastmcp import Client

from catalog.errors import Refusal, Unavailable
from mcp_server.access import OPERATOR
from mcp_server.admin.checks import check_python
from mcp_server.protocol.server import build_server
from mcp_server.python import bubblewrap
from mcp_server.python.steps import MAX_PRINTED, PythonSteps
from mcp_server.session import Session
from mcp_server.settings import ServerSettings
from mcp_server.tools.python import run_python
from mcp_server.workers import Abandoned, abandoned
from tests.project import ROOT

pytestmark = pytest.mark.slow

SECRET = "a secret of the test's own"
SLEEPING_SERVER = """
from mcp_server.python.steps import PythonSteps
from mcp_server.settings import ServerSettings

(steps := PythonSteps(ServerSettings())).warm()
print("warm", flush=True)
steps.run("import time; time.sleep(600)", {}, by_model=True)
"""


@pytest.fixture(scope="module")
def steps(sandbox):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FACTDESK_TEST_SECRET", SECRET)
        with closing(PythonSteps(ServerSettings(python_seconds=3, python_memory_mb=1024))) as steps:
            yield steps


@pytest.fixture
def run(steps):
    return lambda code: steps.run(code, {}, by_model=True)


def refusal(run, code):
    with pytest.raises(Refusal) as refused:
        run(code)
    assert run("result = 1").rows == [[1]]  # and the next step is none the worse
    return str(refused.value)


def test_it_cannot_read_a_file(run, tmp_path, sample_home):
    (file := tmp_path / "secret.txt").write_text(SECRET)
    for path in (file, sample_home / "warehouse" / "current", ROOT / "pyproject.toml"):
        assert "FileNotFoundError" in refusal(run, f"result = open({str(path)!r}).read()")


def test_it_cannot_reach_a_server(run):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = f"import socket\nsocket.create_connection({server.getsockname()!r}, timeout=1)"
        assert "Line 2" in refusal(run, code)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_it_cannot_see_the_environment(run):
    code = "import os\nresult = {'seen': str(os.environ), 'proc': os.path.exists('/proc')}"
    [[seen, proc]] = run(code).rows
    assert SECRET not in seen
    assert not proc


def test_only_its_scratch_folder_is_writable_and_nothing_there_lasts(run):
    for path in ("/file", "/dev/shm/file", "/factdesk/guest/file"):
        assert "Read-only" in refusal(run, f"open({path!r}, 'w')")
    assert "No space" in refusal(run, "open('big', 'wb').write(bytes(40_000_000))")
    assert run("open('note', 'w').write('x'); pd.note = 1; result = 1").rows == [[1]]
    assert run("import os; result = os.listdir() != [] or hasattr(pd, 'note')").rows == [[False]]


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("while True: pass", "time limit of 3 seconds"),
        ("import time; time.sleep(600)", "time limit of 3 seconds"),
        ("np.ones(200_000_000)", "memory limit of 1,024 MB"),
        ("import os; os.fork()", "PermissionError"),
        ("import threading; threading.Thread().start()", "can't start new thread"),
        ("import os; os.memfd_create('more')", "PermissionError"),
        ("import mmap; mmap.mmap(-1, 4096)", "PermissionError"),
        ("import resource as r; r.setrlimit(r.RLIMIT_AS, (-1, -1))", "Line 1"),
        ("import os; os._exit(0)", "ended its process"),
        ("result = pd.DataFrame({'text': ['x' * 1000] * 70_000})", "over 64 MB"),
        ("result = pd.DataFrame(np.ones((1, 300)))", "1 to 200 columns"),
    ],
)
def test_limits(run, code, said):
    assert said in refusal(run, code)


def test_a_step_that_is_stopped_ends_at_once(steps, run):
    steps.warm()
    (stopped := threading.Event()).set()
    (context := contextvars.copy_context()).run(abandoned.set, stopped)
    with pytest.raises(Abandoned):
        context.run(run, "while True: pass")
    assert run("result = 1").rows == [[1]]


def test_what_is_printed_is_cut_short(run):
    assert len(run("print('x' * 10**6); result = 1").printed) == MAX_PRINTED + 1


def test_nothing_outlives_a_server_that_is_killed(sandbox):
    command = [sys.executable, "-c", SLEEPING_SERVER]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as server:
        assert server.stdout.readline() == b"warm\n"
        while len(family := psutil.Process(server.pid).children(recursive=True)) < 3:
            time.sleep(0.01)
        server.kill()
    deadline = time.monotonic() + 30
    while any(map(is_running, family)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not any(map(is_running, family))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    bubblewrap.obstacle.cache_clear()
    yield tmp_path
    bubblewrap.obstacle.cache_clear()


@pytest.mark.parametrize(
    ("script", "said"),
    [(None, "not installed"), ("echo 'bwrap: No permissions' >&2; exit 1", "No permissions")],
)
async def test_with_no_sandbox_the_tool_is_absent_and_doctor_says_why(
    sandbox, desk, programs, script, said
):
    if script:
        (programs / "bwrap").write_text(f"#!/bin/sh\n{script}\n")
        (programs / "bwrap").chmod(0o755)
    async with Client(build_server(lambda: desk, lambda: OPERATOR)) as client:
        assert "run_python" not in [tool.name for tool in await client.list_tools()]
    assert said in check_python(desk.settings)
    with pytest.raises(Unavailable, match=said):
        run_python(Session.open(desk, OPERATOR), "result = 1")

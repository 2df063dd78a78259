import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from catalog.errors import Refusal
from mcp_server.workers import Workers

HOG = "kept = b'x' * 400_000_000; import time; time.sleep(60)"


@pytest.fixture
def workers():
    workers = Workers(size=2, seconds=30, memory_mb=150)
    yield workers
    workers.close()


def test_a_worker_is_reused_also_after_an_error(workers):
    pid = workers.call(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        workers.call(int, "x")
    assert workers.call(os.getpid) == pid != os.getpid()
    workers.close()
    assert not psutil.pid_exists(pid)


@pytest.mark.parametrize(("words", "call"), [("crashed", (os._exit, 1)), ("150 MB", (exec, HOG))])
def test_a_failed_worker_is_replaced(workers, words, call):
    with pytest.raises(Refusal, match=words):
        workers.call(*call)
    assert workers.call(abs, -1) == 1


def test_the_time_limit():
    with pytest.raises(Refusal, match=r"time limit of 0\.1 seconds"):
        Workers(size=1, seconds=0.1, memory_mb=150).call(time.sleep, 60)


def test_callers_share_at_most_size_workers(workers):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda n: workers.call(abs, -n), range(50))) == list(range(50))
        assert len(set(pool.map(lambda _: workers.call(os.getpid), range(50)))) <= 2


def test_a_worker_has_no_secrets_and_no_way_to_standard_output(workers, monkeypatch, capfd):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "made-up")
    assert workers.call(os.getenv, "SLACK_BOT_TOKEN") is None
    assert workers.call(os.write, 1, b"noise") == 5
    assert capfd.readouterr().out == ""


def test_a_busy_worker_dies_with_its_parent():
    script = """

from mcp_server.workers import Workers
Workers(1, 60, 150).call(exec, "import os, time; print(os.getpid(), flush=True); time.sleep(60)")
"""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=environment) as parent:
        assert int(parent.stderr.readline()) != parent.pid
        parent.kill()
        parent.communicate(timeout=30)  # the worker shares the pipe, which ends only when it has

"""The product as a user installs it: from a wheel, with no extra, away from the checkout."""

import subprocess
import sys
import venv

import pytest

from tests.project import ROOT


@pytest.mark.slow
def test_the_demo_runs_from_a_wheel(tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # By way of the source distribution, so that it is known to be whole too.
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)

    assert "students were enrolled" in run(tmp_path / "venv/bin/factdesk", "demo")
    assert "<html" in (tmp_path / "factdesk-demo/trace.html").read_text(encoding="utf-8")
    assert list((tmp_path / "factdesk-demo").glob("*.png"))

    # With no extra installed, asking for telemetry is an error, not silence.
    environment = {
        "FACTDESK_HOME": str(tmp_path),
        "OTEL_EXPORTER_OTLP_ENDPOINT": "http://127.0.0.1:1",
    }
    serve = [tmp_path / "venv/bin/factdesk", "serve", "--port", "0"]
    refused = subprocess.run(serve, env=environment, capture_output=True, text=True, timeout=120)
    assert "[telemetry]" in refused.stderr

"""What can be checked of deploy/ without a container engine, a cluster or a running systemd."""

import json
import shutil
import subprocess
import sys

import pytest
import yaml
from dotenv import dotenv_values

from bot.chat.worker import GRACE
from bot.serving.process import GRACE_SECONDS
from bot.settings import Settings
from tests.project import ROOT

DEPLOY = ROOT / "deploy"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_example_names_only_real_settings():
    names = {
        field.validation_alias or f"FACTDESK_{name.upper()}"
        for name, field in Settings.model_fields.items()
    }
    assert set(dotenv_values(DEPLOY / "factdesk.env.example")) < names


@pytest.mark.slow
def test_the_dockerfile_passes_a_linter_and_ends_as_an_ordinary_user(program):
    assert run(program("dockerfile-utils"), "lint", DEPLOY / "Dockerfile") == ""
    lines = (DEPLOY / "Dockerfile").read_text().splitlines()
    assert [line for line in lines if line.startswith("USER ")] == ["USER 10001:10001"]


@pytest.mark.slow
def test_compose_reads_its_file(program, tmp_path):
    shutil.copy(DEPLOY / "compose.yaml", tmp_path)
    shutil.copy(DEPLOY / "factdesk.env.example", tmp_path / "factdesk.env")
    compose = [program("docker-compose"), "-f", tmp_path / "compose.yaml"]
    service = json.loads(run(*compose, "config", "--format", "json"))["services"]["factdesk"]
    assert service["ports"][0]["host_ip"] == "127.0.0.1"
    assert (ROOT / service["build"]["dockerfile"]).exists()


@pytest.mark.slow
def test_systemd_verifies_the_unit(program, tmp_path):
    unit = (DEPLOY / "factdesk.service").read_text().replace("/opt/factdesk", sys.prefix)
    (tmp_path / "factdesk.service").write_text(unit)
    assert run(program("systemd-analyze"), "verify", tmp_path / "factdesk.service") == ""


@pytest.mark.slow
def test_the_manifests_fit_the_kubernetes_schemas_and_give_turns_time_to_end():
    import kubernetes_validate

    deployment, *others = yaml.safe_load_all((DEPLOY / "kubernetes.yaml").read_text())
    for resource in (deployment, *others):
        kubernetes_validate.validate(resource, kubernetes_validate.latest_version(), strict=True)
    pod = deployment["spec"]["template"]["spec"]
    pause = pod["containers"][0]["lifecycle"]["preStop"]["sleep"]["seconds"]
    assert pod["terminationGracePeriodSeconds"] > pause + GRACE_SECONDS + GRACE

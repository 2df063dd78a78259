"""`factdesk install`, always under a home folder of the test's own."""

import json

import pytest
from fastmcp import Client as McpClient
from fastmcp.client.transports import StdioTransport
from typer.testing import CliRunner

from catalog.errors import Refusal
from mcp_server.admin.client_commands import app
from mcp_server.admin.desktop_clients import Client


@pytest.fixture(autouse=True)
def _a_user_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("FACTDESK_HOME", "data")
    for name in ("XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    assert all(client.file.is_relative_to(tmp_path) for client in Client)


def install(client):
    return CliRunner().invoke(app, ["install", client], catch_exceptions=False).output


def write(client, text):
    client.file.parent.mkdir(parents=True, exist_ok=True)
    client.file.write_text(text, encoding="utf-8-sig")


def entry(client):
    return json.loads(client.file.read_text())[client.section]["factdesk"]


@pytest.mark.parametrize("client", Client)
def test_other_settings_are_kept_and_the_home_is_carried(client, tmp_path):
    ours = {"command": "old", "timeout": 5, "env": {"TZ": "UTC", "FACTDESK_HOME": "old"}}
    before = {"theme": "Émile", client.section: {"other": {"url": "x"}, "factdesk": ours}}
    write(client, json.dumps(before, ensure_ascii=False))
    client.file.chmod(0o640)
    install(client)
    after = json.loads(client.file.read_text())
    assert (after["theme"], after[client.section]["other"]) == ("Émile", {"url": "x"})
    assert (entry(client)["timeout"], entry(client)["env"]["TZ"]) == (5, "UTC")
    assert entry(client)["env"]["FACTDESK_HOME"] == str(tmp_path / "data")
    assert client.file.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("text", ['// mine\n{"servers": {}}', "[]", '{"servers": null}'])
def test_a_file_that_cannot_be_kept_whole_is_left_alone(text):
    write(Client.VS_CODE, text)
    with pytest.raises(Refusal, match='Add this under "servers": "factdesk": '):
        install("vscode")
    assert Client.VS_CODE.file.read_text("utf-8-sig") == text


def test_a_secret_is_named_and_not_copied(monkeypatch):
    monkeypatch.setenv("FACTDESK_DATABASE_URL", "postgresql://ada:sesame@127.0.0.1/desk")
    assert "FACTDESK_DATABASE_URL is a secret" in install("cursor")
    assert "DATABASE_URL" not in Client.CURSOR.file.read_text()


@pytest.mark.slow
async def test_the_entry_starts_a_server_that_has_the_data(home, monkeypatch):
    monkeypatch.setenv("FACTDESK_HOME", str(home))
    install("claude-desktop")
    how = entry(Client.CLAUDE_DESKTOP)
    transport = StdioTransport(how["command"], how["args"], how["env"], cwd="/", keep_alive=False)
    async with McpClient(transport) as client:
        assert (await client.call_tool("list_data")).structured_content["subjects"]

"""Registering the stdio server with a desktop AI client, among whatever else it has."""

import json
import os
import shutil
import sys
from enum import StrEnum
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from platformdirs import user_config_path
from pydantic import SecretStr

from catalog.errors import Refusal
from mcp_server.settings import ServerSettings

NAME = "factdesk"


class Client(StrEnum):
    CLAUDE_DESKTOP = "claude-desktop"
    CLAUDE_CODE = "claude-code"
    CURSOR = "cursor"
    VS_CODE = "vscode"

    @property
    def file(self) -> Path:
        """Where it keeps the servers of all the user's projects."""
        applications = user_config_path(roaming=True)
        return {
            Client.CLAUDE_DESKTOP: applications / "Claude" / "claude_desktop_config.json",
            Client.CLAUDE_CODE: Path(os.getenv("CLAUDE_CONFIG_DIR") or Path.home())
            / ".claude.json",
            Client.CURSOR: Path.home() / ".cursor" / "mcp.json",
            Client.VS_CODE: applications / "Code" / "User" / "mcp.json",
        }[self]

    @property
    def section(self) -> str:
        return "servers" if self is Client.VS_CODE else "mcpServers"


def register(client: Client, settings: ServerSettings) -> Path:
    """Doing it again brings the entry up to date, and keeps what was added to it."""
    entry = _entry(settings)
    path = client.file.resolve()  # a link into someone's dotfiles stays a link
    try:
        text = path.read_text("utf-8-sig") if path.exists() else ""
        config = json.loads(text) if text.strip() else {}
        servers = config.setdefault(client.section, {})
        old = servers.get(NAME, {})
        kept = {} if "url" in old else old
        servers[NAME] = kept | entry | {"env": kept.get("env", {}) | entry["env"]}
    except (ValueError, AttributeError, TypeError):
        raise Refusal(
            f"{path} has comments or is not the JSON expected, so it was left as it is. "
            f'Add this under "{client.section}": {json.dumps({NAME: entry})[1:-1]}'
        ) from None
    _replace(path, json.dumps(config, indent=2) + "\n")
    return path


def secrets_in(settings: ServerSettings) -> list[str]:
    """The settings that are in use, but are not copied into a client's file."""
    return [_variable(name) for name, value in settings if isinstance(value, SecretStr)]


def _entry(settings: ServerSettings) -> dict[str, Any]:
    """A client starts the server in a folder of its own, without the shell's settings or PATH."""
    script = shutil.which(NAME, path=Path(sys.executable).parent)
    command, *arguments = [script] if script else [sys.executable, "-P", "-m", "bot.main"]
    environment = {
        _variable(name): str(value.resolve() if isinstance(value, Path) else value)
        for name, value in settings
        if name in {"home", *settings.model_fields_set} and not isinstance(value, SecretStr | None)
    }
    return {"type": "stdio", "command": command, "args": [*arguments, "mcp"], "env": environment}


def _variable(setting: str) -> str:
    return f"FACTDESK_{setting.upper()}"


def _replace(path: Path, text: str) -> None:
    """All or nothing, since the file holds the user's other settings."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
        draft.write(text)
    if path.exists():
        shutil.copymode(path, draft.name)
    Path(draft.name).replace(path)

import pytest
from typer.testing import CliRunner

from catalog.errors import Refusal
from mcp_server.admin.token_commands import app
from mcp_server.settings import ServerSettings
from mcp_server.state.database import Database
from mcp_server.state.tokens import Tokens


@pytest.fixture
def token(tmp_path):
    runner = CliRunner(env={"FACTDESK_HOME": str(tmp_path)})
    return lambda *arguments: runner.invoke(app, arguments, catch_exceptions=False).output.strip()


def test_a_token_is_shown_once_and_never_stored(token, tmp_path):
    secret = token("create", "Ada@example.org", "--name", "Ada")
    found = Tokens(Database(ServerSettings(home=tmp_path))).verify(secret, "mcp")
    assert (found.caller.person, found.caller.name) == ("email:ada@example.org", "Ada")
    assert found.id in token("list")
    assert secret not in token("list")
    assert all(secret.encode() not in file.read_bytes() for file in tmp_path.iterdir())


def test_revoking_by_id_or_by_person(token):
    for person in ("slack:U1", "slack:U1", "slack:U2"):
        token("create", person, "--days", "30")
    assert token("revoke", "slack:U1") == "Revoked 2."
    assert token("revoke", token("list").split()[0]) == "Revoked 1."
    with pytest.raises(Refusal, match="No token or person"):
        token("revoke", "slack:U1")


def test_no_token_can_be_the_operators(token):
    with pytest.raises(Refusal, match="not a person"):
        token("create", "operator")

import pytest

from bot.main import bot_at, main
from bot.settings import Settings
from bot.turn import Question
from mcp_server.access import OPERATOR
from mcp_server.desk import Desk


@pytest.fixture(scope="module")
def sample_desk(sample_home, tmp_path_factory):
    """One for all, since its workers are slow to start."""
    state = tmp_path_factory.mktemp("state") / "state.db"
    with Desk(Settings(home=sample_home, database_url=f"sqlite:///{state}")) as desk:
        yield desk


@pytest.fixture
def converse(sample_desk):
    async def converse(*texts, desk=sample_desk, **settings):
        answers, trace_id = [], None
        async with bot_at(desk, Settings(home=desk.settings.home, **settings)) as bot:
            for text in texts:
                answers.append(await bot.take_turn(Question(text, OPERATOR, trace_id)))
                trace_id = answers[-1].trace_id
        return answers

    return converse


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

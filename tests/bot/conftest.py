import pytest

from bot.main import bot_at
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

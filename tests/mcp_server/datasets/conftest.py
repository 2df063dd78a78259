import pytest

from bot.main import bot_at
from bot.settings import Settings
from bot.turn import Question
from mcp_server.access import OPERATOR


@pytest.fixture(scope="session")
def ask_at():
    """Holds a thread with no model, and gives its last answer."""

    async def ask(desk, *questions):
        async with bot_at(desk, Settings(home=desk.settings.home)) as bot:
            trace = None
            for text in questions:
                answer = await bot.take_turn(Question(text, OPERATOR, trace))
                trace = answer.trace_id
            return answer

    return ask

import pytest

from tests.bot.chat.scripted import serving
from tests.fakes.slack import FakeSlack


@pytest.fixture
async def slack():
    async with FakeSlack() as fake:
        yield fake


@pytest.fixture
async def bot(slack, tmp_path):
    async with serving(tmp_path, **slack.settings) as scripted:
        yield scripted


@pytest.fixture
def settled(slack, bot):
    """Waits until all that was said has been dealt with."""

    async def wait():
        await slack.acknowledged()
        await bot.idle()

    return wait

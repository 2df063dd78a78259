import pytest

from tests.bot.chat.scripted import serving
from tests.fakes.teams import FakeTeams


@pytest.fixture
async def teams():
    async with FakeTeams() as fake:
        yield fake


@pytest.fixture
async def bot(teams, tmp_path):
    async with serving(tmp_path, **teams.settings) as scripted:
        teams.webhook = scripted.ways["Teams"]
        yield scripted

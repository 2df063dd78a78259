import pytest

from bot.settings import Settings
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.packs.ipeds.sample import write_sample
from tests.benchmarks.load import Load
from tests.bot.chat.process import Serve


@pytest.mark.slow
async def test_fifty_clients_get_whole_answers_while_data_is_ingested(tmp_path):
    home, sample = tmp_path / "home", tmp_path / "sample"
    write_sample(sample)
    ingest_folders(Settings(home=home), [sample])
    async with Serve(home, tmp_path) as server:
        load = Load(server, sample)
        await load.run(clients=50, seconds=10, pause=1)
    assert not load.errors
    assert not load.mixed
    assert len(load.editions) > 1

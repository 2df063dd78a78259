"""What is sent to the model service, what it costs, and what is said when it fails."""

from contextlib import closing

import pytest
from anthropic.types import Usage as Tokens

from bot.agent.claude import Claude, check_model
from bot.agent.prices import cost
from bot.settings import Settings
from mcp_server.state.database import Database
from mcp_server.types import Unavailable, Usage
from tests.fakes.claude import MODEL, NO_CREDIT, WITHOUT_EFFORT, FakeClaude, text, turn

HELLO = turn(text("Hello."))


async def greet(settings):
    with closing(Database(settings)) as database:
        claude = Claude(settings, database)
        async with claude.client:
            await claude.reply("Be brief.", [{"role": "user", "content": "Hello."}], Usage())


@pytest.mark.parametrize(
    ("gateway", "settings", "sent"),
    [
        (False, {}, {"effort": "medium"}),
        (False, {"model": WITHOUT_EFFORT}, None),
        (False, {"model": WITHOUT_EFFORT, "model_effort": "high"}, None),
        (True, {"model": WITHOUT_EFFORT}, None),
        (True, {"model_effort": "high"}, {"effort": "high"}),
    ],
)
async def test_effort_goes_only_to_a_model_that_takes_it(tmp_path, gateway, settings, sent):
    async with FakeClaude(HELLO, gateway=gateway) as claude:
        await greet(Settings(home=tmp_path, **claude.settings | settings))
    assert [request.get("output_config") for request in claude.requests] == [sent]


@pytest.mark.parametrize("use", [greet, check_model])
async def test_an_empty_balance_is_told_in_the_services_words(tmp_path, use):
    async with FakeClaude(credit=False) as claude:
        with pytest.raises(Unavailable, match=NO_CREDIT):
            await use(Settings(home=tmp_path, **claude.settings))


@pytest.mark.parametrize("gateway", [False, True])
async def test_doctor_passes_a_model_that_replies(tmp_path, gateway):
    async with FakeClaude(HELLO, gateway=gateway) as claude:
        assert MODEL in await check_model(Settings(home=tmp_path, **claude.settings))
    assert claude.requests[0]["max_tokens"] < 100


@pytest.mark.parametrize(
    ("model", "tokens", "dollars"),
    [
        ("claude-sonnet-5-6", {"input_tokens": 10**6, "output_tokens": 10**6}, 12),
        ("claude-sonnet-5-6", {"cache_read_input_tokens": 10**6}, 0.1),
        ("claude-sonnet-5", {"cache_read_input_tokens": 10**6}, 0.2),
        ("claude-opus-5-6", {"cache_creation_input_tokens": 10**6}, 5),
        ("claude-haiku-4-5-20251001", {"output_tokens": 10**6}, 5),
        ("claude-haiku-5-5", {"input_tokens": 100_000}, 0.01),
        ("claude-haiku-5-5", {"input_tokens": 100_000, "cache_read_input_tokens": 100_000}, 0.055),
        ("claude-sonnet-5-9", {"output_tokens": 10**6}, 50),
    ],
)
def test_list_prices(model, tokens, dollars):

    used = Tokens(**{"input_tokens": 0, "output_tokens": 0} | tokens)
    assert cost(model, used) == pytest.approx(dollars)

"""The model loop, through the real SDK, against a scripted model on loopback."""

import base64
from contextlib import asynccontextmanager

import pytest

from bot.drivers.model import MAX_CALLS, MAX_MISTAKES
from bot.main import connect
from bot.settings import Settings
from bot.tools import Tools, text_of
from bot.turn import Question
from mcp_server.access import OPERATOR, Caller
from tests.fakes.claude import FakeClaude, call, follow_the_reading, last_results, text, turn

QUESTION = "How many students were enrolled in fall 2021?"
TOTAL = "select sum(eftotlt) as n from ef2021a where efalevel = 1"
QUERY = turn(call("run_readonly_sql", sql=TOTAL))
SUBMIT = turn(call("submit_answer", text="In fall 2021 there were {r1.n} students."))


@pytest.fixture
def bot_with(home):
    @asynccontextmanager
    async def bot_with(claude, **settings):
        async with claude, connect(Settings(home=home, **claude.settings | settings)) as bot:
            yield bot
        assert claude.rejections == []

    return bot_with


@pytest.fixture
def ask(bot_with):
    async def ask(claude, **settings):
        async with bot_with(claude, **settings) as bot:
            answer = await bot.take_turn(Question(QUESTION, OPERATOR))
            claude.steps = bot.traces.steps(bot.traces.open(OPERATOR, answer.trace_id))
            return answer

    return ask


async def test_a_common_question_takes_two_model_calls_and_a_cached_prefix(ask):
    answer = await ask(FakeClaude(otherwise=follow_the_reading))
    assert answer.status == "answered"
    assert (answer.usage.model_calls, answer.usage.tool_calls) == (2, 3)
    assert answer.usage.cache_read_tokens == answer.usage.cache_write_tokens > 0
    assert answer.usage.cost_usd > 0


async def test_bad_sql_and_a_typed_figure_are_caught_and_mended(ask):
    claude = FakeClaude(
        turn(text("Adding."), call("run_readonly_sql", sql=TOTAL.partition(" where")[0])),
        QUERY,
        turn(call("submit_answer", text="There were 123,456 students.")),
        SUBMIT,
    )
    answer = await ask(claude)
    assert "efalevel" in last_results(claude.requests[1])[0]
    assert "typed a figure" in last_results(claude.requests[3])[0]
    assert f"there were {answer.value:,} students" in answer.text
    kinds = [step.kind for step in claude.steps]
    assert kinds == ["question", "search", "plan", "error", "result", "error", "answer", "usage"]


async def test_a_model_cannot_have_its_own_figure_quoted_as_a_draft(ask):
    draft = turn(call("check_draft", text="Colleges enrolled 123,456 students in fall 2021."))
    claude = FakeClaude(draft, QUERY, SUBMIT)
    await ask(claude)
    assert "reporter's own words" in last_results(claude.requests[1])[0]


async def test_text_outside_submit_answer_is_never_shown(ask):
    claude = FakeClaude(otherwise=turn(text("It was 123,456.")))
    answer = await ask(claude)
    assert answer.status == "failed"
    assert "123,456" not in answer.model_dump_json()
    assert len(claude.requests) == MAX_MISTAKES


async def test_a_model_that_never_ends_is_stopped(ask):
    claude = FakeClaude(otherwise=lambda _: turn(call("list_data")))
    assert (await ask(claude)).status == "failed"
    assert len(claude.requests) == MAX_CALLS


@pytest.mark.parametrize("stop", ["max_tokens", "schema_enforcement_failed"])
async def test_a_broken_reply_is_not_run(ask, stop):
    claude = FakeClaude(turn(call("run_readonly_sql", sql="select 1"), stop=stop), QUERY, SUBMIT)
    assert (await ask(claude)).status == "answered"
    assert [step.kind for step in claude.steps].count("result") == 1


async def test_a_paused_turn_goes_on(ask):
    claude = FakeClaude(turn(text("Still working."), stop="pause_turn"), QUERY, SUBMIT)
    assert (await ask(claude)).status == "answered"


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (turn(stop="refusal"), "would not take"),
        (turn(stop="model_context_window_exceeded"), "too long"),
        (529, "busy or unreachable"),
        (400, "rejected the request"),
    ],
)
async def test_a_failure_is_told_plainly_with_the_trace_link(ask, step, said):
    answer = await ask(FakeClaude(otherwise=step))
    assert answer.status == "failed"
    assert said in answer.text
    assert answer.trace_url.endswith(answer.trace_id)


async def test_an_outage_is_waited_out(ask):
    assert (await ask(FakeClaude(529, 429, QUERY, 500, SUBMIT))).status == "answered"


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"anthropic_api_key": "another"}, "ANTHROPIC_API_KEY"),
        ({"anthropic_api_key": None}, "ANTHROPIC_API_KEY"),
        ({"model": "claude-none"}, "FACTDESK_MODEL"),
    ],
)
async def test_a_wrong_setting_is_named(ask, settings, named):
    assert named in (await ask(FakeClaude(), **settings)).text


async def test_the_daily_budget_outlasts_a_restart(ask):
    spent = (await ask(FakeClaude(QUERY, SUBMIT))).usage.cost_usd
    claude = FakeClaude()
    assert "budget" in (await ask(claude, daily_model_budget=spent * 0.99)).text
    assert claude.requests == []


async def test_no_model_is_called_unless_one_is_set(ask):
    claude = FakeClaude()
    assert (await ask(claude, model=None)).status == "answered"
    assert claude.requests == []


async def test_the_model_cannot_choose_another_trace(bot_with):
    claude = FakeClaude(QUERY, SUBMIT)
    async with bot_with(claude) as bot:
        first = await bot.take_turn(Question(QUESTION, OPERATOR))
        claude.script = [turn(call("run_readonly_sql", sql=TOTAL, trace_id=first.trace_id)), SUBMIT]
        second = await bot.take_turn(Question(QUESTION, OPERATOR))
    assert second.status == "answered"
    assert second.trace_id != first.trace_id


@pytest.mark.slow
async def test_a_model_cannot_share_a_private_data_set(bot_with):
    ada = Caller(person="slack:U1", name="Ada", conversation="slack:D1:1")
    files = [("fines.csv", base64.b64encode(b"county,fines\nAsh,1\nElm,9\n").decode())]
    claude = FakeClaude()
    async with bot_with(claude) as bot:
        added = await Tools(bot.client, ada, None).use("add_files", files=files, options={})
        name = added.structured_content["dataset"]
        claude.script = [turn(call("change_dataset", dataset=name, change="share")), QUERY, SUBMIT]
        await bot.take_turn(Question(QUESTION, ada))
        seen = await Tools(bot.client, Caller(person="slack:U2", name="Ben"), None).use("list_data")
    assert "fines" not in text_of(seen)
    assert claude.requests[1]["messages"][-1]["content"][0]["is_error"]

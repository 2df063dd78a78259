"""The model loop, through the real SDK, against a scripted model on loopback."""

import base64
from contextlib import asynccontextmanager

import pytest

from bot.agent.model import MAX_CALLS, MAX_MISTAKES
from bot.main import connect
from bot.settings import Settings
from bot.tools import Tools, text_of
from bot.turn import Question
from mcp_server.access import OPERATOR, Caller
from tests.fakes.claude import (
    FakeClaude,
    call,
    follow_the_reading,
    last_results,
    section,
    text,
    turn,
)

PLAIN = "How many students were enrolled in fall 2021?"
QUESTION = "How many bodies were in seats as 2021 waned?"  # which code cannot read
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
    async def ask(claude, question=QUESTION, **settings):
        async with bot_with(claude, **settings) as bot:
            answer = await bot.take_turn(Question(question, OPERATOR))
            claude.steps = bot.traces.steps(bot.traces.open(OPERATOR, answer.trace_id))
            return answer

    return ask


async def test_a_common_question_takes_one_short_call(ask):
    answer = await ask(FakeClaude(otherwise=follow_the_reading), PLAIN)
    assert (answer.status, answer.usage.model_calls) == ("answered", 1)
    assert answer.usage.input_tokens < 500 < answer.usage.cache_write_tokens
    assert answer.usage.cost_usd > 0


async def test_a_measure_can_end_the_turn_and_a_partial_reading_is_not_passed_on(ask):
    restated = "How many students were enrolled in fall 2021?"
    ending = {"measures": ["enrollment"], "periods": [2021], "final": True, "restated": restated}
    claude = FakeClaude(turn(call("query_measure", **ending)))
    answer = await ask(claude)
    assert (answer.usage.model_calls, answer.restated) == (1, restated)
    assert f"{answer.value:,} students" in answer.text
    assert not section(claude.requests[0], "already_run")
    prefix = claude.requests[0]["system"][0]["text"]
    assert "enrollment (Fall enrollment)" in prefix
    assert "control: public, nonprofit" in prefix


async def test_a_ranking_can_end_the_turn_with_its_leaders_figure(ask):
    ranking = {"measures": ["enrollment"], "periods": [2021], "by": ["state"], "rank": {}}
    answer = await ask(
        FakeClaude(turn(call("query_measure", **ranking, final=True, how_much=True)))
    )
    assert answer.value == max(f.value for f in answer.figures if f.column == "enrollment")


@pytest.mark.parametrize(
    "message",
    [
        "For the chart: the top five, ranked among those with at least 5,000 students.",
        "Investigate the distribution of enrollment.",
        "Project next year's enrollment.",
    ],
)
async def test_the_model_sees_a_message_before_any_rule_does(ask, message):
    claude = FakeClaude(turn(call("submit_answer", status="clarify", text="Of which colleges?")))
    assert (await ask(claude, message)).status == "clarify"
    assert section(claude.requests[0], "message") == message


async def test_a_story_that_cannot_be_planned_comes_back_to_the_model(ask):
    claude = FakeClaude(turn(call("plan_investigation", subject="the zeitgeist")), QUERY, SUBMIT)
    assert (await ask(claude)).status == "answered"
    assert "not read in full" in last_results(claude.requests[1])[0]


@pytest.mark.parametrize(("reply", "meant"), [("YES", True), ("NO", False), ("Perhaps.", False)])
async def test_the_model_says_whether_an_overheard_message_is_for_it(bot_with, reply, meant):
    claude = FakeClaude(turn(text(reply)))
    async with bot_with(claude) as bot:
        assert await bot.is_meant("wonder how Ohio did", OPERATOR) is meant
        assert await bot.is_meant("and Texas?", OPERATOR) is None  # the service now fails
    assert "tools" not in claude.requests[0]
    assert claude.requests[0]["output_config"] == {"effort": "low"}


async def test_bad_sql_and_a_typed_figure_are_caught_and_mended(ask):
    claude = FakeClaude(
        turn(
            call("state_plan", plan="Add."),
            call("run_readonly_sql", sql=TOTAL.partition(" where")[0]),
        ),
        QUERY,
        turn(call("submit_answer", text="There were 123,456 students.")),
        SUBMIT,
    )
    answer = await ask(claude)
    assert "efalevel" in last_results(claude.requests[1])[1]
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
    warned = ["nearly over" in last_results(each)[0] for each in claude.requests[1:]]
    assert warned == [False] * (MAX_CALLS - 3) + [True] * 2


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
    ],
)
async def test_a_failure_is_told_plainly_with_the_trace_link(ask, step, said):
    answer = await ask(FakeClaude(otherwise=step))
    assert answer.status == "failed"
    assert said in answer.text
    assert answer.trace_url.endswith(answer.trace_id)


@pytest.mark.parametrize(("status", "said"), [(529, "busy or unreach"), (400, "rejected the req")])
async def test_when_the_service_fails_code_answers_and_says_so(ask, status, said):
    answer = await ask(FakeClaude(otherwise=status), PLAIN)
    assert (answer.status, type(answer.value)) == ("answered", int)
    assert "without the model" in answer.text
    assert said in answer.text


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
    assert (await ask(claude, PLAIN, model=None)).status == "answered"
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

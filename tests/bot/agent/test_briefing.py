"""A long thread: each turn is sent the results that it needs, and little else."""

import json
from itertools import pairwise

from bot.main import connect
from bot.settings import Settings
from bot.turn import Question
from mcp_server.access import OPERATOR
from tests.fakes.claude import FakeClaude, call, follow_the_reading, last_results, section, turn

STATES = ["Texas", "Ohio", "Georgia", "Alabama", "California", "Montana"]
SUBJECTS = ["enrollment", "applications", "acceptance rate"]
THREAD = [
    "number of colleges in Massachusetts in 2021-22",
    *(f"{subject} in {state} in fall 2021" for subject in SUBJECTS for state in STATES),
    "go back to the Massachusetts one",
]


def tokens(messages):
    return len(json.dumps(messages)) // 4


async def hold_long_thread(bot, claude):
    """Each answer with the results that the model was sent, all the tokens sent, and those that
    the whole history would have taken."""
    turns, trace_id, sent, history, whole = [], None, 0, 0, 0
    for text in THREAD:
        claude.requests.clear()
        answer = await bot.take_turn(Question(text, OPERATOR, trace_id))
        assert answer.status == "answered", answer.text
        turns.append((answer, section(claude.requests[0], "their_results")))
        trace_id = answer.trace_id
        # The whole history: each turn's own question, search and calls, with no summary.
        own = "".join(
            section(claude.requests[0], tag) for tag in ("found", "already_run", "message")
        )
        sizes = [tokens([own, *request["messages"][1:]]) for request in claude.requests]
        whole += sum(history + size for size in sizes)
        history += sizes[-1]
        sent += sum(tokens(request["messages"]) for request in claude.requests)
    return turns, sent, whole


async def test_twenty_turns_cost_a_fraction_of_their_history_and_lack_nothing(home):
    claude = FakeClaude(otherwise=follow_the_reading)
    async with claude, connect(Settings(home=home, **claude.settings)) as bot:
        turns, sent, whole = await hold_long_thread(bot, claude)
        trace = bot.traces.open(OPERATOR, turns[0][0].trace_id)
        names = {step.id: step.name for step in bot.traces.steps(trace, "result")}
    for (before, _), (_, context) in pairwise(turns):
        assert json.loads(context.split(" from ")[0])["name"] == names[before.figures[0].result_id]
    (first, _), (last, context) = turns[0], turns[-1]
    assert '{"name":"r1"' in context
    assert "SELECT" not in context
    assert not section(claude.requests[0], "already_run")
    assert "choices" not in last_results(claude.requests[1])[0]
    assert last.value == first.value
    assert sent <= 0.3 * whole


async def test_a_result_brings_those_that_it_was_built_on(home):
    claude = FakeClaude(
        turn(call("query_measure", measures=["enrollment"], by=["state"])),
        turn(call("run_readonly_sql", sql="select max(enrollment) as most from r1")),
        turn(call("submit_answer", text="At most {r2.most}.")),
        turn(call("submit_answer", text="Which year?", status="clarify")),
    )
    async with claude, connect(Settings(home=home, **claude.settings)) as bot:
        first = await bot.take_turn(Question("the fullest zone?", OPERATOR))
        await bot.take_turn(Question("and the least?", OPERATOR, first.trace_id))
    results = section(claude.requests[-1], "their_results").splitlines()
    assert [json.loads(result.split(" from ")[0])["name"] for result in results] == ["r2", "r1"]

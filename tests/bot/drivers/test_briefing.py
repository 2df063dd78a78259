"""A long thread: each turn is sent the results that it needs, and little else."""

import json

from bot.main import connect
from bot.settings import Settings
from bot.turn import Question
from mcp_server.access import OPERATOR
from tests.fakes.claude import FakeClaude, call, follow_the_reading, section, turn

STATES = ["Texas", "Ohio", "Georgia", "Alabama", "California", "Montana"]
SUBJECTS = ["enrollment", "applications", "acceptance rate"]
THREAD = [
    "number of colleges in Massachusetts in 2021-22",
    *(f"{subject} in {state} in fall 2021" for subject in SUBJECTS for state in STATES),
    "go back to the Massachusetts one",
]


def tokens(messages):
    return len(json.dumps(messages)) // 4


async def test_twenty_turns_cost_a_fraction_of_their_history_and_lack_nothing(home):
    claude, answers, sent, history, whole = FakeClaude(otherwise=follow_the_reading), [], 0, 0, 0
    async with claude, connect(Settings(home=home, **claude.settings)) as bot:
        for text in THREAD:
            claude.requests.clear()
            trace_id = answers[0].trace_id if answers else None
            answers.append(await bot.take_turn(Question(text, OPERATOR, trace_id)))
            assert answers[-1].status == "answered", answers[-1].text
            context = section(claude.requests[0], "their_results")
            assert all(figure.result_id in context for a in answers[-2:-1] for figure in a.figures)
            # The whole history: each turn's own question, search and calls, with no summary.
            own = section(claude.requests[0], "search_catalog") + text
            turns = [tokens([own, *request["messages"][1:]]) for request in claude.requests]
            whole += sum(history + size for size in turns)
            history += turns[-1]
            sent += sum(tokens(request["messages"]) for request in claude.requests)
    assert answers[0].figures[0].result_id in context
    assert answers[-1].value == answers[0].value
    print(f"sent {sent:,} tokens in place of {whole:,}")
    assert sent <= 0.3 * whole


async def test_a_result_brings_those_that_it_was_built_on(home):
    claude = FakeClaude(
        turn(call("query_measure", measures=["enrollment"], by=["state"])),
        turn(call("run_readonly_sql", sql="select max(enrollment) as most from r1")),
        turn(call("submit_answer", text="At most {r2.most}.")),
        turn(call("submit_answer", text="Which year?", status="clarify")),
    )
    async with claude, connect(Settings(home=home, **claude.settings)) as bot:
        first = await bot.take_turn(Question("the most in any state?", OPERATOR))
        await bot.take_turn(Question("and the least?", OPERATOR, first.trace_id))
    results = section(claude.requests[-1], "their_results").splitlines()
    assert [json.loads(result)["name"] for result in results] == ["r2", "r1"]

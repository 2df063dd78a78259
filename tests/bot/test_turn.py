import pytest
import sqlalchemy as sa

from bot.main import bot_at
from bot.turn import Question
from mcp_server.access import OPERATOR, Caller
from mcp_server.types import Refusal

ADA = Caller(person="slack:U1", name="Ada", conversation="slack:D1:1")


@pytest.fixture
async def bot(desk):
    async with bot_at(desk, desk.settings) as bot:
        yield bot


async def test_a_conversation_is_one_trace_and_reports_its_steps(bot):
    seen = []

    async def report(progress):
        seen.append((progress.title, progress.status))

    first = await bot.take_turn(Question("enrollment in fall 2021", ADA), report)
    second = await bot.take_turn(Question("and in Ohio?", ADA))
    assert second.trace_id == first.trace_id
    assert 0 < second.value < first.value
    assert ("Running the query", "complete") in seen


async def test_a_figure_that_nobody_reported_is_declined_with_its_source(bot):
    question = "acceptance rate at colleges with at least 9,000,000 students in fall 2021"
    answer = await bot.take_turn(Question(question, ADA))
    assert (answer.status, answer.value) == ("declined", None)
    assert answer.text.endswith("meets every condition.")
    assert answer.sources


async def test_odd_text_does_not_fail_a_turn(bot):
    pasted = await bot.take_turn(Question("\u202benroll\xadment\0 in fall 2021\u200f", ADA))
    assert pasted.status == "answered"
    for text, status in (("what about {r9", "declined"), ("enrollment \ud800 2021", "clarify")):
        assert (await bot.take_turn(Question(text, ADA))).status == status


async def test_a_turn_looks_through_no_other_traces(bot, desk):
    statements, engine = [], desk.database.engine
    sa.event.listen(engine, "after_cursor_execute", lambda *sent: statements.append(sent[2:4]))
    for text in ("enrollment by state in fall 2021", "and in fall 2020?"):
        await bot.take_turn(Question(text, ADA))
    with engine.connect() as connection:
        plans = [
            row.detail
            for sql, parameters in statements[:]
            if sql.startswith("SELECT")
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", parameters)
        ]
    on_steps = [plan for plan in plans if " steps" in plan]
    assert on_steps
    assert all("id=?" in plan for plan in on_steps), on_steps


async def test_every_suggestion_is_answered(bot):
    suggestions = await bot.suggestions(ADA)
    assert len(suggestions) == 4
    for text in suggestions:
        answer = await bot.take_turn(Question(text, OPERATOR))
        assert answer.status == "answered", answer.text


async def test_an_oversized_question_is_refused_before_any_tool_is_called(bot):
    answer = await bot.take_turn(Question("applications " * 50_000, ADA))
    assert answer.status == "failed"
    assert "can have 2,000 characters" in answer.text
    assert answer.usage.tool_calls == 0


async def test_a_follow_up_does_not_skip_a_failed_turn(bot):
    await bot.take_turn(Question("enrollment in fall 2021", ADA))
    assert (await bot.take_turn(Question("applications " * 999, ADA))).status == "failed"
    assert (await bot.take_turn(Question("and in Ohio?", ADA))).status != "answered"


@pytest.mark.parametrize("text", ["enrollment in fall 2021", "What's the story in enrollment?"])
async def test_a_fault_of_the_server_fails_the_turn_and_is_no_decline(bot, desk, home, text):
    files = [*(home / "warehouse").rglob("*.duckdb")]

    async def damage(progress):
        if progress.title == "Running the query" and files:
            while files:
                files.pop().write_bytes(b"damaged")
            desk.queries.close()  # a warm worker would answer from its memory

    assert (await bot.take_turn(Question(text, ADA), damage)).status == "failed"


async def test_rows_are_only_for_those_who_may_see_the_trace(bot):
    answer = await bot.take_turn(Question("enrollment by state", ADA))
    assert "Texas" in [row[1] for row in (await bot.result(ADA, answer.table.result_id)).rows]
    with pytest.raises(Refusal):
        await bot.result(Caller(person="slack:U2", name="Bo"), answer.table.result_id)

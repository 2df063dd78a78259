import asyncio

from bot.agent.investigation.graph import Graph
from mcp_server.types import Refusal


async def test_independent_steps_run_side_by_side_and_see_only_what_they_need():
    meeting = asyncio.Barrier(2)

    async def meet():
        return await meeting.wait()

    async def given(*inputs):
        return inputs

    async with asyncio.timeout(30), asyncio.TaskGroup() as group:
        graph = Graph(group)
        first, second = graph.step(meet), graph.step(meet)
        after = graph.step(given, second)
    assert after.result() == (second.result(),) != (first.result(),)


async def test_a_refused_step_is_tried_again_and_costs_only_what_depends_on_it():
    calls = []

    def failing(name, times):
        async def work(*_):
            calls.append(name)
            if calls.count(name) <= times:
                raise Refusal(name)
            return name

        return work

    async with asyncio.TaskGroup() as group:
        graph = Graph(group)
        flaky = graph.step(failing("flaky", 1), tries=2)
        broken = graph.step(failing("broken", 9), tries=2)
        after = graph.step(failing("after", 0), broken)
    assert flaky.result() == "flaky"
    assert str(after.result()) == "broken"
    assert sorted(calls) == ["broken", "broken", "flaky", "flaky"]

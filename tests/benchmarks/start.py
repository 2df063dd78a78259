"""From a cold process to the first thing that its user sees."""

from contextlib import AsyncExitStack

from tests.benchmarks.bench import FACTDESK, Times, judge, report, watched
from tests.benchmarks.rivals import motherduck, over_stdio

RUNS = 7
QUESTION = "enrollment in Ohio in fall 2021"
SQL = """SELECT sum(eftotlt) FROM ef2021a JOIN hd2021 USING (unitid)
    WHERE efalevel = 1 AND stabbr = 'OH' AND pset4flg IN (1, 3)"""
COMMANDS = {
    "factdesk --help": ["--help"],
    "factdesk ask, one figure": ["ask", QUESTION],
    "factdesk ask, a college by name": ["ask", "enrollment at Oberlin in fall 2021"],
    "factdesk ask, with a chart": ["ask", "enrollment by state in fall 2021"],
}


async def run(bench):
    for what, arguments in COMMANDS.items():
        runs = [await watched(*FACTDESK, *arguments, **bench.environment) for _ in range(3)]
        seconds, peak = sorted(runs)[1]
        report(what, f"{seconds:.1f} s, {peak} MB")
    ask, first_query, our_list, their_list = Times(), Times(), Times(), Times()
    for _ in range(RUNS):
        with ask.taking():
            await watched(*FACTDESK, "ask", QUESTION, **bench.environment)
        async with AsyncExitStack() as servers:
            with first_query.taking():
                client = await servers.enter_async_context(motherduck(bench))
                assert not (await client.call_tool_mcp("execute_query", {"sql": SQL})).is_error
        ours = over_stdio(bench, [*FACTDESK, "mcp"], bench.environment)
        for times, client in ((our_list, ours), (their_list, motherduck(bench))):
            async with AsyncExitStack() as servers:
                with times.taking():
                    assert await (await servers.enter_async_context(client)).list_tools()
    report("factdesk ask, from its start to its end", ask)
    report("mcp-server-motherduck, to its first query's reply", first_query)
    judge("times as long", ask.median / first_query.median, 1.2)
    report("factdesk mcp, to the tool list", our_list)
    report("mcp-server-motherduck, to the tool list", their_list)
    judge("times as long", our_list.median / their_list.median, 1.2)

"""From a cold process to the first thing that its user sees."""

from collections import defaultdict

from tests.benchmarks.bench import FACTDESK, Times, judge, report, watched
from tests.benchmarks.rivals import motherduck, over_stdio

RUNS = 7
COMMANDS = {
    "factdesk --help": ["--help"],
    "factdesk ask, one figure": ["ask", "enrollment in Ohio in fall 2021"],
    "factdesk ask, a college by name": ["ask", "enrollment at Oberlin in fall 2021"],
    "factdesk ask, with a chart": ["ask", "enrollment by state in fall 2021"],
}


async def run(bench):
    for what, arguments in COMMANDS.items():
        runs = [await watched(*FACTDESK, *arguments, **bench.environment) for _ in range(3)]
        seconds, peak = sorted(runs)[1]
        report(what, f"{seconds:.1f} s, {peak} MB")
    times = defaultdict(Times)
    for _ in range(RUNS):
        clients = {
            "factdesk mcp": over_stdio(bench, [*FACTDESK, "mcp"], bench.environment),
            "mcp-server-motherduck": motherduck(bench),
        }
        for name, client in clients.items():
            with times[name].taking():
                await client.__aenter__()
                assert await client.list_tools()
            await client.close()
    for name, taken in times.items():
        report(f"{name}, to the tool list", taken)
    ours, theirs = times.values()
    judge("times as long", ours.median / theirs.median, 1.2)

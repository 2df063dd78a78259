"""`run_readonly_sql` over stdio, beside mcp-server-motherduck. Each query runs once in each."""

from tests.benchmarks.bench import FACTDESK, Times, judge, report
from tests.benchmarks.rivals import motherduck, over_stdio


async def run(bench):
    ours, default, kept = Times(), Times(), Times()
    async with (
        over_stdio(bench, [*FACTDESK, "mcp"], bench.environment) as factdesk,
        motherduck(bench) as ephemeral,
        motherduck(bench, "--no-ephemeral-connections") as persistent,
    ):
        queries = dict.fromkeys(case["sql"] for case in bench.cases if case.get("sql"))
        for sql in bench.some(queries, 250):
            for times, client, tool in (
                (ours, factdesk, "run_readonly_sql"),
                (default, ephemeral, "execute_query"),
                (kept, persistent, "execute_query"),
            ):
                with times.taking():
                    reply = await client.call_tool_mcp(tool, {"sql": sql})
                assert not reply.is_error, reply.content
    report("run_readonly_sql", ours)
    report("mcp-server-motherduck", default)
    report("the same, --no-ephemeral-connections", kept)
    judge("of its default mode", ours.median / default.median, 1 / 3)
    judge("times its kept connection", ours.median / kept.median, 1.5)

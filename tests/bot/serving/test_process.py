"""`factdesk serve` and `factdesk bot` as an operator runs, watches and stops them."""

import asyncio
import json
from contextlib import closing

import httpx2
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Listener
from fastmcp import Client
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from bot.settings import Settings
from mcp_server.access import OPERATOR
from mcp_server.state.database import Database
from mcp_server.state.tokens import Tokens
from mcp_server.state.traces import NoSuchTrace, Traces
from tests.bot.chat.process import Serve
from tests.fakes.claude import KEY, FakeClaude, follow_the_reading
from tests.fakes.issuer import Issuer
from tests.fakes.slack import ADA, ADA_DIRECT, FakeSlack
from tests.fakes.slack_api import BOT_TOKEN
from tests.fakes.waiting import until
from tests.mcp_server.state.test_retention import thread
from tests.postgres import PASSWORD

pytestmark = pytest.mark.slow

QUESTION, ANSWER = "enrollment in fall 2021", "students were enrolled"
PATIENCE = 120


class HeldClaude(FakeClaude):
    """Keeps turns under way until `go` is set."""

    def __init__(self):
        super().__init__(otherwise=follow_the_reading)
        self.waiting, self.go = 0, asyncio.Event()

    async def _messages(self, http):
        await http.read()
        self.waiting += 1
        await self.go.wait()
        return await super()._messages(http)


def state_of(process):
    url = process.environment["FACTDESK_DATABASE_URL"]
    return closing(Database(Settings(home=process.folder, database_url=url)))


async def status(process, path, **headers):
    async with httpx2.AsyncClient(trust_env=False, timeout=PATIENCE) as client:
        response = await client.get(f"http://127.0.0.1:{process.port}{path}", headers=headers)
    return response.status_code


async def test_a_turn_under_way_is_answered_before_sigterm_ends_the_process(home, tmp_path):
    async with (
        FakeSlack() as slack,
        HeldClaude() as claude,
        Serve(home, tmp_path, **slack.environment | claude.environment) as server,
    ):
        claude.go.set()
        await slack.reply(await slack.ask(QUESTION), timeout=PATIENCE)  # so that it is warm
        claude.go.clear()
        before, asked = claude.waiting, await slack.ask(QUESTION)
        await until(lambda: claude.waiting > before, PATIENCE)
        ending = asyncio.create_task(server.terminate())
        await until(lambda: not slack.sockets)
        claude.go.set()
        assert await ending == 0
        (reply,) = slack.posted(asked)
        assert ANSWER in reply.shown


async def test_two_replicas_answer_each_question_once_though_one_is_killed(
    home, tmp_path, postgres
):
    async with FakeSlack() as slack, HeldClaude() as doomed, HeldClaude() as lasting:
        shared = slack.environment | {"FACTDESK_DATABASE_URL": postgres.new_database()}
        first = Serve(home, tmp_path, **shared | doomed.environment)
        second = Serve(home, tmp_path, **shared | lasting.environment)
        try:
            await asyncio.gather(first.start(), second.start())
            await until(lambda: len(slack.sockets) == 2)
            slack.copies, threads = 3, []
            while len(threads) < 8 or not (doomed.waiting and lasting.waiting):
                threads.append(await slack.ask(QUESTION))
                await until(lambda: doomed.waiting + lasting.waiting >= len(threads), PATIENCE)
            await first.kill()
            lasting.go.set()
            threads += [await slack.ask(QUESTION) for _ in range(4)]
            for asked in threads:
                assert ANSWER in (await slack.reply(asked, timeout=PATIENCE)).shown
            await slack.acknowledged()
            assert await second.terminate() == 0
            assert [len(slack.posted(asked)) for asked in threads] == [1] * len(threads)
        finally:
            await asyncio.gather(first.kill(), second.kill())
            doomed.go.set()


async def test_a_bot_apart_asks_in_each_persons_name_across_a_restart(home, tmp_path):
    async with FakeSlack() as slack, Serve(home, tmp_path) as server:
        with state_of(server) as database:
            apart = slack.environment | {
                "FACTDESK_SERVER_URL": f"http://127.0.0.1:{server.port}",
                "FACTDESK_SERVER_TOKEN": Tokens(database).create(OPERATOR, "bot"),
            }
            async with Serve(tmp_path / "no-data", tmp_path, "bot", **apart) as bot:
                asked = await slack.say(QUESTION, channel=ADA_DIRECT)
                assert ANSWER in (await slack.reply(asked, timeout=PATIENCE)).shown
                await server.kill()
                await slack.say("from 2018 to 2023", asked)
                await until(lambda: len(slack.posted(asked)) == 2)
                await server.start()
                trend = await slack.reply(asked, 2, timeout=PATIENCE)
                assert "image" in [block["type"] for block in trend.blocks]
                assert await status(bot, "/readyz") == 200
                assert await bot.terminate() == 0
            trace = Traces(database).of_conversation(asked.conversation)
            assert (trace.access.owner, trace.access.audience) == (f"slack:{ADA}", "private")
            assert [step.author for step in Traces(database).steps(trace, "result")] == ["Ada"] * 2


async def test_probes_pass_by_any_host_name_and_readiness_follows_the_database(
    home, tmp_path, postgres
):
    with Issuer() as issuer:
        settings = issuer.settings | {"oidc_domain": "example.org"}
        settings |= {"database_url": postgres.new_database()}
        environment = {f"FACTDESK_{name.upper()}": value for name, value in settings.items()}
        async with Serve(home, tmp_path, **environment) as server:

            async def probes():
                paths = ("/healthz", "/readyz")
                return [await status(server, path, host="pod.invalid:8765") for path in paths]

            assert await probes() == [200, 200]
            postgres.stop()
            try:
                assert await probes() == [200, 503]
            finally:
                postgres.start()
            assert await probes() == [200, 200]
    assert PASSWORD not in server.log.read_text()


async def test_the_server_applies_retention_by_itself(home, tmp_path):
    server = Serve(home, tmp_path, FACTDESK_RETENTION_DAYS="30")
    with state_of(server) as database:
        old, recent = (thread(database, idle_days=days).trace_id for days in (31, 29))
        async with server:
            await until(lambda: "Old traces deleted" in server.log.read_text())
        assert Traces(database).open(OPERATOR, recent).id == recent
        with pytest.raises(NoSuchTrace):
            Traces(database).open(OPERATOR, old)


async def test_logs_spans_and_metrics_tell_of_the_work_and_hold_none_of_its_words(home, tmp_path):
    sent = {"traces": b"", "metrics": b""}

    async def collect(request):
        body = await request.read()
        sent[request.match_info["signal"]] += body  # joined messages are one message
        return web.Response()

    app = web.Application()
    app.router.add_post("/v1/{signal}", collect)
    async with (
        Listener(app, host="127.0.0.1") as collector,
        FakeSlack() as slack,
        FakeClaude(otherwise=follow_the_reading) as claude,
    ):
        environment = slack.environment | claude.environment
        environment["OTEL_EXPORTER_OTLP_ENDPOINT"] = str(collector.make_url(""))
        environment["ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE"] = "content"
        async with Serve(home, tmp_path, **environment) as server:
            for text in ("enrollment at Morningtale College in fall 2021", "Morningtale's scandal"):
                await slack.reply(await slack.ask(text), timeout=PATIENCE)
            async with Client(f"http://127.0.0.1:{server.port}/mcp") as client:
                await client.call_tool_mcp("run_readonly_sql", {"sql": "SHOW Morningtale"})
                await client.call_tool_mcp("run_readonly_sql", {"sql": "FROM Morningtale"})
            await status(server, "/?q=Morningtale")
            assert await server.terminate() == 0

    log = server.log.read_text()
    for private in ("morningtale", KEY, BOT_TOKEN, "ada@example.org"):
        assert private.lower().encode() not in b"".join([log.encode(), *sent.values()]).lower()
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    turns = [line for line in lines if line["message"] == "A turn ended"]
    assert [turn["outcome"] for turn in turns] == ["answered", "declined"]

    (resource, *_) = spans = ExportTraceServiceRequest.FromString(sent["traces"]).resource_spans
    assert "factdesk" in [each.value.string_value for each in resource.resource.attributes]
    spans = [span for each in spans for scope in each.scope_spans for span in scope.spans]
    first_turn = {span.name for span in spans if span.trace_id.hex() == turns[0]["otel_trace_id"]}
    assert first_turn >= {"factdesk.turn", "factdesk.tool", "tools/call query_measure"}
    last = ExportMetricsServiceRequest.FromString(sent["metrics"]).resource_metrics[-1]
    metrics = {metric.name: metric for scope in last.scope_metrics for metric in scope.metrics}
    assert (
        sum(point.count for point in metrics["factdesk.turn.duration"].histogram.data_points) == 2
    )
    assert "factdesk.tool.duration" in metrics

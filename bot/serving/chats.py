"""Runs whichever of Slack and Teams is set up."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from bot.chat.membership import Lookup, answering
from bot.chat.worker import Worker
from bot.serving.setup import uses_slack, uses_teams
from bot.settings import Settings
from bot.turn import Bot
from mcp_server.types import Unavailable

MAX_REQUEST_BYTES = 2**20


@asynccontextmanager
async def serve_chat(bot: Bot) -> AsyncIterator[dict[str, str]]:
    """Yields where each service's events arrive. At the end, turns get time to finish."""
    settings, worker = bot.settings, Worker(bot)
    routes: dict[str, web.RouteDef] = {}
    # Left in reverse: first the ways in, then the worker, and last the clients that it uses.
    async with AsyncExitStack() as clients, AsyncExitStack() as work, AsyncExitStack() as ways_in:
        ways = {}
        lookups: dict[str, Lookup] = {}
        if uses_slack(settings):
            from bot.slack.listeners import Listeners
            from bot.slack.membership import SlackMembership
            from bot.slack.service import connect_slack

            slack = await clients.enter_async_context(connect_slack(settings))
            worker.services["slack"] = slack
            lookups["slack"] = SlackMembership(slack.api, slack.me).reach
            listeners = Listeners(slack, worker)
            if settings.slack_app_token:
                await ways_in.enter_async_context(listeners.socket(settings.slack_app_token))
                ways["Slack"] = "Socket Mode"
            else:
                routes["Slack"] = web.post("/slack/events", listeners.webhook)
                await ways_in.enter_async_context(listeners.catching_up())
        if uses_teams(settings):
            from bot.teams.membership import TeamsMembership
            from bot.teams.service import connect_teams
            from bot.teams.webhook import Webhook

            teams = await clients.enter_async_context(connect_teams(settings))
            worker.services["teams"] = teams
            lookups["teams"] = TeamsMembership(teams.api).reach
            routes["Teams"] = web.post("/teams/messages", Webhook(settings, worker).handle)
        if worker.services:
            await work.enter_async_context(answering(bot.database, lookups))
            await work.enter_async_context(worker.running())
        if routes:
            address = await ways_in.enter_async_context(_listen(settings, [*routes.values()]))
            ways |= {name: address + route.path for name, route in routes.items()}
        yield ways


@asynccontextmanager
async def _listen(settings: Settings, routes: Sequence[web.RouteDef]) -> AsyncIterator[str]:
    """A listener apart, so that exposing it exposes neither the tools nor the traces."""
    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        await _bind(runner, settings.webhook_host, settings.webhook_port)
        yield f"http://{settings.webhook_host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def _bind(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise Unavailable(
            f"Cannot listen for webhooks on {host}:{port} ({error.strerror}). "
            "Change FACTDESK_WEBHOOK_HOST or FACTDESK_WEBHOOK_PORT."
        ) from error

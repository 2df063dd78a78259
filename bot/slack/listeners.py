"""Bolt's listeners, reached by Socket Mode or by signed HTTP requests."""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from aiohttp import web
from pydantic import SecretStr
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult

from bot.chat.events import Action, Event
from bot.chat.replies import MAX_LABEL, clip
from bot.chat.service import Outage, Rejected
from bot.chat.worker import Worker
from bot.slack import blocks, events
from bot.slack.api import Json, Thread, call, sdk_log
from bot.slack.catch_up import CatchUp
from bot.slack.checks import open_socket
from bot.slack.service import Slack
from mcp_server.state.database import now

SHORTCUT = "check_figures"
MAX_PROMPTS = 4


class Listeners:
    def __init__(self, slack: Slack, worker: Worker) -> None:
        self.slack = slack
        self.worker = worker
        secret = worker.bot.settings.slack_signing_secret
        self.app = AsyncApp(
            client=slack.api.hasty,
            signing_secret=secret.get_secret_value() if secret else "",
            authorize=_as_connected(slack),
            logger=sdk_log,
            # Acknowledge only once a listener has stored the event.
            process_before_response=True,
        )
        self.app.event("message")(self._message)
        self.app.event("app_mention")(self._message)
        self.app.event("agent_session_stopped")(self._stop)
        self.app.event("app_home_opened")(self._suggest)
        self.app.action(re.compile(".*"))(self._click)
        self.app.view(blocks.COMMENT)(self._comment)
        self.app.shortcut(SHORTCUT)(self._check_draft)

    @asynccontextmanager
    async def socket(self, app_token: SecretStr) -> AsyncIterator[None]:
        url = await open_socket(self.slack, app_token)  # the SDK would retry a bad token forever
        handler = AsyncSocketModeHandler(self.app, app_token.get_secret_value())
        handler.client.wss_uri = url
        try:
            await handler.connect_async()  # type: ignore[no-untyped-call]
            async with CatchUp(self.slack, self.worker, handler.client.is_connected).running():
                yield
        finally:
            await handler.close_async()  # type: ignore[no-untyped-call]

    def catching_up(self) -> AbstractAsyncContextManager[None]:
        """For HTTP events. There is no connection to watch, so Slack must answer a call."""

        async def is_reachable() -> bool:
            return bool(await call(self.slack.api.hasty.auth_test()))

        return CatchUp(self.slack, self.worker, is_reachable).running()

    async def webhook(self, request: web.Request) -> web.Response:
        response = await self.app.async_dispatch(await to_bolt_request(request))
        return await to_aiohttp_response(response)

    async def _message(self, event: Json) -> None:
        if spoken := events.from_message(event, self.slack.me["user_id"]):
            await self.worker.accept(spoken)

    async def _stop(self, event: Json) -> None:
        await self.worker.accept(events.from_stop(event))

    async def _click(self, ack: AsyncAck, body: Json) -> None:
        if body["actions"][0]["action_id"] != blocks.LINK:
            event = events.from_click(body)
            trigger = body["trigger_id"]
            if not (event.action.takes_a_comment and await self._ask_what_is_wrong(event, trigger)):
                await self.worker.accept(event)
        await ack()

    async def _ask_what_is_wrong(self, event: Event, trigger: str) -> bool:
        view = blocks.what_is_wrong(event.model_dump_json())
        try:
            await call(self.slack.api.hasty.views_open(trigger_id=trigger, view=view))
        except (Outage, Rejected):
            return False
        return True

    async def _comment(self, ack: AsyncAck, view: Json) -> None:
        event = Event.model_validate_json(view["private_metadata"])
        event.key = f"slack:{view['id']}"
        event.action.text = view["state"]["values"][blocks.COMMENT][blocks.COMMENT]["value"] or ""
        await self.worker.accept(event)
        await ack()

    async def _check_draft(self, ack: AsyncAck, body: Json) -> None:
        thread = events.thread_of(body["channel"]["id"], body["message"])
        if not (await self.slack.channel(thread.channel)).get("is_member"):
            thread = await self._start_direct_thread(body["user"]["id"])
        await self.worker.accept(events.from_shortcut(body, thread))
        await ack()

    async def _start_direct_thread(self, user: str) -> Thread:
        text = "Checking the figures in the message that you chose. The result is in this thread."
        posted = await call(self.slack.api.hasty.chat_postMessage(channel=user, text=text))
        return Thread(posted["channel"], posted["ts"])

    async def _suggest(self, event: Json) -> None:
        if event.get("tab") == "messages":
            with suppress(Outage, Rejected):
                await self._offer_prompts(event["user"], event["channel"])

    async def _offer_prompts(self, user: str, channel: str) -> None:
        opening = events.event(
            "opened", Thread(channel, ""), user, str(now().timestamp()), Action(kind="question")
        )
        speaker = await self.slack.identify(opening)
        if speaker.is_guest and not self.worker.bot.settings.chat_allow_guests:
            return
        examples = await self.worker.bot.suggestions(speaker.caller)
        texts = [*examples[: MAX_PROMPTS - 1], "What data do you have?"]
        prompts = [{"title": clip(text, MAX_LABEL), "message": text} for text in texts]
        await call(
            self.slack.api.hasty.assistant_threads_setSuggestedPrompts(
                channel_id=channel, prompts=prompts
            )
        )


def _as_connected(slack: Slack) -> Callable[[], Awaitable[AuthorizeResult]]:
    """Bolt's own check would acknowledge, and so lose, an event whenever auth.test failed."""

    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(
            enterprise_id=slack.me.get("enterprise_id"),
            team_id=slack.me["team_id"],
            bot_user_id=slack.me["user_id"],
            bot_id=slack.me.get("bot_id"),
            bot_token=slack.api.hasty.token,
        )

    return authorize

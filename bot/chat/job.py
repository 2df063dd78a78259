"""One attempt at one event. Each stage is saved, so that the next attempt can go on from it."""

import asyncio
import logging
import math
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

from bot.chat.addressing import is_addressed, is_invited
from bot.chat.downloads import fetch_all
from bot.chat.events import Action, Attachment, Event
from bot.chat.history import History
from bot.chat.progress import PACE, shown_in
from bot.chat.replies import MAX_TEXT, SEE_TRACE, Reply, clip, present
from bot.chat.reviews import Reviews
from bot.chat.service import Outage, Placeholder, Rejected, Service
from bot.handlers import uploads
from bot.handlers.documents import File
from bot.handlers.offers import Offers
from bot.tools import Tools
from bot.turn import Bot, Question
from mcp_server.access import Caller
from mcp_server.exports.csv import write_csv
from mcp_server.exports.names import result_file_name
from mcp_server.state.inbox import Claim, Inbox, LeaseLost
from mcp_server.types import Answer, Offer, Refusal, Unavailable

log = logging.getLogger(__name__)

PATIENCE = 11  # attempts, about four minutes of them, before the asker is told of the trouble
STOPPED = "Stopped. Ask again whenever you like."
GAVE_UP = "I could not answer this: a service that I depend on kept failing. Please ask again."
BROKE = "Something went wrong on my side. The operator's log has the cause."
NO_GUESTS = "Factdesk answers only this newsroom's own members, not guests or other organizations."
UNKNOWN = "I could not find out who you are. Ask the operator to run “factdesk doctor”."


class Job:
    def __init__(self, bot: Bot, service: Service, inbox: Inbox, claim: Claim) -> None:
        self.bot = bot
        self.service = service
        self.inbox = inbox
        self.claim = claim
        self.event = Event.model_validate(claim.content)
        self.reviews = Reviews(bot.settings, bot.database)
        self.history = History(bot.traces, self.event.conversation)
        self.placeholder: Placeholder | None = None
        self.stopped = claim.stopped
        self.turn: asyncio.Task[Answer] | None = None

    async def run(self) -> None:
        if self.claim.attempt > 1:
            posted = None if self.event.action.kind == "csv" else self.claim.placeholder
            self.placeholder = await self.service.recover(self.event, posted)
        if self.claim.reply:
            await self._deliver(Reply.model_validate(self.claim.reply))
        elif reply := await self._decide():
            saved = reply.model_dump(mode="json")
            await asyncio.to_thread(self.inbox.save_reply, self.claim, saved)
            await self._deliver(reply)

    def stop(self) -> None:
        if self.turn and not self.stopped:
            self.turn.cancel()
        self.stopped = True

    async def _deliver(self, reply: Reply) -> None:
        if self.claim.attempt > PATIENCE:
            reply = reply.simplified()
        if self.placeholder:
            await self.placeholder.finish(reply)
        else:
            await self.service.post(self.event, reply)

    async def _decide(self) -> Reply | None:
        action = self.event.action
        if action.kind == "notice":
            link = self.bot.settings.trace_url(action.target)
            return Reply(text=clip(action.text, MAX_TEXT, SEE_TRACE), link=link)
        try:
            return await self._respond()
        except (Outage, Rejected, Unavailable, LeaseLost):
            raise
        except Refusal as refusal:
            return Reply(text=str(refusal))
        except Exception:
            log.exception("Could not handle the event %s", self.event.key)
            return Reply(text=BROKE)

    async def _respond(self) -> Reply | None:
        action = self.event.action
        files = self.event.files
        if self.claim.attempt <= PATIENCE:
            files = [await self.service.describe(file) for file in files]
        if action.kind == "overheard":
            files = [file for file in files if not file.is_media]
            if not files:
                return await self._overhear()
        if self.claim.attempt > PATIENCE:
            raise Refusal(GAVE_UP)
        caller = await self._identify()
        if self.event.may_continue and not self.placeholder and await self._is_moved(caller):
            return None
        if files:
            return await self._take_files(caller, files)
        return await self._act(caller, action)

    async def _act(self, caller: Caller, action: Action) -> Reply | None:
        match action.kind:
            case "question" | "choice":
                return await self._answer(caller)
            case "csv":
                return await self._send_csv(caller)
            case "review":
                return await asyncio.to_thread(self.reviews.review, caller, action)
        offers = Offers(self.bot.database, Tools(self.bot.client, caller, None))
        return Reply(text=clip(await offers.take(Offer.model_validate(dict(action))), MAX_TEXT))

    async def _overhear(self) -> Reply | None:
        try:
            caller = await self._identify()
        except Refusal:
            return None
        if self.placeholder is None and not await self._is_addressed(caller):
            return None
        if self.claim.attempt > PATIENCE:
            raise Refusal(GAVE_UP)
        return await self._answer(caller)

    async def _identify(self) -> Caller:
        try:
            speaker = await self.service.identify(self.event)
        except Rejected as error:
            log.error("Could not identify a person in %s: %s", self.event.service, error)
            raise Refusal(UNKNOWN) from error
        if speaker.is_guest and not self.bot.settings.chat_allow_guests:
            raise Refusal(NO_GUESTS)
        self.history = History(self.bot.traces, speaker.caller.conversation or "")
        await asyncio.to_thread(self.history.join, speaker)
        return speaker.caller

    async def _is_moved(self, caller: Caller) -> bool:
        """A follow-up that was typed outside its thread goes to the thread of the last question."""
        find = partial(self.inbox.question_before, self.event.sent_at, self.event.may_continue)
        while (before := await asyncio.to_thread(find)) and not before.is_done:
            await asyncio.sleep(PACE)
        if before is None:
            return False
        there = {"conversation": before.conversation}
        if await self.bot.stands_alone(self.event.action.text, caller.model_copy(update=there)):
            return False
        moved = self.event.model_copy(update=there | {"may_continue": "", "was_moved": True})
        content = moved.model_dump(mode="json")
        await asyncio.to_thread(self.inbox.move, self.claim, moved.conversation, content)
        return True

    async def _is_addressed(self, caller: Caller) -> bool:
        text, last = self.event.action.text, await asyncio.to_thread(self.history.last_answer)
        if is_invited(text, last):
            return True
        meant = await self.bot.is_meant(text, caller)
        return is_addressed(text, last) if meant is None else meant

    async def _answer(self, caller: Caller, files: Sequence[File] = ()) -> Reply:
        action = self.event.action
        answer = await self._earlier_answer() or await self._new_answer(caller, files)
        if answer is None:
            return Reply(text=STOPPED)
        return present(answer, caller, chosen=action.text if action.kind == "choice" else "")

    async def _earlier_answer(self) -> Answer | None:
        """If a finished turn were taken again, "and the year before?" would go back twice."""
        if since := self.claim.asked_at:
            return await asyncio.to_thread(self.history.answer_to, self.event.action.text, since)
        return None

    async def _new_answer(self, caller: Caller, files: Sequence[File]) -> Answer | None:
        await asyncio.to_thread(self._admit, caller)
        self.placeholder = self.placeholder or await self.service.begin(self.event)
        await asyncio.to_thread(self.inbox.save_placeholder, self.claim, self.placeholder.id)
        if self.stopped:
            return None
        async with shown_in(self.placeholder) as report:
            question = Question(self.event.action.text, caller, files=files)
            self.turn = asyncio.create_task(self.bot.take_turn(question, report))
            try:
                await asyncio.wait([self.turn])
            finally:
                self.turn.cancel()
        return None if self.turn.cancelled() else self.turn.result()

    def _admit(self, caller: Caller) -> None:
        limit = self.bot.settings.chat_questions_per_hour
        if wait := self.inbox.admit(self.claim, caller.person, limit, timedelta(hours=1)):
            minutes = math.ceil(wait / timedelta(minutes=1))
            raise Refusal(
                f"You have reached the limit of {limit:,} questions an hour. "
                f"Ask again in {minutes} min."
            )

    async def _take_files(self, caller: Caller, dropped: Sequence[Attachment]) -> Reply:
        """A question that comes with data is answered after the report of its loading."""
        text = self.event.action.text
        files = await fetch_all(self.service, dropped, self.bot.settings.max_upload_mb)
        if not (question := await asyncio.to_thread(uploads.question_beside, text, files)):
            return await self._answer(caller, files)
        # The report has a key of its own, or a later attempt would take it for the answer.
        loading = self.event.model_copy(update={"key": f"{self.event.key}:files"})
        if not (self.placeholder or await self._is_posted(loading)):
            await asyncio.to_thread(self._admit, caller)
            report = await self.bot.take_turn(Question(text, caller, files=files))
            if report.status == "failed":
                return present(report, caller)
            await self.service.post(loading, present(report, caller))
        self.event.action.text = question
        return await self._answer(caller)

    async def _is_posted(self, event: Event) -> bool:
        return self.claim.attempt > 1 and await self.service.recover(event, None) is not None

    async def _send_csv(self, caller: Caller) -> Reply | None:
        result_id = self.event.action.target
        result = await self.bot.result(caller, result_id)
        name = result_file_name(result, "csv")
        try:
            staged = self.claim.placeholder or await self.service.stage_file(
                name, write_csv(result)
            )
            await asyncio.to_thread(self.inbox.save_placeholder, self.claim, staged)
            await self.service.share_file(self.event, staged)
        except Rejected:
            link = f"{self.bot.settings.public_url.rstrip('/')}/steps/{result_id}/export.csv"
            return Reply(text="The CSV is ready.", link=link, link_label="Download it")
        return None

"""A turn: from a question to an answer, the same wherever it was asked."""

import asyncio
import logging
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from fastmcp import Client

from bot.agent.briefing import Exchange, brief, exchanges, search
from bot.agent.direct import answer_directly
from bot.agent.errors import NoModel
from bot.agent.investigation import projection
from bot.agent.investigation import turn as investigation
from bot.agent.investigation.asking import asked_for
from bot.handlers import drafts, help, judgements, uploads
from bot.handlers.documents import File
from bot.handlers.offers import Note, Offers, answer_in
from bot.settings import Settings
from bot.tools import Doubted, Report, Tools, unreported
from mcp_server.access import Caller
from mcp_server.monitoring.work import watched
from mcp_server.protocol.proofreading import Proofreader
from mcp_server.state.database import Database
from mcp_server.state.traces import Entry, Step, Trace, Traces
from mcp_server.types import (
    LONGEST_DRAFT,
    LONGEST_QUESTION,
    Answer,
    Coverage,
    FactdeskError,
    Kind,
    Marks,
    Reading,
    Refusal,
    Result,
    Role,
    Status,
    Unavailable,
    Usage,
)

if TYPE_CHECKING:
    from bot.agent.claude import Claude

log = logging.getLogger(__name__)

SECONDS = 300
REMEMBERED_STEPS = 200
RECENT_STEPS = 20
ALL_ROWS = 100_000
UNSEEN = re.compile(r"[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# How a failed turn was read, so that a follow-up cannot skip it and lean on an older one.
UNREAD = {"unexplained": ["the question before this one"]}


@dataclass(frozen=True)
class Question:
    text: str
    caller: Caller
    trace_id: str | None = None  # for a caller with no conversation to find the trace by
    files: Sequence[File] = ()  # a draft to check, or data to load


class Bot:
    def __init__(self, settings: Settings, database: Database, client: Client[Any]) -> None:
        self.settings = settings
        self.database = database
        self.client = client
        self.traces = Traces(database)

    async def take_turn(self, question: Question, report: Report = unreported) -> Answer:
        """Whatever goes wrong becomes a failed answer, unless there is no trace to put it in."""
        trace = await asyncio.to_thread(self._trace, question)
        tools = Tools(self.client, question.caller, trace.id, report)
        tools.proofreader = self.proofreader(tools.usage)
        with watched("turn", trace.id) as labels:
            try:
                async with asyncio.timeout(SECONDS):
                    answer = await self._answer_or_ask(question, trace, tools)
            except Exception as error:
                answer = await self._fail(trace, error)
            labels["outcome"] = answer.status
        answer.usage = tools.usage
        await self._record(trace, "usage", "Usage", tools.usage.model_dump())
        return answer

    async def suggestions(self, caller: Caller) -> list[str]:
        return (await self._coverage(Tools(self.client, caller, None))).examples

    async def stands_alone(self, text: str, caller: Caller) -> bool:
        """Whether a question owes nothing to the caller's conversation."""
        if help.is_wanted(text) or drafts.offered(text) is not None or drafts.looks_pasted(text):
            return True
        if len(text) > LONGEST_QUESTION:
            return True
        reply = await Tools(self.client, caller, None).use("stands_alone", text=legible(text))
        return bool(reply.structured_content["result"])

    async def is_meant(self, text: str, caller: Caller) -> bool | None:
        """Whether the model takes an overheard message to be for the bot. None with no model."""
        if not self.settings.model:
            return None
        from bot.agent import overhearing

        trace = await asyncio.to_thread(self.traces.resume, caller)
        thread = await self._thread(trace, RECENT_STEPS)
        try:
            return await overhearing.is_meant(self.claude, legible(text), thread)
        except NoModel:
            return None

    async def result(self, caller: Caller, result_id: str) -> Result:
        tools = Tools(self.client, caller, None)
        reply = await tools.use("get_result", result_id=result_id, limit=ALL_ROWS)
        return Result.model_validate(reply.structured_content)

    def proofreader(self, usage: Usage) -> Proofreader | None:
        """None with no model."""

        async def read(proof: str) -> Marks | None:
            from bot.agent.proofreader import read_proof

            return await read_proof(self.claude, usage, proof)

        return read if self.settings.model and self.settings.anthropic_api_key else None

    @cached_property
    def claude(self) -> "Claude":
        from bot.agent.claude import Claude  # the SDK takes a second to import

        return Claude(self.settings, self.database)

    async def close(self) -> None:
        if "claude" in vars(self):
            await self.claude.close()

    def _trace(self, question: Question) -> Trace:
        if question.trace_id is None:
            return self.traces.resume(question.caller)
        trace = self.traces.open(question.caller, question.trace_id)
        self.traces.join(trace, question.caller)
        return trace

    async def _answer_or_ask(self, question: Question, trace: Trace, tools: Tools) -> Answer:
        try:
            return await self._answer(question, trace, tools)
        except* Doubted as raised:  # an investigation runs its queries side by side
            note = judgements.question_about(raised, legible(question.text))
        return await self._say(trace, note, "clarify")

    async def _answer(self, question: Question, trace: Trace, tools: Tools) -> Answer:
        if question.files:
            return await self._take_files(question, trace, tools)
        text = legible(question.text)
        steps = await asyncio.to_thread(self.traces.steps, trace, "answer", last=RECENT_STEPS)
        earlier = [answer_in(step) for step in steps]
        is_option = any(text in answer.options for answer in earlier)
        pasted = not is_option and (drafts.offered(text) is not None or drafts.looks_pasted(text))
        longest = LONGEST_DRAFT if pasted or self.settings.model else LONGEST_QUESTION
        await self._note_question(trace, question, text[:longest], drafts.offered(text))
        if note := await Offers(self.database, tools).reply_to(text, earlier):
            said = await self._say(trace, note)
            waiting = replace(question, text=note.then)
            return await self._answer_or_ask(waiting, trace, tools) if note.then else said
        if judgements.are_wanted(text):
            return await self._say(trace, await judgements.listing(tools))
        if help.is_wanted(text):
            return await self._help(trace, tools)
        if note := help.about_the_last(text, earlier):
            return await self._say(trace, note)
        answer = await self._led_by_model(text, trace, tools)
        return answer or await self._by_rules(text, trace, tools, pasted=pasted)

    async def _help(self, trace: Trace, tools: Tools) -> Answer:
        return await tools.submit(help.overview(await self._coverage(tools)))

    async def _take_files(self, question: Question, trace: Trace, tools: Tools) -> Answer:
        text, files = legible(question.text), question.files
        names = legible(", ".join(file.name for file in files))
        asked, draft = f"{text} [{names}]".strip()[:LONGEST_QUESTION], None
        try:
            draft = await asyncio.to_thread(uploads.draft_in, text, files)
        finally:
            await self._note_question(trace, question, asked, draft and legible(draft))
        if draft is None:
            return await self._say(trace, await uploads.load(tools, text, files))
        if answer := await self._led_by_model(f"{drafts.PREFIX}\n{legible(draft)}", trace, tools):
            return answer
        checked = await drafts.check(tools, legible(draft))
        if not checked.claims:
            raise Refusal(f"I found no figures to check in {names}.")
        return await drafts.answer(tools, checked)

    async def _led_by_model(self, text: str, trace: Trace, tools: Tools) -> Answer | None:
        """None if there is no model, or it cannot be used now."""
        if not self.settings.model:
            return None
        from bot.agent.model_turn import Leading

        deadline = time.monotonic() + SECONDS
        drafts.refuse_too_long(text.removeprefix(drafts.PREFIX).strip())
        found = await search(tools, text)
        reading = Reading.model_validate(found["reading"])
        if reading.proposal:  # what is remembered is not a model's to word
            return await answer_directly(tools, reading, follow_up=False)
        thread = await self._thread(trace, REMEMBERED_STEPS)
        try:
            leading = Leading(self.claude, tools, partial(self._note_plan, trace), deadline)
            steps = partial(self.traces.named, trace)
            return await leading.answer(await brief(tools, text, found, thread, steps))
        except NoModel as error:
            log.warning("A turn went on without the model: %s", error)
            tools.notice = f"I answered without the model, so I take only plain questions. {error}"
            return None

    async def _by_rules(self, text: str, trace: Trace, tools: Tools, *, pasted: bool) -> Answer:
        if pasted:
            draft = drafts.offered(text)
            checked = await drafts.check(tools, text if draft is None else draft)
            if checked.claims:
                return await drafts.answer(tools, checked)
            text = text if draft is None else drafts.as_a_question(text, draft)
        if len(text) > LONGEST_QUESTION:
            raise Refusal(
                f"A question can have {LONGEST_QUESTION:,} characters, not {len(text):,}."
            )
        recent = await self._thread(trace, RECENT_STEPS)
        if story := asked_for(text, recent):
            return await investigation.answer(tools, story)
        if projection.is_wanted(text):
            return await projection.answer(tools, text)
        reading = await tools.read(text)
        if request := projection.clarified_by(text, reading, recent):
            return await projection.project(tools, request, reading)
        return await answer_directly(tools, reading, follow_up=bool(recent))

    async def _note_question(
        self, trace: Trace, question: Question, text: str, draft: str | None
    ) -> None:
        content = {"text": text} | ({"draft": draft[:LONGEST_DRAFT]} if draft else {})
        await self._record(trace, "question", text, content, question.caller.name, "person")

    async def _note_plan(self, trace: Trace, text: str) -> None:
        await self._record(trace, "plan", "Plan", {"text": text}, self.claude.model, "model")

    async def _coverage(self, tools: Tools) -> Coverage:
        return Coverage.model_validate((await tools.use("list_data")).structured_content)

    async def _fail(self, trace: Trace, error: Exception) -> Answer:
        return await self._say(trace, Note(_in_words(error)), "failed")

    async def _say(self, trace: Trace, note: Note, status: Status = "answered") -> Answer:
        answer = Answer(
            status=status,
            text=note.text,
            options=list(note.offers),
            offers=note.offers,
            warnings=note.warnings,
            trace_id=trace.id,
            trace_url=self.settings.trace_url(trace.id),
        )
        reading = UNREAD if status == "failed" else None
        content = {"arguments": {}, "answer": answer.model_dump(mode="json"), "reading": reading}
        answer.answer_id = (await self._record(trace, "answer", answer.text, content)).id
        return answer

    async def _thread(self, trace: Trace, last: int) -> list[Exchange]:
        steps = await asyncio.to_thread(self.traces.steps, trace, "question", "answer", last=last)
        return exchanges(steps)

    async def _record(
        self,
        trace: Trace,
        kind: Kind,
        description: str,
        content: dict[str, Any],
        author: str = "Factdesk",
        role: Role = "code",
    ) -> Step:
        entry = Entry(kind=kind, author=author, role=role, description=description, content=content)
        return await asyncio.to_thread(self.traces.append, trace, entry)


def legible(text: str) -> str:
    """Without emoji or the unseen marks of pasting, and with a sign for what was not Unicode."""
    if not text.isascii():
        import emoji  # its tables take a while to load

        text = emoji.replace_emoji(text, _digits_of)
    return re.sub(r"[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", UNSEEN.sub("", text)).strip()


def _digits_of(picture: str, _: object) -> str:
    """A keycap still means its number."""
    return "".join(filter(str.isdigit, picture)) or " "


def _in_words(error: Exception) -> str:
    if isinstance(error, Unavailable):
        log.warning("A turn failed: %s", error)
    if isinstance(error, FactdeskError):
        return str(error)
    if isinstance(error, TimeoutError):
        return (
            f"I stopped after {SECONDS // 60} minutes without an answer. Try a narrower question."
        )
    log.error("A turn failed", exc_info=error)
    return "Something went wrong on my side, so I have no answer. The operator's log has the cause."

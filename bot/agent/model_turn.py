"""A turn that the model leads: it decides what the message is, and code does the rest of each."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from bot.agent import tool_replies
from bot.agent.claude import Claude
from bot.agent.investigation import turn as investigation
from bot.agent.model import Handler, ModelLoop, Told, pass_on
from bot.agent.prefix import ENDING, Prefix
from bot.handlers import drafts
from bot.tools import Tools, text_of
from mcp_server.types import Answer, DraftCheck, Result, StoryPlan, Unavailable

RESULTS = ("query_measure", "run_readonly_sql", "analyze", "run_python", "get_result")
CELL = re.compile(r"\{r\d+(?:\[[^{}]*\])?\.(\w+)[^{}]*\}")
MENDS = 2  # of a draft's plans, after which what is left is reported as not checked
AGAIN = "Call check_draft again with only these claims, mended. The others are kept."
UNPLANNED = "Call check_draft again with `claims`: a plan or a `why_not` for each figure and rank."
UNREAD = "That subject was not read in full. Put it more plainly, or query and answer yourself."


@dataclass
class Leading:
    claude: Claude
    tools: Tools
    note_plan: Callable[[str], Awaitable[None]]
    deadline: float
    checked: DraftCheck | None = None
    plans: list[Any] = field(default_factory=list)  # those of a draft that needed no mending
    mends: int = 0

    async def answer(self, briefing: str) -> Answer:
        handlers: dict[str, Handler] = dict.fromkeys(RESULTS, self._result)
        handlers |= {
            "state_plan": self._plan,
            "search_catalog": self._lookup,
            "describe_codes": self._lookup,
            "check_draft": self._draft,
            "plan_investigation": self._story,
        }
        loop = ModelLoop(
            self.claude, await Prefix.of(self.tools), self.tools, handlers, self.deadline
        )
        try:
            return await loop.answer(briefing)
        except Unavailable:
            if not self.checked:
                raise
            return await drafts.answer(self.tools, self.checked)

    async def _plan(self, _: str, arguments: dict[str, Any]) -> Told:
        await self.note_plan(str(arguments.get("plan", "")))
        return Told("Noted.")

    async def _lookup(self, name: str, arguments: dict[str, Any]) -> Told:
        reply = await self.tools.call(name, arguments, role="model")
        text = text_of(reply)
        return Told(text, is_error=True) if reply.is_error else Told(tool_replies.of_lookup(text))

    async def _result(self, name: str, arguments: dict[str, Any]) -> Answer | Told:
        final, restated, how_much = (arguments.pop(key, None) for key in ENDING)
        reply = await self.tools.call(name, arguments, role="model")
        if reply.is_error:
            return Told(text_of(reply), is_error=True)
        result = Result.model_validate(reply.structured_content)
        shown = tool_replies.of_result(result, in_full=name == "get_result")
        if not (final and result.sentence and result.headline):
            return Told(shown)
        ending = {"text": result.sentence, "restated": restated}
        ending |= {"headline": _first_figure(result)} if how_much else {}
        ended = await pass_on(self.tools, "submit_answer", ending)
        return ended if isinstance(ended, Answer) else Told(f"{shown}\n{ended.text}", is_error=True)

    async def _draft(self, name: str, arguments: dict[str, Any]) -> Answer | Told:
        plans = given = arguments.get("claims") or []
        if isinstance(given, list):  # a plan that is sent again takes the place of the one kept
            again = [_place(plan) for plan in given]
            plans = [*(plan for plan in self.plans if _place(plan) not in again), *given]
        reply = await self.tools.call(name, arguments | {"claims": plans}, role="model")
        if reply.is_error:
            return Told(text_of(reply), is_error=True)
        checked = DraftCheck.model_validate(reply.structured_content)
        if not checked.claims:
            return Told("It has no figures to check. Take it as a question, or decline.")
        self.checked, self.mends = checked, self.mends + 1
        self.plans = [plan for at, plan in enumerate(plans or ()) if at not in checked.mends]
        if (checked.mends or not plans) and self.mends <= MENDS:
            return Told("\n".join([*checked.mends.values(), AGAIN]) if plans else UNPLANNED)
        return await drafts.answer(self.tools, checked)

    async def _story(self, name: str, arguments: dict[str, Any]) -> Answer | Told:
        reply = await self.tools.call(name, arguments, role="model")
        if reply.is_error:
            return Told(text_of(reply), is_error=True)
        plan = StoryPlan.model_validate(reply.structured_content)
        if not plan.overall:
            return Told(UNREAD)
        return await investigation.carry_out(self.tools, plan, self.claude)


def _place(plan: object) -> object:
    return (plan.get("written"), plan.get("clause")) if isinstance(plan, dict) else plan


def _first_figure(result: Result) -> str | None:
    figures = {column.name for column in result.columns if column.role == "figure"}
    cells = CELL.finditer(result.sentence or "")
    return next((cell[0] for cell in cells if cell[1] in figures), None)

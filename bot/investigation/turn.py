"""A turn that investigates: plan, run, write."""

from typing import TYPE_CHECKING

from bot.drivers.direct import without_a_query
from bot.investigation.asking import Ask
from bot.investigation.memo import investigate, memo
from bot.tools import Tools
from mcp_server.types import Answer, Refusal, StoryPlan, Submission

if TYPE_CHECKING:
    from bot.claude import Claude


async def answer(tools: Tools, question: str, ask: Ask, claude: "Claude | None") -> Answer:
    if claude:
        from bot.investigation import model  # the SDK takes a second to import
    try:
        planned = await tools.use("plan_investigation", **ask.model_dump())
        plan = StoryPlan.model_validate(planned.structured_content)
        # The reporter's own changes to a plan are not for a model to undo.
        if claude and not (ask.add or ask.skip or plan.reading.ask):
            plan = await model.propose(claude, tools, question, plan)
        if unread := without_a_query(plan.reading):
            return await tools.submit(unread)
        found = await investigate(tools, plan)
    except Refusal as refusal:
        return await tools.submit(Submission(status="declined", text=str(refusal)))
    if claude:
        return await model.write(claude, tools, found, memo(found))
    return await tools.submit(memo(found))

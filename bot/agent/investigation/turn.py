"""A turn that investigates: plan, run, write."""

from typing import TYPE_CHECKING

from bot.agent.direct import without_a_query
from bot.agent.investigation.asking import Ask
from bot.agent.investigation.memo import investigate, memo
from bot.tools import Tools
from mcp_server.types import Answer, Refusal, StoryPlan, Submission

if TYPE_CHECKING:
    from bot.agent.claude import Claude


async def answer(tools: Tools, ask: Ask) -> Answer:
    try:
        planned = await tools.use("plan_investigation", **ask.model_dump())
    except Refusal as refusal:
        return await tools.submit(Submission(status="declined", text=str(refusal)))
    plan = StoryPlan.model_validate(planned.structured_content)
    if unread := without_a_query(plan.reading):
        return await tools.submit(unread)
    return await carry_out(tools, plan)


async def carry_out(tools: Tools, plan: StoryPlan, claude: "Claude | None" = None) -> Answer:
    try:
        found = await investigate(tools, plan)
    except Refusal as refusal:
        return await tools.submit(Submission(status="declined", text=str(refusal)))
    if claude:
        from bot.agent.investigation import model  # the SDK takes a second to import

        return await model.write(claude, tools, found, memo(found))
    return await tools.submit(memo(found))

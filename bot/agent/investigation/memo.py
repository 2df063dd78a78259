"""The steps of a plan (query, analyse, write, chart), and the memo that they make."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from bot.agent.investigation.graph import Graph
from bot.agent.investigation.leads import Lead, longer_view, write_lead
from bot.tools import Tools
from mcp_server.types import Angle, FactdeskError, Result, StoryPlan, Submission

# Queries and charts run in workers, which can be busy or be killed. The rest would only fail again.
WORKER_TRIES = 2
MIN_LEADS = 3
MAX_WARNINGS = 2  # in a lead; any others stand under the memo


@dataclass(frozen=True)
class Findings:
    plan: StoryPlan
    overall: Result
    context: str
    leads: list[Lead]
    lost: list[Angle]


async def investigate(tools: Tools, plan: StoryPlan) -> Findings:
    """Raises only if the overall figure cannot be had."""
    assert plan.overall
    async with asyncio.TaskGroup() as group:
        graph = Graph(group)
        overall = graph.step(partial(tools.measure, plan.overall), tries=WORKER_TRIES)
        series, context = overall, None
        if plan.history:
            series = graph.step(partial(tools.measure, plan.history), tries=WORKER_TRIES)
            context = graph.step(_put_in_context, series)
        if plan.overall.change:
            graph.step(partial(_draw, tools), series, tries=WORKER_TRIES)
        written = _lead_steps(graph, tools, plan.angles)
    if isinstance(total := overall.result(), FactdeskError):
        raise total
    told = context and context.result()
    leads = _leads(written)
    if (wanted := MIN_LEADS - len(leads)) > 0 and not plan.skipped:
        more, plan.spare = plan.spare[:wanted], plan.spare[wanted:]
        plan.angles += more
        async with asyncio.TaskGroup() as group:
            written = _lead_steps(Graph(group), tools, more)
        leads += _leads(written)
    lost = [angle for angle in plan.angles if all(lead.angle != angle for lead in leads)]
    return Findings(plan, total, told if isinstance(told, str) else "", leads, lost)


def _lead_steps(
    graph: Graph, tools: Tools, angles: Sequence[Angle]
) -> list[asyncio.Task[Lead | FactdeskError]]:
    requests = {angle.request.model_dump_json(): angle.request for angle in angles}
    queries = {
        key: graph.step(partial(tools.measure, request), tries=WORKER_TRIES)
        for key, request in requests.items()
    }
    leads = []
    for angle in angles:
        result = queries[angle.request.model_dump_json()]
        if angle.analysis:
            result = graph.step(partial(tools.analyze, method=angle.analysis), result)
        leads.append(graph.step(partial(_write, angle), result))
        graph.step(partial(_illustrate, tools), leads[-1], tries=WORKER_TRIES)
    return leads


def _leads(steps: Sequence[asyncio.Task[Lead | FactdeskError]]) -> list[Lead]:
    return [lead for step in steps if isinstance(lead := step.result(), Lead)]


async def _put_in_context(result: Result) -> str:
    return longer_view(result)


async def _write(angle: Angle, result: Result) -> Lead:
    return write_lead(angle, result)


async def _illustrate(tools: Tools, lead: Lead) -> None:
    request = lead.angle.request
    split = request.by and request.change and not request.rank
    await _draw(tools, lead.result, "change" if split else None)  # as the lead's words rank them


async def _draw(tools: Tools, result: Result, y: str | None = None) -> None:
    await tools.use("render_chart", result_id=result.result_id, y=y)


def memo(found: Findings) -> Submission:
    plan, overall = found.plan, found.overall
    lost = "; ".join(angle.words for angle in found.lost)
    paragraphs = [
        f"{overall.sentence} {found.context}".strip(),
        *_paragraphs(found.leads),
        f"{plan.in_words} " + (f"No lead came of: {lost}. " * bool(lost)) + "Reply to change it.",
    ]
    return Submission(
        text="\n\n".join(paragraphs),
        headline=overall.headline,
        assumptions=plan.reading.assumptions,
        follow_ups=[
            *(f"Also {angle.words}" for angle in plan.spare[:3]),
            *(f"Skip {lead.angle.words}" for lead in found.leads[-1:]),
        ],
    )


def _paragraphs(leads: Sequence[Lead]) -> Iterator[str]:
    """A lead's caveat is what the data warns of, if that has not been said, or else the plan's."""
    said: set[str] = set()
    for lead in leads:
        fresh = [message for message in lead.warnings if message not in said][:MAX_WARNINGS]
        said.update(fresh)
        yield (
            f"{lead.angle.title.upper()}\n{lead.finding}\n"
            f"Caveat: {' '.join(fresh) or lead.angle.caveat}\n"
            f"Next: {lead.angle.next.replace('{}', lead.named[0].cite(0))}"
        )

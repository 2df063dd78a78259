"""Each feature through Slack, MCP and the browser's HTTP, at its usual size and ten times that.

No message is sent twice, so that nothing is answered from a cache that a newsroom would not have.
"""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import combinations, count, cycle, islice

import us
from fastmcp import Client

from bot.agent.investigation.memo import investigate
from bot.tools import Tools
from catalog.packs.census.ingest import ingest_folders
from mcp_server.access import OPERATOR
from mcp_server.types import StoryPlan
from tests.benchmarks.bench import Times, report
from tests.benchmarks.site import Site
from tests.fakes.claude import FakeClaude, call, turn
from tests.fakes.slack import FakeSlack

BY_STATE = "enrollment by state in fall 2021"
_states = cycle(state.name for state in us.states.STATES)
_spans = cycle(combinations(range(2017, 2023), 2))
_people = count()


async def run(bench):
    settings = bench.copy_of_home("with-census")
    ingest_folders(settings, [bench.shared / "census"])
    home = settings.home
    report("median ms in Slack, over MCP and in the browser", "")
    async with opened(bench, home) as doors:
        for n in (1, 10):
            await doors.time(f"offers, {n} named", partial(unclear, n), offer, "I left out")
            await doors.time(f"the Census, {n} named", partial(poverty, n), answer, "±")
            await doors.time(f"a draft, {5 * n} claims", partial(draft, 5 * n), check, "differ")
        for size, where in (("Texas's 400", " in Texas"), ("all 6,000", "")):
            await doors.time(f"a memo, {size} colleges", partial(story, where), memo, "Plan:")
        await long_thread(doors)
    async with FakeClaude() as claude, opened(bench, home, **claude.environment) as doors:
        for sentences in (3, 30):
            await claim_check(doors, claude, sentences)


def unclear(states):
    return f"commuter enrollment in {', '.join(islice(_states, states))} in fall 2021"


def poverty(states):
    return f"poverty rate in {', '.join(islice(_states, states))} in 2018"


def draft(claims):
    """The worst case: every figure is wrong, so other readings of each are tried."""
    states = islice(_states, claims)
    text = " ".join(
        f"Colleges in {each} enrolled 250,000 students in fall 2021." for each in states
    )
    return f"Check this draft: {text}"


def story(where):
    return "investigate enrollment{} from fall {} to {}".format(where, *next(_spans))


async def offer(tools, text):
    assert (await tools.read(text)).rivals


async def answer(tools, text):
    result = await tools.measure((await tools.read(text)).request)
    tools.trace_id = result.trace_id
    await tools.use("submit_answer", text=result.sentence)


async def check(tools, text):
    await tools.use("check_draft", text=text.partition(": ")[2])


async def memo(tools, text):
    """Its plan, queries and charts. A desktop client's own model writes the words."""
    planned = await tools.use("plan_investigation", subject=text.removeprefix("investigate "))
    plan = StoryPlan.model_validate(planned.structured_content)
    tools.trace_id = plan.trace_id
    await investigate(tools, plan)


async def claim_check(doors, claude, sentences):
    """A scripted model words its own answer, which is checked and passes."""

    def submission():
        text = " ".join(
            f"In fall 2021, colleges in {state} enrolled {{r1[{state}].enrollment}} students."
            for state in islice(_states, sentences)
        )
        return {"text": text, "illustrated": False}

    async def over_mcp(tools, text):
        tools.trace_id = (await tools.measure((await tools.read(text)).request)).trace_id
        await tools.use("submit_answer", **submission())

    claude.otherwise = lambda _: turn(call("submit_answer", **submission()))
    what = f"the claim check, {sentences} sentences"
    await doors.time(what, lambda: BY_STATE, over_mcp, "In fall 2021, colleges in")


async def long_thread(doors):
    """In Slack, one more turn; over MCP, get_trace; in the browser, the trace page."""
    thread, done = await doors.in_slack("enrollment in Ohio in fall 2021"), 1
    [trace_id] = set(re.findall(r"/traces/(\w+)", str(doors.slack.replies(thread))))
    tools = Tools(doors.client, OPERATOR, trace_id)

    async def follow_up():
        await doors.in_slack(f"and in {next(_states)}?", thread)

    async def page():
        (await doors.site.browser.get(f"/traces/{trace_id}")).raise_for_status()

    for turns in (20, 200):
        for _ in range(done, turns - doors.runs):
            await follow_up()
        done = turns
        await doors.time_each(f"{turns} turns", follow_up, partial(tools.use, "get_trace"), page)


@asynccontextmanager
async def opened(bench, home, **environment):
    async with (
        FakeSlack(minute=0.1) as slack,
        Site(bench, home, **slack.environment | environment) as site,
        Client(f"http://127.0.0.1:{site.port}/mcp") as client,
    ):
        yield Doors(slack, client, site, runs=3 if bench.short else 5)


@dataclass
class Doors:
    slack: FakeSlack
    client: Client
    site: Site
    runs: int

    async def time(self, what, message, over_mcp, sign):
        """`sign` is on the page of a turn that did the work, and the turn ends with that page."""

        async def in_the_browser():
            page = await self.site.browser.get(await self.site.ask(message()))
            assert sign in page.text, what

        await self.time_each(
            what,
            lambda: self.in_slack(message()),
            lambda: over_mcp(Tools(self.client, OPERATOR, None), message()),
            in_the_browser,
        )

    async def time_each(self, what, *works):
        each = [Times() for _ in works]
        while len(each[0]) < self.runs and sum(each[0]) < self.runs * 1000:  # fewer of the slow
            for times, work in zip(each, works, strict=True):
                with times.taking():
                    await work()
        report(what, " ".join(f"{times.median:7,.0f}" for times in each))

    async def in_slack(self, text, thread=None):
        """From a new person each time, so that no limit on questions is reached."""
        self.slack.add_user(user := f"U{next(_people):04}", "Reporter")
        earlier = len(self.slack.replies(thread))
        thread = await self.slack.ask(text, thread, user=user)
        async with asyncio.timeout(120):
            while len(self.slack.replies(thread)) == earlier:
                await asyncio.sleep(0.002)
        return thread

"""A projection, given only to those who ask for one in so many words."""

import re

from bot.drivers.direct import without_a_query
from bot.investigation.asking import POLITE
from bot.tools import Tools
from mcp_server.types import Answer, MeasureRequest, Reading, Refusal, Result, Submission

ASKING = re.compile(
    rf"^{POLITE}(?:project|predict|extrapolate)\b|\b(?:projected|projections?|forecast(?:s|ed)?)\b",
    re.IGNORECASE,
)
COUNTS = ("one", "two", "three", "four", "five")
HORIZON = re.compile(
    r"""\b(?: (?:(?:for|over|in)\ )?(?:the\ )?(?:next|coming)\ (?:(?P<next>\w+)\ years|year|fall)
            | (?:for\ )?(?P<ahead>\w+)\ (?:more\ years?|years?\ (?:ahead|out|forward))
            | (?:out\ to|to|through|for|in|by)\ (?:fall\ |fiscal\ )?(?P<year>20\d\d)(?P<span>-\d\d)?
        )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def is_wanted(question: str) -> bool:
    return ASKING.search(question) is not None


async def answer(tools: Tools, question: str) -> Answer:
    horizon = [*HORIZON.finditer(question)][-1:]
    subject = ASKING.sub("", question.replace(horizon[0][0], "") if horizon else question)
    found = await tools.use("search_catalog", query=f"{subject.strip(' ?.')} over time", limit=0)
    reading = Reading.model_validate(found.structured_content["reading"])
    if unread := without_a_query(reading):
        return await tools.submit(unread)
    assert reading.request
    if not re.search(r"\d{4}", subject):  # the thread's periods are not the ones to go by
        reading.request.periods = ["all"]
    try:
        series = await _unbroken(tools, reading.request)
        steps = _steps(horizon[0], series) if horizon else 1
        projected = await tools.analyze(series, "forecast", horizon=steps)
    except Refusal as refusal:
        # Its first sentence has the cause; the rest tells a tool's caller what to set.
        why = str(refusal).partition(". ")[0].rstrip(".")
        return await tools.submit(
            Submission(status="declined", text=f"I can’t project that. {why}.")
        )
    assert projected.sentence
    newest = max(series.columns[0].labels.items())[1]
    assumptions = [*reading.assumptions, f"Years ahead are counted from {newest}."]
    return await tools.submit(Submission(text=projected.sentence, assumptions=assumptions))


async def _unbroken(tools: Tools, request: MeasureRequest) -> Result:
    """The newest run of periods with no gap."""
    result = await tools.measure(request.model_copy(update={"change": None}))
    years = sorted(map(int, result.columns[0].labels))
    if not years or request.by:
        raise Refusal("A projection takes a single series of yearly figures.")
    start = max(year for year in years if year - 1 not in years)
    run = request.model_copy(update={"periods": [f"{start} to {years[-1]}"], "change": None})
    return result if start in (years[0], years[-1]) else await tools.measure(run)


def _steps(horizon: re.Match[str], series: Result) -> int:
    """Counted from the newest loaded period."""
    newest, words = max(series.columns[0].labels.items())
    count = (horizon["next"] or horizon["ahead"] or "1").lower()
    steps = int(count) if count.isdecimal() else COUNTS.index(count) + 1 if count in COUNTS else 0
    if horizon["year"]:
        began = re.findall(r"\d{4}", words)[0] if horizon["span"] else newest
        steps = int(horizon["year"]) - int(began)
    if not 1 <= steps <= len(COUNTS):
        raise Refusal(f"It must be for the first few years after {words}, the newest loaded.")
    return steps

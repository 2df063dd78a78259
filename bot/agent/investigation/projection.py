"""A projection, given only to those who ask for one in so many words."""

import re
from collections.abc import Sequence

from bot.agent.briefing import Exchange
from bot.agent.direct import without_a_query
from bot.agent.investigation.asking import POLITE, is_a_reply
from bot.tools import Tools
from mcp_server.types import Answer, MeasureRequest, Reading, Refusal, Result, Submission

ASKING = re.compile(
    rf"^{POLITE}(?:project|predict|extrapolate)\b|\b(?:projected|projections?|forecast(?:s|ed)?)\b",
    re.IGNORECASE,
)
AS_A_SERIES = "over time"
YEAR = re.compile(r"\d{4}")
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


def clarified_by(text: str, reading: Reading, earlier: Sequence[Exchange]) -> str | None:
    """The request for a projection that this turn settles, by its reply to a question."""
    # A reply keeps the request's periods. A new question has none, or names its own.
    if not (reading.request and reading.request.periods) or YEAR.search(text):
        return None
    for turn in reversed(earlier):
        if not is_a_reply(text, turn.answer):
            break
        if is_wanted(text := turn.question):
            return text
    return None


async def answer(tools: Tools, question: str) -> Answer:
    reading = await tools.read(f"{_subject(question)} {AS_A_SERIES}")
    reading.unexplained = [words for words in reading.unexplained if words != AS_A_SERIES]
    return await project(tools, question, reading)


async def project(tools: Tools, question: str, reading: Reading) -> Answer:
    if unread := without_a_query(reading):
        return await tools.submit(unread)
    assert reading.request
    if not YEAR.search(_subject(question)):  # the thread's periods are not the ones to go by
        reading.request.periods = ["all"]
    try:
        series = await _unbroken(tools, reading.request)
        steps = _steps(horizon, series) if (horizon := _horizon(question)) else 1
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


def _horizon(question: str) -> re.Match[str] | None:
    return next(reversed([*HORIZON.finditer(question)]), None)


def _subject(question: str) -> str:
    horizon = _horizon(question)
    return ASKING.sub("", question.replace(horizon[0], "") if horizon else question).strip(" ?.")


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
        began = YEAR.findall(words)[0] if horizon["span"] else newest
        steps = int(horizon["year"]) - int(began)
    if not 1 <= steps <= len(COUNTS):
        raise Refusal(f"It must be for the first few years after {words}, the newest loaded.")
    return steps

"""The driver that needs no model: it answers what the reader understood in full, and no more."""

from bot.tools import Tools
from mcp_server.types import Answer, Reading, Refusal, Submission


async def answer_directly(tools: Tools, reading: Reading, *, follow_up: bool) -> Answer:
    submission = without_a_query(reading)
    if submission is None:
        submission = await _from_the_data(tools, reading)
        submission.restated = reading.restated if follow_up else None
    return await tools.submit(submission)


def without_a_query(reading: Reading) -> Submission | None:
    if reading.proposal:
        meaning = reading.proposal.meaning
        return Submission(status="clarify", text=f"Shall I remember this? {meaning}")
    if reading.obstacle:
        return Submission(status="declined", text=reading.obstacle)
    if reading.ask:
        options = [rival.label for rival in reading.rivals]
        return Submission(status="clarify", text=reading.ask, options=options)
    if reading.unexplained or reading.request is None:
        return Submission(status="declined", text=_not_understood(reading.unexplained))
    return None


def _not_understood(words: list[str]) -> str:
    quoted = ", ".join(f"“{word}”" for word in words)
    quoted = quoted.replace("{", "(").replace("}", ")")  # or they might be read as a reference
    return (
        f"I could not place {quoted or 'that question'} in the loaded data, and I won't answer a "
        "different question in its place. Try other words, or ask “what data do you have?”. "
        "With a model set up (FACTDESK_MODEL), I could take freer questions like this one."
    )


async def _from_the_data(tools: Tools, reading: Reading) -> Submission:
    assert reading.request is not None
    try:
        result = await tools.measure(reading.request)
    except Refusal as refusal:
        return Submission(status="declined", text=str(refusal))
    assert result.sentence is not None
    return Submission(
        status="answered" if result.found else "declined",
        text=result.sentence,
        assumptions=reading.assumptions,
    )

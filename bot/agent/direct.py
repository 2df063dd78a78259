"""The driver that needs no model: it answers what the reader is sure of, and offers the rest."""

from bot.tools import Tools
from mcp_server.types import Answer, Coverage, Reading, Refusal, Submission

MAX_SUBJECTS = 12


async def answer_directly(tools: Tools, reading: Reading, *, follow_up: bool) -> Answer:
    submission = without_a_query(reading)
    if submission is None:
        submission = await _from_the_data(tools, reading)
        submission.restated = reading.restated if follow_up else None
    elif submission.status == "declined" and not submission.options:
        await _say_what_there_is(tools, submission)
    return await tools.submit(submission)


def without_a_query(reading: Reading) -> Submission | None:
    options = [_literal(rival.label) for rival in reading.rivals]
    if reading.proposal:
        meaning = reading.proposal.meaning
        return Submission(status="clarify", text=f"Shall I remember this? {meaning}")
    if reading.ask:
        return Submission(status="clarify", text=_literal(reading.ask), options=options)
    if reading.obstacle:
        nearest = " This is the nearest that I have:" * bool(options)
        return Submission(
            status="declined", text=_literal(reading.obstacle) + nearest, options=options
        )
    if reading.request is None or reading.unexplained:
        return Submission(status="declined", text=_not_understood(reading.unexplained))
    return None


def _not_understood(words: list[str]) -> str:
    quoted = _literal(", ".join(f"“{word}”" for word in words))
    return (
        f"I could not place {quoted or 'that question'} in the loaded data, and nothing in it is "
        "near. With a model set up (FACTDESK_MODEL), I could take freer questions."
    )


def _literal(text: str) -> str:
    """The asker's own braces must not be read as a reference."""
    return text.replace("{", "(").replace("}", ")")


async def _say_what_there_is(tools: Tools, submission: Submission) -> None:
    coverage = Coverage.model_validate((await tools.use("list_data")).structured_content)
    if titles := [_literal(subject.title) for subject in coverage.subjects]:
        more = "; and more" * bool(titles[MAX_SUBJECTS:])
        submission.text += f"\nWhat I have: {'; '.join(titles[:MAX_SUBJECTS])}{more}."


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

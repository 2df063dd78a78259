"""Planning an investigation: its subject, and the angles that the asker has not struck out."""

from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.overview.angles import Angles
from catalog.types import Angle, Reading
from mcp_server.session import Session
from mcp_server.tools.lookups import read
from mcp_server.tools.readings import history
from mcp_server.types import StoryPlan

USUAL_LEADS, MAX_LEADS = 4, 5


def plan_investigation(
    session: Session, subject: str, add: Sequence[str], skip: Sequence[str]
) -> StoryPlan:
    with session.attempt("plan_investigation", {"subject": subject, "add": add, "skip": skip}):
        plan = _start(session, subject, editing=bool(add or skip))
        if plan.reading.request and not plan.reading.unexplained:
            _fill(session, plan, add, skip)
    reading = plan.reading.model_dump(mode="json", exclude_defaults=True)
    angles = (*plan.angles, *plan.spare)
    quotes = [text for angle in angles for text in (angle.caveat, *angle.next.split("{}"))]
    asked = {"query": subject, "reading": reading, "quotes": [text for text in quotes if text]}
    # Its offers and its plan are what the thread's next message is read against.
    search = session.record("search", subject, asked | {"of_question": True})
    if plan.overall:
        content = {"text": plan.in_words, "plan": plan.model_dump(mode="json")}
        session.record("plan", "Plan of an investigation", content, inputs=[search.id])
    return plan


def _start(session: Session, subject: str, *, editing: bool) -> StoryPlan:
    """With no subject, the plan to be edited, or else whatever was asked last."""
    earlier = [step for step in session.steps("plan", last=20) if "plan" in step.content]
    if editing and earlier and not subject:
        return StoryPlan.model_validate(earlier[-1].content["plan"])
    thread = history(session)
    if subject:
        reading = read(session, subject, session.datasets, thread)
    else:
        reading = thread[-1] if thread else Reading(ask="The story in what?")
    added = reading.request.by if reading.request else []
    return StoryPlan(trace_id=session.trace.id, reading=reading, added=added)


def _fill(session: Session, plan: StoryPlan, add: Sequence[str], skip: Sequence[str]) -> None:
    asked = plan.reading.request
    assert asked
    model = session.catalog.model_for(asked, session.datasets)
    angles = Angles(model, asked)
    offered = list(angles.offered())
    adding, skipping = (
        [id for words in names for id in _named(session, words, offered, plan.reading)]
        for names in (add, skip)
    )
    plan.skipped = [id for id in (*plan.skipped, *skipping) if id not in adding]
    plan.added = [id for id in dict.fromkeys([*plan.added, *adding]) if id not in plan.skipped]
    added = [angles.angle(id) for id in plan.added if not model.is_entity(id)]
    plan.angles = _chosen(offered, added, plan.skipped)
    plan.spare = [a for a in offered if a not in plan.angles and a.id not in plan.skipped]
    plan.overall, plan.history = angles.subject, angles.history()
    if assumed := angles.assumptions:
        # Follow-ups are about the periods of the memo, which the question did not give.
        notes = [*plan.reading.assumptions, *assumed]
        plan.reading = Reading(assumptions=notes, dataset=plan.reading.dataset)
    plan.reading.request = angles.subject


def _chosen(offered: list[Angle], added: list[Angle], skipped: list[str]) -> list[Angle]:
    """What the asker added comes first when there is no room for all."""
    closing = [angle for angle in offered if angle.closing]
    opening = [angle for angle in offered if not angle.closing][: USUAL_LEADS - len(closing)]
    usual = [angle for angle in (*closing, *opening) if angle.id not in skipped]
    kept = [*added[::-1], *(angle for angle in usual if angle not in added)][:MAX_LEADS]
    ordered = {angle.id: angle for angle in (*opening, *added, *closing) if angle in kept}
    return sorted(ordered.values(), key=lambda angle: angle.closing)


def _named(session: Session, words: str, offered: list[Angle], subject: Reading) -> list[str]:
    """The angles whose titles have these words, or else the dimensions that they name."""
    wanted = set(words.casefold().split()) - {"the", "by", "split", "breakdown", "lead"}
    if found := [a.id for a in offered if wanted and wanted <= set(a.title.casefold().split())]:
        return found
    reading = read(
        session,
        f"and by {' '.join(words.split()).removeprefix('by ')}",
        session.datasets,
        [subject],
    )
    if reading.request and reading.request.by and not reading.unexplained:
        return reading.request.by
    titles = "; ".join(angle.title for angle in offered)
    raise Refusal(reading.obstacle or f"“{words}” is not an angle. There are: {titles}.")

"""From a bound, whose clause is a question about each college, to a Threshold."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.operations import add_operations
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.said import Said, is_part, topic
from catalog.reader.selection import request_for
from catalog.reader.subject import FIGURES, Subject, find_subject, fit
from catalog.types import MeasureRequest, Mention, Threshold

MIRRORED = {"at_least": "at_most", "more_than": "less_than"}


def thresholds_of(said: Said, figure: Subject, lexicon: Lexicon) -> list[Threshold]:
    """`figure` is what the whole question asks for."""
    subjects = [figure]
    for bound in said.each("bound"):
        if Said(bound.about).each("unknown", "vague", "lacking"):
            raise Unplaced([bound])
        subject = cohort_of(bound, subjects, lexicon) or subject_of(bound, lexicon)
        if any(is_short_for(subject, other, lexicon) for other in subjects):
            raise Unplaced([bound])
        subjects.append(subject)
        figure.left = [each for each in figure.left if not restates(each, subject, lexicon)]
    return [
        threshold_of(*pair, lexicon) for pair in zip(said.each("bound"), subjects[1:], strict=True)
    ]


def is_short_for(floor: Subject, other: Subject, lexicon: Lexicon) -> bool:
    """After nursing degrees, "at least 50 degrees" may or may not be in nursing."""
    fields = [
        {e.name for e in each.filters} & {*lexicon.vocabulary.codes} for each in (floor, other)
    ]
    shared = {each.name for each in other.filters if is_part(each)}
    alike = floor.measure.joint == other.measure.joint  # they come from one survey
    return alike and bool(fields[1] - fields[0] - shared)


def restates(word: Mention, subject: Subject, lexicon: Lexicon) -> bool:
    """As the last words of "...paid over $200,000, 9-month equated" do."""
    tried = fit(subject.measure, [], [word], lexicon)
    return not (tried.left or tried.filters or word.name in FIGURES - {"average"})


def threshold_of(bound: Mention, subject: Subject, lexicon: Lexicon) -> Threshold:
    clause = Said(bound.about)
    try:
        request = request_for(subject, clause, lexicon)
        add_operations(request, subject, clause, lexicon)
    except (Ambiguous, Unplaced):
        raise Unplaced([bound]) from None
    given = request.model_dump(exclude_defaults=True, exclude={"measures"})
    if not (given.keys() <= Threshold.model_fields.keys() and fits(bound, request, subject)):
        raise Unplaced([bound])
    return Threshold(measure=subject.measure.id, **given, **limits(bound, clause))


def cohort_of(bound: Mention, others: list[Subject], lexicon: Lexicon) -> Subject | None:
    """Beside a rate, "200 in the cohort" are those on whom the rate is based."""
    figure = next((each for each in others if lexicon.cues[each.measure.id].cohort), others[0])
    cohort = lexicon.cues[figure.measure.id].cohort
    if not (cohort and bound.role == "plain" and any("entering" in e.senses for e in bound.about)):
        return None
    words = [each for each in bound.about if each.kind == "word"]
    subject = fit(lexicon.model.measures[cohort], [], words, lexicon)
    people = [each for each in figure.filters if not lexicon.describes_entities(each.name)]
    subject.filters = subject.filters or people
    return None if subject.left else subject


def subject_of(bound: Mention, lexicon: Lexicon) -> Subject:
    """Unless it says otherwise, a number counts people and what changes is size."""
    moves = Said(bound.about).options("change")
    implied = topic("size" if moves else "amount" if bound.role == "dollars" else "count", "")
    for about in (bound.about, [implied, *bound.about]):
        subject = find_subject(about, lexicon)
        if subject and not subject.left and "average" not in subject.wants:
            return subject
    raise Unplaced([bound])


def fits(bound: Mention, request: MeasureRequest, subject: Subject) -> bool:
    """Whether the number is in the figure's unit."""
    if bound.role == "compared":
        return bool(request.gap or request.minus)
    if bound.role == "ranked" or bound.values == [0]:
        return True
    percent = request.share or request.percent_of or request.change == "percent"
    unit = "percent" if percent else subject.measure.unit or "dollars"
    points = request.change == "difference" and unit == "percent"
    return bound.role == unit or (bound.role == "plain" and (points or unit != "percent"))


def limits(bound: Mention, clause: Said) -> dict[str, float]:
    given = {name: float(values[0]) for name, values in bound.senses.items()}
    changes = clause.options("change")
    if changes and not given.keys() <= MIRRORED.keys():
        raise Unplaced([bound])  # "grew by under 5%" leaves out those that shrank
    if changes and changes[0].values == ["down"]:
        return {MIRRORED[name]: -value for name, value in given.items()}
    return given

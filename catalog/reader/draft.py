"""Builds the request that a question's mentions amount to, or says why there is none."""

import re
from collections.abc import Sequence

from catalog.errors import Refusal
from catalog.plans import check_request
from catalog.reader.entities import settle_names
from catalog.reader.lexicon import Lexicon
from catalog.reader.operations import add_operations
from catalog.reader.outcomes import Ambiguous, Unplaced
from catalog.reader.parts import groups_of_people
from catalog.reader.places import is_place
from catalog.reader.said import Said, is_filter, is_part, is_topic, option, topic
from catalog.reader.selection import request_for
from catalog.reader.subject import FIGURES, Subject, find_subject, fit
from catalog.reader.tallies import add_tally
from catalog.reader.thresholds import thresholds_of
from catalog.reader.timing import add_periods, year_asked
from catalog.types import MeasureRequest, Mention, Reading, Rival

MAX_OFFERS = 8
GROWING = re.compile(r"\b(?:grow|grew|shr[iau]nk)", re.IGNORECASE)


def draft(mentions: Sequence[Mention], lexicon: Lexicon) -> Reading:
    """The request and what it assumes. Raises Unplaced, Ambiguous or Refusal."""
    said = Said(mentions)
    stop_at_gaps(said, lexicon)
    subject = subject_of(said, lexicon)
    thresholds = thresholds_of(said, subject, lexicon)
    require_a_fit(subject, lexicon)
    subject.filters = settle_names(
        subject, said, lexicon, lambda: year_asked(subject, said, lexicon)
    )
    request = request_for(subject, said, lexicon)
    add_operations(request, subject, said, lexicon)
    if request.gap and not request.rank and any(each.role == "which" for each in said.each("by")):
        raise Unplaced(said.options("gap"))  # "which states have more men than women"
    tallied = add_tally(request, said, lexicon)
    request.thresholds = thresholds
    conventions = add_periods(request, said, lexicon)
    restated = check_request(lexicon.model, MeasureRequest.model_validate(request.model_dump()))
    notes = [*(mention.note for mention in (*said, *subject.filters)), *conventions, *tallied]
    assumptions = list(dict.fromkeys(filter(None, notes)))
    return Reading(request=request, restated=restated, assumptions=assumptions)


def stop_at_gaps(said: Said, lexicon: Lexicon) -> None:
    """Asking about one word is no use while another cannot be placed."""
    if lacking := said.each("lacking"):
        raise Refusal(lacking[0].name)
    if unknown := said.each("unknown"):
        raise Unplaced(unknown)
    for mention in said.each("vague"):
        vague = lexicon.vague[mention.name]
        raise Ambiguous(vague.ask, vague.options, mention)
    for place in said.each("carried"):
        everywhere = Mention(words="nationwide", kind="everywhere")
        rivals = [
            Rival(label=f"Still {place.words}", means=place.about),
            Rival(label="Nationwide", means=[everywhere]),
        ]
        raise Ambiguous(f"Is that still {place.words}, or nationwide?", rivals, place)


def subject_of(said: Said, lexicon: Lexicon) -> Subject:
    """With no measure of its own, "which colleges have over 5,000 students" lists that figure."""
    ranked_by = [each for rank in said.options("rank") for each in rank.about]
    bounds = [each for each in said.each("bound")[:1] if each.role != "ranked"]
    bounded_by = [each for bound in bounds for each in bound.about]
    subject = find_subject([*said], lexicon)
    if subject is None and (ranked_by or said.each("by")):
        subject = find_subject([*said, *(ranked_by or bounded_by)], lexicon)
    subject = subject or people_counted(said, lexicon) or growth(said, lexicon)
    if subject is None:
        raise which_measure(said, lexicon)
    for contrast in said.each("unlike"):
        unwanted = find_subject(contrast.about, lexicon)
        if unwanted is None or unwanted.measure is subject.measure:
            raise Unplaced([contrast])
    ranked = find_subject(ranked_by, lexicon)
    if ranked and ranked.measure is not subject.measure:
        raise Unplaced(said.options("rank"))
    bounded = find_subject(bounded_by, lexicon)
    if bounded and bounded.measure is not subject.measure and is_implied(subject, said):
        raise which_measure(said, lexicon)
    return subject


def is_implied(subject: Subject, said: Said) -> bool:
    """As in "among colleges with 200 engineering degrees, the share of women": of what?"""
    named = any(is_topic(each) and each.name not in FIGURES for each in said)
    return "share" in subject.wants and not named and all(map(is_part, subject.filters))


def people_counted(said: Said, lexicon: Lexicon) -> Subject | None:
    """With nothing but who and where, "women at Yale" asks how many there are."""
    size, words = lexicon.vocabulary.size, said.each("word", "name")
    if size not in lexicon.model.measures or not all(map(is_filter, words)):
        return None
    subject = fit(lexicon.model.measures[size], [], words, lexicon)
    placed = any(is_place(each, lexicon) for each in said)
    people = groups_of_people(subject.filters, lexicon)
    operations = [each for each in said.each("option", "by", "bound") if "gap" not in each.name]
    if subject.left or operations or not (people and (placed or said.options("gap"))):
        return None
    people[0].note = f"No figure is named, so this is {subject.measure.title.lower()}."
    return subject


def growth(said: Said, lexicon: Lexicon) -> Subject | None:
    """A college that "grew" or "shrank" did so in size."""
    words = [each for each in said.each("word", "name") if each.name != "amount"]
    verbs = [each for each in said.options("change") if GROWING.search(each.words)]
    if not (verbs and (words or said.each("by")) and all(map(is_filter, words))):
        return None
    subject = find_subject([topic("size", verbs[0].words), *words], lexicon)
    if subject:
        verbs[0].note = f"Growth is in {subject.measure.title.lower()}."
    return subject


def require_a_fit(subject: Subject, lexicon: Lexicon) -> None:
    if stray := [mention for mention in subject.left if not mention.values]:
        raise Unplaced(stray)
    for mention in subject.left:
        by = lexicon.model.pack.dimensions[mention.name].title.lower()
        raise Refusal(f"{subject.measure.title} cannot be given by {by} (“{mention.words}”).")


def which_measure(said: Said, lexicon: Lexicon) -> Exception:
    topics = [*said.each("word", "name", "by"), *said.options("change")]
    if not topics or (lexicon.vocabulary.derived and all(each.name in FIGURES for each in topics)):
        return Unplaced(said)
    measures = [lexicon.model.measures[id] for id in lexicon.measures_near(said)[:MAX_OFFERS]]
    rivals = [
        Rival(label=each.title, means=[option("measure", each.id, each.title)]) for each in measures
    ]
    return Ambiguous("Which figure would you like?", rivals)

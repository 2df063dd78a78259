"""From "at least 10,000 applicants" to a Threshold."""

from catalog.reader.lexicon import Lexicon
from catalog.reader.outcomes import Unplaced
from catalog.reader.said import topic
from catalog.reader.selection import select
from catalog.reader.subject import Subject, find_subject
from catalog.types import Mention, Threshold

MIRRORED = {"at_least": "at_most", "more_than": "less_than"}


def threshold_of(bound: Mention, lexicon: Lexicon) -> Threshold:
    change = next((each for each in bound.about if each.name == "change"), None)
    subject = subject_of(bound, lexicon, changing=change is not None)
    share = [
        each.name for each in subject.filters if each.role == "part" and subject.measure.additive
    ]
    unit = "percent" if share or (change and bound.role == "percent") else subject.measure.unit
    if bound.role not in ("plain", unit or "dollars") or (
        bound.role == "plain" and unit == "percent"
    ):
        raise Unplaced([bound])
    limit, value = bound.name, float(bound.values[0])
    if change and limit not in MIRRORED:
        raise Unplaced([bound])  # "grew by under 5%" leaves out those that shrank
    if change and change.values == ["down"]:
        limit, value = MIRRORED[limit], -value
    return Threshold.model_validate(
        {
            "measure": subject.measure.id,
            "filters": select(subject.filters, lexicon).filters,
            "share": list(dict.fromkeys(share)),
            "change": change and ("percent" if bound.role == "percent" else "difference"),
            limit: value,
        }
    )


def subject_of(bound: Mention, lexicon: Lexicon, changing: bool) -> Subject:
    """Unless it says otherwise, a number counts people and what changes is size."""
    figure = "size" if changing else "share" if bound.role == "percent" else "count"
    implied = topic(figure, bound.words)
    for about in (bound.about, [implied, *bound.about]):
        subject = find_subject(about, lexicon)
        if subject and not subject.left and "average" not in subject.wants:
            return subject
    raise Unplaced([bound])

"""A plan in plain words that stand alone: in full, or as the title of its table."""

from catalog.plans.frame import Frame, Key
from catalog.plans.words.names import selected
from catalog.prose import listed, lowered, raised


def restated(frame: Frame) -> str:
    """Such as "Number of visits at public clinics in Ohio, by county, 2021"."""
    time, read = frame.pipeline.read.like, frame.pipeline.read
    periods = time and (time.listed if frame.time and not time.gaps else time.label)
    return _joined(
        _subject(frame, population=bool(frame.request.population)),
        *(_breakdown(frame, key) for key in frame.keys),
        _period_by_period(frame),
        *frame.details,
        periods or "",
        "in constant dollars" if read.dollars else "",
    )


def title(frame: Frame) -> str:
    time = frame.time or frame.pipeline.read.like
    by = listed([lowered(key.title) for key in frame.keys])
    # The rows of a ranking are plainly its top, so its title need not say so.
    chosen = frame.selections[:-1] if frame.figure.scope.ranked and frame.tell else frame.selections
    only = f"counting only {selected(chosen)}" if chosen else ""
    return _joined(
        _subject(frame), by and f"by {by}", time.label if time else "", *frame.provisos, only
    )


def _subject(frame: Frame, *, population: bool = False) -> str:
    *others, last = frame.figures
    place = last.place.full if population else last.place.short
    needless = place == frame.phrases.noun or (last.place.listed and frame.by_entity)
    return listed([*(each.name.at() for each in others), last.name.at("" if needless else place)])


def _breakdown(frame: Frame, key: Key) -> str:
    chosen = frame.phrases.slice.filters.get(key.id, ())
    if len(chosen) < 2:
        return f"by {lowered(key.title)}"
    return " vs ".join(frame.phrases.labels(key.id, chosen))


def _period_by_period(frame: Frame) -> str:
    """A range alone could as well be one figure for all of it."""
    time = frame.periods
    if not (time and time.grain) or (time.kind and (time.kind.length > 1 or not time.periods[2:])):
        return ""
    return f"by {time.grain}"


def _joined(*clauses: str) -> str:
    return raised(", ".join(dict.fromkeys(filter(None, clauses))))

"""A request as a question in plain words that stands alone."""

from collections.abc import Iterator

from catalog.measures.query import Group
from catalog.measures.subjects import Subjects
from catalog.prose import listed, lowered, raised

CHANGES = {"difference": "change in the ", "percent": "percent change in the ", None: ""}


def restate(words: Subjects) -> str:
    """Such as "Number of undergraduates enrolled at public colleges in Ohio, fall 2021"."""
    query, request = words.query, words.query.request
    *others, last = query.figures
    place = words.place(last, population=bool(request.population))
    if request.peers:
        place = words.names[query.named[0]]
    elif place == words.noun:
        place = ""
    subject = listed([*map(words.of, others), words.of(last, place)])
    opening = "gap in the " if request.gap else CHANGES[request.change]
    return raised(", ".join(filter(None, [opening + subject, *_details(words)])))


def _details(words: Subjects) -> Iterator[str]:
    query, request = words.query, words.query.request
    if request.peers:
        yield "compared with its peers"
    else:
        yield from (_breakdown(words, group) for group in query.groups)
    if request.tally:
        yield f"counting those where it {request.tally}"
    if request.rank:
        yield f"the {request.rank.limit:,} {request.rank.order}"
    if request.same_institutions and not query.limits:
        yield f"same {words.noun} only"
    years = [*query.dated, *query.gaps]
    if request.change or query.gaps:
        yield " to ".join(query.kind.in_short(year) for year in (min(years), max(years)))
    else:
        yield query.kind.listed(years) if years else ""
    yield "in constant dollars" if request.constant_dollars else ""


def _breakdown(words: Subjects, group: Group) -> str:
    chosen = [str(value) for value in words.query.request.filters.get(group.id, ())]
    if len(chosen) < 2:
        return f"by {lowered(group.dimension.title)}"
    joiner = " minus " if group.id == words.query.request.gap else " vs "
    return joiner.join(words.labels(group.id, chosen))

"""A request as a question in plain words that stands alone."""

from collections.abc import Iterator

from catalog.measures.phrases import ordinal
from catalog.measures.query import Group
from catalog.measures.words import Words
from catalog.prose import listed, lowered, raised
from catalog.types import Rank


def restate(words: Words) -> str:
    """Such as "Number of undergraduates enrolled at public colleges in Ohio, fall 2021"."""
    query, request = words.query, words.query.request
    *others, last = query.figures
    place = words.place(last, population=bool(request.population))
    if request.peers:
        place = words.names[query.named[0]]
    elif place == words.noun or (query.gap and words.model.is_entity(query.gap)):
        place = ""
    subject = listed([*map(words.of, others), words.of(last, place)])
    return raised(", ".join(filter(None, [words.measured(subject), *_details(words)])))


def _details(words: Words) -> Iterator[str]:
    query, request = words.query, words.query.request
    if request.peers:
        yield "compared with its peers"
    else:
        yield from (_breakdown(words, group) for group in query.rows)
    if request.tally:
        yield f"counting those where it {request.tally}"
    if request.rank:
        yield _ranking(words, request.rank)
    if request.same_institutions and not query.limits:
        yield f"same {words.noun} only"
    years = [*query.dated, *query.gaps]
    if request.change or query.gaps:
        yield " to ".join(query.kind.in_short(year) for year in (min(years), max(years)))
    else:
        yield query.kind.listed(years) if years else ""
    yield "in constant dollars" if request.constant_dollars else ""


def _ranking(words: Words, rank: Rank) -> str:
    if (find := words.query.find) is not None:
        [label] = words.labels(words.query.rows[0].id, [find])
        return f"the place of {label} from the {rank.order}"
    return (
        f"the {ordinal(rank.place)}{rank.order}"
        if rank.place > 1
        else f"the {rank.limit:,} {rank.order}"
    )


def _breakdown(words: Words, group: Group) -> str:
    chosen = [str(value) for value in words.query.request.filters.get(group.id, ())]
    if len(chosen) < 2:
        return f"by {lowered(group.dimension.title)}"
    return " vs ".join(words.labels(group.id, chosen))

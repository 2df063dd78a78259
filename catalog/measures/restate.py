"""A request in plain words that stand alone: in full, or as the title of a table."""

from collections.abc import Iterator

from catalog.measures.phrases import ordinal
from catalog.measures.query import Group
from catalog.measures.words import Words
from catalog.prose import listed, lowered, raised
from catalog.types import Rank


def restate(words: Words) -> str:
    """Such as "Number of undergraduates enrolled at public colleges in Ohio, fall 2021"."""
    query, request = words.query, words.query.request
    place = words.place(query.figures[-1], population=bool(request.population))
    subject = _subject(words, words.names[query.named[0]] if request.peers else place)
    return _joined(subject, *_details(words))


def title(words: Words) -> str:
    query = words.query
    subject = _subject(words, words.place(query.figures[-1], population=False))
    by = listed([lowered(group.dimension.title) for group in query.rows])
    ends = dict.fromkeys(query.kind.in_short(year) for year in query.dated[:1] + query.dated[-1:])
    return _joined(
        subject, by and f"by {by}", _found_beside(words), " to ".join(ends), words.dollars
    )


def _found_beside(words: Words) -> str:
    """The row that was sought follows the top ones, whatever its place."""
    query, rank = words.query, words.query.request.rank
    if rank is None or query.find is None:
        return ""
    [label] = words.labels(query.rows[0].id, [query.find])
    return f"{label} beside the {rank.order}"


def _subject(words: Words, place: str) -> str:
    *others, last = words.query.figures
    needless = place == words.noun or words.model.is_entity(words.query.gap or "")
    return words.measured(
        listed([*map(words.of, others), words.of(last, "" if needless else place)])
    )


def _joined(*clauses: str) -> str:
    return raised(", ".join(filter(None, clauses)))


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

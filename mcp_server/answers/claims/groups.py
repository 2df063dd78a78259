"""Places, names and groups: each that is said of a figure must be its own."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile

import us

from catalog.questions.words import keys, split
from catalog.semantics.entities import traits
from catalog.semantics.values import label_of
from mcp_server.answers.claims import periods, standings
from mcp_server.answers.claims.cited import GAPS, Cited
from mcp_server.answers.claims.passages import Passage
from mcp_server.answers.claims.said import FIGURE, Said, Senses
from mcp_server.answers.claims.vocabulary import ClaimVocabulary, agrees
from mcp_server.results.typed_figures import Known, typed_figures

MOST_LISTED = 4  # more values than this go by a name of their own, such as "the Ivy League"


def faults(passage: Passage) -> Iterator[str]:
    yield from untrue(passage)
    named = named_in(passage)
    likely = [
        said
        for said in passage.said
        if said.doubtful and any(agrees(said, each.own, each.wording) for each in passage.figures)
    ]
    named = [
        said
        for said in named
        if any(is_true_of(said, each, passage) for each in passage.figures)
        or not _is_another_row(said, passage)
    ]
    for figure in passage.figures:
        yield from _contradictions(figure, sorted(named + likely, key=lambda s: s.start), passage)
        yield from _population(figure, passage)
        yield from _whole(figure, passage)
        yield from _uncounted(figure, passage)
    yield from _absent_states(passage)


def named_in(passage: Passage) -> list[Said]:
    named = [said for said in passage.said if said.picks and not (said.doubtful or said.included)]
    field = [said for figure in passage.figures for said in _field(figure, passage)]
    return [said for said in named if said not in field]


def labels_in(passage: Passage, cited: Sequence[Cited]) -> Iterator[Said]:
    """The groups that are known by numbers, such as "under 18" and "second majors"."""
    for said in passage.said:
        if said.picks and typed_figures(passage.text[said.start : said.end], Known()):
            rows = (row for figure in cited for row in figure.column)
            is_a_term = not (said.doubtful or re.search(r"\d", said.words))
            if is_a_term or any(agrees(said, row.own, row.wording) for row in rows):
                yield said


def _field(figure: Cited, passage: Passage) -> list[Said]:
    """In "of Ohio and Texas, Texas had more", the list says who was compared, and no more."""
    for id, values in figure.field.items():
        runs = groupby(passage.said, partial(_is_in_a_list, id))
        lists = [own for _, run in runs if (own := [said for said in run if id in said.picks])]
        for run in lists:
            first = run[: len(values)]
            whole = {value for said in first for value in said.picks[id]} == {*values}
            if whole and (lists[1:] or run[len(values) :]):
                return first
    return []


def _is_in_a_list(dimension: str, said: Said) -> bool:
    return dimension in said.picks or said.kind in ("and", "or")


def untrue(passage: Passage) -> Iterator[str]:
    named = named_in(passage)
    for said in (each for each in passage.said if each.included and not each.doubtful):
        # What a ranking counts are its rivals.
        rivals = any(
            f.last == "rank" and said.picks.keys() & f.by_row.keys() for f in passage.figures
        )
        if not (rivals or _is_noted(said, passage)) and all(
            _leaves_out(said, each) for each in passage.figures
        ):
            owner = passage.owner(said)
            yield f"“{said.words}”: {owner.name} does not include those. It is {owner.told}."
    is_a_remark = all(each.implied for each in passage.figures)
    for said in (each for each in named if not (is_a_remark and _is_noted(each, passage))):
        owner = passage.owner(said)
        backers = [each for each in passage.figures if is_true_of(said, each, passage)]
        everyone = said.picks.keys().isdisjoint(owner.own) and _covers_all(said, named, owner)
        if not (backers or everyone or _is_another_row(said, passage)):
            done = "leave out" if said.negated else "count only"
            yield f"“{said.words}”: {owner.name} does not {done} those. It is {owner.told}."
        elif backers and owner not in backers and _is_misplaced(said, owner, backers, passage):
            yield f"“{said.words}” stands by {owner.name}, which is {owner.told}."


def _is_noted(said: Said, passage: Passage) -> bool:
    """Whether a result's own notes have the name, as of a college that another took in."""
    results = [each.result for each in passage.figures]
    notes = (n for r in results for n in (*r.assumptions, *(f.message for f in r.findings)))
    return said.kind == "name" and any(said.words in each for each in notes)


def _leaves_out(said: Said, figure: Cited) -> bool:
    """Whether it counts only others of that kind, or excludes these by name."""
    wording, own = figure.wording, _implied(figure) | figure.picks
    apart = [
        not (wording.contains(id, value, each) or wording.contains(id, each, value))
        for id, values in said.picks.items()
        for value in values
        for each in own.get(id, ())
    ]
    return (bool(apart) and all(apart)) or agrees(said, figure.left_out, wording)


def is_true_of(said: Said, figure: Cited, passage: Passage) -> bool:
    wording = figure.wording
    if said.negated:
        elsewhere = any(id in figure.own for id in said.picks)
        if agrees(said, figure.left_out, wording) or (
            elsewhere and not agrees(said, figure.own, wording)
        ):
            return True
    elif agrees(said, figure.picks, wording) or agrees(said, _implied(figure), wording):
        return True
    if any(s.negated == said.negated and agrees(said, s.picks, wording) for s in figure.words):
        tested = any(agrees(said, each.picks, wording) for each in figure.conditions)
        return tested or said.picks.keys().isdisjoint(figure.own)
    if any(id in figure.own for id in said.picks):
        return False
    labels = [key.label for key in figure.keys if not figure.entity]
    labels += [v for own in figure.own.values() for v in own if wording.vocabulary.derived]
    if any(_is_in_label(said, label, wording) for label in labels):
        return True
    return _is_beside_the_point(said, figure, passage) or _describes_entity(said, figure, passage)


def _is_in_label(said: Said, label: str, wording: ClaimVocabulary) -> bool:
    """As "business" is in "General business", and Oregon in "Portland (OR)"."""
    coded = (wording.lexicon.states.get(word.text, {}) for word in split(label))
    places = ({id: tuple(map(str, values)) for id, values in each.items()} for each in coded)
    return {*keys(said.words)} <= {*keys(label)} or any(agrees(said, p, wording) for p in places)


def _implied(figure: Cited) -> Senses:
    """What its measure always covers, and what the words of its own values say."""
    found: Senses = {}
    glosses = [
        said.picks for id, values in figure.picks.items() for said in gloss(figure, id, values)
    ]
    for picks in [*(each.inherent for each in figure.measures), *glosses]:
        found |= {id: (*found.get(id, ()), *values) for id, values in picks.items()}
    return found


def gloss(figure: Cited, id: str, values: Sequence[str]) -> list[Said]:
    """The phrases of some values' words, as "public two-year" has "public" and "two-year"."""
    model, scan = figure.wording.model, figure.wording.scan
    if (dimension := model.pack.dimensions.get(id)) is None or model.is_entity(id):
        return []
    texts = [dimension.definition] if dimension.directory and len(dimension.values) == 2 else []
    for value in values[:MOST_LISTED]:
        words = value in dimension.values and dimension.values[value].words
        texts.append(words.replace("{}", "") if words else label_of(model, dimension, value))
    return [said for text in texts for said in scan(text) if said.picks and not said.negated]


def _is_beside_the_point(said: Said, figure: Cited, passage: Passage) -> bool:
    """Whether the words are no claim about who is counted, or one that cannot be judged."""
    wording = figure.wording
    of_entities = all(map(wording.describes_entities, said.picks))
    if not figure.meaning.settled and (figure.meaning.conditions or not of_entities):
        return not any(said.picks.keys() & each.picks.keys() for each in figure.words)
    own = {f"{id}={value}" for id, values in said.picks.items() for value in values} | said.topics
    taken = {id for each in figure.measures for id in wording.lexicon.dimensions_of(each.id)}
    tested = wording.called_up({t for s in figure.conditions for t in s.topics})
    if own & figure.cues.union(*(wording.cues_of(id) for id, _ in tested)):
        return True
    if taken & said.picks.keys() or any(map(wording.describes_entities, said.picks)):
        return False
    if _is_of_the_population(said, figure, passage):
        return True
    # A measure that cannot be split so may still cover only such people, as its definition says.
    texts = [*(each.definition for each in figure.measures), *figure.result.assumptions]
    defined = (said for text in texts for said in wording.scan(text))
    listed = any((d := wording.model.pack.dimensions.get(id)) and d.values for id in said.picks)
    return not listed or any(agrees(said, each.picks, wording) for each in defined)


def _is_of_the_population(said: Said, figure: Cited, passage: Passage) -> bool:
    """As in "federal-aid colleges", where its population's own words say which colleges count."""
    model = figure.wording.model
    own = model.populations.get(figure.meaning.population or "")
    means = " ".join(model.pack.conditions[id].means for id in own.conditions) if own else ""
    if not {*keys(said.words)} <= {*keys(means)}:
        return False
    before = [each for each in reversed(passage.said) if each.start < said.start]
    since = [*takewhile(lambda each: each.kind != "entities", before)]
    people = {*figure.wording.vocabulary.people}
    of_them = since != before and not any(s.words == FIGURE or s.topics & people for s in since)
    linked = any(s.kind in ("that", "in") or s.words.endswith("ing") for s in since)
    noun = passage.near(said, 1)
    is_a_kind = noun.picks and all(map(figure.wording.describes_entities, noun.picks))
    return noun.kind == "entities" or bool(is_a_kind) or (of_them and linked)


def _describes_entity(said: Said, figure: Cited, passage: Passage) -> bool:
    """As in "Toledo, a public university in Ohio", which its directory must bear out."""
    wording, model = figure.wording, figure.wording.model
    ids = [id for id in said.picks if wording.describes_entities(id) and not model.is_entity(id)]
    if not (figure.entity and ids):
        return False
    # "Among public colleges" is about the ranking, and not about the one that leads it.
    following = (each for each in passage.said if each.start >= said.start)
    unplaced = (s for s in following if s.picks.keys().isdisjoint(wording.vocabulary.locations))
    noun = next(
        (each for each in unplaced if not each.picks or each.words.endswith("s")), Said("", "")
    )
    many = noun.words.endswith("s") and not noun.words.endswith(("'s", "’s", "us", "ss"))
    among = wording.lexicon.entity in figure.by_row or figure.meaning.ranked
    if many and among and not noun.topics:
        return False
    year = next((periods.year_of(figure, each) for each in periods.labels_of(figure)[::-1]), None)
    known = {id: tuple(filter(None, traits(model, figure.entity, id, year))) for id in ids}
    return not any(known.values()) or agrees(said, known, wording) != said.negated


def rows_named(said: Said, figure: Cited) -> list[Cited]:
    return [each for each in figure.column if agrees(said, each.by_row, figure.wording)]


def _is_another_row(said: Said, passage: Passage) -> bool:
    """One side of a comparison, a row that is tied with the figure, or one named apart from it."""
    if standings.is_a_side(said, passage):
        return True
    figure = passage.owner(said)
    if any(is_true_of(said, row, passage) for row in rows_named(passage.near(said, -1), figure)):
        return True  # as in "Portland, Ore."
    rows = [each for each in rows_named(said, figure) if each.name != figure.name]
    beside = said.start < passage.figures[0].start or passage.unbroken(said.start, figure.start)
    listed = passage.near(said, -1).kind in ("and", "with") or passage.near(said, 1).kind == "and"
    return any(not beside or (listed and each.number == figure.number) for each in rows)


def _covers_all(said: Said, named: list[Said], figure: Cited) -> bool:
    """As in "men and women", which is everyone, or all the kinds that were not excluded."""
    wording = figure.wording
    excluded = {id: tuple(map(str, values)) for id, values in figure.meaning.exclude.items()}
    return not (said.negated or agrees(said, excluded, wording)) and any(
        is_each_named(id, wording.others(id, excluded.get(id, ())), named, wording)
        for id in said.picks
    )


def is_each_named(
    id: str, values: Sequence[str], said: Sequence[Said], wording: ClaimVocabulary
) -> bool:
    return bool(values) and all(
        any(agrees(each, {id: (value,)}, wording) for each in said) for value in values
    )


def _is_misplaced(said: Said, owner: Cited, backers: list[Cited], passage: Passage) -> bool:
    """Whether it stands by a figure of everyone, while the figure that it fits has nothing."""
    if said.negated or any(id in owner.own for id in said.picks) or owner.implied:
        return False
    between = (each for each in passage.said if owner.start < each.start < said.start)
    is_a_part = re.search(r"\bof\b", passage.text[backers[0].start : owner.start])
    if is_a_part and any(each.topics or owner.wording.is_a_verb(each) for each in between):
        return False  # "X of Y students were women" says it of X
    bare = (
        not any(s.picks.keys() & said.picks.keys() for s in passage.about(each)) for each in backers
    )
    alike = all(each.citation.column.unit == owner.citation.column.unit for each in backers)
    return alike and all(bare) and passage.unbroken(said.start, owner.start)


def _contradictions(figure: Cited, named: list[Said], passage: Passage) -> Iterator[str]:
    """Where figures differ in a dimension, the value beside each must be its own."""
    for id in figure.own:
        said = [each for each in named if id in each.picks and not each.negated]
        alike = [each for each in passage.figures if id in each.own and each.last not in GAPS]
        own = passage.in_order(figure, said, alike)
        if own and not any(is_true_of(each, figure, passage) for each in own):
            backed = [s for s in own if any(is_true_of(s, f, passage) for f in passage.figures)]
            for wrong in (backed or [each for each in own if each.start < figure.start])[:1]:
                yield f"“{wrong.words}” stands by {figure.name}, which is {figure.told}."


def _population(figure: Cited, passage: Passage) -> Iterator[str]:
    model, placed = figure.wording.model, figure.wording.placing
    own = model.populations.get(figure.meaning.population or "")
    compared = figure.meaning.against and placed.isdisjoint(figure.meaning.against.filters)
    is_local = not (compared or placed.isdisjoint(figure.meaning.filters))
    somewhere = any(placed & each.picks.keys() for each in passage.figures)
    for said in passage.about(figure):
        if own and (named := model.populations.get(said.option("population") or "")):
            tests = {id for id in named.conditions if model.pack.conditions[id].where}
            is_its_own = said.negated or any(each.senses == said.senses for each in figure.words)
            if tests - {*own.conditions} and not is_its_own:
                yield f"“{said.words}”: {figure.name} counts {own.title}, and not those."
        if said.kind == "somewhere" and not somewhere:
            yield f"“{said.words}”: {figure.name} is not of one place. It is {figure.told}."
        if said.kind == "everywhere" and is_local:
            by_it = passage.unbroken(said.start, figure.start) and not figure.entity
            if by_it and not any(s.picks.keys() & placed for s in passage.about(figure)):
                yield f"“{said.words}” stands by {figure.name}, which is {figure.told}."


def _absent_states(passage: Passage) -> Iterator[str]:
    """A file's vocabulary has only the states that are in it."""
    states, scan = [each.name for each in us.STATES], passage.wording.scan
    unknown = "".join(f" {each.words}" if each.kind == "unknown" else ";" for each in passage.said)
    name = re.search(rf"\b(?:{'|'.join(states)})\b(?! [A-Z])", unknown)
    if name and any(each.picks for state in states for each in scan(state)):
        yield f"“{name[0]}”: the data has nothing of it."


def _uncounted(figure: Cited, passage: Passage) -> Iterator[str]:
    """Its people, narrowed by what the data does not know, or knows only of their colleges."""
    people = {*figure.wording.vocabulary.people}
    defined = keys(" ".join([figure.told, *(each.definition for each in figure.measures)]))
    meant = (each for each in passage.about(figure) if not (each.negated or each.doubtful))
    for said in meant if figure.meaning.settled and not figure.implied else ():
        before, after = passage.near(said, -1), passage.near(said, 1)
        of_people = before.topics & people and passage.unbroken(before.start, said.start)
        if said.option("population") and of_people and said.words.startswith("that "):
            yield f"“{before.words} {said.words}”: {figure.name} is {figure.told}."
        is_counted = before.words == FIGURE or after.topics & people or said.words.endswith("s")
        lacking = said.kind == "lacking" and keys(said.words)[0] not in defined
        if lacking and is_counted and passage.unbroken(said.start, figure.start):
            yield f"“{said.words}”: {next(iter(said.senses))} {figure.name} is {figure.told}."


def _whole(figure: Cited, passage: Passage) -> Iterator[str]:
    """In "X of women were undergraduates", the whole is women."""
    whole = figure.meaning.against
    said = passage.near(passage.place_of(figure), 1)
    if figure.last != "share" or whole is None or figure.implied or said.kind != "of":
        return
    parts = {id for id, values in figure.meaning.filters.items() if whole.filters.get(id) != values}
    in_whole = {id: tuple(map(str, values)) for id, values in whole.filters.items()}
    while said.kind in ("of", "word", "all") and passage.unbroken(figure.start, said.start):
        if parts & said.picks.keys() and not agrees(said, in_whole, figure.wording):
            yield f"“of {said.words}”: they are not the whole. {figure.name} is {figure.told}."
        if said.topics:
            return
        said = passage.near(said, 1)

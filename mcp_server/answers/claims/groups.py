"""Places, names and groups: those said must be the figure's, and its own must be said."""

from collections.abc import Iterator, Sequence

from catalog.reader.words import keys
from catalog.semantics.entities import names
from catalog.semantics.values import label_of
from catalog.types import TIME
from mcp_server.answers.claims.cited import Cited, keys_of
from mcp_server.answers.claims.passages import SPOTTED_ROWS, Passage
from mcp_server.answers.claims.wording import Said, Senses, Wording

MOST_LISTED = 4  # more values than this go by a name of their own, such as "the Ivy League"
COMPARING = ("than", "versus", "more_than", "less_than")


def faults(passage: Passage) -> Iterator[str]:
    named = [said for said in passage.said if said.picks and not (said.doubtful or said.included)]
    for said in named:
        owner = passage.owner(said)
        backers = [each for each in passage.figures if is_true_of(said, each, passage)]
        if not backers and not _is_another_row(said, passage):
            done = "leave out" if said.negated else "count only"
            yield f"“{said.words}”: {owner.name} does not {done} those. It is {owner.told}."
        elif backers and owner not in backers and _is_misplaced(said, owner, backers, passage):
            yield f"“{said.words}” stands by {owner.name}, which is {owner.told}."
    for figure in passage.figures:
        yield from _contradictions(figure, named, passage)
        yield from _population(figure, passage)
        yield from _whole(figure, passage)


def agrees(said: Said, picks: Senses, wording: Wording) -> bool:
    return any(
        wording.contains(id, value, own)
        for id, values in said.picks.items()
        for value in values
        for own in picks.get(id, ())
    )


def is_true_of(said: Said, figure: Cited, passage: Passage) -> bool:
    wording, meaning = figure.wording, figure.meaning
    if said.negated:
        left_out = {id: tuple(map(str, values)) for id, values in meaning.exclude.items()}
        elsewhere = any(id in figure.own for id in said.picks)
        if agrees(said, left_out, wording) or (elsewhere and not agrees(said, figure.own, wording)):
            return True
    elif agrees(said, figure.picks, wording) or agrees(said, _implied(figure), wording):
        return True
    if any(
        s.picks and agrees(said, s.picks, wording) and s.negated == said.negated
        for s in figure.words
    ):
        return not said.picks.keys() & figure.own.keys() or _of_conditions(said, figure)
    if any(id in figure.own for id in said.picks):
        return False
    return _is_beside_the_point(said, figure, passage) or _describes_entity(said, figure, passage)


def _of_conditions(said: Said, figure: Cited) -> bool:
    return any(agrees(said, each.picks, figure.wording) for each in figure.conditions)


def _implied(figure: Cited) -> Senses:
    """What its measure always covers, and what the words of its own values say."""
    found: Senses = {}
    glosses = [
        said.picks for id, values in figure.picks.items() for said in _gloss(figure, id, values)
    ]
    for picks in [*(each.inherent for each in figure.measures), *glosses]:
        found |= {id: (*found.get(id, ()), *values) for id, values in picks.items()}
    return found


def _gloss(figure: Cited, id: str, values: Sequence[str]) -> list[Said]:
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
    if not figure.meaning.settled and not all(map(wording.describes_entities, said.picks)):
        return True
    if not figure.meaning.settled and figure.meaning.conditions:
        return True
    cues = {cue for each in figure.measures for cue in wording.cues_of(each.id)}
    own = {
        *said.topics,
        *(f"{id}={value}" for id, values in said.picks.items() for value in values),
    }
    taken = {id for each in figure.measures for id in wording.lexicon.dimensions_of(each.id)}
    if own & cues:
        return True
    if taken & said.picks.keys() or any(map(wording.describes_entities, said.picks)):
        return False
    # A measure that cannot be split so may still cover only such people, as its definition says.
    defined = (s for each in figure.measures for s in wording.scan(each.definition))
    listed = any((d := wording.model.pack.dimensions.get(id)) and d.values for id in said.picks)
    return not listed or any(agrees(said, each.picks, wording) for each in defined)


def _describes_entity(said: Said, figure: Cited, passage: Passage) -> bool:
    """As in "Toledo, a public university in Ohio". Of a name's traits, its state is known here."""
    wording = figure.wording
    if not (figure.entity and any(map(wording.describes_entities, said.picks))):
        return False
    known = wording.lexicon.names.entities if wording.lexicon.names else {}
    entities = [known[int(key)] for key in figure.entity if key.isdigit() and int(key) in known]
    if states := said.picks.get(wording.vocabulary.places.get("in", "")):
        in_name = any(said.words.removesuffix("'s") in each.name for each in entities)
        if not (in_name or any(each.state in states for each in entities)):
            return False
    # "Among public colleges" is about the ranking, and not about the one that leads it.
    following = (each for each in passage.said if each.start >= said.start)
    noun = next((each for each in following if not each.picks or each.words.endswith("s")), said)
    many = noun.words.endswith("s") and not noun.words.endswith(("'s", "’s", "campus"))
    return (
        (figure.result.row_count == 1 and not figure.meaning.ranked)
        or not many
        or noun.topics != set()
    )


def _is_another_row(said: Said, passage: Passage) -> bool:
    """As in "Texas had X, more than Ohio"."""
    first = passage.figures[0]
    leads = (passage.near(said, -step).kind for step in (1, 2))
    if said.start < first.start and not any(kind in COMPARING for kind in leads):
        return False
    return any(
        agrees(said, key.senses, each.wording)
        for each in {figure.result.name: figure for figure in passage.figures}.values()
        for row in range(min(len(each.result.rows), SPOTTED_ROWS))
        for key in keys_of(each.result, row, each.wording)
    )


def _is_misplaced(said: Said, owner: Cited, backers: list[Cited], passage: Passage) -> bool:
    """Whether it stands by a figure of everyone, while the figure that it fits has nothing."""
    if said.negated or any(id in owner.own for id in said.picks) or owner.implied:
        return False
    bare = (
        not any(s.picks.keys() & said.picks.keys() for s in passage.about(each)) for each in backers
    )
    alike = all(each.citation.column.unit == owner.citation.column.unit for each in backers)
    return alike and all(bare) and passage.unbroken(said.start, owner.start)


def _contradictions(figure: Cited, named: list[Said], passage: Passage) -> Iterator[str]:
    """Where figures differ in a dimension, the value beside each must be its own."""
    for id in figure.own:
        said = [each for each in named if id in each.picks and not each.negated]
        alike = [each for each in passage.figures if id in each.own]
        own = passage.in_order(figure, said, alike)
        if own and not any(is_true_of(each, figure, passage) for each in own):
            backed = (s for s in own if any(is_true_of(s, f, passage) for f in passage.figures))
            if wrong := next(backed, None) or next(
                (s for s in own if s.start < figure.start), None
            ):
                yield f"“{wrong.words}” stands by {figure.name}, which is {figure.told}."


def _population(figure: Cited, passage: Passage) -> Iterator[str]:
    model, wording = figure.wording.model, figure.wording
    own = model.populations.get(figure.meaning.population or "")
    placed = [*wording.vocabulary.locations, wording.lexicon.entity]
    everyone = [
        each for each in passage.figures if not any(id in each.meaning.filters for id in placed)
    ]
    compared = figure.meaning.against and not any(
        id in figure.meaning.against.filters for id in placed
    )
    for said in passage.about(figure):
        if own and (named := model.populations.get(said.option("population") or "")):
            unmet = {id for id in named.conditions if model.pack.conditions[id].where} - {
                *own.conditions
            }
            if (
                unmet
                and not said.negated
                and not any(s.senses == said.senses for s in figure.words)
            ):
                yield f"“{said.words}”: {figure.name} counts {own.title}, and not those."
        if said.kind == "somewhere" and not any(
            id in f.picks for f in passage.figures for id in placed
        ):
            yield f"“{said.words}”: {figure.name} is not of one place. It is {figure.told}."
        if said.kind == "everywhere" and figure not in everyone and not compared:
            by_it = passage.unbroken(said.start, figure.start) and not figure.entity
            if by_it and not any(s.picks.keys() & {*placed} for s in passage.about(figure)):
                yield f"“{said.words}” stands by {figure.name}, which is {figure.told}."


def _whole(figure: Cited, passage: Passage) -> Iterator[str]:
    """In "X of women were undergraduates", the whole is women."""
    whole = figure.meaning.against
    if figure.last != "share" or whole is None or figure.implied:
        return
    parts = {id for id, values in figure.meaning.filters.items() if whole.filters.get(id) != values}
    said = passage.near(passage.place_of(figure), 1)
    while said.kind == "of" or (
        said.kind in ("word", "all") and passage.unbroken(figure.start, said.start)
    ):
        if said.kind != "of" and passage.near(passage.place_of(figure), 1).kind != "of":
            return
        in_whole = {id: tuple(map(str, values)) for id, values in whole.filters.items()}
        if parts & said.picks.keys() and not agrees(said, in_whole, figure.wording):
            yield f"“of {said.words}”: they are not the whole. {figure.name} is {figure.told}."
        if said.topics:
            return
        said = passage.near(said, 1)


def unsaid(figure: Cited, said: Sequence[Said], text: str, *, ranked: bool) -> Iterator[str]:
    """What narrows a figure, and is nowhere in its text. A named entity's traits narrow nothing."""
    wording, meaning = figure.wording, figure.meaning
    alone = len(figure.entity) == 1 and not ranked
    usual = {id: (value,) for each in figure.measures for id, value in each.defaults.items()}
    by_row = {next(iter(key.senses)): key for key in figure.keys if key.column.dimension != TIME}
    spoken = {id for key in by_row.values() for id in [*key.senses][1:]}
    for id, values in figure.picks.items():
        trait = wording.describes_entities(id) and not wording.model.is_entity(id)
        fixed = any({*values} <= {*each.inherent.get(id, ())} for each in figure.measures)
        trait |= any(id == each.split for each in figure.measures)
        if (alone and trait) or fixed or usual.get(id) == values or len(values) > MOST_LISTED:
            continue
        if id in spoken or (id.startswith("column ") and _needless(figure, by_row[id].column.name)):
            continue
        wanted = [values] if id in by_row else [(value,) for value in values]
        for either in wanted:
            label = by_row[id].label if id in by_row else _label(figure, id, either[0])
            if not _is_said(figure, id, either, label, said, text):
                yield label
    for id, values in meaning.exclude.items():
        labels = {str(value): _label(figure, id, str(value)) for value in values[:MOST_LISTED]}
        if not (alone and wording.describes_entities(id)):
            missing = (v for v in labels if not _is_said(figure, id, (v,), labels[v], said, text))
            yield from (f"that it leaves out {labels[value]}" for value in missing)
    if not alone:
        yield from _unsaid_population(figure, said)


def _needless(figure: Cited, name: str) -> bool:
    """A label that another of its row's keys makes plain, as a name does its city."""
    columns = figure.result.columns
    others = [at for at, c in enumerate(columns) if c.role == "key" and c.name != name]
    first = next(c.name for c in columns if c.role == "key" and c.dimension != TIME)
    told_apart = len({tuple(row[at] for at in others) for row in figure.result.rows})
    return bool(figure.entity) or (name != first and told_apart == len(figure.result.rows))


def _unsaid_population(figure: Cited, said: Sequence[Said]) -> Iterator[str]:
    model = figure.wording.model
    own = model.populations.get(figure.meaning.population or "")
    if own is None or any(each.option("population") == own.id for each in said):
        return
    usual = next(iter(model.populations.values()))
    if any(model.pack.conditions[id].where for id in {*own.conditions} - {*usual.conditions}):
        yield own.title


def _label(figure: Cited, id: str, value: str) -> str:
    model = figure.wording.model
    if model.is_entity(id):
        return names(model, [value], model.years[-1]).get(value, value)
    return (
        label_of(model, model.pack.dimensions[id], value) if id in model.pack.dimensions else value
    )


def _is_said(
    figure: Cited, id: str, either: Sequence[str], label: str, said: Sequence[Said], text: str
) -> bool:
    wording, spelled = figure.wording, keys(label)
    # "New York University" does not say "New York".
    named = [
        s for s in said if s.words in text and wording.lexicon.entity in s.picks and not s.doubtful
    ]
    within = (
        0 if wording.model.is_entity(id) else sum(_times(spelled, each.words) for each in named)
    )
    if len(label) > 3 and _times(spelled, text) > within:
        return True
    if wording.model.is_entity(id):
        return _is_named(either, spelled, said, wording)
    dimension = wording.model.pack.dimensions.get(id)
    for value in (value for each in said for value in each.picks.get(id, ())):
        parts = {*dimension.parts(value)} if dimension else set()
        together = parts & {*either} and parts <= {*figure.picks.get(id, ())}
        if value in either or together:
            return True
    # The finest codes have long labels, and go by the name of their family.
    families = (
        s for s in said if dimension and dimension.pattern and agrees(s, {id: (*either,)}, wording)
    )
    if any({*keys(each.words)} <= {*spelled} for each in families):
        return True
    gloss = [s for s in _gloss(figure, id, either) if id not in s.picks] or (
        [each for each in wording.scan(label) if each.picks] if dimension is None else []
    )
    whole = not any(id in each.picks for each in _gloss(figure, id, either))
    return bool(gloss) and whole and all(any(s.picks == g.picks for s in said) for g in gloss)


def _times(words: tuple[str, ...], text: str) -> int:
    return f" {' '.join(keys(text))} ".count(f" {' '.join(words)} ")


def _is_named(
    entities: Sequence[str], name: tuple[str, ...], said: Sequence[Said], wording: Wording
) -> bool:
    """By a name that a reader would take for it, or by a word that is its name's alone."""
    for each in said:
        if each.picks and (not each.doubtful or each.kind == "name"):
            exact = each.kind == "word" and {*each.picks.get(wording.lexicon.entity or "", ())}
            if {*entities} & (exact or wording.entities(each.words)):
                return True
        rare = each.kind in ("unknown", "name") and each.words[:1].isupper()
        if (
            rare
            and {*keys(each.words)} <= {*name}
            and not {*keys(each.words)} <= {*wording.lexicon.words}
        ):
            return True
    return False

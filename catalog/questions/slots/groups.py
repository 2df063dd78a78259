"""Who is counted: a request's filters, exclusions, population and breakdowns."""

from collections import defaultdict
from collections.abc import Sequence

from catalog.questions.phrases import Phrase, use
from catalog.questions.sketch import Sketch
from catalog.questions.thread import make_room
from catalog.semantics.dimensions import Dimension


def fill_groups(sketch: Sketch) -> None:
    request, groups = sketch.request, defaultdict(list)
    added = make_room(sketch)
    for phrase in sketch.filters:
        if phrase.role not in ("including", "sought"):
            groups[phrase.name, phrase.negated].append(phrase)
    for (id, negated), phrases in groups.items():
        kept = _narrowest(phrases, sketch.lexicon.model.pack.dimensions[id])
        chosen = request.exclude if negated else request.filters
        before = chosen.get(id, []) if negated or id in added else []
        values = [v if isinstance(v, int) else str(v) for each in kept for v in each.values]
        chosen[id] = list(dict.fromkeys([*before, *values]))
        if not negated and chosen[id][1:] and (kept[1:] or before):
            sketch.lists[id] = added.get(id) or kept[-1].joiner
    for id in request.filters.keys() & request.exclude.keys():  # "Ohio rather than Texas"
        both = tuple(dict.fromkeys(map(str, (*request.filters[id], *request.exclude[id]))))
        if sketch.lexicon.model.pack.dimensions[id].disjoint(both):
            gone = request.exclude.pop(id)
            request.filters[id] = [each for each in request.filters[id] if each not in gone]
            if not request.filters[id]:  # "not public", after public: the others, or all?
                del request.filters[id]
                request.exclude |= sketch.trial.either({}, {id: gone})
    _population(sketch)
    _breakdowns(sketch)
    _coverage(sketch)


def holds(outer: Phrase, inner: Phrase, dimension: Dimension) -> bool:
    return all(
        any(dimension.contains(str(wide), str(narrow)) for wide in outer.values)
        for narrow in inner.values
    )


def _narrowest(phrases: Sequence[Phrase], dimension: Dimension) -> list[Phrase]:
    """Of two values with no word to join them, the narrower holds if one contains the other."""
    kept: list[Phrase] = []
    for phrase in phrases:
        apposed = phrase.joiner in ("", ",")
        if apposed and any(holds(phrase, other, dimension) for other in kept):
            continue
        wider = [other for other in kept if apposed and holds(other, phrase, dimension)]
        if wider and phrase.after.says("too", "also"):  # it is added to them, and narrows nothing
            continue
        kept = [other for other in kept if other not in wider]
        if kept and not phrase.joiner:
            phrase.used = False
        else:
            kept.append(phrase)
    return kept


def _population(sketch: Sketch) -> None:
    """Of two, the narrower holds if both narrow the usual one."""
    given, known = sketch.clause.meaning("population"), sketch.lexicon.model.populations
    given = [each for each in given if each.before.kind != "not"]
    if needs := {str(e.values[0]): {*known[str(e.values[0])].conditions} for e in given}:
        usual = {*next(iter(known.values())).conditions}
        sketch.request.population = max(needs, key=lambda id: len(needs[id]))
        use(
            given
            if not needs.keys() - {sketch.request.population}
            or all(usual <= e for e in needs.values())
            else given[:1]
        )


def _breakdowns(sketch: Sketch) -> None:
    clause, lexicon, request = sketch.clause, sketch.lexicon, sketch.request
    taken = lexicon.dimensions_of(sketch.measure.id)
    asked = [each for each in clause.each("each") if each.senses]
    if asked and sketch.earlier and not clause.meaning("rank"):
        request.by = [id for id in request.by if request.filters.get(id, [])[1:]]
    for phrase in asked:
        if id := next((id for id in phrase.senses if id in taken), None):
            phrase.senses, phrase.used = {id: []}, True
            sketch.break_down(_origin(phrase, sketch) or id)
    for rest in clause.each("rest"):  # "women vs everyone else" is a breakdown by sex
        groups = [e for e in rest.preceding() if e in sketch.filters and not lexicon.is_location(e)]
        if groups and rest.before.kind == "versus":
            use([rest, rest.before])
            request.filters.pop(groups[0].name, None)
            sketch.break_down(groups[0].name)
            sketch.trial.guess()
    if grain := clause.take("grain"):
        sketch.break_down(grain)


def _origin(phrase: Phrase, sketch: Sketch) -> str | None:
    """In "which states do they come from?", the states are where people are from."""
    places = sketch.lexicon.vocabulary.places
    stranded = [
        e for e in sketch.clause.each("from") if e.after.kind in ("edge", "in") or e.after.paused
    ]
    if not (stranded and phrase.name == places.get("in")):
        return None
    use(stranded)
    return places.get("from")


def arrange_lists(sketch: Sketch) -> None:
    """The values of a list get a row each, or are added up."""
    clause, request, trial = sketch.clause, sketch.request, sketch.trial
    listed = [id for id, values in request.filters.items() if values[1:]]
    words = clause.meaning("pooled")
    pooled = clause.take("pooled")
    if pooled == "true":
        request.by = [id for id in request.by if id not in listed]
        if not (listed or request.exclude or request.thresholds) and clause.meaning("rank"):
            words[0].used = False
    elif pooled:
        sketch.break_down(*listed)
        words[0].used = bool(request.by)
    for id, joiner in sketch.lists.items():
        if not pooled and (id not in request.share or joiner == "versus"):
            apart = _is_apart(id, joiner, sketch)
            if trial.prefer(apart, not apart):
                sketch.break_down(id)


def _is_apart(id: str, joiner: str, sketch: Sketch) -> bool:
    lexicon, values = sketch.lexicon, tuple(map(str, sketch.request.filters[id]))
    dimension = lexicon.model.pack.dimensions[id]
    if joiner == "versus" or not dimension.disjoint(values):
        return True
    if sketch.measure.single and sketch.clause.meaning("average", "total"):
        return False  # to be refused, with the reason
    total = sketch.clause.meaning("total") and sketch.measure.additive
    one_value = any(set(each.parts) == set(values) for each in dimension.values.values())
    overall = any(each.says("overall") for each in sketch.clause)
    glossed = (
        joiner == "," and len(sketch.request.filters.keys() & lexicon.vocabulary.locations) > 1
    )
    if (
        one_value
        or overall
        or glossed
        or (dimension.adds and (total or sketch.clause.meaning("across")))
    ):
        return False
    places = (lexicon.entity, *lexicon.vocabulary.places.values(), *lexicon.vocabulary.codes)
    each = set(values) >= set(dimension.listed) or id in places or not sketch.measure.additive
    return (joiner != "or" and each) or len(sketch.lists) > 1


def _coverage(sketch: Sketch) -> None:
    """Words that say how much is covered ("nationwide", "all races") must be true already."""
    clause, request, measure = sketch.clause, sketch.request, sketch.measure
    vocabulary = sketch.lexicon.vocabulary
    for phrase in clause.each("everywhere"):
        phrase.used = request.filters.keys().isdisjoint(vocabulary.locations)
    for phrase in clause.each("somewhere"):
        phrase.used = vocabulary.places["in"] in (*request.filters, *request.by)
    narrowed = {*request.filters, *measure.defaults, *measure.always_by, *measure.inherent}
    for phrase in clause.each("every"):
        phrase.used = not phrase.senses.keys() & {*narrowed, *measure.unstated}
        phrase.note = f"“{phrase.text}” is taken to mean all together."
    for phrase in (each for each in sketch.filters if each.role == "including"):
        dimension = sketch.lexicon.model.pack.dimensions[phrase.name]
        values = list(map(str, phrase.values))
        lifts = any(dimension.values[id].lifts for id in values if id in dimension.values)
        within = request.filters.get(phrase.name) or [measure.defaults.get(phrase.name, values[0])]
        inside = all(any(dimension.contains(str(w), value) for w in within) for value in values[:1])
        rivals = request.filters.keys() & vocabulary.rivals.get(phrase.name, ())
        phrase.used = inside and dimension.adds and not (lifts or rivals)

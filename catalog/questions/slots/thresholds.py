"""From a condition, which is a question about each entity, to a request's threshold."""

from collections.abc import Callable

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase, topic, use
from catalog.questions.sketch import Sketch
from catalog.questions.slots.conditions import Condition
from catalog.questions.slots.measure import measure_named
from catalog.types import MeasureRequest, Threshold

MIRRORED = {"at_least": "at_most", "more_than": "less_than"}


def complete(condition: Condition, lexicon: Lexicon) -> None:
    """Says what the words leave out: a bare number counts, and what changes is size."""
    clause, bound = condition.clause, condition.bound
    moves = clause.meaning("change")
    if moves and not any(each.is_topic for each in clause):
        clause.edge.insert(topic("size"))
    if not bound:
        return
    if bound.role == "percent" and moves:
        bound.insert(Phrase("option", {"scale": ["percent"]}))
    elif bound.role == "percent" and not clause.meaning("share"):
        bound.before.insert(topic("share"))
    elif not measure_named(clause.each("word"), lexicon):
        bound.before.insert(topic("amount" if bound.role == "dollars" else "count"))
    bound.remove()


def add_threshold(sketch: Sketch, condition: Condition, read: Callable[[Clause], Sketch]) -> Sketch:
    """Gives the condition's own sketch."""
    request, trial = sketch.request, sketch.trial
    test = _cohort(sketch, condition) or read(condition.clause)
    given = test.request.model_dump(exclude_defaults=True, exclude={"measures"})
    trial.guess(bool(given.keys() - Threshold.model_fields.keys()))
    given = {name: value for name, value in given.items() if name in Threshold.model_fields}
    threshold = Threshold(measure=test.measure.id, **given, **_limits(test, condition.bound))
    asked = [e.name for e in sketch.clause.each("each") if e.role == "which"]
    of_rows = asked and asked != [sketch.lexicon.entity]  # and not of the entities in them
    if of_rows and not sketch.lexicon.gazetteer:
        request.then = [*request.then, {"keep": threshold.bounds}]
        trial.guess(bool(given) or test.measure is not sketch.measure or not threshold.bounds)
        return test
    carried = sketch.earlier.request.thresholds if sketch.earlier else []
    kept = [e for e in request.thresholds if e not in carried or e.measure != threshold.measure]
    request.thresholds = [*kept, threshold]
    sketch.conditions.append((condition.place, threshold))
    trial.notes += [condition.bound.note] if condition.bound and condition.bound.note else []
    return test


def _cohort(sketch: Sketch, condition: Condition) -> Sketch | None:
    """Beside a rate, "200 in the cohort" are those on whom the rate is based."""
    lexicon, clause, after = sketch.lexicon, condition.clause, condition.place.next("in", "period")
    nouns, cohort = {*lexicon.vocabulary.entry.after}, lexicon.cues[sketch.measure.id].cohort
    if not (cohort and any(each.is_topic and nouns & {*each.key} for each in (*clause, after))):
        return None
    own = {id: v for id, v in sketch.request.filters.items() if not lexicon.describes_entities(id)}
    inherent = sketch.measure.inherent
    use(
        e
        for e in clause
        if e.is_topic or e.values in (own.get(e.name), [*inherent.get(e.name, ())])
    )
    request = MeasureRequest(measures=[cohort], filters=own)
    return Sketch(lexicon, sketch.trial, clause, lexicon.model.measures[cohort], request, [], set())


def _limits(test: Sketch, bound: Phrase | None) -> dict[str, float]:
    """A test's bounds, which must be in its figure's unit."""
    request, clause, trial = test.request, test.clause, test.trial
    changes = clause.meaning("change")
    falls = bool(changes) and changes[0].values == ["down"]
    trial.guess(any(each.role == "aimless" for each in changes) and not request.rank)
    if request.rank:
        trial.guess(not clause.each("number"))
        return {}
    if not bound:
        return {"less_than" if falls or clause.each("fewer") else "more_than": 0}
    limits = {name: float(values[0]) for name, values in bound.senses.items()}
    percent = request.share or request.percent_of or request.change == "percent"
    unit = "percent" if percent else test.measure.unit or "dollars"
    trial.guess(bound.role != unit and (bound.role != "plain" or unit == "percent"))
    trial.guess(bool(changes) and not limits.keys() <= MIRRORED.keys())  # "grew by under 5%"
    return (
        {MIRRORED.get(name, name): 0 - value for name, value in limits.items()} if falls else limits
    )

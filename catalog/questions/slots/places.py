"""Which place each name means, where a data set has a gazetteer."""

from catalog.questions.gazetteer import Gazetteer
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.roles import JOINING
from catalog.questions.search import Trial
from catalog.questions.sketch import Sketch

MAX_NAMESAKES = 8


def settle_places(clause: Clause, lexicon: Lexicon, trial: Trial) -> None:
    if not (gazetteer := lexicon.gazetteer):
        return
    here = lexicon.vocabulary.places["in"]
    compares = bool(clause.each(*JOINING, "gap"))
    for phrase in clause.each("place"):
        found = [gazetteer.places[str(each)] for each in phrase.values]
        states = {str(each.values[0]) for each in clause.meaning(here)}
        states |= {code for each in _named(clause, gazetteer) for code in each}
        # Names in one question are likely to be of one state.
        others = [
            {code for name in each.values for code in gazetteer.places[str(name)].states}
            for each in clause.each("place")
        ]
        shared = set.intersection(*others)
        states = states or (shared if others[1:] and len(shared) == 1 else set())
        inside = [each for each in found if states.intersection(each.states)]
        place = (found := inside or found)[0]
        if found[1:] or not inside:
            more = " If it is none of these, give its state." * (len(found) > MAX_NAMESAKES)
            options = {each.name: each for each in found[:MAX_NAMESAKES]}
            place = trial.ask(f"Which “{phrase.text}” do you mean?{more}", options)
        phrase.become("word", **{place.level: place.name})
    named = _named(clause, gazetteer)
    for state in clause.meaning(here):  # in "Ohio's Delaware County", the state only says which
        says_which = any(state.values[0] in each for each in named)
        if says_which and (not compares or state.words[-1].possessive):
            state.remove()
    if compares and not clause.each("dimension"):
        _side_by_side(clause, lexicon, gazetteer)
    _mark_listed(clause, lexicon)


def keep_places(sketch: Sketch) -> None:
    """With no entities, a condition is on the rows: "counties with a rate over 20%"."""
    request = sketch.request
    if not (sketch.lexicon.gazetteer and request.by and request.thresholds):
        return
    counts = any(each.role == "tallied" for each in sketch.clause.each("each"))
    steps = [{"keep": each.model_dump(exclude_defaults=True)} for each in request.thresholds]
    ranking = [{"rank": request.rank.model_dump(exclude_defaults=True)}] if request.rank else []
    request.then += [*steps, *ranking, *[{"summarize": "count"}] * counts]
    request.thresholds, request.rank = [], None


def _mark_listed(clause: Clause, lexicon: Lexicon) -> None:
    """The "counties" of "which Texas counties" and "how many Texas counties have over 100"."""
    counts = (
        clause.meaning("count") if clause.each("number") and not clause.meaning("change") else []
    )
    for lead in (*counts, *clause.each("which")):
        noun = next((each for each in lead.following() if not lexicon.is_location(each)), lead)
        if noun.kind == "dimension" and (noun.plural or lead.kind == "which"):
            noun.kind, noun.role = "each", "which" if lead.kind == "which" else "tallied"
            noun.senses, noun.key = {id: [] for id in lexicon.dimensions[noun.key]}, ()
            lead.remove()


def _named(clause: Clause, gazetteer: Gazetteer) -> list[tuple[str, ...]]:
    """The states of each place that is settled."""
    names = (str(each.values[0]) for each in clause if each.is_filter)
    return [gazetteer.places[each].states for each in names if each in gazetteer.places]


def _side_by_side(clause: Clause, lexicon: Lexicon, gazetteer: Gazetteer) -> None:
    """Where a county is compared with a state or the nation, neither narrows the other."""
    here, listing = lexicon.vocabulary.places["in"], gazetteer.listing
    states, homes = lexicon.model.dimension(here).values, _named(clause, gazetteer)
    for state in clause.each("somewhere") if homes else ():
        state.become("word", **{here: homes[0][0]})
    places: list[Phrase] = [each for each in clause if lexicon.is_location(each)]
    for phrase in places if len({each.name for each in places}) > 1 else ():
        value = str(phrase.values[0]) if phrase.values else listing.everywhere
        phrase.become("word", **{listing.mixed: states[value].label if value in states else value})

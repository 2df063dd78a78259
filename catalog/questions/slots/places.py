"""Which place each name means, where a data set has a gazetteer."""

from catalog.questions.gazetteer import PLAUSIBLE, Gazetteer, Place
from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.roles import JOINING, PREPOSITIONS
from catalog.questions.search import GUESS, Trial
from catalog.questions.sketch import Earlier, Sketch
from catalog.questions.verdict import MAX_OFFERS

MAX_NAMESAKES = 8


def settle_places(clause: Clause, lexicon: Lexicon, trial: Trial, earlier: Earlier | None) -> None:
    if not (gazetteer := lexicon.gazetteer):
        return
    here = lexicon.vocabulary.places["in"]
    compares = bool(clause.each(*JOINING, "gap"))
    _try_unknown_words(clause, lexicon, gazetteer, trial)
    for phrase in (each for each in clause.each("word") if each.places[1:]):
        place = gazetteer.places[trial.prefer(*phrase.places)]
        trial.loosened |= place.name != phrase.places[0]  # its county or metro area is no stand-in
        phrase.become("word", **{place.level: place.name})
    for phrase in clause.each("place"):
        states = {str(each.values[0]) for each in clause.meaning(here)}
        place = _which(phrase, states, clause, gazetteer, trial)
        phrase.become("word", **{place.level: place.name})
    if earlier:
        _compare_with_the_last(clause, lexicon, earlier)
    named = _named(clause, gazetteer)
    for state in clause.meaning(here):  # in "Ohio's Delaware County", the state only says which
        says_which = any(state.values[0] in each for each in named)
        follows = lexicon.is_location(state.previous("in")) and state.after.kind != "and"
        # But "what share of Ohio lives in Delaware County" has it as the whole.
        says_which &= compares or not clause.meaning("share") or lexicon.is_location(state.before)
        if says_which and (not compares or follows or state.words[-1].possessive):
            state.remove()
    if compares and not clause.each("dimension"):
        _side_by_side(clause, lexicon, gazetteer)
    _mark_listed(clause, lexicon)


def _which(
    phrase: Phrase, states: set[str], clause: Clause, gazetteer: Gazetteer, trial: Trial
) -> Place:
    """The names in one question are likely to be of one state, unless a namesake dwarfs them."""
    found = [gazetteer.places[str(each)] for each in phrase.values]
    if phrase.role == "maybe":
        phrase.role = ""
        return trial.either(*found[:MAX_OFFERS])
    others = [
        {code for name in each.values for code in gazetteer.places[str(name)].states}
        for each in clause.each("place")
    ]
    shared = set.intersection(*others)
    homes = {code for each in _named(clause, gazetteer) for code in each}
    homes = homes or (shared if others[1:] and len(shared) == 1 else set())
    inside = [each for each in found if (states | homes).intersection(each.states)]
    if inside and not states and inside[0].size < PLAUSIBLE * found[0].size:
        found, inside = [found[0], *inside], []
    if len(inside) == 1:
        return inside[0]
    found = inside or found
    more = " If it is none of these, give its state." * (len(found) > MAX_NAMESAKES)
    ask = f"Which “{phrase.text}” do you mean?{more}" if found[1:] else "Do you mean this?"
    return trial.ask(ask, {each.name: each for each in found[:MAX_NAMESAKES]})


def _compare_with_the_last(clause: Clause, lexicon: Lexicon, earlier: Earlier) -> None:
    """After a county's figure, "how does that compare with the state?" names both."""
    filters = earlier.request.filters
    last = [id for id in lexicon.vocabulary.locations if id in filters][-1:]
    new = [each for each in clause if each.kind == "somewhere" or lexicon.is_location(each)]
    if len(new) != 1 or not last or new[0].name in last or filters[last[0]][1:]:
        return
    if (lead := new[0].previous("filler", *PREPOSITIONS)).kind in ("versus", "than"):
        lead.before.insert(Phrase("word", {last[0]: [*filters[last[0]]]}))


def _try_unknown_words(
    clause: Clause, lexicon: Lexicon, gazetteer: Gazetteer, trial: Trial
) -> None:
    """A word that is also a place's name may be meant as one, if it has no rival as the place."""
    places = [e for e in clause if e.kind == "place" or lexicon.is_location(e)]
    here, known = lexicon.vocabulary.places["in"], gazetteer.places
    for word in (each for each in clause.each("unknown") if each.places):
        joined = word.previous("filler").kind in JOINING or word.after.kind in JOINING
        found = [
            name
            for name in word.places
            if joined or all(e.means(here) and e.values[0] in known[name].states for e in places)
        ]
        if not found:
            continue
        if trial.choose([True, False], [GUESS / 2, GUESS]):
            word.kind, word.senses, word.role = "place", {"place": [*found]}, "maybe"
            trial.sure = False


def keep_places(sketch: Sketch) -> None:
    """With no entities, a condition is on the rows: "counties with a rate over 20%"."""
    request = sketch.request
    if not sketch.lexicon.gazetteer:
        return
    _keep_those_that_moved(sketch)
    _keep_to_states(sketch)
    if request.thresholds and not request.by:
        sketch.trial.guess(2 * GUESS)  # it tests people, which only a table's own lines can do
    if not (request.by and request.thresholds):
        return
    counts = any(each.role == "tallied" for each in sketch.clause.each("each"))
    steps = [{"keep": each.model_dump(exclude_defaults=True)} for each in request.thresholds]
    ranking = [{"rank": request.rank.model_dump(exclude_defaults=True)}] if request.rank else []
    request.then += [*steps, *ranking, *[{"summarize": "count"}] * counts]
    request.thresholds, request.rank = [], None


def _keep_those_that_moved(sketch: Sketch) -> None:
    """As in "which counties lost people"."""
    request, clause = sketch.request, sketch.clause
    moves = [each for each in clause.meaning("change") if each.role != "aimless"]
    asked = any(each.role == "which" for each in clause.each("each"))
    if asked and moves and request.change and not (request.rank or request.thresholds):
        side = "less_than" if moves[0].values == ["down"] else "more_than"
        request.then = [*request.then, {"keep": {side: 0}}]


def _keep_to_states(sketch: Sketch) -> None:
    """The District of Columbia is listed with the states, but is not ranked or counted as one."""
    request, here = sketch.request, sketch.lexicon.vocabulary.places["in"]
    judged = request.rank or request.thresholds or request.then
    named = here in request.filters or any(each.values == ["DC"] for each in sketch.clause)
    asked = any(each.name == here for each in sketch.clause.each("each")) or not sketch.earlier
    if request.by == [here] and judged and asked and not (named or request.population):
        request.exclude[here] = [*dict.fromkeys([*request.exclude.get(here, []), "DC"])]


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

"""A follow-up is an edit of the plan before it. This says what the edit keeps and replaces.

An edit is sure if it puts a value in the place of another, or plainly narrows or adds. Where it is
open how much is kept, each way is a rival plan.
"""

from collections.abc import Collection

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase, use
from catalog.questions.roles import SIZES
from catalog.questions.search import Trial
from catalog.questions.sketch import Earlier, Sketch
from catalog.questions.slots.measure import Fit
from catalog.questions.years import moved, years_of
from catalog.semantics.pack import Measure
from catalog.semantics.values import read_filters
from catalog.types import Filters, MeasureRequest

OPENERS = ("again", "and", "only", "versus", "minus", "including", "back", "forget")
OF_THE_MEASURE = {"share", "whole", "per", "percent_of", "minus", "gap", "gap_as", "across", "then"}
OPERATIONS = OF_THE_MEASURE | {"change", "rank", "tally", "peers"}
GROUP = ("them", "those", "these", "they", "their")


def points_back(clause: Clause) -> bool:
    """Whether a message says that it goes on from the last, as "and", "those" and "there" do."""
    pointers = [
        each
        for each in clause.each("those")
        if not any(word.kind in ("name", "entities") for word in each.preceding())
    ]
    there = any(
        e.says("there") and e.before.kind not in ("be", "entities") and e.after.kind != "be"
        for e in clause
    )
    again = any(each.key[1:] or each.says("instead") for each in clause.each("again"))
    return clause.edge.next("filler").kind in OPENERS or there or again or bool(pointers)


def _asks(clause: Clause) -> bool:
    return any(
        e.kind == "which" or (e.kind == "word" and e.key[:1] == ("how",)) or e.role == "which"
        for e in clause
    )


def is_kept(
    earlier: Earlier, clause: Clause, own: list[Fit], lexicon: Lexicon, trial: Trial
) -> bool:
    """Whether a message edits the earlier plan, and does not start afresh."""
    dimensions = lexicon.model.dimensions
    topics = own and any(cue.partition("=")[0] not in dimensions for cue in own[0].line)
    named = topics and any(e.is_topic and not e.means("share", "count") for e in clause)
    counts = own and any(each.after.kind == "word" for each in clause.meaning("count"))
    whole = (named or counts) and not own[0].misfits[0]
    lists = any(e.role == "which" for e in clause.each("each")) and (
        whole or clause.each("condition") or any(map(lexicon.is_location, clause))
    )
    if clause.points_back or not (whole or lists):
        return trial.prefer(True, False)
    if lists and any(map(lexicon.is_kind, clause)):  # "which rural clinics..." says its own scope
        return trial.either(False, True) if not any(map(lexicon.is_location, clause)) else False
    filters, dated = earlier.request.filters, bool(clause.each("period"))
    if places := list(filter(lexicon.is_location, clause)):
        again = any(_is_the_same(each, filters, lexicon) for each in places)
        open_ = again and earlier.request.periods and not dated
        return trial.either(True, False) if open_ else trial.prefer(False, True)
    said = {each.name for each in clause if each.is_filter}
    if filters and filters.keys() <= said and (dated or not earlier.request.periods):
        return trial.prefer(False, True)  # it leaves nothing to carry over
    spread = any(
        map(lexicon.describes_entities, (id for e in clause.each("each") for id in e.senses))
    )
    if spread and len(filters.get(lexicon.entity or "", ())) == 1:
        trial.notes.append("The thread's place is not carried over.")
        return False  # one entity is of only one kind
    placed, kinds = any(map(lexicon.describes_entities, filters)), any(map(lexicon.is_kind, clause))
    if dated and (kinds or not placed):
        trial.notes += ["The thread's place is not carried over."] * placed
        return trial.prefer(False, True)
    if (filters or trial.doubt) and (_asks(clause) or kinds):
        ways = (False, True) if lists or dated else (True, False)
        return trial.ask("Does that go on from the last question?", {str(e): e for e in ways})
    return trial.prefer(True, False)


def _is_the_same(place: Phrase, filters: Filters, lexicon: Lexicon) -> bool:
    held = filters.get(place.name, [])
    if place.kind == "name" and lexicon.names:
        return any(id in held for id in lexicon.names.fits(str(place.values[0])))
    return bool(held) and held == place.values


def carried(
    earlier: MeasureRequest, measure: Measure, clause: Clause, lexicon: Lexicon, trial: Trial
) -> MeasureRequest:
    """All of the earlier plan or, for another measure, its who, where and when."""
    request = earlier.model_copy(deep=True)
    request.filters, request.exclude = (
        _ids(e, lexicon) for e in (request.filters, request.exclude)
    )
    if request.measures[0] == measure.id:
        return request
    model, vocabulary, taken = lexicon.model, lexicon.vocabulary, lexicon.dimensions_of(measure.id)
    steps = OF_THE_MEASURE & request.model_dump(exclude_defaults=True).keys()
    kept = request.model_dump(exclude=trial.either(set(), steps) if steps else set())
    kept["measures"] = [measure.id]
    kept["periods"] = moved(earlier, measure.id, lexicon)
    if (
        _asks(clause)
        and not clause.each("period")
        and (earlier.periods[1:] or any(not str(e).isdecimal() for e in earlier.periods))
    ):
        series = {"periods": kept["periods"], "change": kept["change"]}
        kept |= trial.either({"periods": [], "change": None}, series) if not lexicon.dated else {}
    follows = model.period_kind(measure).reads.get("cohort", 0)
    if follows and "cohort" not in model.period_kind(earlier.measures[0]).reads:
        later = trial.either(0, follows)  # the rate reported then, or for those who began then
        kept["periods"] = [e + later if isinstance(e, int) else e for e in kept["periods"]]
    kept["constant_dollars"] &= measure.unit == "dollars"
    kept["by"] = [
        id
        for id in (*request.by, None if kept.get("gap") else request.gap)
        if id and (id in taken or id not in model.dimensions)
    ]
    uncarried = () if any(each.says("instead") for each in clause) else vocabulary.uncarried
    for name in ("filters", "exclude"):
        lost = {id for id in kept[name] if id not in taken or id in uncarried}
        trial.guess(bool(lost - {*measure.inherent, *vocabulary.subject_filters}))
        kept[name] = {id: values for id, values in kept[name].items() if id not in lost}
    trial.guess(bool(steps or request.tally))
    return MeasureRequest.model_validate(kept)


def _ids(filters: Filters, lexicon: Lexicon) -> Filters:
    """A model's request may have labels."""
    return {
        id: [int(v) if lexicon.model.is_entity(id) and v.isdecimal() else v for v in values]
        for id, values in read_filters(lexicon.model, filters).items()
    }


def make_room(sketch: Sketch) -> dict[str, str]:
    """Drops what the new words replace. Gives the lists that they add to, with how."""
    if not sketch.earlier:
        return {}
    clause, request, lexicon = sketch.clause, sketch.request, sketch.lexicon
    _point_to_leaders(sketch, sketch.earlier)
    for back in (e for e in sketch.filters if e.before.kind in ("with", "including")):
        if request.exclude.get(back.name) == back.values:  # "with Ohio", after "without Ohio"
            back.role, _ = "including", request.exclude.pop(back.name)
    new = [each for each in sketch.filters if not each.negated and each.role != "including"]
    added = {each.name: how for each in new if (how := _adds(each, sketch))}
    gone = {id for each in new if each.name not in added for id in _displaced(each, sketch)}
    gone |= {id for each in clause.each("every") for id in each.senses}
    if any(each.role != "whole" for each in clause.each("everywhere")):
        gone |= {lexicon.entity or "", *lexicon.vocabulary.locations}
    replaced = {each.name for each in new if not each.negated} - added.keys()
    _drop(sketch, gone - added.keys(), replaced)
    if clause.meaning("count", "amount") and "share" not in sketch.wants:  # "how many is that?"
        request.share, request.whole = [], {}
    _doubt_the_rest(sketch, added.keys())
    joins = any(e.says("plus", "too", "also", "out of") and not e.used for e in clause)
    sketch.trial.guess(joins and bool(new or request.measures != sketch.earlier.request.measures))
    return added


def _adds(phrase: Phrase, sketch: Sketch) -> str:
    """As in "vs Texas" and "add Texas", and in "Texas instead of Ohio" after a list."""
    request, lead = sketch.request, phrase.previous("in", "at", "for", "to", "with")
    held = request.filters.get(phrase.name, [])
    if phrase.name in request.exclude and lead.kind == "and" and sketch.trial.either(True, False):
        phrase.negated = True  # "and Iowa", after "excluding Ohio"
    elif (
        held
        and lead.role != "joins"
        and (lead.kind in ("versus", "than") or lead.says("add", "plus"))
    ):
        sketch.trial.guess(bool(sketch.clause.each("period")))  # is the period for both?
        how = "versus" if lead.kind in ("versus", "than") else "and"
        lead.become("and")
        lead.used = True
        return how
    elif any(e.negated and e.name == phrase.name and e.values[0] in held for e in sketch.filters):
        return "and"
    return ""


def _displaced(phrase: Phrase, sketch: Sketch) -> set[str]:
    """The other dimensions whose filters a new one takes the place of."""
    lexicon, request, trial = sketch.lexicon, sketch.request, sketch.trial
    vocabulary, entity = lexicon.vocabulary, lexicon.entity or ""
    held = request.filters.keys() - {each.name for each in sketch.filters}
    places, kinds = {entity, *vocabulary.locations}, {*filter(lexicon.describes_entities, held)}
    subjects = {*vocabulary.wholes, *vocabulary.subject_filters}
    if phrase.negated or phrase.role == "whole":
        return set()
    if phrase.name == entity:
        return kinds | {*filter(lexicon.describes_entities, request.exclude)}
    if phrase.name in places:
        return places - {entity} if sketch.named[1:] and _narrows(sketch) else places
    # An exclusion may have gone with the value that is replaced, as may a narrow code's level.
    replaced = [str(each) for each in request.filters.get(phrase.name, [])]
    trial.guess(any(replaced == each for each in request.exclude.values()))
    trial.guess(
        phrase.name in vocabulary.codes
        and bool(held & subjects)
        and any("." in e[-5:-4] for e in replaced)
    )
    if lexicon.is_kind(phrase) and len(sketch.named) == 1:
        trial.guess(not any(map(lexicon.is_location, sketch.clause)))
        return {entity}
    if lexicon.is_kind(phrase) and any(map(lexicon.is_location, sketch.filters)):
        request.thresholds = []
        return kinds  # a place and a kind together say all of who is meant
    if _narrows(sketch) or replaced:
        return set()
    if lexicon.is_kind(phrase):
        rivals = {*vocabulary.rivals.get(phrase.name, ())}
        others = kinds - rivals - {*vocabulary.locations}
        widens = phrase.before.kind == "all" and kinds - places
        trial.guess(bool(widens))
        return rivals | (trial.either(others, set()) if others else set())
    others = held - kinds - subjects if phrase.name not in subjects else set()
    return trial.either(others, set()) if others else set()


def _narrows(sketch: Sketch) -> bool:
    pointed = any(each.says(*GROUP, "ones", "the ones") for each in sketch.clause)
    return (
        pointed or bool(sketch.clause.each("only")) or any(e.role == "part" for e in sketch.filters)
    )


def _drop(sketch: Sketch, gone: Collection[str], replaced: Collection[str] = ()) -> None:
    request, lexicon = sketch.request, sketch.lexicon
    lost = {id for id in gone if id in request.filters and id not in replaced}
    for id in {*gone, *replaced}:
        request.filters.pop(id, None)
        request.exclude.pop(id, None)
    if lost & {*request.share}:  # the new group is the part
        request.share = [each.name for each in sketch.filters if not lexicon.is_location(each)][:1]
        request.whole = {}
    if request.gap in (*lost, *replaced):
        request.gap, request.gap_as = None, "difference"
    single = [
        each.name
        for each in sketch.filters
        if each.name in replaced and not (each.values[1:] or each.joiner)
    ]
    if lexicon.entity in single or {*single} & {*request.by}:  # one row is left to rank or sum up
        request.rank, request.tally, request.across, request.then = None, None, None, []
    if lexicon.entity in replaced:
        request.thresholds, request.population = [], None
    request.by = [id for id in request.by if id not in (*lost, *single)]


def _doubt_the_rest(sketch: Sketch, added: Collection[str]) -> None:
    """A message that names its subject again may mean it without the earlier groups and steps."""
    clause, request, lexicon = sketch.clause, sketch.request, sketch.lexicon
    general = {*lexicon.vocabulary.general} - {*lexicon.vocabulary.people}
    counts = any(each.after.kind == "word" for each in clause.meaning("count"))
    topics = [
        e for e in clause if e.words and any(not v for v in e.senses.values()) and e.kind == "word"
    ]
    topics = [e for e in topics if not e.means(*general, "count", "amount", "share")]
    topics = [
        e
        for e in topics
        if not (e.before.is_filter and e.means(*lexicon.vocabulary.people) and not _asks(clause))
    ]
    alls = [each for each in clause.each("all") if not each.after.means("population")]
    whole = [*alls, *clause.meaning("total")]
    points = any(
        each.says(*GROUP, "that", "instead") or (each.role == "whole" and each.kind == "everywhere")
        for each in clause
    ) or (clause.meaning("share") and not (topics or counts))
    if points or not (topics or counts or whole or clause.each(*SIZES)):
        return
    widens = any(lexicon.is_noun(e.after) for e in whole)
    loose = [
        id
        for id in request.filters
        if id not in (*added, lexicon.entity, *lexicon.vocabulary.locations)
        and lexicon.describes_entities(id) == widens
        and not any(
            cue.startswith(id)
            for line in lexicon.cues[sketch.measure.id].when[:1]
            for cue in line.split()
        )
    ]
    steps = OPERATIONS & request.model_dump(exclude_defaults=True).keys() if not widens else set()
    if not (loose or steps):
        return
    afresh = bool(whole or _asks(clause) or clause.each(*SIZES) or sketch.trial.doubt)
    if sketch.trial.either(afresh, not afresh):
        _drop(sketch, loose)
        for name in steps:
            setattr(request, name, MeasureRequest.model_fields[name].get_default())
        request.periods = request.periods[-1:] if "change" in steps else request.periods
        request.by = [id for id in request.by if "rank" not in steps or clause.meaning("rank")]


def _point_to_leaders(sketch: Sketch, earlier: Earlier) -> None:
    """After a ranking, "its" is the first row and "their" all that were listed."""
    request, clause, lexicon = sketch.request, sketch.clause, sketch.lexicon
    rank = request.rank
    if not rank or clause.meaning("rank") or clause.each(*SIZES):
        return
    counted = clause.meaning("count") and not clause.meaning("total", "pooled")
    single = any(
        e.says("its") or (e.says("it", "that") and _asks(clause) and counted) for e in clause
    )
    group = any(each.says(*GROUP) for each in clause)
    if single or (group and rank.limit != type(rank)().limit):
        count = sketch.trial.prefer(*((1, rank.limit) if single else (rank.limit, 1)))
    elif group or request.measures != earlier.request.measures or clause.meaning("total", "pooled"):
        topics = [each for each in clause if each.is_topic and not each.means("total", "pooled")]
        of_all = not group and topics and clause.meaning("total", "pooled")  # "total fines"
        count = sketch.trial.either(*((0, rank.limit) if of_all else (rank.limit, 1, 0)))
    elif _asks(clause):
        count = sketch.trial.either(1, 0)
    else:
        return
    sketch.trial.guess(bool(count) and not earlier.leaders)
    for id, values in _ids(earlier.leaders, lexicon).items() if count else ():
        _drop(
            sketch,
            [*filter(lexicon.describes_entities, request.filters)] if id == lexicon.entity else [],
        )
        request.filters[id], request.rank, request.thresholds = values[:count], None, []
        request.by = [id] * (count > 1 and not clause.meaning("total", "pooled"))


def take_the_one_before(sketch: Sketch) -> None:
    """After two plans that differ in one thing, "the change", "the gap" and "both" take the two."""
    clause, request, earlier, lexicon = (
        sketch.clause,
        sketch.request,
        sketch.earlier,
        sketch.lexicon,
    )
    if not (earlier and earlier.before) or any(map(lexicon.is_location, sketch.filters)):
        return
    one, two = earlier.before, earlier.request
    differing = [
        name for name in type(one).model_fields if getattr(one, name) != getattr(two, name)
    ]
    compares = clause.each("gap", "ratio", "both", "more", "fewer") or clause.meaning("pooled")
    if differing == ["periods"] and not (two.periods[1:] or clause.each("period")):
        if compares or clause.meaning("change", "scale"):
            both = {year for each in (one, two) for year in each.periods or years_of(each, lexicon)}
            request.periods = sorted(both, key=str)
            use(clause.each("both"))
    elif differing == ["filters"] and one.filters.keys() == two.filters.keys():
        ids = [id for id in two.filters if one.filters[id] != two.filters[id]]
        pointed = any(e.says(*GROUP, "the two") for e in clause) and lexicon.describes_entities(
            ids[0]
        )
        if not ids[1:] and (
            compares or (pointed and sketch.trial.either(not sketch.filters, bool(sketch.filters)))
        ):
            request.filters[ids[0]] = [*dict.fromkeys([*one.filters[ids[0]], *two.filters[ids[0]]])]
            sketch.lists[ids[0]] = "and"
            sketch.break_down(*ids * (not clause.meaning("pooled")))
            use(clause.each("both"))

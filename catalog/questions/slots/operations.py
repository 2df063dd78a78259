"""What is done with a measure: a gap, a change, a summary, a count of those that moved."""

from catalog.errors import Refusal
from catalog.questions.phrases import use
from catalog.questions.roles import described
from catalog.questions.sketch import Sketch
from catalog.questions.thread import take_the_one_before
from catalog.types import Rank

COMPARATIVES = ("more", "fewer", "more_than", "less_than")


def fill_operations(sketch: Sketch) -> None:
    for flag in ("constant_dollars", "peers", "same_institutions"):
        if value := sketch.clause.take(flag):
            setattr(sketch.request, flag, value == "true")
            if flag == "constant_dollars" and sketch.measure.constant_dollars:
                sketch.request.nominal_dollars = value == "false"
    use(each for each in sketch.clause.each("versus") if each.after.means("peers"))
    if residents := sketch.clause.take("per_capita"):
        sketch.request.per_capita = int(residents)
    take_the_one_before(sketch)
    for fill in (_comparison, _change, _summary, _tally):
        fill(sketch)
    # After the figure's own words, its margin may be wanted only as well as it.
    late = any(e.is_topic for m in sketch.clause.meaning("margin") for e in m.preceding())
    if sketch.clause.take("margin") and (not late or sketch.trial.either(True, False)):
        sketch.request.then = [*sketch.request.then, {"margin": True}]


def _comparison(sketch: Sketch) -> None:
    """Between two groups it is a gap or a choice, and between two periods a change."""
    clause, request = sketch.clause, sketch.request
    if not (words := clause.each(*COMPARATIVES, "gap", "ratio", "minus")):
        return
    listed = (*sketch.lists, *request.by, request.gap)
    pairs = [id for id, values in request.filters.items() if len(values) == 2 and id in listed]
    chooses = clause.each("who") or any(e.says("which") or e.role == "which" for e in clause)
    lists = sketch.lists or dict.fromkeys(pairs, "")
    versus = "versus" in lists.values()
    if (
        words[0].kind in COMPARATIVES
        and lists
        and (chooses or "or" in lists.values())
        and (not versus or not clause.each("than", "each", "more_than", "less_than"))
    ):
        use(words)  # "who has more, A or B?"
        sketch.break_down(*lists)
        request.rank = Rank(order="highest" if words[0].kind == "more" else "lowest")
    elif len(pairs) == 1:
        use(words)
        request.gap, request.by = pairs[0], [id for id in request.by if id != pairs[0]]
        request.gap_as = "ratio" if clause.each("ratio") else "difference"
        # "Which states have more men than women" wants only some of the rows.
        sketch.trial.guess(bool(chooses and request.by and not clause.meaning("rank")))
    elif _has_two_periods(sketch) and not (pairs or clause.each("ratio")):
        use(words)
        request.change = "difference"


def _change(sketch: Sketch) -> None:
    clause, request = sketch.clause, sketch.request
    changes, scales, scale = clause.meaning("change"), clause.meaning("scale"), clause.take("scale")
    is_rate = sketch.measure.unit == "percent" or bool(request.share)
    use(changes)
    if (whole := sketch.lexicon.cues[sketch.measure.id].change_in) and (changes or scale):
        # "Gained from migration" is the figure itself, and "migration rose" is a change in it.
        topics = [each for each in clause if each.is_topic and each.words]
        itself = any({e.key[0], e.before.kind} & {"from", "to", "until", "since"} for e in topics)
        if not _has_two_periods(sketch) and (itself or sketch.trial.prefer(False, True)):
            request.percent_of = whole if scale == "percent" else None
            return
    if changes or request.change or (scale and not request.gap and _has_two_periods(sketch)):
        request.change = "percent" if (scale or request.change) == "percent" else "difference"
    elif scale == "percent" and request.gap and not is_rate:
        request.gap_as = "percent"
    elif scale and (scale == "percent") != (is_rate and not request.gap):
        scales[0].used = False
    for share in clause.meaning("share") if request.share and changes else ():
        run = share.run(lambda e: e.kind in ("of", "word", "option"))
        inverted = any(each in changes for each in run)
        sketch.trial.guess(inverted)  # in either order
        if inverted and sketch.trial.either(True, False):
            request.then = [{"share": request.share}]  # "women's share of the drop"
            request.share, request.change = [], "difference"


def _has_two_periods(sketch: Sketch) -> bool:
    own, carried = sketch.clause.each("period"), sketch.request.periods
    return len(own) > 1 or bool(carried and (carried[1:] or own or " to " in str(carried[0])))


def _summary(sketch: Sketch) -> None:
    """The change at the median entity is not the change in the median."""
    clause, request, lexicon = sketch.clause, sketch.request, sketch.lexicon
    word = next(iter(clause.meaning("across") or clause.meaning("average")), clause.edge)
    run = described(word, lexicon) if word is not clause.edge else []
    one = bool(run) and not run[-1].plural
    one = one and (run[-1].after.kind != "word" or word.before.kind in ("at", "did"))
    of_changes = (
        bool(request.change)
        and word is not clause.edge
        and (one or word.after.means("change", "scale"))
    )
    unweighted = clause.take("weighted") or one
    mean = "average" in sketch.wants or (unweighted and sketch.measure.aggregate != "mean")
    how = clause.take("across") or ("mean" if mean or of_changes else "")
    if not (lexicon.entity or request.by) and how and how in sketch.measure.title.lower().split():
        how = ""  # the measure is that median already
    for id in sketch.measure.always_by:  # a median that each entity reports itself
        for value, known in lexicon.model.dimension(id).values.items():
            if known.label.lower() == how and id not in request.filters:
                request.filters[id], how = [value], ""
    if how and len(sketch.named) == 1 and not _has_two_periods(sketch):
        raise Refusal(f"One {lexicon.entity} has a single figure here, so it has no {how}.")
    if how and of_changes and lexicon.entity:
        sketch.break_down(lexicon.entity)
        request.across, request.then = None, [{"summarize": how, "over": [lexicon.entity]}]
        if sketch.measure.additive and not clause.meaning("scale"):
            request.change = "percent"  # since entities differ so much in size
    elif how:
        request.across = "median" if how == "median" else "mean"


def _tally(sketch: Sketch) -> None:
    """As in "how many states had fewer in 2022 than in 2017"."""
    clause, request = sketch.clause, sketch.request
    moves = [each for each in clause.meaning("change") if each.role != "aimless"]
    for counted in (each for each in clause.each("each") if each.role == "counted"):
        counted.used = bool(moves)
        if moves:
            request.tally = "fell" if moves[0].values == ["down"] else "rose"
        if (
            counted.name in sketch.lexicon.vocabulary.places.values()
            and "DC" in sketch.lexicon.states
        ):
            request.exclude[counted.name] = [*{*request.exclude.get(counted.name, []), "DC"}]
            sketch.trial.notes.append("The District of Columbia is not counted as a state.")
    for count in (
        clause.meaning("count") if moves and sketch.lexicon.entity and not request.tally else ()
    ):
        if count.says("how many") and count.after.kind in ("of", "have", "did", "those"):
            sketch.break_down(sketch.lexicon.entity or "")  # "how many of them grew?"
            request.tally = "fell" if moves[0].values == ["down"] else "rose"
            sketch.trial.guess()

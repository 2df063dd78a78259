"""Rankings: of what, in which order, and how many."""

from catalog.questions.lexicon import Lexicon
from catalog.questions.phrases import Clause, Phrase
from catalog.questions.roles import SIZES, described, is_superlative
from catalog.questions.sketch import Sketch
from catalog.types import Rank

JUDGED = {"best": "highest", "worst": "lowest"}
MOST = 1000  # rows


def mark_sought(clause: Clause, lexicon: Lexicon) -> None:
    """The "Ohio" of "where does Ohio rank" is looked for in the ranking, and does not narrow it."""
    for rank in (each for each in clause.meaning("rank") if each.says("rank")):
        place = next((e for e in rank.preceding() if e.is_filter and lexicon.is_location(e)), None)
        if place and any(each.kind == "did" for each in place.preceding()):
            place.role = "sought"


def fill_rank(sketch: Sketch) -> None:
    clause, request = sketch.clause, sketch.request
    words = list(filter(is_superlative, clause))
    if not (words or request.rank):
        return
    rank = request.rank or Rank()
    # "Ranked" gives no order, and neither does the "top" of "top 5" after a ranking.
    ordering = [
        e for e in words if not (e.key[0].startswith("rank") or (e.says("top") and request.rank))
    ]
    orders = [SIZES.get(each.kind) or str(each.values[0]) for each in ordering]
    for word in words:
        word.used = word not in ordering or orders[ordering.index(word)] == orders[0]
    if orders:
        rank = Rank.model_validate({"order": _order(orders[0], sketch), "limit": rank.limit})
    for number in (each for each in clause.each("number") if each.name == "plain"):
        beside = {
            number.before,
            number.after,
            number.next("entities", "word", "each", "that", "have", "with"),
        }
        if beside & {*words} or number.before.kind == "each" or not (words and number.words):
            rank.limit, number.used = max(1, min(int(number.values[0]), MOST)), True
            break
    rank.place = int(clause.take("place") or rank.place)
    for sought in (each for each in sketch.filters if each.role == "sought"):
        rank.find = sought.values[0] if isinstance(sought.values[0], int) else str(sought.values[0])
        sketch.break_down(*[sought.name] * (sought.name != sketch.lexicon.entity))
    request.rank = rank
    _choose_rows(sketch, rank, words)


def _order(order: str, sketch: Sketch) -> str:
    trial, changes = sketch.trial, sketch.clause.meaning("change")
    if order in JUDGED and not sketch.lexicon.cues[sketch.measure.id].higher_is_better:
        return trial.ask("Is that the highest or the lowest?", {e: e for e in JUDGED.values()})
    order = JUDGED.get(order, order)
    if changes and all(each.role == "aimless" for each in changes):
        return trial.ask("A rise or a fall?", {"rise": "highest", "fall": "lowest"})
    if any(each.values == ["down"] for each in changes):
        trial.guess(order == "lowest")  # the smallest drop is at neither end of a sorted list
        return "lowest" if order == "highest" else "highest"
    return order


def _choose_rows(sketch: Sketch, rank: Rank, words: list[Phrase]) -> None:
    clause, request, entity = sketch.clause, sketch.request, sketch.lexicon.entity or ""
    within = [
        e for e in clause.each("each") if e.role in ("each", "by") and e.used and e.name != entity
    ]
    others = set(request.by) - {each.name for each in within}
    if within and (others or any(described(each, sketch.lexicon) for each in words)):
        rank.within, rank.limit = (
            [e.name for e in within],
            rank.limit if clause.each("number") else 1,
        )
        sketch.trial.guess(within[0].role == "by")  # "the largest clinic by state"
    elif within and not words:
        sketch.trial.guess()  # "by race", after a ranking
    if not request.by and (clause.each("who") or any(e.says("which") for e in clause)):
        sketch.break_down(*[*sketch.lists][-1:])  # "of A and B, which had the most?"
    if any(each.says("when") for each in clause) and not (request.by or request.periods):
        request.periods = ["all"]
    timed = clause.meaning("trend") or request.periods == ["all"]
    if not timed and any(len(request.filters.get(id, ())) == 1 for id in request.by or [entity]):
        request.rank = None  # there is only one row, so "the most" must mean something else
        for word in words:
            word.used = False
    sketch.trial.guess(len(set(request.by) - {*rank.within}) > 1)

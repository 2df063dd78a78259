"""Numbers that test a figure: "at least 10,000", "between 10% and 20%", "500 beds or more"."""

from catalog.questions.phrases import Clause, Phrase

COMPARATORS = ("at_least", "more_than", "at_most", "less_than")
OPPOSITES = dict(zip(COMPARATORS, reversed(COMPARATORS), strict=True))
TRAILING = {"or_more": "at_least", "or_less": "at_most"}
RANGE = 1000  # the most that a range's top can be times its bottom


def bind_numbers(clause: Clause) -> None:
    """A bound has its limits as senses, and its number's unit as its role."""
    for phrase in clause:
        before = phrase.before
        year = phrase.name == "year" and not phrase.key[1:] and phrase.after.kind == "word"
        if phrase.says("most") and before.says("where"):
            _bind(phrase, "percent", {"more_than": 50})
        elif phrase.kind == "number" and not _bind_range(phrase):
            _bind_one(phrase, phrase.name, phrase.values[0])
        elif before.kind in COMPARATORS and (year or phrase.says("one")):
            _bind_one(phrase, "plain", phrase.values[0] if year else 1)
    for bound in clause.each("bound"):
        verb = bound.previous("with", "that", "have").previous("all")  # "skip any with under 100"
        if (
            verb.kind in ("not", "forget")
            and verb.after is not bound
            and (verb.words[0].set_off or verb.kind == "forget")
        ):
            bound.senses = {OPPOSITES[name]: values for name, values in bound.senses.items()}
            verb.remove()


def _bind_range(low: Phrase) -> bool:
    between, joiner, high = low.before, low.after, low.after.after
    if (between.kind, joiner.kind, high.kind) != ("between", "and", "number"):
        return False
    if float(low.values[0]) * RANGE > float(high.values[0]):  # not "between 1 and 5 million"
        limits = {"at_least": low.values[0], "at_most": high.values[0]}
        _bind(low, high.name, limits, between, joiner, high)
    return True


def _bind_one(number: Phrase, unit: str, value: str | int | float) -> None:
    before, after = number.before, number.after
    last = [number, *number.run(lambda each: each.kind == "word")][-1].after
    if before.kind in COMPARATORS:
        _bind(number, unit, {before.kind: value}, before)
    elif before.says("under", "minimum"):
        _bind(number, unit, {"less_than" if before.says("under") else "at_least": value}, before)
    elif after.says("+"):
        _bind(number, unit, {"at_least": value}, after)
    elif last.kind in TRAILING or last.says("minimum", "min"):
        _bind(number, unit, {TRAILING.get(last.kind, "at_least"): value}, last)
    elif before.kind == "with" and after.kind in ("in", "word"):
        number.note = f"“{number.text}” is taken as a minimum."
        _bind(number, unit, {"at_least": value})


def _bind(number: Phrase, unit: str, limits: dict[str, str | int | float], *words: Phrase) -> None:
    number.absorb(*words)
    number.become("bound", **limits)
    number.role = unit

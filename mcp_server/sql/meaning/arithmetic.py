"""What it is to divide, subtract or add two figures. Anything else is left unsettled."""

from dataclasses import replace
from math import isclose

from catalog.prose import lowered
from catalog.semantics.pack import Operand
from mcp_server.sql.meaning.sense import Sense, in_full, named_beside


def quotient(top: Sense, bottom: Sense) -> Sense:
    top, bottom = top.narrowed_as(bottom), bottom.narrowed_as(top)
    found = _quotient(top, bottom) or unknown(f"{in_full(top)} divided by {in_full(bottom)}", top)
    settled = found.settled and bottom.settled
    return replace(found, factor=top.factor / bottom.factor, quotient=True, settled=settled)


def _quotient(top: Sense, bottom: Sense) -> Sense | None:
    last, base = top.operations[-1:], top.against
    if last in (("change",), ("gap",)) and base and base.kind == bottom.kind:
        if (base.group, base.periods, base.shifted) != (
            bottom.group,
            bottom.periods,
            bottom.shifted,
        ):
            return None
        level = replace(top, operations=top.operations[:-1])
        return level.then(
            "percent_change" if "change" in last else "percent_gap", f"percent {top.name}"
        )
    if top.kind == bottom.kind and top.group == bottom.group and _is_later(top, bottom):
        ratio = top.then("change_ratio", f"ratio of later to earlier {top.name}")
        return replace(ratio, periods=_ends(bottom, top), against=bottom)
    if derived := _measure_of(top, bottom):
        return derived
    if top.kind != bottom.kind:
        name = f"{named_beside(top, bottom)} divided by {named_beside(bottom, top)}"
        return replace(
            top.set_against(bottom, "per", name), measures=top.measures + bottom.measures
        )
    if top.periods != bottom.periods:
        return None
    if _lies_within(top, bottom):
        name = f"share of {named_beside(bottom, top)} made up by: {top.beside(bottom) or 'its row'}"
        return top.set_against(bottom, "share", name)
    return top.set_against(bottom, "ratio", f"ratio of {_pair(top, bottom, 'to')}")


def difference(left: Sense, right: Sense) -> Sense:
    left, right = left.narrowed_as(right), right.narrowed_as(left)
    found = _difference(left, right) if isclose(left.factor, right.factor) else None
    if found is None:
        return unknown(f"{in_full(left)} minus {in_full(right)}", left)
    return replace(found, settled=left.settled and right.settled)


def _difference(left: Sense, right: Sense) -> Sense | None:
    if left.kind != right.kind:
        name = f"{named_beside(left, right)} minus {named_beside(right, left)}"
        return replace(
            left.set_against(right, "minus", name), measures=left.measures + right.measures
        )
    if left.group != right.group:
        gap = left.set_against(right, "gap", f"gap in {_pair(left, right, 'minus')}")
        return gap if left.periods == right.periods else None
    if _is_later(right, left):  # the size of a fall: its sign is turned
        return scaled(difference(right, left), -1)
    if not _is_later(left, right):
        return None
    change = left.then("change", f"change in {left.name}")
    return replace(change, periods=_ends(right, left), against=right)


def less_one(ratio: Sense, number: float) -> Sense | None:
    """As in `100 * new / old - 100`."""
    last = ratio.operations[-1:]
    if not (ratio.against and last in (("change_ratio",), ("ratio",)) and ratio.factor == number):
        return None
    level = replace(ratio, operations=ratio.operations[:-1])
    if "ratio" in last:
        return level.then("percent_gap", f"{ratio.name}, as a percent above")
    return level.then("percent_change", f"percent change in {ratio.against.name}")


def total(left: Sense, right: Sense) -> Sense:
    """Two groups of one dimension, taken together."""
    apart = [id for id in left.filters if left.filters[id] != right.filters.get(id)]
    if len(apart) == 1 and apart[0] in right.filters and left.model:
        id = apart[0]
        values = left.filters[id] + right.filters[id]
        merged = [replace(each, filters=each.filters | {id: values}) for each in (left, right)]
        if merged[0] == merged[1] and left.model.pack.dimensions[id].disjoint(values):
            return replace(merged[0], worded=left.worded - {id})
    return unknown(f"{in_full(left)} plus {in_full(right)}", left)


def scaled(sense: Sense, factor: float) -> Sense:
    return replace(sense, factor=sense.factor * factor)


def unknown(words: str, like: Sense | None = None) -> Sense:
    return Sense(words, like.model if like else None, settled=False)


def _pair(one: Sense, other: Sense, link: str) -> str:
    return f"{one.name}, {one.beside(other) or 'all'} {link} {other.beside(one) or 'all'}"


def _year(sense: Sense) -> int | None:
    """The file year of a figure that has one period."""
    if not (len(sense.periods) == 1 and sense.model and sense.measures):
        return None
    return sense.model.period_kind(sense.measures[0]).year_of(sense.periods[0])


def _is_later(one: Sense, other: Sense) -> bool:
    if one.shifted != other.shifted:
        return other.shifted
    return 0 < (_year(other) or 0) < (_year(one) or 0)


def _ends(first: Sense, last: Sense) -> tuple[str, ...]:
    return last.periods if first.shifted else first.periods + last.periods


def _lies_within(part: Sense, whole: Sense) -> bool:
    known = part.model.pack.dimensions if part.model else {}
    return {*whole.conditions} <= {*part.conditions} and all(
        id in part.filters
        and all(any(known[id].contains(v, own) for v in values) for own in part.filters[id])
        for id, values in whole.filters.items()
    )


def _measure_of(top: Sense, bottom: Sense) -> Sense | None:
    """The pack's own rate, if these are its two terms."""

    def fits(sense: Sense, operand: Operand | None) -> bool:
        return bool(operand and operand.measure in {*sense.measures, *sense.aliases}) and all(
            sense.filters.get(id) == (value,)
            for id, value in (operand.filters if operand else {}).items()
        )

    if not top.model or top.operations != bottom.operations or _year(top) != _year(bottom):
        return None
    for measure in top.model.measures.values():
        if measure.of and measure.over and fits(top, measure.of) and fits(bottom, measure.over):
            own = {*measure.of.filters, *measure.over.filters}
            filters = {id: values for id, values in top.filters.items() if id not in own}
            whole = {id: v for id, v in filters.items() if id not in measure.over.without}
            rest = {id: values for id, values in bottom.filters.items() if id not in own}
            if whole == rest and {*measure.over.without} <= {*filters}:
                name = lowered(measure.title)
                return replace(
                    top, name=name, measures=(measure.id,), filters=filters, worded=frozenset()
                )
    return None

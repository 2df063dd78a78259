"""Work out a query's expressions for each code of a nested table.

An outcome is a list with one item a code, or a single item where the code makes no difference.
"""

import operator
import re
from collections.abc import Callable
from enum import Enum
from fnmatch import translate
from functools import lru_cache
from itertools import repeat
from typing import Any

from sqlglot import exp

from catalog.rules.lineage.graph import Aggregate, Either, Field, Inner, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.lineage.shapes import number_in


class Unknown(Enum):
    UNDECIDED = 1  # depends on the code in a way that cannot be worked out
    FREE = 2  # depends on something else, so it may be anything for any code


UNDECIDED, FREE = Unknown.UNDECIDED, Unknown.FREE


class Evaluation:
    def __init__(
        self, reach: Reach, known: dict[Value, list[Any]], ask: Callable[[Value], Any]
    ) -> None:
        self._reach = reach
        self._known = known
        self._ask = ask  # for whatever is not among the common tests below

    def of(self, value: Value) -> Any:
        value = self._reach.resolve(value)
        if value in self._known:
            return self._known[value]
        if isinstance(value, Aggregate) and value.windowed:
            return UNDECIDED  # as in "keep the first row of each college"
        if isinstance(value, Field | Aggregate | Either | Inner):
            return FREE
        return self._computed(value)

    def branches(self, value: Value) -> list[tuple[Any, Value]]:
        """For a CASE or IF: when each of its results is the one taken."""
        arms = value.parts.get("ifs", [value])
        subject = value.parts.get("this") if value.is_a(exp.Case) else None
        found: list[tuple[Any, Value]] = []
        untaken: Any = True
        for arm in arms:
            test = self.of(arm.this)
            test = _strict(_compare(operator.eq), self.of(subject[0]), test) if subject else test
            found.append((both(untaken, test), arm.parts["true"][0]))
            untaken = both(untaken, each(lambda item: _negate(item or False), test))
        otherwise = value.parts.get("default") or value.parts.get("false") or [Value(exp.Null())]
        return [*found, (untaken, otherwise[0])]

    def _computed(self, value: Value) -> Any:
        node = value.node
        if (number := number_in(value)) is not None and not value.is_a(exp.Cast):
            return int(number) if number.is_integer() else number
        if isinstance(node, exp.Literal | exp.Boolean | exp.Null):
            return node.to_py()
        if isinstance(node, exp.Case | exp.If):
            pairs = [(test, self.of(result)) for test, result in self.branches(value)]
            return each(_first_taken, *(part for pair in pairs for part in pair))
        order = [key for key in node.arg_types if key in value.parts]
        arguments = [self.of(child) for key in order for child in value.parts[key]]
        if isinstance(node, exp.And | exp.Or):
            return (both if isinstance(node, exp.And) else either)(*arguments)
        if isinstance(node, exp.Not):
            return each(_negate, *arguments)
        outcome = _strict(_function(node), *arguments)
        if outcome is UNDECIDED:
            return self._ask(value)
        return each(_negate, outcome) if node.args.get("negate") else outcome


def each(function: Callable[..., Any], *outcomes: Any) -> Any:
    if not any(isinstance(outcome, list) for outcome in outcomes):
        return function(*outcomes)
    return list(map(function, *(o if isinstance(o, list) else repeat(o) for o in outcomes)))


def likelihood(item: Any) -> int:
    """0 if a test fails, 1 if that is undecided, 2 if it can pass, 3 if it passes."""
    return item.value if isinstance(item, Unknown) else 3 * bool(item)


def both(left: Any, right: Any) -> Any:
    return each(lambda a, b: a if likelihood(a) <= likelihood(b) else b, left, right)


def either(left: Any, right: Any) -> Any:
    return each(lambda a, b: a if likelihood(a) >= likelihood(b) else b, left, right)


def _negate(item: Any) -> Any:
    return item if item is None or isinstance(item, Unknown) else not item


def _first_taken(*pairs: Any) -> Any:
    for test, result in zip(pairs[::2], pairs[1::2], strict=True):
        if likelihood(test):
            return test if isinstance(test, Unknown) else result
    return None


def _strict(function: Callable[..., Any] | None, *outcomes: Any) -> Any:
    """Apply a function that needs all of its arguments."""
    by_code = any(isinstance(outcome, list) or outcome is UNDECIDED for outcome in outcomes)
    unknown = UNDECIDED if by_code else FREE
    if function is None or any(isinstance(outcome, Unknown) for outcome in outcomes):
        return unknown

    def apply(*items: Any) -> Any:
        try:
            return unknown if UNDECIDED in items or FREE in items else function(*items)
        except (TypeError, ValueError, AttributeError, ArithmeticError):
            return None if None in items else unknown

    return each(apply, *outcomes)


def _compare(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool | None]:
    def compare(a: Any, b: Any) -> bool | None:
        if a is None or b is None:
            return None
        mixed = isinstance(a, str) != isinstance(b, str)
        return test(float(a), float(b)) if mixed else test(a, b)

    return compare


@lru_cache(maxsize=256)
def _like(pattern: str) -> re.Pattern[str]:
    # fnmatch's translation takes linear time however many wildcards there are.
    glob = re.sub(r"([*?\[])", r"[\1]", pattern).replace("%", "*").replace("_", "?")
    return re.compile(translate(glob))


def _function(node: exp.Expr) -> Callable[..., Any] | None:
    if isinstance(node, exp.Cast):
        if node.to.is_type(*exp.DataType.TEXT_TYPES):
            return lambda item: None if item is None else str(item)
        whole = node.to.is_type(*exp.DataType.INTEGER_TYPES)
        return lambda item: round(float(item)) if whole else float(item)
    return _FUNCTIONS.get(type(node))


_equal, _at_most = _compare(operator.eq), _compare(operator.le)
_FUNCTIONS: dict[type[exp.Expr], Callable[..., Any]] = {
    exp.EQ: _equal,
    exp.NEQ: _compare(operator.ne),
    exp.LT: _compare(operator.lt),
    exp.LTE: _at_most,
    exp.GT: _compare(operator.gt),
    exp.GTE: _compare(operator.ge),
    exp.NullSafeEQ: lambda a, b: bool(_equal(a, b)),
    exp.NullSafeNEQ: lambda a, b: not _equal(a, b),
    exp.Is: operator.is_,
    exp.In: lambda item, *options: any(_equal(item, option) for option in options),
    exp.Between: lambda item, low, high: _at_most(low, item) and _at_most(item, high),
    exp.Like: lambda text, pattern: bool(_like(pattern).match(text)),
    exp.ILike: lambda text, pattern: bool(_like(pattern.lower()).match(text.lower())),
    exp.Lower: str.lower,
}

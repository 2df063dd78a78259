"""Apply what was learned of a newsroom's own table, by looking at the rows that a query reaches.

So a running total is refused only where dates really are added together, and a doubt is raised
only where the figure depends on it.
"""

from collections.abc import Iterator

from sqlglot import exp

from catalog.errors import Refusal
from catalog.rules.aggregates import MEANS, counts_rows, is_sensitive, scans_read
from catalog.rules.facts import Facts, Problem
from catalog.rules.lineage.graph import Aggregate, Block, Field, Inner, Query, Scan, Value
from catalog.rules.lineage.reach import Reach
from catalog.rules.rulebook import Caution
from catalog.warehouse.engine import identifier


def check(query: Query, facts: Facts) -> Iterator[Problem]:
    for scan in query.scans:
        for caution in facts.rulebook(scan).family(scan.table.family).cautions:
            if _bears(query, scan, caution, facts):
                doubt = (scan.table.dataset, caution.doubt) if caution.doubt else None
                yield Problem(caution.severity, caution.text, caution.mend, doubt)


def _bears(query: Query, scan: Scan, caution: Caution, facts: Facts) -> bool:
    if caution.rows:
        return _reaches(query, scan, caution, facts)
    aggregates = [a for a in query.aggregates if is_sensitive(a) and scan in scans_read(a)]
    if caution.weight:
        return any(_ignores_weight(each, scan, caution.weight) for each in aggregates)
    if not _bears_on_means(caution):
        means = _only_averaged(query)
        aggregates = [each for each in aggregates if id(each) not in means]
    return any(merges(each, scan, caution, facts) for each in aggregates)


def _bears_on_means(caution: Caution) -> bool:
    """Repeats and namesakes spoil a mean. Dates that cannot be added can still be averaged."""
    return bool((caution.once_per and not caution.time) or caution.name)


def _only_averaged(query: Query) -> set[int]:
    """The ids of the values that reach the result only as a sum over its own count."""
    averaged: set[int] = set()
    plain: set[int] = set()
    waiting = [*query.root.values]
    waiting += [test.test for b in query.blocks for test in (*b.conditions, *b.late_conditions)]
    while waiting:
        if _is_mean(value := waiting.pop()):
            averaged.update(map(id, value.this.walk()))
        elif id(value) not in plain:
            plain.add(id(value))
            waiting += value.children
    return averaged - plain


def _is_mean(value: Value) -> bool:
    if not value.is_a(exp.Div):
        return False
    counts = [e for e in value.other.walk() if isinstance(e, Aggregate) and e.is_a(exp.Count)]
    counted = {(id(field.scan), field.name) for each in counts for field in each.fields}
    return bool(counted) and counted == {(id(f.scan), f.name) for f in value.this.fields}


def _uses(value: Value, scan: Scan, caution: Caution) -> bool:
    return any(field.scan is scan and field.name in caution.columns for field in value.fields)


def _reaches(query: Query, scan: Scan, caution: Caution, facts: Facts) -> bool:
    """Whether it uses the column at all, in some of the rows that the caution is about."""
    values = [*query.computed, *query.root.values]
    if not any(_uses(value, scan, caution) for value in values):
        return False
    if caution.rows == "TRUE":  # a misread column can be why a filter finds no row
        return True
    block = next((each for each in query.blocks if scan in each.inputs), None)
    tests = Reach(block, scan).filter_on(scan) if block else []
    # A mark often stands where the value is blank, so leaving out the blanks does not avoid it.
    blanks = [f"{identifier(column)} IS N" for column in caution.columns]
    tests = [test for test in tests if not any(each in test for each in blanks)]
    rows = f"SELECT 1 FROM {identifier(scan.table.name)} WHERE ({caution.rows})"
    return bool(facts.ask_or(f"{' AND '.join([rows, *tests])} LIMIT 1", f"{rows} LIMIT 1"))


def _ignores_weight(aggregate: Aggregate, scan: Scan, weight: str) -> bool:
    direct = not any(isinstance(v, Aggregate) for a in aggregate.arguments for v in a.walk())
    weighted = any(field.name == weight for field in aggregate.fields)
    per_row = scan in aggregate.block.inputs and (counts_rows(aggregate) or aggregate.is_a(*MEANS))
    return direct and per_row and not weighted


def merges(aggregate: Aggregate, scan: Scan, caution: Caution, facts: Facts) -> bool:
    """Whether one of its groups takes in rows that the caution says cannot go together."""
    if not (aggregate.is_a(exp.Sum) or _bears_on_means(caution)):
        return False
    terms = [each for a in aggregate.arguments for each in _summed(a)]
    terms = [(value, tests) for value, tests in terms if _uses(value, scan, caution)]
    reach = Reach.of(aggregate, scan)
    if not terms or (counts_rows(aggregate) and not caution.name) or _thins(reach, scan, caution):
        return False
    value, inner = terms[0]
    grouped = (each for key in aggregate.keys for each in reach.equals(key))
    keys = [sql for key in grouped if _varies(key, reach) and (sql := reach.sql_of(key, scan))]
    tests = [*reach.filter_on(scan), *filter(None, (reach.sql_of(t, scan) for t in inner))]
    if caution.name and not _singles_out(caution.name, keys, tests):
        return False
    amount = reach.sql_of(value, scan) or identifier(caution.columns[0])
    if caution.once_per is not None:
        keys += map(identifier, caution.once_per)
    keys += map(identifier, filter(None, [caution.name]))
    differing = caution.apart or (caution.time and identifier(caution.time))
    having = f"count(DISTINCT {differing}) > 1" if differing else "count(*) > 1"
    where = " AND ".join([f"{amount} IS NOT NULL", *tests])
    groups = f"FROM {identifier(scan.table.name)} WHERE {where} GROUP BY {', '.join(keys) or '()'}"
    try:
        return bool(facts.ask(f"SELECT 1 {groups} HAVING {having} LIMIT 1"))
    except Refusal:  # a condition that fails outside its query; nothing shows the sum to be safe
        return True


def _varies(key: Value, reach: Reach) -> bool:
    return bool(reach.resolve(key).fields)


def _summed(value: Value) -> Iterator[tuple[Value, list[Value]]]:
    """The expressions of stored columns whose rows it adds up, each with the filters on the way.

    Under any aggregate but a sum, such as a maximum or a lag, the rows are no longer the table's.
    """
    if isinstance(value, Aggregate):
        if value.is_a(exp.Sum) and not value.windowed:
            for argument in value.arguments:
                yield from ((v, [*tests, *value.parts["filter"]]) for v, tests in _summed(argument))
    elif not any(isinstance(each, Aggregate | Inner) for each in value.walk()):
        yield value, []
    elif not value.is_a(exp.Sub) and not isinstance(value, Inner):
        for child in value.children:
            yield from _summed(child)


def _thins(reach: Reach, scan: Scan, caution: Caution) -> bool:
    """Whether the query picks rows in a way that only it can run, such as each one's newest."""
    inner = [block for block in reach.blocks[1:] if scan in block.scans]
    if any(_drops_rows(block, caution) for block in inner):
        return True
    unknown = [test for test in reach.tests if reach.sql_of(test, scan) is None]
    for test in unknown:
        windowed = any(isinstance(v, Aggregate) and v.windowed for v in test.walk())
        dated = any(field.scan is scan and field.name == caution.time for field in test.fields)
        if windowed or (dated and test.is_a(exp.EQ, exp.In)):
            return True
    return False


def _drops_rows(block: Block, caution: Caution) -> bool:
    kept = block.distinguishing or []
    deduplicated = any(isinstance(each, Field) and each.name in caution.columns for each in kept)
    return bool(block.distinct_on or block.limit == "1" or (deduplicated and not caution.time))


def _singles_out(name: str, keys: list[str], tests: list[str]) -> bool:
    """Namesakes are merged only by a query that goes by their name."""
    column = identifier(name)
    return column in keys or any(
        test.lstrip("(").startswith((f"{column} =", f"{column} IN")) for test in tests
    )

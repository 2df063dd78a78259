"""A result's columns, with what tells its rows apart and what each figure means."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import isclose

from sqlglot import exp

from catalog.prose import lowered, raised
from catalog.rules.facts import Facts
from catalog.rules.lineage.graph import Aggregate, Block, Either, Field, Query, Relation, Value
from catalog.rules.lineage.shapes import choices, number_in, results
from catalog.semantics.model import Model
from catalog.semantics.sql import name
from catalog.types import TIME, Column, Order
from mcp_server.results.printing import is_quantity, unit_named
from mcp_server.sql.expression_words import ExpressionWords
from mcp_server.sql.meaning import places
from mcp_server.sql.meaning.conditions import spelled, typed
from mcp_server.sql.meaning.sense import FRACTIONS, Sense
from mcp_server.sql.meaning.setting import Setting
from mcp_server.sql.meaning.tracing import RANKS, Tracing
from mcp_server.sql.method import told_apart

COUNTS = ("count", "distinct", "values")  # which say nothing of a row's own cell
IN_PERCENT = ("percent", "points")
LONGEST_TITLE = 90
PER_RECORD = "per record"


def with_meanings(
    query: Query,
    columns: Sequence[Column],
    values: Sequence[Value],
    facts: Facts,
    models: Mapping[str, Model],
    declared: Mapping[Value, Column],
) -> None:
    """Fills in `columns`, each of which holds the value at its place."""
    names = {value: _name_of(column) for value, column in declared.items()}
    names = told_apart(query, facts) | _stored_names(query, models) | names
    wording = ExpressionWords(facts, names, {})
    setting = Setting(facts, models, declared, [each for _, each in query.earlier], wording)
    figures: dict[int, Sense] = {}
    for at, (column, value) in enumerate(zip(columns, values, strict=True)):
        if not _as_key(column, value, setting) and column.grounded:
            sense = Tracing(setting, query.root).of(value)
            figures[at] = _with_unit(column, sense, value, facts)
        elif column.role is None:
            column.unit = unit_named(column.name) or column.unit
    keys = [(c, v) for c, v in zip(columns, values, strict=True) if c.role in ("key", "identifier")]
    for at, sense in figures.items():
        sense = _in_rows(sense, values[at], keys, query.root, setting)
        column, meaning = columns[at], sense.meaning()
        if any(key.dimension == TIME for key, _ in keys):
            meaning.when = ""
        meaning.ranked = _ranked(values[at], query.root, setting)
        passed = setting.declared.get(values[at])
        column.role, column.meaning = (passed and passed.role) or "figure", meaning
        if not passed:
            column.title = _title(sense, [*figures.values()]) or column.title


def _name_of(column: Column) -> str:
    meaning = column.meaning
    return (
        f"{meaning.subject} {meaning.when}".strip()
        if meaning
        else f"“{column.title or column.name}”"
    )


def _stored_names(query: Query, models: Mapping[str, Model]) -> dict[Value, str]:
    """For the words of a condition: "fall enrollment in fall 2019", and not "Grand total"."""
    tested = (c.test for block in query.blocks for c in block.conditions + block.late_conditions)
    found: dict[Value, str] = {}
    for field in {field for test in tested for field in test.fields}:
        table, model = field.scan.table, models.get(field.scan.table.dataset)
        own = places.places_of(model, table, places.canonical(f'"{field.name}"')) if model else []
        if model and own and own[0].measure.listed and own[0].measure.aggregate not in COUNTS:
            measure = own[0].measure
            when = f" in {model.period_kind(measure.id).in_words(table.year)}" if table.year else ""
            found[field] = Sense(lowered(measure.title), model, filters=own[0].picks).words + when
    return found


def _as_key(column: Column, value: Value, setting: Setting) -> bool:
    """Marks a column that names its row."""
    if passed := setting.declared.get(value):
        column.role, column.dimension = passed.role, passed.dimension
        return passed.role in ("key", "identifier") or not is_quantity(passed)
    found = [spelled(choice) for choice in choices(value)]
    scan, sql = found[0] if found and found[0] else (None, "")
    model = setting.model_of(scan) if scan else None
    if scan and model:
        sources = [source for _, source in places.sources_of(model, scan.table)]
        layouts = [v for s in sources for k, v in s.rows.items() if places.canonical(k) == sql]
        own = [each.dimensions[0] for each in layouts if len(each.dimensions) == 1]
        own += [id for id, codes in places.attributes(model, scan.table, sql) if not codes]
        if model.entity and model.entity.directory and setting.is_entity(value):
            own = [model.entity.dimension]
        dates = [f"year({source.date})" for source in sources if source.date]
        if sql in map(places.canonical, [f'"{scan.table.year_column}"', *dates]):
            own, column.unit = [TIME], "year"
        if any(places.canonical(each) == sql for each in _year_columns(model, scan.table.name)):
            column.unit = "year"
        column.dimension = next(iter(own), None)
    if column.unit == "year" or column.type.startswith(("DATE", "TIMESTAMP")):
        column.dimension = TIME
    measured = places.places_of(model, scan.table, sql) if scan and model else []
    is_measured = any(each.measure.aggregate == "sum" for each in measured)  # whatever its name
    if column.dimension or not (is_quantity(column) or is_measured):
        is_id = model and model.entity and model.is_entity(column.dimension or "")
        column.role = "identifier" if is_id and "INT" in column.type else "key"
    return column.role is not None


def _year_columns(model: Model, table: str) -> list[str]:
    """Those of a file that hold years, though they are not its periods."""
    ranges = (each.range for id, each in model.pack.dimensions.items() if id not in model.measures)
    return [r.columns[table] for r in ranges if r and r.unit == "year" and table in r.columns]


def _with_unit(column: Column, sense: Sense, value: Value, facts: Facts) -> Sense:
    """An alias may name the unit, but cannot change one that is known."""
    measure = sense.model and sense.measures and sense.model.pack.measures[sense.measures[0]]
    unit = measure.unit if measure else None
    fraction = unit == "percent" or any(each in FRACTIONS for each in sense.operations)
    last = sense.operations[-1:]
    if sense.quotient and fraction and isclose(abs(sense.factor), 100):
        column.unit = "points" if last in (("change",), ("gap",)) else "percent"
    named = None if column.name in sense.measures else unit_named(column.name)  # a file's own
    known = column.unit in IN_PERCENT or (sense.settled and column.unit and not sense.quotient)
    if named and (not known or (named == "dollars" and sense.quotient)):  # what $100 is now worth
        column.unit = named
    scaled = column.unit in IN_PERCENT and sense.factor == 100
    is_stored = scaled and _is_a_stored_fraction(sense, value, facts)
    if not (is_stored or (sense.quotient and column.unit in IN_PERCENT)):
        return sense
    if last == ("per",):
        sense = replace(sense, operations=(*sense.operations[:-1], "percent_of"))
    return replace(sense, factor=round(sense.factor / 100, 12))


def _is_a_stored_fraction(sense: Sense, value: Value, facts: Facts) -> bool:
    """Whether it comes from columns that are no percents already, and never pass 1."""
    known = sense.model.pack.measures if sense.model else {}
    if sense.quotient or any(known[id].unit == "percent" for id in sense.measures):
        return False
    columns = {(each.scan.table.name, each.name) for each in value.fields}
    tests = (
        f"SELECT max(abs(TRY_CAST({name(c)} AS DOUBLE))) <= 1 FROM {name(t)}" for t, c in columns
    )
    return bool(columns) and all(facts.ask(sql)[0][0] for sql in tests)


def _in_rows(
    sense: Sense, value: Value, keys: list[tuple[Column, Value]], root: Relation, setting: Setting
) -> Sense:
    """A figure is settled only if its row says whose it is, in words that came from the data."""
    model = sense.model
    if model and sense.measures and sense.measures[0] not in model.measures:
        return sense.unsettled()
    for column, key in keys:
        is_typed = any(results(each) or not each.fields for each in choices(key))
        if column.dimension == TIME and is_typed and key not in setting.declared:
            if not _are_its_years(key, value, root, setting):
                return sense.unsettled()
        elif is_typed and key not in setting.declared and len(choices(key)) + len(results(key)) > 1:
            label = f"{sense.name}, by labels that the query gave: {setting.wording.of(key)}"
            return sense.unsettled(label)
    shown = [key for _, key in keys]
    entity = model and model.entity and model.entity.dimension
    by_entity = any(map(setting.is_entity, shown)) or entity in sense.filters
    for key in _splitting(value, setting):
        told = any(key in each.walk() for each in shown) or (by_entity and _of_entity(key, setting))
        pinned = (own := setting.declared.get(key)) and (
            own.dimension in sense.filters or (own.dimension == TIME and not sense.periods[1:])
        )
        if not (
            told
            or pinned
            or (shown and key in setting.declared and _is_labelled(key, keys, setting))
        ):
            return sense.unsettled(f"{sense.name} of one {setting.wording.of(key)}")
    alone = any(isinstance(part, Field) for part in _unpooled(value, setting))
    if alone and not (by_entity or (not entity and (shown or sense.filters))):
        return sense.unsettled(f"{sense.name} {PER_RECORD}")
    return sense


def _unpooled(value: Value, setting: Setting) -> list[Value]:
    """The outermost aggregates, stored columns and earlier columns that a value is made of."""
    if value in setting.declared or isinstance(value, Field):
        return [value]
    if isinstance(value, Aggregate):
        return [] if value.windowed else [value]
    return [part for child in value.children for part in _unpooled(child, setting)]


def _splitting(value: Value, setting: Setting) -> list[Value]:
    """The keys for each value of which there is one such figure."""
    found = []
    for part in _unpooled(value, setting):
        if part in setting.declared:
            origin = next(each for each in setting.earlier if any(v is part for v in each.values))
            found += [v for v in origin.values if setting.declared[v].role == "key"]
        elif isinstance(part, Aggregate):
            found += part.keys
    return found


def _of_entity(key: Value, setting: Setting) -> bool:
    directory = (model.entity.directory for model in setting.models.values() if model.entity)
    return setting.is_entity(key) or {f.scan.table.family for f in key.fields} <= {*directory}


def _is_labelled(key: Value, keys: list[tuple[Column, Value]], setting: Setting) -> bool:
    """Whether a shown key is of the same dimension, as when two results are joined on it."""
    return setting.declared[key].dimension in {column.dimension for column, _ in keys}


def _are_its_years(key: Value, value: Value, root: Relation, setting: Setting) -> bool:
    """Whether the years typed in a UNION's branches are those of the tables that they read."""
    tracing = Tracing(setting, root)
    stacked = next((p for p in value.walk() if isinstance(p, Either) and p.stack), None)
    same = isinstance(key, Either) and stacked and stacked.stack is key.stack
    pairs = (
        zip(choices(key), choices(stacked), strict=False) if same and stacked else [(key, value)]
    )
    for year, figure in pairs:
        sense = tracing.of(figure)
        kind = sense.model and sense.measures and sense.model.period_kind(sense.measures[0])
        if not kind or [str(kind.year_of(each)) for each in sense.periods] != [typed(year)]:
            return False
    return True


def _ranked(value: Value, root: Relation, setting: Setting) -> Order | None:
    """Whether only the rows with the highest or lowest of this value were kept."""
    while value.is_a(exp.Round, exp.Cast) and value not in setting.declared:
        if found := _kept_by(value, root, setting):
            return found
        value = value.this
    passed = setting.declared.get(value)
    inherited = passed.meaning.ranked if passed and passed.meaning else None
    return _kept_by(value, root, setting) or inherited


def _kept_by(value: Value, relation: Relation, setting: Setting) -> Order | None:
    if not isinstance(relation, Block) or relation in setting.earlier:
        return None
    if relation.limit is not None and relation.order and _is_same(relation.order[0], value):
        first = relation.node.args["order"].expressions[0]
        offset = relation.node.args.get("offset")
        return None if offset else "highest" if first.args.get("desc") else "lowest"
    for condition in relation.conditions + relation.late_conditions:
        rank = condition.test.children[0] if condition.test.is_a(exp.LT, exp.LTE, exp.EQ) else None
        if isinstance(rank, Aggregate) and rank.is_a(*RANKS) and rank.parts["order"]:
            from_first = not condition.test.is_a(exp.EQ) or number_in(condition.test.other) == 1
            order = rank.node.parent and rank.node.parent.find(exp.Ordered)
            if from_first and order and _is_same(rank.parts["order"][0], value):
                return "highest" if order.args.get("desc") else "lowest"
    return next(filter(None, (_kept_by(value, each, setting) for each in relation.inputs)), None)


def _is_same(one: Value, other: Value) -> bool:
    return one is other or (bool(one.children) and one.node == other.node)


def _title(sense: Sense, all: list[Sense]) -> str | None:
    """Its name, with what sets it apart from the figures beside it."""
    others = [each for each in all if each.name == sense.name]
    apart = [
        q for q in sense.qualifiers if len(all) == 1 or any(q not in o.qualifiers for o in others)
    ]
    if any(each.periods != sense.periods for each in others):
        apart.append(" to ".join(sense.periods))
    labels = [each.partition(": ")[2] or each for each in apart]
    title = raised(f"{sense.name} ({'; '.join(labels)})" if labels else sense.name)
    alike = sum((o.group[:2], o.periods) == (sense.group[:2], sense.periods) for o in others) > 1
    return title if sense.settled and not alike and len(title) <= LONGEST_TITLE else None

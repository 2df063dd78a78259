"""The whole statement: its steps, then labels, ranks and an order."""

from catalog.measures.fragments import Select, case, literal, name, rank_over, with_clause
from catalog.measures.model import Model
from catalog.measures.query import Group, Query
from catalog.measures.sieve import Sieve
from catalog.measures.steps import Steps
from catalog.measures.values import coded_values, label_of


def statement(model: Model, query: Query) -> str:
    sieve = Sieve(model, query)
    steps = Steps(model, query, tests=sieve.tests, judged=sieve.judged)
    named = sieve.named | steps.named
    if query.rows or query.request.rank or steps.columns.wide:
        return with_clause(named, _presented(steps))
    _, final = named.popitem()
    return with_clause(named, f"{final}\nORDER BY year" if len(query.shown) > 1 else final)


def _presented(steps: Steps) -> Select:
    query, columns = steps.query, steps.columns
    computed = {group.id: _labelled(steps.model, group) for group in query.rows} | _standings(steps)
    shown = [
        f"{sql} AS {name(column.name)}" if (sql := computed.get(column.name)) else name(column.name)
        for column in columns.all
    ]
    select = Select(shown, steps.last, steps.keyed + _has_figures(steps), order=_order(steps))
    if rank := query.request.rank:
        select.qualify = [" OR ".join([f"{name(columns.rank)} <= {rank.limit}", *_found(steps)])]
    return select


def _found(steps: Steps) -> list[str]:
    """The row that a ranking was asked to find, and any that tie with it."""
    if (find := steps.query.find) is None:
        return []
    ties = ", ".join(["year"] * _has_several_years(steps) + [name(steps.columns.lead)])
    return [f"bool_or({steps.is_row(steps.query.rows[0], find)}) OVER (PARTITION BY {ties})"]


def _has_figures(steps: Steps) -> list[str]:
    columns = steps.columns
    figures = [each.name for each in (columns.sides if columns.wide else columns.values)]
    if steps.query.request.rank or len(figures) == 1:
        return [f"{name(columns.lead)} IS NOT NULL"]
    return [f"coalesce({', '.join(map(name, figures))}) IS NOT NULL"]


def _standings(steps: Steps) -> dict[str, str | None]:
    query, columns = steps.query, steps.columns
    lead = name(columns.lead)
    if query.request.peers:
        others = f"NOT {_is_named(steps)}"
        return {columns.peer_median: f"median({lead}) FILTER (WHERE {others}) OVER ()"}
    if moved := query.request.tally:
        test = f"{name(columns.comparisons['difference'].name)} {'>' if moved == 'rose' else '<'} 0"
        return {
            columns.tally: f"count(*) FILTER (WHERE {test}) OVER ()",
            columns.compared: f"count({lead}) OVER ()",
        }
    if not (rank := query.request.rank):
        return {}
    yearly = bool(query.rows) and _has_several_years(steps)
    return {
        columns.rank: rank_over(lead, rank, yearly=yearly),
        columns.compared: f"count(*) OVER ({'PARTITION BY year' if yearly else ''})",
    }


def _order(steps: Steps) -> list[str]:
    query, columns = steps.query, steps.columns
    years = ["year"] if _has_several_years(steps) else []
    labels = [name(key.name) for key in columns.keys if key.name not in years and key.unit is None]
    largest = [f"{name(columns.lead)} DESC NULLS LAST"]
    if query.request.rank:
        newest = ["year DESC"] if years and query.rows else []
        return [*newest, name(columns.rank), *labels] + ([] if newest else years)
    if query.request.peers:
        return [f"{_is_named(steps)} DESC", *largest, *labels]
    natural = [_position(steps.model, group) for group in query.rows if group.dimension.ordered]
    if years or len(query.rows) > 1:
        return [*natural, *labels, *years]
    return natural or [*largest, *labels]


def _has_several_years(steps: Steps) -> bool:
    return steps.columns.yearly and len(steps.query.shown) > 1


def _is_named(steps: Steps) -> str:
    return f"({steps.is_row(steps.query.rows[0], steps.query.named[0])})"


def _position(model: Model, group: Group) -> str:
    values = [id for id in group.dimension.values if id in group.values]
    labels = ", ".join(literal(label_of(model, group.dimension, id)) for id in values)
    return f"list_position([{labels}], {name(group.id)})"


def _labelled(model: Model, group: Group) -> str | None:
    """Labels for a group that the earlier steps left as codes."""
    if group.values or model.is_entity(group.id):
        return None
    dimension = group.dimension
    codes = [code for code in coded_values(model, dimension) if code.startswith(group.within or "")]
    ids = codes if group.within or not dimension.values else list(dimension.values)
    labels = {id: label for id in ids if (label := label_of(model, dimension, id)) != id}
    if not labels:
        return None
    code = f"CAST({name(group.id)} AS VARCHAR)"
    return case([(literal(id), literal(label)) for id, label in labels.items()], code, of=code)

"""A result's shape: its keys, then its figures, then their workings, each with its margin."""

from collections.abc import Iterator

from catalog.plans.frame import Figure, Frame, Key
from catalog.plans.margins import margin_of
from catalog.semantics.attributes import places
from catalog.semantics.codes import OTHER
from catalog.semantics.model import Model
from catalog.semantics.slices import Group
from catalog.semantics.sql import Select, aliased, case, literal, name
from catalog.semantics.values import coded_values, label_of
from catalog.types import TIME, Column, Role

MAX_SPELLED = 60  # more labels than this are looked up, so that the SQL stays readable


def columns(frame: Frame) -> Iterator[Column]:
    if time := frame.time:
        yearly = time.grain == "year"
        yield Column(
            name=time.column,
            type="INTEGER" if yearly else "DATE",
            unit="year" if yearly else None,
            title="Period",
            labels={str(period.key): period.label for period in time.periods},
            role="key",
            dimension=TIME,
        )
    for key in frame.keys:
        yield Column(name=key.id, type="VARCHAR", title=key.title, role="key", dimension=key.id)
        if frame.model.is_entity(key.id):
            yield Column(
                name=key.column,
                type="BIGINT",
                title="Identifier",
                role="identifier",
                dimension=key.id,
            )
    for figure in frame.figures:
        yield from _columns_of(frame, figure, "figure")
    for figure in frame.workings:
        yield from _columns_of(frame, figure, "working")


def final(frame: Frame) -> Select:
    labels = {key.id: _labelled(frame.model, key.group) for key in frame.keys if key.group}
    shown = [aliased(labels.get(c.name) or name(c.name), c.name) for c in columns(frame)]
    select = frame.select(shown, *(_has_figures(frame) if frame.keys else ()))
    select.order = [*frame.order] or _order(frame)
    return select


def _columns_of(frame: Frame, figure: Figure, role: Role) -> Iterator[Column]:
    column = Column(
        name=figure.column,
        type="DOUBLE",
        title=figure.title,
        unit=figure.unit,
        additive=figure.additive,
        role=role,
        meaning=frame.meaning(figure),
    )
    yield column
    if figure.sampled:
        unit = "points" if figure.unit == "percent" else figure.unit
        margin = {"name": margin_of(figure.column), "title": "Margin of error", "unit": unit}
        yield column.model_copy(update=margin | {"additive": False, "role": "margin"})


def _has_figures(frame: Frame) -> list[str]:
    """A group that has one side of a comparison is shown with it."""
    names = [name(c) for c in (*(each.column for each in frame.figures), *frame.figure.sides)]
    return [f"coalesce({', '.join(names)}) IS NOT NULL" if names[1:] else f"{names[0]} IS NOT NULL"]


def _order(frame: Frame) -> list[str]:
    periods = [name(frame.periods.column)] if frame.periods else []
    labels = frame.key_columns([TIME])
    natural = [sql for key in frame.keys if (sql := _position(frame.model, key))]
    if periods or len(frame.keys) != 1:
        return [*natural, *labels, *periods]
    return natural or [f"{name(frame.figure.column)} DESC NULLS LAST", *labels]


def _position(model: Model, key: Key) -> str | None:
    if not (key.group and (dimension := key.group.dimension).ordered):
        return None
    values = [id for id in dimension.values if id in (key.group.values or dimension.values)]
    cells = [label_of(model, dimension, id) if key.group.values else id for id in values]
    column = f"CAST({name(key.column)} AS VARCHAR)"
    return f"list_position([{', '.join(map(literal, cells))}], {column})"


def _labelled(model: Model, group: Group) -> str | None:
    """Labels for a group that the steps left as codes."""
    if group.values or model.is_entity(group.id):
        return None
    dimension = group.dimension
    codes = [code for code in coded_values(model, dimension) if code.startswith(group.within or "")]
    ids = codes if group.within or not dimension.values else list(dimension.values)
    labels = {id: label for id in ids if (label := label_of(model, dimension, id)) != id}
    if not labels:
        return None
    code = f"CAST({name(group.id)} AS VARCHAR)"
    if len(labels) > MAX_SPELLED and (found := list(places(model, dimension))):
        tables = ", ".join(literal(table.name) for table, _ in found)
        rows = f"table_name IN ({tables}) AND variable = {literal(found[0][1].column)}"
        label = f"SELECT arg_max(label, table_name) FROM codes WHERE {rows} AND code = {code}"
        return f"coalesce(({label}), {code}, {literal(OTHER)})"
    return case([(literal(id), literal(label)) for id, label in labels.items()], code, of=code)

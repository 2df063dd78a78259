"""A median or a rate that a table gives row by row is no figure for several rows together."""

from catalog.errors import Refusal
from catalog.measures.fragments import name
from catalog.measures.model import Model
from catalog.measures.query import Query
from catalog.measures.reported import reported


def require_single_rows(model: Model, query: Query) -> None:
    keys = ["year"] * bool(query.dated) + [name(group.id) for group in query.groups]
    keys += [model.entity.column] if model.entity and query.request.across else []
    for figure in query.figure.parts or query.figures:
        if (reason := figure.slice.measure.single) and figure.bottom:
            rows = f"sum({name(figure.bottom.name)})"
            grouped = f"FROM ({reported(model, query)}) GROUP BY {', '.join(keys) or '()'}"
            if model.fetch(f"SELECT {rows} {grouped} HAVING {rows} > 1 LIMIT 1"):
                raise Refusal(reason)

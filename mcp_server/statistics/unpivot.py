"""A change that was queried as one row a group, turned into a row for each period."""

import re

from catalog.prose import lowered
from catalog.types import Cell
from mcp_server.results.shape import Shape
from mcp_server.statistics.table import years
from mcp_server.types import Result


def by_period(result: Result) -> Result:
    """`query_measure` gives a change's sides as `x_start` and `x_end`, titled by their periods."""
    shape = Shape(result)
    sides = [c for c in result.columns if c.name.endswith(("_start", "_end")) and c.title]
    found = [re.search(r"\d{4}", column.title or "") for column in sides]
    periods = {float(year[0]): lowered(year.string) for year in found if year}
    if shape.period or len(sides) != 2 or len(periods) != 2:
        return result
    keys = [c for c in result.columns if c.type == "VARCHAR" or c.name.endswith(("_id", "rank"))]
    value = sides[0].model_copy(update={"name": sides[0].name.rpartition("_")[0], "title": None})
    rows: list[list[Cell]] = [
        [int(year), *cells]
        for year, side in zip(periods, sides, strict=True)
        for cells in zip(*map(shape.cells, [*keys, side]), strict=True)
    ]
    return result.model_copy(update={"columns": [years(periods), *keys, value], "rows": rows})

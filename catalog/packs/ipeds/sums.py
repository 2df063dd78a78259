"""A free check on a load: a table's own dictionary gives the sum of each numeric column."""

from math import isclose

from catalog.warehouse.engine import identifier
from catalog.warehouse.table_file import TableFile


def check_sums(file: TableFile, table: str, published: dict[str, float]) -> list[str]:
    """A difference is only a note, since the dictionary may describe another release."""
    types = file.columns(table)
    columns = [column for column in published if types.get(column, "VARCHAR") != "VARCHAR"]
    if not columns:
        return []
    sums = ", ".join(f"coalesce(sum({identifier(column)}), 0)" for column in columns)
    [row] = file.database.execute(f"SELECT {sums} FROM {identifier(table)}").fetchall()
    loaded = dict(zip(columns, row, strict=True))
    odd = [c for c in columns if not isclose(loaded[c], published[c], rel_tol=1e-12, abs_tol=0.5)]
    if not odd:
        return []
    return [
        f"{table}: {len(odd)} of {len(columns)} columns do not add up to the dictionary's sums "
        f"({odd[0]} gives {loaded[odd[0]]:,.0f}, not {published[odd[0]]:,.0f}). Either the two "
        "are of different releases, or the file has been edited."
    ]

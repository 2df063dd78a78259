"""Writing one DuckDB file: its tables, and the dictionary of what they hold."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from pathlib import Path

from duckdb import DuckDBPyConnection

from catalog.errors import Refusal
from catalog.warehouse.engine import identifier, literal
from catalog.warehouse.manifest import Table, TableFacts

UNLABELLED = "Unlabelled code"  # begins the label of a code that no dictionary has

SCHEMA = """
CREATE TABLE codes (table_name VARCHAR, variable VARCHAR, code VARCHAR, label VARCHAR);
CREATE TABLE _variables (
    table_name VARCHAR, name VARCHAR, title VARCHAR, description VARCHAR, coded BOOLEAN,
    flag_for VARCHAR
);
"""

Row = tuple[str | bool | None, ...]


@dataclass
class Entry:
    """What a codebook says of one column."""

    title: str = ""
    description: str = ""
    codes: dict[str, str] = field(default_factory=dict)
    flag_for: str | None = None
    complete: bool = False  # `codes` is known to be just the values that the column holds


class TableFile:
    """Create a table through `database` (or `copy` one), then `add` it with its codebook."""

    def __init__(self, database: DuckDBPyConnection, path: Path) -> None:
        self.database = database
        self.tables: dict[str, Table] = {}
        self._path = path
        self._rows: dict[str, list[Row]] = {"codes": [], "_variables": []}
        database.execute(f"ATTACH {literal(path)} AS file; USE file; {SCHEMA}")

    def copy(self, table: Table) -> None:
        """Bring over the rows of a table from the file that holds it now."""
        earlier, name = identifier(table.file.replace(".", "_")), identifier(table.name)
        path = literal(self._path.with_name(table.file))
        self.database.execute(f"ATTACH IF NOT EXISTS {path} AS {earlier} (READ_ONLY)")
        self.database.execute(f"CREATE TABLE {name} AS FROM {earlier}.{name}")

    def columns(self, table: str) -> dict[str, str]:
        relation = self.database.sql(f"FROM {identifier(table)}")
        return dict(zip(relation.columns, map(str, relation.types), strict=True))

    def add(self, facts: TableFacts, codebook: Mapping[str, Entry]) -> None:
        """Record a table. Of the codebook, only the columns and codes that it holds are kept."""
        if facts.name in self._rows:
            raise Refusal(f"The table name {facts.name!r} is reserved. Choose another.")
        columns = self.columns(facts.name)
        entries = {column: codebook.get(column, Entry()) for column in columns}
        values = self._values(
            facts.name, [c for c, e in entries.items() if e.codes and not e.complete]
        )
        for column, entry in entries.items():
            codes = entry.codes if entry.complete else label_values(values[column], entry.codes)
            self._describe(facts.name, column, entry, codes)
        [(rows,)] = self.database.execute(
            f"SELECT count(*) FROM {identifier(facts.name)}"
        ).fetchall()
        stored = {"rows": rows, "columns": columns, "file": self._path.name}
        self.tables[facts.name] = Table(**facts.model_dump() | stored)

    def finish(self) -> None:
        for table, rows in self._rows.items():
            cells = ", ".join(f"row[{i + 1}]" for i in range(len(self.columns(table))))
            # One JSON text crosses into DuckDB far faster than Python's own lists do.
            self.database.execute(
                f"INSERT INTO {table} SELECT {cells} "
                """FROM (SELECT unnest(from_json(?, '[["VARCHAR"]]')) AS row)""",
                [json.dumps(rows)],
            )
        self.database.execute("CHECKPOINT file")  # closing would do it too, but hide a failure

    def _values(self, table: str, columns: list[str]) -> dict[str, set[str]]:
        values: dict[str, set[str]] = defaultdict(set)
        if columns:
            # A DISTINCT aggregate a column would take gigabytes for a few hundred columns.
            texts = ", ".join(f"{name}::VARCHAR AS {name}" for name in map(identifier, columns))
            pairs = f"UNPIVOT (SELECT {texts} FROM {identifier(table)}) ON COLUMNS(*)"
            for column, value in self.database.execute(
                f"SELECT DISTINCT * FROM ({pairs})"
            ).fetchall():
                values[column].add(value)
        return values

    def _describe(self, table: str, column: str, entry: Entry, codes: dict[str, str]) -> None:
        title = entry.title or column
        self._rows["_variables"].append(
            (table, column, title, entry.description, bool(entry.codes), entry.flag_for)
        )
        self._rows["codes"] += [(table, column, code, label) for code, label in codes.items()]


def label_values(present: set[str], codes: dict[str, str]) -> dict[str, str]:
    """Label a column's values in the codebook's order. `05` and `5.0` there both mean `5`.

    A value that the codebook lacks still gets a label, so that a join to `codes` loses no row.
    """
    by_number = {_number(value): value for value in sorted(present - codes.keys())}
    labels: dict[str, str] = {}
    for code, label in codes.items():
        if (value := code if code in present else by_number.get(_number(code))) is not None:
            labels.setdefault(value, label)
    return labels | {value: f"{UNLABELLED} {value}" for value in sorted(present - labels.keys())}


def _number(code: str) -> Decimal | str:
    try:
        number = Decimal(code)
    except InvalidOperation:
        return code
    return number if number.is_finite() else code

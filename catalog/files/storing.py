"""Writing a profiled table, and its total rows, into a file of the warehouse."""

import json
from collections.abc import Sequence
from pathlib import Path

from catalog.errors import Refusal
from catalog.files.columns import Column
from catalog.files.profile import Profile
from catalog.files.report import summary
from catalog.warehouse.engine import identifier, literal
from catalog.warehouse.manifest import TableFacts
from catalog.warehouse.table_file import Entry, TableFile


def store_table(file: TableFile, profile: Profile, facts: TableFacts, scratch: Path) -> None:
    entries = {
        field.name: Entry(
            title=field.title,
            description=f"{field.meaning.description} Holds {summary(field)}.".strip(),
            codes=field.labels if field.meaning.codes or field.column.type == "VARCHAR" else {},
        )
        for field in profile.fields
    }
    _create(file, facts.name, [field.column for field in profile.fields], scratch)
    file.add(facts, entries)
    if totals := profile.frame.totals:
        name = f"{facts.name}_totals"
        own: dict[str, object] = {
            "name": name,
            "family": name,
            "title": f"Total rows of {facts.title}",
            "years": [],
            "year_column": None,
        }
        _create(file, name, totals, scratch)
        file.add(facts.model_copy(update=own), {each.name: Entry(each.title) for each in totals})


def _create(file: TableFile, table: str, columns: Sequence[Column], scratch: Path) -> None:
    """A file of JSON lines crosses into DuckDB far faster than Python's own values do."""
    if table in file.tables:
        raise Refusal(f"Two tables would be named {table}. Rename a file or a sheet.")
    path = scratch / "rows.json"
    with path.open("w", encoding="ascii") as lines:
        rows = zip(*(column.values for column in columns), strict=True)
        lines.writelines(f'{{"row":{json.dumps(row)}}}\n' for row in rows)
    cells = (
        f"row[{at}]::{c.type} AS {identifier(c.name)}" for at, c in enumerate(columns, start=1)
    )
    source = f"read_ndjson({literal(path)}, columns={{'row': 'VARCHAR[]'}})"
    file.database.execute(
        f"CREATE TABLE {identifier(table)} AS SELECT {', '.join(cells)} FROM {source}"
    )

"""Words for the identifiers that traces and knowledge store."""

from catalog.dictionary import Dictionary, Variable
from catalog.prose import listed
from catalog.rules.rulebook import load_rulebook
from catalog.types import Column, Fact, Term
from mcp_server.access import Caller
from mcp_server.desk import Desk
from mcp_server.results.printing import is_quantity

# What a script teaches of these kinds is named by its SQL.
KINDS = {
    "filter": "A filter on",
    "join": "A join on",
    "formula": "A formula from",
    "lineage": "A table made from",
    "summary": "About",
}


class Titles:
    def __init__(self, desk: Desk, caller: Caller) -> None:
        self.version = desk.warehouse.current()
        self.dictionary = Dictionary(self.version)
        datasets = desk.datasets(caller, self.version)
        self.tables = {n: t for n, t in self.version.tables.items() if t.dataset in datasets}

    def of_figures(self, name: str) -> str | None:
        """Of a table.column, in any year, unless it only joins, chooses or names rows."""
        if (variable := self._variable(name)) is None or variable.coded:
            return None
        table = self.tables[name.partition(".")[0]]
        rulebook = load_rulebook(self.version, table.dataset)
        column = Column(name=variable.name, type=table.columns[variable.name])
        if column.name in (rulebook.entity, *rulebook.names) or not is_quantity(column):
            return None
        return f"{variable.title} ({table.family}.{variable.name})"

    def of_entry(self, entry: Term | Fact) -> str:
        if isinstance(entry, Term) or entry.kind not in KINDS or not entry.about:
            return entry.name
        about = list(dict.fromkeys(f"“{self._title(name)}”" for name in entry.about))
        return f"{KINDS[entry.kind]} {listed(about[:3] + ['more'] * bool(about[3:]))}"

    def _title(self, name: str) -> str:
        found = self.tables.get(name) or self._variable(name.partition("=")[0])
        return found.title if found else name

    def _variable(self, name: str) -> Variable | None:
        table, _, column = name.partition(".")
        return self.dictionary.variables(table).get(column) if table in self.tables else None

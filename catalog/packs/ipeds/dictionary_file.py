"""Reading NCES's dictionaries: a workbook for one table or a whole year, or a web page."""

import html
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from python_calamine import CalamineError, CalamineWorkbook

from catalog.errors import Refusal
from catalog.packs.ipeds.table_names import whole_table
from catalog.text import decode
from catalog.warehouse.table_file import Entry

Row = dict[str, str]


@dataclass
class Description:
    """What one dictionary says of one table."""

    title: str = ""
    provisional: bool = False
    entries: dict[str, Entry] = field(default_factory=dict)
    sums: dict[str, float] = field(default_factory=dict)


def read_dictionary(name: str, content: bytes, table: str) -> dict[str, Description]:
    """Descriptions by table. A dictionary of a single table describes `table`."""
    if name.lower().endswith((".html", ".htm")):
        return {whole_table(table): _read_page(decode(content))}
    try:
        sheets = _Sheets(content)
        return (
            _read_year(sheets)
            if sheets.has("vartable")
            else {whole_table(table): _read_table(sheets)}
        )
    except CalamineError as error:
        raise Refusal(f"The workbook cannot be read ({error}). Download it again.") from error
    except KeyError as error:
        raise Refusal(f"A sheet lacks the column {error}. Use NCES's own dictionary.") from error


class _Sheets:
    """A workbook's sheets, whatever the letter case and year in their names."""

    def __init__(self, content: bytes) -> None:
        self._workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        self._names = {re.sub("[^a-z]", "", n.lower()): n for n in self._workbook.sheet_names}

    def has(self, sheet: str) -> bool:
        return sheet in self._names

    def cells(self, sheet: str) -> Sequence[Sequence[object]]:
        if not self.has(sheet):
            return []
        found = self._workbook.get_sheet_by_name(self._names[sheet], load_merged_cells=False)
        return found.to_python()

    def rows(self, sheet: str, *wanted: str) -> Iterator[Row]:
        header, *rows = self.cells(sheet) or [[]]
        names = [_text(cell).lower() for cell in header]
        places = {name: names.index(name) for name in wanted if name in names}
        return ({name: _text(row[place]) for name, place in places.items()} for row in rows)


def _read_year(sheets: _Sheets) -> dict[str, Description]:
    tables: dict[str, Description] = {}

    def described(row: Row) -> Description:
        name = whole_table(row["tablename"].lower())
        return tables.get(name) or tables.setdefault(name, Description())

    for row in sheets.rows("tables", "tablename", "tabletitle", "release"):
        described(row).title = max(described(row).title, _line(row["tabletitle"]), key=len)
        described(row).provisional = _says_provisional(row.get("release", ""))
    for row in sheets.rows("vartable", "tablename", "varname", "vartitle", "longdescription"):
        entry = Entry(_line(row["vartitle"]), row.get("longdescription", ""))
        described(row).entries[row["varname"].lower()] = entry
    for row in sheets.rows("valuesets", "tablename", "varname", "codevalue", "valuelabel"):
        _add_code(described(row), row)
    return tables


def _read_table(sheets: _Sheets) -> Description:
    if not sheets.has("varlist"):
        raise Refusal("It has no Varlist sheet, so it is no dictionary. Save data files as CSV.")
    heading = [_text(row[0]) for row in sheets.cells("introduction")[:4]] or [""]
    table = Description(
        title=_line(re.sub(r"(?i)^file documentation for (the )?", "", heading[0])),
        provisional=any(_says_provisional(line) for line in heading if line.startswith("(")),
    )
    for row in sheets.rows("varlist", "varname", "vartitle"):
        table.entries[row["varname"].lower()] = Entry(_line(row["vartitle"]))
    for row in sheets.rows("description", "varname", "longdescription"):
        if entry := table.entries.get(row["varname"].lower()):
            entry.description = row["longdescription"]
    for sheet in ("frequencies", "frequenciesrv"):
        for row in sheets.rows(sheet, "varname", "codevalue", "valuelabel"):
            _add_code(table, row)
    for row in sheets.rows("statistics", "varname", "sum"):
        if re.fullmatch(r"-?\d+(\.\d+)?", row.get("sum", "")):
            table.sums[row["varname"].lower()] = float(row["sum"])
    return table


def _add_code(table: Description, row: Row) -> None:
    if row["codevalue"] and (entry := table.entries.get(row["varname"].lower())):
        entry.codes.setdefault(row["codevalue"], _line(row["valuelabel"]))


# The pages are machine-written and not well formed: labels hold bare "<", as in "private <2-year".
PAGE_VARIABLE = re.compile(r"^(\w+)-\d+-(.*?)\s*<br>(.*?)<table(.*?)<!-- END CLASS", re.M | re.S)
PAGE_CODE = re.compile(r"<tr bgcolor=\w+><td>(.*?)</td><td align=center>(.*?)</td>", re.S)


def _read_page(page: str) -> Description:
    table = Description()
    for name, title, description, rest in PAGE_VARIABLE.findall(page):
        rows = PAGE_CODE.findall(rest) if "Code Value" in rest else []
        codes = {code.strip(): _line(html.unescape(label)) for label, code in rows}
        description = _text(html.unescape(description.replace("<br>", "\n")))
        table.entries[name.lower()] = Entry(_line(html.unescape(title)), description, codes)
    if not table.entries:
        raise Refusal("The page describes no variable, so it is no dictionary. Download it again.")
    return table


def _says_provisional(release: str) -> bool:
    """NCES writes "Provisional/final" where no revision will follow."""
    return "provisional" in release.lower() and "final" not in release.lower()


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).replace("_x000D_", "").replace("\r", "").strip()


def _line(text: str) -> str:
    return " ".join(text.split())

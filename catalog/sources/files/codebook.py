"""A codebook: a table, in any format that Factdesk reads, that says what the columns mean."""

from collections import defaultdict
from dataclasses import dataclass

from catalog.errors import Refusal
from catalog.sources.files.layout.delimited import whole
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.sheets import Sheet
from catalog.sources.files.layout.tables import find_grids
from catalog.sources.files.wording import column_name, quoted
from catalog.warehouse.table_file import Entry

HEADERS = {
    "column": "column column_name variable variable_name varname field field_name header name",
    "title": "title variable_label vartitle",
    "description": "description definition meaning notes",
    "code": "code value code_value codevalue",
    "label": "label value_label valuelabel",
    "unit": "unit units",
    "kind": "kind",
}
KINDS = ("amount", "rate", "code")
UNITS = {"$": "dollars", "usd": "dollars", "%": "percent"}


@dataclass
class Meaning(Entry):
    unit: str | None = None
    kind: str | None = None


def read_codebook(sheets: list[Sheet]) -> dict[str, Meaning]:
    """By column name. A row describes a column, or one code of the column last named."""
    meanings: dict[str, Meaning] = defaultdict(Meaning)
    for sheet in map(whole, sheets):
        if len(sheet.rows) > 1:
            name = ""
            for row in (r for grid in find_grids(sheet, None, []) for r in _records(grid)):
                name = column_name(row.get("column", "")) or name
                _note(meanings[name], row, sheet)
    if not meanings:
        raise Refusal(
            "The codebook needs a column headed `column` or `variable`, and some of title, "
            "description, code, label, unit and kind."
        )
    return dict(meanings)


def _records(grid: Grid) -> list[dict[str, str]]:
    names = [*grid.titles]
    places = {
        key: names.index(found[0])
        for key, spellings in HEADERS.items()
        if (found := [each for each in spellings.split() if each in names])
    }
    if "column" not in places or len(places) < 2:
        return []
    return [{key: row[at] for key, at in places.items()} for row in grid.rows]


def _note(meaning: Meaning, row: dict[str, str], sheet: Sheet) -> None:
    label, description = row.pop("label", ""), row.get("description", "")
    if code := row.get("code"):
        meaning.codes[code] = label or description or code
    meaning.title = row.get("title") or ("" if code else label) or meaning.title
    meaning.description = (description if label or not code else "") or meaning.description
    if unit := row.get("unit", "").lower():
        meaning.unit = UNITS.get(unit, unit)
    meaning.kind = row.get("kind", "").lower() or meaning.kind
    if meaning.kind not in (None, *KINDS):
        raise Refusal(f"{sheet}: a kind is amount, rate or code, and not {quoted(meaning.kind)}.")

"""Which sheets become which tables. Those of one family line up by year, in one table."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import PurePosixPath

from catalog.errors import Refusal
from catalog.files.columns import Column
from catalog.files.grid import Grid, Row
from catalog.files.layout import find_grid
from catalog.files.sheets import Sheet
from catalog.files.totals import Totals
from catalog.files.typist import Typist
from catalog.files.values import YEAR
from catalog.files.wording import quoted, snake_case
from catalog.types import FileOptions

PROSE = re.compile(
    r"(foot)?notes?|read_?me|about|info|cover|contents|sources?|license|method\w*|metadata"
    r"|(data_)?dictionary|codebook|definitions"
)
LISTED = 5


@dataclass
class Frame:
    name: str
    sheets: list[Sheet]
    columns: list[Column]
    totals: list[Column] = field(default_factory=list)  # the total rows that were set apart
    margins: dict[str, str] = field(default_factory=dict)  # by column, the label of its totals
    yearly: bool = False  # its first column is the year in each file's name

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)


def build_frames(
    name: str, sheets: list[Sheet], options: FileOptions, notes: list[str]
) -> list[Frame]:
    """The first is named `name`; others add the name of their file or sheet."""
    families = defaultdict(list)
    for sheet in _wanted(sheets, options, notes):
        families[_family(sheet) if _year(sheet) else str(sheet)].append(sheet)
    frames: dict[str, Frame] = {}
    for family in families.values():
        grids = [find_grid(sheet, options.header_rows, notes) for sheet in family]
        grid = _lined_up(family, grids, notes) if len(family) > 1 else grids[0]
        first = not frames and len({sheet.file for sheet in sheets}) == 1
        table = name if first or len(families) == 1 else f"{name}_{_suffix(family, sheets)}"
        if table in frames:
            raise Refusal(f"{family[0]} would be a second table named {table}. Rename it.")
        frames[table] = _frame(table, family, grid, options, notes)
    return [*frames.values()]


def _wanted(sheets: list[Sheet], options: FileOptions, notes: list[str]) -> list[Sheet]:
    if options.sheet:
        kept = [each for each in sheets if each.tab.casefold() in ("", options.sheet.casefold())]
        if not kept:
            tabs = ", ".join(sheet.tab for sheet in sheets)
            raise Refusal(f"There is no sheet {quoted(options.sheet)}. The sheets are: {tabs}.")
        return kept
    if not sheets:
        raise Refusal("There is no CSV, TSV, Excel, Parquet or JSON Lines file there.")
    filled = [sheet for sheet in sheets if any(cell != "" for row in sheet.rows for cell in row)]
    tables = [sheet for sheet in filled if not _is_aside(sheet)]
    wide = [sheet for sheet in tables if any(len(Row(sheet, 0, r).filled) > 1 for r in sheet.rows)]
    kept = wide or tables or filled or sheets[:1]
    skipped = [sheet for sheet in filled if not any(sheet is each for each in kept)]
    notes += [f"Skipped {sheet}: it is hidden, or seems to be notes." for sheet in skipped]
    return kept


def _is_aside(sheet: Sheet) -> bool:
    return sheet.hidden or bool(PROSE.fullmatch(snake_case(sheet.tab or _stem(sheet))))


def _stem(sheet: Sheet) -> str:
    return PurePosixPath(sheet.file).stem


def _year(sheet: Sheet) -> int | None:
    """The first in the name of its sheet, or else of its file or folder."""
    years = YEAR.findall(sheet.tab) or YEAR.findall(_stem(sheet)) or YEAR.findall(sheet.file)
    return int(years[0]) if years else None


def _family(sheet: Sheet) -> str:
    dated = rf"(fy)?{YEAR.pattern}([-_–](\d\d)?\d\d(?![-_]?\d))?"
    return snake_case(re.sub(dated, " ", f"{_stem(sheet)} {sheet.tab}", flags=re.IGNORECASE))


def _suffix(family: Sequence[Sheet], sheets: Sequence[Sheet]) -> str:
    sheet = family[0]
    several_files = any(each.file != sheet.file for each in sheets)
    several_tabs = any(each.file == sheet.file and each.tab != sheet.tab for each in sheets)
    words = snake_case(f"{_stem(sheet) * several_files} {sheet.tab * several_tabs}")
    return (_family(sheet) if len(family) > 1 else words) or "table"


def _lined_up(sheets: list[Sheet], grids: list[Grid], notes: list[str]) -> Grid:
    by_year: dict[int, Grid] = {}
    for sheet, grid in sorted(
        zip(sheets, grids, strict=True), key=lambda pair: _year(pair[0]) or 0
    ):
        if (other := by_year.setdefault(_year(sheet) or 0, grid)) is not grid:
            raise Refusal(
                f"{other.rows[0].sheet} and {sheet} are both for {_year(sheet)}. Load one of them."
            )
    titles = {name: title for grid in by_year.values() for name, title in grid.titles.items()}
    notes.append(f"Lined up by the year in each name: {', '.join(map(str, by_year))}.")
    for name in titles:
        if absent := [str(year) for year, grid in by_year.items() if name not in grid.titles]:
            notes.append(f"{name}: not in the file for {', '.join(absent)}, and blank there.")
    rows = []
    for year, grid in by_year.items():
        for row in grid.rows:
            cells = dict(zip(grid.titles, row.cells, strict=True))
            rows.append(row._replace(cells=[Decimal(year), *(cells.get(n, "") for n in titles)]))
    added = {"file_year": "File year"} if "year" in titles else {"year": "Year"}
    return Grid(added | titles, rows, [text for grid in grids for text in grid.footnotes])


def _frame(
    name: str, sheets: list[Sheet], grid: Grid, options: FileOptions, notes: list[str]
) -> Frame:
    typist = Typist(grid, options)
    totals = Totals(grid, typist.amount, notes)
    apart = [grid.rows[at] for at in sorted(totals.apart)]
    rows = [row for at, row in enumerate(grid.rows) if at not in totals.apart]
    if not rows:
        raise Refusal(f"{sheets[0]} has only totals, and no rows that they are totals of.")
    notes += [
        f"{row}, is a total, kept apart in {name}_totals: {quoted(row.text)}"
        for row in apart[:LISTED]
    ]
    if len(apart) > LISTED:
        notes.append(f"So are {len(apart) - LISTED:,} more rows.")
    for column, label in totals.margins.items():
        notes.append(
            f"{column}: {quoted(label)} is the total of the others, and is never added to them."
        )
    columns, set_apart = typist.columns(rows, notes), typist.columns(apart, []) if apart else []
    return Frame(name, sheets, columns, set_apart, totals.margins, yearly=len(sheets) > 1)

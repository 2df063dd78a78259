"""Which grids become which tables. Those that differ only by their period line up, in one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from catalog.errors import Refusal
from catalog.sources.files.cells.dates import period_in
from catalog.sources.files.cells.numbers import YEAR
from catalog.sources.files.layout.grid import Grid
from catalog.sources.files.layout.sheets import Sheet
from catalog.sources.files.layout.tables import find_grids, skipping
from catalog.sources.files.wording import quoted, snake_case
from catalog.types import FileOptions

PROSE = re.compile(
    r"(.*_)?((foot)?notes?|metadata)|read_?me|about|info|cover|contents|sources?|license|method\w*"
    r"|(data_)?dictionary|codebook|definitions"
)
MAX_SUFFIX = 48


@dataclass
class Family:
    name: str
    grids: list[Grid]
    titles: dict[str, str] = field(default_factory=dict)
    label: str = ""  # tells it from the other tables of its data set

    def __post_init__(self) -> None:
        added = {name: name.replace("_", " ").capitalize() for name in self.grids[0].constants}
        self.titles = added | {name: t for grid in self.grids for name, t in grid.titles.items()}

    @property
    def sheets(self) -> list[Sheet]:
        return [*dict.fromkeys(grid.sheet for grid in self.grids)]

    @property
    def footnotes(self) -> list[str]:
        return [*dict.fromkeys(line for grid in self.grids for line in grid.footnotes)]

    def place(self, name: str, cell: str) -> str:
        """Where a cell of a column is, for a message."""
        for grid in self.grids:
            at = [*grid.titles, name].index(name)
            if row := next((row for row in grid.rows if row[at] == cell), None):
                return str(row)
        return str(self.sheets[0])


def find_families(
    name: str, sheets: list[Sheet], options: FileOptions, notes: list[str]
) -> list[Family]:
    """The first is named `name`; others add the name of their file, sheet or caption."""
    wanted, found = _wanted(sheets, options, notes), {}
    for sheet in wanted:
        with skipping(notes, several=bool(sheet.tab and wanted[1:])):
            found[sheet] = find_grids(sheet, options.header_rows, notes)
    alike: dict[str, list[Grid]] = defaultdict(list)
    for sheet, grids in found.items():
        yearly = _year(sheet) and len(grids) == 1
        alike[_undated(sheet) if yearly else str(sheet)] += grids
    groups = [group for grids in alike.values() if grids for group in _lined_up(grids, notes)]
    one_file = len({sheet.file for sheet in sheets}) == 1
    families, uses = list[Family](), Counter[str]()
    for grids in groups:
        label = _label(grids, [*found], several=len(found[grids[0].sheet]) > len(grids))
        uses[label] += 1
        label += f"_{uses[label]}" * (uses[label] > 1)
        plain = len(groups) == 1 or (one_file and not families)
        families.append(
            Family(name if plain else f"{name}_{label}", grids, label=label * (len(groups) > 1))
        )
    return families


def _wanted(sheets: list[Sheet], options: FileOptions, notes: list[str]) -> list[Sheet]:
    if options.sheet:
        wanted = ("", options.sheet.strip().casefold())
        if not (kept := [each for each in sheets if each.tab.strip().casefold() in wanted]):
            tabs = ", ".join(sheet.tab for sheet in sheets)
            raise Refusal(f"There is no sheet {quoted(options.sheet)}. The sheets are: {tabs}.")
        return kept
    if not sheets:
        raise Refusal("There is no CSV, TSV, Excel, Parquet or JSON Lines file there.")
    filled = [sheet for sheet in sheets if any(map(any, sheet.rows))]
    tables = [sheet for sheet in filled if not _is_aside(sheet)]
    wide = [sheet for sheet in tables if any(sum(map(bool, row)) > 1 for row in sheet.rows)]
    kept = wide or tables or filled or sheets[:1]
    notes += [f"Skipped {s}: it is hidden, or seems to be notes." for s in filled if s not in kept]
    return kept


def _is_aside(sheet: Sheet) -> bool:
    return sheet.hidden or bool(PROSE.fullmatch(snake_case(sheet.tab or _stem(sheet))))


def _stem(sheet: Sheet) -> str:
    return PurePosixPath(sheet.file).stem


def _year(sheet: Sheet) -> int | None:
    """The first in the name of its sheet, or else of its file or folder."""
    years = YEAR.findall(sheet.tab) or YEAR.findall(_stem(sheet)) or YEAR.findall(sheet.file)
    return int(years[0]) if years else None


def _undated(sheet: Sheet) -> str:
    dated = rf"(fy)?{YEAR.pattern}([-_–](\d\d)?\d\d(?![-_]?\d))?"
    return snake_case(re.sub(dated, " ", f"{_stem(sheet)} {sheet.tab}", flags=re.IGNORECASE))


def _label(grids: Sequence[Grid], sheets: Sequence[Sheet], several: bool) -> str:
    sheet = grids[0].sheet
    if grids[-1].sheet is not sheet:
        return _undated(sheet) or "table"
    files = any(each.file != sheet.file for each in sheets)
    caption = (grids[0].caption or " ".join(grids[0].titles.values())) * several
    words = snake_case(f"{_stem(sheet) * files} {caption or sheet.tab}")
    return (words if len(words) <= MAX_SUFFIX else words[:MAX_SUFFIX].rpartition("_")[0]) or "table"


def _lined_up(grids: list[Grid], notes: list[str]) -> Iterator[list[Grid]]:
    if grids[0].sheet is not grids[-1].sheet:
        yield _by_year(grids, notes)
        return
    alike: dict[tuple[str, ...], list[Grid]] = defaultdict(list)
    for grid in grids:
        alike[tuple(grid.titles)].append(grid)
    for group in alike.values():
        periods = [_opening_period(grid) for grid in group]
        if len(group) > 1 and all(periods) and len({*periods}) == len(group):
            for grid, period in zip(group, periods, strict=True):
                grid.constants["table_period" if "period" in grid.titles else "period"] = period
            notes.append(f"Lined up by the period over each: {len(group)} tables of {grid.sheet}.")
            yield group
        else:
            yield from ([grid] for grid in group)


def _opening_period(grid: Grid) -> str:
    """Of a table whose title starts with its month or its year."""
    for line in reversed(grid.above):
        for opening in (" ".join(line.split()[:2]), line.split()[0]):
            if (period := period_in(opening)) and not period.rest:
                return opening
    return ""


def _by_year(grids: list[Grid], notes: list[str]) -> list[Grid]:
    by_year: dict[int, Grid] = {}
    for grid in sorted(grids, key=lambda each: _year(each.sheet) or 0):
        if (other := by_year.setdefault(year := _year(grid.sheet) or 0, grid)) is not grid:
            raise Refusal(f"{other.sheet} and {grid.sheet} are both for {year}. Load one of them.")
    names = dict.fromkeys(name for grid in grids for name in grid.titles)
    notes.append(f"Lined up by the year in each name: {', '.join(map(str, by_year))}.")
    for name in names:
        if absent := [str(year) for year, grid in by_year.items() if name not in grid.titles]:
            notes.append(f"{name}: not in the file for {', '.join(absent)}, and blank there.")
    for year, grid in by_year.items():
        grid.constants["file_year" if "year" in names else "year"] = str(year)
    return [*by_year.values()]

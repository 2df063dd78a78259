"""One variable in full, with its codes and how other years differ; or a table's columns."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from catalog.dictionary import Dictionary
from catalog.errors import Refusal
from catalog.nearest import did_you_mean
from catalog.overview.changes import EXAMPLES, name_in, relabelled, retitled, siblings
from catalog.prose import spans
from catalog.rules.rulebook import load_rulebook
from catalog.search.words import stems
from catalog.types import Codebook, TableColumn
from catalog.warehouse.manifest import Table, Version

MAX_CODES = 60
MAX_COLUMNS = 150
MAX_PARTS = 12
MAX_DEFINITION = 1200
MAX_DIFFERENCES = 12


def describe_codes(
    version: Version,
    table: str,
    variable: str | None,
    match: str | None = None,
    *,
    datasets: Collection[str],
) -> Codebook:
    """`datasets` are those that the caller may see."""
    dictionary, column = Dictionary(version), (variable or "").strip().lower()
    this = _table(version, table.strip().lower(), datasets)
    tables = siblings(version, this.name)
    if not column:
        return _columns(dictionary, this, tables, match)
    if column not in this.columns:
        raise _no_column(dictionary, column, this, tables)
    about = dictionary.variables(this.name)[column]
    codes = dictionary.codes(this.name, column)
    totals = load_rulebook(version, this.dataset).totals(this.family, column, codes)
    matching = _matching(codes, match) if match else list(codes)
    shown = {code: codes[code] for code in matching[:MAX_CODES]}
    return Codebook(
        table=this.name,
        variable=column,
        type=this.columns[column],
        title=about.title,
        definition=_cut(" ".join(about.description.split())),
        period=this.period,
        years=[each.year for each in tables if each.year and column in each.columns],
        codes=shown,
        code_count=len(matching),
        truncated=len(shown) < len(matching),
        totals={
            code: "every other code" if len(parts) == len(codes) - 1 else _some(parts)
            for code, parts in totals.items()
            if code in shown or len(parts) == len(codes) - 1
        },
        other_years=_other_years(dictionary, column, this, tables, shown if match else None),
    )


def _columns(
    dictionary: Dictionary, this: Table, tables: list[Table], match: str | None
) -> Codebook:
    titles = {name: about.title for name, about in dictionary.variables(this.name).items()}
    names = _matching(titles, match) if match else list(titles)
    return Codebook(
        table=this.name,
        title=this.title,
        period=this.period,
        years=[each.year for each in tables if each.year],
        columns=[
            TableColumn(name=name, title=titles[name], type=this.columns[name])
            for name in names[:MAX_COLUMNS]
        ],
        truncated=len(names) > MAX_COLUMNS,
    )


def _table(version: Version, name: str, datasets: Collection[str]) -> Table:
    visible = {key: table for key, table in version.tables.items() if table.dataset in datasets}
    if name not in visible:
        near = did_you_mean(name, visible)
        raise Refusal(f"No table {name[:80]} is loaded.{near} Try search_catalog.")
    return visible[name]


def _no_column(dictionary: Dictionary, column: str, this: Table, tables: list[Table]) -> Refusal:
    message = f"{this.name} has no column {column[:80]}."
    if not (holders := [table for table in tables if column in table.columns]):
        return Refusal(f"{message}{did_you_mean(column, this.columns)} Try search_catalog.")
    name = name_in(dictionary, column, holders[-1], this)
    here = f" In {this.name} it is named {name}." if name else ""
    return Refusal(f"{message} It exists in {spans(table.year for table in holders)}.{here}")


def _matching(codes: dict[str, str], match: str) -> list[str]:
    """By the start of the code, or by the start of each word of the label; the exact ones first."""
    text, wanted = match.strip().casefold(), stems(match[:200])

    def has_words(label: str) -> bool:
        words = stems(label)
        return all(any(word.startswith(stem) for word in words) for stem in wanted)

    found = (
        code
        for code, label in codes.items()
        if code.casefold().startswith(text)
        or (has_words(label) if wanted else text in label.casefold())
    )
    return sorted(found, key=lambda code: text not in (code.casefold(), codes[code].casefold()))


def _other_years(
    dictionary: Dictionary,
    column: str,
    this: Table,
    tables: list[Table],
    only: Collection[str] | None,
) -> list[str]:
    """Years that differ alike share a sentence, and the nearest years come first."""
    years = defaultdict(list)
    for other in sorted(tables, key=lambda table: abs((table.year or 0) - (this.year or 0))):
        for difference in _differences(dictionary, column, this, other, only):
            years[difference].append(other.year)
    lines = [f"In {spans(some)}, {difference}." for difference, some in years.items()]
    if len(lines) > MAX_DIFFERENCES:
        lines[MAX_DIFFERENCES:] = ["More differs: describe the table of each year that you use."]
    loaded = {table.year for table in tables if table.year}
    if loaded and (gaps := set(range(min(loaded), max(loaded))) - loaded):
        lines.append(f"Not loaded: {spans(gaps)}.")
    return lines


def _differences(
    dictionary: Dictionary, column: str, this: Table, other: Table, only: Collection[str] | None
) -> Iterator[str]:
    name = name_in(dictionary, column, this, other)
    if name != column:
        yield f"it is named {name}" if name else "the table has no such column"
        return
    if retitled(dictionary, column, this, other):
        yield f"its title is “{dictionary.variables(other.name)[column].title}”"
    changed = relabelled(dictionary, column, this, other)
    codes = [code for code in changed if only is None or code in only]
    for code in codes[:EXAMPLES]:
        yield f"code {code} means “{changed[code][1]}”"
    if codes[EXAMPLES:]:
        yield f"the labels of {_some(codes[EXAMPLES:])} differ too"
    here, there = (dictionary.codes(table.name, column) for table in (this, other))
    # In a long list, such as counties, codes come and go as a matter of course.
    if only is not None or len(here) <= MAX_CODES:
        if absent := [code for code in (here if only is None else only) if code not in there]:
            yield f"no row has {_some(absent)}"
        if only is None and (extra := [code for code in there if code not in here]):
            yield f"there is also {_some([f'{code} ({there[code][:70]})' for code in extra], 4)}"


def _some(codes: Iterable[str], most: int = MAX_PARTS) -> str:
    listed = list(codes)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if listed[most:] else "")


def _cut(text: str) -> str:
    return text if len(text) <= MAX_DEFINITION else text[:MAX_DEFINITION].rpartition(" ")[0] + "…"

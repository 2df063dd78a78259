"""Reads again, from their kept files, the data sets that an earlier release stored.

Release 0.2.0 did not keep a load's options, so they are found again: the right ones give the
columns and values that it stored. A data set that no options bring back stays as it is.
"""

import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import product
from typing import Literal

from catalog.errors import FactdeskError, Refusal
from catalog.packs.parts import OWN_PACK
from catalog.publishing import new_version
from catalog.settings import CatalogSettings
from catalog.sources.files.allowance import Allowance
from catalog.sources.files.building import file_list, kept_files
from catalog.sources.files.cells.loading import Loader
from catalog.sources.files.formats import Unpacker
from catalog.sources.files.ingest import reread
from catalog.sources.files.layout.families import Family, find_families
from catalog.sources.files.ledger import Ledger, keep_ledger, ledger_of, outdated
from catalog.types import ROW_NUMBER, FileOptions
from catalog.warehouse.damage import path_of
from catalog.warehouse.engine import literal, private_database
from catalog.warehouse.manifest import Table
from catalog.warehouse.next_version import NextVersion

HEADERS = [None, *(f"{a}-{b}" for a in range(1, 9) for b in range(a, a + 5)), "0"]
DERIVED = ["rules.yaml", "measures/derived.yaml", "dimensions/derived.yaml"]  # in this order
ORDERS: list[Literal["mdy", "dmy"]] = ["mdy", "dmy"]
MARKS: list[Literal[".", ","]] = [".", ","]


def upgrade(settings: CatalogSettings) -> None:
    with new_version(settings) as upcoming:
        for name in outdated(upcoming.base):
            tables, originals = dict(upcoming.tables), dict(upcoming.originals[name])
            ledger = ledger_of(upcoming.base, name)
            try:
                if ledger and not ledger.stuck:
                    reread(upcoming, name, ledger)
                else:
                    _reread(upcoming, name)
            except FactdeskError as error:
                upcoming.tables, upcoming.originals[name] = tables, originals
                keep_ledger(
                    upcoming, name, (ledger or Ledger()).model_copy(update={"stuck": str(error)})
                )


def _reread(upcoming: NextVersion, name: str) -> None:
    kept = upcoming.originals[name]
    files = {key: each.name for key, each in kept.items() if key.startswith("file ")}
    with zipfile.ZipFile(path_of(upcoming.base, kept[OWN_PACK])) as pack:
        ledger = Ledger(own_pack=pack.namelist()[: len(DERIVED)] != DERIVED)
    if file_list(files.values()) != upcoming.datasets[name].title:
        ledger.codebook = [*files][-1]
    stored = [table for table in upcoming.tables.values() if table.dataset == name]
    ledger.options = _options(upcoming, name, ledger, [t for t in stored if not _is_totals(t)])
    reread(upcoming, name, ledger)
    for old in stored:
        if new := upcoming.tables.get(old.name):  # of the same files, which were hashed another way
            upcoming.tables[old.name] = new.model_copy(update={"sha256": old.sha256})


def _is_totals(table: Table) -> bool:
    return table.title.startswith("Total rows of ")


def _options(upcoming: NextVersion, name: str, ledger: Ledger, stored: list[Table]) -> FileOptions:
    unpacker = Unpacker(upcoming.scratch, Allowance(megabytes=None), [])
    sheets = [
        sheet for file in kept_files(upcoming, name, ledger)[0] for sheet in unpacker.sheets(file)
    ]
    text = [c for table in stored for c, type in table.columns.items() if type == "VARCHAR"]
    tabs = [sheet.tab for sheet in sheets if sheet.tab and stored[0].title.endswith(sheet.tab)]
    for header_rows in HEADERS:
        options = FileOptions(
            sheet=tabs[0] if tabs and len(stored) == 1 else None, header_rows=header_rows, text=text
        )
        with suppress(Refusal):
            families = {each.name: each for each in find_families(name, sheets, options, [])}
            if all(_has_columns(families.get(table.name), table) for table in stored):
                scores = [*_scored(upcoming, families, stored, options)]
                return max(scores, key=lambda pair: pair[0])[1] if scores else options
    raise Refusal("Its files no longer give the same columns. Load them again.")


def _has_columns(family: Family | None, table: Table) -> bool:
    return family is not None and table.columns.keys() - {ROW_NUMBER} <= family.titles.keys()


def _scored(
    upcoming: NextVersion, families: dict[str, Family], stored: list[Table], base: FileOptions
) -> Iterator[tuple[int, FileOptions]]:
    """Each way to read dates and decimals, with how many stored values it gives back."""
    for dates, decimal in [(None, None), *product(ORDERS, MARKS)]:
        options = base.model_copy(update={"dates": dates, "decimal": decimal})
        with closing(private_database()) as database, suppress(Refusal):
            database.execute(
                f"ATTACH {literal(upcoming.base.folder / stored[0].file)} AS old (READ_ONLY)"
            )
            score, in_doubt = 0, False
            for table in stored:
                frame = Loader(database, families[table.name], options, upcoming.scratch, []).load()
                in_doubt |= any(each.two_ways for each in frame.columns)
                for column in (
                    each for each in frame.columns if table.columns.get(each.name) == each.type
                ):
                    values = f"SELECT {column.sql} FROM"
                    shared = f"{values} {frame.sql} INTERSECT {values} old.{frame.sql}"
                    score += frame.fetch(f"SELECT count(*) FROM ({shared})")[0][0]
            if in_doubt:
                continue
            yield score, options
            if dates is None:
                return

"""The dictionaries of a home. Each is kept, so that it reaches tables that are loaded later."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace

from catalog.packs.ipeds.dictionary_file import Description, read_dictionary
from catalog.packs.ipeds.folders import File
from catalog.packs.ipeds.table_names import TableName, whole_table
from catalog.warehouse.damage import is_kept, path_of
from catalog.warehouse.next_version import NextVersion
from catalog.warehouse.table_file import Entry

DATASET = "ipeds"
UNITID = "Unique identification number of the institution"
IMPUTATION = {
    "A": "Not applicable",
    "B": "Left blank by the institution",
    "C": "Corrected by an analyst",
    "D": "Do not know",
    "G": "Generated from other values",
    "H": "Not derived: the data is not usable",
    "J": "Imputed by logic",
    "K": "Adjusted by ratio",
    "L": "Imputed from the group median",
    "N": "Imputed from the nearest neighbor",
    "P": "Imputed by carrying forward",
    "R": "Reported",
    "S": "Suppressed",
    "Y": "That professional practice program does not apply",
    "Z": "Implied zero",
}


class Dictionaries:
    """Keyed by the table that each describes, or by the year for a whole year's workbook."""

    def __init__(self, upcoming: NextVersion) -> None:
        self._changed: set[str] = set()
        self._draft = upcoming
        self._read: dict[str, dict[str, Description]] = {}

    def take(self, key: str, file: File) -> None:
        """Keep a dictionary in place of the one before it, unless it cannot be read."""
        content, kept = file.read(), self._draft.originals.get(DATASET, {}).get(key)
        digest = hashlib.sha256(content).hexdigest()
        if not (kept and kept.sha256 == digest and is_kept(self._draft.base, kept)):
            self._read[key] = read_dictionary(file.name.name, content, key)
            self._draft.keep(DATASET, key, file.name.name, content)
            self._changed.add(key)

    def cover(self, table: TableName) -> bool:
        return bool(self._of(table.name, table) or self._of(str(table.year), table))

    def have_news_of(self, table: TableName) -> bool:
        return not self._changed.isdisjoint([table.name, str(table.year)])

    def describe(self, table: TableName, columns: Iterable[str]) -> Description:
        """A table's own dictionary comes first, and the year's workbook fills its gaps."""
        own, yearly = self._of(table.name, table), self._of(str(table.year), table)
        first = own or yearly or Description()
        entries = dict(yearly.entries) if yearly else {}
        for name, entry in first.entries.items():
            entries[name] = _filled(entry, entries.get(name, entry))
        entries.setdefault("unitid", Entry(UNITID))
        titles = [yearly.title if yearly else "", first.title, table.survey.title]
        title = next(each for each in titles if each and not _is_stale(each, table))
        return replace(first, title=title, entries=entries | _flags(list(columns)))

    def _of(self, key: str, table: TableName) -> Description | None:
        if key not in self._read and (kept := self._draft.originals.get(DATASET, {}).get(key)):
            content = path_of(self._draft.base, kept).read_bytes()
            self._read[key] = read_dictionary(kept.name, content, key)
        return self._read.get(key, {}).get(whole_table(table.name))


def _is_stale(title: str, table: TableName) -> bool:
    """Some workbooks copy an earlier year's titles: 2019's says "Fall 2017"."""
    named, covered = (set(re.findall(r"\b20\d\d", text)) for text in (title, table.period))
    return bool(named) and named.isdisjoint(covered)


def _filled(entry: Entry, other: Entry) -> Entry:
    added = {code: label for code, label in other.codes.items() if code not in entry.codes}
    return Entry(entry.title, entry.description or other.description, entry.codes | added)


def _flags(columns: list[str]) -> dict[str, Entry]:
    """A flag stands just before its column; its name may be cut (xeytotlt for efytotlt)."""
    flagged = {
        flag: flag[1:] if flag[1:] in columns else following
        for flag, following in zip(columns, [*columns[1:], ""], strict=True)
        if flag.startswith("x")
    }
    return {
        flag: Entry(f"Imputation flag for {column}", codes=IMPUTATION, flag_for=column)
        for flag, column in flagged.items()
        if column
    }

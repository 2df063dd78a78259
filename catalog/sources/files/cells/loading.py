"""Loads a family's rows into DuckDB, which types every cell that is written in the usual way.

The types come from a sample. Any other cell is kept as written, in a column beside its own, and
Python reads just those. If they show that a type was wrong, the rows are loaded again.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import duckdb

from catalog.errors import Refusal
from catalog.sources.files.cells.kinds import Kind, Typist, written_as
from catalog.sources.files.cells.numbers import AT_LEAST, FOOTNOTE, is_number
from catalog.sources.files.cells.source import relation
from catalog.sources.files.cells.spellings import respell
from catalog.sources.files.frame import Column, Frame
from catalog.sources.files.layout.families import Family
from catalog.sources.files.layout.legend import legend
from catalog.sources.files.layout.sheets import tidy
from catalog.sources.files.wording import quoted
from catalog.types import FileOptions
from catalog.warehouse.engine import identifier, literal

SAMPLE = 500  # rows from each end
SURVEY = 5000  # different cells of one column


@dataclass
class Loader:
    database: duckdb.DuckDBPyConnection
    family: Family
    options: FileOptions
    scratch: Path
    notes: list[str]
    order: str = "mdy"  # of month and day, where nothing in the file tells
    seen: dict[str, Counter[str]] = field(default_factory=dict)  # by column

    def load(self) -> Frame:
        try:
            return self._load(self._source(mend=False))
        except duckdb.InvalidInputException as error:
            if not any(sheet.bulk for sheet in self.family.sheets):
                raise Refusal(f"{self.family.sheets[0]} has a row of over 2 MB.") from error
        try:
            return self._load(self._source(mend=True))
        except (duckdb.InvalidInputException, UnicodeError) as error:
            raise Refusal(
                f"{self.family.sheets[0]} mixes two encodings of text, or has a row of over 2 MB. "
                "Save it as CSV in UTF-8."
            ) from error

    def _source(self, mend: bool) -> str:
        parts = (relation(grid, self.scratch, mend=mend) for grid in self.family.grids)
        return f"({' UNION ALL BY NAME '.join(parts)})"

    def _load(self, source: str) -> Frame:
        self.seen = {name: self._sample(name) for name in self.family.titles}
        kinds, loaded = self._kinds(source), None
        while loaded != (wanted := {name: kind.stored for name, kind in kinds.items()}):
            frame, loaded = self._create(source, kinds), wanted
            for column in frame.columns:
                self._add_misfits(column)
            kinds = self._kinds(source)
        for column in frame.columns:
            self._finish(column, kinds[column.name])
        frame.measure()
        for column in frame.columns:
            respell(column, self.notes)
        return frame

    def _sample(self, name: str) -> Counter[str]:
        cells = Counter[str]()
        for grid in self.family.grids:
            rows = grid.rows[:SAMPLE] + grid.rows[SAMPLE:][-SAMPLE:]
            if name in grid.titles:
                at = [*grid.titles].index(name)
                cells.update(row[at] for row in rows if row[at])
            elif name in grid.constants:
                cells[grid.constants[name]] += len(rows)
        return cells

    def _kinds(self, source: str) -> dict[str, Kind]:
        footnotes = partial(legend, self.family.footnotes)
        typist = Typist(self.options, self.family.place, footnotes, self.order)
        judged = {name: self._judge(typist, name, source) for name in self.family.titles}
        semicolons = any(sheet.separator == ";" for sheet in self.family.sheets)
        for name, kind in typist.settle(judged, semicolons).items():
            if kind.doubt:  # a row between the ends may tell
                judged[name] = self._judge_whole(typist, name, source)
        settled = typist.settle(judged, semicolons)
        for name, kind in settled.items():
            if kind.doubt and not kind.dated:
                raise typist.two_ways(name, kind)
        return {name: written_as(kind, self.seen[name]) for name, kind in settled.items()}

    def _judge(self, typist: Typist, name: str, source: str) -> Kind:
        try:
            return typist.judge(name, self.family.titles[name], self.seen[name])
        except Refusal:  # what is odd at the ends may be usual between them
            return self._judge_whole(typist, name, source)

    def _judge_whole(self, typist: Typist, name: str, source: str) -> Kind:
        cell = identifier(name)
        found = self.database.execute(
            f"SELECT {cell}, count(*) FROM {source} WHERE {cell} IS NOT NULL "
            f"GROUP BY 1 ORDER BY hash({cell}) LIMIT {SURVEY}"
        )
        self.seen[name] |= Counter({tidy(text): count for text, count in found.fetchall()})
        return typist.judge(name, self.family.titles[name], self.seen[name])

    def _create(self, source: str, kinds: dict[str, Kind]) -> Frame:
        frame = Frame(self.database, self.family.name, self.family)
        frame.columns = [Column(frame, n, t, kinds[n].type) for n, t in self.family.titles.items()]
        read, kept = [], []
        for at, column in enumerate(frame.columns):
            kind, cell = kinds[column.name], column.sql
            if self.options.blank:
                blanks = ", ".join(map(literal, self.options.blank))
                cell = f"(CASE WHEN trim({cell}) NOT IN ({blanks}) THEN {cell} END)"
            read.append(f'{kind.sql(cell)} AS "{at}"')
            value = kind.check(f'"{at}"')
            kept.append(f"{value} AS {column.sql}")
            if kind.type != "VARCHAR":
                column.mark = frame.free_name(f"{column.name}_mark")
                read.append(f'{column.sql} AS "{at} as written"')
                written = f'CASE WHEN {value} IS NULL THEN "{at} as written" END'
                kept.append(f"{written} AS {identifier(column.mark)}")
        self.database.execute(
            f"CREATE OR REPLACE TABLE {frame.sql} AS "
            f"SELECT {', '.join(kept)} FROM (SELECT {', '.join(read)} FROM {source})"
        )
        return frame

    def _add_misfits(self, column: Column) -> None:
        """The cells that DuckDB did read are counted in, so that these weigh only what they do."""
        if column.marks:
            seen = self.seen[column.name]
            misfits = Counter({tidy(cell): count for cell, count in column.marks.items()})
            [(fitting,)] = column.frame.fetch(f"SELECT count({column.sql}) FROM {column.frame.sql}")
            usual = Counter({cell: count for cell, count in seen.items() if cell not in misfits})
            if usual:
                usual[next(iter(usual))] += max(0, fitting - usual.total())
            self.seen[column.name] = usual | misfits

    def _finish(self, column: Column, kind: Kind) -> None:
        frame, seen = column.frame, self.seen[column.name]
        column.sign, column.short_years = kind.sign, any("%y" in form for form in kind.forms)
        column.two_ways, column.convention = kind.doubt, kind.convention
        column.grouped = kind.grouped
        if kind.type == "VARCHAR" and seen and all(map(is_number, seen)):
            self.notes.append(f"{column.name}: kept as text, so that no digit is lost.")
        if column.mark is None:
            return
        values = {
            c: None if tidy(c) in self.options.blank else kind.read(tidy(c)) for c in column.marks
        }
        changes = {c: (value, _mark(tidy(c), value)) for c, value in values.items()}
        frame.assign(identifier(column.mark), changes, column.name, column.mark)
        if not any(kind.read(cell) is not None for cell in seen):
            self._as_text(column)
        elif blanks := [c for c, value in values.items() if value is None and tidy(c)]:
            common = (f"{quoted(mark)} ({column.marks[mark]:,})" for mark in blanks[:5])
            self.notes.append(f"{column.name}: read as blank, not zero: {', '.join(common)}.")
        self._note_retyping(column, kind)

    def _as_text(self, column: Column) -> None:
        """It has no number after all, so whatever it has are words."""
        table, mark = column.frame.sql, identifier(column.mark or "")
        column.frame.fetch(
            f"ALTER TABLE {table} ALTER {column.sql} TYPE VARCHAR USING {mark};"
            f"ALTER TABLE {table} DROP {mark}"
        )
        column.type, column.mark = "VARCHAR", None

    def _note_retyping(self, column: Column, kind: Kind) -> None:
        for cell in self.seen[column.name]:
            plain = column.numeric and re.fullmatch(r"-?\d*\.?\d*(e[-+]?\d+)?", cell, re.I)
            if not plain and (value := kind.read(cell)) is not None and str(value) != cell:
                if not column.short_years:  # whose century is yet to be decided
                    self.notes.append(
                        f"{column.name}: values such as {quoted(cell)} are read as {value}."
                    )
                return


def _mark(cell: str, value: object) -> str | None:
    """A cell that is only another spelling of its value needs no mark."""
    more = value is None or FOOTNOTE.search(cell) or AT_LEAST.fullmatch(cell) or cell.endswith("-")
    return cell if more and cell else None

"""Sorting the files of a folder into data, labels and lists of names, by their first line."""

import csv
import json
import re
import zipfile
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from catalog.errors import Refusal
from catalog.packs.census.releases import Release
from catalog.packs.report import Report

SUFFIXES = (".csv", ".dat", ".json", ".txt")
CODE = re.compile(r"((?:B|C|S|DP|CP)\d{2,6}[A-Z]{0,3})_(?:\w+_)?\d{3,4}(P?[EM]|SS)")
SUMMARY_CODE = re.compile(r"(\w+)_([EM])(\d{3})")  # B19013_E001 is the others' B19013_001E
LONGEST_HEADER = 1_000_000  # characters


@dataclass(frozen=True)
class Sheet:
    """A file with a row for each place."""

    name: str
    path: Path
    header: list[str]
    delimiter: str
    release: Release
    rows: Path  # the same, less any second line of labels

    @property
    def tables(self) -> dict[str, dict[str, str]]:
        """For each of the Bureau's tables in it, the file's column for each stored one."""
        if self.release.series == "pop":
            return {"totals": {c.lower(): c for c in self.header if re.search(r"20\d\d$", c)}}
        found: dict[str, dict[str, str]] = defaultdict(dict)
        for column in self.header:
            if code := CODE.fullmatch(_usual(column)):
                found[code[1].lower()][code[0].lower()] = column
        return found


@dataclass
class Found:
    sheets: list[Sheet] = field(default_factory=list)
    names: list[Sheet] = field(default_factory=list)  # summary files name no places themselves
    labels: dict[Release, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    subjects: dict[str, tuple[str, str]] = field(default_factory=dict)  # title and universe, by id


def find_files(
    folders: Sequence[Path], years: Collection[int] | None, scratch: Path, report: Report
) -> Found:
    found = Found()
    for path in (each for folder in folders for each in _files(folder, scratch)):
        with report.failure_of(path.name):
            try:
                _take(found, path, years, scratch)
            except (ValueError, LookupError, TypeError, csv.Error) as error:
                raise Refusal(f"It is not as the Bureau wrote it ({error}).") from None
    return found


def is_census(header: Sequence[str]) -> bool:
    if "SUMLEV" in header:
        return any(column.startswith("POPESTIMATE") for column in header)
    placed = {"GEO_ID", "state", "us"}.intersection(header)
    return bool(placed) and any(CODE.fullmatch(_usual(column)) for column in header)


def unpacked_size(path: Path) -> int:
    if not (path.suffix.lower() == ".zip" and zipfile.is_zipfile(path)):
        return path.stat().st_size
    with zipfile.ZipFile(path) as archive:
        return sum(each.file_size for each in archive.infolist())


def _files(path: Path, scratch: Path) -> Iterator[Path]:
    if path.is_dir():
        for child in sorted(path.iterdir()):
            yield from () if child.name.startswith(".") else _files(child, scratch)
    elif path.suffix.lower() == ".zip" and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            own = [n for n in archive.namelist() if n.endswith(SUFFIXES) and Release.named_in(n)]
            archive.extractall(folder := mkdtemp(dir=scratch), own)
        yield from _files(Path(folder), scratch)
    elif path.suffix.lower() in SUFFIXES:
        yield path


def _take(found: Found, path: Path, years: Collection[int] | None, scratch: Path) -> None:
    name, release = path.name, Release.named_in(path.name)
    if release and years and release.year not in years and release.series != "pop":
        return
    if path.suffix.lower() == ".json":
        path = _as_csv(path, scratch)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as text:
        first = text.readline(LONGEST_HEADER)
        delimiter = "|" if "|" in first else ","
        header = next(csv.reader([first], delimiter=delimiter), [])
        rows = csv.DictReader(text, header, delimiter=delimiter)
        if is_census(header):
            if not release:
                raise Refusal(
                    "Its name does not say which release it is. Keep the Bureau's name, or put "
                    "the series and the last year in it, as in acs5-2024-income.json."
                )
            labels = _label_row(text.readline(LONGEST_HEADER))
            found.labels[release] |= dict(zip(map(str.lower, header), labels, strict=False))
            body = _without_labels(path, scratch) if labels else path
            found.sheets.append(Sheet(name, path, header, delimiter, release, body))
        elif release and {"GEO_ID", "NAME", "SUMLEVEL"} <= set(header):
            found.names.append(Sheet(name, path, header, delimiter, release, path))
        elif release and {"Unique ID", "Indent"} <= set(header):
            _take_shells(found, release, rows)
        elif release and (keys := _label_columns(header)):
            found.labels[release] |= {row[keys[0]].lower(): row[keys[1]] for row in rows}


def _label_row(line: str) -> list[str]:
    """The Bureau does not escape the quotation marks inside a label."""
    if line.startswith('"Geography"'):
        return line.strip().removesuffix(",")[1:-1].split('","')
    return next(csv.reader([line])) if line.startswith("Geography,") else []


def _without_labels(path: Path, scratch: Path) -> Path:
    copy = Path(mkdtemp(dir=scratch)) / "rows.csv"
    with path.open("rb") as lines, copy.open("wb") as out:
        out.writelines(line for number, line in enumerate(lines) if number != 1)
    return copy


def _label_columns(header: list[str]) -> tuple[str, str] | None:
    pairs = (("VARIABLE", "LABEL"), ("Column Name", "Label"))
    return next((pair for pair in pairs if set(pair) <= set(header)), None)


def _take_shells(found: Found, release: Release, rows: Iterator[dict[str, str]]) -> None:
    """A line's label is only its own part; the indents say what it lies within."""
    path: list[str] = []
    for row in rows:
        path = [*path[: int(float(row["Indent"] or 0))], row["Label"]]
        found.subjects[row["Table ID"].lower()] = row["Title"], row["Universe"]
        for kind, opening in (("e", "Estimate"), ("m", "Margin of Error")):
            found.labels[release][row["Unique ID"].lower() + kind] = "!!".join([opening, *path])


def _as_csv(path: Path, scratch: Path) -> Path:
    """An API reply is a list of rows. Any other JSON gives an empty file."""
    rows, copy = json.loads(path.read_bytes()), Path(mkdtemp(dir=scratch)) / "reply.csv"
    with copy.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out).writerows(rows if isinstance(rows, list) else [])
    return copy


def _usual(column: str) -> str:
    found = SUMMARY_CODE.fullmatch(column)
    return f"{found[1]}_{found[3]}{found[2]}" if found else column

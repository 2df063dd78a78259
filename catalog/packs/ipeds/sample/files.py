"""Writing the sample as NCES would: a zip for each table, and a dictionary for each year."""

import csv
import io
import zipfile
from collections.abc import Callable, Sequence
from datetime import datetime
from importlib.resources import files
from pathlib import Path

import xlsxwriter

from catalog.packs.ipeds.sample.colleges import (
    FIRST_YEAR,
    College,
    Row,
    colleges,
    directory,
    prices,
)
from catalog.packs.ipeds.sample.students import RACES, admissions, enrollment, graduation
from catalog.packs.yaml_file import read_yaml

Survey = Callable[[College, int], list[Row]]
Meanings = dict[str, tuple[str, dict[int | str, str]]]  # each column's title and codes

YEARS = range(FIRST_YEAR, 2024)
REVISED, LATE_COLLEGE = "EF2021A", 900039
TABLES: dict[str, tuple[str, Survey]] = {
    "HD{}": ("Directory information", directory),
    "EF{}A": ("Fall enrollment by race/ethnicity, gender, attendance and level", enrollment),
    "ADM{}": ("Applicants, admissions and first-time enrollment", admissions),
    "IC{}_AY": ("Student charges for academic year programs", prices),
    "GR{}": ("Graduation rate data, 150% of normal time to complete", graduation),
}


def write_sample(folder: Path) -> None:
    """The same bytes every time."""
    folder.mkdir(parents=True, exist_ok=True)
    everyone, meanings = colleges(), _meanings()
    for year in YEARS:
        tables = {}
        for pattern, (title, survey) in TABLES.items():
            rows = [row for college in everyone for row in survey(college, year)]
            _write_table(folder, pattern.format(year), rows)
            tables[pattern.format(year)] = (title, list(rows[0]))
        _write_dictionary(folder, year, tables, meanings)


def _write_table(folder: Path, name: str, rows: list[Row]) -> None:
    members = {name.lower(): rows}
    if name == REVISED:  # one college reported late, and is in the revised file alone
        on_time = [row for row in rows if row["unitid"] != LATE_COLLEGE]
        members = {name.lower(): on_time, f"{name.lower()}_rv": rows}
    with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
        for member, content in members.items():
            archive.writestr(zipfile.ZipInfo(f"{member}.csv"), _csv(content))


def _csv(rows: list[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([map(str.upper, rows[0]), *(row.values() for row in rows)])
    return text.getvalue()


def _write_dictionary(
    folder: Path, year: int, tables: dict[str, tuple[str, list[str]]], meanings: Meanings
) -> None:
    release = "Provisional" if year == YEARS[-1] else "Final"
    columns = [(table, name) for table, (_, names) in tables.items() for name in names]
    sheets: dict[str, list[Sequence[object]]] = {
        "Tables": [("TableName", "TableTitle", "Release")],
        "vartable": [("TableName", "varName", "varTitle")],
        "valuesets": [("TableName", "varName", "Codevalue", "valueLabel")],
    }
    sheets["Tables"] += [(table, title, release) for table, (title, _) in tables.items()]
    for table, name in columns:
        title, codes = meanings[name]
        sheets["vartable"].append((table, name.upper(), title))
        sheets["valuesets"] += [(table, name.upper(), *code) for code in codes.items()]
    path = folder / f"IPEDS{year}{(year + 1) % 100}TablesDoc.xlsx"
    with xlsxwriter.Workbook(path, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(year, 12, 1)})
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(f"{name}{year % 100}")
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)


def _meanings() -> Meanings:
    entries = read_yaml(files(__package__) / "dictionary.yaml")
    meanings = {n: (e, {}) if isinstance(e, str) else tuple(e) for n, e in entries.items()}
    races = {"totl": "Grand total"} | {race: title for race, (title, _) in RACES.items()}
    for race, title in races.items():
        for sex, words in [("t", "" if race == "totl" else "total"), ("m", "men"), ("w", "women")]:
            meanings[f"ef{race}{sex}"] = meanings[f"gr{race}{sex}"] = (
                f"{title} {words}".strip(),
                {},
            )
    return meanings

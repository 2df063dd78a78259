"""Giving codes back the zeros that a spreadsheet or database took from them."""

import re

from duckdb import DuckDBPyConnection

from catalog.errors import Refusal
from catalog.warehouse.engine import identifier

# For each column: the lengths that can only be a longer code cut short, and its true width.
WIDTHS = {
    "zip": {"3,4": 5, "7,8": 9},
    "opeid": {"6,7": 8},
    "ein": {"7,8": 9},
    "duns": {"7,8": 9},
    "fybeg": {"5": 6},
    "fyend": {"5": 6},
}


def restore_zeros(database: DuckDBPyConnection, table: str, column: str) -> list[str]:
    """Mend one column of text in place, and say what was done."""
    value = identifier(column)
    if re.fullmatch(r"(pc)?cipcode\d*", column):
        mends = _cip_mends(database, table, value)
    elif widths := WIDTHS.get(column.removeprefix("pc")):
        mends = {rf"\d{{{cut}}}": f"lpad({value}, {width}, '0')" for cut, width in widths.items()}
    else:
        return []
    update = f"UPDATE {table} SET {identifier(column)} = {{}} WHERE regexp_full_match({value}, ?)"
    mended = sum(
        database.execute(update.format(mend), [pattern]).fetchall()[0][0]
        for pattern, mend in mends.items()
    )
    notes = [f"restored the lost zeros of {mended:,} values of {column}."] if mended else []
    return notes + _lost_digits(database, table, column)


def _cip_mends(database: DuckDBPyConnection, table: str, value: str) -> dict[str, str]:
    """CIP codes are 01.0100. Read as numbers they lose zeros at both ends, and become 1.01."""
    query = f"SELECT DISTINCT {value} FROM {table} WHERE regexp_full_match({value}, '[\\d.]+')"
    codes = {code for (code,) in database.execute(query).fetchall()} - {"99"}
    if all(re.fullmatch(r"\d\d\.\d{4}", code) for code in codes):
        return {}
    if not _has_subtotals(codes):
        short = r"\d|[0-8]\d|9[0-8]|\d\.\d{1,4}|\d\d\.\d{1,3}"
        return {short: f"if({value}::DOUBLE = 99, '99', printf('%07.4f', {value}::DOUBLE))"}
    if damaged := sorted(c for c in codes if not re.fullmatch(r"\d\d(\.\d\d(\d\d)?)?", c)):
        raise Refusal(
            f"Its CIP codes have lost zeros ({damaged[0]!r}), so programs cannot be told from the "
            "subtotals that it also holds. Use NCES's own file, or export CIPCODE as text."
        )
    return {}


def _has_subtotals(codes: set[str]) -> bool:
    """The Access database has a row for each series (52) beside its programs (52.0201)."""
    series = {code.partition(".")[0] for code in codes if "." in code}
    return bool(series) and series <= codes


def _lost_digits(database: DuckDBPyConnection, table: str, column: str) -> list[str]:
    name = identifier(column)
    [(count, example)] = database.execute(
        f"SELECT count(*), first({name}) FROM {table} WHERE regexp_matches({name}, '\\d[eE]\\+')"
    ).fetchall()
    note = f"a spreadsheet has spoiled {count:,} values of {column}, such as {example!r}."
    return [note] if count else []

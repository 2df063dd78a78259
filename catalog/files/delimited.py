"""CSV and its kin, whose separator is the one that splits the most rows alike."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from catalog.errors import Refusal
from catalog.files.allowance import MEGABYTE, Allowance
from catalog.files.sheets import Cell, Sheet, tidy

csv.field_size_limit(MEGABYTE)


def read_delimited(name: str, text: str, allowance: Allowance) -> Sheet:
    stated = re.match(r'"?sep=(.)"?(?=[\r\n])', text)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else max("\t;|,", key=lambda each: _agreement(text, each))
    spaced = separator != "\t"
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=spaced, strict=True
    )
    rows: list[list[Cell]] = []
    try:
        rows.extend([tidy(cell) for cell in row] for row in reader)
    except csv.Error as error:
        raise Refusal(
            f"{name}, row {len(rows) + 1}, has a quotation mark that is not closed, or text after "
            f"one that is ({error}). Mend that row."
        ) from None
    allowance.spend(name, rows=len(rows), columns=max(map(len, rows), default=0))
    return Sheet(name, "", rows, separator)


def _agreement(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows a separator splits alike, and into how many fields."""
    sample = io.StringIO(text[:200_000], newline="")
    rows = islice(csv.reader(sample, delimiter=separator, skipinitialspace=True), 200)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, count = max(widths.items(), key=lambda pair: pair[::-1], default=(0, 0))
    return count, width if count else separator == ","

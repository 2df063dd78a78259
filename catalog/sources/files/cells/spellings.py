"""One spelling for each category in a column of text."""

import re
from collections import defaultdict
from unicodedata import normalize

from catalog.sources.files.frame import Column
from catalog.sources.files.layout.sheets import tidy
from catalog.sources.files.wording import IDENTIFIER, quoted

LISTED = 10


def respell(column: Column, notes: list[str]) -> None:
    """In a column of categories, "OHIO" and "Ohio." would be counted apart from "Ohio"."""
    if column.type != "VARCHAR":
        return
    tidied = {cell: tidy(cell) for cell in column.counts}
    if {cell.lower() for cell in tidied.values()} <= {"true", "false"}:
        mended = {cell: cell.lower() for cell in tidied.values()}
    else:
        mended = _usual_spellings(column, [*dict.fromkeys(tidied.values())])
        notes += [
            f"{column.name}: {quoted(one)} is read as {quoted(mended[one])}."
            for one in [*mended][:LISTED]
        ]
        if len(mended) > LISTED:
            notes.append(f"{column.name}: so are {len(mended) - LISTED:,} more spellings.")
    spelled = {cell: mended.get(text, text) for cell, text in tidied.items()}
    if changes := {cell: [text or None] for cell, text in spelled.items() if text != cell}:
        column.frame.assign(column.sql, changes, column.name)
        column.frame.measure(column)


def _usual_spellings(column: Column, cells: list[str]) -> dict[str, str]:
    if len(cells) * 4 > column.filled * 3 or IDENTIFIER.search(column.name):
        return {}
    spellings = defaultdict(list)
    for cell in cells:
        if re.fullmatch(r"\D{3,}", cell):
            plain = normalize("NFKC", cell).casefold().rstrip(".")
            spellings[" ".join(plain.split())].append(cell)
    return {other: usual for usual, *others in spellings.values() for other in others}

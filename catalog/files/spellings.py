"""One spelling for each category in a column of text."""

import re
from collections import Counter, defaultdict
from unicodedata import normalize

from catalog.files.columns import IDENTIFIER, Value
from catalog.files.sheets import Cell
from catalog.files.wording import quoted


def respelled(name: str, cells: list[Cell], notes: list[str]) -> dict[Cell, Value]:
    """In a column of categories, "OHIO" and "Ohio." would be counted apart from "Ohio"."""
    counts = Counter(cells)
    read: dict[Cell, Value] = {
        cell: cell if isinstance(cell, str) else f"{cell:f}" for cell in counts
    }
    if {str(cell).lower() for cell in counts} <= {"true", "false"}:
        return {cell: str(cell).lower() for cell in counts}
    if len(counts) * 2 > len(cells) or IDENTIFIER.search(name):
        return read
    spellings = defaultdict(list)
    for cell, _ in counts.most_common():
        if re.fullmatch(r"\D{3,}", str(cell)):
            plain = normalize("NFKC", str(cell)).casefold().rstrip(".")
            spellings[" ".join(plain.split())].append(cell)
    mended = {other: str(usual) for usual, *others in spellings.values() for other in others}
    notes += [f"{name}: {quoted(one)} is read as {quoted(mended[one])}." for one in [*mended][:10]]
    if len(mended) > 10:
        notes.append(f"{name}: so are {len(mended) - 10:,} more spellings.")
    return read | mended

"""The margin of error of cells that are added within one row."""

from collections.abc import Sequence


def margin_of_sum(values: Sequence[str], margins: Sequence[str]) -> str:
    """Of the estimates that are zero, only the largest margin counts."""
    if not margins[1:]:
        return margins[0]
    pairs = list(zip(values, margins, strict=True))
    squares = (f"CASE WHEN {value} = 0 THEN 0 ELSE pow({margin}, 2) END" for value, margin in pairs)
    zeros = (f"CASE WHEN {value} = 0 THEN {margin} ELSE 0 END" for value, margin in pairs)
    return f"sqrt({' + '.join(squares)} + pow(greatest({', '.join(zeros)}), 2))"

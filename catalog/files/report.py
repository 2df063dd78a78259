"""The profile in words, for the load report and for search."""

from collections.abc import Iterator, Sequence
from typing import Any

from catalog.dictionary import Dictionary
from catalog.files.fields import Field
from catalog.files.profile import Profile
from catalog.files.wording import quoted
from catalog.types import TableProfile
from catalog.warehouse.manifest import Table, Version

TYPES = {
    "BIGINT": "whole numbers",
    "DOUBLE": "numbers",
    "DATE": "dates",
    "TIMESTAMP": "times",
    "VARCHAR": "text",
}
ROLES = {
    "amount": "; adds up",
    "rate": "; a rate or average, never added up",
    "number": "; added up only when a total is asked for",
    "code": "; an identifier",
    "year": "; the period",
}
COMMON = 3
MAX_JOINS = 5


def describe(profile: Profile, version: Version, others: Sequence[Table]) -> TableProfile:
    return TableProfile(
        name=profile.frame.name,
        rows=profile.frame.rows,
        columns={field.name: summary(field) for field in profile.fields},
        key=[field.name for field in profile.key],
        joins=[*_joins(profile, Dictionary(version), others)][:MAX_JOINS],
    )


def summary(field: Field) -> str:
    column = field.column
    if not column.counts:
        return "no values"
    if column.type == "VARCHAR" or field.meaning.codes:
        common = [f"{quoted(v, 30)} ({n:,})" for v, n in column.counts.most_common(COMMON) if n > 1]
        spread = f", {len(column.counts):,} different"
        if common:
            spread += f", often {', '.join(common)}"
    else:
        values: Sequence[Any] = field.numbers or [str(value) for value in column.counts]
        spread = f" from {min(values)} to {max(values)}"
    blanks = f"; {column.blanks:,} blank" if column.blanks else ""
    unit = f" ({field.unit})" if field.unit and column.numeric else ""
    return f"{TYPES[column.type]}{unit}{spread}{blanks}{ROLES.get(field.role, '')}"


def _joins(profile: Profile, dictionary: Dictionary, others: Sequence[Table]) -> Iterator[str]:
    """Columns of other tables that hold most of a column's values, or share a code's name."""
    newest = {table.family: table for table in sorted(others, key=lambda table: table.year or 0)}
    newest.pop(profile.frame.name)
    newest.pop(f"{profile.frame.name}_totals", None)
    for field in profile.each("label", "code"):
        values = set(field.labels) if field.column.type == "VARCHAR" else set()
        for table in newest.values():
            for column in table.columns:
                join = f"{field.name} = {table.name}.{column}"
                alike = len(dictionary.codes(table.name, column).keys() & values)
                if alike > 2 and alike >= 0.8 * len(values):
                    yield f"{join} ({alike:,} of {len(values):,} values match)"
                elif column == field.name not in ("id", "year") and field.role == "code":
                    yield f"{join} (by name)"

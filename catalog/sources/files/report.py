"""What a table was taken to be, in words, for the load report and for search."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from catalog.dictionary import Dictionary
from catalog.prose import counted, listed, plural
from catalog.semantics.dates import Stretch
from catalog.semantics.periods import PeriodKind
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.naming import noun_of
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.pack.build import PERIODS
from catalog.sources.files.pack.measures import period_kind
from catalog.sources.files.wording import quoted
from catalog.types import ROW_NUMBER, TableProfile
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
    "period": "; the period",
}
OVER_TIME = {"stock": "; a count at one time", "running": "; a running total"}
COMMON = 3
MAX_JOINS = 5
MAX_LINES = 8


def describe(
    profile: Profile, version: Version, others: Sequence[Table], siblings: Sequence[Profile]
) -> TableProfile:
    lines = [*dict.fromkeys(profile.lines)] * all(each.wide is not profile for each in siblings)
    if len(lines) > MAX_LINES + 1:
        lines[MAX_LINES:] = [f"{len(lines) - MAX_LINES} more such findings are not shown."]
    return TableProfile(
        name=profile.frame.name,
        rows=profile.frame.rows,
        taken_as=[_opening(profile), *lines],
        columns={field.name: summary(field) for field in profile.fields},
        key=[field.name for field in profile.key],
        joins=[*_joins(profile, Dictionary(version), others, siblings)][:MAX_JOINS],
    )


def _opening(profile: Profile) -> str:
    timing, rows = profile.timing, profile.frame.rows
    key = [f for f in profile.key if f.name != ROW_NUMBER]
    parts = [timing.grain if timing and f.role == "period" else noun_of(f) for f in key]
    if profile.noun != "row" and len(key) < 2:
        what = f"{rows:,} {profile.noun if rows == 1 else plural(profile.noun)}, one to a row"
    else:
        what = counted(rows, "row") + f", one for each {listed(parts)}" * bool(parts)
    when = span(profile)
    return f"{what}, {'from' if ' to ' in when else 'for'} {when}." if when else f"{what}."


def span(profile: Profile) -> str:
    if not (timing := profile.timing):
        return ""
    column = timing.field.column
    if timing.grain == "year":
        kind = PeriodKind.model_validate(PERIODS[period_kind(profile)])
        years = column.years if profile.yearly else range(column.low, column.high + 1)
        return kind.listed(years)
    ends = (date(end.year, end.month, end.day) for end in (column.low, column.high))
    return " to ".join(dict.fromkeys(Stretch.around(end, timing.grain).label for end in ends))


def summary(field: Field) -> str:
    column = field.column
    if not column.filled:
        return "no values"
    if column.type == "VARCHAR" or field.meaning.codes:
        top = [*column.counts.items()][:COMMON]
        common = [f"{quoted(value, 30)} ({count:,})" for value, count in top if count > 1]
        spread = f", {len(column.counts):,} different" if column.counts else ", with many values"
        if common:
            spread += f", often {', '.join(common)}"
    else:
        spread = f" from {column.low} to {column.high}"
    blanks = f"; {column.blanks:,} blank" if column.blanks else ""
    units = ", ".join(filter(None, [field.unit, field.scale and f"in {field.scale}s"]))
    unit = f" ({units})" if units and column.numeric else ""
    role = OVER_TIME.get(field.over_time or "") or ROLES.get(field.role, "")
    return f"{TYPES[column.type]}{unit}{spread}{blanks}{role * (not field.unsure)}"


def _joins(
    profile: Profile, dictionary: Dictionary, others: Sequence[Table], siblings: Sequence[Profile]
) -> Iterator[str]:
    """Columns of other tables that hold most of a column's values, or share a code's name."""
    newest = {table.family: table for table in sorted(others, key=lambda table: table.year or 0)}
    columns: dict[tuple[str, str], Collection[object]] = {
        (each.frame.name, field.name): field.column.counts
        for each in siblings
        if each.frame.family is not profile.frame.family
        for field in each.each("label", "code")
    }
    columns |= {
        (t.name, c): dictionary.codes(t.name, c) for t in newest.values() for c in t.columns
    }
    for field in profile.each("label", "code"):
        values = set(field.labels) if field.column.type == "VARCHAR" else set()
        for (table, column), theirs in columns.items():
            join, alike = f"{field.name} = {table}.{column}", len(values.intersection(theirs))
            if alike > 2 and alike >= 0.8 * len(values):
                yield f"{join} ({alike:,} of {len(values):,} values match)"
            elif column == field.name not in ("id", "year") and field.role == "code":
                yield f"{join} (by name)"

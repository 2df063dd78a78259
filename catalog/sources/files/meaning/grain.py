"""What one row is: the columns that tell rows apart, and what recurs from period to period."""

from collections.abc import Sequence

from catalog.sources.files.frame import SAMPLE_ROWS
from catalog.sources.files.meaning.fields import Field
from catalog.sources.files.meaning.profile import Profile, sql_of

MAX_KEY = 6  # columns
MAX_CANDIDATES = 20
NEARLY = 0.9  # of a real panel's rows are alone in their series and period


def find_grain(profile: Profile) -> None:
    rows = profile.frame.rows
    fields = [each for each in profile.each("label", "code") if each.column.blanks * 2 < rows]
    profile.series, profile.key = None, []
    if profile.timing:
        recurring = [each for each in fields if each.column.distinct * 3 <= rows * 2]
        profile.series, profile.key = _panel(profile, profile.timing.field, recurring)
    if profile.series is None or not profile.key:
        whole = sorted((each for each in fields if not each.column.blanks), key=_obscurity)
        alone = next(([each] for each in whole if _is_unique(profile, each)), [])
        times = [profile.timing.field] if profile.timing else profile.each("date")
        key = alone or _key(profile, [*fields, *times])
        profile.key = [] if fields and key == times[:1] else key  # such dates differ by chance


def _obscurity(field: Field) -> int:
    """A name says best what a row is, and then an identifier."""
    if field.role == "code":
        return 1
    return 2 if field.is_prose or field.is_cryptic else 0


def _is_unique(profile: Profile, field: Field) -> bool:
    column, rows = field.column, profile.frame.rows
    if column.estimate * 2 < rows or len({*column.sample}) < len(column.sample):
        return False
    return profile.frame.small or _distinct(profile, profile.table, [[field]]) == [rows]


def _key(profile: Profile, fields: Sequence[Field]) -> list[Field]:
    if not profile.frame.small:  # so many columns would be unique by chance
        fields = [each for each in fields if each.column.estimate < profile.frame.rows / 2]
    sample = f"(FROM {profile.table} LIMIT {SAMPLE_ROWS})"
    key, share = _narrowest(profile, sample, [], fields)
    if share == 1 and len(key) <= 4 and not profile.frame.small:
        share = _distinct(profile, profile.table, [key])[0] / profile.frame.rows
    return [each for each in fields if each in key] if share == 1 and len(key) <= 4 else []


def _panel(
    profile: Profile, time: Field, fields: Sequence[Field]
) -> tuple[list[Field] | None, list[Field]]:
    """The series, if most of them have a row in most periods; and the key, if they make one.

    Rows can repeat only within a period, so a few whole periods stand for a large table.
    """
    rows, periods = profile.frame.rows, max(1, time.column.distinct)
    every = max(1, min(rows // SAMPLE_ROWS, periods // 4))
    sample = f"(FROM {profile.table} WHERE hash({time.sql}) % {every} = 0 LIMIT {5 * SAMPLE_ROWS})"
    profile.fetch(f"CREATE OR REPLACE TEMP TABLE _periods AS {sample}")
    key, share = _narrowest(profile, "_periods", [time], fields)
    if share < NEARLY or not _recurs(profile, "_periods", key):
        return None, []
    if not profile.frame.small:
        key, share = _narrowest(profile, profile.table, key, fields)
    series = [each for each in fields if each in key]
    return (series, [*series, time] * (share == 1)) if share >= NEARLY else (None, [])


def _recurs(profile: Profile, table: str, key: list[Field]) -> bool:
    """Whether the series share their periods or, starting at different times, keep step."""
    time, *series = key
    if not series:
        return not profile.each("label", "code") or _is_regular(profile, [])
    [(rows,)] = profile.fetch(f"SELECT count(*) FROM {table}")
    periods, kinds = _distinct(profile, table, [[time], series])
    shared = rows * 2 >= kinds * periods and rows >= 1.5 * periods
    return bool(rows >= 1.5 * kinds and (shared or _is_regular(profile, series)))


def _is_regular(profile: Profile, series: list[Field]) -> bool:
    assert profile.timing
    day, grain = profile.timing.sql, profile.timing.grain
    within = f"PARTITION BY {sql_of(series)}" if series else ""
    gap = f"date_diff('{grain}', lag({day}) OVER ({within} ORDER BY {day}), {day})"
    gaps = f"SELECT {gap} AS gap FROM {profile.table} WHERE {some_series(profile, series)}"
    counts = f"SELECT count(gap) AS n, count(*) AS rows FROM ({gaps}) GROUP BY gap"
    [(usual, rows)] = profile.fetch(f"SELECT max(n), sum(rows) FROM ({counts})")
    return bool(rows and usual * 2 >= rows and (usual > 1 or grain != "day"))


def some_series(profile: Profile, series: Sequence[Field]) -> str:
    """A condition that keeps whole series, and only some of a large table's."""
    kinds = max((each.column.distinct for each in series), default=0)
    every = min(profile.frame.rows // (5 * SAMPLE_ROWS), kinds // 10)
    return f"hash({sql_of(series)}) % {every} = 0" if every > 1 else "TRUE"


def _narrowest(
    profile: Profile, table: str, start: list[Field], fields: Sequence[Field]
) -> tuple[list[Field], float]:
    """Adds the column that tells the most rows apart, until none helps. Names win ties."""
    [(rows,)] = profile.fetch(f"SELECT count(*) FROM {table}")
    key, told = [*start], _distinct(profile, table, [start])[0] if start else 0
    while told < rows and len(key) < MAX_KEY:
        rest = [each for each in fields[:MAX_CANDIDATES] if each not in key]
        counts = _distinct(profile, table, [[*key, each] for each in rest])
        if not counts or max(counts) == told:
            break
        told = max(counts)
        key.append(rest[counts.index(told)])
    for each in key[len(start) : -1]:
        without = [other for other in key if other is not each]
        key = without if _distinct(profile, table, [without]) == [told] else key
    return key, told / max(1, rows)


def _distinct(profile: Profile, table: str, keys: Sequence[Sequence[Field]]) -> list[int]:
    counts = ", ".join(f"count(DISTINCT hash({sql_of(key)}))" for key in keys)
    return [*profile.fetch(f"SELECT {counts} FROM {table}")[0]] if keys else []

"""A table with a column for each period gains a second, with a row for each."""

import html
from collections import defaultdict
from collections.abc import Sequence

from catalog.sources.files.cells.dates import MONTHS, Period, period_in, school_year
from catalog.sources.files.frame import Column, Frame
from catalog.sources.files.meaning.fields import FIGURES, TIME, Field
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.wording import column_name, undated, unmarked
from catalog.warehouse.engine import identifier, literal

UNNAMED = "Value"
Stems = dict[str, dict[str, Field]]  # each figure's title, then its columns by their period


def lengthen(profile: Profile) -> Profile | None:
    """The wide table stays as it is in the file."""
    figures = [f for f in profile.fields if f.column.numeric or not f.column.filled]
    stems = _by_period([f for f in figures if f.role != "code"]) or _by_month(figures)
    if not stems:
        return None
    spread = [field for columns in stems.values() for field in columns.values()]
    periods = [*dict.fromkeys(period for columns in stems.values() for period in columns)]
    # Labels that change with the period go with it, and can still be compared in the wide table.
    worded = {s: own for s, own in _by_period(profile.each("label")).items() if s not in stems}
    worded = {s: own for s, own in worded.items() if s and own.keys() <= {*periods}}
    moved = [*spread, *(field for columns in worded.values() for field in columns.values())]
    kept = [f for f in profile.each("label", "code", "date", "other") if f not in moved]
    kept = [f for f in profile.fields if f in kept and f.column.filled]
    of_months = periods[0].lower() in MONTHS
    if [each.words for each in kept] == ["year"] and not of_months:
        return None  # its headers are names, as "2009 levy" is
    old = profile.frame
    frame = Frame(old.database, f"{old.name}_by_period", old.family)
    frame.columns = [
        Column(frame, c.name, c.title, c.type, two_ways=c.two_ways)
        for c in (f.column for f in kept)
    ]
    title = "Month" if of_months else "Period"
    frame.columns.append(Column(frame, frame.free_name(title.lower()), title, "VARCHAR"))
    cells = [f.sql for f in kept] + [f"unnest([{', '.join(map(literal, periods))}])"]
    for stem, columns in worded.items():
        frame.columns.append(Column(frame, frame.free_name(column_name(stem)), stem, "VARCHAR"))
        texts = (columns[p].sql if p in columns else "NULL" for p in periods)
        cells.append(f"unnest([{', '.join(texts)}]::VARCHAR[])")
    for stem, columns in stems.items():
        cells += _figure(frame, stem or _subject(profile), [columns.get(p) for p in periods])
    names = [name for c in frame.columns for name in (c.name, c.mark) if name]
    selected = ", ".join(f"{c} AS {identifier(n)}" for c, n in zip(cells, names, strict=True))
    added = [name for c in frame.columns[len(kept) + 1 :] for name in (c.name, c.mark) if name]
    given = " OR ".join(f"{identifier(name)} IS NOT NULL" for name in added)
    old.fetch(f"CREATE TABLE {frame.sql} AS FROM (SELECT {selected} FROM {old.sql}) WHERE {given}")
    frame.measure()
    for field in spread:
        field.spread = True
    long = Profile(frame, profile.ledger, profile.codebook, profile.notes, wide=profile)
    for field in long.fields[len(kept) + len(worded) + 1 :]:
        field.role = field.role if field.role in FIGURES else "number"
    long.lines.append(f"The file has a column for each period; {frame.name} has a row for each.")
    return long


def _by_period(fields: Sequence[Field]) -> Stems:
    periods: dict[Field, Period] = {}
    for field in fields:
        if period := school_year(field.title) or period_in(field.title):
            periods[field] = period
    if sum(period.style == "school" for period in periods.values()) * 2 < len(periods):
        periods |= {f: p for f in periods if (p := period_in(f.title))}  # 2011-12 is a December
    grains = [period.grain for period in periods.values()]
    stems: Stems = defaultdict(dict)
    for field, period in periods.items():
        if period.grain == max(grains, key=grains.count):
            stem = "" if TIME.fullmatch(period.rest.lower()) else period.rest  # as in "yr2007"
            stems[stem].setdefault(_label(period), field)
    return {stem: columns for stem, columns in stems.items() if len(columns) > 1}


def _label(period: Period) -> str:
    start = period.start
    if period.style:
        return (
            f"FY{start.year}"
            if period.style == "fiscal"
            else f"{start.year}-{(start.year + 1) % 100:02}"
        )
    labels = {"day": start, "month": f"{start:%Y-%m}", "year": start.year}
    return str(labels.get(period.grain, f"{start.year}-Q{(start.month + 2) // 3}"))


def _by_month(fields: Sequence[Field]) -> Stems:
    months = {f.title.capitalize(): f for f in fields if f.title.lower().rstrip(".") in MONTHS}
    return {"": months} if len(months) > 2 else {}


def _subject(profile: Profile) -> str:
    """Columns that are headed only by their periods hold what the table's title names."""
    caption = undated(profile.frame.family.grids[0].caption)
    # With no title, a column that says the same in every row may be there to name the figure.
    constants = [
        each for each in profile.fields if each.column.estimate == 1 and not each.column.blanks
    ]
    said = [text for f in constants for text in (*map(str, f.column.counts), f.title)]
    phrases = [unmarked(html.unescape(each)) for each in said]
    phrase = next((each for each in phrases if len(each.split()) > 2), "")
    return next((each for each in (caption, phrase) if 0 < len(each.split()) <= 12), UNNAMED)


def _figure(frame: Frame, title: str, fields: Sequence[Field | None]) -> list[str]:
    """Adds its column, and gives the SQL for that and for its marks."""
    columns = [each.column if each and each.column.numeric else None for each in fields]
    present = [*filter(None, columns)]
    type = "DOUBLE" if any(each.type == "DOUBLE" for each in present) else "BIGINT"
    column = Column(frame, frame.free_name(column_name(title)), title, type)
    column.sign = next((each.sign for each in present if each.sign), "")
    column.convention = next((each.convention for each in present), ".")
    column.mark = frame.free_name(f"{column.name}_mark")
    frame.columns.append(column)
    values = [each.sql if each else "NULL" for each in columns]
    marks = [identifier(each.mark) if each and each.mark else "NULL" for each in columns]
    return [f"unnest([{', '.join(values)}]::{type}[])", f"unnest([{', '.join(marks)}]::VARCHAR[])"]


def is_unnamed(profile: Profile) -> bool:
    """Whether its one figure could be of different things in different rows."""
    figures = profile.each(*FIGURES)
    return len(figures) == 1 and figures[0].words in ("value", "data_value", "obs_value")

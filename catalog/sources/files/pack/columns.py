"""A table's columns for the reader's guesses, and the minor measures that any column has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from catalog.prose import lowered, raised
from catalog.questions.guesses.labels import FEW
from catalog.semantics.sql import name
from catalog.sources.files.meaning.fields import FIGURES, Field
from catalog.sources.files.meaning.naming import namer
from catalog.sources.files.pack.across import measures_across
from catalog.sources.files.pack.dimensions import PackEntry
from catalog.sources.files.pack.durations import Duration
from catalog.sources.files.pack.measures import Derivation, Derived
from catalog.sources.files.pack.vocabulary import kind_of
from catalog.sources.files.wording import prose
from catalog.types import ROW_NUMBER

OF_NUMBERS = {"median": "median", "highest": "max", "lowest": "min"}
PROSE = 8  # words in the average value
YEARS = {"fiscal": " (fiscal years)", "school": " (school years, by their start)"}
OF_DATES = {"first": "earliest", "last": "latest"}


def minor_measures(table: Derivation, main: Sequence[Derived]) -> list[Derived]:
    own = [each for field in _asked_about(table) for each in _of_column(table, field)]
    own += measures_across(table)
    profile = table.profile
    if not (profile.yearly and profile.timing):
        return own
    return [*own, *(_over_years(table, each) for each in (*main, *own) if _pools(each))]


def _asked_about(table: Derivation) -> list[Field]:
    return [
        each
        for each in table.profile.fields
        if each.column.filled and not each.spread and each.name != ROW_NUMBER
    ]


def _of_column(table: Derivation, field: Field) -> Iterator[Derived]:
    profile, title = table.profile, lowered(field.prose)

    def minor(kind: str, words: str, entry: PackEntry) -> Derived:
        entry |= {"minor": True, "subject": words, "over_time": None, "notes": []}
        id = f"{OF_DATES.get(kind, kind)}_{table.ids[field]}"
        return replace(table.derived(id, words, entry, field, ()), kind=kind)

    def over_rows(aggregate: str, sql: str) -> PackEntry:
        return {"aggregate": aggregate, "sources": table.sources.of_rows(sql)}

    if table.is_serial(field):
        return
    if field.role in FIGURES and table.has_means:
        for kind, aggregate in OF_NUMBERS.items():
            entry = table.entry(field, aggregate=aggregate)
            entry |= {} if field.belongs_to else over_rows(aggregate, field.value)
            if not (kind == "median" and profile.weight):
                yield minor(kind, f"{kind} {title}", entry)
    elif field.role in ("label", "code") and not field.meaning.codes:
        entry = over_rows("values", f"CAST({field.sql} AS VARCHAR)")
        yield minor("values", title, table.yearly(entry))
    elif field.column.dated or (profile.timing and field is profile.timing.field):
        dates = table.sources.by_date if profile.timing else {}  # for the last before some year
        for kind, word in OF_DATES.items():
            entry = over_rows(kind, _period(table, field))
            entry["sources"] = [each | dates for each in entry["sources"]]
            yield minor(kind, f"{word} {_time_title(table, field)}", entry)


def _period(table: Derivation, field: Field) -> str:
    timing = table.profile.timing
    monthly = timing and field is timing.field and timing.grain == "month"
    return f"strftime({field.sql}, '%Y-%m')" if monthly else name(field.name)


def _time_title(table: Derivation, field: Field) -> str:
    timing = table.profile.timing
    added = timing and field is timing.field and field.name.startswith("period_")
    return timing.grain if timing and added else lowered(field.prose)


def _pools(measure: Derived) -> bool:
    """Whether its figure for several years together means anything."""
    entry = measure.entry
    held = entry.get("aggregate") == "sum" and entry.get("over_time") in ("stock", "running")
    return bool(measure.kind and entry.get("period") and not (held or entry.get("single")))


def _over_years(table: Derivation, yearly: Derived) -> Derived:
    sources = [each | table.sources.by_date for each in yearly.entry["sources"]]
    entry: PackEntry = yearly.entry | {
        "minor": True,
        "pooled": True,
        "period": None,
        "sources": sources,
        "over_time": None,
    }
    if (entry.get("subject") or "").endswith("{where}"):
        entry["subject"] = "number of rows"  # each of the things is there once a year
        entry["unit"] = "rows"
    title = f"{entry['title']}, over several years"
    pooled = table.derived(f"{yearly.id}_over_years", title, entry, yearly.field, ())
    pooled.entry["subject"] = entry.get("subject") or lowered(yearly.entry["title"])
    if style := table.profile.timing and table.profile.timing.style:
        pooled.entry["subject"] += YEARS[style]
    return replace(pooled, kind=yearly.kind, over_years=True, across=yearly.across)


def described(
    table: Derivation, measures: Sequence[Derived], durations: Sequence[Duration]
) -> PackEntry:
    profile, timing = table.profile, table.profile.timing
    by_field: dict[Field | None, PackEntry] = {}
    across: PackEntry = {"measures": {}, "over_years": {}}
    for each in (each for each in measures if each.kind):
        own = by_field.setdefault(each.field, {"measures": {}, "over_years": {}})
        own = across if each.across else own
        own["over_years" if each.over_years else "measures"][each.kind] = each.id
    names = [namer(profile), *(profile.series or profile.key)]
    entry: PackEntry = {
        "title": prose(profile.frame.family.name),
        "size": profile.frame.rows,
        "rows": {"title": table.noun, "role": "other"} | by_field.get(None, {}),
        "columns": [_column(table, f) | by_field.get(f, {}) for f in _asked_about(table)],
        "names": [table.ids[f] for f in dict.fromkeys(names) if f and f.role != "period"],
    }
    entry["columns"] += [each.column for each in durations if each.table is table]
    if table.across:
        headers = table.dimensions.entries[table.across]
        entry["across"] = across | {"title": headers["title"], "role": "label"}
        entry["across"] |= {"dimension": table.across, "distinct": len(headers["breakdown"])}
    if timing:
        dates = table.sources.by_date
        entry |= {"time": raised(timing.field.prose), "yearly": profile.yearly}
        entry["style"] = timing.style
        entry |= {key: dates[key] for key in ("grain", "first", "last")}
    return entry


def _column(table: Derivation, field: Field) -> PackEntry:
    column, id = field.column, table.ids[field]
    entry = {"title": field.prose, "role": field.role, "distinct": column.estimate}
    entry |= {"range": table.dimensions.ranges.get(field), "blanks": bool(column.blanks)}
    if field.role in ("label", "code"):
        entry |= {"dimension": id, "distinct": column.distinct, "prose": _is_prose(field)}
        entry["kind"] = kind_of(table.dimensions.entries[id]["values"])
        entry["capitalised"] = _is_capitalised(field)
    elif field.value_unit == "dollars":
        entry["kind"] = "dollars"
    if field.name in table.profile.wholes and table.profile.each(*FIGURES):
        entry["wholes"] = f"{id}_whole"
    parts = ("month", "weekday", *["year"] * (field.role == "date")) if column.dated else ()
    known = table.dimensions.entries
    entry |= {f"{part}s": f"{id}_{part}" for part in parts if f"{id}_{part}" in known}
    if table.across and id in known[table.across]["values"]:
        entry |= {"header": id, "sums_others": id not in known[table.across]["breakdown"]}
    if column.numeric:
        low, high = (float(each) * field.factor for each in (column.low, column.high))
        entry |= {"low": low, "high": high, "whole": column.type == "BIGINT"}
    return {key: value for key, value in entry.items() if value}


def _is_capitalised(field: Field) -> bool:
    """As names are, word after word."""
    labels = [each.split() for each in field.column.sample[:200] if isinstance(each, str)]
    return sum(all(w[0].isupper() for w in (e[0], e[-1])) for e in labels if e) * 2 > len(labels)


def _is_prose(field: Field) -> bool:
    """Long labels recur, or are few."""
    column = field.column
    lengths = [len(each.split()) for each in column.sample[:200] if isinstance(each, str)]
    varied = column.distinct > max(FEW, column.filled / 2)
    return sum(lengths) > PROSE * len(lengths) * (1 if varied else 2)

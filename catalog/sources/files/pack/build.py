"""A data set's pack, as the zip that is kept with it: derived, or written by hand."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import yaml

from catalog.packs.parts import OWN_PACK
from catalog.sources.files.meaning.fields import FIGURES
from catalog.sources.files.meaning.lookups import Lookup
from catalog.sources.files.meaning.profile import Profile
from catalog.sources.files.pack.columns import described, minor_measures
from catalog.sources.files.pack.dimensions import PackEntry
from catalog.sources.files.pack.durations import durations_in
from catalog.sources.files.pack.measures import Derivation, period_kind
from catalog.sources.files.pack.vocabulary import derive_vocabulary
from catalog.warehouse.damage import path_of
from catalog.warehouse.manifest import Version

DERIVED = b"blanks: true\naverages:"  # how the derived rules begin
PERIODS = {
    "year": {},
    "fiscal_year": {"words": "fiscal {Y}", "reads": {"fiscal": 0}},
    "school_year": {"words": "{Y}-{y+1}", "reads": {"span": 0}},
}
Lookups = Mapping[Profile, Sequence[Lookup]]


def read_folder(folder: Path) -> dict[str, bytes]:
    return {
        each.relative_to(folder).as_posix(): each.read_bytes() for each in folder.rglob("*.yaml")
    }


def written_pack(version: Version, dataset: str) -> dict[str, bytes]:
    """The parts of a kept pack that a person wrote."""
    with zipfile.ZipFile(path_of(version, version.originals[dataset][OWN_PACK])) as kept:
        parts = {path: kept.read(path) for path in kept.namelist()}
    return {path: text for path, text in parts.items() if not text.startswith(DERIVED)}


def build_pack(name: str, profiles: Lookups, own: Mapping[str, bytes] | None) -> bytes:
    """A pack written by hand keeps the derived rules, unless it has its own, and has no doubts."""
    parts = {"rules.yaml": _rules([*profiles], asks=own is None)} | (
        _derived(name, profiles) if own is None else {}
    )
    texts = {
        path: yaml.dump(part, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True).encode()
        for path, part in parts.items()
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, text in (texts | dict(own or {})).items():
            packed.writestr(path, text)
    return archive.getvalue()


def _derived(name: str, profiles: Lookups) -> dict[str, PackEntry]:
    taken: set[str] = {"year"}
    dated = any(each.timing for each in profiles)
    several = len({each.frame.family.name for each in profiles}) > 1
    tables = [
        Derivation(each, taken, dated, each.frame.family.label, lookups)
        for each, lookups in profiles.items()
    ]
    measures = [(table, [*table.measures()]) for table in tables]
    _pool_values(tables, several)
    minor = {each.profile: minor_measures(each, main) for each, main in measures}
    every = [(table, [*main, *minor[table.profile]]) for table, main in measures]
    durations = [each for table in tables for each in durations_in(table)]
    labels = {id: entry for table in tables for id, entry in table.dimensions.entries.items()}
    parts: dict[str, PackEntry] = {
        "measures/derived.yaml": {each.id: each.entry for _, own in every for each in own}
        | {each.id: each.entry for duration in durations for each in duration.measures},
        "dimensions/derived.yaml": labels
        | {id: e for id, e in _ranges(tables) if id not in labels}
        | {each.id: each.dimension for each in durations},
        "vocabulary/derived.yaml": derive_vocabulary(name, measures)
        | {"tables": [described(*each, durations) for each in every]},
        "periods.yaml": {kind: PERIODS[kind] for kind in map(period_kind, profiles)},
    }
    table = tables[0]
    sources = (source for _, own in measures for m in own for source in m.entry.get("sources", ()))
    own = {name for each in profiles for name in (each.frame.name, each.totals)}
    if (column := table.profile.entity) and not several and {s["table"] for s in sources} <= own:
        entity = {"dimension": table.ids[column], "key": column.name}
        parts["populations.yaml"] = {
            "entity": entity | {"noun": table.noun, "singular": table.singular}
        }
    return parts


def _ranges(tables: Sequence[Derivation]) -> Iterable[tuple[str, PackEntry]]:
    ranges: dict[str, PackEntry] = {}
    for id, entry in (pair for table in tables for pair in table.dimensions.range_entries()):
        pooled = ranges.setdefault(id, entry)["range"]
        pooled["columns"] |= entry["range"]["columns"]
        pooled["blanks"] |= entry["range"]["blanks"]
    return ranges.items()


def _pool_values(tables: Sequence[Derivation], several: bool) -> None:
    """A column that several tables have is one dimension."""
    pooled: dict[str, PackEntry] = {}
    for table in tables:
        for id, entry in table.dimensions.entries.items():
            pooled.setdefault(id, {}).update(entry["values"])
            entry["values"] = pooled[id]
            entry["within"] = [] if several else entry.get("within", [])


def _rules(profiles: Sequence[Profile], asks: bool) -> PackEntry:
    figures = [field for each in profiles for field in each.each(*FIGURES)]
    rates = [f"^{re.escape(field.title)}$" for field in figures if field.role == "rate"]
    units = [field for field in figures if field.unit and not field.scale]
    return {
        "blanks": True,
        "averages": "|".join(rates) or None,
        "units": {f"^{re.escape(field.title)}$": field.unit for field in units},
        "families": {each.frame.name: _family(each, asks) for each in profiles},
    }


def _family(profile: Profile, asks: bool) -> PackEntry:
    trees = {column: {"total": label} for column, label in profile.margins.items()}
    return {
        "nesting": [{"trees": trees}] if trees else [],
        "cautions": [
            each.model_dump(exclude_defaults=True)
            for each in profile.cautions
            if asks or not each.doubt
        ],
    }

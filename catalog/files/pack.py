"""A data set's pack, as the zip that is kept with it: derived, or written by hand."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import duckdb
import yaml
from pydantic import ValidationError
from sqlglot.errors import SqlglotError

from catalog.angles import recipes
from catalog.errors import Refusal
from catalog.files.dimensions import PackEntry
from catalog.files.measures import Derivation
from catalog.files.profile import Profile
from catalog.files.vocabulary import derive_vocabulary
from catalog.files.wording import snake_case
from catalog.plans import compile_request
from catalog.published import read_published
from catalog.reader.lexicon import Lexicon
from catalog.rules.rulebook import load_rulebook
from catalog.semantics.model import load_model
from catalog.subjects import subjects
from catalog.types import MeasureRequest
from catalog.warehouse.manifest import Version

FAULTS = (Refusal, yaml.YAMLError, SqlglotError, duckdb.Error, ValueError, TypeError, KeyError)


def build_pack(name: str, profiles: Sequence[Profile], folder: Path | None) -> bytes:
    """A pack written by hand keeps the derived rules, unless it has its own."""
    parts = {"rules.yaml": _rules(profiles)} | ({} if folder else _derived(name, profiles))
    texts = {
        path: yaml.dump(part, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True).encode()
        for path, part in parts.items()
    }
    if folder:
        texts |= {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.yaml")}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, text in texts.items():
            packed.writestr(path, text)
    return archive.getvalue()


def check_pack(version: Version, dataset: str) -> None:
    """Read every file of a pack and run every measure, so that no question finds the fault."""
    where = "The pack"
    try:
        model = load_model(version, dataset)
        if not model.measures:
            raise Refusal("it has no measures. They go in measures/*.yaml.")
        load_rulebook(version, dataset), Lexicon(model), subjects(model), recipes(model)
        read_published(version, dataset)
        for id in model.measures:
            where = f"The pack's measure {id}"
            by = model.dimensions_of(id)[:4] if model.measures[id].single else []
            model.fetch(compile_request(model, MeasureRequest(measures=[id], by=by)).sql)
    except ValidationError as error:
        faults = (
            f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:5]
        )
        raise Refusal(f"{where} has a fault: {'; '.join(faults)}.") from None
    except FAULTS as error:
        raise Refusal(f"{where} has a fault: {error}") from None


def _derived(name: str, profiles: Sequence[Profile]) -> dict[str, PackEntry]:
    taken: set[str] = {"year"}
    several = len(profiles) > 1
    tables = [Derivation(each, taken, _label(name, each) if several else "") for each in profiles]
    _pool_values(tables)
    measures = [(table, [*table.measures()]) for table in tables]
    parts = {
        "measures/derived.yaml": {each.id: each.entry for _, own in measures for each in own},
        "dimensions/derived.yaml": {
            id: d for table in tables for id, d in table.dimensions.items()
        },
        "vocabulary/derived.yaml": derive_vocabulary(name, measures),
        "periods.yaml": {"year": {"reads": {"fiscal": 0} if _is_fiscal(profiles) else {}}},
    }
    if not several and (column := profiles[0].entity):
        table = tables[0]
        entity = {"dimension": table.ids[column], "key": column.name}
        parts["populations.yaml"] = {
            "entity": entity | {"noun": table.noun, "singular": table.singular}
        }
    return parts


def _is_fiscal(profiles: Sequence[Profile]) -> bool:
    return all(each.period and each.period.name in ("fy", "fiscal_year") for each in profiles)


def _label(name: str, profile: Profile) -> str:
    frame = profile.frame
    return (
        frame.name.removeprefix(f"{name}_")
        if frame.name != name
        else snake_case(frame.sheets[0].tab) or name
    )


def _pool_values(tables: Sequence[Derivation]) -> None:
    """A column that several tables have is one dimension."""
    pooled: dict[str, PackEntry] = {}
    for table in tables:
        for id, entry in table.dimensions.items():
            pooled.setdefault(id, {}).update(entry["values"])
            entry["values"] = pooled[id]
            entry["within"] = entry.get("within", []) if len(tables) == 1 else []


def _rules(profiles: Sequence[Profile]) -> PackEntry:
    figures = [field for each in profiles for field in each.each("amount", "rate", "number")]
    rates = [f"^{re.escape(field.title)}$" for field in figures if field.role == "rate"]
    return {
        "blanks": True,
        "averages": "|".join(rates) or None,
        "units": {f"^{re.escape(field.title)}$": field.unit for field in figures if field.unit},
        "families": {each.frame.name: _nesting(each.frame.margins) for each in profiles},
    }


def _nesting(margins: Mapping[str, str]) -> PackEntry:
    trees = {column: {"total": label} for column, label in margins.items()}
    return {"nesting": [{"trees": trees}] if trees else []}

"""What is particular to one data set: its file readers, measures, rules and vocabulary."""

import io
import zipfile
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from catalog.packs.yaml_file import read_yaml
from catalog.warehouse.damage import path_of
from catalog.warehouse.manifest import Version

Folder = Path | zipfile.Path

BUILT_IN = Path(__file__).parent
OWN_PACK = "pack"  # among a data set's originals, the key of the zip that holds its pack


def built_in() -> list[str]:
    """Each is a folder here with a `command` module, which has `ABOUT` and `ingest`."""
    return sorted(path.parent.name for path in BUILT_IN.glob("*/command.py"))


def part_of(pack: str, module: str) -> ModuleType:
    return import_module(f"{__name__}.{pack}.{module}")


def parts_named(module: str) -> list[ModuleType]:
    """Of the built-in packs that have one."""
    return [
        part_of(pack, module) for pack in built_in() if (BUILT_IN / pack / f"{module}.py").exists()
    ]


def how_to_load() -> str:
    return " or ".join(f"`factdesk ingest {name}`" for name in (*built_in(), "files"))


def pack_folder(version: Version, dataset: str) -> Folder | None:
    """One of Factdesk's own, or the one that is kept with the data set."""
    if name := version.datasets[dataset].pack:
        return BUILT_IN / name
    kept = version.originals.get(dataset, {}).get(OWN_PACK)
    return _opened(path_of(version, kept)) if kept else None


def read_part(folder: Folder | None, name: str) -> Any:
    """What one of a pack's files holds; None if there is no such file, or no pack."""
    return read_yaml(path) if folder and (path := folder / name).is_file() else None


@lru_cache(maxsize=64)
def _opened(archive: Path) -> zipfile.Path:
    return zipfile.Path(io.BytesIO(archive.read_bytes()))

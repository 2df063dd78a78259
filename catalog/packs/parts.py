"""Where a data set's pack is kept, and reading its files."""

import io
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import Any

from catalog.packs import BUILT_IN
from catalog.packs.yaml_file import read_yaml
from catalog.warehouse.damage import path_of
from catalog.warehouse.manifest import Version

Folder = Path | zipfile.Path

OWN_PACK = "pack"  # among a data set's originals, the key of the zip that holds its pack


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

"""What is particular to one data set: its file readers, measures, rules and vocabulary."""

import io
import zipfile
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from catalog.warehouse.manifest import Version

OWN_PACK = "pack"  # among a data set's originals, the key of the zip that holds its pack


def pack_folder(version: Version, dataset: str) -> Traversable | None:
    """One of Factdesk's own, or the one that is kept with the data set."""
    if name := version.datasets[dataset].pack:
        return files("catalog.packs") / name
    kept = version.originals.get(dataset, {}).get(OWN_PACK)
    return _opened(version.folder / kept.file) if kept else None


@lru_cache(maxsize=64)
def _opened(archive: Path) -> Traversable:
    return zipfile.Path(io.BytesIO(archive.read_bytes()))

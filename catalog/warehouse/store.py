"""The warehouse folder: one manifest a version, and a small file that names the current one.

Nothing that a manifest names is ever changed, so readers take no lock. `draft.py` does the writing.
"""

import json
import os
import re
import time
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

from catalog.errors import Unavailable
from catalog.warehouse.manifest import FORMAT, Version

EMPTY = "empty"
GRACE = timedelta(days=1)  # how long a replaced version stays, for the turns that began on it


class Warehouse:
    def __init__(self, home: Path) -> None:
        self.folder = home / "warehouse"
        self._pointer = self.folder / "current"
        self._manifests = self.folder / "versions"

    def current(self) -> Version:
        try:
            current = self._pointer.read_text("utf-8").strip()
        except FileNotFoundError:
            current = EMPTY
        if version := self.version(current):
            return version
        raise _damaged(self._manifest(current), "is missing")

    def version(self, id: str) -> Version | None:
        if id == EMPTY:
            return Version(id=EMPTY, folder=self.folder, datasets={}, tables={})
        if re.fullmatch(r"[\w-]{1,64}", id) and self._manifest(id).exists():
            return _read(self._manifest(id))
        return None

    def versions(self) -> list[Version]:
        """Every version that is still kept, oldest first."""
        return [_read(path) for path in sorted(self._manifests.glob("*.json"))]

    def switch(self, version: Version) -> None:
        """Make a version current, in one step that a crash cannot leave half done."""
        for file in version.files - self.current().files:
            _flush(self.folder / file)
        self._manifests.mkdir(exist_ok=True)
        self._write(self._manifest(version.id), version.model_dump_json(exclude={"folder"}))
        if (outgoing := self.current().id) != EMPTY:
            self._manifest(outgoing).touch()  # its day of grace starts now
        self._write(self._pointer, version.id)

    def sweep(self) -> None:
        """Drop expired versions, and files that no version names. Needs the writer's lock."""
        current = self._manifest(self.current().id)
        expiry = time.time() - GRACE.total_seconds()
        for manifest in self._manifests.glob("*.json"):
            if manifest != current and manifest.stat().st_mtime < expiry:
                manifest.unlink()
        wanted = {file for version in self.versions() for file in version.files}
        for pattern in ("*.duckdb", "*.wal", "*.original"):
            for path in self.folder.glob(pattern):
                if path.name not in wanted:
                    path.unlink()

    def _manifest(self, id: str) -> Path:
        return self._manifests / f"{id}.json"

    def _write(self, path: Path, text: str) -> None:
        partial = self.folder / "partial"
        partial.write_text(text, "utf-8")
        _flush(partial)
        partial.replace(path)


@lru_cache(maxsize=16)
def _read(path: Path) -> Version:
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT:
            raise Unavailable(
                f"The warehouse in {path.parents[1]} has format {manifest['format']}, and this "
                f"Factdesk reads up to format {FORMAT}. Upgrade Factdesk."
            )
        return Version(**manifest, folder=path.parents[1])
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(path, "is damaged") from error


def _damaged(manifest: Path, fault: str) -> Unavailable:
    return Unavailable(
        f"The warehouse manifest {manifest} {fault}. Restore it from a backup, or move "
        f"{manifest.parents[1]} aside and ingest again."
    )


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())

"""The next version of the warehouse, while its one writer is at work on it."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from filelock import FileLock

from catalog.errors import Refusal
from catalog.warehouse.damage import is_sound, sha256_of
from catalog.warehouse.engine import literal, private_database
from catalog.warehouse.manifest import Original, Table, Version
from catalog.warehouse.store import Warehouse
from catalog.warehouse.table_file import TableFile


class NextVersion:
    """The next version, which starts as a copy of the current one."""

    def __init__(self, base: Version, scratch: Path) -> None:
        self.base = base
        self.scratch = scratch  # for working files; emptied afterwards, even after a kill
        self.datasets = dict(base.datasets)
        self.tables = dict(base.tables)
        self.originals = {dataset: dict(kept) for dataset, kept in base.originals.items()}
        # Each file is read to its end once, however many ask.
        self.is_sound = cache(lambda file: is_sound(base.folder / file))

    @contextmanager
    def new_file(self) -> Iterator[TableFile]:
        """A file whose tables replace those of the same name. Threads may each write one."""
        name = secrets.token_hex(8)
        with closing(private_database()) as database:
            database.execute(f"SET temp_directory = {literal(self.scratch / name)}")
            database.execute("SET memory_limit = '700MB'; SET enable_progress_bar = false")
            file = TableFile(database, self.base.folder / f"{name}.duckdb")
            yield file
            file.finish()
        for table in file.tables.values():
            self._put(table)

    def keep(self, dataset: str, key: str, name: str, content: bytes | Path) -> Original:
        """Keep a file as it was given, in place of any that the data set has under that key."""
        file = f"{secrets.token_hex(8)}.original"
        if isinstance(content, Path):
            shutil.copyfile(content, self.base.folder / file)
        else:
            (self.base.folder / file).write_bytes(content)
        original = Original(name=name, sha256=sha256_of(self.base.folder / file), file=file)
        self.originals.setdefault(dataset, {})[key] = original
        return original

    def remove(self, dataset: str) -> None:
        """Drop a data set with its tables and originals, for good or to write it anew."""
        self.datasets.pop(dataset, None)
        self.originals.pop(dataset, None)
        self.tables = {name: t for name, t in self.tables.items() if t.dataset != dataset}

    def refuse_to_mix(self, *, invented: bool) -> None:
        if any(dataset.invented != invented for dataset in self.datasets.values()):
            raise Refusal(
                f"{self.base.folder.parent} holds {'real' if invented else 'invented'} data, and "
                "the invented sample is never mixed with real data. Set FACTDESK_HOME to another "
                "folder."
            )

    def version(self, id: str) -> Version:
        return Version(
            id=id,
            folder=self.base.folder,
            datasets=self.datasets,
            tables=dict(sorted(self.tables.items())),
            originals=self.originals,
        )

    def _put(self, table: Table) -> None:
        if self.tables.get(table.name, table).dataset != table.dataset:
            raise Refusal(f"Another data set has a table named {table.name}. Rename one of them.")
        self.tables[table.name] = table


@contextmanager
def sole_writer(warehouse: Warehouse) -> Iterator[Path]:
    scratch = warehouse.folder / "scratch"
    warehouse.folder.mkdir(parents=True, exist_ok=True)
    with FileLock(warehouse.folder / "lock"):
        _tidy(warehouse, scratch)  # a killed writer may have left the disk full
        scratch.mkdir(exist_ok=True)
        try:
            yield scratch
        finally:
            _tidy(warehouse, scratch)


def _tidy(warehouse: Warehouse, scratch: Path) -> None:
    shutil.rmtree(scratch, ignore_errors=True)
    warehouse.sweep()

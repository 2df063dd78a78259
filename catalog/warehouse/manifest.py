"""A version of the warehouse: which tables it has, and the files that hold them."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from catalog.types import Access, Filters, Release, Source

FORMAT = 1  # raise it when an older Factdesk would misread the manifest or the files


Verdict = Literal["reproduced", "revised", "mismatch", "extract"]


class Check(BaseModel):
    """A figure that a data set's publisher has printed, beside what the loaded tables give."""

    title: str
    publisher: str
    measure: str
    filters: Filters = {}
    year: int
    tables: list[str]
    published: float
    computed: float
    verdict: Verdict

    @property
    def difference(self) -> str:
        return (
            f"For {self.title}, {self.publisher} publishes {self.published:,.15g} and the loaded "
            f"files give {self.computed:,.15g}"
        )

    @property
    def fault(self) -> str:
        return (
            f"{self.difference}. A file may be cut short or edited, so nothing is answered from "
            f"{' with '.join(self.tables)}. Get the files again and run `factdesk ingest`."
        )


class Dataset(BaseModel):
    name: str
    pack: str | None  # where its measures and rules come from; None for a newsroom's own files
    title: str
    credit: str
    access: Access
    invented: bool = False
    trino: str | None = None  # CATALOG.SCHEMA, if its rows stay in Trino
    checks: list[Check] = []
    checked: str = ""  # a digest of the tables, the pack and the code that gave `checks`


class TableFacts(BaseModel):
    """What the reader of a file knows about a table before it is stored."""

    name: str
    dataset: str
    family: str  # what its years have in common: "ef_a" for ef2021a, "f_f1a" for f2021_f1a
    year: int | None  # the file year: 2021 for ef2021a, sfa2021 and f2021_f1a
    year_column: str | None = None  # in a table that holds several years, which are `years`
    years: list[int] = []
    title: str
    period: str
    release: Release
    source: str  # the file that it was read from
    sha256: str
    trino: str | None = None  # the SELECT that reads it, if its rows stay in Trino


class Table(TableFacts):
    rows: int  # in its file
    columns: dict[str, str]  # name to DuckDB type, in order
    file: str  # the DuckDB file, within the warehouse folder


class Original(BaseModel):
    """A file kept as it was given: an upload, or a dictionary whose tables may come later."""

    name: str
    sha256: str
    file: str  # the copy, within the warehouse folder


class Version(BaseModel):
    format: int = FORMAT
    id: str
    folder: Path
    datasets: dict[str, Dataset]
    tables: dict[str, Table]
    originals: dict[str, dict[str, Original]] = {}  # by data set, then by a key of its choosing

    @property
    def files(self) -> set[str]:
        kept = (original for group in self.originals.values() for original in group.values())
        return {table.file for table in self.tables.values()} | {one.file for one in kept}

    def tables_in(self, file: str) -> list[str]:
        return [table.name for table in self.tables.values() if table.file == file]

    def source(self, name: str) -> Source:
        table = self.tables[name]
        dataset = self.datasets[table.dataset]
        return Source(
            table=table.name,
            title=table.title,
            period=table.period,
            release=table.release,
            credit=dataset.credit,
            file=table.source,
            sha256=table.sha256,
            invented=dataset.invented,
            read_at=f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC" if table.trino else None,
        )

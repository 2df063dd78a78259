"""A version of the warehouse: which tables it has, and the files that hold them."""

from pathlib import Path

from pydantic import BaseModel

from catalog.types import Access, Release, Source


class Dataset(BaseModel):
    name: str
    pack: str | None  # where its measures and rules come from; None for a newsroom's own files
    title: str
    credit: str
    access: Access
    invented: bool = False


class Table(BaseModel):
    name: str
    dataset: str
    family: str  # what its years have in common: "ef_a" for ef2021a, "f_f1a" for f2021_f1a
    year: int | None  # the file year: 2021 for ef2021a, sfa2021 and f2021_f1a
    title: str
    period: str
    release: Release
    rows: int
    columns: dict[str, str]  # name to DuckDB type, in order
    file: str  # the DuckDB file, within the warehouse folder
    source: str  # the file that it was read from
    sha256: str


class Version(BaseModel):
    id: str
    folder: Path
    datasets: dict[str, Dataset]
    tables: dict[str, Table]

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
        )

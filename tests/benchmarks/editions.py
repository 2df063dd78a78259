"""Changed copies of NCES's files, to ingest."""

import csv
import io
import zipfile

from catalog.text import decode


def rewrite(source, folder, change):
    """`change` takes a file's rows, as dicts, and gives those of the copy."""
    with zipfile.ZipFile(source) as archive:
        reader = csv.DictReader(io.StringIO(decode(archive.read(max(archive.namelist())))))
    folder.mkdir(exist_ok=True)
    with (folder / f"{source.stem}.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, reader.fieldnames)
        writer.writeheader()
        writer.writerows(change(list(reader)))

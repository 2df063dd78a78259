"""The least that loads every zip of a folder: no checks, no dictionary, no search index."""

import sys
import zipfile
from pathlib import Path

from catalog.text import decode
from catalog.warehouse.engine import private_database

if __name__ == "__main__":
    with private_database() as database:
        database.execute("ATTACH 'plain.duckdb'; USE plain")
        for path in sorted(Path(sys.argv[1]).glob("*.zip")):
            with zipfile.ZipFile(path) as archive:
                Path("plain.csv").write_bytes(
                    decode(archive.read(max(archive.namelist()))).encode()
                )
            database.execute(f"""
                CREATE TABLE {path.stem} AS FROM read_csv('plain.csv', header = true, delim = ',',
                    quote = '"', strict_mode = false, nullstr = ['', ' ', '.'])""")

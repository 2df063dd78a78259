import pytest

from catalog.warehouse import damage
from mcp_server.sql.duck import _fetch, _run

ROWS = "".join(f"{n},{n * n % 99_991}\n" for n in range(150_000))
FILES = {"hd2021.csv": "UNITID\n1\n", "adm2021.csv": f"UNITID,APPLCN\n{ROWS}"}


def stored(newsroom, table):
    return newsroom.version.folder / newsroom.version.tables[table].file


def test_a_table_that_is_not_given_again_is_kept_and_named(newsroom):
    newsroom.ingest({"hd2021.csv": "UNITID\n1\n", "adm2021.csv": "UNITID\n1\n"})
    stored(newsroom, "hd2021").write_bytes(b"")
    report = newsroom.ingest({"hd2021.csv": "UNITID\n1\n"})
    assert (list(report.loaded), list(report.failures)) == (["hd2021"], ["adm2021.csv"])
    with pytest.raises(damage.Damaged, match=r"It held adm2021\."):
        damage.check(newsroom.version)
    assert newsroom.ingest({"adm2021.csv": "UNITID\n1\n"}).failures == {}
    assert newsroom.rows("FROM hd2021 JOIN adm2021 USING (unitid)") == [(1,)]


def test_a_kept_dictionary_is_mended_too(newsroom):
    sheets = {"varlist": [["varname", "varTitle"], ["UNITID", "Identifier"]]}
    files = {"hd2021.csv": "UNITID\n1\n", "hd2021.xlsx": newsroom.workbook(sheets)}
    newsroom.ingest(files)
    [kept] = newsroom.version.folder.glob("*.original")
    kept.write_bytes(kept.read_bytes()[:-1])
    with pytest.raises(damage.Damaged, match=r"hd2021\.xlsx"):
        damage.check(newsroom.version)
    newsroom.ingest(files)
    damage.check(newsroom.version)


@pytest.mark.slow
def test_a_changed_byte_in_any_block_is_named_or_harmless(newsroom):
    newsroom.ingest(FILES)
    path, sql = stored(newsroom, "adm2021"), "SELECT sum(applcn + unitid) FROM adm2021"
    whole, right, named = path.read_bytes(), newsroom.rows(sql), 0
    for at in range(100_000, len(whole), 2**18):
        copy = path.with_name(f"{at}.copy")
        copy.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        try:
            found = _run(((str(copy), ("adm2021",)),), 256, 10, sql, (), _fetch)
            assert found.rows == [list(right[0])]
        except damage.Damaged:
            named += 1
            assert not damage.is_sound(copy)
    assert named > 1

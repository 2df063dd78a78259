from hashlib import sha256

import pytest

from catalog.dictionary import Dictionary
from catalog.packs.ipeds.derived_tables import TABLES
from catalog.packs.ipeds.sample import write_sample
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse


@pytest.fixture(scope="module")
def version(sample_home):
    return Warehouse(sample_home).current()


def test_the_sample_is_the_same_every_time(version, tmp_path):
    write_sample(tmp_path)
    written = {sha256(path.read_bytes()).hexdigest() for path in tmp_path.iterdir()}
    given = [table for table in version.tables.values() if table.name not in TABLES]
    loaded = [*given, *version.originals["ipeds"].values()]
    assert written == {file.sha256 for file in loaded}


def test_every_column_and_code_is_described(version):
    dictionary = Dictionary(version)
    variables = [one for table in version.tables for one in dictionary.variables(table).values()]
    assert all(variable.title != variable.name for variable in variables)
    assert not connect(version).execute("FROM codes WHERE label LIKE 'Unlabelled%'").fetchall()


@pytest.mark.parametrize(
    "contradiction",
    [
        "FROM ef2021a WHERE eftotlt <> eftotlm + eftotlw",
        """FROM ef2021a WHERE eftotlw <> efaianw + efasiaw + efbkaaw + efhispw + efnhpiw + efwhitw
            + ef2morw + efunknw + efnralw""",
        """SELECT unitid FROM ef2021a GROUP BY unitid HAVING sum(eftotlt) FILTER (efalevel = 1)
            <> sum(eftotlt) FILTER (efalevel IN (22, 32, 42, 52))""",
        """FROM adm2021 JOIN ef2021a USING (unitid)
            WHERE efalevel = 4
            AND NOT (applcn >= admssn AND admssn >= enrlt AND enrlt = eftotlt)""",
        """SELECT unitid FROM gr2021 GROUP BY unitid HAVING sum(grtotlt) FILTER (grtype = 12)
            <> sum(grtotlt) FILTER (grtype IN (13, 14, 15))""",
        "FROM ef2021a ANTI JOIN (FROM hd2021 WHERE cyactive = 1) USING (unitid)",
    ],
)
def test_the_figures_agree_with_each_other(version, contradiction):
    assert connect(version).execute(contradiction).fetchall() == []

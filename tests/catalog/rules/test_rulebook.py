import pytest

from catalog.rules.rulebook import Family, Nesting, Rulebook, Tree, load_rulebook
from catalog.warehouse.connect import connect
from catalog.warehouse.store import Warehouse


def test_totals_name_what_they_contain():
    tree = Tree(total="99", prefixes=[2], parts={"14.0101": ["x"]})
    rulebook = Rulebook(families={"awards": Family(nesting=[Nesting(trees={"field": tree})])})
    codes = ["99", "14", "14.0101", "15.0101"]
    assert rulebook.totals("awards", "field", codes) == {"99": codes[1:], "14": ["14.0101"]}
    assert rulebook.totals("other", "field", codes) == {}


@pytest.fixture(scope="module")
def real(real_home):
    version = Warehouse(real_home).current()
    return version, load_rulebook(version, "ipeds"), connect(version)


@pytest.mark.slow
def test_the_nested_columns_tell_every_real_row_apart(real):
    version, rulebook, database = real
    for table in version.tables.values():
        nested = [c for each in rulebook.nestings(table) for c in each.trees if c in table.columns]
        # The tables that are worked out from the directories span the years.
        years = {"file_year", "since", "until"} & table.columns.keys()
        key = ", ".join(["unitid", *nested, *years])
        sql = f"select {key} from {table.name} group by all having count(*) > 1 limit 1"
        assert database.execute(sql).fetchall() == [], table.name


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "column", "amount", "where"),
    [
        ("ef2007a", "efalevel", "efrace24", "true"),
        ("ef2021a", "efalevel", "eftotlt", "true"),
        ("ef2019b", "efbage", "efage09", "lstudy = 1"),
        ("ef2019b", "lstudy", "efage09", "efbage = 1"),
        ("ef2020c", "efcstate", "efres01", "true"),
        ("ef2021a_dist", "efdelev", "efdetot", "true"),
        ("effy2007", "effylev", "fyrace24", "true"),
        ("effy2022", "effyalev", "efytotlt", "true"),
        ("c2022_a", "cipcode", "ctotalt", "true"),
        ("om2019", "omchrt", "omachrt", "true"),
        ("eap2021", "occupcat", "eaptot", "facstat = 0"),
        ("s2021_sis", "facstat", "sistotl", "true"),
        ("sal2021_is", "arank", "satotlt", "true"),
    ],
)
def test_each_real_total_is_the_sum_of_its_finest_parts(real, table, column, amount, where):
    version, rulebook, database = real
    sql = f"select {column}::text, sum({amount}) from {table} where {where} group by 1"
    sums = dict(database.execute(sql).fetchall())
    totals = rulebook.totals(version.tables[table].family, column, sums)
    assert totals
    for code, parts in totals.items():
        assert sums[code] == sum(sums[part] for part in parts if part not in totals), code

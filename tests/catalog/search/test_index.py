import shutil
from itertools import permutations, product

import pytest

from catalog.search.finder import Search
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse
from tests.catalog.tables import load

YEARS = {
    2019: {"depth": "Depth in fathoms", "kind": ("Kind", {"1": "Artesian", "2": "Dug"})},
    2020: {"depth": "Depth in feet", "owner": "Owner of the well"},
    2021: {"depth": "Depth in metres", "kind": ("Kind of well", {"1": "Artesian", "2": "Bored"})},
}
QUERIES = ["depth", "fathoms", "metres", "feet", "artesian well", "dug", "bored", "owner"]


def finder(home):
    search = Search(CatalogSettings(home=home), Warehouse(home).current())
    return lambda query, years=None: search.find(query, datasets=["water"], years=years)


def answers(home):
    find = finder(home)
    return [find(*each) for each in product(QUERIES, [None, [2019], [2020, 2021]])]


@pytest.mark.parametrize("order", list(permutations(YEARS))[::2])
def test_an_index_that_grew_by_years_answers_as_a_new_one_does(tmp_path, order):
    for year in order:
        load(tmp_path, "water", {("wells", year): YEARS[year]})
    grown = answers(tmp_path)
    shutil.rmtree(tmp_path / "search")
    assert grown == answers(tmp_path)
    [depth] = finder(tmp_path)("fathoms").variables
    assert (depth.title, depth.years) == ("Depth in metres", [2019, 2020, 2021])


def test_an_added_year_is_indexed_without_reading_the_others(tmp_path):
    first = load(tmp_path, "water", {("wells", 2019): YEARS[2019]})
    home = shutil.copytree(tmp_path, tmp_path / "copy")  # of which nothing is in memory
    (home / "warehouse" / first.tables["wells2019"].file).write_bytes(b"unreadable")
    load(home, "water", {("wells", 2020): YEARS[2020]})
    assert finder(home)("feet").variables[0].years == [2019, 2020]


def test_nothing_of_a_replaced_table_is_left_in_the_index(tmp_path):
    load(tmp_path, "water", {("wells", 2019): YEARS[2019]})
    version = load(tmp_path, "water", {("wells", 2019): YEARS[2020]})
    [index] = (tmp_path / "search").glob(f"index-{version.id}-*")
    assert b"owner" in index.read_bytes()
    assert b"artesian" not in index.read_bytes()


def test_old_indexes_are_dropped(tmp_path):
    for year in range(2015, 2021):
        load(tmp_path, "water", {("wells", year): {"depth": "Depth"}})
    assert len(list((tmp_path / "search").glob("index-*"))) == 4

"""Search with the embedding model, on the real dictionary."""

import shutil
from fnmatch import filter as matching
from fnmatch import fnmatch
from importlib.resources import files

import pytest

from catalog.packs.yaml_file import read_yaml
from catalog.search.embeddings import find_embedder
from catalog.search.finder import Search
from catalog.search.index import build_index
from catalog.search.keys import families
from catalog.settings import CatalogSettings
from catalog.warehouse.store import Warehouse
from tests.benchmarks.search import QUERIES, is_found

pytestmark = pytest.mark.slow
MODEL = CatalogSettings.model_fields["embedding_model"].default


@pytest.fixture(scope="module")
def search(real_home, tmp_path_factory):
    settings = CatalogSettings(home=tmp_path_factory.mktemp("search"), embedding_model=MODEL)
    version = Warehouse(real_home).current()
    build_index(settings, version)
    return Search(settings, version)


def test_nine_queries_in_ten_find_their_variable(search):
    assert sum(is_found(search, case) for case in QUERIES) >= 0.9 * len(QUERIES)


def test_meaning_finds_what_shares_no_word(search):
    hits = search.find("nursery for toddlers", datasets=["ipeds"])
    assert "stusrv8" in [hit.name for hit in hits.variables]
    assert hits.notes == []


@pytest.mark.parametrize(
    ("query", "table"),
    [
        ("Pell recipients 2020-21", "sfa2021"),
        ("fall enrollment 2020-21", "ef2020a"),
        ("graduation rate of the 2015 cohort", "gr2021"),
        ("awards conferred in 2021", "c2021_a"),
    ],
)
def test_the_table_is_the_one_whose_period_the_query_names(search, query, table):
    assert table in [hit.table for hit in search.find(query, datasets=["ipeds"]).variables]


def test_a_text_is_embedded_once(search):
    embedder = find_embedder(search.settings)
    [vector] = embedder.documents(["a text"])
    embedder.folder = embedder.folder / "gone"
    assert embedder.documents(["a text", "a text"]) == [vector, vector]


def test_an_extended_index_answers_as_a_new_one_does(search, tmp_path):
    version = search.version
    older = {name: table for name, table in version.tables.items() if table.year != 2021}
    shutil.copytree(search.settings.home, tmp_path, dirs_exist_ok=True)
    for index in (tmp_path / "search").glob("index-*"):
        index.unlink()
    settings = search.settings.model_copy(update={"home": tmp_path})
    base = version.model_copy(update={"id": "base", "tables": older})
    manifest = tmp_path / "warehouse" / "versions" / "base.json"
    manifest.parent.mkdir(parents=True)
    manifest.write_text(base.model_dump_json(exclude={"folder"}), "utf-8")
    (tmp_path / "warehouse" / "current").write_text("base", "utf-8")
    build_index(settings, base)
    extended = Search(settings, version)
    for query in (case["query"] for case in QUERIES[::3]):
        assert extended.find(query, datasets=["ipeds"]) == search.find(query, datasets=["ipeds"])


def test_each_plain_title_is_for_a_real_column(search):
    tables, unused = search.version.tables.values(), []
    for kinds, titles in read_yaml(files("catalog.packs.ipeds") / "plain_titles.yaml").items():
        held = (t for t in tables if any(fnmatch(t.family, kind) for kind in kinds.split()))
        columns = {column for table in held for column in table.columns}
        unused += [name for name in " ".join(titles).split() if not matching(columns, name)]
    by_race = "caian? casia? cbkaa? chisp? cnhpi? cwhit? c2mor? cunkn? cnral?"
    assert unused == by_race.split()  # the copies of C_A in ../shared lack these


def test_the_glossary_names_only_real_columns(search):
    columns = {
        f"{table.family}.{column}"
        for tables in families(search.version).values()
        for table in tables
        for column in table.columns
    }
    terms = read_yaml(files("catalog.packs.ipeds") / "glossary.yaml")
    assert {name for term in terms for name in term.get("about", [])} <= columns


def test_a_title_is_found_inside_a_long_question(search):
    question = (
        "For a story on math readiness, what share of public two-year colleges in Ohio said that "
        "they offered remedial services to their students in 2021?"
    )
    assert "stusrv1" in [
        hit.name for hit in search.find(question, datasets=["ipeds"]).variables[:3]
    ]

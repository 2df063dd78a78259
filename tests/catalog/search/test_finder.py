from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.search.finder import Search
from catalog.settings import CatalogSettings
from catalog.types import Fact
from catalog.warehouse.store import Warehouse
from tests.catalog.tables import load

WELLS = {
    ("wells", 2020): {"q7": "q7", "old": "Depth in fathoms"},
    ("wells", 2021): {"q7": "q7", "kind": ("Kind of well", {"1": "Artesian", "2": "Dug"})},
}
SECRET = {("leak", None): {"who": ("Informant", {"1": "Zebulon Pike"})}}


def search_of(home, **settings):
    return Search(CatalogSettings(home=home, **settings), Warehouse(home).current())


@pytest.fixture(scope="module")
def sample(sample_home):
    search = search_of(sample_home)
    return lambda query, **options: search.find(query, datasets=["ipeds"], **options)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    load(home, "water", WELLS)
    load(home, "tip", SECRET, audience="private")
    search = search_of(home)
    return lambda query, datasets=("water",), **more: search.find(query, datasets=datasets, **more)


def names(hits):
    return [(hit.table, hit.name) for hit in hits.variables]


def test_a_variable_is_one_hit_with_its_years_and_newest_table(sample):
    [hit] = [hit for hit in sample("how many people applied").variables if hit.name == "applcn"]
    assert (hit.table, hit.years) == ("adm2023", [2018, 2019, 2020, 2021, 2022, 2023])


def test_the_table_is_that_of_the_year_asked_for(sample):
    assert names(sample("applicants", years=[2019]))[0] == ("adm2019", "applcn")
    assert names(sample("applicants in fall 2020"))[0] == ("adm2020", "applcn")


def test_a_year_that_is_not_loaded_is_not_replaced(sample):
    hits = sample("applicants", years=[2013])
    assert (hits.variables, hits.measures, hits.tables) == ([], [], [])
    assert "Not loaded: 2013. Loaded file years: 2018 to 2023." in hits.notes


def test_a_measure_comes_with_all_that_a_request_needs(sample):
    hits = sample("enrollment of women in Texas")
    measure, choices = hits.measures[0], hits.choices["ipeds"]
    assert (measure.id, measure.unit, measure.period) == ("enrollment", "students", "fall 2023")
    assert choices.dimensions["sex"] == "men, women"
    assert choices.dimensions_of_every_measure["state"].startswith("TX (Texas)")
    assert ("stabbr", "TX") in [(code.variable, code.code) for code in hits.codes]


def test_measures_of_the_reading_come_first_and_unloaded_ones_never(sample):
    assert sample("applicants", measures=["enrollment"]).measures[0].id == "enrollment"
    assert "endowment" not in [measure.id for measure in sample("endowment").measures]


def test_aliases_and_slips_lead_to_the_term_and_its_column(sample):
    hits = sample("HBCUs")
    assert (names(hits)[0], hits.glossary[0].about) == (("hd2023", "hbcu"), ["hd2023.hbcu"])
    assert names(sample("urbanizaton"))[0] == ("hd2023", "locale")


def test_a_table_named_like_a_family_does_not_take_its_terms(home):
    load(home, "drives", {("hd", None): {"hbcu": "Bytes"}})
    [term] = search_of(home).find("HBCUs", datasets=["ipeds", "drives"]).glossary
    assert term.about == ["hd2023.hbcu"]


@given(st.text(max_size=200) | st.sampled_from(['"', "a OR", "NEAR(", "x*", "title:", "x " * 9999]))
def test_any_text_is_a_query_and_the_reply_is_small(sample, text):
    assert len(sample(text + " students").model_dump_json()) < 4800


def test_threads_get_the_same_hits(sample_home):
    search = search_of(sample_home)
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda _: search.find("tuition", datasets=["ipeds"]), range(24)))
    assert found[0].variables
    assert all(hits == found[0] for hits in found)


def test_a_year_filter_leaves_out_what_the_year_lacks(own):
    assert names(own("fathoms")) == [("wells2020", "old")]
    assert names(own("fathoms", years=[2021])) == []


def test_nothing_of_a_hidden_data_set_is_found(own):
    facts = [
        Fact(kind="jargon", name="mole", text="Zebulon", about=["leak.who"], credit="Ada"),
        Fact(kind="query", name="mole", about=["wells2021.q7", "leak.who"], sql="Z", credit="Ada"),
    ]
    query = "informant Zebulon Pike mole leak"
    assert "Zebulon" in own(query, ["water", "tip"], facts=facts, years=[2021]).model_dump_json()
    hits = own(query, facts=facts)
    assert hits.model_dump(exclude_defaults=True).keys() == {"notes"}


def test_a_note_makes_a_cryptic_column_findable_in_every_year(own):
    note = Fact(kind="note", name="nitrate readings", about=["wells2020.q7"], credit="a.sql")
    assert names(own("nitrates")) == []
    hits = own("nitrates", facts=[note])
    assert (names(hits), hits.knowledge[0].credit) == ([("wells2021", "q7")], "a.sql")


def test_an_alias_is_followed_through_other_jargon_to_a_value(own):
    facts = [
        Fact(kind="jargon", name="gusher", text="flowing well", credit="Ada"),
        Fact(kind="jargon", name="flowing well", text="gusher", about=["wells.kind=1"], credit="B"),
    ]
    hits = own("gushers", facts=facts)
    assert (hits.codes[0].label, names(hits)[0]) == ("Artesian", ("wells2021", "kind"))


def test_a_filter_is_a_habit_once_two_queries_share_it(own):
    def habit(file):
        return Fact(kind="filter", name="kind = 1", about=["wells2021.kind"], credit=file)

    assert not own("kind of well", facts=[habit("a")]).tables[0].notes
    [note] = own("kind of well", facts=[habit("a"), habit("b")]).tables[0].notes
    assert note == "2 of the newsroom's queries filter on kind = 1"


def test_a_plain_title_finds_a_column_whose_own_says_little(sample):
    assert names(sample("student population"))[0] == ("ef2023a", "eftotlt")


def test_near_relations_leave_room_for_a_rival(tmp_path):
    parts = {f"v{n}": f"Depth of wells, zone {n}" for n in range(6)}
    load(tmp_path, "water", {("wells", 2020): parts | {"z": "Depth at which a drill struck rock"}})
    assert ("wells2020", "z") in names(search_of(tmp_path).find("depth", datasets=["water"]))[:5]


def test_without_its_model_search_is_lexical_and_says_so(home):
    hits = search_of(home, embedding_model=str(home / "absent")).find("tribal", datasets=["ipeds"])
    assert names(hits)[0] == ("hd2023", "tribal")
    assert "lexical" in hits.notes[0]
    assert "not downloaded" in hits.notes[0]


def test_an_empty_warehouse_says_so(tmp_path):
    assert "No data is loaded" in search_of(tmp_path).find("anything", datasets=[]).notes[-1]

"""Which college became which, from directories small enough to check by eye."""

import pytest

HEADER = "UNITID,INSTNM,ACT,NEWID,STABBR,CITY,SECTOR,OPEID\n"


def college(id, name, act="A", newid=-2, state="OH", city=None, opeid=None):
    return f"{id},{name},{act},{newid},{state},{city or f'Town {id}'},1,{opeid or f'{id:06}00'}\n"


@pytest.fixture
def load(newsroom):
    def load(directories):
        newsroom.ingest({f"hd{y}.csv": HEADER + "".join(rows) for y, rows in directories.items()})

    return load


@pytest.fixture
def families(newsroom):
    return lambda since, until: dict(
        newsroom.rows(
            f"SELECT unitid, successor FROM successors WHERE since = {since} AND until = {until}"
        )
    )


def test_links_are_followed_through_the_years_between(load, families, newsroom):
    load(
        {
            2010: [college(1, "Alder"), college(9, "Yew")],
            2013: [college(3, "Cedar"), college(9, "Yew")],
        }
    )
    assert families(2010, 2013) == {}
    load(
        {
            2011: [college(1, "Alder", "C", 2), college(2, "Birch", "N"), college(9, "Yew")],
            2012: [college(2, "Birch", "C", 3), college(3, "Cedar", "N"), college(9, "Yew")],
        }
    )
    assert families(2010, 2013) == {1: 3, 2: 3, 3: 3}
    assert families(2010, 2011) == {1: 2, 2: 2}
    assert families(2012, 2013) == {}
    assert newsroom.rows("FROM openings") == newsroom.rows("FROM closures") == []


def test_a_merger_that_was_undone_matters_only_while_it_lasted(load, families):
    apart = [college(1, "Alder"), college(2, "Birch")]
    load(
        {
            2019: apart,
            2020: [
                college(1, "Alder", "C", 3),
                college(2, "Birch", "G", 3),
                college(3, "Both", "N"),
            ],
            2021: [college(3, "Both", "C", 1), *apart],
        }
    )
    assert families(2019, 2020) == {1: 3, 2: 3, 3: 3}
    assert families(2020, 2021) == {1: 1, 2: 1, 3: 1}
    assert families(2019, 2021) == {}


def test_campuses_that_vanish_go_to_the_only_one_left_with_their_name_or_number(load, families):
    kept = [college(5, "Chain-North"), college(6, "Chain-South")]
    load(
        {
            2011: [
                *(college(1, "Vine Tech-Central"), college(2, "Vine Tech-East")),
                college(3, "Annex", opeid="00000102"),
                college(4, "Vine Tech-West", state="IN"),
                *(college(7, "Chain-East"), college(8, "Chain-West", city="Elm"), *kept),
            ],
            2012: [college(1, "Vine Tech"), college(9, "Chain-West", "N", city="Elm"), *kept],
        }
    )
    assert families(2011, 2012) == {1: 1, 2: 1, 3: 1, 8: 9, 9: 9}


def test_a_closure_is_counted_once_in_its_last_open_year(load, newsroom):
    load(
        {
            2020: [college(1, "Alder"), college(2, "Birch"), college(3, "Cedar")],
            2021: [college(1, "Alder", "D"), college(2, "Birch", "M"), college(3, "Cedar")],
            2022: [college(2, "Birch", "D"), college(3, "Cedar"), college(4, "Damson", "N")],
            2024: [college(3, "Cedar", "D")],
        }
    )
    assert newsroom.rows("FROM closures ORDER BY ALL") == [(2020, 1), (2020, 2)]
    assert newsroom.version.tables["closures"].years == [2020, 2021]
    assert newsroom.rows("FROM openings") == [(2022, 4)]


def test_a_federal_aid_number_is_followed_to_another_state(load, families):
    load(
        {
            2017: [college(1, "Old Online", opeid="00000500"), college(2, "Branch", state="IN")],
            2018: [college(1, "Old Online"), college(2, "New", state="IN", opeid="00000500")],
            2019: [college(2, "New", state="IN", opeid="00000500")],
        }
    )
    assert families(2017, 2019) == {1: 2, 2: 2}

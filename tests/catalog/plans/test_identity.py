"""Colleges and fields followed through their changes, and who may head a ranking."""

import pytest

from catalog.errors import Refusal
from catalog.overview.angles import Angles
from catalog.packs.ipeds.ingest import ingest_folders
from catalog.questions import Reader
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.types import MeasureRequest
from catalog.warehouse.store import Warehouse

DECADE = {"periods": [2010, 2021], "change": "difference"}
HEADER = "UNITID,INSTNM,FIPS,PSET4FLG,SECTOR\n"


@pytest.fixture(scope="module")
def loaded(asker, tmp_path_factory):
    def load(*paths):
        home = tmp_path_factory.mktemp("home")
        ingest_folders(CatalogSettings(home=home), paths)
        return asker(load_model(Warehouse(home).current(), "ipeds"))

    return load


@pytest.fixture(scope="module")
def linked(loaded, shared):
    """Fall enrollment, with every directory between."""
    names = (
        "*/HD20??.zip",
        "*/EF20??A.zip",
        "*/FLAGS2019.zip",
        "*/IPEDS20[12][01]??TablesDoc.xlsx",
    )
    paths = (path for pattern in names for path in shared.glob(pattern))
    return loaded(*(path for path in paths if path.parent.name in ("ipeds", "ipeds-older")))


@pytest.mark.slow
class TestOnTheRealDirectories:
    @pytest.mark.parametrize("key", [432199, 482413])
    def test_a_new_identifier_is_followed_from_either_end(self, linked, key):
        answer = linked("enrollment", filters={"institution": [key]}, **DECADE)
        assert "from 2,798 in fall 2010 to 1,030 in fall 2021" in answer.text

    def test_campuses_that_vanish_into_one_are_counted_with_it(self, linked):
        answer = linked("enrollment", filters={"institution": [150987]}, **DECADE)
        assert "from 105,914 in fall 2010 to 86,114 in fall 2021, counting campuses" in answer.text

    def test_one_that_was_swallowed_is_not_given_the_whole(self, linked):
        answer = linked("enrollment", filters={"institution": [141097]}, **DECADE)
        assert answer.column("enrollment_end") == [None]
        assert "combined with Kennesaw State" in answer.finding("merger")

    @pytest.mark.parametrize(
        ("filters", "periods", "order", "leader"),
        [
            ({"state": ["AZ"]}, [2010, 2021], "lowest", "University of Phoenix-Arizona"),
            ({"state": ["IN"]}, [2010, 2021], "highest", "Purdue University-Main Campus"),
            ({"state": ["PA"]}, [2019, 2022], "lowest", "Temple University"),
            ({"state": ["PA"]}, [2021, 2022], "lowest", "Temple University"),
        ],
    )
    def test_no_change_of_bookkeeping_leads(self, linked, filters, periods, order, leader):
        answer = linked(
            "enrollment",
            filters=filters,
            periods=periods,
            change="difference",
            rank={"order": order},
        )
        assert answer.column("institution")[0] == leader

    def test_a_merger_across_a_filter_is_no_gain(self, linked):
        filters = {"state": ["GA"], "level": ["four_year"]}  # Darton College was two-year
        answer = linked("enrollment", filters=filters, by=["institution"], **DECADE)
        changes = dict(zip(answer.column("institution"), answer.column("change"), strict=True))
        assert changes["Albany State University"] < 0

    def test_a_class_does_not_lead_by_taking_in_colleges(self, linked):
        answer = linked("enrollment", by=["sector"], rank={}, **DECADE)
        assert "leaving out those whose sector changed" in answer.text
        assert answer.column("change")[0] < 600_000

    def test_the_change_among_those_that_stayed_has_no_merger_in_it(self, linked):
        answer = linked("enrollment", filters={"state": ["IN"], "control": ["public"]}, **DECADE)
        assert "untouched by mergers, the total changed by -" in answer.finding("turnover")

    def test_a_memo_keeps_to_colleges_that_kept_their_class(self, linked):
        asked = MeasureRequest(measures=["enrollment"], periods=[2010, 2021])
        assert Angles(linked.model, asked).angle("carnegie").request.same_institutions
        asked.filters = {"sector": ["public_two_year"]}
        assert Angles(linked.model, asked).subject.same_institutions

    def test_the_method_tells_of_the_published_figure(self, linked):
        answer = linked("enrollment", periods=[2021, 2022])
        method = " ".join(answer.plan.method)
        assert "reproduces NCES's published national figure: 19,034,838 (fall 2021)" in method
        assert "18,954,628 (fall 2022)" in answer.finding("revised")


def test_a_cut_file_stops_its_year_and_no_other(loaded, tmp_path):
    for year, colleges, kept, each in ((2021, 5839, 5000, 3260), (2020, 5916, 5916, 3278)):
        listed = "".join(f"{id},College {id},39,1,1\n" for id in range(colleges))
        rows = "".join(f"{id},1,{each}\n" for id in range(kept))
        rows += "0,4,2713343\n0,19,1249441\n"  # fall 2020's freshmen and transfers
        (tmp_path / f"hd{year}.csv").write_text(HEADER + listed)
        (tmp_path / f"ef{year}a.csv").write_text(f"UNITID,EFALEVEL,EFTOTLT\n{rows}")
    ask = loaded(tmp_path)
    with pytest.raises(Refusal, match=r"NCES publishes 19,034,838 .* cut short"):
        ask("enrollment", periods=[2021], filters={"institution": [1]})
    assert ask("enrollment").plan.years == [2020]
    assert ask("institutions", periods=[2021]).headline == 5839


@pytest.fixture(scope="module")
def recoded(loaded, tmp_path_factory):
    """Veterinary medicine moved from the health professions to agriculture in 2020."""
    folder = tmp_path_factory.mktemp("files")
    awards = {2019: {"51.2401": 10, "51.3801": 50}, 2020: {"01.8001": 12, "51.3801": 55}}
    for year, fields in awards.items():
        rows = "".join(f"1,{code},1,18,{count}\n" for code, count in fields.items())
        rows += "2,23.0101,1,5,7\n" + "2,51.3801,1,18,3\n" * (year == 2019)
        (folder / f"c{year}_a.csv").write_text(f"UNITID,CIPCODE,MAJORNUM,AWLEVEL,CTOTALT\n{rows}")
        (folder / f"hd{year}.csv").write_text(
            f"{HEADER}1,Alder,39,1,1\n2,Birch,39,1,1\n3,Cedar,39,1,1\n"
        )
    return loaded(folder)


@pytest.mark.parametrize(("field", "expected"), [("01.8001", [10, 12]), ("51", [53, 55])])
def test_a_recoded_field_is_followed(recoded, field, expected):
    answer = recoded("awards", periods=[2019, 2020], filters={"field": [field]})
    assert answer.column("awards") == expected


def test_a_recoding_heads_no_ranking_and_leaves_a_single_year_alone(recoded):
    answer = recoded("awards", periods=[2019, 2020], by=["field"], change="difference", rank={})
    assert sorted(answer.column("change")) == [0, 2, 2]
    assert recoded("awards", periods=[2019], filters={"field": ["51"]}).headline == 63


def test_a_degree_not_awarded_is_zero_only_at_a_college_that_reported(recoded):
    def nursing(**options):
        filters = {"field": ["51.38"]} | options.pop("filters", {})
        return recoded("awards", **{"periods": [2020], "filters": filters} | options)

    assert nursing(filters={"institution": [2]}).headline == 0
    assert nursing(filters={"institution": [3]}).headline is None
    assert nursing(by=["institution"]).column("institution") == ["Alder"]
    changed = nursing(by=["institution"], periods=[2019, 2020], change="difference")
    assert changed.column("change") == [5, -3]


def test_a_ranking_of_rates_has_a_stated_minimum_unless_one_is_given(ask):
    usual = ask("graduation_rate", rank={"order": "lowest"})
    assert "at least 100 students in the bachelor's cohort" in usual.text
    own = ask("graduation_rate", rank={}, thresholds=[{"measure": "enrollment", "at_least": 5}])
    assert "at least 100" not in own.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("filters", "where"),
    [
        ({"city": ["st louis"], "state": ["MO"]}, "city IN ('Saint Louis', 'St. Louis')"),
        ({"county": ["Cuyahoga County"]}, "countycd = 39035"),
        ({"calsys": ["Quarter"]}, "calsys = 2"),
        ({"religion": ["catholic"]}, "relaffil = 30"),
    ],
)
def test_any_coded_column_narrows_a_figure(ask_real, filters, where):
    [(expected,)] = ask_real.model.fetch(
        "SELECT sum(eftotlt) FROM ef2022a JOIN hd2022 USING (unitid) JOIN ic2022 USING (unitid)"
        f" WHERE fips <= 56 AND pset4flg IN (1, 3) AND efalevel = 1 AND {where}"
    )
    assert ask_real("enrollment", periods=[2022], filters=filters).headline == expected


def test_a_profile_sets_a_college_s_main_figures_side_by_side(ask):
    request = Reader([ask.model]).read("give me the basics on Inkwell University").request
    assert {"enrollment", "acceptance_rate", "tuition"} <= set(request.measures)
    assert "not reported" not in ask(*request.measures, filters=request.filters).text


@pytest.mark.slow
def test_a_named_college_s_rate_is_its_own_though_it_took_another_in(ask_real):
    filters = {"institution": [167358]}  # Northeastern, which took in Mills College
    answer = ask_real("acceptance_rate", periods=[2019, 2022], change="difference", filters=filters)
    assert answer.headline == pytest.approx(-11.2492, abs=1e-4)

"""Questions about a newsroom's own files, in words that are not their headers."""

from datetime import date, timedelta

import pytest

from catalog.errors import Refusal
from catalog.plans import compile_request
from catalog.questions import Reader
from catalog.questions.guesses.yearless import with_years
from catalog.semantics.model import load_model
from catalog.settings import CatalogSettings
from catalog.sources.files.formats import File
from catalog.sources.files.ingest import ingest_files
from catalog.types import Access, MeasureRequest
from catalog.warehouse.store import Warehouse
from tests.guesses.candidates import value

FILES = {
    "staff": """first_name,last_name,rank,sex,yrs.svc,salary,tenured,union,hired,priors_count
Ann,Lee,AsstProf,F,2,60000,0,yes,2019-08-01,0
Bo,Diaz,Prof,M,20,160000,1,no,2001-08-15,2
Cy,Wu,Prof,M,12,140000,1,yes,2009-01-10,0
Di,Fox,Prof,F,,155000,1,yes,2004-09-01,1
Ed,Roy,AsstProf,M,4,70000,0,no,2017-08-20,0
Flo,Kim,AsstProf,F,6,83000,0,yes,2015-08-03,5""",
    "schools": """district,county,enrltot,readscr,mealpct,popblack,poptotal
Ash Glen Unified,Polk,200,650.5,80.5,10,100
Elm Elementary,Polk,400,700.5,10.5,30,400
Oak Union,Kane,900,610.5,90.5,50,700
Fir Union,Kane,150,680.5,30.5,5,900""",
    "births": """Country,Indicator,2000,2001,2002
Aland,Births per woman,2.4,2.0,1.9
Borland,Births per woman,3.1,3.3,3.6
Corland,Births per woman,1.7,1.6,1.2""",
}
FILES["seas"] = "year,Oct,Nov,Dec\n2019,20.5,21.5,22.5\n2020,29.5,28.5,23.5\n2021,19.5,20.5,27.5"
FILES["fires"] = "\n".join(
    ["date,town,dead,hurt,cause,truck id,account"]
    + [
        f"{date(2021, 1, 1) + timedelta(9 * n)},{('Ash', 'Elm', 'Oak', '')[n % 4]},{n % 5 // 3},"
        f"{n * 5 % 7},{('Unknown', 'Unknown', 'Wiring', 'Unknown', 'Wiring', 'Arson')[n % 6]},"
        f"T{n % 11},In all {n + 2} people were put out and one was killed when it went up together"
        for n in range(40)
    ]
)
NICKNAMES = ["Patriots", "Lions", *(f"Z{a}{b}ers" for a in "aeiou" for b in "bdgkmpt")]
FILES["league"] = "\n".join(
    ["year,team,wins,points,pass_td,totalfans"]
    + [
        f"{2010 + y},North Bay {team},{(n + 3 * y) % 13},{300 + n + 90 * (n == y == 1)},"
        f"{n + y},{1000 * n + y}"
        for n, team in enumerate(NICKNAMES)
        for y in range(3)
    ]
)
FILES["pardons"] = "\n".join(
    ["Pardon,Name,Age,Born,Granted,Appeal"]
    + [
        f"{30 - n},{team},{20 + n},{1950 + n}-02-03,{2000 + min(n, 5)}-04-{n + 1:02},"
        + "Y" * (n < 6)
        for n, team in enumerate(NICKNAMES[:30])
    ]
)
FILES["crime"] = """County,Theft percent,"Theft rate per 100,000 people"
Polk,10.5,900.5
Kane,20.5,300.5
Ogle,30.5,600.5"""
FILES["wildfires"] = "year,acres,dollar_damage\n" + "\n".join(
    f"{2010 + n},{acres},{7000 - acres}" for n, acres in enumerate([500, 900, 200, 1400, 300, 800])
)
FILES["voters"] = """county,status,dem,rep,total
Polk,Active,700,300,1050
Polk,InActive,70,20,95
Polk,Total,770,320,1145
Kane,Active,400,600,1020
Kane,InActive,30,50,85
Kane,Total,430,650,1105"""
FILES["strikes"] = "date,light\n" + "\n".join(
    f"{date(2021, 1, 1) + timedelta(n * n % 200)},{('Day', 'Night', 'Dusk')[n % 3]}"
    for n in range(60)
)
FILES["cups"] = "tournament,winner\n" + "\n".join(
    f"{1950 + 4 * n} World Cup,{winner}" for n, winner in enumerate(["Ash", "Elm", "Ash", "Oak"])
)
FILES["dams"] = "province,dam,fsc\n" + "\n".join(
    f"{('North', 'South')[n % 2]},{name} Dam,{900.5 - 7 * n}" for n, name in enumerate(NICKNAMES)
)
FILES["beats"] = "beat,total,black,hisp\n" + "\n".join(
    f"{111 + 7 * n},{1000 + n},{(n * 230) % 900},{(n * 70) % 100}" for n in range(12)
)
FILES["filings"] = "month,filings\n" + "\n".join(
    f"{2021 + n // 12}-{n % 12 + 1:02},{100 + n * 37 % 61}" for n in range(28)
)
FILES["gifts"] = "state,total_payments,doctors_paid\nOhio,900.5,4\nUtah,100.5,11\nIowa,50,2"
FILES["aid"] = "country,grants\nFrance,30\nGermany,50\nSpain,20\nItaly,10\nPoland,90\nNorway,5"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    settings = CatalogSettings(home=tmp_path_factory.mktemp("guesses"), embedding_model="none")
    for name, text in FILES.items():
        access = Access(owner="operator", audience="newsroom")
        ingest_files(settings, [File("t.csv", text.encode())], name, access)
    version = Warehouse(settings.home).current()
    return {name: load_model(version, name) for name in FILES}


@pytest.fixture(scope="module")
def readers(models):
    return {name: Reader([model]) for name, model in models.items()}


@pytest.mark.parametrize(
    ("data", "question", "due"),
    [
        ("staff", "median pay for assistant profs", 70000),
        ("staff", "how many make over 150k", 2),
        ("staff", "how many women have 5+ years of service", 1),
        ("staff", "what share of the men are tenured, for a sidebar", 200 / 3),
        ("staff", "how many folks are in the union", 4),
        ("staff", "how many had no priors", 3),
        ("staff", "how many folks were hired after march 2015", 3),
        ("staff", "how much more do men make than women on average", 24000),
        ("staff", "what rank does cy wu hold", "Prof"),
        ("staff", "how many are missing years of service", 1),
        ("schools", "how many kids enrolled across all these", 1650),
        ("schools", "district w the best reading score", "Elm Elementary"),
        ("schools", "ash glen reading score pls", 650.5),
        ("schools", "avg reading score where over 75% get free meals", 630.5),
        ("schools", "what percent of polk residents are black", 8),
        ("births", "first year aland dropped under 2.1", "2001"),
        ("births", "how many countries shrank between 2000 and 2002, roughly speaking", 2),
        ("births", "how many years was borland running above 3.2", 2),
        ("fires", "how many blazes broke out in june", 4),
        ("fires", "how many blazes broke out in may", 3),
        ("fires", "how many blazes broke out after dec 9th", 1),
        ("fires", "how many blazes broke out before March 1", 7),
        ("fires", "how many blazes from the 4th of July through the end of the year", 19),
        ("fires", "how many blazes since the start of november", 6),
        ("fires", "how many blazes in the first half of 2021", 21),
        ("fires", "how many people were killed in all of these put together", 16),
        ("fires", "in what percent of them did nobody die", 60),
        ("fires", "what pct of rows have no town filled in", 25),
        ("fires", "how many different engines went out, going by truck id", 11),
        ("fires", "after unknown, whats the most common reason", "Wiring"),
        ("fires", "what share of blazes left at least 5 hurt", 30),
        ("league", "how many games did the patriots win from 2010 thru 2012", 9),
        ("league", "which team scored the most points in a single season", "North Bay Lions"),
        ("league", "how many fans came to see the lions in 2011", 1001),
        ("league", "touchdowns thrown by the lions in 2012", 3),
        ("pardons", "what year had the most pardons granted", "2005"),
        ("pardons", "how many folks had no appeal", 24),
        ("crime", "which county had the lowest theft rate", "Kane"),
        ("wildfires", "average acres per year, 2011 thru 2014", 700),
        ("fires", "average hurt per month in 2021", 113 / 11),
        ("wildfires", "average acres 2011 to 2014", 700),
        ("wildfires", "add up the dollar damage from 2011 through 2013 for me", 18500),
        ("cups", "what pct of all the world cups did ash take home", 50),
        ("voters", "how many dems are on the rolls", 1200),
        ("voters", "how many dems sit inactive on the rolls", 100),
        ("dams", "biggest dam in the south?", "Lions Dam"),
        ("dams", "how many dams are bigger than the zabers", 2),
        ("beats", "which beat has the most black residents", "188"),
        ("beats", "how many beats are majority black", 3),
        ("filings", "how many more filings jan-april 2023 than the same stretch of 2022", 7),
        ("filings", "filings from feb 2023 through the end of the data", 380),
        ("gifts", "total paid to these doctors across all the states?", 1051),
        ("aid", "how much went to the germans", 50),
        ("aid", "what share of the grants went to the two countries with the most", 14000 / 205),
        ("league", "wins for the patriots over the last two years", 9),
        ("schools", "how many more kids enrolled at oak union than elm", 500),
        ("schools", "how many districts have over three quarters on mealpct", 2),
        ("seas", "which year had the highest average in dec", 2021),
        ("wildfires", "before 2013, when was the last year with over 400 acres", "2011"),
    ],
)
def test_a_guess_is_offered_and_never_answered(models, readers, data, question, due):
    reading = readers[data].read(question)
    assert reading.request is None
    offered = [value(models[data], each.request) for each in reading.rivals]
    assert pytest.approx(due) in offered


def test_offers_differ_in_their_results_and_name_what_was_left_out(models, readers):
    reading = readers["staff"].read("average pay of the left-handed women")
    assert "handed" in reading.ask
    offered = [value(models["staff"], each.request) for each in reading.rivals]
    assert 1 < len(offered) == len(set(offered)) <= 3


def test_the_numbers_that_name_the_rows_are_never_added(models, readers):
    reading = readers["beats"].read("total population across all the beats?")
    assert value(models["beats"], reading.request) == 12066


def test_one_rows_figure_is_not_called_an_average(readers):
    [first, *_] = readers["schools"].read("ash glen reading score pls").rivals
    assert first.request.measures == ["readscr"]


def test_a_series_and_one_figure_for_its_range_are_worded_apart(readers):
    labels = [each.label for each in readers["wildfires"].read("average acres 2011 to 2014").rivals]
    assert "Unweighted average of acres, by year, 2011 to 2014" in labels
    assert len(labels) == len(set(labels))


def test_a_header_with_the_very_words_is_a_rival_to_a_synonym(readers):
    reading = readers["crime"].read("which county had the lowest theft rate")
    assert any("theft rate per 100,000" in each.label.lower() for each in reading.rivals)
    assert readers["crime"].read("which county had the lowest theft share").request


def test_a_word_inside_a_cue_is_no_label(readers):
    offers = readers["strikes"].read("which day of the week has the most strikes").rivals
    assert offers
    assert not any("light" in each.request.filters for each in offers)


def test_prose_is_no_filter(readers):
    offers = readers["fires"].read("how many people were put out when it went up").rivals
    assert not any("account" in each.request.filters for each in offers)


def test_a_running_number_is_no_figure(models):
    assert "total_pardon" not in models["pardons"].measures


@pytest.mark.parametrize(
    ("said", "due"),
    [
        (["March"], ["March 2021"]),
        (["July"], ["July 2020"]),
        (["March", "September"], ["March 2020", "September 2020"]),
        (["November", "February"], ["November 2020", "February 2021"]),
        (["May", "April"], ["May 2021", "April 2021"]),
        (["Feb 29"], ["February 29, 2020"]),
    ],
)
def test_a_month_with_no_year_is_the_latest(said, due):
    placed = with_years(said, date(2021, 6, 15))
    assert [placed[each].label for each in said] == due


def test_text_has_no_range_of_numbers(models):
    request = MeasureRequest(measures=["row_count"], filters={"town_range": ["> 5"]})
    with pytest.raises(Refusal, match="'blank' or 'given'"):
        compile_request(models["fires"], request)


def test_nothing_is_offered_for_a_question_about_something_else(readers):
    assert not readers["schools"].read("will it snow tomorrow").rivals


def test_words_of_like_meaning_come_from_the_embedding_model(models):
    def cosines(said, known):
        return [[0.8 * ((a, b) == ("remuneration", "salary")) for b in known] for a in said]

    [first, *_] = Reader([models["staff"]], cosines).read("lowest remuneration paid out").rivals
    assert first.request.measures[0].endswith("salary")


@pytest.mark.parametrize("follow_up", ["by sex", "and for rank Prof?", "total salary", "the top 2"])
@pytest.mark.parametrize("question", ["how many make over 150k", "median pay of the tenured"])
def test_a_thread_goes_on_from_a_guess(readers, question, follow_up):
    reader = readers["staff"]
    offered = reader.read(question)
    taken = reader.read(offered.rivals[0].label, history=[offered])
    reading = reader.read(follow_up, history=[offered, taken])
    assert reading.request or reading.rivals or reading.obstacle or reading.unexplained
    if follow_up == "by sex":
        assert (reading.request or reading.rivals[0].request).filters == taken.request.filters


def test_a_share_by_a_range_leaves_blanks_out_of_its_whole(models):
    request = MeasureRequest(
        measures=["row_count"], filters={"yrs_svc": [">= 5 and < 15"]}, share=["yrs_svc"]
    )
    assert value(models["staff"], request) == 40
    words = compile_request(models["staff"], request).restated
    assert "yrs svc is given" in words
    assert "yrs svc is at least 5 and less than 15" in words


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ({"filters": {"salary": ["1 OR TRUE"]}}, "is no test of salary"),
        ({"filters": {"salary": ["> 1", "> 2"]}}, "one range"),
        ({"exclude": {"salary": ["> 1"]}}, "exclude none"),
        ({"measures": ["values_rank"], "by": ["sex"]}, "is no number"),
        ({"measures": ["salary"], "by": ["salary"]}, "by itself"),
    ],
)
def test_ill_formed_requests_are_refused(models, arguments, refusal):
    with pytest.raises(Refusal, match=refusal):
        compile_request(models["staff"], MeasureRequest(**{"measures": ["row_count"]} | arguments))


def test_a_ranking_over_all_periods_is_not_of_the_last_alone(models):
    request = MeasureRequest(measures=["row_count"], periods=["all"], by=["cause"], rank={})
    plan = compile_request(models["fires"], request)
    assert [*models["fires"].fetch(plan.sql)[0][1:3]] == ["Unknown", 21]

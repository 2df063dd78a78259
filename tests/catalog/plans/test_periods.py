import pytest

from catalog.semantics.periods import Years, ends_of
from tests.catalog.plans.ipeds import IPEDS

KINDS = IPEDS.periods


@pytest.mark.parametrize(
    ("kind", "period", "year"),
    [
        ("fall", "Fall 2021", 2021),
        ("fall", "2021-22", 2021),
        ("fall", "FY2021", None),
        ("fall", "spring 2021", None),
        ("past_year", "2020-21", 2021),
        ("past_year", "academic year 1999-2000", 2000),
        ("past_year", "fall 2020", None),
        ("fiscal_year", "FY2021", 2021),
        ("second_fall", "fall 2020 cohort", 2021),
        ("six_year_cohort", "2015 cohort", 2021),
        ("six_year_cohort", 2021, 2021),
        ("eight_year_cohort", "2011-12 entering cohort", 2019),
    ],
)
def test_a_period_names_a_file_year(kind, period, year):
    assert KINDS[kind].year_of(period) == year


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_period_is_read_as_it_is_written(kind):
    for year in range(2000, 2031):
        assert kind.year_of(kind.in_words(year)) == kind.year_of(kind.in_short(year)) == year


def test_a_school_year_is_not_a_range():
    assert ends_of("2020-21") is None
    assert ends_of("2020-2021") is None
    assert ends_of("2017-22") == ("2017", "2022")
    assert ends_of("fall 2017 to fall 2022") == ("fall 2017", "fall 2022")


def test_runs_of_periods_are_listed_by_their_ends():
    assert KINDS["past_year"].listed([2010, 2017, 2018, 2019]) == "2009-10, 2016-17 to 2018-19"


def test_an_era_may_be_open_or_take_every_other_year():
    def years(era):
        return [year for year in range(2006, 2012) if year in Years.model_validate(era)]

    assert years(-2007) == [2006, 2007]
    assert years("odd 2009-") == [2009, 2011]

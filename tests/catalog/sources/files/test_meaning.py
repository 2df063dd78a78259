"""What a table is taken to be, and which doubts it leaves."""

from datetime import date
from itertools import product

import pytest


def table(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


@pytest.mark.parametrize(
    ("header", "labels", "grain", "first"),
    [
        ("month", ["2020-03", "2020-04"], "month", date(2020, 3, 1)),
        ("month", ["Mar-20", "Apr-20"], "month", date(2020, 3, 1)),
        ("month", ["202003", "202004"], "month", date(2020, 3, 1)),
        ("when", ["March 2020", "April 2020"], "month", date(2020, 3, 1)),
        ("when", ["2020 Q2", "2020 Q3"], "quarter", date(2020, 4, 1)),
        ("when", ["2020-01-31", "2020-02-29", "2020-03-31"], "month", date(2020, 1, 31)),
        ("when", ["11/1/2019", "12/1/2019", "1/1/2020"], "month", date(2019, 11, 1)),
        ("when", ["2020-03-05T14:00:00Z", "2020-03-09T01:00:00Z"], "day", None),
        ("date", ["43895", "43899"], "day", date(2020, 3, 5)),
        ("date", ["20200305", "20200309"], "day", date(2020, 3, 5)),
        ("year,month", ["2020,03", "2020,04"], "month", date(2020, 3, 1)),
        ("year,quarter", ["2020,2", "2020,3"], "quarter", date(2020, 4, 1)),
        ("year,month,day", ["2020,3,5", "2020,3,9"], "day", date(2020, 3, 5)),
        ("fiscal year,month", ["2020,Oct", "2020,Jan"], "month", date(2019, 10, 1)),
        ("year", ["FY2019", "FY2020"], "year", 2019),
        ("year", ["2019-20", "2020-21"], "year", 2019),
    ],
)
def test_time_is_found_however_it_is_written(read, header, labels, grain, first):
    timing = read(
        table(f"{header},calls", [(each, 10 + at) for at, each in enumerate(labels)])
    ).profile.timing
    assert timing.grain == grain
    assert first in (None, timing.field.column.low)


def test_a_row_for_the_whole_year_is_not_among_its_months(read):
    rows = [(2020, month, 5) for month in ("Jan", "Feb", "Mar", "Apr")] + [(2020, "Annual", 20)]
    assert sum(read(table("year,month,calls", rows)).columns["calls"]) == 20


@pytest.mark.parametrize(
    ("years", "read_as"),
    [
        ("31 48 62 72 88 04 15", [1931, 1948, 1962, 1972, 1988, 2004, 2015]),
        ("55 61 70", [1955, 1961, 1970]),
        ("98 05 19 {soon}", [1998, 2005, 2019, date.today().year + 4]),
    ],
)
def test_short_years_are_in_the_past_unless_they_run_on(read, years, read_as):
    years = years.format(soon=(date.today().year + 4) % 100).split()
    days = read(table("dam,day", [(f"Dam {y}", f"6/18/{y}") for y in years])).columns["day"]
    assert [int(day[:4]) for day in days] == read_as


def test_a_running_total_is_proven_by_its_steps_and_otherwise_asked_about(read):
    rows = [(f"2021-03-0{day}", "Ash", day * (day + 1) // 2, day, 40 - day) for day in range(1, 7)]
    found = read(table("day,county,cases,new_cases,beds", rows))
    assert [each.over_time for each in found.profile.fields[2:4]] == ["running", "flow"]
    assert found.doubts == ["t.beds.over_time"]


def test_events_raise_no_doubt_about_time(read):
    days = [3, 4, 4, 9, 17, 18, 25, 25]
    rows = [(f"2021-03-{day:02}", "AEO"[at % 3] + "ak", 100 + at**3) for at, day in enumerate(days)]
    assert read(table("day,town,total_paid", rows)).doubts == []


@pytest.mark.parametrize(
    ("cells", "values", "doubts"),
    [
        ("520 610 -666666666 -999999999", [520, 610, None, None], []),
        ("520 610 -999 480", [520, 610, None, 480], []),
        ("52 61 -99 -99", [52, 61, -99, -99], ["t.pay.sentinel"]),
        ("52 61 9999 48", [52, 61, 9999, 48], ["t.pay.sentinel"]),
        ("-520 610 -999 480", [-520, 610, -999, 480], []),
        ("520 610 999 480", [520, 610, 999, 480], []),
        ("5200 250000+ 2500- 4800", [5200, 250000, 2500, 4800], []),
        ("5200 70- 2500- 4800", [5200, -70, -2500, 4800], []),
    ],
)
def test_sentinels_and_bounds_are_told_from_figures(read, cells, values, doubts):
    found = read(table("town,pay", zip(["Ash", "Elm", "Oak", "Yew"], cells.split(), strict=True)))
    assert (found.columns["pay"], found.doubts) == (values, doubts)


def test_a_symbol_means_what_the_footnotes_say(read):
    text = "town,fires\nAsh,4\nElm,Z\nOak,W\nYew,9\n\nZ = Rounds to zero\nW = Withheld by the town"
    found = read(text)
    assert found.columns["fires"] == [4, 0, None, 9]
    assert any("Withheld by the town" in each.text for each in found.profile.cautions)


@pytest.mark.parametrize(
    ("text", "scales"),
    [
        ("Holders\n[In thousands]\ntown,holders,median age\nAsh,4,40\nElm,9,31", ["thousand", ""]),
        ("town,Revenue ($ millions),Staff (000s)\nAsh,4,40\nElm,9,31", ["million", "thousand"]),
        ("town,Deaths per thousand,Rate (per million)\nAsh,4,40\nElm,9,31", ["", ""]),
    ],
)
def test_a_scale_is_for_amounts(read, text, scales):
    assert [each.scale for each in read(text).profile.fields[1:]] == scales


def test_a_percent_under_one_is_asked_about(read):
    text = "town,pct_poor\nAsh,0.25\nElm,0.5"
    assert read(text).doubts == ["t.pct_poor.fraction"]
    assert read(text, replies={"t.pct_poor.fraction": "fraction"}).profile.fields[1].fraction_of_one


def test_regions_are_known_by_their_sums_whatever_they_are_called(read):
    states = {"AL": 11, "KY": 23, "MS": 37, "TN": 41, "NJ": 53, "NY": 67, "PA": 71}
    found = read(table("geo,deaths", [("R1", 191), ("R2", 112), *states.items()]))
    assert (found.columns["geo"], found.doubts) == ([*states], [])


def test_a_city_among_states_is_asked_about_and_then_left_out(read):
    text = "area,deaths\nOhio,40\nUtah,25\nNew York,90\nNew York city,50"
    assert read(text).doubts == ["t.area.overlap"]
    assert sum(read(text, replies={"t.area.overlap": "overlap"}).columns["deaths"]) == 155


def test_a_states_own_row_among_its_counties_is_found_by_arithmetic(read):
    rows = [
        (state, name, count)
        for at, state in enumerate(["Ohio", "Utah", "Iowa"])
        for name, count in [("Ash", 20 + at), (state, 57 + at), ("Elm", 37)]
    ]
    assert sum(read(table("state,place,deaths", rows)).columns["deaths"]) == 174


def test_a_total_with_a_code_of_its_own_is_kept_apart_in_every_year(read):
    rows = [
        (year, fips, state, count + year % 2 * scale)
        for year in (2020, 2021)
        for fips, state, count, scale in [
            ("00", "United States", 70, 2),
            ("39", "Ohio", 40, 1),
            ("49", "Utah", 30, 1),
        ]
    ]
    found = read(table("year,fips,state,deaths", rows))
    assert (found.profile.wholes, sum(found.columns["deaths"])) == (
        {"state": ["United States"]},
        142,
    )


def test_counties_of_one_name_are_told_apart_by_state(read):
    fields = read("state,county,wells\nOhio,Polk,30\nOhio,Lee,40\nUtah,Polk,25").profile.fields
    assert fields[1].within == [fields[0]]


MEMBERS = """member_id,member,hometown,votes
11,Ann Lee,Ash,40
12,Bo Diaz,Elm,35
13,Cy Wu,Oak,90
14,Di Fox,Yew,12
15,Ed Roy,Ash,71"""


def test_a_repeated_trait_is_no_namesake_until_someone_says_so(read):
    def within(**rest):
        return [each.name for each in read(MEMBERS, **rest).profile.fields[2].within]

    assert read(MEMBERS).doubts == ["t.hometown.namesakes"]
    assert within() == within(replies={"t.hometown.namesakes": "same"}) == []
    assert within(replies={"t.hometown.namesakes": "apart"}) == ["member_id"]


def test_a_sparse_first_column_is_not_filled_down(read):
    text = "flag,town,fires\nnew,Ash,1\nnew,Elm,5\n,Oak,2\n,Yew,9\n,Fir,4"
    assert read(text).columns["flag"] == ["new", "new", None, None, None]


def test_a_blank_among_labels_that_head_nothing_stays_blank(read):
    rows = [(f"{letter}bei", "China", 90 - n) for n, letter in enumerate("ABCDEFGH")]
    rows += [("", "Japan", 20), ("", "Peru", 9), ("Macau", "Macau", 7), ("", "France", 6)]
    rows += [("", "Italy", 2)]
    assert read(table("province,country,cases", rows)).columns["province"][-1] is None


def test_labels_that_head_only_some_rows_are_asked_about(read):
    heads = ["East", "", "", "North", "Mid", "South", "", "West", ""]
    rows = [(head, f"{chr(65 + n)}ton", n * n % 7) for n, head in enumerate(heads)]
    assert read(table("region,town,fires", rows)).doubts == ["t.region.stub"]


def test_a_word_among_numbers_is_left_out_and_named(read):
    found = read("school,pupils\nAsh,40\nElm,Closed\nOak,25\nYew,31\nFir,12")
    assert found.columns["pupils"] == [40, None, 25, 31, 12]
    assert "“Closed”" in found.profile.cautions[0].text


def test_numbers_that_could_be_excels_dates_are_asked_about(read):
    text = "town,opened\nAsh,44269\nElm,43226\nOak,43671"
    assert read(text).doubts == ["t.opened.days"]
    assert read(text, replies={"t.opened.days": "date"}).columns["opened"][0] == "2021-03-14"


def test_zeros_and_ones_are_not_subtotals(read):
    survived = [1, 0, 0, 1, 1, 0, 1, 1, 1]
    assert (
        read(table("name,survived", zip("ABCDEFGHI", survived, strict=True))).profile.frame.rows
        == 9
    )


def test_a_code_for_no_date_leaves_the_others_dates(read):
    rows = [("Ash", -2), ("Elm", -2), ("Oak", "07/31/2021"), ("Yew", -2), ("Fir", -2)]
    assert read(table("college,closed", rows)).columns["closed"] == [
        None,
        None,
        "2021-07-31",
        None,
        None,
    ]


def test_a_figure_that_two_candidates_share_makes_neither_a_total(read):
    rows = [
        (county, party, votes + at, 900 + 2 * at)
        for at, county in enumerate(["Ash", "Elm", "Oak", "Yew", "Fir", "Bay"])
        for party, votes in (("Red", 400), ("Blue", 500))
    ]
    found = read(table("county,party,votes,total_votes", rows))
    assert (found.profile.frame.rows, found.doubts) == (12, ["t.total_votes.repeats"])


def test_the_world_and_its_continents_are_not_countries(read):
    rows = [("United States", 60), ("World", 130), ("France", 12), ("Europe", 21), ("Spain", 9)]
    assert read(table("place,doses", rows)).columns["place"] == ["United States", "France", "Spain"]


def test_a_date_of_hiring_is_not_the_time_of_the_pay(read):
    rows = [
        ("Ann Lee", "1999-03-04", 510),
        ("Bo Diaz", "2004-07-19", 620),
        ("Cy Wu", "2011-01-30", 480),
    ]
    assert read(table("name,hired,pay", rows)).profile.timing is None
    yearly = [(f"FY{year}", *row) for year in (2021, 2022) for row in rows]
    assert read(table("year,name,hired,pay", yearly)).profile.timing.style == "fiscal"


def test_a_figure_may_belong_to_a_place_in_one_year(read):
    rows = [
        (year, county, f"{party} {year}", votes + at, year + 7 * at)
        for year in (2016, 2020)
        for at, county in enumerate(["Ash", "Elm", "Oak"])
        for party, votes in (("Red", 400), ("Blue", 500))
    ]
    text = table("year,county,candidate,votes,total_votes", rows)
    total = read(text, replies={"t.total_votes.repeats": "once"}).profile.fields[4]
    assert [each.name for each in total.belongs_to] == ["county", "year"]


def test_a_column_that_only_the_total_fills_is_no_figure(read):
    found = read("town,fires,acres\nAsh,4,\nElm,5,\nTotal,9,120")
    assert [each.role for each in found.profile.fields] == ["label", "amount", "other"]


def test_a_county_is_not_split_by_the_state_of_another_place(read):
    rows = [("Polk", "Lee", "Ohio", 30), ("Polk", "Lee", "Utah", 41), ("Clay", "Polk", "Iowa", 27)]
    county, born, state, _ = read(
        table("county,birth_county,birth_state,age", rows)
    ).profile.fields[:4]
    assert (county.within, born.within) == ([], [state])


@pytest.mark.parametrize(
    ("header", "noun"),
    [("unique_key,town,hurt", "crash"), ("report_id,report_town,hurt", "report")],
)
def test_rows_are_called_by_an_identifier_only_if_it_names_a_thing(read, header, noun):
    rows = [(900 + 7 * at, ("Ash", "Elm")[at % 2], at % 3) for at in range(8)]
    assert read({"crashes.csv": table(header, rows)}).profile.noun == noun


def test_a_last_word_that_may_be_a_scale_is_asked_about(read):
    found = read("town,Mega Millions,Lotto\nAsh,40100200,12\nElm,31000111,19")
    assert not found.profile.fields[1].scale
    assert [each.taken for each in found.profile.ledger.judgements.values()] == [None]


@pytest.mark.parametrize(
    "text",
    [
        "town,4-year\nAsh,206676\nElm,1800",
        "kind,Polk County,Kane County,Ogle County\nAsh,12,5,7\nElm,19,3,30",
    ],
)
def test_a_count_is_no_code_for_its_header_alone(read, text):
    assert read(text).profile.fields[1].role == "number"


def test_long_numbers_that_differ_only_at_the_end_are_a_code(read):
    rows = [(227901002 + 3 * n, 40 + n * n % 7) for n in range(12)]
    assert read(table("campus,pupils", rows)).profile.fields[0].role == "code"


def test_school_years_may_be_written_without_a_dash(read):
    timing = read("year,calls\n201112,5\n201213,9\n201314,4").profile.timing
    assert (timing.style, timing.field.column.low) == ("school", 2011)


def test_like_rows_stay_rows_though_some_are_whole_numbers(read):
    rows = [(f"Firm {chr(65 + n)}", 20 * n + 0.5 * (n % 2), 31 * n) for n in range(1, 20)]
    assert "ticker" in read(table("ticker,2012,2013", rows)).columns


def test_a_row_that_is_nearly_the_sum_of_the_rest_is_asked_about(read):
    rows = [("Judicial Council", 1500, 700)]
    rows += [(f"{chr(65 + n)}ville", 100 + 7 * n, 50 + 3 * n) for n in range(12)]
    judgements = read(table("court,petitions,dismissals", rows)).profile.ledger.judgements
    assert [each.question for each in judgements.values()] == [
        "Does “Judicial Council” include the other values of “court”?"
    ]


def test_dates_in_a_newspapers_style(read):
    found = read('filed,calls\n"Aug. 2, 2016",4\n"June 23, 2016",9\n"Sept. 25, 2016",5')
    assert found.columns["filed"][-1] == "2016-09-25"


def test_a_row_for_all_is_asked_about_though_its_parts_are_not_all_listed(read):
    rows = [
        (job, sex, size + extra)
        for job, size in (("All workers", 9000), ("Executives", 50), ("Managers", 700))
        for sex, extra in (("Male", 31), ("Female", 0))
    ]
    found = read(table("job,sex,workers", rows)).profile
    asked = [each.question for each in found.ledger.judgements.values()]
    assert found.set_apart or found.margins or "Does “All workers” include" in asked[0]


def test_a_small_irregular_number_is_no_identifier(read):
    rows = [
        (f"{chr(65 + n)}shire", size) for n, size in enumerate([8, 10, 7, 64, 8, 1, 30, 7, 2, 10])
    ]
    assert read(table("force,indicator number", rows)).profile.fields[1].role == "number"


def test_years_in_the_headers_of_a_yearly_table_are_parts_of_names(read):
    found = read("year,1986 Housing,1995 Housing\n1996,5,0\n1997,3,9\n1998,0,12")
    assert not any(each.spread for each in found.profile.fields)


def test_a_bare_number_that_repeats_is_a_figure(read):
    rows = [(chamber, party, n % 3) for n, (chamber, party) in enumerate(product("HS", "DRI"))]
    assert read(table("chamber,party,number", rows)).profile.fields[2].role == "number"


def test_rows_are_not_called_after_a_header_that_is_no_noun(read):
    assert read("Received by,amount\nAsh Fund,5\nElm Trust,9").profile.noun == "row"


def test_rare_letters_in_utf_8_stay_themselves(read):
    text = (
        "county,opened,permits\n疵赖氮扶,2020-01-14,1200\nKane,2020-09-25,35\nOgle,2021-03-17,410"
    )
    assert read(text).columns["county"][0] == "疵赖氮扶"


def test_a_header_keeps_its_brackets_when_its_year_is_taken_out(read):
    found = read("town,Deaths 2020 (provisional),Deaths 2021 (provisional)\nAsh,3,4\nElm,5,6")
    assert found.profiles[1].each("amount")[0].title == "Deaths (provisional)"


def test_labels_that_change_with_the_period_go_with_it(read):
    found = read("state,fuel 2001,mw 2001,fuel 2015,mw 2015\nAsh,coal,5,gas,7\nElm,oil,2,oil,3")
    assert found.tables["t_by_period"]["fuel"] == ["coal", "gas", "oil", "oil"]


def test_a_zero_among_names_stands_for_none(read):
    rows = [*((n, 0) for n in range(10, 30)), (30, "Ann Lee"), (31, "Bo Diaz")]
    assert read(table("game,ejected", rows)).columns["ejected"][-1] == "Bo Diaz"


def test_a_run_of_fifteenths_stands_for_months(read):
    rows = [(f"2021-{month:02}-15", 100 + month % 3) for month in range(1, 9)]
    assert read(table("reported,gallons", rows)).profile.timing.grain == "month"


def test_events_on_days_of_their_own_are_no_series(read):
    rows = [(f"2021-03-{n * n % 29 + 1:02}", "AB"[n % 2], n % 3) for n in range(1, 14)]
    assert read(table("date,kind,victims", rows)).profile.series is None


def test_a_few_names_that_recur_do_not_make_a_list_yearly(read):
    names = [*(f"{letter}na" for letter in "ABCDEFGHIJ"), "Ana"]
    rows = [(1990 + n // 2, name, n) for n, name in enumerate(names)]
    assert not read(table("year,name,deaths", rows)).profile.yearly


def test_a_first_column_of_years_needs_no_such_header(read):
    rows = [(term, name, 0.5) for term in range(1990, 1998) for name in ("Ash", "Elm")]
    assert read(table("term,justice,score", rows)).profile.timing.field.name == "term"


def test_a_country_with_a_word_more_is_not_taken_for_a_group(read):
    rows = [("France", 6), ("Japan", 20), ("Kenya", 2), ("Peru", 1), ("Mainland China", 9000)]
    assert read(table("country,cases", rows)).doubts == []


def test_a_country_by_a_rare_name_is_not_taken_for_a_group(read):
    rows = [("France", 310), ("Japan", 405), ("Kenya", 225), ("Peru", 180), ("Lao PDR", 395)]
    assert read(table("country,allowance", rows)).doubts == []


def test_columns_that_are_places_share_one_question(read):
    rows = [(f"2021-{n:02}", n % 3, n * 5 % 7, n * 3 % 11, n % 2, 90 + n) for n in range(1, 10)]
    found = read(table("month,Ash County,Elm County,Oak County,Yew City,staff", rows))
    assert sorted(found.doubts) == ["t.each_place.over_time", "t.staff.over_time"]


@pytest.mark.parametrize(("last", "adds"), [("18-64", False), ("18+", False), ("65+", True)])
def test_an_age_group_inside_another_is_never_added_to_it(read, last, adds):
    rows = [("0-17", 40), ("18-24", 21), ("25-64", 97), (last, 300)]
    assert read(table("age,deaths", rows)).profile.fields[0].adds == adds


@pytest.mark.parametrize(
    ("label", "count", "asks"),
    [
        ("Car theft", 30, True),
        ("Theft from a car", 30, True),
        ("Car theft", 95, False),
        ("Non-theft", 30, False),
    ],
)
def test_a_label_that_may_be_a_kind_of_another_is_asked_about(read, label, count, asks):
    text = table("offense,reports", [("Theft", 90), (label, count), ("Arson", 7), ("Fraud", 12)])
    assert read(text).doubts == ["t.offense.overlap"] * asks
    counted = read(text, replies={"t.offense.overlap": "overlap"}).columns["reports"]
    assert sum(counted) == 109 + count * (not asks)


def test_totals_may_be_marked_in_a_column_that_is_otherwise_blank(read):
    rows = [
        ("", "Ohio", 2019, 5), ("", "Ohio", 2020, 8), ("Total", "Ohio", "", 13),
        ("", "Utah", 2019, 2), ("", "Utah", 2020, 4), ("Total", "Utah", "", 6),
        ("Total", "", "", 19),
    ]  # fmt: skip
    assert read(table("Notes,State,Year,Deaths", rows)).columns["deaths"] == [5, 8, 2, 4]


def test_a_rows_own_month_goes_before_the_day_on_which_it_was_reported(read):
    months = ["March", "April", "May", "June"]
    rows = [(month, 2022, 7 * n, f"2022-{n + 4:02}-01") for n, month in enumerate(months)]
    assert read(table("month,year,deaths,date", rows)).columns["period_start"][0] == "2022-03-01"


def test_a_code_for_the_year_does_not_split_a_monthly_series(read):
    rows = [(y, f"{y}/{m:02}", y % 7 + m * m % 5) for y in (2019, 2020) for m in range(1, 13)]
    assert read(table("Year Code,Month Code,Deaths", rows)).profile.series == []


def test_numbers_with_separators_are_no_dates(read):
    rows = [("Ash", '"31,455"'), ("Elm", '"31,697"'), ("Oak", '"35,002"')]
    assert read(table("county,road", rows)).doubts == []


def test_a_scale_leaves_the_rest_of_its_bracket_whole(read):
    rows = [("Ash", 31), ("Elm", 7), ("Oak", 12)]
    field = read(table("county,Local (trips in thousands)", rows)).profile.fields[1]
    assert (field.prose, field.factor) == ("local (trips)", 1000)


def test_a_total_over_all_periods_proves_a_flow(read):
    rows = [(f"2021-{month:02}", 100 + month) for month in range(1, 7)]
    assert read(table("month,deaths", rows)).doubts == ["t.deaths.over_time"]
    found = read(table("month,deaths", [*rows, ("Total", 621)]))
    assert (found.doubts, found.profile.fields[1].over_time) == ([], "flow")


def test_a_header_that_ends_in_a_unit_of_time_is_a_code_only_if_its_values_fit(read):
    rows = [("Ash", 1931, 3), ("Elm", 1147, 11), ("Oak", 72, 3)]
    fields = read(table("town,election_day,birth_month", rows)).profile.fields
    assert [each.role for each in fields[1:]] == ["number", "code"]


@pytest.mark.parametrize(("poor", "doubts"), [(25, []), (3, ["t.percent_poor.fraction"])])
def test_two_counts_can_prove_that_a_percent_is_a_fraction(read, poor, doubts):
    rows = [("Ash", poor, 100, 0.25), ("Elm", 30, 200, 0.15), ("Oak", 20, 50, 0.4)]
    assert read(table("county,poor,families,percent_poor", rows)).doubts == doubts


def test_thousands_may_be_written_in_digits(read):
    rows = [("Ash", 31.5), ("Elm", 7), ("Oak", 12)]
    assert read(table("site,quantity_1000s", rows)).profile.fields[1].factor == 1000


def test_an_outline_with_a_column_for_each_year_keeps_its_finest_rows(read):
    rows = [
        ("Nation", 33, 44), ("    Federal", 1, 2), ("    State", 32, 42),
        ("  North", 12, 15), ("    Ash", 5, 6), ("    Elm", 7, 9),
        ("  Coast", 20, 27), ("    Oak", 9, 13), ("    Yew", 11, 14),
    ]  # fmt: skip
    long = read(table("place,2013,2014", rows)).tables["t_by_period"]
    assert {*long["place"]} == {"Federal", "Ash", "Elm", "Oak", "Yew"}
    assert sum(long["value"]) == 33 + 44


def test_years_down_and_months_across_are_one_monthly_series(read):
    found = read(table("year,Jan,Feb,Mar", [(2020, 3.5, 3.6, 4.4), (2021, 6.4, 6.2, 6.0)]))
    assert found.tables["t_by_period"]["period_start"][2:4] == ["2020-03-01", "2021-01-01"]


def test_school_years_may_have_spaces_round_their_dash(read):
    found = read(table("school,2020 - 2021,2021 - 2022", [("Ash", 30, 41), ("Elm", 7, 9)]))
    assert found.tables["t_by_period"]["period"][:2] == ["2020-21", "2021-22"]


def test_rows_go_by_their_names_and_not_by_their_codes(read):
    rows = [("ZWE", "Zimbabwe", 24), ("HUN", "Hungary", 9), ("COM", "Comoros", 50)]
    assert read(table("iso3,country,tax rate", rows)).profile.entity.name == "country"


def test_totals_in_a_column_of_their_own_are_asked_about_with_the_states(read):
    rows = [
        ("", '"Nation/a,b"', 131), ("Federal/c", "", 20), ("Local", "", 110),
        ("", "Ohio", 50), ("", "Utah/d", 21), ("", "Iowa", 30), ("", "Maine", 4), ("", "Idaho", 3),
    ]  # fmt: skip
    text = table("Jurisdiction,,Prisoners", rows)
    assert any(each.rows and each.doubt for each in read(text).profile.cautions)
    found = read(text, replies={"t.jurisdiction.overlap": "overlap"})
    assert found.columns["jurisdiction"] == ["Ohio", "Utah/d", "Iowa", "Maine", "Idaho"]


def test_continents_among_other_regions_are_no_totals(read):
    parts = [f"{side} Asia" for side in ("East", "West", "South", "Central", "North", "Inner")]
    names = ["Africa", "Europe", "Oceania", "Latin America", *parts]
    rows = [(name, 7 + n * n) for n, name in enumerate(names)]
    assert read(table("destination,migrants", rows)).columns["destination"] == names


def test_ids_that_only_count_the_rows_do_not_make_one_person_two(read):
    names = ["Ann Lee", "Bo Diaz", "Cy Wu", "Di Fox", "Ed Roy", "Flo Kim", "Ann Lee"]
    rows = [(name, 300 + 7 * n * n, n) for n, name in enumerate(names, start=1)]
    assert read(table("counsel,tenure,id", rows)).doubts == ["t.counsel.namesakes"]

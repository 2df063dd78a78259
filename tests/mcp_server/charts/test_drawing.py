import json

import pytest

from catalog.errors import Refusal
from catalog.types import Column, Meaning
from mcp_server.charts import draw
from mcp_server.types import ChartRequest
from tests.mcp_server.made_up import RATE, SOURCE, STUDENTS, UNGROUNDED, YEAR, result

YEARS = range(2018, 2023)
OVER_TIME = result([YEAR, STUDENTS], zip(YEARS, [900, 1200, 1100, 1050, 1000], strict=True))
BY_STATE = result(["state", STUDENTS], [("Ohio", 20), ("Texas", 30), ("Utah", 10)])


def panel(groups, years=YEARS, column=STUDENTS):
    rows = [(year, name, 10 + 7 * n + year % 7) for year in years for n, name in enumerate(groups)]
    return result([YEAR, "control", column], rows)


def chart(rows, **request):
    return draw(rows, ChartRequest(**request))


def layers(spec, mark):
    if isinstance(spec, list):
        return [found for item in spec for found in layers(item, mark)]
    if "mark" in spec:
        return [spec] if spec["mark"]["type"] == mark else []
    return layers([*spec.get("layer", []), *spec.get("vconcat", []), *spec.get("concat", [])], mark)


def marks(drawing, mark):
    return [row for layer in layers(drawing.spec, mark) for row in layer["data"]["values"]]


@pytest.mark.parametrize(
    ("rows", "chosen"),
    [
        (OVER_TIME, ("line", "year", "enrollment", None)),
        (BY_STATE, ("bar", "state", "enrollment", None)),
        (result([YEAR, STUDENTS], [(2010, 5), (2020, 6)]), ("bar", "year", "enrollment", None)),
        (panel("abc"), ("line", "year", "enrollment", "control")),
        (panel("abc", [2010, 2020]), ("slope", "year", "enrollment", "control")),
        (panel("abcdefghi"), ("small_multiples", "year", "enrollment", "control")),
        (panel("abcdefghijklmn", [2010, 2020]), ("grouped_bar", "control", "enrollment", "year")),
        (
            result(["yr", "men", "women"], [(2019, 5, 6), (2020, 6, 7), (2021, 5, 8)]),
            ("line", "yr", "men,women", None),
        ),
        (
            result(["aid_year", "n"], [("2018-19", 5), ("2019-20", 6), ("2020-21", 5)]),
            ("line", "aid_year", "n", None),
        ),
        (
            result(["day", "n"], [("2020-01-01", 5), ("2020-02-01", 6), ("2020-03-01", 5)]),
            ("line", "day", "n", None),
        ),
        (result(["sector", "n"], [(1, 500), (2, 90), (3, 200)]), ("bar", "sector", "n", None)),
        (result(["men", "women"], [(500, 600)]), ("bar", None, "men,women", None)),
        (
            result(["college", STUDENTS, RATE], [(f"c{n}", n % 7, n % 11) for n in range(40)]),
            ("scatter", "enrollment", "rate", None),
        ),
        (
            result(["college", STUDENTS, RATE], [(f"c{n}", n % 3, 90 - n) for n in range(9)]),
            ("bar", "college", "rate", None),
        ),
        (
            result([YEAR, "institutions_reporting", "n"], [(y, 6000, y % 9 * 999) for y in YEARS]),
            ("line", "year", "n", None),
        ),
    ],
)
def test_chooses_from_the_shape_of_the_rows(rows, chosen):
    request = chart(rows).request
    assert (request.kind, request.x, request.y, request.series) == chosen
    assert draw(rows, request).spec == chart(rows).spec


MEAN = Column(name="tuition", type="DOUBLE", unit="dollars", additive=False)
WITH_TOTAL = [("Ohio", "Men", 4), ("Ohio", "Women", 6), ("Ohio", "Total", 10)]


@pytest.mark.parametrize(
    ("rows", "asked", "words"),
    [
        (result([STUDENTS], [(5,)]), {}, "single figure"),
        (result([YEAR, STUDENTS], [(2020, 5), (2021, None)]), {}, "single figure"),
        (result([STUDENTS], []), {}, "no rows"),
        (result(["state"], [("Ohio",), ("Utah",)]), {}, "no figures"),
        (BY_STATE.model_copy(update={"truncated": True, "row_count": 9}), {}, "3 of this .* 9"),
        (result(["state", STUDENTS], [("Ohio", 1), ("Ohio", 2), ("Utah", 3)]), {}, "2 rows share"),
        (panel("ab", column=RATE), {"kind": "stacked_bar"}, "rate or an average"),
        (panel("ab", column=MEAN), {"kind": "stacked_bar"}, "rate or an average"),
        (
            result(["state", "sex", STUDENTS], WITH_TOTAL),
            {"kind": "stacked_bar", "x": "state", "series": "sex"},
            "twice",
        ),
        (
            result(["s", STUDENTS, RATE], [("a", 1, 2), ("b", 3, 4)]),
            {"y": "enrollment,rate"},
            "percent and students",
        ),
        (result(["state", UNGROUNDED], [("Ohio", 1), ("Utah", 2)]), {}, "No data feeds"),
        (panel("abcdefgh"), {"kind": "line"}, "8 series .* small_multiples"),
        (BY_STATE, {"kind": "line"}, "joins periods"),
        (BY_STATE, {"kind": "scatter"}, "two columns"),
        (BY_STATE, {"y": "enrolment"}, "Choose from state, enrollment"),
        (panel("ab"), {"kind": "slope"}, "two periods"),
        (panel("ab", [2020]), {"kind": "state_map"}, "needs US states"),
        (panel(["Ohio", "Utah"]), {"kind": "state_map"}, "one figure a state"),
    ],
)
def test_refuses_what_would_mislead(rows, asked, words):
    with pytest.raises(Refusal, match=words):
        chart(rows, **asked)


def test_a_missing_year_breaks_the_line():
    rows = result([YEAR, STUDENTS], [(2010, 5), (2017, 6), (2018, 7), (2019, None), (2020, 8)])
    drawing = chart(rows)
    runs = [(row["x"], row["run"]) for row in marks(drawing, "line")]
    assert runs == [(2010, 0), (2017, 1), (2018, 1), (2020, 2)]
    assert "No figure for fall 2019" in drawing.alt_text


def test_bars_start_at_zero_and_a_fall_has_its_own_colour():
    gain, loss = marks(chart(result(["state", "change"], [("Ohio", -900), ("Utah", 905)])), "bar")
    assert [(bar["x2"], bar["x"]) for bar in (gain, loss)] == [(0, 905), (0, -900)]
    assert gain["colour"] != loss["colour"]


def test_shares_of_a_whole_may_be_stacked():
    rows = [("Ohio", "Men", 40), ("Ohio", "Women", 60), ("Utah", "Men", 45), ("Utah", "Women", 55)]
    bars = marks(chart(result(["state", "sex", RATE], rows), kind="stacked_bar"), "bar")
    assert [(bar["x2"], bar["x"]) for bar in bars] == [(0, 40), (40, 100), (0, 45), (45, 100)]


def test_a_long_ranking_shows_its_top_and_says_so():
    drawing = chart(result(["college", STUDENTS], [(f"c{n}", n * 37 % 100) for n in range(100)]))
    assert [bar["x"] for bar in marks(drawing, "bar")] == list(range(99, 79, -1))
    assert "Showing the 20 highest, of 100." in drawing.alt_text


def test_codes_are_shown_in_words_and_namesakes_are_told_apart():
    control = Column(name="control", type="INTEGER", labels={"1": "Public", "2": "Private"})
    coded = chart(result([control, STUDENTS], [(1, 9), (2, 5)]))
    named = chart(result(["instnm", "unitid", "n"], [("Tarn", 11, 9), ("Tarn", 12, 5)]))
    labels = [bar["label"] for drawing in (coded, named) for bar in marks(drawing, "bar")]
    assert labels == ["Public", "Private", "Tarn (11)", "Tarn (12)"]


def test_alt_text_gives_the_gist():
    assert chart(OVER_TIME, title="Students").alt_text == (
        "Line chart: Students. It rose from 900 in fall 2018 to 1,000 in fall 2022; "
        "its high was 1,200 in fall 2019. The axis does not start at zero."
    )


def test_the_frame_gives_the_source_and_marks_invented_data():
    invented = BY_STATE.model_copy(
        update={"sources": [SOURCE.model_copy(update={"invented": True})]}
    )
    real = json.dumps(chart(BY_STATE).spec)
    assert "Source: NCES, IPEDS." in real
    assert "INVENTED" not in real
    assert "INVENTED" in json.dumps(chart(invented).spec)
    assert chart(invented).alt_text.startswith("Invented data.")


def test_a_map_shades_the_states_and_names_what_it_cannot_show():
    rows = result(["state", RATE], [("OH", -2), ("Texas", 3), ("UT", 9), ("Guam", 1)])
    drawing = chart(rows, kind="state_map")
    shades = {row["properties"]["code"]: row["class"] for row in marks(drawing, "geoshape")}
    assert len(shades) == 51
    assert (shades["OH"], shades["UT"], shades["ME"]) == ("Under 0.0%", "6.0% or more", "No figure")
    assert "Not on the map: Guam." in drawing.alt_text


def test_a_map_of_small_rates_has_the_classes_that_its_key_prints():
    states = ["OH", "TX", "UT", "ME", "IA", "ID"]
    rows = result(["state", RATE], zip(states, [0.11, 0.12, 0.13, 0.14, 0.19, 0.3], strict=True))
    shapes = marks(chart(rows, kind="state_map"), "geoshape")
    shades = {row["properties"]["code"]: row["class"] for row in shapes}
    assert [shades[state] for state in states] == ["Under 0.2%"] * 5 + ["0.2% or more"]


@pytest.mark.parametrize(
    ("row", "y"),
    [
        (result(["colleges", "students"], [(5, 60_000)]), "colleges,students"),
        (
            result(
                [RATE, "men", "women", "change"], [(5.5, 6, 7, 1)], chart=ChartRequest(y="change")
            ),
            "men,women",
        ),
    ],
)
def test_one_row_of_several_figures_is_drawn_as_bars(row, y):
    assert (chart(row).request.y, len(marks(chart(row), "bar"))) == (y, 2)


def test_a_column_of_lists_holds_no_figures():
    ids = Column(name="members", type="BIGINT[]")
    rows = result(["state", ids, STUDENTS], [("Ohio", "[1, 2]", 5), ("Utah", "[3]", 6)])
    assert chart(rows).request.y == "enrollment"
    with pytest.raises(Refusal, match="holds no figures"):
        chart(rows, y="members")


@pytest.mark.parametrize(
    ("x", "kind", "along"), [("state", "bar", "x"), (YEAR, "bar", "y"), (YEAR, "line", "y")]
)
def test_a_margin_of_error_is_drawn_and_named(x, kind, along):
    estimate = STUDENTS.model_copy(update={"meaning": Meaning(subject="students", margin="moe")})
    names = ["Ohio", "Utah", "Iowa"] if x == "state" else [2019, 2020, 2021]
    rows = result([x, estimate, "moe"], zip(names, [900, 800, 700], [50, 120, None], strict=True))
    drawing = chart(rows, kind=kind, y="enrollment")
    spans = [(row[along], row["end"]) for row in marks(drawing, "rule") if "end" in row]
    assert spans == [(850, 950), (680, 920)]
    assert "margin of error" in drawing.alt_text

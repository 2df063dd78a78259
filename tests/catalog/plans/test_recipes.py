"""Every checked recipe in the question files has a request that gives its value."""

import json
import re
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.slow

REQUESTS = yaml.safe_load(Path(__file__).with_name("recipes.yaml").read_text("utf-8"))
FILTERS = {
    "control=1": ("control", "public"),
    "control=2": ("control", "nonprofit"),
    "control=3": ("control", "for_profit"),
    "control in (2,3)": ("control", "private"),
    "iclevel=1": ("level", "four_year"),
    "iclevel=2": ("level", "two_year"),
    "efalevel=21": ("attendance", "full_time"),
    "efalevel=41": ("attendance", "part_time"),
    "eftotlm": ("sex", "men"),
    "efrace15": ("sex", "men"),
    "eftotlw": ("sex", "women"),
    "efrace16": ("sex", "women"),
}


def lines(shared, name):
    text = (shared / "questions" / f"{name}.jsonl").read_text("utf-8")
    return [line for line in map(json.loads, text.splitlines()) if line.get("sql")]


def answer(ask, request):
    return ask(*request["measures"], **{k: v for k, v in request.items() if k != "measures"})


def published_request(line):
    request, sql = REQUESTS["published"][line["id"].split("-")[0]], line["sql"]
    filters = {name: [value] for text, (name, value) in FILTERS.items() if text in sql}
    if states := re.findall(r"stabbr='(..)'", sql):
        filters["state"] = states
    return request | {
        "periods": re.findall(r"hd(\d{4})", sql),
        "filters": filters | request.get("filters", {}),
        "population": "degree_granting" if "deggrant=1" in sql else None,
    }


def test_published_figures_match_to_the_last_digit(shared, ask_real):
    found = {
        line["id"]: (answer(ask_real, published_request(line)).headline, line)
        for line in lines(shared, "published")
    }
    wrong = {
        id: (value, line["value"])
        for id, (value, line) in found.items()
        if value != pytest.approx(line["value"], abs=line["tolerance"])
    }
    assert found and not wrong


def test_reporters_figures_match_to_the_last_digit(shared, ask_real):
    wrong = {}
    for line in lines(shared, "reporter"):
        value = answer(ask_real, REQUESTS["reporter"][line["id"]]).headline
        if value != pytest.approx(line["value"], abs=line.get("tolerance", 0)):
            wrong[line["id"]] = (value, line["value"])
    assert not wrong


@pytest.mark.parametrize("recipe", REQUESTS["own"].values(), ids=REQUESTS["own"])
def test_a_figure_matches_sql_written_by_hand(ask_real, recipe):
    [(by_hand,)] = ask_real.model.fetch(recipe["sql"])
    found = answer(ask_real, recipe["request"]).headline
    assert [by_hand, found] == pytest.approx([recipe["value"]] * 2, abs=1e-4, rel=0)


def test_completers_ages_add_up_at_every_level_of_award(ask_real):
    by_age = ask_real("completers", periods=[2021], by=["award_level", "age"])
    by_level = ask_real("completers", periods=[2021], by=["award_level"])
    assert sum(by_age.column("completers")) == sum(by_level.column("completers"))

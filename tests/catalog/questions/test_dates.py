"""Questions on a newsroom's file whose rows have dates."""

from datetime import date, timedelta

import pytest

from bot.settings import Settings
from catalog.plans import compile_request
from catalog.questions import Reader
from catalog.semantics.model import load_model
from catalog.sources.files.ingest import files_at, ingest_files
from catalog.types import Access
from catalog.warehouse.store import Warehouse
from tests.questions.labels import read_thread

DAYS = [date(2020, 1, 1) + timedelta(days=n) for n in range(731)]
# Each row is a day, a town, a driver and how many were injured.
ROWS = [
    (day, ("Marshton", "Ridgeby", "Vale")[n % 3], f"Driver {n % 17}", (n * 7) % 4)
    for n, day in enumerate(DAYS)
    for extra in range(1 + (day.month == 3) + (day.year == 2021 and day.day < 9))
]


def count(first, last, town=None):
    return sum(first <= str(row[0]) <= last and town in (None, row[1]) for row in ROWS)


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dates")
    lines = ["crash_date,town,driver,people_injured", *(",".join(map(str, row)) for row in ROWS)]
    (folder / "crashes.csv").write_text("\n".join(lines))
    settings, access = Settings(home=folder / "home"), Access(owner="me", audience="newsroom")
    ingest_files(settings, files_at([folder / "crashes.csv"]), "crashes", access)
    model = load_model(Warehouse(settings.home).current(), "crashes")
    reader = Reader([model])

    def ask(thread):
        reading = read_thread(reader, thread.split(" // "))
        assert reading.request, reading
        plan = compile_request(model, reading.request)
        at = list(plan.columns).index(plan.frame.figure.column)
        return [row[at] for row in model.fetch(plan.sql)]

    return ask


MARCH_2020, MARCH_2021 = count("2020-03-01", "2020-03-31"), count("2021-03-01", "2021-03-31")


@pytest.mark.parametrize(
    ("question", "figures"),
    [
        ("how many crashes in March 2020?", [MARCH_2020]),
        ("crashes on March 3, 2021", [3]),
        ("how many crashes on 2021-03-03", [3]),
        ("how many crashes in Q2 2020", [count("2020-04-01", "2020-06-30")]),
        ("crashes in the second quarter of 2020", [count("2020-04-01", "2020-06-30")]),
        ("crashes in Vale before March 15, 2020", [count("2020", "2020-03-14", "Vale")]),
        ("how many crashes after June 2021", [count("2021-07-01", "2022")]),
        ("how many crashes since June 2021", [count("2021-06-01", "2022")]),
        ("how many crashes from March to June 2020", [count("2020-03-01", "2020-06-30")]),
        ("crashes by year", [count("2020", "2021"), count("2021", "2022")]),
        ("crashes by month from February to March 2020", [29, MARCH_2020]),
        ("crashes by quarter in 2020", [122, 91, 92, 92]),
        ("change in crashes from March 2020 to March 2021", [MARCH_2021 - MARCH_2020]),
        ("crashes in March 2021 vs the same month a year earlier", [MARCH_2020, MARCH_2021]),
        ("crashes in March 2021 // and a year earlier?", [MARCH_2020]),
        ("crashes in March 2021 // and April?", [count("2021-04-01", "2021-04-30")]),
        ("total injuries in 2020 // yes", [sum(row[3] for row in ROWS if row[0].year == 2020)]),
        ("how many different drivers in 2020", [17]),
        ("total people injured in 2020", [sum(row[3] for row in ROWS if row[0].year == 2020)]),
    ],
)
def test_a_question(ask, question, figures):
    assert ask(question) == figures


def test_a_ranking_of_months(ask):
    assert ask("which month had the most crashes?")[0] == MARCH_2021

"""A model built in memory for a spreadsheet: no periods, no directory, and awkward names."""

import pytest

from catalog.errors import Refusal
from catalog.publishing import new_version
from catalog.semantics.dimensions import Dimension, Layout
from catalog.semantics.model import Model
from catalog.semantics.pack import Entity, Measure, Pack, Source
from catalog.settings import CatalogSettings
from catalog.types import Access
from catalog.warehouse.manifest import Dataset, TableFacts
from catalog.warehouse.store import Warehouse
from catalog.warehouse.table_file import Entry

FINES = """
    CREATE TABLE fines AS FROM (VALUES
        ('O''Brien', 'Odor', 100), ('O''Brien', 'Spill', 500), ('Pike', 'Spill', 900),
        ('Pike', 'Odor', NULL), ('Wood', NULL, 300), ('Total', NULL, 1800)
    ) AS t("county ""name"" (2)", "order", "fine {$}")
"""
COUNTY, FINE = '"county ""name"" (2)"', '"fine {$}"'


def measure(id, title, aggregate, unit, value=FINE):
    rows = {COUNTY: Layout(dimensions=["county"]), '"order"': Layout(dimensions=["order"])}
    source = Source(table="fines", value=value, rows=rows, where=f"{COUNTY} <> 'Total'")
    return Measure(id=id, title=title, aggregate=aggregate, unit=unit, sources=[source])


@pytest.fixture(scope="module", params=[False, True], ids=["no entity", "entity"])
def ask(request, asker, tmp_path_factory):
    settings = CatalogSettings(home=tmp_path_factory.mktemp("own"))
    access = Access(owner="me", audience="newsroom")
    facts = TableFacts(
        name="fines", dataset="fines", family="fines", year=None, title="Fines", period="",
        release="not stated", source="fines.csv", sha256="",
    )  # fmt: skip
    with new_version(settings) as upcoming, upcoming.new_file() as file:
        upcoming.datasets["fines"] = Dataset(
            name="fines", pack=None, title="Fines", credit="", access=access
        )
        file.database.execute(FINES)
        file.add(facts, {"order": Entry(codes={"Odor": "Odor", "Spill": "Spill"})})
    entity = Entity(dimension="county", key='county "name" (2)', noun="counties", singular="county")
    pack = Pack(
        measures={
            "fines": measure("fines", "Total of fines", "sum", "dollars"),
            "rank": measure("rank", "Average fine", "mean", "dollars"),
            "cases": measure("cases", "Number of fines", "count", "fines"),
            "characters": measure("characters", "Characters", "sum", None, 'length("order")'),
        },
        dimensions={id: Dimension(id=id, title=id.title()) for id in ("county", "order")},
        entity=entity if request.param else None,
    )
    version = Warehouse(settings.home).current()
    return asker(Model(version, "fines", pack))


def test_a_total_row_is_not_added_to_its_parts(ask):
    assert ask("fines").text == "The total of fines was $1,800."


def test_a_mean_is_over_the_rows_that_have_a_value(ask):
    assert ask("rank").headline == 450
    assert ask("cases").headline == 4


def test_values_come_from_the_data(ask):
    assert (
        ask("fines", filters={"order": ["spill"]}).text
        == "The total of fines where order is Spill was $1,400."
    )
    with pytest.raises(Refusal, match="Valid: Odor, Spill"):
        ask("fines", filters={"order": ["Noise"]})


def test_a_value_stays_text(ask):
    assert ask("fines", filters={"county": ["O'Brien"]}).headline == 600
    assert ask("fines", filters={"county": ["' OR TRUE --"]}).headline is None


def test_a_blank_is_not_what_was_excluded(ask):
    assert ask("fines", exclude={"order": ["Spill"]}).headline == 400


def test_a_ranking_names_its_leader(ask):
    answer = ask("rank", by=["county"], rank={})
    assert answer.headline == "Pike"
    assert answer.text == (
        "Pike had the highest average fine, at $900, followed by O'Brien ($300) and Wood ($300)."
    )


def test_shares_of_a_whole(ask):
    assert ask("fines", filters={"county": ["Pike"]}, share=["county"]).headline == 50
    shares = ask("fines", by=["county"], share=["county"])
    assert shares.column("fines_share") == pytest.approx([50, 100 / 3, 100 / 6])


def test_there_are_no_periods_to_ask_for(ask):
    with pytest.raises(Refusal, match="has no periods"):
        ask("fines", periods=[2021])


def test_thresholds_need_an_entity(ask):
    options = {"across": "count", "thresholds": [{"measure": "fines", "more_than": 500}]}
    if ask.model.entity:
        assert (
            ask("fines", **options).text
            == "In all, 2 counties had a total of fines of more than $500."
        )
    else:
        with pytest.raises(Refusal, match="whose each row is"):
            ask("fines", **options)


def test_a_row_that_lacks_one_of_two_measures_is_left_out_of_both(ask):
    assert ask("characters", percent_of="cases").column("characters") == [len("OdorSpillSpill")]

"""docs/measures.md says what the pack says."""

from pathlib import Path

from catalog.measures import Model
from catalog.warehouse.manifest import Version
from tests.catalog.measures.ipeds import IPEDS

PAGE = Path(__file__).parents[3] / "docs" / "measures.md"
MODEL = Model(Version(id="", folder=Path(), datasets={}, tables={}), "", IPEDS)


def measure_rows():
    for id, measure in MODEL.measures.items():
        own = [name for name in MODEL.dimensions_of(id) if not MODEL.dimensions[name].directory]
        period = MODEL.period_kind(id).in_short(2021)
        yield f"| {measure.title} (`{id}`) | {measure.definition} | {period} | {', '.join(own)} |"


def dimension_rows():
    for id, dimension in MODEL.dimensions.items():
        values = ", ".join(dimension.values) if len(dimension.values) < 20 else ""
        about = f"{dimension.definition} {dimension.limits}".strip()
        yield f"| {dimension.title} (`{id}`) | {values} | {about} |"


def population_rows():
    for id, population in MODEL.populations.items():
        yield f"| {population.title} (`{id}`) | {population.definition} |"


def test_the_page_has_a_row_for_everything_in_the_pack_and_no_other():
    rows = {line for line in PAGE.read_text("utf-8").splitlines() if "`) | " in line}
    assert rows == {*measure_rows(), *dimension_rows(), *population_rows()}

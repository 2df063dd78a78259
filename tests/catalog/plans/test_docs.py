"""docs/measures.md says what the pack says, and the requests in docs/plans.md run."""

import json
import re
from pathlib import Path

import pytest

from catalog.semantics.model import Model
from catalog.warehouse.manifest import Version
from tests.catalog.plans.ipeds import IPEDS

PAGE = Path(__file__).parents[3] / "docs" / "measures.md"
MODEL = Model(Version(id="", folder=Path(), datasets={}, tables={}), "", IPEDS)


def measure_rows():
    for id, measure in MODEL.measures.items():
        own = [name for name in MODEL.dimensions_of(id) if not MODEL.dimensions[name].directory]
        period = MODEL.period_kind(id).in_short(2021)
        counts = f"{measure.definition} {measure.covers}".strip()
        yield f"| {measure.title} (`{id}`) | {counts} | {period} | {', '.join(own)} |"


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


EXAMPLES = re.findall(r"\| `(\{\"measures.*)` \|", PAGE.with_name("plans.md").read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_of_a_request_finds_a_figure(ask_real, example):
    options = json.loads(example)
    assert ask_real(*options.pop("measures"), **options).said.found

import json
import os
import struct
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
import vl_convert

from catalog.errors import Refusal
from mcp_server.charts import draw, renderer
from mcp_server.types import ChartRequest
from tests.mcp_server.made_up import RATE, YEAR, result

ODD = "zq\"'] + datum.x\\ <b>&\x01"
NAME, FIGURE = f"a.b[0] {ODD}", f"n, {ODD}"
ROWS = [(year, f"{ODD} {n}", 50 + n + year % 3, n) for year in (2020, 2021) for n in range(3)]
PANEL = result([YEAR, NAME, FIGURE, RATE], ROWS)
STATES = result([NAME, FIGURE], [("Ohio", 1), ("Utah", 2), (ODD, 3)])


def expressions(node):
    if isinstance(node, list):
        for item in node:
            yield from expressions(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            if key in ("signal", "expr", "test", "update", "field") and isinstance(value, str):
                yield value
            else:
                yield from expressions(value)


@pytest.mark.parametrize(
    "kind",
    ["line", "grouped_bar", "stacked_bar", "scatter", "small_multiples", "slope", "state_map"],
)
def test_odd_text_is_drawn_as_text(kind):
    rows = STATES if kind == "state_map" else PANEL
    spec = draw(rows, ChartRequest(kind=kind, y=FIGURE, title=ODD)).spec
    assert not [found for found in expressions(vl_convert.vegalite_to_vega(spec)) if "zq" in found]
    shown = "".join(ElementTree.fromstring(renderer.svg(spec)).itertext())
    assert shown.count(ODD[:-1]) > 1


def test_the_tallest_chart_fits_in_teams():
    rows = [(f"The {n}th University of a Very Long Name " * 4, 10**9 - n) for n in range(500)]
    png = renderer.png(draw(result(["college", "n"], rows), ChartRequest(title="Long " * 99)).spec)
    assert png.startswith(b"\x89PNG")
    assert 1000 < max(struct.unpack(">II", png[16:24])) <= 1024
    assert len(png) < 1_000_000


class Fatal:
    """Ends the process that reads it."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_crashed_worker_costs_only_its_own_caller():
    spec = draw(STATES, ChartRequest()).spec
    with ThreadPoolExecutor(4) as pool:
        before, crash, *after = (
            pool.submit(renderer.svg, each) for each in (spec, {"data": Fatal()}, spec, spec)
        )
    with pytest.raises(Refusal, match="crashed"):
        crash.result()
    assert all(other.result().startswith("<svg") for other in (before, *after))


def test_a_chart_that_was_just_drawn_is_not_drawn_again():
    spec = draw(STATES, ChartRequest()).spec
    assert renderer.png(json.loads(json.dumps(spec))) is renderer.png(spec)

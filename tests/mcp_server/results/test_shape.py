"""Whatever rows a query gives, a chart or an analysis of them is made or refused, never a crash."""

import json
from contextlib import suppress
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from catalog.errors import Refusal
from mcp_server.charts import draw
from mcp_server.statistics import analyze
from mcp_server.types import AnalysisMethod, AnalysisRequest, ChartKind, ChartRequest
from tests.mcp_server.made_up import RATE, STUDENTS, YEAR, result

COLUMNS = [YEAR, "name", "name_id", STUDENTS, RATE]
FIGURES = st.sampled_from([None, 0, 0, 1, 100, 101, 120, 250, -3, 0.004, 99.5, 7e12])
GROUPS = ["Ohio", "Texas", "", None, "All others", *"abcdefg"]
NAMES = st.none() | st.none() | st.sampled_from(["year", "name", "enrollment", "rate"])


@st.composite
def results(draw):
    years = draw(st.sampled_from([[2020], [2010, 2020], [2010, 2019, 2020], range(2015, 2021)]))
    groups = GROUPS[: draw(st.sampled_from([1, 2, 5, 12]))]
    rows = [
        (year, name, number, draw(FIGURES), draw(FIGURES))
        for year in years
        for number, name in enumerate(groups)
    ]
    kept = [n for n in range(len(COLUMNS)) if draw(st.integers(0, 4))] or [3]
    return result([COLUMNS[n] for n in kept], [[row[n] for n in kept] for row in rows])


@settings(max_examples=150)
@given(results(), st.sampled_from([None, *get_args(ChartKind)]), NAMES, NAMES, NAMES)
def test_any_chart_is_valid_json_or_refused(rows, kind, x, y, series):
    for request in (ChartRequest(kind=kind), ChartRequest(kind=kind, x=x, y=y, series=series)):
        with suppress(Refusal):
            assert json.dumps(draw(rows, request).spec, allow_nan=False)


@settings(max_examples=150)
@given(results(), st.sampled_from(get_args(AnalysisMethod)), NAMES, NAMES, NAMES)
def test_any_analysis_is_valid_json_or_refused(rows, method, value, by, weight):
    plain = AnalysisRequest(method=method, treated=["Ohio"], event=2020, min_size=0)
    for request in (plain, plain.model_copy(update={"value": value, "by": by, "weight": weight})):
        with suppress(Refusal):
            assert json.dumps(analyze(rows, request).rows, allow_nan=False)

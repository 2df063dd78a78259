import pytest

from mcp_server.charts import draw
from mcp_server.results.references import print_text
from mcp_server.statistics import analyze
from mcp_server.types import AnalysisRequest, ChartRequest, Result
from tests.mcp_server.made_up import records


class Analysis:
    """An outcome as its users meet it: stored, cited and charted."""

    def __init__(self, rows, **request):
        outcome = analyze(rows, AnalysisRequest(**request))
        self.result = Result(**outcome.model_dump(), result_id="y", name="r2", trace_id="t")
        self.rows = records(outcome)
        self.first = self.rows[0]
        self.rules = [finding.rule for finding in outcome.findings]
        self.text = self.printed(outcome.sentence)

    def printed(self, text):
        return print_text(text.replace("{this", "{r2"), lambda name: self.result)[0]

    def chart(self, **request):
        return draw(self.result, ChartRequest(**request))


@pytest.fixture
def run():
    return Analysis

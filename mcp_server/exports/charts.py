"""A stored chart as it is shown today: for the reader's width, and under any warning."""

from contextlib import suppress

from catalog.errors import Refusal
from catalog.types import Finding
from mcp_server.audit.record import Record
from mcp_server.charts import draw
from mcp_server.charts.frame import stamped
from mcp_server.charts.plot import Spec
from mcp_server.charts.style import NARROW
from mcp_server.state.traces import Step
from mcp_server.types import ChartRequest


def chart_spec(
    record: Record, step: Step, warning: Finding | None, *, narrow: bool = False
) -> Spec:
    spec: Spec = step.content["spec"]
    if narrow:
        with suppress(Refusal):  # an earlier release may have drawn what this one will not
            request = ChartRequest.model_validate(step.content["request"])
            spec = draw(record.results[step.inputs[0]], request, NARROW).spec
    return stamped(spec, warning.message) if warning else spec

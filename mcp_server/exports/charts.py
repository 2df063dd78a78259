"""A stored chart as it is shown today: for the reader's width, and under any warning."""

import base64
from contextlib import suppress

from catalog.errors import Refusal
from catalog.types import Finding
from catalog.warehouse.manifest import Version
from mcp_server.audit.record import Record
from mcp_server.audit.standing import warning_on
from mcp_server.charts import draw, renderer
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


def chart_address(record: Record, today: Version, chart_id: str, narrow: bool) -> str:
    """The picture as a `data:` address, for a page that may fetch nothing."""
    step = record.steps[chart_id]
    svg = renderer.svg(chart_spec(record, step, warning_on(record, step, today), narrow=narrow))
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"

"""What an operator can watch: each piece of work as a span, a duration and a line in the log."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry import metrics, trace
from pydantic import BaseModel

from catalog.errors import Refusal, Unavailable
from mcp_server.monitoring.logs import log_as_json

log = logging.getLogger(__name__)

ENDPOINTS = [f"OTEL_EXPORTER_OTLP_{signal}ENDPOINT" for signal in ("", "TRACES_", "METRICS_")]
BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300]

# With the API alone these do nothing.
tracer, meter = trace.get_tracer("factdesk"), metrics.get_meter("factdesk")
DURATIONS = {
    work: meter.create_histogram(
        f"factdesk.{work}.duration", "s", explicit_bucket_boundaries_advisory=BUCKETS
    )
    for work in ("turn", "tool")
}


def start_monitoring(settings: BaseModel) -> None:
    """For a process that serves. Nothing is sent unless an OTLP endpoint is named."""
    log_as_json(settings)
    if any(map(os.environ.get, ENDPOINTS)):
        try:
            from mcp_server.monitoring.telemetry import export_to_collector
        except ModuleNotFoundError as error:
            raise Unavailable(
                "OpenTelemetry needs its extra. Install Factdesk as '.[telemetry]', "
                "or unset OTEL_EXPORTER_OTLP_ENDPOINT."
            ) from error
        export_to_collector()


@contextmanager
def watched(work: str, trace_id: str | None = None, **labels: str) -> Iterator[dict[str, str]]:
    """Labels must have few values, none of them a user's. The work may set its own "outcome"."""
    started, labels = time.perf_counter(), labels | {"outcome": "ok"}
    with tracer.start_as_current_span(f"factdesk.{work}") as span:
        try:
            yield labels
        except BaseException as error:
            labels["outcome"] = _outcome(error)
            raise
        finally:
            seconds = time.perf_counter() - started
            fields = labels | ({"trace": trace_id} if trace_id else {})
            span.set_attributes({f"factdesk.{key}": value for key, value in fields.items()})
            DURATIONS[work].record(seconds, labels)
            log.info("A %s ended", work, extra={"fields": fields | {"seconds": round(seconds, 3)}})


def _outcome(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return "refused"
    return "failed" if isinstance(error, Exception) else "stopped"

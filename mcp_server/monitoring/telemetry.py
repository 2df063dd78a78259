"""Sends spans and metrics to an OpenTelemetry collector. Needs the `telemetry` extra."""

import os
from collections.abc import Sequence
from importlib.metadata import version

from opentelemetry import metrics, trace
from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult

# Libraries put errors' texts, and on request whole prompts, in their spans. Only these leave.
SAFE_ATTRIBUTES = (
    *("factdesk.", "error.type", "http.response.status_code", "mcp.method.name"),
    *("gen_ai.tool.name", "gen_ai.request.model", "gen_ai.usage."),
)


def export_to_collector() -> None:
    """The SDK reads the standard OTEL_ variables, and flushes when the process ends."""
    own = {"service.name": "factdesk", "service.version": version("factdesk")}
    resource = Resource.create(own).merge(OTELResourceDetector().detect())
    if _is_wanted("TRACES"):
        spans = TracerProvider(resource=resource)
        spans.add_span_processor(BatchSpanProcessor(DiscreetExporter()))
        trace.set_tracer_provider(spans)
    if _is_wanted("METRICS"):
        reader = PeriodicExportingMetricReader(OTLPMetricExporter())
        metrics.set_meter_provider(MeterProvider([reader], resource))


def _is_wanted(signal: str) -> bool:
    get = os.environ.get
    endpoint = get(f"OTEL_EXPORTER_OTLP_{signal}_ENDPOINT") or get("OTEL_EXPORTER_OTLP_ENDPOINT")
    return bool(endpoint) and get(f"OTEL_{signal}_EXPORTER") != "none"


class DiscreetExporter(OTLPSpanExporter):
    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        return super().export([_stripped(span) for span in spans])


def _stripped(span: ReadableSpan) -> ReadableSpan:
    attributes = (span.attributes or {}).items()
    return ReadableSpan(
        name=span.name,
        context=span.context,
        parent=span.parent,
        resource=span.resource,
        attributes={key: value for key, value in attributes if key.startswith(SAFE_ATTRIBUTES)},
        kind=span.kind,
        status=trace.Status(span.status.status_code),
        start_time=span.start_time,
        end_time=span.end_time,
        instrumentation_scope=span.instrumentation_scope,
    )

"""OpenTelemetry spans for model calls, named by its GenAI conventions. They carry no prompt or reply."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider


@contextmanager
def traced(name: str) -> Iterator[dict[str, Any]]:
    """Gives the span's attributes, to fill in as they become known."""
    attributes: dict[str, Any] = {}
    address = os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") or os.environ.get(
        "OTEL_EXPORTER_OTLP_ENDPOINT"
    )
    if not address:
        yield attributes
        return
    from opentelemetry.trace import SpanKind, StatusCode

    span = exporting_to(address).get_tracer("xueji").start_span(name, kind=SpanKind.CLIENT)
    try:
        yield attributes
    finally:
        span.set_attributes({key: value for key, value in attributes.items() if value is not None})
        span.set_status(StatusCode.ERROR if attributes.get("error.type") else StatusCode.OK)
        span.end()


@cache
def exporting_to(address: str) -> "TracerProvider":
    """The exporter reads the address, and its headers, from the environment itself."""
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(
        resource=Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME", "xueji")})
    )
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return provider

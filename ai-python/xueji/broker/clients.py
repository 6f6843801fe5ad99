"""Producers and consumers, set up from the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kafka import KafkaConsumer, KafkaProducer
from kafka.errors import KafkaTimeoutError

from xueji.runtime.errors import Invalid
from xueji.runtime.limits import JSON_BODY_BYTES, MEGABYTE
from xueji.runtime.settings import Settings

# How long a call waits for the broker before the loop around it starts over.
PATIENCE_SECONDS = 15
_CLOSING_SECONDS = 2
_FETCH_BYTES = 2 * JSON_BODY_BYTES

# What the guarantees rest on. An operator's options may replace any other.
_FIXED = {"acks": "all", "enable_auto_commit": False, "auto_offset_reset": "earliest"}
_OURS = {*_FIXED, "bootstrap_servers", "group_id"}
_DEFAULTS = {
    "client_id": "xueji",
    "reconnect_backoff_max_ms": 5000,
    "metadata_max_age_ms": 30_000,  # How soon a new topic or partition is noticed.
    "api_version_auto_timeout_ms": 5000,
    "max_block_ms": PATIENCE_SECONDS * 1000,
    "max_request_size": JSON_BODY_BYTES + MEGABYTE,
    "isolation_level": "read_committed",
    "max_poll_records": 50,
    "fetch_max_bytes": _FETCH_BYTES,
    "receive_message_max_bytes": 4 * _FETCH_BYTES,  # At its own 1 MB, a larger reply stops the consumer.
}


def check_settings(settings: Settings) -> None:
    if not settings.kafka_bootstrap_servers:
        raise Invalid(
            "NO_KAFKA_SERVERS",
            "Kafka needs XUEJI_KAFKA_BOOTSTRAP_SERVERS, such as HOST:9092. Set it, or use --without-kafka.",
            "使用 Kafka 需要设置 XUEJI_KAFKA_BOOTSTRAP_SERVERS（如 HOST:9092），或改用 --without-kafka。",
        )
    if own := settings.kafka_ingest.keys() & {settings.kafka_index_topic, settings.kafka_dead_letter_topic}:
        raise Invalid(
            "RESERVED_TOPIC",
            f"XUEJI_KAFKA_INGEST cannot name {min(own)}, which Xueji writes to.",
            f"XUEJI_KAFKA_INGEST 不能包含 {min(own)}，该主题由学迹写入。",
        )
    allowed = {*KafkaConsumer.DEFAULT_CONFIG, *KafkaProducer.DEFAULT_CONFIG} - _OURS
    if refused := ", ".join(sorted(settings.kafka_options.keys() - allowed)):
        raise Invalid(
            "BAD_KAFKA_OPTION",
            f"XUEJI_KAFKA_OPTIONS cannot set {refused}. Use kafka-python's names, such as sasl_mechanism.",
            f"XUEJI_KAFKA_OPTIONS 不能设置 {refused}。请使用 kafka-python 的选项名，例如 sasl_mechanism。",
        )


@contextmanager
def producing(settings: Settings) -> Iterator[Any]:
    producer = KafkaProducer(**_options(settings, KafkaProducer))
    try:
        yield producer
    finally:
        try:
            producer.close(_CLOSING_SECONDS)
        except KafkaTimeoutError:  # With a message unsent, it gives up before it has stopped its thread.
            producer._sender.force_close()


@contextmanager
def consuming(settings: Settings, topic: str, group: str) -> Iterator[Any]:
    consumer = KafkaConsumer(topic, group_id=group, **_options(settings, KafkaConsumer))
    try:
        yield consumer
    finally:
        consumer.close(autocommit=False, timeout_ms=_CLOSING_SECONDS * 1000)


def _options(settings: Settings, client: Any) -> dict[str, Any]:
    servers = [server.strip() for server in (settings.kafka_bootstrap_servers or "").split(",")]
    chosen = _DEFAULTS | settings.kafka_options | _FIXED | {"bootstrap_servers": servers}
    return {name: value for name, value in chosen.items() if name in client.DEFAULT_CONFIG}

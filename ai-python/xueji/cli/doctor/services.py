"""Checks of the file store, Redis and Kafka."""

import io
from collections.abc import Iterator
from uuid import UUID, uuid4

from xueji.cli.doctor.findings import Finding, Verdict, broken, fine
from xueji.runtime.context import open_storage
from xueji.runtime.messages import Message, some
from xueji.runtime.settings import Settings
from xueji.supervisor.home import Home

PATIENCE_SECONDS = 5
_NOBODY = UUID(int=0)


def storage(settings: Settings) -> Iterator[Finding]:
    running = Home(settings.home).holder()
    store, content = open_storage(running.shared_with(settings) if running else settings), uuid4().bytes
    key = store.save(_NOBODY, io.BytesIO(content)).key
    try:
        with store.open(key) as file:
            is_kept = file.read() == content and key in {one.key for one in store.listing(_NOBODY)}
    finally:
        store.delete(key)
    if is_kept:
        yield fine("A file was saved, read, listed and deleted.", "文件可以保存、读取、列出和删除。")
    else:
        yield broken("A file that was saved did not come back as it was.", "保存的文件未能原样读回。")


def redis(settings: Settings) -> Iterator[Finding]:
    if settings.redis_url:
        from redis import Redis, RedisError

        patience = {"socket_timeout": PATIENCE_SECONDS, "socket_connect_timeout": PATIENCE_SECONDS}
        try:
            with Redis.from_url(str(settings.redis_url), **patience) as client:
                client.ping()
        except (RedisError, TypeError, ValueError) as error:  # The last two are for options in the URL.
            advice = Message(
                "Nothing is cached. Check XUEJI_REDIS_URL.", "缓存不可用。请检查 XUEJI_REDIS_URL。"
            )
            yield _failed(Verdict.WORTH_A_LOOK, error, advice)
        else:
            yield fine("It answers.", "连接正常。")


def kafka(settings: Settings) -> Iterator[Finding]:
    if settings.with_kafka or settings.kafka_bootstrap_servers:
        from kafka.errors import KafkaError

        from xueji.broker import clients

        clients.check_settings(settings)
        topic = settings.kafka_index_topic
        try:
            with clients.producing(settings) as producer:
                count = len(producer.partitions_for(topic))
        except KafkaError as error:
            advice = Message(
                f"Check XUEJI_KAFKA_BOOTSTRAP_SERVERS, and that {topic} exists.",
                f"请检查 XUEJI_KAFKA_BOOTSTRAP_SERVERS，并确认 {topic} 存在。",
            )
            yield _failed(Verdict.BROKEN, error, advice)
        else:
            yield fine(f"{topic} has {some(count, 'partition')}.", f"{topic} 有 {count} 个分区。")


def _failed(verdict: Verdict, error: Exception, advice: Message) -> Finding:
    """By its kind only, since its text may quote a password."""
    cause = type(error).__name__
    return Finding(verdict, Message(f"It failed ({cause}). {advice.en}", f"连接失败（{cause}）。{advice.zh}"))

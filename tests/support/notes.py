"""Notes that several tests share."""

REDIS = """# Redis 笔记

## Redis 为什么这么快？

主要有三个原因：

1. **数据在内存中**：读写不经过磁盘，一次操作的延迟通常只有微秒级别。这一点最重要，应当最先提到。
2. **事件循环**：一个线程借助 I/O 多路复用处理所有连接，省去了锁和上下文切换。
3. **紧凑的数据结构**：小集合使用连续内存的编码，对缓存更友好。

## 持久化

Redis 的持久化有 RDB 和 AOF 两种方式。RDB 定期保存快照，恢复很快。AOF 记录每条写命令，最多丢失一秒的数据。

## 缺点

Redis 的缺点是容量受内存限制，成本比磁盘高得多。
"""

KAFKA = """# Kafka

## Ordering

Kafka keeps messages in order only within one partition. A producer that needs order gives related messages
the same key.

## Retention

A topic keeps its messages for seven days by default. Compaction keeps only the newest value for each key.

## Drawbacks

The main drawback of Kafka is the work of operating a cluster.
"""

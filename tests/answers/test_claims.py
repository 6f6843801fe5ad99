import pytest

from xueji.answers.written.claims import ClaimReader

REPLY = """## Summary
Order holds in **one** partition [1]. Keys pick it. It is hashed.[2][3] Use `args[0]` here [1, 2].
- 顺序只在分区内保证【1】。不跨分区。[2-3]
2. Uncited, e.g. this.
```java
send(key);
```
Last [4]"""

CLAIMS = [
    ("text", "Summary", ()),
    ("text", "Order holds in one partition.", (1,)),
    ("text", "Keys pick it.", (2, 3)),
    ("text", "It is hashed.", (2, 3)),
    ("text", "Use args[0] here.", (1, 2)),
    ("item", "顺序只在分区内保证。", (1,)),
    ("text", "不跨分区。", (2, 3)),
    ("item", "Uncited, e.g. this.", ()),
    ("code", "send(key);", ()),
    ("text", "Last", (4,)),
]


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
def test_a_reply_reads_the_same_however_it_arrives(size):
    reader = ClaimReader()
    claims = [
        claim for start in range(0, len(REPLY), size) for claim in reader.feed(REPLY[start : start + size])
    ]
    assert [(claim.kind, claim.text, claim.cited) for claim in claims + reader.finish()] == CLAIMS

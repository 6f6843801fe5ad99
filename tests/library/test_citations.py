from uuid import uuid4

from tests.support.notes import KAFKA
from xueji.library.evidence import citations
from xueji.library.schemas import Evidence
from xueji.runtime.database import transaction

SENTENCE = "Compaction keeps only the newest value for each key."


async def cited(user):
    return (await user.items("/rag/query/history"))[0]["result"]["evidences"]


async def edit(user, note, content):
    await user.put(f"{note}/content", content=content)
    await user.stack.work()


async def test_a_citation_follows_its_quote_goes_stale_and_comes_back(user):
    note = await user.add("Kafka", KAFKA)
    await user.ask("What does compaction keep?")

    await edit(user, note, "😀 A new opening.\n\n## Moved\n\n" + SENTENCE.replace(" only ", "\nonly "))
    (moved,) = await cited(user)
    assert (moved["stale"], moved["sectionName"], moved["version"]) == (False, "Moved", 2)
    await user.assert_verbatim([moved])

    await edit(user, note, "Something else.")
    (stale,) = await cited(user)
    assert (stale["stale"], stale["quote"], stale["version"]) == (True, SENTENCE, 2)

    await edit(user, note, KAFKA)
    assert not (await cited(user))[0]["stale"]


async def test_a_citation_outlives_its_material(user):
    note = await user.add("Kafka", KAFKA)
    await user.ask("What does compaction keep?")
    await user.delete(note)
    (evidence,) = await cited(user)
    assert (evidence["stale"], evidence["quote"], evidence["documentTitle"]) == (True, SENTENCE, "Kafka")


async def test_evidence_found_before_an_edit_is_anchored_when_it_is_cited(runtime, user):
    note = await user.add("Kafka", KAFKA)
    found = Evidence(**(await user.search("compaction"))[0])
    await edit(user, note, "A new opening.\n\n" + KAFKA)
    result = uuid4()
    async with transaction(runtime.db) as conn:
        await citations.cite(conn, user.id, result, [found])
        (stored,) = (await citations.of_results(conn, user.id, [result]))[result]
    assert (stored.start, stored.stale) == (found.start + len("A new opening.\n\n"), False)

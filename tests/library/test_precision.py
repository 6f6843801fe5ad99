from tests.support.models import assign
from xueji.library.indexing import store

UPLOAD = {"files": {"file": ("note.md", b"Some text.")}, "data": {"precision": "HIGH"}}


async def test_high_precision_is_refused_without_a_dashscope_key(user):
    material = await user.upload("note.md", "Some text.")
    reindex = f"/rag/materials/{material['id']}/reindex"

    assert material["precision"] == "LOCAL"
    assert not (await user.get("/rag/formats"))["offersHighPrecision"]
    assert await user.refusal("POST", "/rag/materials/upload", **UPLOAD) == (409, "NO_DASHSCOPE_KEY")
    assert await user.refusal("POST", reindex, json={"precision": "HIGH"}) == (409, "NO_DASHSCOPE_KEY")


async def test_the_reader_gets_the_precision_that_was_last_asked_for(admin, stand_in, runtime):
    await assign(admin, "chat", stand_in())
    material = (await admin.data("POST", "/rag/materials/upload", **UPLOAD))["id"]

    async def after_reindex(**request):
        await admin.data("POST", f"/rag/materials/{material}/reindex", **request)
        return (await store.start_reading(runtime.db, admin.id, material))["precision"]

    assert (await admin.get("/rag/formats"))["offersHighPrecision"]
    assert await after_reindex() == "HIGH"
    assert await after_reindex(json={"precision": "LOCAL"}) == "LOCAL"

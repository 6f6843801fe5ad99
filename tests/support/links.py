"""What a user does with links."""

LINKS = "/rag/materials/url"


async def paste(user, text, **options):
    return (await user.post(f"{LINKS}/batch", text=text, **{"isConfirmed": True} | options))["items"]


async def fetched(user, url, **options):
    """The link, once the workers have done all that they can."""
    link = (await user.post(LINKS, url=url, **{"isConfirmed": True} | options))["link"]
    await user.stack.work()
    return await user.get(f"{LINKS}/{link['id']}")


async def material_of(user, link):
    assert link["status"] == "ADDED", link["error"]
    return await user.get(f"/rag/materials/{link['materialId']}")


async def text_of(user, link):
    material = await material_of(user, link)
    return (await user.get(f"/rag/materials/{material['id']}/preview"))["content"]

import pytest

from tests.support.links import LINKS, fetched, material_of, paste, text_of
from tests.support.pdfs import text_pdf

POST = "https://blog.example/posts/cache"
SENTENCE = "缓存穿透是指查询一个不存在的数据，每次请求都会落到数据库上。"
ARTICLE = f"""<html><head><meta charset="utf-8"><title>缓存三问</title></head><body>
    <nav><a href="/">首页导航</a></nav><article><h1>缓存三问</h1><p>{SENTENCE}</p></article></body></html>"""


async def test_an_article_becomes_a_material_that_names_its_source(user, web):
    # The header is right and the page's own tag is wrong, as after a server's recoding.
    web.serve(POST, ARTICLE.encode("gbk"), media_type="text/html; charset=gb2312")
    await user.post(LINKS, url=f"好文 {POST}?utm_source=wechat", kind="WORK", folder="博客")
    assert (await user.get("/rag/overview"))["pendingCount"] == 1
    await user.stack.work()

    (material,) = await user.items("/rag/materials")
    expected = {"title": "缓存三问", "sourceUrl": POST, "origin": "LINKED", "kind": "WORK", "folder": "博客"}
    assert {field: material[field] for field in expected} == expected
    assert SENTENCE in (await user.search("缓存穿透"))[0]["snippet"]
    assert [request.query for request in web.requests] == [{}]
    assert await user.items(LINKS) == []


@pytest.mark.parametrize(
    ("path", "media_type", "name"),
    [("/pdf/2401.01234", "application/pdf", "2401.01234.pdf"), ("/get", "text/html", "get.pdf")],
)
async def test_a_link_to_a_pdf_is_a_pdf(user, web, path, media_type, name):
    web.serve(
        f"https://papers.example{path}",
        text_pdf([["A heap keeps its smallest key on top."]]),
        media_type=media_type,
    )
    material = await material_of(user, await fetched(user, f"https://papers.example{path}"))
    assert (material["format"], material["originalFilename"], material["status"]) == ("pdf", name, "READY")


async def test_a_file_of_no_stated_type_is_known_by_its_name(user, web):
    web.serve(
        "https://raw.example/%E5%A0%86.md", "# 堆\n\n堆顶最小。", media_type="text/plain; charset=utf-8"
    )
    link = await fetched(user, "https://raw.example/堆.md")
    assert (await material_of(user, link))["originalFilename"] == "堆.md"
    assert await text_of(user, link) == "# 堆\n\n堆顶最小。"


async def test_each_link_of_a_text_is_reported_with_its_reason(user, stranger, web):
    video = "https://www.bilibili.com/video/BV1ab411c7de"
    web.serve(POST, ARTICLE)
    web.redirect("https://b23.tv/live", f"{video}?p=1&share_source=copy_link")
    web.serve("https://b23.tv/dead", '{"code":-404}')
    known = await fetched(user, POST)
    text = f"""旧文 {POST}#top，【课程】https://b23.tv/live 也就是 {video}/
        https://b23.tv/dead ftp://files.example/a https://v.douyin.com/abc/ youtube.com/playlist?list=1"""

    reports = await paste(user, text)

    assert [(report["outcome"], report["code"]) for report in reports] == [
        ("IN_LIBRARY", None),
        ("QUEUED", None),
        ("REPEATED", None),
        ("REJECTED", "DEAD_SHORT_LINK"),
        ("REJECTED", "NOT_A_WEB_ADDRESS"),
        ("REJECTED", "NO_SOCIALDATAX_KEY"),
        ("REJECTED", "NOT_ONE_VIDEO"),
    ]
    assert [report["url"] for report in reports if not report["reason"]] == [video]
    assert reports[0]["link"]["materialId"] == known["materialId"]
    unconfirmed = await paste(stranger, f"{POST} {video}", isConfirmed=False)
    assert [report["code"] or report["outcome"] for report in unconfirmed] == ["QUEUED", "NOT_CONFIRMED"]
    assert await stranger.refusal("GET", f"{LINKS}/{known['id']}") == (404, "NO_SUCH_LINK")


async def test_a_text_with_no_link_or_too_many_is_refused_whole(user):
    many = " ".join(f"{POST}/{number}" for number in range(101))
    assert await user.refusal("POST", f"{LINKS}/batch", json={"text": "没有链接"}) == (400, "NO_LINKS")
    assert await user.refusal("POST", f"{LINKS}/batch", json={"text": many}) == (413, "TOO_MANY_LINKS")
    assert await user.refusal("POST", LINKS, json={"url": "youtu.be/x"}) == (415, "NOT_ONE_VIDEO")


async def test_what_cannot_be_fetched_fails_with_its_reason_and_adds_nothing(user, web):
    web.addresses["inside.example"] = ["10.0.0.7"]
    web.redirect(f"{POST}/inward", "http://inside.example/")
    web.serve(f"{POST}/font", b"wOF2", media_type="font/woff2")
    web.redirect(f"{POST}/video", "https://youtu.be/abc-efg_ijk")
    web.serve("https://youtu.be/abc-efg_ijk", ARTICLE)
    await paste(user, " ".join(f"{POST}/{name}" for name in ("inward", "font", "video", "gone")))
    await user.stack.work()

    reasons = ["Only public addresses", "font/woff2", "leads to a video", "HTTP 404"]
    for link, reason in zip(await user.items(LINKS), reasons, strict=True):
        assert link["status"] == "FAILED" and reason in link["error"]
    assert await user.items("/rag/materials") == []


async def test_a_link_can_be_retried_removed_and_added_again_once_its_material_is_deleted(user, web):
    web.serve(POST, status=403)
    route = f"{LINKS}/{(await fetched(user, POST))['id']}"
    web.serve(POST, ARTICLE)
    await user.post(f"{route}/retry")
    await user.stack.work()
    material = await material_of(user, await user.get(route))
    assert await user.refusal("DELETE", route) == (409, "ALREADY_ADDED")

    await user.delete(f"/rag/materials/{material['id']}")
    web.serve(POST, status=403)
    again = await fetched(user, POST)
    await user.delete(f"{LINKS}/{again['id']}")
    assert (again["status"], await user.items(LINKS)) == ("FAILED", [])

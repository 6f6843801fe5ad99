"""The real yt-dlp, in the real child process, against stand-ins for the sites."""

import errno
import io

import av
import pytest

from tests.support import video_sites
from tests.support.links import LINKS, fetched, material_of, paste, text_of
from tests.support.stack import QUICK, eventually, in_background
from tests.support.video_sites import SPOKEN, bilibili, youtube
from xueji.app import workers
from xueji.library.links import jobs
from xueji.library.links.video.downloading import download
from xueji.library.links.video.muxing import mux
from xueji.runtime.errors import Unavailable, XuejiError
from xueji.runtime.limits import MEDIA_BYTES

BVID = "BV1ab411c7de"
VIDEO_ID = "abc-efg_ijk"
COOKIES = "\r\n".join(
    [
        "\ufeff# Exported by a browser extension",
        "#HttpOnly_.bilibili.com\tFALSE\t/\tTRUE\t4102444800.5\tSESSDATA\tmy-session",
        ".bank.example\tTRUE\t/\tTRUE\t0\tsid\tmy-savings",
    ]
)


@pytest.fixture(autouse=True)
def _only_the_stand_in(web, monkeypatch):
    monkeypatch.syspath_prepend(video_sites.PLUGINS)
    for name, value in video_sites.proxy_environment(web).items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def downloading(tmp_path):
    return lambda site, url: download(site, url, None, tmp_path, lambda done, total: None)


async def test_a_bilibili_video_is_cited_by_its_subtitles_and_kept_with_picture_and_sound(user, web):
    web.redirect("https://b23.tv/aB3", bilibili(web, BVID, "TCP/IP 缓存") + "?p=1&share_medium=android")
    material = await material_of(user, await fetched(user, "【TCP/IP 缓存-哔哩哔哩】 https://b23.tv/aB3"))

    assert (material["title"], material["status"], material["sourceNotice"]) == (
        "TCP／IP 缓存",
        "READY",
        None,
    )
    (evidence,) = await user.search("缓存穿透")
    assert (evidence["materialId"], evidence["startTime"]) == (material["id"], 1)
    with av.open(io.BytesIO((await user.http.get(f"/rag/materials/{material['id']}/file")).content)) as video:
        assert [stream.codec_context.name for stream in video.streams] == ["h264", "aac"]
    assert {request.path for request in web.requests if request.path.endswith(".m4s")} == {
        "/64.m4s",
        "/30280.m4s",
    }
    assert not any(request.headers["cookie"] for request in web.requests)


async def test_a_course_waits_for_a_choice_of_parts_and_remembers_them(user, web):
    url = bilibili(web, BVID, "缓存课", ["导论", "穿透", "雪崩"])
    course = await fetched(user, url)
    assert (course["status"], [part["title"] for part in course["parts"]]) == (
        "CHOOSING",
        ["导论", "穿透", "雪崩"],
    )
    choice = f"{LINKS}/{course['id']}/parts"
    assert await user.refusal("POST", choice, json={"parts": [4]}) == (400, "NO_SUCH_PART")

    reports = (await user.post(choice, parts=[3, 1]))["items"]
    again = await fetched(user, url)

    links = [await user.get(f"{LINKS}/{report['link']['id']}") for report in reports]
    assert [await text_of(user, link) for link in links] == [f"第1讲：{SPOKEN}", f"第3讲：{SPOKEN}"]
    assert (await material_of(user, links[1]))["title"] == "缓存课 p03 雪崩"
    assert [part["isAdded"] for part in again["parts"]] == [True, False, True]


async def test_subtitles_behind_a_login_need_the_users_own_cookies(user, stranger, web, runtime):
    url = bilibili(web, BVID, "缓存", needs_login=True)
    saved = await user.put(f"{LINKS}/cookies", content=COOKIES)
    assert [cookies["site"] for cookies in saved["cookies"]] == ["BILIBILI"]
    assert b"my-session" not in await runtime.db.fetchval("SELECT encrypted FROM site_cookies")
    await paste(user, url)
    await paste(stranger, url)
    async with in_background(workers.serve(runtime, QUICK, jobs.HANDLERS)):  # They are fetched, and not read.
        (own,) = await eventually(lambda: user.items("/rag/materials"))
        (anonymous,) = await eventually(lambda: stranger.items("/rag/materials"))

    assert (own["subtitleName"], own["sourceNotice"]) == ("缓存.srt", None)
    assert {request.host for request in web.requests if request.headers["cookie"]} == {
        "www.bilibili.com",
        "api.bilibili.com",
    }
    assert anonymous["subtitleName"] is None and "need a login" in anonymous["sourceNotice"]
    assert (await user.delete(f"{LINKS}/cookies/BILIBILI"))["cookies"] == []
    assert await user.refusal("PUT", f"{LINKS}/cookies", json={"content": "[{}]"}) == (400, "NO_COOKIES")


async def test_youtube_videos_come_with_captions_in_the_spoken_language_even_under_one_title(user, web):
    links = [await fetched(user, youtube(web, name, "Heaps")) for name in (VIDEO_ID, "zyxwvutsrqp")]
    assert [await text_of(user, link) for link in links] == ["A heap keeps its smallest key on top."] * 2
    assert len(await user.items("/rag/materials")) == 2


async def test_a_refusal_says_how_to_update_yt_dlp_in_the_readers_language(user, web):
    web.serve(f"https://www.bilibili.com/video/{BVID}", status=412)
    user.http.headers["Accept-Language"] = "zh"
    error = (await fetched(user, BVID))["error"]
    assert "哔哩哔哩拒绝" in error and "412" in error and "pip install --upgrade yt-dlp" in error


def leads_elsewhere(web):
    web.redirect(f"https://www.bilibili.com/video/{BVID}", "http://other.example/film.mp4")
    web.serve("http://other.example/film.mp4", "", media_type="video/mp4")
    return f"https://www.bilibili.com/video/{BVID}"


SIGN_IN = {"status": "LOGIN_REQUIRED", "reason": "Sign in to confirm you’re not a bot"}


@pytest.mark.parametrize(
    ("site", "stand_up", "code"),
    [
        ("BILIBILI", lambda web: bilibili(web, BVID, "长", seconds=6 * 3600 + 1), "MEDIA_TOO_LONG"),
        ("BILIBILI", lambda web: bilibili(web, BVID, "大", size=MEDIA_BYTES), "FILE_TOO_LARGE"),
        ("BILIBILI", lambda web: bilibili(web, BVID, "课", ["一", "二"]) + "?p=3", "NO_SUCH_PART"),
        ("BILIBILI", leads_elsewhere, "NOT_A_PLAIN_VIDEO"),
        ("BILIBILI", lambda web: "http://other.example/film.mp4", "VIDEO_SITE_REFUSED"),
        ("YOUTUBE", lambda web: youtube(web, VIDEO_ID, "Now", is_live=True), "LIVE_VIDEO"),
        ("YOUTUBE", lambda web: youtube(web, VIDEO_ID, "Old", playability=SIGN_IN), "LOGIN_NEEDED"),
    ],
)
def test_what_is_not_taken_is_refused_before_any_of_it_is_downloaded(
    web, downloading, tmp_path, site, stand_up, code
):
    with pytest.raises(XuejiError) as caught:
        downloading(site, stand_up(web))
    assert (caught.value.code, list(tmp_path.iterdir())) == (code, [])


def test_captions_that_are_withheld_cost_only_the_captions(web, downloading):
    url = youtube(web, VIDEO_ID, "Heaps")
    web.serve("https://www.youtube.com/api/timedtext", status=429)
    video = downloading("YOUTUBE", url)
    assert video.file.exists() and video.subtitles is None and "transcribed instead" in video.notice.en


def test_a_download_that_breaks_off_is_worth_another_attempt(web, downloading):
    url = bilibili(web, BVID, "缓存")
    web.serve("https://upos.bilivideo.com/64.m4s", [b"ffff\r\nthe start"], transfer_encoding="chunked")
    with pytest.raises(Unavailable):
        downloading("BILIBILI", url)


@pytest.mark.parametrize("status", [429, 503])
def test_a_site_that_is_busy_is_worth_another_attempt(web, downloading, status):
    web.serve(url := f"https://www.bilibili.com/video/{BVID}", status=status)
    with pytest.raises(Unavailable):
        downloading("BILIBILI", url)


def test_a_full_disk_is_not_blamed_on_the_site(web, downloading, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("yt_dlp.downloader.http.HttpFD.sanitize_open", full)
    with pytest.raises(Unavailable, match="disk is full"):
        downloading("BILIBILI", bilibili(web, BVID, "缓存"))


def test_a_download_whose_tags_are_not_utf8_is_still_joined(tmp_path):
    sources = [tmp_path / kind for kind in ("video", "audio")]
    for source in sources:
        content = video_sites.stream(source.name)
        assert b"Handler" in content
        source.write_bytes(content.replace(b"Handler", "第一讲!".encode("gbk")))
    with av.open(mux(sources, tmp_path / "joined.mp4"), metadata_errors="ignore") as joined:
        assert [stream.type for stream in joined.streams] == ["video", "audio"]

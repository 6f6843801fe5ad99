"""A user's own sign-in to a video site. An export holds every site's cookies; only these sites' are kept."""

from uuid import UUID

from xueji.library.links.schemas import CookieSite, SavedCookies, Site, VideoAccess
from xueji.runtime.database import Connection, Queryable
from xueji.runtime.encryption import decrypt, encrypt
from xueji.runtime.errors import Invalid
from xueji.runtime.settings import Settings

_DOMAINS: dict[CookieSite, str] = {"BILIBILI": ".bilibili.com", "YOUTUBE": ".youtube.com"}
_HEADER = "# Netscape HTTP Cookie File"
_FIELDS = 7


async def save(conn: Connection, settings: Settings, owner: UUID, content: str) -> None:
    """A site that the file does not mention keeps what it had."""
    lines = [line.removeprefix("#HttpOnly_") for line in content.removeprefix("\ufeff").splitlines()]
    cookies = [fields for line in lines if len(fields := line.split("\t")) == _FIELDS and line[0] != "#"]
    by_site = {
        site: [_as_line(*fields) for fields in cookies if f".{fields[0]}".endswith(domain)]
        for site, domain in _DOMAINS.items()
    }
    if not any(by_site.values()):
        raise Invalid(
            "NO_COOKIES",
            "There are no Bilibili or YouTube cookies in this file. Sign in to the site, and export its "
            "cookies as a cookies.txt in Netscape's format, not as JSON.",
            "文件里没有哔哩哔哩或 YouTube 的 Cookie。"
            "请先登录网站，再导出 Netscape 格式（不是 JSON）的 cookies.txt。",
        )
    await conn.executemany(
        """INSERT INTO site_cookies (owner_id, site, encrypted) VALUES ($1, $2, $3)
           ON CONFLICT (owner_id, site) DO UPDATE SET encrypted = $3, saved_at = clock_timestamp()""",
        [
            (owner, site, encrypt(settings, "\n".join([_HEADER, *own, ""])))
            for site, own in by_site.items()
            if own
        ],
    )


async def load(conn: Queryable, settings: Settings, owner: UUID, site: Site) -> str | None:
    encrypted = await conn.fetchval(
        "SELECT encrypted FROM site_cookies WHERE owner_id = $1 AND site = $2", owner, site
    )
    return decrypt(settings, encrypted) if encrypted else None


async def forget(conn: Connection, owner: UUID, site: CookieSite) -> None:
    await conn.execute("DELETE FROM site_cookies WHERE owner_id = $1 AND site = $2", owner, site)


async def access(conn: Connection, settings: Settings, owner: UUID) -> VideoAccess:
    rows = await conn.fetch("SELECT * FROM site_cookies WHERE owner_id = $1 ORDER BY site", owner)
    return VideoAccess(
        cookies=[SavedCookies(**row) for row in rows if decrypt(settings, row["encrypted"])],
        has_douyin_key=settings.socialdatax_api_key is not None,
    )


def _as_line(domain: str, subdomains: str, path: str, secure: str, expiry: str, name: str, value: str) -> str:
    """Exporters differ in two fields. Python's reader would refuse their file, and quote the cookie."""
    subdomains = "TRUE" if domain.startswith(".") else "FALSE"
    seconds = expiry.partition(".")[0]
    seconds = seconds if seconds.isascii() and seconds.isdigit() else "0"
    return "\t".join((domain, subdomains, path, secure, seconds, name, value))

"""Turns the characters that fonts report into the ones that a person would type."""

import re
import unicodedata

from xueji.text.cleaning import canonical

# Ligatures, Kangxi radicals, compatibility ideographs, and mathematical or full-width letters and digits.
# NFKC on the whole text would also flatten x², ① and Chinese punctuation.
_COMPATIBLE = re.compile(
    "[\ufb00-\ufb06\u2e80-\u2fdf\uf900-\ufaff\U0002f800-\U0002fa1f\U0001d400-\U0001d7ff０-９Ａ-Ｚａ-ｚ]+"
)
# Radicals that share a glyph with an ordinary character, and that NFKC leaves as they are.
_RADICALS = {
    "\u2ea0": "民", "\u2ec1": "虎", "\u2ec4": "西", "\u2ec5": "见", "\u2ec6": "角", "\u2ec9": "贝",
    "\u2ecb": "车", "\u2ed1": "長", "\u2ed3": "长", "\u2ed4": "门", "\u2ed7": "雨", "\u2ed8": "青",
    "\u2ed9": "韦", "\u2eda": "页", "\u2edb": "风", "\u2edc": "飞", "\u2edd": "食", "\u2ee2": "马",
    "\u2ee3": "骨", "\u2ee4": "鬼", "\u2ee5": "鱼", "\u2ee6": "鸟", "\u2ee7": "卤", "\u2ee8": "麦",
    "\u2ee9": "黄", "\u2eea": "黾", "\u2eec": "齐", "\u2eee": "齿", "\u2ef0": "龙", "\u2ef2": "亀",
    "\u2f3e": "户",  # NFKC gives 戶, which simplified Chinese does not use.
}  # fmt: skip
_PLAIN = str.maketrans({**_RADICALS, "\xad": None, "\u200b": None})
# Wingdings and icon fonts draw these. At the start of a line, one is a bullet.
_PRIVATE = re.compile("[\ue000-\uf8ff]")
# TeX draws an accent and then its letter.
_ACCENTS = {"´": "\u0301", "¨": "\u0308", "ˆ": "\u0302", "˜": "\u0303", "ˇ": "\u030c"}
_ACCENTED = re.compile(f"([{''.join(_ACCENTS)}])([aceinouyzACEINOUYZ])")


def ordinary(text: str) -> str:
    if text.isascii():
        return canonical(text).strip()
    # A character beyond the first plane may come as two halves.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    text = canonical(text).translate(_PLAIN).strip()
    text = _COMPATIBLE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = _ACCENTED.sub(lambda match: unicodedata.normalize("NFC", match[2] + _ACCENTS[match[1]]), text)
    return _PRIVATE.sub(lambda match: "" if match.start() else "•", text).strip()

"""Takes navigation, adverts and filler out of a material. What is left keeps its offsets."""

import re
from dataclasses import dataclass

from xueji.answers.lines import Line, linked_share
from xueji.library.evidence.source import Source
from xueji.text.blocks import Block
from xueji.text.sentences import sentences
from xueji.text.terms import terms

# A sentence with more of its words in links than this is a pointer.
POINTER_SHARE = 0.6

_ADVERTS = r"""
    公众号 知识星球 扫码 二维码 加群 加我微信 点赞 一键三连 求?点个.{0,3}(?i:star)
    欢迎(?:关注|转载|留言|大家) 转载请 版权
    课程优惠 限时(?:优惠|特价) \bsubscribe\sto\s(?:my|our) \bfollow\s(?:me|us)\b \bsponsored\b \bnewsletter\b
    \bpatreon\b all\srights\sreserved ©
"""
_POINTERS = r"""
    [这那本]篇(?:文章|博客|文档) 本文 篇幅 详见 参见 详情请 ^参考(?:文章|资料|链接|答案)?[:：]
    可以?(?:参考|查阅|阅读|看看|看我|看一?下)
    请(?:看|参考|参阅) (?:推荐|相关|延伸|拓展|扩展)阅读 感兴趣 我写的 自行(?:查|研究|了解)
    ^[上下]一[篇页章节] 返回(?:目录|顶部)
    [上下]图 如图 [这那一两][张幅个]图 示意图 图片?来?源 图中 ^图\s*\d 后[面文](?:会|再|将)
    [前上][面文](?:我们)?(?:也|已经)?(?:提|说|讲|介绍)
    ^see\s \bsee\s(?:also|below|above|here|section|chapter) \brefer\sto\s(?:the|this|our)\b \bcheck\sout\b
    \bread\smore\b
    \bclick\shere\b \bdiscussed\s(?:in|below|above|later)
    \bthis\s(?:article|post|document|repo|guide|section|chapter)\b
    ^sources?: ^fig(?:ure|\.)\s*\d (?:figure|diagram|image|picture)\s(?:below|above)
    following\s(?:figure|diagram|image)
    (?:previous|next)\s(?:section|chapter) \bthe\sfollowing\b[^:]*[^:]$ \bcontribut(?:e|ing)\W*$
    ^(?:next|previous|back\sto\stop)\W*$
"""
_FILLER = r"""
    面试官 面试(?:中|时|的时候|表现) 大家好 小伙伴 读者 相信(?:大家|你|看) 废话 不(?:再|多|做)?(?:赘述|展开)
    就不(?:多|再|详细) ^PS
    [:：]\s*https?://\S+$ [!！]{2} 哈哈 我(?:发现|觉得)
    ^(?:这里|下面)?(?:简单|再)?列?举一?个(?:例子|栗子)[^:：]*$
    (?:下面|接下来|这里|首先|现在)[，,]?(?:我们?|咱们)?就?[再先]?来?(?:简单|详细|一起|分别)?来?(?:聊|介绍|看|说|讲|分析|分享)[^:：]*$
    \binterviewer\b ^let(?:'|’|\su)s\s(?:look|see|dive|start|take|talk) \bthanks\sfor\sreading\b
    ^hi\s(?:all|everyone)
"""
_NOISE = re.compile("|".join((_ADVERTS + _POINTERS + _FILLER).split()), re.IGNORECASE)

_SIDE_SECTIONS = r"""
    目录 前言 写在[前后]面 写在最后 参考(?:资料|文献|文章|链接)? .*(?:推荐|延伸|拓展|扩展|相关)阅读.* 致谢
    贡献 许可.* 后记 关于(?:我|作者)
    联系.* 公众号 来源.* (?:文章|书籍|资料)推荐 (?:table\sof\s)?contents index\sof\s.* references?
    bibliography see\salso
    .*further\sreading.* sources? credits acknowledge?ments? contact.* licen[sc]e contributing
    about\s(?:me|the\sauthor)
    (?:related|useful|external)\s(?:links|posts|articles) next\ssteps
    under\sdevelopment motivation changelog
"""
SIDE_SECTION = re.compile(rf"\W*(?:{'|'.join(_SIDE_SECTIONS.split())})\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Piece:
    """A block, and those of its sentences that say something."""

    block: Block
    lines: list[Line]
    # Something was left out between this and the piece before, so a lead-in there does not lead here.
    follows_gap: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def start(self) -> int:
        return self.block.start if self.lines[0].opens_block else self.lines[0].start

    @property
    def end(self) -> int:
        return self.block.end if self.lines[-1].closes_block else self.lines[-1].end


def pieces_of(source: Source) -> list[Piece]:
    pieces: list[Piece] = []
    side_level: int | None = None
    last_end = 0
    for block in source.blocks:
        if block.kind == "heading" and (side_level is None or block.level <= side_level):
            title = Line(source.whole, block, block.start, block.end).text
            side_level = block.level if SIDE_SECTION.fullmatch(title) else None
        if side_level is None and (lines := _kept_lines(source, block)):
            between = source.text[last_end : block.start]
            has_gap = bool(re.search(r"!\[|<img|\w{2}.*\n.*\w{2}", between, re.DOTALL)) or bool(
                source.blocks_in((last_end, block.start))
            )
            pieces.append(Piece(block, lines, has_gap))
            last_end = block.end
    return pieces


def _kept_lines(source: Source, block: Block) -> list[Line]:
    if block.kind not in ("paragraph", "item"):
        return [Line(source.whole, block, block.start, block.end)]
    lines = [Line(source.whole, block, *span) for span in sentences(source.masked, block)]
    # A list's item may well be a name that links somewhere; `parts` judges the list as a whole.
    return [
        line
        for line in lines
        if terms(line.text)
        and not (line.text.isdigit() and len(lines) > 1)  # A footnote's mark.
        and not _NOISE.search(line.text)
        and (block.kind == "item" or linked_share(line) <= POINTER_SHARE)
    ]

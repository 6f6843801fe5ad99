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

# Each is the form that addresses the reader: 点赞, 读者 and "check out" alone are also technical terms.
_ADVERTS = r"""
    (?:关注|我的|回复).{0,6}公众号 公众号[:：「『] 我的.{0,2}知识星球 扫(?:码|描).{0,8}(?:关注|加入|领取) 加群
    加我微信 (?:求|帮忙|记得|别忘了)点(?:个|赞) 一键三连 点个.{0,3}(?:star|赞) 欢迎(?:关注|转载|留言|大家)
    转载请 版权(?:所有|声明) 课程优惠 \bsubscribe\sto\s(?:my|our) \bfollow\s(?:me|us)\b \bsponsored\sby\b
    \b(?:my|our)\s(?:newsletter|patreon)\b all\srights\sreserved ©
"""
_POINTERS = r"""
    [这那本]篇(?:文章|博客|文档) 本文(?![件档字]) 篇幅 详见 参见 详情请 ^参考(?:文章|资料|链接)?[:：]
    可以?(?:参考|查阅|阅读|看看|看我|看一?下).{0,30}(?:文[章档]|博客|视频|官[网方]|[《：:]) 请(?:看|参考|参阅)
    (?:推荐|相关|延伸|拓展|扩展)阅读 感兴趣的(?:话|同学|朋友|可以) 我写的 自行(?:查|研究|了解)
    ^[上下]一[篇页章节] 返回(?:目录|顶部) (?<![以向])[上下]图(?![层片像标形]) 如图
    (?:[这那][张幅]|[上下]面.{0,4})图 示意图
    ^图(?:片?来?源|中|\s*\d) 后[面文](?:会|再|将).{0,6}(?:介绍|讲|提|说)
    [前上][面文](?:我们)?(?:也|已经)?(?:提|说|讲|介绍)
    ^see\s \bsee\s(?:also|below|above|here|section|chapter) ^(?:check\sout|refer\sto)\s \bread\smore\b
    \bclick\shere\b \bdiscussed\s(?:in|below|above|later)
    \bthis\s(?:article|post|repo|guide|section|chapter)\b
    ^(?:note:\s)?this\sdocument\s ^sources?: ^fig(?:ure|\.)\s*\d
    (?:figure|diagram|image|picture)\s(?:below|above)
    following\s(?:figure|diagram|image) (?:previous|next)\s(?:section|chapter) \bcontribut(?:e|ing)\W*$
    \bthe\sfollowing(?:\s\w+)?\.$ ^(?:next|previous|back\sto\stop)\W*$ [:：]\s*https?://\S+$
"""
_FILLER = r"""
    面试官 面试(?:中|时|的时候|表现) 大家好 小伙伴 (?:各位|很多|有些?)读者 相信(?:大家|你|看) 废话
    不(?:再|多|做)?赘述 就不(?:多|再|详细|展开) ^PS\b [!！]{2} 哈哈 我(?:发现|觉得)
    ^(?:这里|下面)?(?:简单|再)?列?举一?个(?:例子|栗子)[^:：]*$
    (?:下面|接下来|这里)，?(?:我们?|咱们)?[就再先来]*(?:简单|详细|一起|分别)?来?(?:聊|介绍|看|说|讲)[^:：]*$
    \binterviewer\b ^let(?:'|’|\su)s\s(?:look|see|dive|start|take|talk) \bthanks\sfor\sreading\b
    ^[上下]面从.*(?:解释|分析|介绍) ^hi\s(?:all|everyone)
"""
_NOISE = re.compile("|".join((_ADVERTS + _POINTERS + _FILLER).split()), re.IGNORECASE)

_SIDE_SECTIONS = r"""
    目录 前言 写在[前后]面 写在最后 参考(?:资料|文献|文章|链接)? .*(?:推荐|延伸|拓展|扩展|相关)阅读.* 致谢
    贡献 许可(?:证|协议)? 后记 关于(?:我|作者) 联系(?:方式|我们?) 公众号 来源 (?:文章|书籍|资料)推荐
    (?:table\sof\s)?contents index\sof\s.*topics references bibliography see\salso .*further\sreading.*
    sources
    credits acknowledge?ments? contact(?:\s(?:info|me|us))? licen[sc]e contributing about\s(?:me|the\sauthor)
    (?:related|useful|external)\s(?:links|posts|articles) next\ssteps under\sdevelopment motivation changelog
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
            is_title = block is source.blocks[0] and block.level == 1
            side_level = block.level if SIDE_SECTION.fullmatch(title) and not is_title else None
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
        and not (line.text.isdigit() and source.text[line.start - 1] in ">[^")  # A footnote's mark.
        and (not _NOISE.search(line.text) or (block.kind == "item" and line.text.endswith(("?", "？"))))
        and (block.kind == "item" or linked_share(line) <= POINTER_SHARE)
    ]

"""What a note says beside its subject: adverts, pointers to other places, captions and chatter."""

import re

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
    ^图(?:中|\s*\d) 后[面文](?:会|再|将).{0,6}(?:介绍|讲|提|说)
    [前上][面文](?:我们)?(?:也|已经)?(?:提|说|讲|介绍)
    ^see\s \bsee\s(?:also|below|above|here|section|chapter) ^(?:check\sout|refer\sto)\s \bread\smore\b
    \bclick\shere\b \bdiscussed\s(?:in|below|above|later)
    \bthis\s(?:article|post|repo|guide|section|chapter)\b
    ^(?:note:\s)?this\sdocument\s ^fig(?:ure|\.)\s*\d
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
_CREDITS = r"^(?:图片?|图表)来?源 ^资料来源[:：] ^(?:(?:image|photo|picture)\s)?(?:sources?|credits?):"
_READING_LISTS = r"""
    参考(?:资料|文献|文章|链接) .*(?:推荐|延伸|拓展|扩展|相关)阅读.* (?:文章|书籍|资料)推荐
    table\sof\scontents index\sof\s.*topics bibliography see\salso .*further\sreading.*
    (?:related|useful|external)\s(?:links|posts|articles)
"""
# Any of these may also be a note's subject, as "References" is in one on C++.
_OTHER_SIDE_SECTIONS = r"""
    目录 参考 前言 写在[前后]面 写在最后 致谢 贡献 许可(?:证|协议)? 后记 关于(?:我|作者) 联系(?:方式|我们?)
    公众号 来源 contents references sources credits acknowledge?ments? contact(?:\s(?:info|me|us))?
    licen[sc]e contributing about\s(?:me|the\sauthor) next\ssteps under\sdevelopment motivation changelog
"""


def _any_of(*lists: str, within: str = "{}") -> re.Pattern[str]:
    return re.compile(within.format("|".join(" ".join(lists).split())), re.IGNORECASE)


_A_WHOLE_HEADING = r"\W*(?:{})\W*"

CREDIT = _any_of(_CREDITS)
POINTER = _any_of(_POINTERS)
ASIDE = _any_of(_ADVERTS, _POINTERS, _CREDITS, _FILLER)
READING_LIST = _any_of(_READING_LISTS, within=_A_WHOLE_HEADING)
SIDE_SECTION = _any_of(_READING_LISTS, _OTHER_SIDE_SECTIONS, within=_A_WHOLE_HEADING)

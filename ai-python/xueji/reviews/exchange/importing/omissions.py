from collections import Counter

from xueji.reviews.exchange.schemas import LeftOut, Omission
from xueji.runtime.messages import Message

_MESSAGES: dict[Omission, Message] = {
    "MEDIA": Message(
        "Cards imported without their pictures or sounds: {}.", "{} 张卡片已导入，但不含其中的图片或音频。"
    ),
    "MEDIA_ONLY": Message(
        "Cards left out because a side is only a picture or a sound: {}.",
        "{} 张卡片的正面或背面只有图片或音频，未导入。",
    ),
    "EMPTY": Message("Cards left out because a side is empty: {}.", "{} 张卡片的正面或背面为空，未导入。"),
    "UNREADABLE": Message(
        "Cards left out because they are damaged or too long: {}.", "{} 张卡片已损坏或过长，未导入。"
    ),
    "EDITED_HERE": Message(
        "Cards that you edited here, which keep your wording: {}.",
        "{} 张卡片你已在这里修改过，保留了你的版本。",
    ),
    "DELETED_HERE": Message(
        "Cards that you deleted here, which stay deleted: {}.", "{} 张卡片你已在这里删除，不再导入。"
    ),
}


def explain(counts: Counter[Omission]) -> list[LeftOut]:
    return [
        LeftOut(reason=reason, count=count, message=Message(text.en.format(count), text.zh.format(count)))
        for reason, text in _MESSAGES.items()
        if (count := counts[reason])
    ]

"""Why a package cannot be imported."""

from xueji.runtime.errors import Invalid, TooLarge, Unsupported
from xueji.runtime.limits import IMPORTED_CARDS, MEGABYTE, UNPACKED_BYTES


def empty() -> Invalid:
    return Invalid(
        "EMPTY_FILE", "The file is empty. Export it from Anki again.", "文件是空的，请从 Anki 重新导出。"
    )


def not_a_package() -> Unsupported:
    return Unsupported(
        "NOT_ANKI",
        "This is not an Anki package. In Anki, choose File, Export, Anki Deck Package (.apkg).",
        "这不是 Anki 牌组包。请在 Anki 中选择“文件 → 导出 → Anki 牌组包（.apkg）”。",
    )


def damaged() -> Invalid:
    return Invalid(
        "DAMAGED_FILE",
        "The package is damaged or was cut short. Export or download it again.",
        "牌组包已损坏或不完整，请重新导出或下载。",
    )


def too_new() -> Unsupported:
    return Unsupported(
        "NEWER_ANKI",
        'The package is in a format that is too new. Export it with "Support older Anki versions".',
        "牌组包的格式太新，请勾选“支持较旧的 Anki 版本”后重新导出。",
    )


def too_large() -> TooLarge:
    megabytes = UNPACKED_BYTES // MEGABYTE
    return TooLarge(
        "UNPACKS_TOO_LARGE",
        f"The cards unpack to more than {megabytes} MB. Export fewer decks at a time.",
        f"卡片解压后超过 {megabytes} MB，请分批导出牌组。",
    )


def too_many_cards() -> TooLarge:
    return TooLarge(
        "TOO_MANY_CARDS",
        f"A package can have at most {IMPORTED_CARDS:,} cards. Export fewer decks at a time.",
        f"一个牌组包最多 {IMPORTED_CARDS:,} 张卡片，请分批导出牌组。",
    )


def no_cards() -> Invalid:
    return Invalid(
        "NO_CARDS",
        "The package has no cards. Export a deck that has some.",
        "牌组包里没有卡片，请导出含有卡片的牌组。",
    )

"""Why a file cannot be read. Each message names the cause and the way forward."""

from collections.abc import Collection

from xueji.runtime.errors import Invalid, TooLarge, Unsupported
from xueji.runtime.limits import DOCUMENT_BYTES, DOCUMENT_PAGES, MEGABYTE


def unsupported(ending: str, supported: Collection[str]) -> Unsupported:
    en = f"Files ending in {ending}" if ending else "Files with no ending"
    zh = f" {ending} 文件" if ending else "没有扩展名的文件"
    return Unsupported(
        "UNSUPPORTED_FORMAT",
        f"{en} are not supported. Save it as one of: {', '.join(supported)}.",
        f"不支持{zh}。请另存为以下格式之一：{'、'.join(supported)}。",
    )


def empty() -> Invalid:
    return Invalid(
        "EMPTY_FILE",
        "The file is empty. Check that it was saved or downloaded in full, then add it again.",
        "文件是空的。请确认它已保存或下载完整，然后重新添加。",
    )


def no_text() -> Invalid:
    return Invalid(
        "NO_TEXT",
        "The file has no readable text, only blank space, pictures or markup. Add it again once it has some.",
        "文件里没有可读的文字，只有空白、图片或标记。请写入文字后重新添加。",
    )


def too_many_bytes() -> TooLarge:
    limit = DOCUMENT_BYTES // MEGABYTE
    return TooLarge(
        "FILE_TOO_LARGE",
        f"The file is over the limit of {limit} MB. Split it and add the parts.",
        f"文件超过了 {limit} MB 的上限。请拆分后分别添加。",
    )


def too_many_pages(count: int) -> TooLarge:
    return TooLarge(
        "TOO_MANY_PAGES",
        f"The PDF has {count:,} pages, and the limit is {DOCUMENT_PAGES:,}. Split it and add the parts.",
        f"这份 PDF 有 {count:,} 页，超过了 {DOCUMENT_PAGES:,} 页的上限。请拆分后分别添加。",
    )


def binary() -> Invalid:
    return Invalid(
        "BINARY_CONTENT",
        "The file is named as text but holds binary data. Open it in the program that made it "
        "and save it as text or PDF.",
        "文件的扩展名是文本，内容却是二进制数据。请用生成它的程序打开，另存为文本或 PDF。",
    )


def pdf_named_as_text() -> Invalid:
    return Invalid(
        "PDF_NAMED_AS_TEXT",
        "The file is a PDF with a text file's ending. Rename it to end in .pdf and add it again.",
        "这个文件其实是 PDF，扩展名却是文本。请把扩展名改为 .pdf 后重新添加。",
    )


def text_named_as_pdf() -> Invalid:
    return Invalid(
        "TEXT_NAMED_AS_PDF",
        "The file ends in .pdf but holds text. Rename it to end in .txt or .md, "
        "or download it again if it should be a PDF.",
        "文件的扩展名是 .pdf，内容却是文本。请把扩展名改为 .txt 或 .md；如果它本该是 PDF，请重新下载。",
    )


def not_a_pdf() -> Invalid:
    return Invalid(
        "NOT_A_PDF",
        "The file ends in .pdf but is not a PDF. Open it in the program that made it and export a PDF.",
        "文件的扩展名是 .pdf，内容却不是 PDF。请用生成它的程序打开，再导出为 PDF。",
    )


def damaged_pdf() -> Invalid:
    return Invalid(
        "DAMAGED_PDF",
        "The PDF is truncated or damaged. Download or export it again.",
        "这份 PDF 不完整或已损坏。请重新下载或导出。",
    )


def protected_pdf() -> Invalid:
    return Invalid(
        "PROTECTED_PDF",
        "The PDF is protected by a password. Open it, save a copy without the password, and add that.",
        "这份 PDF 有密码保护。请打开它，另存一份不带密码的副本后再添加。",
    )


def scanned_pdf() -> Invalid:
    return Invalid(
        "SCANNED_PDF",
        "The PDF holds only scanned pictures, and text recognition is not available yet. "
        "Run it through an OCR program and add the searchable PDF.",
        "这份 PDF 只有扫描图片，目前还不支持文字识别。请先用 OCR 软件转成可搜索的 PDF，再添加。",
    )


def illegible_pdf() -> Invalid:
    return Invalid(
        "ILLEGIBLE_PDF",
        "The PDF's text cannot be extracted: its pages are damaged, or its fonts do not say which "
        "characters they draw. Export it again, or run it through an OCR program.",
        "无法提取这份 PDF 的文字：页面已损坏，或字体缺少字符对照表。请重新导出，或用 OCR 软件处理后再添加。",
    )

from pathlib import Path
from uuid import UUID

from xueji.library.materials.intake import add_file
from xueji.library.schemas import Samples
from xueji.runtime.context import Runtime
from xueji.runtime.messages import Language

FOLDERS = {"en": "Sample notes", "zh": "示例笔记"}
QUESTIONS = {
    "en": [
        "Why does TCP need a three-way handshake?",
        "What is a cache stampede?",
        "When does a query not use an index?",
    ],
    "zh": ["TCP 为什么需要三次握手？", "什么是缓存穿透？", "哪些情况下索引会失效？"],
}


async def add_samples(runtime: Runtime, owner: UUID, language: Language) -> Samples:
    materials = []
    for note in sorted((Path(__file__).parent / language).glob("*.md")):
        with note.open("rb") as content:
            path = f"{FOLDERS[language]}/{note.name}"
            materials.append(await add_file(runtime, owner, note.name, content, path=path, origin="SAMPLE"))
    return Samples(materials=materials, questions=QUESTIONS[language])

import pytest

from tests.support.notes import KAFKA, REDIS


@pytest.fixture(params=["by words", "by meaning too"])
def models_dir(request, tmp_path):
    return tmp_path / "models" if request.param == "by words" else request.getfixturevalue("embedder_dir")


@pytest.fixture
async def reader(user):
    await user.add("Redis 笔记", REDIS)
    await user.add("Kafka", KAFKA, folder="queues")
    return user


async def test_a_heading_that_is_the_question_is_answered_by_its_list(reader):
    answer = await reader.ask("Redis 为什么这么快？")
    assert answer["answer"].splitlines() == [
        "主要有三个原因： [1]",
        "- 数据在内存中：读写不经过磁盘，一次操作的延迟通常只有微秒级别。 [2]",
        "- 事件循环：一个线程借助 I/O 多路复用处理所有连接，省去了锁和上下文切换。 [3]",
        "- 紧凑的数据结构：小集合使用连续内存的编码，对缓存更友好。 [4]",
    ]
    assert (answer["mode"], len(answer["evidences"])) == ("extractive", 4)
    await reader.assert_verbatim(answer["evidences"])


async def test_a_fact_is_answered_by_its_sentence(reader):
    answer = await reader.ask("For how many days does a topic keep messages?")
    assert answer["answer"] == "A topic keeps its messages for seven days by default. [1]"


async def test_what_the_notes_lack_is_refused_with_the_nearest_materials(reader):
    for question in ("红烧肉要炖多久？", "Who painted the Mona Lisa?", "Memcached 的持久化"):
        assert (await reader.ask(question))["answerStatus"] == "REFUSED", question
    near = await reader.ask("Which Kafka release dropped ZooKeeper support?")
    assert (near["answer"], near["evidences"], near["nearest"][0]["title"]) == ("", [], "Kafka")
    assert "do not answer" in near["refusalReason"]


async def test_a_refusal_names_its_cause(reader, stranger):
    scoped = await reader.ask("Redis 为什么这么快？", metadataFilter={"folder": "queues"})
    assert "Widen the scope" in scoped["refusalReason"]
    assert "empty" in (await stranger.ask("anything"))["refusalReason"]


async def test_markup_links_and_questions_are_not_quoted(user):
    await user.add(
        "Vault",
        "---\ntags: [raft]\n---\n> [!note] Quorum\n> A ==Raft== quorum is a **majority** of [[Nodes|the "
        "nodes]].\n\n"
        "- [What a Raft quorum is](https://example.com)\n- What is a Raft quorum?\n",
    )
    answer = (await user.ask("What is a Raft quorum?"))["answer"]
    assert "A Raft quorum is a majority of the nodes." in answer
    assert not any(debris in answer for debris in ("*", "=", "[[", "!note", "tags", "What"))


async def test_credits_pointers_and_reading_lists_are_not_quoted(user):
    await user.add(
        "Networks",
        "## Gossip\n\n<p><img src=a.png>"
        "<i><a href=https://example.com>Source: Gossip illustrated</a></i></p>\n\n"
        "Gossip spreads a change by telling random peers. For gossip in much more depth than there is room "
        "for, see also [Part two! Gossip at scale](https://example.com).\n\n"
        "## Further reading\n\n- [A paper](https://example.com): what gossip is, and where gossip fails.\n",
    )
    answer = await user.ask("What is gossip?")
    assert answer["answer"] == "Gossip spreads a change by telling random peers. [1]"


async def test_an_aspect_may_be_asked_for_in_other_words(user):
    await user.add(
        "Storage",
        "## Striping\n\nData is spread over several disks, which are read at once.\n\n"
        "### Disadvantages of striping\n\nOne failed disk loses the whole volume.\n\n"
        "## Backup vs archive\n\nThe first is a copy for recovery. The second is the only copy, put away.\n",
    )
    assert "failed disk" in (await user.ask("What are the downsides of striping?"))["answer"]
    assert "for recovery" in (await user.ask("difference between backup and archive"))["answer"]


async def test_drawbacks_do_not_answer_a_question_that_is_not_after_them(user):
    await user.add(
        "Storage",
        "## Disk arrays\n\nUse striping for scratch data that must be read fast, such as video.\n\n"
        "### Drawbacks of striping\n\nWith striping in use, one failed disk loses the whole volume.\n",
    )
    assert "scratch data" in (await user.ask("When should I use striping?"))["answer"]
    assert "failed disk" in (await user.ask("What is wrong with striping?"))["answer"]


@pytest.mark.parametrize("drawbacks", ["缺点", "不利之处", "不足之处", "短板"])
async def test_drawbacks_go_by_several_chinese_names(user, drawbacks):
    await user.add(
        "存储",
        "## 磁盘阵列\n\n条带化把数据分散到多块磁盘，同时读写。\n\n"
        f"### 条带化的{drawbacks}\n\n用了条带化，坏一块盘就会丢失整个卷。\n",
    )
    assert (await user.ask("什么是条带化"))["parts"][0]["text"] == "条带化把数据分散到多块磁盘，同时读写。"
    assert "丢失整个卷" in (await user.ask("条带化有什么坏处"))["parts"][0]["text"]


@pytest.mark.parametrize(
    ("question", "heading", "opening", "beside"),
    [
        (
            "什么是条带化",
            "条带化（RAID 0，又叫零级磁盘阵列）",
            "数据被切成等长的小块，轮流写到每一块磁盘上，读取时几块盘一起工作。",
            "### 镜像与条带化\n\n条带化可以和镜像叠加，先做镜像，再做条带化。",
        ),
        (
            "What is striping?",
            "Striping (RAID level zero, for disk arrays)",
            "Data is cut into equal blocks, which go to each disk in turn and are read back at once.",
            "### Mirrors with striping\n\nStriping can go on top of mirrors, and striping comes last.",
        ),
    ],
)
async def test_a_heading_is_the_question_whatever_it_adds_in_brackets(
    user, question, heading, opening, beside
):
    await user.add("Storage", f"## {heading}\n\n{opening}\n\n{beside}\n")
    assert [part["text"] for part in (await user.ask(question))["parts"]] == [opening]


async def test_a_word_for_advantages_is_not_found_across_two_other_words(user):
    await user.add(
        "存储",
        "## 磁盘阵列\n\n条带化擅长处理大文件的顺序读写。\n\n有利之处：\n\n- 不浪费任何容量。\n",
    )
    assert "大文件" in (await user.ask("条带化擅长处理什么"))["answer"]
    assert "不浪费" in (await user.ask("条带化有什么好处"))["answer"]


async def test_brackets_still_tell_two_headings_apart(user):
    await user.add(
        "Backups",
        "## Retention (laptops)\n\nCopies are kept for thirty days.\n\n"
        "## Retention (servers)\n\nCopies are kept for seven years.\n",
    )
    assert (await user.ask("Retention for servers"))["answer"] == "Copies are kept for seven years. [1]"


async def test_of_labelled_lists_the_one_asked_for_is_quoted(user):
    await user.add(
        "存储",
        "## 条带化的优缺点\n\n优点：\n\n- 多块磁盘同时读写，吞吐量高。\n\n"
        "缺点：\n\n- 坏一块盘，整个卷都会丢失。\n\n"
        "## 如何避免写放大？\n\n原因：\n\n- 小块写入要重写整页。\n\n解决方案：\n\n- 先在内存里攒成整页。\n",
    )
    drawbacks = (await user.ask("条带化有什么缺点"))["answer"]
    assert drawbacks.splitlines() == ["缺点： [1]", "- 坏一块盘，整个卷都会丢失。 [2]"]
    assert "吞吐量高" in (await user.ask("条带化有哪些优缺点"))["answer"]
    assert "攒成整页" in (await user.ask("怎么避免写放大"))["answer"]


async def test_a_why_is_answered_by_the_argument_under_a_heading_that_asks_why(user):
    await user.add(
        "Storage",
        "## Why the journal is flushed before the data pages\n\nA crash may tear a page half way through. "
        "Only a record that is already on disk can mend it.\n\n"
        + "The order therefore matters a lot. "
        * 3
        + "\n\n"
        "The fsync call does the flushing of the journal.\n",
    )
    assert "may tear a page" in (await user.ask("Why is the journal flushed with fsync?"))["answer"]


async def test_two_things_with_a_section_each_are_compared_by_both(user):
    await user.add(
        "Backups",
        "## Full backup\n\nEvery file is copied each time.\n\n"
        "## Incremental backup (also called a delta)\n\nOnly what changed since the last run is copied.\n",
    )
    await user.add("备份", "## 冷备份\n\n先停机，再复制文件。\n\n## 热备份\n\n不停机，边运行边复制。\n")
    for question, sides in {
        "Full backup versus incremental backup": [
            ("Full backup", "Every file is copied each time."),
            ("Incremental backup (also called a delta)", "Only what changed since the last run is copied."),
        ],
        "冷备份和热备份有啥不一样": [
            ("冷备份", "先停机，再复制文件。"),
            ("热备份", "不停机，边运行边复制。"),
        ],
    }.items():
        answer = await user.ask(question)
        texts = [part["text"] for part in answer["parts"]]
        assert set(zip(texts[::2], texts[1::2], strict=True)) == set(sides)
        await user.assert_verbatim(answer["evidences"])


@pytest.mark.parametrize("models_dir", ["by words"], indirect=True)
async def test_a_word_of_comparing_may_be_the_subject(user):
    await user.add("方法", "## 间隔学习\n\n把学习分散到多天，记得更牢。\n")
    assert (await user.ask("什么是对比学习"))["answerStatus"] == "REFUSED"


async def test_when_to_use_a_thing_is_not_answered_by_what_it_is(user):
    await user.add(
        "Storage",
        "## Tape\n\nTape is a strip of magnetic film. Tape is wound on a reel. "
        + "A drive winds the reel past a head, which reads one track after another from start to end. " * 5
        + "\n\nTape works well for archives that are seldom read.\n",
    )
    await user.add(
        "存储",
        "## 闪存是什么\n\n闪存用浮栅晶体管保存电荷，用的时候不必寻道。\n\n"
        "## 闪存的应用场景\n\n随机读很多的数据库，以及要求快速启动的系统盘。\n",
    )
    assert "archives" in (await user.ask("When should I use tape?"))["answer"]
    assert (await user.ask("什么时候应该用闪存"))[
        "answer"
    ] == "随机读很多的数据库，以及要求快速启动的系统盘。 [1]"


async def test_the_names_of_columns_are_not_quoted_without_a_row(user):
    await user.add(
        "Disks", "| Level | Usable capacity |\n|---|---|\n| Mirror | Half |\n| Stripe | All of it |\n"
    )
    whole = (await user.ask("What is the usable capacity?"))["answer"]
    assert "Half" in whole and "All of it" in whole
    one = (await user.ask("What is the usable capacity of a mirror?"))["answer"]
    assert "Half" in one and "All of it" not in one


@pytest.mark.parametrize("models_dir", ["by meaning too"], indirect=True)
async def test_a_section_in_the_other_language_beats_a_passing_mention(user):
    await user.add(
        "Astronomy", "## Solar eclipse\n\nThe Moon passes in front of the Sun and hides it from the Earth.\n"
    )
    await user.add("摄影", "## 器材清单\n\n带上三脚架、备用电池和两张存储卡，拍日食的滤镜放在侧袋里。\n")
    await user.add("菜谱", "## 红烧肉\n\n五花肉切块，小火炖一个小时。\n")
    answer = await user.ask("什么是日食")
    assert answer["answer"] == "The Moon passes in front of the Sun and hides it from the Earth. [1]"


@pytest.mark.parametrize("models_dir", ["by meaning too"], indirect=True)
async def test_of_two_answers_the_one_in_the_language_of_the_question_is_quoted(user):
    await user.add(
        "Volcanoes", "## Eruptions\n\nA volcano erupts when gas pressure in its magma builds up.\n"
    )
    await user.add("地理", "## 喷发\n\n岩浆里的气体压力不断升高，火山就会喷发。\n")
    assert (await user.ask("火山为什么会喷发"))["answer"] == "岩浆里的气体压力不断升高，火山就会喷发。 [1]"


@pytest.mark.parametrize("models_dir", ["by meaning too"], indirect=True)
async def test_the_drawbacks_of_something_else_are_no_answer_across_languages(user):
    await user.add("Failover", "## Disadvantages of failover\n\nIt adds more hardware and more complexity.\n")
    assert (await user.ask("分片有什么缺点"))["answerStatus"] == "REFUSED"


@pytest.mark.parametrize("models_dir", ["by meaning too"], indirect=True)
async def test_a_question_in_the_other_language_is_answered(reader):
    assert "内存" in (await reader.ask("What makes Redis so quick?"))["answer"]
    assert "seven days" in (await reader.ask("主题中的消息默认保留多少天？"))["answer"]


@pytest.mark.parametrize("models_dir", ["by words"], indirect=True)
async def test_a_durable_question_joins_the_history(reader, stranger):
    await reader.ask("红烧肉")
    asked = await reader.post("/rag/query/tasks", question="What does compaction keep?")
    task = f"/rag/query/tasks/{asked['id']}"
    assert (asked["status"], asked["result"]) == ("PENDING", None)
    await reader.stack.work()
    assert "newest value" in (await reader.get(task))["result"]["answer"]
    assert await stranger.refusal("GET", task) == (404, "NO_SUCH_QUERY")

    await reader.delete(f"/rag/query/history/{asked['id']}")
    reader.http.headers["Accept-Language"] = "zh"
    (left,) = await reader.items("/rag/query/history")
    assert "不足以回答" in left["result"]["refusalReason"]
    assert await reader.stack.runtime.db.fetchval("SELECT count(*) FROM citations") == 0

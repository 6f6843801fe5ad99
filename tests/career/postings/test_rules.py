"""The postings in `samples/` are invented, and model-labelled."""

from itertools import groupby
from pathlib import Path

import pytest

from xueji.career.postings.extraction.rules import analyse

SAMPLES = Path(__file__).with_name("samples")


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text("utf-8")


def rows(text, kind="SKILL"):
    """Alternatives are joined by |, and a plus starts with +."""
    found = [each for each in analyse(text).requirements if each.kind == kind]
    groups = groupby(found, lambda each: each.group)
    return ["|".join("+" * (not each.is_required) + each.name for each in group) for _, group in groups]


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("backend", ("高级Java开发工程师", "示例科技有限公司", "杭州·余杭区", "25-40K·15薪")),
        ("one_line", ("前端开发工程师", "", "深圳", "15k-25k")),
        ("llm", ("算法实习生（大模型方向）", "", "北京", "300-400元/天")),
        ("embedded", ("嵌入式软件工程师", "样例电子（苏州）有限公司", "苏州工业园区", "月薪：1.2-1.8万")),
        ("accountant", ("总账会计", "", "上海", "8000-12000元/月")),
        ("hr", ("招聘经理", "", "", "年薪30-45万")),
        ("nurse", ("手术室护士", "示例市第一医院", "", "")),
        ("teacher", ("初中英语教师", "", "成都", "")),
        ("sales", ("大客户销售（SaaS）", "", "", "8-12K")),
        ("operations", ("新媒体运营专员", "", "广州", "")),
        ("mechanical", ("机械设计工程师", "", "东莞", "10K-18K")),
        ("product", ("产品经理", "", "南京", "")),
        ("data", ("Senior Analytics Engineer", "Sample Freight", "London", "£70,000 - £85,000 per year")),
        ("flat_english", ("Office Manager", "", "Austin, TX", "")),
    ],
)
def test_facts_and_quotes_are_the_postings_own_words(name, facts):
    found = analyse(text := sample(name))
    assert (found.title, found.company, found.place, found.salary) == facts
    assert all(each.mention in each.quote and each.quote in text for each in found.requirements)


@pytest.mark.parametrize(
    ("name", "asked", "not_asked"),
    [
        (
            "backend",
            "Java;MySQL|PostgreSQL;Kafka|RocketMQ;+Flink;+Kubernetes;微服务",
            "云计算;英语;C;软件工程",
        ),
        ("one_line", "HTML;CSS;Vue|React;Rspack;+小程序", "Python;C"),
        ("llm", "Python|C++|Go;PyTorch;RAG", "GPU 编程"),
        ("embedded", "C;STM32;驱动开发;CAN 总线;+大学英语六级", "Linux"),
        ("accountant", "中级会计职称|注册会计师;关联交易申报;金蝶|用友;Excel;合并报表", ""),
        ("hr", "劳动法;人才盘点;雇主品牌;+人力资源管理师", "薪酬管理"),
        ("nurse", "护士执业证;无菌操作;器械清点", "护理"),
        ("teacher", "教师资格证;英语专业八级|雅思;课堂管理", "心理咨询"),
        ("sales", "招投标;商务谈判;驾驶证", "C"),
        ("operations", "小红书;剪映|Premiere Pro;+直播运营", ""),
        ("mechanical", "SolidWorks|Creo;凸轮机构;+有限元分析", ""),
        ("product", "Axure;Figma;SQL;需求分析;+供应链管理", "人工智能"),
        (
            "data",
            "SQL;+Snowflake;Looker|Tableau|Lightdash;tariff classification;+Go|+R",
            "Machine learning;React;Excel;Java;Spanish",
        ),
        ("flat_english", "Excel;Word;+QuickBooks;Payroll", "Slack"),
    ],
)
def test_skills_are_found_and_benefits_and_blurbs_are_left_out(name, asked, not_asked):
    assert set(asked.split(";")) - set(rows(sample(name))) == set()
    assert {each.name for each in analyse(sample(name)).requirements} & set(not_asked.split(";")) == set()


def test_degrees_years_and_qualities_have_their_own_kinds():
    assert rows(sample("backend"), "EDUCATION") == ["本科及以上学历", "计算机、软件工程等相关专业"]
    assert rows(sample("backend"), "EXPERIENCE") == ["5年以上Java开发经验"]
    assert rows(sample("backend"), "SOFT") == ["沟通能力", "责任心"]
    assert rows(sample("data"), "EDUCATION") == ["Bachelor's degree", "Statistics|Economics"]
    assert rows(sample("data"), "EXPERIENCE") == ["4+ years of experience"]
    assert rows(sample("sales"), "EDUCATION") == []


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("3+ years building backend services in Python or Go", "3+ years building backend services"),
        ("You bring 5 years of B2C marketing, and strong copywriting", "5 years of B2C marketing"),
        ("At least 2 years as a nurse", "At least 2 years as a nurse"),
    ],
)
def test_years_say_what_they_are_years_of(line, name):
    assert rows(f"Requirements\n- {line}", "EXPERIENCE") == [name]


def test_a_heading_that_runs_into_its_list_is_no_skill():
    assert rows("requirements experience with pytorch strong python skills") == ["PyTorch", "Python"]


def test_duties_are_listed_without_their_numbers():
    assert analyse(sample("one_line")).duties == ["负责C端活动页面开发", "维护公司组件库"]


@pytest.mark.parametrize("name", ["backend", "hr", "nurse", "accountant"])
def test_a_posting_that_lost_its_line_breaks_asks_for_the_same(name):
    assert set(rows(sample(name).replace("\n", " "))) == set(rows(sample(name)))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("熟悉HTML/CSS/JavaScript", ["HTML", "CSS", "JavaScript"]),
        ("熟悉Java/Go/Python任意一种", ["Java|Go|Python"]),
        ("熟悉Vue2、微信小程序", ["Vue", "小程序"]),
        ("精通Java；熟悉Java或Go", ["Java", "+Go"]),
        ("熟悉Redis，有Redis集群经验者优先", ["Redis", "+Redis Cluster"]),
        ("Experience with Docker and Kafka or RabbitMQ", ["Docker", "Kafka|RabbitMQ"]),
        ("Python is required, Rust is a plus", ["Python", "+Rust"]),
        ("Knowledge of SQL (Postgres preferred)", ["SQL", "+PostgreSQL"]),
        ("Knowledge of Terraform (preferred)", ["+Terraform"]),
        ("Experience with Apache ActiveMQ", ["ActiveMQ"]),
        ("It helps if you have used Fastlane or Bitrise", ["+Fastlane|+Bitrise"]),
        ("No Angular experience is required, but you know Vue", ["Vue"]),
    ],
)
def test_wording_decides_what_is_a_choice_and_what_a_plus(line, expected):
    assert (
        rows(f"任职要求：\n1、{line}\n2、有责任心" if not line.isascii() else f"Requirements\n- {line}")
        == expected
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("做过盐雾试验", ["盐雾试验"]),
        ("对茶叶拼配有深入理解", ["茶叶拼配"]),
        ("篆刻功底扎实", ["篆刻"]),
        ("具备养蜂、育苗中至少一项能力", ["养蜂|育苗"]),
        ("Competent in glassblowing and kiln firing", ["glassblowing", "kiln firing"]),
        ("Zorbix, Quillfeather", ["Zorbix", "Quillfeather"]),
        ("Experience with successfully delivered, challenging projects", []),
    ],
)
def test_wording_finds_what_the_vocabulary_lacks(line, expected):
    assert rows(f"Requirements\n- {line}") == expected


def test_a_job_boards_own_fields_ask_for_nothing():
    assert rows("任职要求：熟悉Excel\n公司规模：100-499人\n所属行业：人工智能") == ["Excel"]
    assert rows("Skills\nSQL\nSeniority level\nMid-Senior level\nCompany type:\nVC Funded") == ["SQL"]


def test_a_list_of_pluses_on_one_line_ends_with_the_line():
    assert rows("Must have: C#\nGood to have: Blazor\nYou should know SQL.") == ["C#", "SQL", "+Blazor"]


@pytest.mark.parametrize(
    "text", ["今天天气很好，我们去公园散步。", "福利：五险一金，免费英语课", "...", "1."]
)
def test_a_text_that_asks_for_nothing_gives_nothing(text):
    found = analyse(text)
    assert (found.requirements, found.title, found.salary) == ([], "", "")


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("Backend Engineer", ["Redis"]),
        ("Java后端开发工程师", ["Redis", "Java"]),
        ("工程师\n青禾电商有限公司 | 杭州", ["Redis"]),
        ("Engineer\nYou will join the full stack developers of a fintech.", ["Redis", "+Fintech"]),
    ],
)
def test_the_name_of_a_job_or_an_employer_asks_for_nothing_and_a_sector_is_a_plus(top, expected):
    assert rows(f"{top}\nRequirements\n- Experience with Redis") == expected


def test_a_sector_that_is_asked_for_is_a_requirement():
    assert rows("Requirements\n- Experience in fintech") == ["Fintech"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("熟悉向量数据库，如Milvus、Faiss", ["向量数据库", "Milvus|Faiss"]),
        ("熟悉Kafka、RabbitMQ等", ["Kafka|RabbitMQ"]),
        ("熟悉MySQL、Redis等", ["MySQL", "Redis"]),
        ("React or other modern web frameworks", ["React|Web frameworks"]),
    ],
)
def test_examples_of_one_kind_are_alternatives(line, expected):
    assert rows(f"Requirements\n- {line}" if line.isascii() else f"任职要求：\n1、{line}") == expected


@pytest.mark.parametrize(
    ("line", "company"),
    [
        ("小满教育 成都", "小满教育"),
        ("Fernway · London", "Fernway"),
        ("Fernway Pay - New York, NY (Hybrid)", "Fernway Pay"),
        ("Fernway Toys, Seattle", "Fernway Toys"),
        ("Full-time, Seattle", ""),
        ("London, Berlin", ""),
        ("全职 成都", ""),
        ("北京 上海", ""),
    ],
)
def test_the_company_may_stand_before_the_place(line, company):
    assert analyse(f"运营专员\n{line}\n任职要求：熟悉Excel").company == company


@pytest.mark.parametrize(
    ("top", "title", "company"),
    [
        ("Backend Engineer, Sample Ltd (Remote)", "Backend Engineer", "Sample Ltd"),
        ("Backend Engineer, Payments", "Backend Engineer, Payments", ""),
        ("后端工程师，示例科技有限公司", "后端工程师", "示例科技有限公司"),
        ("后端工程师 示例科技有限公司", "后端工程师", "示例科技有限公司"),
    ],
)
def test_a_company_on_the_titles_line_is_no_part_of_the_title(top, title, company):
    found = analyse(f"{top}\nRequirements:\n- Redis")
    assert (found.title, found.company) == (title, company)

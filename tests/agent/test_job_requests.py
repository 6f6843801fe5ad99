"""What the rules make of messages about jobs, resumes and practice."""

from datetime import date, datetime

import pytest

from xueji.agent.rules import moments, requests


@pytest.mark.parametrize(
    ("message", "tool", "arguments"),
    [
        ("How ready am I for this job?", "get_readiness", {"job": "this job"}),
        ("Am I prepared for the Northwind interview?", "get_readiness", {"job": "the Northwind interview"}),
        ("我的面试准备得怎么样了？", "get_readiness", {}),
        ("这个职位我准备得怎么样？", "get_readiness", {"job": "这个职位"}),
        ("我离北风科技的岗位还差什么", "get_readiness", {"job": "北风科技的岗位"}),
        (
            "Please tailor my Chinese CV to Northwind.",
            "tailor_resume",
            {"resume": "Chinese", "job": "Northwind"},
        ),
        ("Tailor this resume to Northwind", "tailor_resume", {"job": "Northwind"}),
        ("针对北风科技定制这份简历", "tailor_resume", {"job": "北风科技"}),
        ("帮我根据这个岗位修改一下我的简历", "tailor_resume", {"job": "这个岗位"}),
        ("Diagnose this resume", "diagnose_resume", {}),
        ("我的简历有什么问题？", "diagnose_resume", {}),
        ("Does my resume match this job?", "match_resume", {"job": "this job"}),
        ("Give me a question to practise", "set_question", {}),
        ("给我出一道练习题", "set_question", {}),
        ("考考我 Redis", "set_question", {"topic": "Redis"}),
        (
            "I applied to Acme as a data analyst",
            "save_application",
            {"company": "Acme", "role": "data analyst", "stage": "APPLIED"},
        ),
        ("我被北风科技拒了", "save_application", {"job": "北风科技", "stage": "REJECTED"}),
        (
            "Set my goal to data analyst in Berlin or Paris, €70k",
            "set_goal",
            {"roles": ["data analyst"], "cities": ["Berlin", "Paris"], "salary": "€70k"},
        ),
        (
            "制定面试计划，每天一个半小时，不要行动项",
            "save_interview_plan",
            {"minutesPerDay": 90, "addsActions": False},
        ),
    ],
)
def test_a_request_comes_to_one_call(message, tool, arguments):
    request = requests.request_in(message)
    assert (request.tool, request.arguments) == (tool, arguments)


@pytest.mark.parametrize(
    "message",
    [
        "How does a thread resume after a signal?",
        "What is a cron job?",
        "How do I write a good resume?",
        "What does the application layer do?",
        "Set the socket to closed",
        "I applied to each element a function. Why is it slow?",
        "How does the scheduler compare jobs?",
        "面试时如何回答 Redis 持久化？",
        "简历应该怎么写？",
        "消息投递的三种语义是什么？",
    ],
)
def test_a_question_on_the_notes_is_not_taken_for_one(message):
    request = requests.request_in(message)
    assert not (request and request.tool)


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("tomorrow at 3pm", datetime(2030, 3, 7, 15)),
        ("Monday", datetime(2030, 3, 11)),
        ("next Friday at 9:30", datetime(2030, 3, 15, 9, 30)),
        ("下周三下午两点半", datetime(2030, 3, 13, 14, 30)),
        ("三天后", datetime(2030, 3, 9)),
        ("2030-04-01 14:00", datetime(2030, 4, 1, 14)),
        ("4/5/2030", None),
        ("soon", None),
    ],
)
def test_a_moment_is_read_as_on_a_wednesday(words, moment):
    assert moments.moment_in(words, date(2030, 3, 6)) == moment

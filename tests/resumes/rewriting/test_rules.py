import pytest

from tests.support.rewrites import GOAL, sample
from xueji.resumes.document import ResumeEntry, ResumeLine, ResumeSection, add_section
from xueji.resumes.rewriting import arranging, diagnosis, editor, questions, skills, targets
from xueji.resumes.rewriting.editor import ResumePatch
from xueji.resumes.rewriting.schemas import RewriteAnswer, RewriteTask
from xueji.runtime.errors import NotFound


def test_a_diagnosis_names_its_target_and_its_problem():
    experience, listed = diagnosis.diagnose(sample(), targets.of_goal(GOAL))
    assert (experience.target_id, listed.target_id) == ("job", "skills")
    assert "duties" in experience.problem.en and "结果" in experience.problem.zh
    assert "Kafka" in listed.problem.en and "Photoshop" in listed.problem.en


def test_a_good_entry_makes_no_task():
    good = editor.apply(sample(), [ResumePatch(op="REPLACE", target_id="duty", text="Cut latency by 40%")])
    assert diagnosis.diagnose(good, targets.of_goal("Any job")) == []


@pytest.mark.parametrize("end", ["2049-06", "Expected May 2049", "预计2049年6月"])
def test_an_engineer_who_has_yet_to_graduate_is_a_student(end):
    school = ResumeSection(kind="education", title="Education", entries=[ResumeEntry(name="MIT", end=end)])
    assert diagnosis.is_student(add_section(sample("Engineer"), school))


def test_an_intern_is_a_student_and_an_engineer_is_not():
    assert [diagnosis.is_student(sample(role)) for role in ("Intern", "后端实习生", "Engineer")] == [
        True,
        True,
        False,
    ]


def test_the_editor_touches_only_what_it_is_told_to():
    before = sample()
    after = editor.apply(before, [ResumePatch(op="REPLACE", target_id="duty", text="New")])
    assert after.model_dump_json() == before.model_dump_json().replace("Responsible for the order API", "New")
    with pytest.raises(NotFound):
        editor.apply(before, [ResumePatch(op="REMOVE", target_id="gone")])


def test_arranging_keeps_the_users_deeds_and_nothing_else():
    answers = [
        RewriteAnswer(topic="action", text="同事搭建了集群。我用 Redis 做了缓存，以后打算引入 Kafka。"),
        RewriteAnswer(topic="result", text="最终延迟降低了 40%。"),
    ]
    assert arranging.lines_from(answers) == ["用 Redis 做了缓存，延迟降低了 40%"]


@pytest.mark.parametrize(
    ("request_", "left"),
    [
        ("Drop the second line", ["Built a parser, with some care, saving 2 hours"]),
        ("删掉第一条", ["Wrote docs"]),
        ("删掉 1", ["Wrote docs"]),
        ("Drop line 1", ["Wrote docs"]),
        ("Remove saving 2 hours", ["Wrote docs"]),
        ("Drop Elasticsearch", None),
        ("Make it shorter", ["Built a parser, saving 2 hours", "Wrote docs"]),
        ("Make it sing", None),
    ],
)
def test_the_changes_that_rules_can_make(request_, left):
    drafted = arranging.patches("job", [], ["Built a parser, with some care, saving 2 hours", "Wrote docs"])
    changed = arranging.changed(drafted, request_)
    assert (changed and [patch.text for patch in changed]) == left


def test_the_guide_names_the_line_that_it_asks_about():
    task = RewriteTask(**dict(diagnosis.diagnose(sample(), targets.of_goal(GOAL))[0]))
    assert "“Responsible for the order API”" in questions.about(task, sample(), "situation").en


@pytest.mark.parametrize(
    ("told", "op"),
    [("我负责订单模块的查询优化", "REPLACE"), ("大促时订单经常超时", "REPLACE"), ("我负责报表", "ADD_LINE")],
)
def test_a_duty_gives_way_to_the_deed_that_was_told_of_it(told, op):
    old = [ResumeLine(text="负责订单模块的开发和维护")]
    assert [patch.op for patch in arranging.patches("job", old, ["加了联合索引，耗时减半"], told)] == [op]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("没有", ""),
        ("No.", ""),
        ("Yes, for the order queue", "I used Kafka for the order queue"),
        ("Yes, in a tutorial", "Kafka: Yes, in a tutorial"),
    ],
)
def test_an_answer_about_a_skill_is_kept_as_it_was_meant(answer, kept):
    assert skills.as_fact(RewriteAnswer(topic="Kafka", text=answer)) == kept

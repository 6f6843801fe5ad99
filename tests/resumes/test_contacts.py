import pytest

from tests.support.resumes import sample
from xueji.resumes.contacts import Masker, find, mask


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("邮箱li.shi＠example.com.cn，欢迎联系", "邮箱[EMAIL_1]，欢迎联系"),
        ("(+86) 138-0000-0000 或 １３８００００００００", "[PHONE_1] 或 [PHONE_2]"),
        ("Call +44 7700 900123 or (555) 010-0199.", "Call [PHONE_1] or [PHONE_2]."),
        ("座机 010-12345678", "座机 [PHONE_1]"),
        ("微信：li_shili QQ: 12345678", "微信：[HANDLE_1] QQ: [HANDLE_2]"),
        ("加QQ：12345678或Telegram: @robin_s", "加QQ：[HANDLE_1]或Telegram: [HANDLE_2]"),
        ("身份证 11010119900307001X", "身份证 [ID_1]"),
        ("ORCID 0000-0001-2345-678X, card 0123-4567-8901-2345", "ORCID [ID_1], card [ID_2]"),
        ("See linkedin.com/in/robin-sample, or robin.github.io.", "See [URL_1], or [URL_2]."),
        ("家庭地址：杭州市西湖区示例路 1 号 | 男", "家庭地址：[ADDRESS_1]| 男"),
        ("12 Elm Street, Dayton", "[ADDRESS_1], Dayton"),
    ],
)
def test_contacts_are_masked_and_put_back(text, masked):
    masker = Masker()
    assert masker.mask(text) == masked
    assert masker.unmask(masked) == text


@pytest.mark.parametrize(
    "text",
    [
        "ASP.NET, Socket.io, Node.js and CI/CD",
        "Mobile: Android, Flutter",
        "2019-09 - 2020-06, 2021.03-2022.04",
        "QPS 从 1200 提升到 15000，节省 1,300,000 元",
        "Raised recall@10 to 0.93 on v1.2.3",
    ],
)
def test_what_a_resume_says_is_left_alone(text):
    assert find(text) == []


def test_a_resume_adds_its_owners_name_and_one_value_keeps_one_placeholder():
    assert mask("张喆说，请找张喆。", sample("zh")) == "[PERSONAL_1]说，请找[PERSONAL_1]。"

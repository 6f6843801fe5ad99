import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field

from tests.support.models import assign, prompt_of
from tests.support.ports import reserved_port
from tests.support.providers import FAULTS, Reply
from xueji.inference.gateway.chat import chat
from xueji.inference.gateway.faults import ModelFault, cause_of
from xueji.inference.gateway.looping import is_looping
from xueji.inference.gateway.pictures import read_picture
from xueji.inference.gateway.reasoning import ReasoningFilter
from xueji.inference.gateway.structured import Offer, choose_tools, structured
from xueji.inference.prompts import render
from xueji.inference.providers.endpoint import Endpoint
from xueji.inference.schemas import Provider

CAUSES = {
    "bad_key": "BAD_KEY",
    "no_quota": "NO_QUOTA",
    "throttled": "THROTTLED",
    "throttled_by_tokens": "THROTTLED",
    "context": "CONTEXT",
    "filter": "FILTERED",
    "no_model": "NO_SUCH_MODEL",
    "down": "DOWN",
}


class Weather(BaseModel):
    city: str
    days: int


def asking(question="Hello?"):
    return render("answers/explain", question=question, is_chinese=False)


async def fault_of(call):
    with pytest.raises(ModelFault) as caught:
        await call
    return caught.value


def in_turn(*replies):
    waiting = list(replies)
    return lambda body: waiting.pop(0)


@pytest.mark.parametrize("name", FAULTS)
async def test_every_provider_takes_our_requests_and_its_errors_are_told_apart(admin, caller, stand_in, name):
    provider = stand_in(name)
    await assign(admin, "chat", provider)
    provider.chat = lambda body: Reply('{"city": "北京", "days": 2}', reasoning="private thoughts")
    assert await structured(caller(), asking(), Weather) == Weather(city="北京", days=2)

    messages = {}
    for kind in CAUSES.keys() & set(FAULTS[name]):
        provider.fail(kind)
        fault = await fault_of(chat(caller(), asking()))
        assert fault.cause == CAUSES[kind], kind
        messages[fault.cause] = fault.message.en
        assert not provider.key or provider.key[-4:] not in str(fault.message).replace(
            provider.base_url[7:22], ""
        )
    assert len(set(messages.values())) == len(messages) > 1


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(" \n"), "EMPTY"),
        (Reply("<think>never finished"), "EMPTY"),
        (Reply("Half a", finish_reason="length"), "CUT_OFF"),
        (Reply("Half a", finish_reason="abort"), "DROPPED"),
        (Reply("Half a", finish_reason="error"), "DOWN"),
        (Reply("a a a a", finish_reason="repetition"), "CUT_OFF"),
        (Reply(chunks=['{"duties": [', *['"Keep the rota up to date", '] * 40, "]}"]), "CUT_OFF"),
        (Reply("", finish_reason="content_filter"), "FILTERED"),
        (Reply(chunks=["One", " two"], then_fail="filter"), "FILTERED"),
        (Reply(chunks=["One", " two", " three"], drop_after=2), "DROPPED"),
    ],
)
async def test_a_reply_that_is_not_whole_is_rejected_and_not_cached(caller, provider, reply, cause):
    provider.chat = in_turn(reply, "Whole.")
    assert (await fault_of(chat(caller(), asking()))).cause == cause
    assert (await chat(caller(), asking())).text == "Whole."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", False),
        ("{" + " " * 600, True),
        ("熟悉 Python。" * 60, True),
        ("Yes. " * 20, False),
        ("".join(f'{{"point": {number}, "label": "MISSING", "quote": ""}}, ' for number in range(99)), False),
        (" ".join(map(str, range(200))) * 2, False),
        (" ".join(map(str, range(200))) * 4, True),
    ],
)
def test_a_loop_is_a_long_exact_repetition(text, expected):
    assert is_looping(text) == expected


async def test_a_scanned_form_may_repeat_its_empty_rows(caller, provider):
    form = "| Name | Date |\n|---|---|" + "\n|      |      |" * 60
    provider.chat = lambda body: form
    (endpoint,) = await caller().chat_endpoints()
    assert await read_picture(caller(), endpoint, b"a picture") == form


@given(st.lists(st.integers(1, 6), min_size=60, max_size=60))
def test_reasoning_is_removed_however_it_is_split(sizes):
    rest, shown, reply = (
        "<think>a <b> secret</think>x < y, <thing> <THINKING>more</THINKING>z <",
        "",
        ReasoningFilter(),
    )
    for size in [*sizes, len(rest)]:
        shown, rest = shown + reply.feed(rest[:size]), rest[size:]
    assert shown + reply.finish() == reply.text == "x < y, <thing> z <"


def test_reasoning_whose_opening_tag_was_in_the_prompt_is_removed():
    reply = ReasoningFilter()
    reply.feed("Let me see. </th")
    reply.feed("ink>The answer.")
    assert reply.text == "The answer."


async def test_a_long_reply_limit_gives_way_to_a_small_context(admin, caller, stand_in):
    ollama = stand_in("ollama")
    await assign(admin, "chat", ollama)
    await chat(caller(), render("postings/extract", text="Requirements: Redis"))
    assert [request.body["max_tokens"] for request in ollama.requests] == [2048]


async def test_a_prompt_past_the_context_is_not_sent_to_be_cut_short(admin, caller, stand_in):
    ollama = stand_in("ollama")
    await assign(admin, "chat", ollama)
    assert (await fault_of(chat(caller(), asking("缓存穿透 " * 4000)))).cause == "CONTEXT"
    assert ollama.requests == []


@pytest.mark.parametrize("trouble", ["down", "hang", "bad_key"])
async def test_the_fallback_takes_over_without_retries(admin, caller, provider, stand_in, trouble):
    await assign(admin, "chat", provider, patienceSeconds=0.2)
    spare = stand_in("deepseek")
    await assign(admin, "fallback", spare, model="spare")
    provider.fail(trouble, times=None)
    assert (await chat(caller(), asking())).endpoint.model == "spare"
    assert len(provider.requests) <= 1
    assert spare.requests[0].headers["Authorization"] == f"Bearer {spare.key}"


async def test_silence_and_a_closed_port_have_their_own_causes_and_are_met_once(admin, caller, provider):
    await assign(admin, "chat", provider, patienceSeconds=0.2)
    provider.fail("hang", times=None)
    one_question = caller()
    for _ in range(2):
        assert (await fault_of(chat(one_question, asking()))).cause == "TIMEOUT"
    assert await admin.stack.runtime.db.fetchval("SELECT count(*) FROM model_calls") == 1
    await assign(admin, "chat", provider, baseUrl=f"http://127.0.0.1:{reserved_port()}/v1")
    assert (await fault_of(chat(caller(), asking()))).cause == "UNREACHABLE"


async def test_retry_after_is_sat_out_if_short_and_otherwise_kept_by_everyone(
    runtime, caller, provider, user
):
    provider.fail("throttled", retry_after=0.05)
    assert (await chat(caller(), asking())).text == "OK"
    provider.fail("throttled", retry_after=600)
    for one in (caller(), caller(owner=user.id, is_awaited=False)):
        assert (await fault_of(chat(one, asking("Again?")))).retry_after > 300
    assert len(provider.requests) == 3


async def test_cards_may_have_their_own_model_on_the_same_key(admin, caller, provider):
    assert (await chat(caller(role="cards"), asking())).endpoint.model == "qwen3.6-flash"
    await assign(admin, "cards", provider, model="larger", apiKey=None)
    assert (await chat(caller(role="cards"), asking())).endpoint.model == "larger"


async def test_a_bad_object_gets_one_repair(caller, provider):
    provider.chat = in_turn(
        '{"city": "Oslo", "days": "many"}', 'Sure:\n```json\n{"city": "Oslo", "days": 3}\n```'
    )
    assert (await structured(caller(), asking(), Weather)).days == 3
    assert "days: Input should be a valid integer" in prompt_of(provider.calls("chat")[1])

    provider.chat = lambda body: "no JSON here"
    for _ in range(2):
        assert (await fault_of(structured(caller(), asking("Other?"), Weather))).cause == "MALFORMED"
    assert len(provider.requests) == 6


async def test_a_model_that_always_thinks_is_asked_for_an_object_without_json_mode(admin, caller, stand_in):
    provider = stand_in("dashscope")
    provider.chat = lambda body: '{"city": "Oslo", "days": 3}'
    await assign(admin, "chat", provider, model="qwen3-235b-a22b-thinking-2507")
    assert (await structured(caller(), asking(), Weather)).days == 3


async def test_tools_are_called_natively_with_a_repair_or_else_in_json(caller, provider):
    offers, arguments = [Offer("forecast", "The weather.", Weather)], {"city": "Oslo", "days": 1}
    provider.chat = in_turn(
        Reply(tool_calls=[("invented", "{}")], finish_reason="tool_calls"),
        Reply(tool_calls=[("forecast", json.dumps(arguments))] * 2, finish_reason="tool_calls"),
        json.dumps({"calls": [{"tool": "forecast", "arguments": arguments}]}),
    )
    assert (await choose_tools(caller(), asking(), offers)).calls == [("forecast", Weather(**arguments))] * 2
    provider.fail("no_tools", times=None)
    assert (await choose_tools(caller(), asking("Again?"), offers)).calls == [
        ("forecast", Weather(**arguments))
    ]
    assert "tools" not in provider.calls("chat")[-1]


async def test_tool_calls_that_share_an_index_stay_apart(admin, caller, stand_in):
    ollama, wanted = stand_in("ollama"), [Weather(city="Oslo", days=1), Weather(city="北京", days=2)]
    await assign(admin, "chat", ollama)
    ollama.chat = lambda body: Reply(tool_calls=[("forecast", one.model_dump_json()) for one in wanted])
    choice = await choose_tools(caller(), asking(), [Offer("forecast", "The weather.", Weather)])
    assert [arguments for _, arguments in choice.calls] == wanted


async def test_a_bound_too_long_for_a_grammar_is_left_to_validation(admin, caller, stand_in):
    class Essay(BaseModel):
        text: str = Field(max_length=3000)

    llamacpp = stand_in("llamacpp")
    await assign(admin, "chat", llamacpp)
    llamacpp.chat = lambda body: '{"text": "Short."}'
    assert (await structured(caller(), asking(), Essay)).text == "Short."
    assert (await choose_tools(caller(), asking(), [Offer("write", "An essay.", Essay)])).calls == []


async def test_what_the_environment_holds_for_openai_goes_to_no_server(caller, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer private\nX-Gateway-Key: private")
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    assert (await chat(caller(), asking())).text == "OK"
    assert [name for name, value in provider.requests[-1].headers.items() if "private" in value] == []


async def test_no_retry_after_holds_work_up_for_over_an_hour(caller, provider):
    provider.fail("throttled", retry_after=10**15)
    assert (await fault_of(chat(caller(), asking()))).retry_after == 3600


@pytest.mark.parametrize(
    "words", ["GenerateRequestsPerMinutePerProjectPerModel-FreeTier", "Too many tokens, please wait"]
)
def test_a_limit_by_the_minute_is_neither_an_empty_account_nor_a_long_prompt(words):
    endpoint = Endpoint(Provider(preset="custom", base_url="http://127.0.0.1/v1", model="any"))
    assert cause_of(endpoint, 429, words) == "THROTTLED"

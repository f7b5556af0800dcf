"""Typed answers from each kind of chat model."""

import io
import json
import threading
from contextlib import suppress
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.language_models import FakeListChatModel
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_openai import ChatOpenAI
from PIL import Image
from pydantic import BaseModel

from abstract_edit.core.errors import AccessError, BackendError, BudgetError, RefusalError
from abstract_edit.models.chat import any_chat
from abstract_edit.models.endpoint import Endpoint, Rates
from abstract_edit.models.messages import declines, jpeg
from abstract_edit.models.openai import openai_chat
from abstract_edit.models.schema import is_strict, parse, schema_of
from tests.standins import wire
from tests.standins.calls import PHOTO, Mark, PatientMeter, build, use
from tests.standins.server import OPENAI_KEY

CHATS = ["gemini chat", "openai chat", "ollama chat"]


class Entry(BaseModel):
    title: Literal["a", "b"]
    mark: Mark | None = None


class Sheet(BaseModel):
    entries: list[Entry]


@pytest.mark.parametrize("route", CHATS)
def test_a_nested_reply_is_asked_for_without_references_and_comes_back_typed(route, service):
    service.answer = lambda request: {"entries": [{"title": "a", "mark": {"score": 3}}, {"title": "b", "mark": None}]}
    meter = PatientMeter()
    sheet = build(route).ask(meter, "Système", ["Before:", PHOTO, "", "居心地", PHOTO], Sheet)
    assert sheet == Sheet(entries=[Entry(title="a", mark=Mark(score=3)), Entry(title="b")])
    (request,) = service.requests
    assert (request.kind, request.text) == ("Sheet", "Système\nBefore:\n居心地")
    assert "$ref" not in json.dumps(request.schema)
    assert request.schema["properties"]["entries"]["items"]["required"] == ["title", "mark"]
    assert len(request.images) == meter.ledger.calls[0].images_sent == 2


def test_strict_mode_is_asked_for_only_where_openai_allows_it():
    class Sliders(BaseModel):
        values: dict[str, Mark]

    assert is_strict(schema_of(Sheet))
    assert not is_strict(schema_of(Sliders))
    assert "$ref" not in json.dumps(schema_of(Sliders))


def test_every_reply_is_capped_by_the_name_that_its_server_knows(service):
    for chat in (build("gemini chat"), build("openai chat"), build("ollama chat"), openai_chat("llava", Endpoint())):
        use(chat)
    gemini, *others = (request.body for request in service.requests)
    assert gemini["generationConfig"]["maxOutputTokens"] == 8192
    caps = [{name for name in body if name.startswith("max_")} for body in others]
    assert caps == [{"max_completion_tokens"}, {"max_tokens"}, {"max_tokens"}]


def test_a_picture_is_sent_without_its_metadata():
    photo = PHOTO.copy()
    photo.info = {"comment": b"at home", "exif": b"Exif\0\0at home", "xmp": b"at home", "icc_profile": b"at home"}
    assert b"at home" not in jpeg(photo)
    assert Image.open(io.BytesIO(jpeg(photo))).size == photo.size
    assert photo.info


@pytest.mark.parametrize("route", CHATS)
def test_a_malformed_reply_is_asked_for_again_with_its_fault(route, service):
    service.answer = lambda request: {"score": 11 if len(service.requests) == 1 else 9}
    assert use(build(route)).score == 9
    assert "less than or equal to 10" in service.requests[1].text


@pytest.mark.parametrize(
    "text", ['```json\n{"score": 4}\n```', '<think>{"score": 9}?</think>{"score": 4}', 'Here: {"score": 4}. Done {}']
)
def test_the_object_is_found_past_fences_thinking_and_prose(text):
    assert parse(text, Mark).score == 4


@settings(derandomize=True, deadline=None)
@given(st.text(), st.data())
def test_no_part_of_a_reply_passes_for_the_whole(why, data):
    whole = Mark(score=10, why=why).model_dump_json()
    assert parse(whole, Mark).why == why
    with pytest.raises(ValueError):
        parse(whole[: data.draw(st.integers(0, len(whole) - 1))], Mark)


@settings(derandomize=True, deadline=None)
@given(st.text('{}[]":,0123456789.e-scoreNaIfity\\ud8') | st.just('{"score":' * 5000))
def test_any_text_gives_a_valid_reply_or_a_value_error(text):
    with suppress(ValueError):
        assert 1 <= parse(text, Mark).score <= 10


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("I’m sorry, but I can’t help with that.", True),
        ("I am unable to edit this image, as it would violate our content policy.", True),
        ("I can't see a sofa here. Which one do you mean?", False),
        ("I can't help with that sofa until you say which colour.", False),
        ("Here is the room with a safety rail.", False),
    ],
)
def test_only_a_plain_refusal_counts_as_one(text, refuses):
    assert declines(text) is refuses


@pytest.mark.parametrize(
    ("window", "read", "written", "cut"),
    [(4096, 3000, 500, False), (4096, 2050, 500, True), (4096, 3900, 500, True), (700, 40, 100, True)],
)
def test_a_prompt_that_ollama_fitted_to_its_window_gives_no_answer(window, read, written, cut, service):
    def answer(request):
        response = wire.text_reply(request, '{"score": 7}')
        response.body["usage"] |= {"prompt_tokens": read, "completion_tokens": written}
        return response

    service.answer, service.ollama_window = answer, window
    if cut:
        with pytest.raises(BackendError, match="OLLAMA_CONTEXT_LENGTH"):
            use(build("ollama chat"))
    else:
        assert use(build("ollama chat")).score == 7


def test_a_prompt_that_has_a_windows_length_by_chance_is_answered(service):
    service.inject("prompt_cut_short", nth=1)
    assert use(build("openai chat")).score == 7
    assert len(service.requests[1].text) > len(service.requests[0].text) + 100


def test_an_ollama_model_without_vision_is_never_asked_to_judge(service):
    service.ollama_capabilities = ["completion"]
    with pytest.raises(AccessError, match="vision model"):
        use(build("ollama chat"))
    assert service.requests == []


def test_only_ollama_is_asked_to_unload(service):
    for route in CHATS:
        build(route).release()
    assert [request.body for request in service.requests] == [{"model": "qwen3-vl", "keep_alive": 0}]


def test_gemini_is_sent_no_deadline_that_it_would_reject(service):
    use(build("gemini chat", timeout=9))
    assert service.requests[0].headers["x-server-timeout"] == "10"


def test_geminis_route_ignores_the_environments_switches(service, monkeypatch):
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    assert use(build("gemini chat")).score == 7


def test_a_model_without_structured_output_is_shown_the_schema():
    class Plain(FakeListChatModel):
        def _call(self, messages, *arguments, **options):
            return json.dumps({"score": 5, "why": messages[0].text})

    meter = PatientMeter()
    assert '"maximum": 10' in use(any_chat(Plain(responses=[]), Endpoint()), meter).why
    assert meter.costs == [None]


def test_a_model_whose_reply_cannot_be_capped_refuses_a_budget_unless_it_is_free():
    model = FakeListChatModel(responses=['{"score": 5}'])
    assert use(any_chat(model, Endpoint(rates=Rates(0, 0))), PatientMeter(budget=1)).score == 5
    with pytest.raises(BudgetError):
        use(any_chat(model, Endpoint(rates=Rates(1, 1))), PatientMeter(budget=1))


def test_a_model_that_hangs_times_out():
    done = threading.Event()

    class Stuck(FakeListChatModel):
        def _call(self, *arguments, **options):
            return str(done.wait())

    with pytest.raises(BackendError, match="in time"):
        use(any_chat(Stuck(responses=[]), Endpoint(timeout=0.1)))
    done.set()


@pytest.fixture(params=["openai", "gemini"])
def instance(request, service):
    if request.param == "openai":
        return ChatOpenAI(model="gpt-6.1-terra", base_url=f"{service.url}/v1", max_retries=0)
    return ChatGoogleGenerativeAI(model="gemini-4-hydrogen", base_url=service.url, api_key=OPENAI_KEY, max_retries=1)


def test_a_users_own_instance_is_capped_and_priced_but_not_changed(instance, service):
    before, meter = dict(instance), PatientMeter(budget=1)
    assert use(any_chat(instance, Endpoint()), meter).score == 7
    assert 'okens": 8192' in json.dumps(service.requests[0].body)
    assert 0 < meter.costs[0] < 0.01
    assert dict(instance) == before


@pytest.mark.parametrize(
    ("fault", "error", "words"),
    [
        ("forbidden", AccessError, r"\[hidden\]"),
        ("daily_quota", AccessError, "daily"),
        ("refusal", RefusalError, "safety"),
        ("cut_off", BackendError, "cut off"),
        ("malformed", BackendError, "malformed"),
    ],
)
def test_a_users_own_instance_fails_like_ours(instance, fault, error, words, service):
    service.inject(fault)
    with pytest.raises(error, match=words):
        use(any_chat(instance, Endpoint()))

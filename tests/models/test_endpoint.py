"""Keys go where they belong, and nowhere else."""

import base64
import logging
import subprocess
import sys
import traceback

import pytest

from abstract_edit.core.errors import BackendError, InputError
from abstract_edit.models.endpoint import Endpoint, Rates, Secrets
from abstract_edit.models.gemini import gemini_chat
from abstract_edit.models.openai import ollama_chat
from tests.standins.calls import BUILDERS, build, use
from tests.standins.faults import ROUTES
from tests.standins.server import GEMINI_KEY, OPENAI_KEY, StandIn


@pytest.mark.parametrize("route", ROUTES)
def test_a_missing_key_names_its_variable(route, service, monkeypatch):
    monkeypatch.delenv("GOOGLE_API_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(InputError, match=r"set (GOOGLE|OPENAI)_API_KEY"):
        build(route)


def test_a_self_hosted_server_needs_no_key(service, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert use(build("openai chat")).score == 7


def test_geminis_other_variable_is_read(service, monkeypatch):
    monkeypatch.delenv("GOOGLE_API_KEY")
    monkeypatch.setenv("GEMINI_API_KEY", "second-key")
    use(build("gemini chat"))
    assert service.requests[0].key == "second-key"


@pytest.mark.parametrize("route", BUILDERS)
def test_a_key_pasted_with_whitespace_works(route, service):
    use(build(route, api_key=" pasted-key\r\n"))
    assert service.requests[0].key == "pasted-key"


def test_a_key_that_cannot_be_a_header_is_refused_unquoted(service):
    with pytest.raises(InputError, match="paste it again") as caught:
        build("gemini chat", api_key="“secret-1234”")
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("route", ["openai chat", "openai edit", "ollama chat"])
def test_the_environments_credentials_stay_away_from_another_address(route, service, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "private-org")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private-key\nauthorization: Bearer private-token")
    with StandIn(service.answer) as other:
        monkeypatch.setenv("OLLAMA_HOST", other.url)
        use(build(route) if route == "ollama chat" else build(route, base_url=f"{other.url}/v1"))
    sent = str(other.requests[0].headers)
    assert OPENAI_KEY not in sent
    assert "private" not in sent


def test_geminis_key_stays_away_from_another_address(service):
    with StandIn() as other, pytest.raises(InputError, match="its own key"):
        build("gemini chat", base_url=other.url)


@pytest.mark.parametrize("fault", ["bad_key", "forbidden", "bad_request"])
@pytest.mark.parametrize("route", ROUTES)
def test_an_echoed_key_reaches_no_traceback_or_log(route, fault, service, caplog):
    caplog.set_level(logging.DEBUG)
    service.inject(fault)
    with pytest.raises(BackendError) as caught:
        use(build(route))
    shown = "".join(traceback.format_exception(caught.value)) + caplog.text
    assert caught.value.__context__ is None
    assert GEMINI_KEY not in shown
    assert OPENAI_KEY not in shown


def test_a_key_in_a_models_reply_is_hidden(service):
    service.answer = lambda request: {"score": 7, "why": f"I saw {request.key}"}
    assert use(build("gemini chat")).why == "I saw [hidden]"


def test_a_word_used_as_a_key_is_left_in_replies_and_half_a_key_is_not():
    secrets = Secrets(("anything", OPENAI_KEY))
    assert secrets.scrub(f"Do not add anything. {OPENAI_KEY[:20]}...") == "Do not add anything. [hidden]..."


def test_a_login_in_the_address_is_used_and_never_shown(service, caplog):
    caplog.set_level(logging.DEBUG)
    endpoint = Endpoint(service.url.replace("//", "//me:pass%40word9@"), api_key=OPENAI_KEY)
    chat = ollama_chat("qwen3-vl", endpoint)
    service.inject("bad_request")
    with pytest.raises(BackendError) as caught:
        use(chat)
    token = base64.b64encode(b"me:pass@word9").decode()
    assert service.requests[0].headers["authorization"] == f"Basic {token}"
    shown = f"{endpoint!r} {chat.about!r} {caught.value} {caplog.text}"
    assert not [secret for secret in ("word9", token, OPENAI_KEY) if secret in shown]


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://localhost", "http://localhost:x", "http://localhost/v1?key=k3y"]
)
def test_an_unusable_address_is_refused_unquoted(url):
    with pytest.raises(InputError, match="address cannot be used") as caught:
        build("openai chat", base_url=url)
    assert url not in str(caught.value)


@pytest.mark.parametrize(
    ("written", "host"),
    [
        ("", "127.0.0.1:11434"),
        ("0.0.0.0", "127.0.0.1:11434"),
        (":9000", "127.0.0.1:9000"),
        ("localhost", "localhost:11434"),
        ("[::1]", "[::1]:11434"),
        ("http://localhost:9000/v1/", "localhost:9000"),
    ],
)
def test_ollamas_host_is_read_as_its_users_write_it(written, host, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", written)
    assert build("ollama chat").about.service == f"Ollama at {host}"


@pytest.mark.parametrize("route", ["gemini chat", "openai chat"])
def test_a_proxy_does_not_get_what_is_meant_for_this_machine(route, service, monkeypatch):
    with StandIn(service.answer) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("NO_PROXY", "")
        use(build(route))
    assert (len(service.requests), proxy.requests) == (1, [])


@pytest.mark.parametrize(
    "make",
    [
        lambda: Rates(-1, 1),
        lambda: Rates(1, float("nan")),
        lambda: Endpoint(timeout=0),
        lambda: ollama_chat(None, Endpoint()),
        lambda: gemini_chat("../files?x", Endpoint(api_key="key")),
    ],
)
def test_unusable_settings_are_refused_at_once(make):
    with pytest.raises(InputError):
        make()


def test_building_imports_no_sdk_and_calling_imports_no_torch(service, pytestconfig):
    script = """
import sys
from tests.standins.calls import BUILDERS, build, use
backends = [build(route) for route in BUILDERS]
assert all(backend.about.price for backend in backends)
assert not {"openai", "google.genai", "langchain_core"} & sys.modules.keys()
for backend in backends:
    use(backend)
assert not {"torch", "transformers"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", script], check=True, cwd=pytestconfig.rootpath)
    assert len(service.requests) == len(BUILDERS)

"""OpenAI, and the servers that speak its protocol: Ollama, vLLM, llama.cpp and others."""

import os
import re
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PIL.Image import Image

from abstract_edit.core.errors import InputError
from abstract_edit.core.protocols import Meter
from abstract_edit.models.chat import Chat, thinking_briefly
from abstract_edit.models.endpoint import Address, Endpoint, Rates, Vendor
from abstract_edit.models.failures import BLIND_MODEL
from abstract_edit.models.schema import Schema, is_strict
from abstract_edit.models.service import Service
from abstract_edit.models.tariff import Tariff, Tokens, likely_tokens

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, BaseMessage
    from openai import OpenAI

OPENAI = Vendor("OpenAI", "https://api.openai.com/v1", "OPENAI_BASE_URL", ("OPENAI_API_KEY",))
OLLAMA = Vendor("Ollama", "http://127.0.0.1:11434", "OLLAMA_HOST")
DEFAULT_MODEL = "gpt-6.1-terra"
OPEN_MODEL_REPLY_TOKENS = 4096
"""vLLM rejects a request whose prompt and cap do not both fit its context."""
NO_KEY = "none"
"""The SDK insists on a key, and would otherwise take the environment's."""


def openai_service(model: str, endpoint: Endpoint) -> "Service[OpenAI]":
    """The SDK's own client, for the images API."""
    address = _openai_address(endpoint)
    tariff = Tariff(model, "openai", endpoint.rates)
    return Service(_name(address), lambda: _client(address, endpoint), tariff, endpoint.timeout, address.secrets)


def openai_chat(model: str | None, endpoint: Endpoint) -> Chat:
    model = model or DEFAULT_MODEL
    address = _openai_address(endpoint)
    own_model = OPENAI.is_home(address) or re.match(r"gpt-\d|o\d", model)
    kind = _OpenAIChat if own_model else _OpenModelChat
    chat = kind(f"openai:{model}", _chat_service(_name(address), model, address, endpoint))
    if model.startswith("gpt-4o-mini"):
        chat.most_image_tokens = 48_169  # it counts 2833 an image, and 5667 for each of up to 8 tiles
    return chat


def ollama_chat(model: str | None, endpoint: Endpoint) -> Chat:
    if not model:
        raise InputError("Ollama has no default model: name a vision model, as in ollama:qwen3-vl.")
    url = _ollama_url(endpoint.base_url or os.environ.get(OLLAMA.url_variable, ""))
    endpoint = replace(endpoint, base_url=url, rates=endpoint.rates or Rates(0, 0))
    address = OLLAMA.address(endpoint)
    name = f"Ollama at {address.host}" + " and its cloud" * model.endswith((":cloud", "-cloud"))
    return _OllamaChat(f"ollama:{model}", _chat_service(name, model, address, endpoint))


class _OpenAIChat(Chat):
    def _send(self, model: "BaseChatModel", messages: "list[BaseMessage]", schema: Schema) -> "AIMessage":
        # In `extra_body`, because the SDK's own parsing raises on a cut-off reply and its bill is lost.
        wanted = {"name": schema["title"], "strict": is_strict(schema), "schema": schema}
        body = {"response_format": {"type": "json_schema", "json_schema": wanted}, **self._limits(model)}
        return model.invoke(messages, extra_body=body)

    def _limits(self, model: "BaseChatModel") -> dict[str, Any]:
        return {"max_completion_tokens": self._reply_tokens, **thinking_briefly(model)}


class _OpenModelChat(_OpenAIChat):
    def __init__(self, name: str, service: "Service[Any]") -> None:
        super().__init__(name, service, OPEN_MODEL_REPLY_TOKENS)

    def _limits(self, model: "BaseChatModel") -> dict[str, Any]:
        """Every server knows the cap's older name. Their default temperatures make a noisy judge."""
        return {"max_tokens": self._reply_tokens, "temperature": 0.2}


class _OllamaChat(_OpenModelChat):
    def __init__(self, name: str, service: "Service[Any]") -> None:
        super().__init__(name, service)
        self._turn = threading.Lock()

    def _answer(self, meter: Meter, system: str, parts: Sequence[str | Image], schema: Schema) -> str:
        # Ollama hides the pictures from a model that has no vision, which then judges them all the same.
        capabilities = self._native("post", "show", body={"model": self._service.tariff.model}).get("capabilities")
        if capabilities and "vision" not in capabilities:
            raise self._service.error(BLIND_MODEL)
        with self._turn:  # it answers one call at a time, and a wait in its queue would count against the timeout
            return super()._answer(meter, system, parts, schema)

    def release(self) -> None:
        self._native("post", "generate", body={"model": self._service.tariff.model, "keep_alive": 0})

    def _cut_short(self, used: Tokens, characters: int, images: int) -> bool:
        """Ollama fits a prompt to its window in silence, in any of three ways.

        It drops whole pictures and texts from the start, halves what is still too long, and shifts it to fit a reply.
        """
        model = self._service.tariff.model
        for loaded in self._native("get", "ps").get("models") or ():
            if loaded.get("name") in (model, f"{model}:latest") and (window := loaded.get("context_length")):
                dropped = likely_tokens(characters, images) > window
                return bool(dropped or abs(used.input - window / 2) <= 4 or used.input + used.output > window)
        return super()._cut_short(used, characters, images)

    def _native(self, method: str, route: str, **request: Any) -> dict[str, Any]:
        """Ollama's own API. A gateway may not pass it on, and a run can do without it."""
        from openai import APIError

        client = self._service.client.root_client.with_options(timeout=10)
        with suppress(APIError, ValueError):
            answer = getattr(client, method)(str(client.base_url.join(f"../api/{route}")), cast_to=object, **request)
            return answer if isinstance(answer, dict) else {}
        return {}


def _openai_address(endpoint: Endpoint) -> Address:
    address = OPENAI.address(endpoint)
    if OPENAI.is_home(address) and not address.key:
        raise OPENAI.missing_key(endpoint)
    return address


def _name(address: Address) -> str:
    return f"OpenAI at {address.host}" if OPENAI.is_home(address) else f"the server at {address.host}"


def _ollama_url(host: str) -> str:
    """Ollama's users write `HOST`, `:PORT` or `HOST:PORT` as often as a URL, and `0.0.0.0` for this machine."""
    url = host.strip().rstrip("/").removesuffix("/v1") or OLLAMA.url
    if "://" not in url:
        host, slash, path = url.partition("/")
        port = "" if re.search(r":\d+$", host) else ":11434"
        url = f"http://{'127.0.0.1' * host.startswith(':')}{host}{port}{slash}{path}"
    return url.replace("://0.0.0.0", "://127.0.0.1") + "/v1"


def _client(address: Address, endpoint: Endpoint) -> "OpenAI":
    from openai import DefaultHttpxClient, Omit, OpenAI

    headers: dict[str, Any] = dict(address.headers)
    if not address.inherits:  # the SDK adds headers from the environment, and they may hold credentials
        custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
        names = [name for name in ("OpenAI-Organization", "OpenAI-Project", *custom) if name.lower() != "authorization"]
        headers = dict.fromkeys(names, Omit()) | {"Authorization": f"Bearer {address.key or NO_KEY}"} | headers
    return OpenAI(
        api_key=address.key or NO_KEY,
        base_url=address.url,
        default_headers=headers,
        http_client=DefaultHttpxClient(**address.client_options),
        timeout=endpoint.timeout,
        max_retries=0,
    )


def _chat_service(name: str, model: str, address: Address, endpoint: Endpoint) -> "Service[BaseChatModel]":
    def connect() -> "BaseChatModel":
        from langchain_openai import ChatOpenAI
        from pydantic import SecretStr

        client = _client(address, endpoint)
        return ChatOpenAI(
            model=model,
            root_client=client,
            client=client.chat.completions,
            api_key=SecretStr(NO_KEY),
            base_url=address.url,
            use_responses_api=False,
            disable_streaming=True,
            cache=False,
        )

    return Service(name, connect, Tariff(model, "openai", endpoint.rates), endpoint.timeout, address.secrets)

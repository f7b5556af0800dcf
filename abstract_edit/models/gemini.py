"""The Gemini API, through langchain-google-genai."""

import re
from typing import TYPE_CHECKING, Any

from abstract_edit.core.errors import InputError
from abstract_edit.models.chat import REPLY_TOKENS, Chat, thinking_briefly
from abstract_edit.models.endpoint import Endpoint, Vendor
from abstract_edit.models.schema import Schema
from abstract_edit.models.service import Service
from abstract_edit.models.tariff import Tariff, Tokens

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, BaseMessage

GEMINI = Vendor(
    "Gemini",
    "https://generativelanguage.googleapis.com",
    "GOOGLE_GEMINI_BASE_URL",
    ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
)
DEFAULT_MODEL = "gemini-4-hydrogen"


def gemini_service(model: str, endpoint: Endpoint, **options: Any) -> "Service[BaseChatModel]":
    """`options` are further arguments of `ChatGoogleGenerativeAI`."""
    model = model.removeprefix("models/")
    if not re.fullmatch(r"\w[\w.-]*", model, re.ASCII):
        raise InputError(f"{model!r} is not the name of a Gemini model: give one such as gemini:{DEFAULT_MODEL}.")
    address = GEMINI.address(endpoint)
    if not address.key:
        raise GEMINI.missing_key(endpoint)

    def connect() -> "BaseChatModel":
        from langchain_google_genai import ChatGoogleGenerativeAI

        return ChatGoogleGenerativeAI(
            model=model,
            api_key=address.key,
            base_url=address.url,
            additional_headers=address.headers,
            client_args=address.client_options,
            timeout=max(endpoint.timeout, 10),  # it is sent as a deadline, and the API rejects a shorter one
            max_retries=1,  # counts the first try too
            temperature=None,  # or image models are sent 0.7
            disable_streaming=True,  # or a graph that streams messages changes the route
            use_interactions_api=False,  # variables in the environment can turn on this and the next
            vertexai=False,
            cache=False,
            **options,
        )

    tariff = Tariff(model, "google", endpoint.rates)
    return Service(f"Gemini at {address.host}", connect, tariff, endpoint.timeout, address.secrets)


class _GeminiChat(Chat):
    def _send(self, model: "BaseChatModel", messages: "list[BaseMessage]", schema: Schema) -> "AIMessage":
        options: dict[str, Any] = thinking_briefly(model)
        return model.invoke(messages, response_mime_type="application/json", response_json_schema=schema, **options)

    def _cut_short(self, used: Tokens, characters: int, images: int) -> bool:
        return False  # Gemini rejects a prompt that is too long


def gemini_chat(model: str | None, endpoint: Endpoint) -> Chat:
    service = gemini_service(model or DEFAULT_MODEL, endpoint, max_output_tokens=REPLY_TOKENS)
    return _GeminiChat(f"gemini:{service.tariff.model}", service)

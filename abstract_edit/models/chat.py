"""Typed answers about pictures, from any LangChain chat model."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, cast

from PIL.Image import Image
from pydantic import SecretStr

from abstract_edit.core.protocols import About, Meter
from abstract_edit.models.endpoint import Endpoint, Secrets
from abstract_edit.models.failures import MALFORMED, REFUSED, SHORT_CONTEXT, Failure
from abstract_edit.models.messages import content, declines, stopped_early, tokens_used
from abstract_edit.models.schema import Schema, Typed, parse, schema_of
from abstract_edit.models.service import Request, Service
from abstract_edit.models.tariff import Tariff, Tokens, likely_tokens, most_tokens

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage, BaseMessage

REPLY_TOKENS = 8192
"""The cap on a reply, its thinking included."""
TYPICAL_CALL = Tokens(input=4500, output=1500)
LONG_PROMPT_BYTES = 20_000
MOST_IMAGES = 3


class Chat:
    """A model that is asked for one typed reply at a time. A subclass says how its server is held to a schema."""

    most_image_tokens = 4096
    """For one image of about a megapixel."""

    def __init__(self, name: str, service: "Service[Any]", reply_tokens: int | None = REPLY_TOKENS) -> None:
        self._name = name
        self._service = service
        self._reply_tokens = reply_tokens

    @cached_property
    def about(self) -> About:
        most = self._most(LONG_PROMPT_BYTES, MOST_IMAGES)
        price = self._service.tariff.price(TYPICAL_CALL, most) if most else None
        return About(name=self._name, service=self._service.name, price=price, meters_itself=True)

    def ask(self, meter: Meter, system: str, parts: Sequence[str | Image], reply: type[Typed]) -> Typed:
        """A malformed reply is asked for once more, with its fault and the schema spelt out."""
        schema = schema_of(reply)
        reminder: list[str] = []
        for _ in range(2):
            text = self._answer(meter, system, [*parts, *reminder], schema)
            try:
                return parse(text, reply)
            except ValueError as error:
                fault = str(error)
            if "{" not in text and declines(text):
                raise self._service.error(REFUSED, text)
            reminder = [f"An earlier answer could not be used ({fault[:400]}). {_demand(schema)}"]
        raise self._service.error(MALFORMED, fault)

    def release(self) -> None:
        """Free any GPU memory that the model holds, until the next call."""

    def _send(self, model: "BaseChatModel", messages: "list[BaseMessage]", schema: Schema) -> "AIMessage":
        try:
            structured = model.with_structured_output(schema, include_raw=True)
        except NotImplementedError:
            system, *rest = messages
            return model.invoke([type(system)(f"{system.text}\n\n{_demand(schema)}"), *rest])
        return cast("dict[str, AIMessage]", structured.invoke(messages))["raw"]

    def _cut_short(self, used: Tokens, characters: int, images: int) -> bool:
        """A server that cuts a prompt silently reports what it kept: its whole window or half, a power of two.

        A low count alone proves nothing, because some servers leave out what they had cached.
        """
        at_a_window = any(-1 <= used.input - 2**power <= 3 for power in range(9, 16))
        return at_a_window and used.input < likely_tokens(characters, images)

    def _answer(self, meter: Meter, system: str, parts: Sequence[str | Image], schema: Schema) -> str:
        message, cut_short = self._call(meter, system, parts, schema)
        if cut_short:  # a prompt may have a window's length by chance, but not a longer one as well
            message, cut_short = self._call(meter, system, [*parts, _demand(schema)], schema)
        if failure := cut_short or stopped_early(message):
            raise self._service.error(failure)
        text = json.dumps(message.tool_calls[0]["args"]) if message.tool_calls else message.text
        return self._service.secrets.scrub(text)

    def _call(
        self, meter: Meter, system: str, parts: Sequence[str | Image], schema: Schema
    ) -> "tuple[AIMessage, Failure | None]":
        """The reply, and any sign that the server read only part of the prompt."""
        from langchain_core.messages import HumanMessage, SystemMessage

        texts = [system, *(part for part in parts if isinstance(part, str))]
        images = sum(isinstance(part, Image) for part in parts)
        send = partial(self._send, messages=[SystemMessage(system), HumanMessage(content(parts))], schema=schema)
        most = self._most(most_tokens(*texts, _demand(schema)), images)
        message: AIMessage = self._service.call(meter, Request(send, tokens_used, most, images))
        if (used := tokens_used(message)) and self._cut_short(used, sum(map(len, texts)), images):
            return message, replace(SHORT_CONTEXT, detail=f"it read {used.input} tokens")
        return message, None

    def _most(self, text_tokens: int, images: int) -> Tokens | None:
        if self._reply_tokens is None:
            return None
        return Tokens(text_tokens + images * self.most_image_tokens, self._reply_tokens)


def _demand(schema: Schema) -> str:
    return f"Answer with one JSON object that follows this schema, and nothing else:\n{json.dumps(schema)}"


def thinking_briefly(model: "BaseChatModel") -> dict[str, str]:
    """The option that keeps a model's thinking within the cap on its reply, if it has one."""
    levels = (model.profile or {}).get("reasoning_effort_levels") or ()
    return {"reasoning_effort": "low"} if "low" in levels else {}


def any_chat(instance: "BaseChatModel", endpoint: Endpoint) -> Chat:
    """The instance keeps its own address, key and retries. `endpoint` gives the timeout and the price."""
    fields = dict(instance)
    kind = type(instance).__name__
    model = str(fields.get("model_name") or fields.get("model") or kind)
    free = endpoint.rates is not None and endpoint.rates.input == endpoint.rates.output == 0
    cap = REPLY_TOKENS if free else None
    if cap_field := next((name for name in ("max_tokens", "max_output_tokens", "num_predict") if name in fields), None):
        cap = fields[cap_field] if (fields[cap_field] or 0) > 0 else REPLY_TOKENS
        instance = instance.model_copy(update={cap_field: cap})
    secrets = Secrets(tuple(value.get_secret_value() for value in fields.values() if isinstance(value, SecretStr)))
    tariff = Tariff(model, None, endpoint.rates)
    service = Service(f"the server behind {kind}", lambda: instance, tariff, endpoint.timeout, secrets)
    return Chat(f"langchain:{model}", service, cap)

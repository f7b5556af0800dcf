"""Gemini's image models as an editor."""

import base64
import math
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from abstract_edit.core.errors import BackendError
from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import About, Edited, Scene
from abstract_edit.editors.hosted import HOSTED, Mount, shape_gap
from abstract_edit.models.endpoint import Endpoint
from abstract_edit.models.failures import NO_IMAGE, ONLY_DRAFT, REFUSED
from abstract_edit.models.gemini import gemini_service
from abstract_edit.models.messages import content, declines, finish_reason, stopped_early, tokens_used
from abstract_edit.models.service import Request
from abstract_edit.models.tariff import Tokens, most_tokens

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage

DEFAULT_MODEL = "gemini-nano-banana-2.1"
RATIOS = ((1, 1), (5, 4), (4, 5), (4, 3), (3, 4), (3, 2), (2, 3), (16, 9), (9, 16), (21, 9))
"""Those that every image model takes."""
LARGE_PHOTO_PIXELS = 2_500_000
"""From here a 2K picture adds detail that the result can hold."""
REPLY_TOKENS = 4096
"""The cap on one picture with its thinking and its words."""
MOST_INPUT_IMAGE_TOKENS = 2240
TYPICAL_EDIT = Tokens(input=1300, output=1900, image_output=1680)


class GeminiEditor:
    abilities = HOSTED

    def __init__(self, model: str | None, endpoint: Endpoint) -> None:
        self._service = gemini_service(
            model or DEFAULT_MODEL, endpoint, response_modalities=["TEXT", "IMAGE"], max_output_tokens=REPLY_TOKENS
        )
        self._model = self._service.tariff.model

    @cached_property
    def about(self) -> About:
        price = self._service.tariff.price(TYPICAL_EDIT, _most(text_tokens=4000))
        return About(name=f"gemini:{self._model}", service=self._service.name, price=price, meters_itself=True)

    def edit(self, scene: Scene, plan: Plan) -> Edited:
        shape = scene.full_size[0] / scene.full_size[1]
        across, down = min(RATIOS, key=lambda ratio: shape_gap(ratio[0] / ratio[1], shape))
        size = "2K" if math.prod(scene.full_size) > LARGE_PHOTO_PIXELS and "lite" not in self._model else "1K"
        mount = Mount.of(scene.image, across / down)
        prompt = [{"role": "user", "content": content([mount.image, plan.prompt])}]

        def send(model: "BaseChatModel") -> "AIMessage":
            return model.invoke(prompt, image_config={"aspect_ratio": f"{across}:{down}", "image_size": size})

        request = Request(send, lambda message: self._used(message, size), _most(most_tokens(plan.prompt)), images=1)
        message = self._service.call(scene.meter, request)
        if failure := stopped_early(message):
            raise self._service.error(failure)
        finished, drafts = _pictures(message)
        if not finished or finish_reason(message) != "STOP":
            raise self._no_picture(message, drafts)
        return mount.take_out(base64.b64decode(finished[-1].partition(",")[2]), self._service)

    def _used(self, message: "AIMessage", size: str) -> Tokens | None:
        """LangChain drops the count of image tokens, which cost most, so it is restored from the picture's size."""
        tokens = tokens_used(message)
        each = 1680 if size == "2K" and "pro" not in self._model else 1120
        return tokens and replace(tokens, image_output=min(each * len(_pictures(message)[0]), tokens.output))

    def _no_picture(self, message: "AIMessage", drafts: list[str]) -> BackendError:
        if declines(message.text):
            return self._service.error(REFUSED, message.text)
        if drafts:
            return self._service.error(ONLY_DRAFT)
        return self._service.error(NO_IMAGE, f'it said "{message.text}"' if message.text else finish_reason(message))


def _most(text_tokens: int) -> Tokens:
    return Tokens(text_tokens + MOST_INPUT_IMAGE_TOKENS, REPLY_TOKENS, image_output=REPLY_TOKENS)


def _pictures(message: "AIMessage") -> tuple[list[str], list[str]]:
    """The data URLs of the finished pictures and of the drafts. A draft follows a thinking block with no text."""
    finished: list[str] = []
    drafts: list[str] = []
    blocks = [block if isinstance(block, dict) else {} for block in message.content]
    for before, block in pairwise([{}, *blocks]):
        if block.get("type") == "image_url":
            is_draft = before.get("type") == "thinking" and before.get("thinking") is None
            (drafts if is_draft else finished).append(block["image_url"]["url"])
    return finished, drafts

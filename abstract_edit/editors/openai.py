"""OpenAI's images API as an editor."""

import base64
import math
from functools import cached_property
from typing import TYPE_CHECKING, Any

from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import About, Edited, Scene
from abstract_edit.editors.hosted import HOSTED, Mount
from abstract_edit.models.endpoint import Endpoint
from abstract_edit.models.failures import BROKEN_IMAGE, NO_IMAGE
from abstract_edit.models.messages import jpeg
from abstract_edit.models.openai import openai_service
from abstract_edit.models.service import Request
from abstract_edit.models.tariff import Tokens, most_tokens

if TYPE_CHECKING:
    from openai import OpenAI

DEFAULT_MODEL = "gpt-image-2.6-flare"
WIDEST = 3
SIDE_STEP = 16
FEWEST_PIXELS, MOST_PIXELS = 1024 * 1024, 1920 * 1088
MOST_IMAGE_TOKENS = 8192
"""For a picture sent or drawn. The API takes no cap, so the fixed quality and the size bound the bill."""
TYPICAL_EDIT = Tokens(input=1700, output=1800, image_input=1500, image_output=1800)


class OpenAIEditor:
    abilities = HOSTED

    def __init__(self, model: str | None, endpoint: Endpoint) -> None:
        self._model = model or DEFAULT_MODEL
        self._service = openai_service(self._model, endpoint)

    @cached_property
    def about(self) -> About:
        price = self._service.tariff.price(TYPICAL_EDIT, _most(text_tokens=4000))
        return About(name=f"openai:{self._model}", service=self._service.name, price=price, meters_itself=True)

    def edit(self, scene: Scene, plan: Plan) -> Edited:
        width, height = size_for(scene.full_size)
        mount = Mount.of(scene.image, width / height)
        photo = ("photo.jpg", jpeg(mount.image), "image/jpeg")
        options: dict[str, Any] = {"size": f"{width}x{height}", "quality": "medium"}
        if "2.6-sunburst" in self._model:  # the one model that may otherwise keep an edit for 30 days
            options["store"] = False

        def send(client: "OpenAI") -> dict[str, Any]:
            reply = client.images.with_raw_response.edit(model=self._model, image=photo, prompt=plan.prompt, **options)
            return dict(reply.http_response.json())

        match self._service.call(scene.meter, Request(send, _used, _most(most_tokens(plan.prompt)), images=1)):
            case {"data": [{"b64_json": str(encoded)}, *_]}:
                try:
                    data = base64.b64decode(encoded)
                except ValueError:
                    raise self._service.error(BROKEN_IMAGE) from None
                return mount.take_out(data, self._service)
        raise self._service.error(NO_IMAGE)


def size_for(full_size: tuple[int, int]) -> tuple[int, int]:
    """The size nearest to the photo's own that the API draws."""
    ratio = min(max(full_size) / min(full_size), WIDEST)
    pixels = min(max(math.prod(full_size), FEWEST_PIXELS), MOST_PIXELS)
    short = round(math.sqrt(pixels / ratio) / SIDE_STEP)
    long = round(short * ratio)
    return (
        (long * SIDE_STEP, short * SIDE_STEP) if full_size[0] >= full_size[1] else (short * SIDE_STEP, long * SIDE_STEP)
    )


def _most(text_tokens: int) -> Tokens:
    return Tokens(text_tokens + MOST_IMAGE_TOKENS, MOST_IMAGE_TOKENS, MOST_IMAGE_TOKENS, MOST_IMAGE_TOKENS)


def _used(reply: dict[str, Any]) -> Tokens | None:
    match reply.get("usage"):
        case {"input_tokens": int(read), "output_tokens": int(drawn)} as usage if read > 0 and drawn > 0:
            match usage:
                case {"input_tokens_details": {"image_tokens": int(seen)}} if 0 <= seen <= read:
                    return Tokens(read, drawn, seen, drawn)
            return Tokens(read, drawn, read, drawn)
    return None

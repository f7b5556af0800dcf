"""What goes into a LangChain message, and what a reply says of itself."""

import base64
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PIL.Image import Image

from abstract_edit.models.failures import CUT_OFF, REFUSED, Failure
from abstract_edit.models.tariff import Tokens

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage

_CUT_OFF_REASONS = {"max_tokens", "length", "model_context_window_exceeded"}
_REFUSAL_REASONS = re.compile("safety|prohibited|recitation|blocklist|spii|content_filter|refusal|guardrail")
_DECLINES = r"\b(can ?not|can['’]t|won['’]t|will not|unable to|not able to|not allowed to|decline)\b"
_GROUNDS = r"\b(polic(y|ies)|guidelines|safety|terms of (use|service)|inappropriate|harmful|sexual|copyright)"
_WILL_NOT_HELP = rf"{_DECLINES} (help|assist|comply|fulfil+)( you)?( with)? (that|this|your) ?(request|[.!]|$)"


def jpeg(image: Image) -> bytes:
    """The pixels alone: no EXIF, profile or comment."""
    bare = image.convert("RGB")
    bare.info = {}
    file = io.BytesIO()
    bare.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def content(parts: Sequence[str | Image]) -> list[str | dict[str, Any]]:
    """Blocks in OpenAI's form, which every LangChain integration reads."""
    return [
        {"type": "text", "text": part}
        if isinstance(part, str)
        else {
            "type": "image_url",
            "image_url": {"url": f"data:image/jpeg;base64,{base64.b64encode(jpeg(part)).decode()}"},
        }
        for part in parts
        if part != ""
    ]


def tokens_used(message: "AIMessage") -> Tokens | None:
    usage = message.usage_metadata
    if not usage or usage["input_tokens"] <= 0 or usage["output_tokens"] < bool(message.content):
        return None
    return Tokens(usage["input_tokens"], usage["output_tokens"])


def finish_reason(message: "AIMessage") -> str:
    said = message.response_metadata
    return str(said.get("finish_reason") or said.get("stop_reason") or said.get("done_reason") or "")


def stopped_early(message: "AIMessage") -> Failure | None:
    """Refusals and cut-off replies arrive as successes."""
    blocked = (message.response_metadata.get("prompt_feedback") or {}).get("block_reason")
    if words := message.additional_kwargs.get("refusal") or getattr(blocked, "name", blocked):
        return replace(REFUSED, detail=str(words))
    reason = finish_reason(message)
    if _REFUSAL_REASONS.search(reason.lower()):
        return replace(REFUSED, detail=reason)
    return CUT_OFF if reason.lower() in _CUT_OFF_REASONS else None


def declines(text: str) -> bool:
    """Whether an answer in words is plainly a refusal, and not a question or an excuse."""
    on_grounds = re.search(_DECLINES, text, re.I) and re.search(_GROUNDS, text, re.I)
    return bool(on_grounds or re.search(_WILL_NOT_HELP, text.strip(), re.I))

"""The wire formats of Gemini's generateContent and of OpenAI's chat completions and image edits."""

import base64
import io
import json
from dataclasses import dataclass, field
from email import message_from_bytes, policy

from PIL import Image

GEMINI_1K = {"1:1": (1024, 1024), "5:4": (1152, 928), "4:3": (1200, 896), "3:2": (1264, 848), "16:9": (1376, 768)}
GEMINI_1K |= {":".join(ratio.split(":")[::-1]): size[::-1] for ratio, size in GEMINI_1K.items()} | {"21:9": (1584, 672)}
IMAGE_TOKENS = 1120


@dataclass
class Request:
    """One call as the service saw it. `kind` is "edit", "unload" or the title of the reply's schema."""

    vendor: str
    kind: str
    model: str
    text: str = ""
    images: list = field(default_factory=list, repr=False)
    headers: dict = field(default_factory=dict, repr=False)
    body: dict = field(default_factory=dict, repr=False)
    schema: dict | None = field(default=None, repr=False)
    size: tuple | None = None
    """What an edit was asked to measure."""
    fault: str | None = None
    """The fault that it was answered with."""

    @property
    def route(self):
        return f"{self.vendor} {'edit' if self.kind == 'edit' else 'chat'}"

    @property
    def key(self):
        return self.headers.get("x-goog-api-key") or self.headers.get("authorization", "").removeprefix("Bearer ")

    @property
    def input_tokens(self):
        """Never a power of two, or near one, which is how a prompt that was cut short shows."""
        return (len(self.text) // 4 + IMAGE_TOKENS * len(self.images)) // 16 * 16 + 8


@dataclass
class Response:
    body: dict | bytes
    status: int = 200
    headers: dict = field(default_factory=dict)


def _opened(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


def encoded(image, kind):
    file = io.BytesIO()
    image.save(file, kind, quality=95, compress_level=1)
    return file.getvalue()


def read_gemini(path, headers, raw):
    body = json.loads(raw)
    config = body.get("generationConfig", {})
    parts = [part for turn in [body.get("systemInstruction", {}), *body["contents"]] for part in turn.get("parts", [])]
    images = [_opened(base64.urlsafe_b64decode(part["inlineData"]["data"])) for part in parts if "inlineData" in part]
    text = "\n".join(part["text"] for part in parts if "text" in part)
    model = path.rpartition("/")[2].partition(":")[0]
    if "IMAGE" not in config.get("responseModalities", []):
        schema = config.get("responseJsonSchema", {})
        return Request("gemini", schema.get("title", "text"), model, text, images, headers, body, schema)
    wanted = config["imageConfig"]
    size = tuple(side * int(wanted["imageSize"][0]) for side in GEMINI_1K[wanted["aspectRatio"]])
    return Request("gemini", "edit", model, text, images, headers, body, size=size)


def read_chat(path, headers, raw):
    body = json.loads(raw)
    contents = [message["content"] for message in body["messages"]]
    blocks = [block for said in contents for block in ([{"text": said}] if isinstance(said, str) else said)]
    urls = [block["image_url"]["url"] for block in blocks if "image_url" in block]
    images = [_opened(base64.b64decode(url.partition(",")[2])) for url in urls]
    text = "\n".join(block["text"] for block in blocks if "text" in block)
    wanted = body.get("response_format", {}).get("json_schema", {})
    return Request(
        "openai", wanted.get("name", "text"), body["model"], text, images, headers, body, wanted.get("schema")
    )


def read_image_edit(path, headers, raw):
    form = message_from_bytes(f"Content-Type: {headers['content-type']}\r\n\r\n".encode() + raw, policy=policy.HTTP)
    fields = {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
        for part in form.iter_parts()
    }
    image = _opened(fields.pop("image"))
    body = {name: value.decode() for name, value in fields.items()}
    width, height = map(int, body["size"].split("x"))
    if width % 16 or height % 16 or not 1 / 3 <= width / height <= 3 or not 655_360 <= width * height <= 8_294_400:
        raise ValueError(f"Invalid size '{body['size']}'.")
    return Request("openai", "edit", body["model"], body["prompt"], [image], headers, body, size=(width, height))


def read_unload(path, headers, raw):
    body = json.loads(raw)
    return Request("ollama", "unload", body["model"], headers=headers, body=body)


READERS = {
    ":generateContent": read_gemini,
    "/v1/chat/completions": read_chat,
    "/v1/images/edits": read_image_edit,
    "/api/generate": read_unload,
}


def image_part(data, **more):
    return {"inlineData": {"mimeType": "image/jpeg", "data": base64.b64encode(data).decode()}, **more}


def gemini_reply(request, parts, finish="STOP"):
    drawn = sum("inlineData" in part and not part.get("thought") for part in parts)
    each = 1680 if request.size and max(request.size) >= 2048 and "pro" not in request.model else IMAGE_TOKENS
    written = sum(len(part.get("text", "")) // 4 + 1 for part in parts)
    usage = {
        "promptTokenCount": request.input_tokens,
        "candidatesTokenCount": drawn * each + written,
        "thoughtsTokenCount": 100,
        "totalTokenCount": request.input_tokens + drawn * each + written + 100,
        "candidatesTokensDetails": [{"modality": "IMAGE", "tokenCount": drawn * each}] if drawn else [],
    }
    candidate = {"content": {"role": "model", "parts": parts} if parts else {}, "finishReason": finish, "index": 0}
    return Response(
        {"candidates": [candidate], "usageMetadata": usage, "modelVersion": request.model, "responseId": "1"}
    )


def text_reply(request, text, cut_off=False):
    if request.vendor == "gemini":
        return gemini_reply(request, [{"text": text}], "MAX_TOKENS" if cut_off else "STOP")
    message = {"role": "assistant", "content": text, "refusal": None}
    read, written = request.input_tokens, len(text) // 4 + 1
    return Response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": request.model,
            "choices": [{"index": 0, "message": message, "finish_reason": "length" if cut_off else "stop"}],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
        }
    )


def image_reply(request, picture):
    """`picture` is an image, or the bytes to send in its place."""
    gemini = request.vendor == "gemini"
    data = picture if isinstance(picture, bytes) else encoded(picture, "JPEG" if gemini else "PNG")
    if gemini:
        return gemini_reply(request, [{"text": "Here it is."}, image_part(data, thoughtSignature="c2lnbmVk")])
    usage = {
        "input_tokens": request.input_tokens,
        "input_tokens_details": {"image_tokens": IMAGE_TOKENS, "text_tokens": request.input_tokens - IMAGE_TOKENS},
        "output_tokens": 1756,
        "total_tokens": request.input_tokens + 1756,
    }
    return Response({"created": 1, "data": [{"b64_json": base64.b64encode(data).decode()}], "usage": usage})


def gemini_error(status, name, message, **details):
    listed = [{"@type": f"type.googleapis.com/google.rpc.{kind}", **detail} for kind, detail in details.items()]
    return Response({"error": {"code": status, "message": message, "status": name, "details": listed}}, status)


def openai_error(status, code, message, headers=None):
    error = {"message": message, "type": "invalid_request_error", "param": None, "code": code}
    return Response({"error": error}, status, headers or {})

"""The ways a service goes wrong, by name. Each takes the request and a function that gives the sound response."""

import json
from dataclasses import dataclass

from PIL import Image

from tests.standins.wire import (
    Response,
    encoded,
    gemini_error,
    gemini_reply,
    image_part,
    image_reply,
    openai_error,
    text_reply,
)

HANG, DROP, TRICKLE = "hang", "drop", "trickle"
"""In place of a response: what the server does with the connection."""

GEMINI_EDIT, OPENAI_EDIT, GEMINI_CHAT, OPENAI_CHAT = ROUTES = (
    "gemini edit",
    "openai edit",
    "gemini chat",
    "openai chat",
)
EDITS, CHATS = ROUTES[:2], ROUTES[2:]


@dataclass(frozen=True)
class Fault:
    respond: object
    routes: tuple
    """Where the protocol allows it."""


FAULTS = {}


def fault(*routes):
    def register(respond):
        FAULTS[respond.__name__] = Fault(respond, routes or ROUTES)
        return respond

    return register


def _error(request, status, gemini_status, openai_code, message):
    if request.vendor == "gemini":
        return gemini_error(status, gemini_status, message)
    return openai_error(status, openai_code, message)


def _quota(request, period, seconds, limit=10):
    if request.vendor == "openai":
        message = f"Rate limit reached for {request.model} on requests per {period.lower()}: Limit {limit}."
        return openai_error(429, "rate_limit_exceeded", message, {"retry-after": str(seconds)})
    return gemini_error(
        429,
        "RESOURCE_EXHAUSTED",
        f"You exceeded your current quota. Quota exceeded for metric: requests, limit: {limit}, model: {request.model}",
        QuotaFailure={"violations": [{"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}]},
        RetryInfo={"retryDelay": f"{seconds}s"},
    )


@fault()
def rate_limit(request, sound):
    return _quota(request, "Minute", 0.02)


@fault()
def rate_limit_30s(request, sound):
    return _quota(request, "Minute", 30)


@fault()
def rate_limit_1h(request, sound):
    return _quota(request, "Minute", 3600)


@fault()
def daily_quota(request, sound):
    return _quota(request, "Day", 2)


@fault()
def zero_quota(request, sound):
    if request.vendor == "gemini":
        return _quota(request, "Day", 2, limit=0)
    return openai_error(429, "insufficient_quota", "You exceeded your current quota.")


@fault()
def bad_key(request, sound):
    if request.vendor == "gemini":
        return gemini_error(400, "INVALID_ARGUMENT", "API key not valid.", ErrorInfo={"reason": "API_KEY_INVALID"})
    return openai_error(401, "invalid_api_key", f"Incorrect API key provided: {request.key}.")


@fault()
def forbidden(request, sound):
    return _error(request, 403, "PERMISSION_DENIED", None, f"Consumer 'api_key:{request.key}' has been suspended.")


@fault()
def unknown_model(request, sound):
    return _error(request, 404, "NOT_FOUND", "model_not_found", f"The model {request.model} is not found.")


@fault()
def bad_request(request, sound):
    return _error(request, 400, "INVALID_ARGUMENT", None, f"Invalid argument.\nHeaders: \x1b[31m{request.key}")


@fault()
def server_error(request, sound):
    return _error(request, 500, "INTERNAL", "server_error", "An internal error has occurred.")


@fault()
def overloaded(request, sound):
    return _error(request, 503, "UNAVAILABLE", None, "The model is overloaded.")


@fault()
def bad_gateway(request, sound):
    return Response(b"<html><h1>Bad Gateway</h1></html>", 502, {"content-type": "text/html"})


@fault()
def gateway_timeout(request, sound):
    return _error(request, 504, "DEADLINE_EXCEEDED", None, "The deadline expired.")


@fault()
def redirect(request, sound):
    return Response(b"", 307, {"location": "/moved"})


@fault()
def timeout(request, sound):
    return HANG


@fault()
def trickle(request, sound):
    return TRICKLE


@fault()
def dropped(request, sound):
    return DROP


@fault()
def not_json(request, sound):
    return Response(b"<html>Sign in to this network</html>", headers={"content-type": "text/html"})


@fault()
def empty_body(request, sound):
    return Response({})


@fault()
def no_usage(request, sound):
    return Response({name: value for name, value in sound().body.items() if not name.startswith("usage")})


@fault()
def refusal(request, sound):
    if request.vendor == "gemini":
        return gemini_reply(request, [], "IMAGE_SAFETY" if request.kind == "edit" else "SAFETY")
    if request.kind == "edit":
        return openai_error(400, "moderation_blocked", "Your request was rejected by the safety system.")
    response = text_reply(request, "")
    response.body["choices"][0]["message"] |= {"content": None, "refusal": "I'm sorry, I can't help with that."}
    return response


@fault(GEMINI_EDIT, *CHATS)
def blocked_prompt(request, sound):
    if request.vendor == "gemini":
        return Response({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}, "modelVersion": request.model})
    return openai_error(400, "content_filter", "The prompt was filtered.")


@fault(GEMINI_EDIT, *CHATS)
def declined_in_words(request, sound):
    return text_reply(request, "I can't do that, because it goes against my safety guidelines.")


@fault(GEMINI_EDIT, *CHATS)
def text_only(request, sound):
    return text_reply(request, "Which room do you mean?")


@fault(GEMINI_EDIT, *CHATS)
def cut_off(request, sound):
    return text_reply(request, '{"reading": "The room sho', cut_off=True)


@fault(*CHATS)
def malformed(request, sound):
    return text_reply(request, '{"score": 7, "verdicts": [{"entity": ')


@fault(*CHATS)
def wrong_fields(request, sound):
    return text_reply(request, json.dumps(dict.fromkeys(request.schema["properties"], 99.5)))


@fault(*CHATS)
def context_overflow(request, sound):
    if request.vendor == "gemini":
        return gemini_error(
            400, "INVALID_ARGUMENT", "The input token count exceeds the maximum number of tokens allowed."
        )
    return openai_error(400, 400, "The request exceeds the available context size, try increasing it.")


@fault(OPENAI_CHAT)
def prompt_cut_short(request, sound):
    response = sound()
    response.body["usage"]["prompt_tokens"] = 514
    return response


@fault(OPENAI_CHAT)
def blind_model(request, sound):
    return openai_error(500, 500, "image input is not supported - hint: you may need to provide the mmproj")


@fault(*EDITS)
def no_image(request, sound):
    return gemini_reply(request, [], "NO_IMAGE") if request.vendor == "gemini" else Response({"created": 1, "data": []})


@fault(GEMINI_EDIT)
def draft_only(request, sound):
    return gemini_reply(request, [image_part(encoded(request.images[0], "JPEG"), thought=True)])


@fault(GEMINI_EDIT)
def drafts_around_image(request, sound):
    draft = image_part(encoded(Image.new("RGB", (64, 64), "magenta"), "JPEG"), thought=True)
    final = sound().body["candidates"][0]["content"]["parts"][-1]
    return gemini_reply(request, [draft, {"text": "Checking the light.", "thought": True}, final, draft])


@fault(*EDITS)
def broken_image(request, sound):
    whole = encoded(request.images[0], "JPEG")
    return image_reply(request, whole[: len(whole) // 2])


@fault(*EDITS)
def unchanged_image(request, sound):
    return image_reply(request, request.images[0].resize(request.size, Image.Resampling.LANCZOS))


@fault(*EDITS)
def black_image(request, sound):
    return image_reply(request, Image.new("RGB", request.size))

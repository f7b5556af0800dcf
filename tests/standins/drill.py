"""A fire drill: run the command into one fault, mend the fault, resume, and list whatever was lost on the way."""

import errno
import io
import json
import os
import zlib
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from skimage import data

from abstract_edit.cli.main import execute
from tests.standins import replies
from tests.standins.faults import FAULTS
from tests.standins.server import GEMINI_KEY, OPENAI_KEY, StandIn, warmed

MOMENTS = {
    "first edit": ("edit", 1),
    "rubric": ("RubricReply", 1),
    "first critique": ("CritiqueReply", 1),
    "plan": ("PlanReply", 1),
    "later edit": ("edit", 2),
    "later critique": ("CritiqueReply", 2),
    "comparison": ("ComparisonReply", 1),
}
"""A fault starts at this call of this kind, and lasts."""
EDITORS = {"gemini": "gemini", "openai": "openai:gpt-image-2.5-flare"}
FULL_DISK = "full_disk"
HARMLESS = ("no_usage", "drafts_around_image")

WORDS = {
    "rate_limit": "rate limit",
    "rate_limit_1h": "too long a wait",
    "daily_quota": "daily quota",
    "zero_quota": "no quota",
    "bad_key": "rejected the key",
    "forbidden": "denied access",
    "unknown_model": "does not know the model",
    "blind_model": "vision model",
    "redirect": "redirected",
    "bad_request": "Invalid argument",
    "server_error": "out of service",
    "overloaded": "overloaded",
    "bad_gateway": "502 Bad Gateway",
    "gateway_timeout": "in time",
    "timeout": "in time",
    "trickle": "in time",
    "dropped": "dropped the connection",
    "not_json": "could not be read",
    "empty_body": "no image|was empty|could not be read",
    "refusal": "refused on grounds of safety",
    "blocked_prompt": "refused on grounds of safety",
    "declined_in_words": "refused on grounds of safety",
    "text_only": "Which room do you mean",
    "cut_off": "cut off",
    "malformed": "malformed",
    "wrong_fields": "Input should be",
    "context_overflow": "too short a context",
    "prompt_cut_short": "read 514 tokens",
    "no_image": "no image",
    "draft_only": "draft",
    "broken_image": "cannot be decoded",
    "unchanged_image": "unchanged",
    "black_image": "blank",
    FULL_DISK: "No space left",
    **dict.fromkeys(HARMLESS, ""),
}
"""What the user must be told of each fault. `|` separates alternatives."""


@dataclass
class Outcome:
    status: int
    message: str
    losses: list


def possible(fault, vendor, moment):
    route = f"{vendor} {'edit' if MOMENTS[moment][0] == 'edit' else 'chat'}"
    return fault == FULL_DISK or route in FAULTS[fault].routes


def drill(folder, fault, vendor, moment):
    photo, run_dir, output = folder / "coffee.jpg", folder / "run", folder / "cozy.jpg"
    Image.fromarray(data.coffee()).resize((240, 160)).save(photo)
    original = photo.read_bytes()
    kind, nth = MOMENTS[moment]
    options = ["--editor", EDITORS[vendor], "--rounds", 2, "--candidates", 1, "--run-dir", run_dir, "-o", output]
    options += ["--timeout", 2] if fault in ("timeout", "trickle") else []
    with (
        StandIn(replies.answer, lambda request: warmed(request).reduce(4)) as service,
        patch.dict(os.environ, service.env),
        patch("abstract_edit.models.service.FIRST_WAIT", 0.001),
    ):
        if fault != FULL_DISK:
            service.inject(fault, kind, range(nth, 99))
        with _disk(full=lambda: fault == FULL_DISK and len(service.of_kind(kind)) >= nth):
            status, out, err = _command("run", photo, "make it cozier", *options)
        before, had_output = list(service.requests), output.exists()
        pictures, calls = (len(list(run_dir.glob(pattern))) for pattern in ("attempts/*-raw.*", "calls/*"))
        attempts = [each for file in run_dir.glob("run.json") for each in json.loads(file.read_text())["attempts"]]
        service.heal()
        resumed, *said_later = _command("resume", run_dir)
        after = service.requests[len(before) :]

    if fault == FULL_DISK:  # replies that arrived as the disk filled had nowhere to go
        together = ({"edit", "RubricReply"}, {"CritiqueReply", "ComparisonReply"})
        lost = {kind}.union(*(kinds for kinds in together if kind in kinds))
        finished = list(dropwhile(lambda request: request.kind in lost, reversed(before)))
    else:
        finished = [request for request in before if request.fault in (None, *HARMLESS)]
    paid_pictures = sum(request.kind == "edit" for request in finished)
    sound_critiques = sum(request.kind == "CritiqueReply" for request in finished)
    scores = sum(attempt["score"] is not None and not attempt["dud"] for attempt in attempts)
    lines = [line for line in (err + out).splitlines() if any(words in line for words in WORDS[fault].split("|"))]
    written = b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())
    everything = written + "".join([out, err, *said_later]).encode()
    checks = {
        "the fault was never met": sum(request.kind == kind for request in before) >= nth,
        "the user was not told": bool(lines) and "Unexpected " not in err.replace("Unexpected response", ""),
        "a paid picture was not kept": pictures >= paid_pictures,
        "no result despite a good picture": had_output or not paid_pictures or fault == FULL_DISK,
        "the exit status belies the output": had_output == (status in (0, 5)),
        "a call is missing from the ledger": calls == len(before),
        "a score was invented": scores <= sound_critiques or fault == FULL_DISK,
        "the resume failed": resumed in (0, 5) and output.exists(),
        "a finished call was paid for twice": not set(map(_identity, finished)) & set(map(_identity, after)),
        "a key leaked": GEMINI_KEY.encode() not in everything and OPENAI_KEY.encode() not in everything,
        "the input changed": photo.read_bytes() == original,
    }
    message = lines[-1] if lines and WORDS[fault] else ""
    return Outcome(status, message, [loss for loss, held in checks.items() if not held])


def _command(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = execute([str(argument) for argument in arguments])
    return status, out.getvalue(), err.getvalue()


def _disk(full):
    """A simulation: once `full()`, writing a file stores half of it and fails."""
    write = Path.write_bytes

    def write_bytes(path, content):
        if not full():
            return write(path, content)
        write(path, content[: len(content) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return patch.object(Path, "write_bytes", write_bytes)


def _identity(request):
    return request.kind, request.text, tuple(zlib.crc32(image.tobytes()) for image in request.images)

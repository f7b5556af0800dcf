"""Every speed ratio, with both sides measured in the same run.

    python -m benchmarks.speed PHOTO [--only loop,cold,warm,help,doors,cases]

PHOTO is any large photo. It is resized to each size that is timed. The hosted service is the stand-in, in a process of
its own, so that its painting is not counted as our work.
"""

import argparse
import asyncio
import math
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

from PIL import Image

from abstract_edit import Studio
from abstract_edit.api.compare.arms import arms
from abstract_edit.imaging.opening import open_photo
from tests.standins import replies
from tests.standins.server import StandIn

COMMAND = str(Path(sys.executable).with_name("abstract-edit"))
REQUEST = "I'd like this to feel like a warm, quiet evening"
EDIT_SECONDS, VLM_SECONDS = 10, 5
JUST_THE_MODELS = """
import sys, torch
from PIL import Image
from transformers import Dinov2Model, SiglipModel
photo = Image.open(sys.argv[1]).convert("RGB")
siglip = SiglipModel.from_pretrained("google/siglip-base-patch16-224", local_files_only=True)
dino = Dinov2Model.from_pretrained("facebook/dinov2-small", local_files_only=True)
with torch.inference_mode():
    pixels = torch.frombuffer(bytearray(photo.resize((224, 224)).tobytes()), dtype=torch.uint8)
    pixels = pixels.reshape(1, 224, 224, 3).permute(0, 3, 1, 2) / 255
    siglip(pixel_values=pixels, input_ids=torch.ones(1, 64, dtype=torch.long))
    dino(pixel_values=pixels)
photo.save("just-the-models.jpg", quality=95)
"""


def sized(photo, megapixels, variant=0):
    """A JPEG of that size. Each variant is another crop, so that no cache has seen it."""
    path = Path(f"{megapixels}mp-{variant}.jpg")
    scale = math.sqrt(megapixels * 1e6 / (photo.width * photo.height))
    size, crop = (round(photo.width * scale), round(photo.height * scale)), (8 * variant, 0, *photo.size)
    photo.resize(size, Image.Resampling.BICUBIC, crop).save(path, quality=92)
    return str(path)


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def command(*arguments, status=0):
    ran = subprocess.run(arguments, capture_output=True, text=True)
    assert ran.returncode == status, ran.stderr


def medians(*works, repeats=5):
    """Interleaved, so that a busy moment falls on every side alike."""
    rows = [[seconds(work) for work in works] for _ in range(repeats)]
    return [statistics.median(column) for column in zip(*rows, strict=True)]


def ratio(what, ours, against, target):
    print(f"| {what} | {ours:.2f} s | {against:.2f} s | {ours / against:.2f} | {target} |", flush=True)


def _serve(delays, pipe):
    with StandIn(replies.answer, delays=delays) as service:
        pipe.send(service.env)
        pipe.recv()


@contextmanager
def stand_in(edit=0, vlm=0):
    ours, theirs = multiprocessing.Pipe()
    delays = {"edit": edit} | dict.fromkeys(replies.ANSWERS, vlm)
    process = multiprocessing.get_context("spawn").Process(target=_serve, args=(delays, theirs))
    process.start()
    try:
        with mock.patch.dict(os.environ, ours.recv()):
            yield
    finally:
        ours.send(None)
        process.join()


def loop(photo):
    path = sized(photo, 12)
    with stand_in():
        Studio("gemini").edit(path, REQUEST, rounds=2)  # the imports
    with stand_in(EDIT_SECONDS, VLM_SECONDS):
        studio, results = Studio("gemini"), {}

        def timed(name, studio, options):
            return seconds(lambda: results.update({name: studio.edit(path, REQUEST, **options)}))

        sequential = timed("holistic", *arms(studio, {})["holistic"])
        wide = timed("wide", studio, {"rounds": 2, "candidates": 4})
        default = timed("default", studio, {})
    assert [result.usage.editor_calls for result in results.values()] == [5, 5, 5]
    ratio("five edits in two rounds, against the sequential holistic loop", wide, sequential, "0.5")
    ratio("five edits at the default setting, against the same", default, sequential, "")
    calls = results["wide"].usage.calls
    in_turn = [(1, {"edit", "rubric"}), (1, {"critique"}), (2, {"plan"}), (2, {"edit"}), (2, {"critique", "compare"})]
    assert all(any(call.round == round and call.step in steps for call in calls) for round, steps in in_turn)
    waiting = sum(EDIT_SECONDS if "edit" in steps else VLM_SECONDS for _, steps in in_turn)
    ratio("all else in that two-round run, against the stand-in's delays", wide - waiting, waiting, "0.1")
    for round in (1, 2, 3):
        own = [call for call in results["default"].usage.calls if call.round == round]
        images, tokens = sum(call.images_sent for call in own), sum(call.input_tokens for call in own)
        print(f"| default round {round} sends {len(own)} calls, {images} images, {tokens} tokens |||||")


def cold(photo):
    path = sized(photo, 12)
    run = partial(command, COMMAND, "run", path, REQUEST)
    run()  # downloads the models, if need be
    models = partial(command, sys.executable, "-c", JUST_THE_MODELS, path)
    ratio("a cold keyless run on 12 MP, against just loading and running two models", *medians(run, models), "2")


def warm(photo):
    studio = Studio()
    paths = {size: [sized(photo, size, variant) for variant in range(6)] for size in (12, 1)}
    edits = [lambda size=size: studio.edit(paths[size].pop(), REQUEST, output=".") for size in paths]
    medians(*edits, repeats=1)
    ratio("a warm keyless edit of 12 MP, against 1 MP", *medians(*edits), "2")


def usage(_):
    imports = partial(command, sys.executable, "-c", "import langgraph.graph, langchain_google_genai")
    misuses = [["run"], ["run", "nowhere.jpg", REQUEST]]
    errors = [partial(command, COMMAND, *words, status=2) for words in misuses]
    against, *ours = medians(imports, partial(command, COMMAND, "--help"), *errors)
    for what, took in zip(("--help", "a usage error", "a missing file"), ours, strict=True):
        ratio(f"{what}, against importing LangGraph and the Gemini client", took, against, "0.2")


def doors(photo):
    """Seconds for each keyless feature: cold through the command, and warm through the library and MCP."""
    from mcp import Client, StdioServerParameters

    async def served(calls):
        server = StdioServerParameters(command=COMMAND, args=["mcp", str(Path.cwd())], env=dict(os.environ))
        async with Client(server) as client:
            took = []
            for tool, arguments in calls:
                started = time.perf_counter()
                assert not (await client.call_tool(tool, arguments)).is_error
                took.append(time.perf_counter() - started)
        return took[1:]

    studio, first = Studio(), sized(photo, 0.3, 9)
    studio.edit(first, REQUEST)
    print("\n| MP | run | edit() | MCP edit | score | score() | MCP score | compare | report |\n" + "|---" * 9 + "|")
    for size in (0.3, 12, 48):
        path, after, folder = sized(photo, size, 7), f"after-{size}.jpg", f"run-{size}"
        run = seconds(partial(command, COMMAND, "run", path, REQUEST, "-o", after, "--run-dir", folder))
        edit = seconds(partial(studio.edit, path, REQUEST, output="."))
        score = seconds(partial(command, COMMAND, "score", path, after, REQUEST))
        scored = seconds(partial(studio.score, path, after, REQUEST))
        edits = [("edit", {"image": each, "request": REQUEST}) for each in (first, path)]
        mcp = asyncio.run(served([*edits, ("score", {"before": path, "after": after, "request": REQUEST})]))
        compare = seconds(partial(command, COMMAND, "compare", path, REQUEST))
        report = seconds(partial(command, COMMAND, "report", folder))
        cells = (run, edit, mcp[0], score, scored, mcp[1], compare, report)
        print(f"| {size} |", " | ".join(f"{cell:.1f}" for cell in cells), "|", flush=True)


def cases(photo):
    """Our own time for each case of 0.3 MP, with a stand-in that answers at once."""
    before = [sized(photo, 0.3, variant) for variant in range(10)]
    print("\n| cases | batch, s a case | score --cases, s a case |\n|---|---|---|")
    for count in (10, 300):
        rows = [f"{before[row % 10]},{before[(row + 5) % 10]},make it cozier {row}" for row in range(count)]
        Path("cases.csv").write_text("\n".join(["source,edited,instruction", *rows]))
        batch = [COMMAND, "batch", "--cases", "cases.csv", "-o", f"batch-{count}", "--editor", "gemini"]
        with stand_in():
            edits = seconds(partial(command, *batch, "--rounds", "1", "--budget", "100"))
            scores = seconds(partial(command, COMMAND, "score", "--cases", "cases.csv", "--critic", "gemini"))
        print(f"| {count} | {edits / count:.2f} | {scores / count:.2f} |", flush=True)


PARTS = {"loop": loop, "cold": cold, "warm": warm, "help": usage, "doors": doors, "cases": cases}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("photo", type=Path)
    parser.add_argument("--only", default=",".join(PARTS))
    arguments = parser.parse_args()
    photo = open_photo(arguments.photo).to_image().convert("RGB")
    print("| what | ours | against | ratio | target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in arguments.only.split(","):
            PARTS[name](photo)


if __name__ == "__main__":
    main()

"""The tools, through the SDK's client in this process. `tests/cli/test_mcp.py` has them over stdio."""

import asyncio
import base64
import io
import json
from pathlib import Path

import numpy as np
import pytest
from mcp import Client
from PIL import Image

from abstract_edit import Studio
from abstract_edit.api.confinement import Confinement
from abstract_edit.api.mcp_server import PhotoServer
from abstract_edit.testing import FakeCritic, FakeEditor

EDIT = {"image": "coffee.jpg", "request": "warmer"}


@pytest.fixture
def photos(photo, tmp_path):
    """The allowed folder. The `photo` fixture's own file lies outside it."""
    folder = tmp_path / "photos"
    folder.mkdir()
    Image.open(photo).resize((900, 600)).save(folder / "coffee.jpg")
    return folder


@pytest.fixture
def call(photos):
    server = PhotoServer(Studio(FakeEditor(), FakeCritic()), Confinement([photos]), {"rounds": 1})

    async def ask(tool, arguments):
        async with Client(server) as client:
            return await client.call_tool(tool, arguments)

    return lambda tool, **arguments: asyncio.run(ask(tool, arguments))


def refusal(reply):
    assert reply.is_error
    (line,) = reply.content[0].text.splitlines()
    return line


def test_an_edit_is_saved_beside_its_photo_and_told_briefly_with_a_small_preview(call, photos):
    reply = call("edit", **EDIT)
    summary, (text, preview) = reply.structured_content, reply.content
    assert (summary["output"], summary["score"]) == (str(photos / "coffee-edited.jpg"), 5)
    assert Image.open(summary["output"]).size == (900, 600)
    assert Path(summary["run_dir"]).parent == photos / "abstract-edit-runs"
    assert json.loads(text.text) == summary
    assert len(text.text) < 1000
    assert Image.open(io.BytesIO(base64.b64decode(preview.data))).size == (512, 341)


def test_a_score_writes_nothing(call, photos):
    output = call("edit", **EDIT).structured_content["output"]
    files = set(photos.rglob("*"))
    summary = call("score", before="coffee.jpg", after=output, request="warmer").structured_content
    assert (summary["score"], summary["verdicts"][0]["entity"]) == (5, "light")
    assert set(photos.rglob("*")) == files


def test_no_file_is_replaced(call, photos):
    (photos / "mine.png").write_bytes(b"mine")
    assert call("edit", **EDIT, output="mine.png").structured_content["output"] == str(photos / "mine-2.png")
    assert (photos / "mine.png").read_bytes() == b"mine"
    assert "never overwritten" in refusal(call("edit", **EDIT, output="coffee.jpg"))


def test_an_output_may_be_a_new_folder(call, photos):
    assert call("edit", **EDIT, output="new/").structured_content["output"] == str(photos / "new/coffee-edited.jpg")


def test_a_mask_keeps_its_pixels(call, photos):
    mask = Image.new("L", (900, 600))
    mask.paste(255, (0, 0, 300, 600))
    mask.save(photos / "mask.png")
    output = call("edit", **EDIT, keep_mask="mask.png", output="kept.png").structured_content["output"]
    same = np.asarray(Image.open(output)) == np.asarray(Image.open(photos / "coffee.jpg"))
    assert same[:, :300].all()
    assert not same[:, 300:].all()


@pytest.mark.parametrize("name", ["../coffee.jpg", "link.jpg", "up/coffee.jpg"])
@pytest.mark.parametrize("argument", ["image", "keep_mask", "output", "before", "after"])
def test_no_argument_leads_outside(call, photos, photo, tmp_path, argument, name):
    (photos / "link.jpg").symlink_to(photo)
    (photos / "up").symlink_to(tmp_path)
    scoring = {"before": "coffee.jpg", "after": "coffee.jpg", "request": "warmer"}
    tool, arguments = ("score", scoring) if argument in scoring else ("edit", EDIT)
    assert "not a path inside the allowed folders" in refusal(call(tool, **arguments | {argument: name}))
    assert set(tmp_path.iterdir()) == {photo, photos}


def test_links_at_the_default_places_are_not_written_through(call, photos, photo, tmp_path):
    (photos / "coffee-edited.jpg").symlink_to(tmp_path / "planted.jpg")
    assert call("edit", **EDIT).structured_content["output"] == str(photos / "coffee-edited-2.jpg")
    (photos / "abstract-edit-runs").rename(photos / "old-runs")
    (photos / "abstract-edit-runs").symlink_to(tmp_path)
    assert "not a path inside the allowed folders" in refusal(call("edit", **EDIT))
    assert set(tmp_path.iterdir()) == {photo, photos}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"editor": "gemini"}, "no argument 'editor'"),
        ({"budget": 100}, "no argument 'budget'"),
        ({"image": 3, "keep": 4}, "image: Input should be a valid string; keep:"),
        ({"image": "two\nlines.jpg"}, "is not a file"),
        ({"image": "notes.txt"}, "notes.txt"),
        ({"request": " "}, "The request is empty"),
        ({"output": "script.sh"}, "script.sh"),
    ],
)
def test_a_bad_call_is_one_line_and_leaves_nothing(call, photos, arguments, words):
    (photos / "notes.txt").write_text("Not a photo.")
    assert words in refusal(call("edit", **EDIT | arguments))
    assert {each.name for each in photos.iterdir()} == {"coffee.jpg", "notes.txt"}


def test_an_unknown_tool_is_one_line(call):
    assert "delete" in refusal(call("delete", image="coffee.jpg"))

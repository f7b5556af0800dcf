"""Every `sh` and `python` block of the manual, run in its page's order, with the stand-in as each service."""

import importlib
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image
from skimage import data

from abstract_edit.editors import diffusers_weights
from abstract_edit.editors.diffusers_presets import PRESETS
from tests.tiny_pipelines import save_tiny

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "demos/README.md", *sorted(ROOT.glob("docs/*.md"))]
OWN_SERVER = "http://localhost:8000"


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [(language, text) for language, text in found if language in languages]


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


@pytest.fixture
def readers_files(photo):
    room = Image.open(photo)
    room.save("room.jpg")
    room.save("room.heic", "JPEG")
    room.point([min(round(level * gain), 255) for gain in (1.1, 1, 0.8) for level in range(256)]).save(
        "room-cozier.jpg"
    )
    Image.fromarray(data.astronaut()).save("portrait.jpg")
    Path("photos").mkdir()
    for name, pixels in {"kitchen": data.coffee(), "cat": data.chelsea(), "pad": data.rocket()}.items():
        Image.fromarray(pixels).resize((180, 120)).save(f"photos/{name}.jpg")
    [(_, cases)] = blocks(ROOT / "docs/batch.md", "csv")
    Path("cases.csv").write_text(cases)
    Path("pairs.csv").write_text("source,edited,instruction\nroom.jpg,room-cozier.jpg,make it cozier\n")


@pytest.fixture
def tiny_hub(monkeypatch, tmp_path):
    names = {preset.repo: name for name, preset in PRESETS.items()}
    monkeypatch.setattr(diffusers_weights, "fetch", lambda repo: save_tiny(names[repo], tmp_path / names[repo]))


@each_of([page for page in PAGES if blocks(page, "sh", "python")])
def test_the_examples_run(page, readers_files, tiny_hub, service, command, monkeypatch):
    for language, written in blocks(page, "sh", "python"):
        text = written.replace(OWN_SERVER, service.url)
        if language == "python":
            exec(compile(text, page.name, "exec"), {"__name__": "example"})
            continue
        for words in filter(None, (shlex.split(line, comments=True) for line in text.splitlines())):
            while words and (words[0] == "export" or "=" in words[0]):
                if (setting := words.pop(0)) != "export":
                    monkeypatch.setenv(*setting.split("=", 1))
            if words:
                assert words[0] == "abstract-edit"
                ran = command(*words[1:])
                assert ran.status == 0, f"{shlex.join(words)}\n{ran.err}"


@each_of(PAGES)
def test_other_blocks_hide_no_example_and_name_real_benchmarks(page):
    for _, text in blocks(page, ""):
        assert not re.search(r"^(abstract-edit|from abstract_edit) ", text, re.MULTILINE)
    for module in re.findall(r"python -m (benchmarks\.\w+)", page.read_text(encoding="utf-8")):
        assert f"python -m {module}" in importlib.import_module(module).__doc__


@each_of(PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []

import runpy
import sys
import tempfile
from pathlib import Path

import pytest
from PIL import Image

from abstract_edit.testing import EditorContract
from demos.custom_editor import GelEditor
from tests.standins.replies import warmth

DEMOS = Path(__file__).parents[2] / "demos"


@pytest.fixture
def demo(monkeypatch, capsys, tmp_path):
    """Run a demo as a script, and give the lines that it printed."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(DEMOS / name), run_name="__main__")
        return capsys.readouterr().out.splitlines()

    return run


def test_the_single_pass_and_the_loop_share_a_sheet(demo, photo):
    *attempts, saved = demo("single_pass_against_loop.py", photo)
    assert attempts[0].startswith("Round 1, attempt 1, score ")
    assert Image.open(saved.removeprefix("Saved ")).width > 1000


def test_the_loop_improves_on_a_custom_editors_first_try(demo, photo):
    first, *later, _ = demo("custom_editor.py", photo)
    assert (first, later[-1][:7]) == ("Round 1, score 4.0: make it warmer", "Round 3")
    assert warmth(Image.open("coffee-edited.jpg")) > warmth(Image.open(photo)) + 10


class TestTheCustomEditor(EditorContract):
    @pytest.fixture
    def editor(self):
        return GelEditor()


def test_the_subgraph_edits_once_approved(demo, photo, monkeypatch, caplog):
    monkeypatch.setattr("builtins.input", lambda _: "y")
    *rubric, announcement = demo("subgraph.py", photo, "make it warmer")
    assert any("(change)" in line for line in rubric)
    assert warmth(Image.open(announcement.partition(": ")[2])) > warmth(Image.open(photo))
    assert not [record.message for record in caplog.records if record.name.startswith("langgraph")]


def test_the_subgraph_makes_no_edit_without_approval(demo, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "")
    demo("subgraph.py")
    (folder,) = Path("abstract-edit-runs").iterdir()
    assert not (folder / "attempts").exists()

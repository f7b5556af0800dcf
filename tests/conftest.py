import json
import os
from dataclasses import dataclass

import pytest
from PIL import Image
from skimage import data

from abstract_edit.cli.main import execute
from tests.standins import replies
from tests.standins.server import StandIn

OURS = ("ABSTRACT_EDIT_", "GOOGLE_", "GEMINI_", "OPENAI_", "OLLAMA_", "LANGSMITH_", "LANGCHAIN_")


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch, tmp_path):
    """No test sees the developer's keys, or writes in the checkout."""
    for name in [name for name in os.environ if name.startswith(OURS)]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def photo(tmp_path):
    """A small real photo, as `coffee.jpg` in the working directory."""
    path = tmp_path / "coffee.jpg"
    Image.fromarray(data.coffee()).resize((300, 200)).save(path, quality=92)
    return path


@pytest.fixture
def service(monkeypatch):
    """The stand-in, with the scripted VLM behind it and the product pointed at it."""
    with StandIn(replies.answer) as stand_in:
        for name, value in stand_in.env.items():
            monkeypatch.setenv(name, value)
        yield stand_in


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def command(capsys):
    """Run `abstract-edit` in this process."""

    def run(*arguments):
        status = execute([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run

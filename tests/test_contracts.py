"""Every editor and every critic that ships, through the suites that a custom one can use too."""

import pytest
from langchain_openai import ChatOpenAI

from abstract_edit import Studio
from abstract_edit.editors.diffusers import DiffusersEditor
from abstract_edit.testing import CriticContract, EditorContract, FakeCritic, FakeEditor
from tests.tiny_pipelines import save_tiny


@pytest.fixture(scope="module")
def tiny_klein(tmp_path_factory):
    folder = tmp_path_factory.mktemp("klein")
    save_tiny("klein", folder)
    return str(folder)


class TestEditors(EditorContract):
    @pytest.fixture(params=["grade", "gemini", "openai", "diffusers", "fake"])
    def editor(self, request, service):
        if request.param == "diffusers":
            return DiffusersEditor(request.getfixturevalue("tiny_klein"))
        return FakeEditor() if request.param == "fake" else Studio(request.param).crew.editor


class TestCritics(CriticContract):
    @pytest.fixture(params=["local", "gemini", "openai", "ollama:seer", "instance", "fake"])
    def critic(self, request, service):
        made = {"instance": lambda: ChatOpenAI(model="seer"), "fake": FakeCritic}.get(request.param)
        return Studio(critic=made() if made else request.param).crew.critic

import os
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import pytest
from huggingface_hub import constants

from abstract_edit import edit
from abstract_edit.api import doctor
from abstract_edit.perception import weights


@pytest.fixture
def found(command):
    """A new checkup's findings by name, beside its own fields."""

    def check():
        ran = command("doctor", "--json")
        assert (ran.status, ran.err) == (0, "")
        return ran.json | {each["name"]: each for section in ran.json["sections"].values() for each in section}

    return check


def test_it_opens_no_connection_loads_no_model_and_writes_nothing(service, tmp_path):
    code = (
        "import sys; seen = []; sys.addaudithook(lambda event, _: seen.append(event));"
        "from abstract_edit.cli.main import execute; execute(['doctor']);"
        "assert not {'socket.connect', 'socket.getaddrinfo'} & set(seen) and 'transformers' not in sys.modules"
    )
    chosen = {"ABSTRACT_EDIT_EDITOR": "gemini", "ABSTRACT_EDIT_CRITIC": "ollama:qwen3-vl"}
    ran = subprocess.run([sys.executable, "-c", code], env=os.environ | chosen, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "critic ollama:qwen3-vl" in ran.stdout
    assert (service.requests, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("scheme", ["http", "nonsense"])
def test_keys_and_addresses_are_named_and_never_shown(command, monkeypatch, scheme, flags):
    keys = ["GEMINI_API_KEY", "OPENAI_API_KEY", "ABSTRACT_EDIT_CRITIC_API_KEY"]
    addresses = ["GOOGLE_GEMINI_BASE_URL", "OPENAI_BASE_URL", "OLLAMA_HOST", "ABSTRACT_EDIT_CRITIC_BASE_URL"]
    for name in keys + addresses:
        monkeypatch.setenv(name, "hush-key" if name in keys else f"{scheme}://me:hush@127.0.0.1:9/hush")
    monkeypatch.setenv("ABSTRACT_EDIT_EDITOR", "openai")
    ran = command("doctor", *flags)
    assert all(name in ran.out for name in keys + addresses)
    assert not any(private in ran.out + ran.err for private in ("hush", "127.0.0.1"))


def test_a_key_alone_selects_nothing(found, monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "a-key")
    findings = found()
    assert findings["selected"]["detail"] == "editor grade, critic local, planner local: photos stay on this machine"
    assert (findings["Gemini"]["state"], findings["OpenAI"]["state"]) == ("ready", "absent")


@pytest.mark.parametrize(("editor", "fix"), [("gemini", "GOOGLE_API_KEY"), ("gimp", "grade"), ("diffusers", "VLM")])
def test_variables_that_no_run_could_use_are_a_problem(found, monkeypatch, editor, fix):
    monkeypatch.setenv("ABSTRACT_EDIT_EDITOR", editor)
    findings = found()
    assert (findings["usable"], findings["selected"]["state"]) == (False, "problem")
    assert fix in findings["selected"]["fix"]


def test_a_new_machine_is_told_its_download_and_when_that_cannot_happen(found, monkeypatch, tmp_path, service):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    assert (found()["usable"], found()["download_mb"] > 1000) == (True, True)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert (found()["usable"], "HF_HUB_OFFLINE" in found()["cache"]["fix"]) == (False, True)
    monkeypatch.setenv("ABSTRACT_EDIT_EDITOR", "gemini")
    assert found()["usable"]


def test_the_listed_models_and_sizes_are_those_that_a_run_uses(found, photo):
    edit(photo, "make it cozier", keep="the cup", rounds=1)
    assert weights.revisions()
    assert weights.revisions().keys() <= doctor.LOCAL_MODELS.keys()
    for repo in weights.revisions():
        files, size = doctor.LOCAL_MODELS[repo]
        folder = weights.model_folder(repo, files)
        assert sum((folder / file).stat().st_size for file in files) / 1e6 == pytest.approx(size, abs=1)
        assert found()[repo]["state"] == "ready"


def test_a_simulated_card_is_shown_with_its_memory(found, monkeypatch):
    import torch

    monkeypatch.setattr(doctor, "version", lambda name: "2.13.0")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (20e9, 24e9))
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "A card")
    assert found()["GPU"]["detail"] == "A card, 20.0 of 24.0 GB free"


def test_programs_on_the_path_are_noticed(found, monkeypatch, tmp_path):
    monkeypatch.setattr(doctor, "version", lambda name: "2.13.0+cpu")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (found()["Ollama"]["state"], found()["GPU"]["fix"]) == ("absent", None)
    for program in ("ollama", "nvidia-smi"):
        Path(program).touch(mode=0o755)
    assert (found()["Ollama"]["state"], "CUDA build" in found()["GPU"]["fix"]) == ("ready", True)


def test_a_missing_extra_comes_with_its_command(found, monkeypatch):
    def without_gradio(name):
        if name == "gradio":
            raise PackageNotFoundError(name)
        return version(name)

    monkeypatch.setattr(doctor, "version", without_gradio)
    findings = found()
    assert (findings["demos"]["fix"], findings["mcp"]["state"]) == ('pip install "abstract-edit[demos]"', "ready")


def test_a_place_that_cannot_hold_runs_is_a_problem(found, tmp_path):
    assert str(tmp_path / "abstract-edit-runs") in found()["run folders"]["detail"]
    Path("abstract-edit-runs").touch()
    assert found()["run folders"]["state"] == "problem"

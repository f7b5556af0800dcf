import huggingface_hub
import pytest
from transformers.utils import logging

from abstract_edit.core.errors import AccessError
from abstract_edit.perception import networks
from abstract_edit.perception.weights import model_folder, revisions


def test_a_cached_model_needs_no_request(monkeypatch):
    folder = model_folder(networks.DINO, ["config.json"])
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_: pytest.fail("The hub was asked."))
    assert model_folder(networks.DINO, ["config.json"]) == folder
    assert revisions()[networks.DINO] == folder.name


def test_a_first_run_offline_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(AccessError, match=r"^The model facebook/dinov2-small .* Go online .*\.$"):
        model_folder(networks.DINO, ["config.json"])


def test_loading_is_silent_and_leaves_the_settings_as_they_were(capfd):
    model_folder(networks.SAM, networks.WEIGHTS)
    capfd.readouterr()
    level = logging.get_verbosity()
    with networks.loading():
        networks.sam.__wrapped__()
    assert capfd.readouterr() == ("", "")
    assert (logging.get_verbosity(), logging.set_tqdm_hook(None)) == (level, None)

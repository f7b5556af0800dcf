"""Downloads through the real client, from a stand-in hub on this machine."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.tiny_pipelines import save_tiny

COMMIT = "c0ffee" + "0" * 34
REFUSALS = {"gated": (401, "GatedRepo"), "missing": (404, "RepoNotFound"), "plain": (404, "EntryNotFound")}
CLIENT = """
import json
from huggingface_hub import constants
from abstract_edit.core.errors import AccessError
from abstract_edit.editors import diffusers_weights as weights

def outcome(repo):
    try:
        folder = weights.fetch(repo)
    except AccessError as error:
        return str(error)
    return f"{type(weights.load(folder, 'float32')).__name__} at {weights.revision(repo, folder)}"

online = {name: outcome(f"test/{name}") for name in ("tiny", "gated", "missing", "plain")}
constants.HF_HUB_OFFLINE = True
print(json.dumps(online | {"cached": outcome("test/tiny"), "offline": outcome("test/other")}))
"""


def hub_of(folder):
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    ids = {name: hashlib.sha1(data).hexdigest() for name, data in files.items()}

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            path = self.path.partition("?")[0]
            repo = path.partition("test/")[2].partition("/")[0]
            if repo in REFUSALS:
                self.answer(REFUSALS[repo][0], b"", {"X-Error-Code": REFUSALS[repo][1]})
            elif "/resolve/" in path:
                name = path.split("/", 5)[5]
                self.answer(200, files[name], {"ETag": ids[name], "X-Repo-Commit": COMMIT})
            elif "/tree/" in path:
                tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": ids[name]} for name in files]
                self.answer(200, json.dumps(tree).encode(), {})
            else:
                info = {"id": "test/tiny", "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
                self.answer(200, json.dumps(info).encode(), {})

        do_HEAD = do_GET

        def answer(self, status, body, headers):
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

    return ThreadingHTTPServer(("127.0.0.1", 0), Hub)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """From one child process, since the client reads its address when it is imported."""
    with hub_of(save_tiny("klein", tmp_path_factory.mktemp("klein"))) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        env = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
        env |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(tmp_path_factory.mktemp("home"))}
        env |= {"HF_HUB_DISABLE_TELEMETRY": "1", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        client = subprocess.run([sys.executable, "-c", CLIENT], env=env, capture_output=True, text=True, check=False)
        hub.shutdown()
    assert client.returncode == 0, client.stderr
    return json.loads(client.stdout)


def test_a_downloaded_model_has_its_commit_and_then_works_offline(outcomes):
    assert outcomes["tiny"] == outcomes["cached"] == f"Flux2KleinPipeline at {COMMIT}"


@pytest.mark.parametrize(
    ("case", "advice"),
    [
        ("gated", "accept its licence"),
        ("missing", "check the name"),
        ("plain", "not a diffusers pipeline"),
        ("offline", "Go online"),
    ],
)
def test_a_model_that_cannot_be_had_says_what_to_do(case, advice, outcomes):
    assert advice in outcomes[case]

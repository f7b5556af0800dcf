import base64
import io
import json
import socket
import threading
from contextlib import contextmanager

import httpx2
import pytest
import uvicorn
from fastapi.testclient import TestClient
from PIL import Image

from abstract_edit import Studio
from abstract_edit.testing import FakeCritic, FakeEditor
from demos import service as demo
from tests.demos.stalling import StallingEditor


def post(studio, data, request="make it warmer", **limits):
    return TestClient(demo.service(studio, **limits)).post("/edits", files={"photo": data}, data={"request": request})


@contextmanager
def served(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()
        finally:
            server.should_exit = True
            thread.join()


def test_progress_comes_first_and_then_the_picture(photo, tmp_path):
    *progress, last = map(json.loads, post(Studio(FakeEditor(), FakeCritic()), photo.read_bytes()).iter_lines())
    assert {"progress": "Attempt 1 scores 5"} in progress
    assert last["record"]["score"] > 5
    picture = Image.open(io.BytesIO(base64.b64decode(last["image"])))
    assert (picture.size, picture.format, last["suffix"]) == ((300, 200), "JPEG", ".jpg")
    assert list(tmp_path.iterdir()) == [photo]


def test_the_clients_mistakes_are_its_own_statuses(photo):
    studio, data = Studio(), photo.read_bytes()
    assert post(studio, data, most_bytes=1000).status_code == 413
    assert post(studio, b"Not a photo.").status_code == 422
    assert "empty" in post(studio, data, "...").json()["detail"]
    beyond = post(studio, data, "add a unicorn")
    assert (beyond.status_code, "editor" in beyond.json()["detail"]) == (422, True)


def test_a_back_ends_failure_and_a_spent_budget_are_the_servers(photo, service):
    assert post(Studio("gemini", budget=0), photo.read_bytes()).status_code == 503
    service.inject("bad_key")
    assert post(Studio("gemini"), photo.read_bytes()).status_code == 502


@pytest.mark.parametrize("stalls_at", [1, 2], ids=["before the answer starts", "during the stream"])
def test_a_client_that_leaves_cancels_its_run(photo, stalls_at):
    editor = StallingEditor(stalls_at)
    upload = httpx2.Request("POST", "http://127.0.0.1/", files={"photo": photo.read_bytes()}, data={"request": "warm"})
    head = "".join(f"{name}: {value}\r\n" for name, value in upload.headers.items())
    with served(demo.service(Studio(editor, FakeCritic()))) as address:
        with socket.create_connection(address, timeout=60) as client:
            client.sendall(f"POST /edits HTTP/1.1\r\n{head}\r\n".encode() + upload.read())
            assert editor.stalled.wait(60)
            assert stalls_at == 1 or b"200 OK" in client.recv(100)
        assert editor.cancelled.wait(60)

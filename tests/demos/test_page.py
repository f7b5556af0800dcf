"""The Gradio page in a real browser, which can reach nothing but the page's own server."""

import os
import re
import shutil
import tempfile
import time
from contextlib import contextmanager

import pytest
from PIL import Image, ImageCms
from playwright.sync_api import expect, sync_playwright

from abstract_edit import Studio
from abstract_edit.testing import FakeCritic, FakeEditor
from demos.page import serving
from tests.demos.stalling import StallingEditor
from tests.standins.replies import warmth

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 90

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def visiting(studio):
    with serving(studio) as blocks, sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS).new_page()
        tab.set_default_timeout(PATIENCE * 1000)
        tab.route(lambda address: not address.startswith(blocks.local_url), lambda route: route.abort())
        tab.goto(blocks.local_url)
        yield tab


@pytest.fixture(autouse=True)
def visits(monkeypatch, tmp_path):
    """The visitors' folders that exist now."""
    monkeypatch.setattr(tempfile, "tempdir", os.fspath(tmp_path))
    monkeypatch.setenv("GRADIO_TEMP_DIR", "")  # so that it is put back afterwards
    return lambda: list(tmp_path.glob("abstract-edit-visit-*"))


def ask(tab, photo, request):
    tab.locator("input[type=file]").first.set_input_files(photo)
    expect(tab.get_by_role("link", name="KB")).to_be_visible()
    tab.get_by_label("What do you want?").fill(request)
    tab.get_by_role("button", name="Edit", exact=True).click()


def downloaded(tab):
    with tab.expect_download() as download:
        tab.get_by_text("Download at full size").click()
    return Image.open(download.value.path())


def leave(tab, visits):
    assert visits()
    tab.close()
    deadline = time.monotonic() + PATIENCE
    while visits() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not visits()


def test_a_visitor_edits_gives_feedback_and_leaves_nothing(photo, visits, tmp_path):
    profile, sideways = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), Image.Exif()
    sideways[0x0112] = 6
    Image.open(photo).save("phone.jpg", exif=sideways, icc_profile=profile)
    with visiting(Studio(FakeEditor(), FakeCritic())) as tab:
        progress = tab.get_by_label("Progress")
        ask(tab, "phone.jpg", "make it warmer")
        expect(progress).to_have_value(re.compile("Attempt 5 wins"))
        expect(tab.get_by_text("Attempt 1 scores 5")).to_be_visible()
        first = downloaded(tab)
        assert (first.size, first.info["icc_profile"]) == ((200, 300), profile)

        tab.get_by_label("What should change?").fill("warmer still")
        tab.get_by_role("button", name="Give feedback").click()
        expect(progress).to_have_value(re.compile("Attempt [6-9] wins"))
        assert warmth(downloaded(tab)) > warmth(first)
        leave(tab, visits)
    assert {each.name for each in tmp_path.rglob("*") if each.is_file()} == {"coffee.jpg", "phone.jpg"}


def test_a_mistake_is_explained_and_leaving_cancels_the_run(photo, visits):
    editor = StallingEditor(2)
    with visiting(Studio(editor, FakeCritic())) as tab:
        tab.get_by_role("button", name="Give feedback").click()
        expect(tab.get_by_label("Progress")).to_have_value("Edit a photo first.")
        ask(tab, photo, "make it warmer")
        expect(tab.get_by_text("Attempt 1 scores 5")).to_be_visible()
        assert editor.stalled.wait(PATIENCE)
        leave(tab, visits)
        assert editor.cancelled.is_set()

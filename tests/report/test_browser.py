"""The pages in a real Chromium, opened from files."""

import io
import shutil
from itertools import combinations

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import sync_playwright

from abstract_edit.report.batch_page import BatchEntry, batch_page
from abstract_edit.report.contest_page import contest_page
from abstract_edit.report.run_page import run_page
from tests.report.records import attempt, critique, standings, stored_contest, stored_run

CHROMIUM = shutil.which("chromium")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
MARKUP = '"></title><script>document.title="ran"</script><img src=x onerror=alert(1)>{{ 7*7 }}' + "W" * 90

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def show(browser, tmp_path):
    """Open a page. Afterwards it must have logged nothing, and asked for nothing but itself."""
    complaints, pages = [], []

    def opened(html, width=1200, **options):
        path = tmp_path / "page.html"
        path.write_text(html, "utf-8")
        page = browser.new_page(viewport={"width": width, "height": 900}, offline=True, **options)
        for event in ("console", "pageerror"):
            page.on(event, lambda complaint: complaints.append(str(complaint)))
        page.on("request", lambda sent: sent.url.startswith(("data:", path.as_uri())) or complaints.append(sent.url))
        page.goto(path.as_uri())
        pages.append(page)
        return page

    yield opened
    for page in pages:
        page.close()
    assert complaints == []


def warmth(element):
    red, _, blue = ImageStat.Stat(Image.open(io.BytesIO(element.screenshot())).convert("RGB")).mean
    return red - blue


def test_the_slider_and_its_views_work_from_the_keyboard(show, tmp_path):
    page = show(run_page(*stored_run(tmp_path, Image.new("RGB", (240, 160), "grey"))))
    seen = []
    for keys in (["Tab", "End"], ["Tab", "ArrowRight"], ["Shift+Tab", "Home"]):
        for key in keys:
            page.keyboard.press(key)
        seen.append(warmth(page.locator(".slider")))
    assert seen == pytest.approx([0, 24, 48], abs=3)  # the original, the single pass, the result


def test_the_slider_follows_a_drag_from_anywhere_on_the_picture(show, tmp_path):
    page = show(run_page(*stored_run(tmp_path)))
    frame = page.locator(".slider").bounding_box()
    page.mouse.move(frame["x"] + 0.8 * frame["width"], frame["y"] + 80)
    page.mouse.down()
    page.mouse.move(frame["x"] + 0.25 * frame["width"], frame["y"] - 40)
    assert page.locator(".handle").bounding_box()["x"] == pytest.approx(frame["x"] + 0.25 * frame["width"], abs=8)


@pytest.mark.parametrize("kind", ["run", "batch", "contest"])
def test_markup_stays_text_and_a_phone_never_scrolls_sideways(show, tmp_path, kind):
    attempts = [attempt(id, id, critique(7, MARKUP), prompt=MARKUP) for id in range(1, 13)]
    stored = stored_run(tmp_path, request=MARKUP, feedback=[MARKUP], unmet=[MARKUP], attempts=attempts)
    pages = {
        "run": lambda: run_page(*stored),
        "batch": lambda: batch_page(MARKUP, [BatchEntry(MARKUP, tmp_path, None), BatchEntry(MARKUP, None, "No.")]),
        "contest": lambda: contest_page(*stored_contest(tmp_path, words=MARKUP)),
    }
    page = show(pages[kind](), width=320)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert MARKUP in page.inner_text("main")
    assert page.locator("script").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_right_to_left_request_and_the_dark_scheme_are_followed(show, tmp_path):
    page = show(run_page(*stored_run(tmp_path, request="اجعلها أدفأ")), color_scheme="dark")
    assert page.locator("h1").evaluate("each => getComputedStyle(each).direction") == "rtl"
    assert max(Image.open(io.BytesIO(page.screenshot())).convert("RGB").getpixel((2, 2))) < 40


def test_a_batch_can_show_only_its_failures(show, tmp_path):
    stored_run(tmp_path)
    page = show(batch_page("cozier", [BatchEntry("good.jpg", tmp_path, None), BatchEntry("bad.jpg", None, "Empty.")]))
    page.locator("label", has_text="No result").click()
    assert page.locator(".card:visible h2").all_inner_texts() == ["bad.jpg"]


def test_the_plots_labels_stay_apart_when_every_arm_scores_the_same(show, tmp_path):
    page = show(contest_page(*stored_contest(tmp_path, standings=standings([5, 5, 5, 5], None))), width=320)
    labels = page.locator(".halo").evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert len(labels) == 5
    assert all(each["left"] >= 0 and each["right"] <= 320 for each in labels)
    for one, other in combinations(labels, 2):
        assert abs(one["y"] - other["y"]) > 14 or one["right"] <= other["left"] or other["right"] <= one["left"]

from pathlib import Path

from abstract_edit import edit
from abstract_edit.api.reporting import report
from abstract_edit.report.batch_page import BatchEntry, batch_page
from abstract_edit.report.page import save_page
from abstract_edit.testing import FakeCritic, FakeEditor
from tests.report.records import stored_contest, stored_run


def test_a_real_run_is_reported_after_its_folder_has_moved(command, photo, tmp_path):
    edit(photo, "make it cozier", editor=FakeEditor(), critic=FakeCritic(), run_dir="run")
    Path("run").rename("moved")
    ran = command("report", "moved")
    assert (ran.status, Path(ran.out.strip())) == (0, Path("moved/report.html"))
    html = Path("moved/report.html").read_text("utf-8")
    assert "make it cozier" in html
    assert tmp_path.name not in html


def test_a_hosted_run_with_feedback_is_reported_without_its_server(command, photo, service):
    assert command("run", photo, "make it cozier", "--editor", "gemini", "--rounds", 2, "--run-dir", "run").status == 0
    assert command("resume", "run", "--feedback", "less orange").status == 0
    html = report("run").read_text("utf-8")
    assert all(told in html for told in ("Rubric 1", "Rubric 2, after", "less orange", "It is as dull as before."))
    assert "127.0.0.1" in Path("run/run.json").read_text("utf-8")
    assert "127.0.0.1" not in html


def test_a_comparison_folder_gets_the_comparison_page(tmp_path):
    stored_contest(tmp_path)
    assert "Was the loop worth it?" in report(tmp_path).read_text("utf-8")


def test_our_own_report_is_brought_up_to_date(tmp_path):
    stored_run(tmp_path)
    first = report(tmp_path)
    stored_run(tmp_path, request="make it gloomy")
    assert report(tmp_path) == first
    assert "make it gloomy" in first.read_text("utf-8")


def test_an_edited_report_and_any_other_file_are_left_alone(tmp_path):
    stored_run(tmp_path)
    first, record = report(tmp_path), (tmp_path / "run.json").read_bytes()
    edited = first.read_bytes().replace(b"Every attempt", b"My attempts")
    first.write_bytes(edited)
    assert report(tmp_path).name == report(tmp_path).name == "report-2.html"
    assert report(tmp_path, tmp_path / "run.json").name == "run-2.json"
    assert (first.read_bytes(), (tmp_path / "run.json").read_bytes()) == (edited, record)


def test_the_output_may_be_a_file_or_a_folder(command, tmp_path):
    stored_run(tmp_path / "run")
    for output, written in (("new/page.html", "new/page.html"), ("other/", "other/report.html")):
        assert command("report", "run", "-o", output).status == 0
        assert Path(written).is_file()


def test_a_batch_folder_says_where_its_page_is(command):
    page = save_page(Path("out/report.html"), batch_page("cozier", [BatchEntry("a.jpg", None, "It is empty.")]))
    ran = command("report", "out")
    assert (ran.status, Path(ran.out.strip())) == (0, page)


def test_a_folder_with_nothing_to_report_is_a_usage_error(command, photo):
    Path("damaged").mkdir()
    Path("damaged/compare.json").write_text("{")
    for folder, told in (("nowhere", "holds no run"), (photo, "holds no run"), ("damaged", "is damaged")):
        ran = command("report", folder)
        assert ran.status == 2
        assert told in ran.err

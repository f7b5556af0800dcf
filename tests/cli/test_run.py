import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.standins import replies

COMMAND = [sys.executable, "-c", "from abstract_edit.cli.main import main; main()"]


def loaded_by(*arguments, env=None):
    """The exit status, and the top-level packages that the command imported."""
    code = (
        "import sys; from abstract_edit.cli.main import execute; status = execute(sys.argv[1:]);"
        "print(status, *{name.partition('.')[0] for name in sys.modules})"
    )
    ran = subprocess.run([sys.executable, "-c", code, *map(str, arguments)], capture_output=True, text=True, env=env)
    status, *packages = ran.stdout.splitlines()[-1].split()
    return int(status), set(packages)


def test_a_keyless_run_warms_the_photo_and_prints_its_summary(command, photo):
    ran = command("run", photo, "make it cozier")
    assert ran.status == 0
    assert all(words in ran.out for words in ("Entity", "single pass", "Stopped", "coffee-edited.jpg"))
    before, after = (np.asarray(Image.open(name), float).mean((0, 1)) for name in (photo, "coffee-edited.jpg"))
    assert after[0] / after[2] > before[0] / before[2]


def test_the_same_seed_gives_the_same_file(command, photo):
    for name in ("a.png", "b.png"):
        command("run", photo, "a grainy vintage look", "--seed", 7, "-o", name)
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def test_the_demo_runs(command):
    assert Image.open(command("demo", "--json").json["output"]).size == (600, 400)


def test_json_has_the_fixed_fields_with_paths_that_open_and_the_stored_record_has_no_absolute_one(command, photo):
    record = command("run", photo, "make it brighter", "--json").json
    assert {"format_version", "request", "status", "score", "unmet", "stop_reason"} <= record.keys()
    assert {"editor_calls", "model_calls", "cost_usd", "seconds"} <= record["usage"].keys()
    assert {"round", "prompt", "score", "diagnosis", "verdicts"} <= record["attempts"][0].keys()
    masks = [entity["mask"] for entity in record["rubric"]["entities"] if entity["mask"]]
    for path in [record["output"], record["single_pass"]["image"], *(a["image"] for a in record["attempts"]), *masks]:
        assert Image.open(path).size == (300, 200)
    assert str(photo.parent) not in Path(record["run_dir"], "run.json").read_text()


@pytest.mark.parametrize("vendor", ["gemini", "openai"])
def test_a_hosted_run_repairs_round_ones_faults_in_round_two(command, photo, service, vendor):
    ran = command("run", photo, "make it cozier", "--editor", vendor, "--json")
    first, second, *_ = service.of_kind("edit")
    assert first.text == "make it cozier"
    assert "Make the cup glow." in second.text and "Add no text" in second.text
    assert (ran.status, ran.json["attempts"][-1]["round"]) == (0, 3)
    assert ran.json["usage"]["editor_calls"] + ran.json["usage"]["model_calls"] == len(service.requests)
    assert "Your photo goes to" in ran.err
    assert Image.open(ran.json["output"]).size == (300, 200)


def test_a_hosted_run_imports_no_torch_and_sends_no_trace(photo, service):
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": service.url}
    status, packages = loaded_by("run", photo, "cozier", "--editor", "gemini", "--rounds", 1)
    assert status == 0 and "torch" not in packages
    code = "import atexit, langsmith.utils as u; atexit.register(lambda: print(u.tracing_is_enabled()));" + COMMAND[2]
    ran = subprocess.run(
        [sys.executable, "-c", code, "--help"], env=os.environ | tracing, capture_output=True, text=True
    )
    assert ran.stdout.endswith("False\n")


def test_a_vlm_drives_grade_whole_frame_first(command, photo, service):
    record = command("run", photo, "make it cozier", "--critic", "gemini", "--rounds", 2, "--json").json
    assert [list(each["plan"]["controls"]) for each in record["attempts"][:2]] == [
        ["whole frame"],
        ["whole frame", "cup"],
    ]
    assert service.of_kind("edit") == []


def test_a_key_alone_sends_nothing_and_earns_one_hint(command, photo, service):
    ran = command("run", photo, "brighter", "--rounds", 1)
    assert service.requests == []
    assert ran.err.count("--editor gemini") == 1


def test_one_generative_pass_with_the_local_critic_is_unscored(command, photo, service):
    ran = command("run", photo, "add a dog", "--editor", "gemini", "--critic", "local", "--rounds", 1, "--json")
    assert (ran.status, ran.json["status"], len(service.requests)) == (0, "unscored", 1)


def test_kept_pixels_are_the_originals(command, photo, service):
    mask = Image.new("L", (300, 200))
    mask.paste(255, (10, 150, 60, 190))
    mask.save("mask.png")
    options = ["--editor", "gemini", "--keep", "the cup", "--keep-mask", "mask.png", "--rounds", 1, "-o", "out.png"]
    record = command("run", photo, "cozier", *options, "--json").json
    same = (np.asarray(Image.open("out.png")) == np.asarray(Image.open(photo))).all(axis=2)
    cup = next(np.asarray(Image.open(e["mask"])) > 230 for e in record["rubric"]["entities"] if e["name"] == "the cup")
    assert cup.mean() > 0.05 and same[cup].mean() > 0.99
    assert same[150:190, 10:60].all() and not same[:20, :40].all()
    assert [each["expect"] for each in record["rubric"]["entities"] if each["keep"]] == ["preserve"] * 2


@pytest.mark.parametrize("words", [["cozier", "--keep", "the dog"], ["cozier, but leave the dog alone"]])
def test_something_to_keep_that_is_not_there_stops_before_any_edit(command, photo, service, words):
    service.answer = lambda request: replies.answer(request) | {"absent": ["the dog"]}
    ran = command("run", photo, *words, "--editor", "gemini")
    assert (ran.status, service.of_kind("edit")) == (2, [])
    assert "the dog" in ran.err


def test_a_new_viewpoint_keeps_the_editors_frame_and_says_so(command, photo, service):
    service.answer = lambda request: replies.answer(request) | {"reframes": True}
    service.paint = lambda request: request.images[0].rotate(90).resize((500, 500))
    ran = command("run", photo, "seen from above", "--editor", "gemini", "--rounds", 1, "--json")
    assert Image.open(ran.json["output"]).size == (500, 500)
    assert "framing" in ran.err


def test_new_content_is_declined_and_nothing_is_written(command, photo, tmp_path):
    ran = command("run", photo, "add a dog")
    assert ran.status == 4 and "--editor gemini" in ran.err
    assert list(tmp_path.iterdir()) == [photo]


def test_under_the_minimum_score_the_result_is_still_written(command, photo, service):
    ran = command("run", photo, "cozier", "--editor", "gemini", "--rounds", 1, "--min-score", 9.5, "-o", "out.jpg")
    assert ran.status == 5 and Path("out.jpg").exists()


def test_a_dry_run_makes_no_call_and_writes_nothing(command, photo, service, tmp_path):
    ran = command("run", photo, "cozier", "--editor", "gemini", "--dry-run")
    assert (ran.status, service.requests, list(tmp_path.iterdir())) == (0, [], [photo])
    assert "1 to 5" in ran.out and "$" in ran.out


BAD = {
    "missing file": (["nowhere.jpg", "cozier"], "nowhere.jpg"),
    "not an image": (["notes.jpg", "cozier"], "notes.jpg"),
    "empty request": (["coffee.jpg", " \u200b "], "empty"),
    "endless request": (["coffee.jpg", "warmer " * 600], "shorten"),
    "unknown editor": (["coffee.jpg", "cozier", "--editor", "gemeni"], "gemini[:MODEL]"),
    "unknown critic": (["coffee.jpg", "cozier", "--critic", "me"], "ollama:MODEL"),
    "missing key": (["coffee.jpg", "cozier", "--editor", "gemini"], "GOOGLE_API_KEY"),
    "blind critic": (["coffee.jpg", "cozier", "--editor", "diffusers"], "--rounds 1"),
    "no rounds": (["coffee.jpg", "cozier", "--rounds", "0"], "rounds"),
    "no request": (["coffee.jpg"], "REQUEST"),
    "negative budget": (["coffee.jpg", "cozier", "--budget", "-1"], "budget"),
    "over the input": (["coffee.jpg", "cozier", "-o", "./sub/../coffee.jpg"], "never overwritten"),
    "over a link to it": (["coffee.jpg", "cozier", "-o", "link.jpg"], "never overwritten"),
    "unwritable output": (["coffee.jpg", "cozier", "-o", "notes.jpg/out.jpg"], "Cannot write"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_gets_one_line_and_loses_nothing(command, photo, tmp_path, case):
    Path("notes.jpg").write_text("words")
    Path("link.jpg").hardlink_to(photo)
    Path("sub").mkdir()
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    ran = command("run", *BAD[case][0])
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert BAD[case][1] in ran.err
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


def test_bad_input_loads_no_model_and_no_graph():
    status, packages = loaded_by("run", "nowhere.jpg", "cozier")
    assert status == 2 and not packages & {"torch", "transformers", "langgraph", "langchain_core"}


def test_an_earlier_result_is_not_replaced_unless_named(command, photo, service):
    Path("coffee-edited.jpg").write_text("mine")
    record = command("run", photo, "cozier", "--editor", "gemini", "--rounds", 1, "--json").json
    assert (Path(record["output"]).name, Path("coffee-edited.jpg").read_text()) == ("coffee-edited-2.jpg", "mine")


def test_markup_and_control_codes_in_a_reply_stay_text(command, photo, service):
    service.answer = lambda request: json.dumps(replies.answer(request)).replace("Warmer.", r"[/bold]\u001b[2J")
    ran = command("run", photo, "cozier", "--editor", "gemini", "--rounds", 1)
    assert "[/bold]" in ran.out and "\x1b" not in ran.out + ran.err


def test_other_scripts_survive_a_legacy_console(photo, service):
    photo.rename("部屋 1.jpg")
    arguments = ["run", "部屋 1.jpg", "もっと暖かく", "--editor", "gemini", "--rounds", "1"]
    for extra in ([], ["--json"]):
        env = os.environ | {"PYTHONIOENCODING": "cp1252"}
        ran = subprocess.run([*COMMAND, *arguments, *extra], env=env, capture_output=True, check=True)
    assert Path(json.loads(ran.stdout)["output"]).name == "部屋 1-edited.jpg"
    assert service.of_kind("edit")[0].text == "もっと暖かく"


@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_resumes_without_paying_again(command, photo, service, how, status):
    def stop_at_the_plan(request):
        if request.kind == "PlanReply" and process.poll() is None:
            process.send_signal(how)
            process.wait()
        return replies.answer(request)

    service.answer = stop_at_the_plan
    process = subprocess.Popen(
        [*COMMAND, "run", photo, "cozier", "--editor", "gemini", "--rounds", "2", "--run-dir", "r"]
    )
    assert process.wait() == status
    ran = command("resume", "r", "--json")
    assert (ran.status, Path(ran.json["output"]).name) == (0, "coffee-edited.jpg")
    assert [len(service.of_kind(kind)) for kind in ("RubricReply", "edit", "CritiqueReply", "PlanReply")] == [
        1,
        3,
        3,
        2,
    ]
    assert [call["step"] for call in ran.json["usage"]["calls"] if not call["settled"]] == ["plan"]


def test_a_price_reaches_the_default_model_under_the_name_that_the_error_asks_for(command, photo, service):
    arguments = ["run", photo, "cozier", "--editor", "openai", "--budget", 2, "--dry-run"]
    asked = command(*arguments)
    name = asked.err.partition("--price ")[2].partition("=")[0]
    assert (asked.status, command(*arguments, "--price", f"{name}=5,30").status) == (2, 0)

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image
from skimage import data

from abstract_edit.bench.categories import categories
from abstract_edit.bench.selection import assign
from abstract_edit.bench.writing import Surveyed
from abstract_edit.core.errors import InputError

CURATE = ["bench", "curate", "photos", "--critic", "gemini", "-o", "cases.jsonl", "--workers", 1]


@pytest.fixture
def photos():
    Path("photos").mkdir()
    for name in ("coffee", "chelsea", "rocket"):
        Image.fromarray(getattr(data, name)()).resize((180, 120)).save(f"photos/{name}.png")
    Image.open("photos/rocket.png").save("photos/rocket copy.jpg")


def cases():
    return [json.loads(line) for line in Path("cases.jsonl").read_text().splitlines()]


def test_there_are_twelve_categories_in_four_domains_and_users_can_add_more():
    assert Counter(each.domain for each in categories().values()) == dict.fromkeys(
        ["logical", "social", "physical", "emotional"], 3
    )
    Path("more.yaml").write_text("safety: {domain: logical, about: Make it safe., suits: Workshops.}")
    assert categories(Path("more.yaml"))["safety"].origin == "yours"
    Path("more.yaml").write_text("safety: {domain: logical}")
    with pytest.raises(InputError, match=r"safety\.about"):
        categories(Path("more.yaml"))


def test_photos_go_to_the_emptiest_category_that_suits_them():
    fits = [{"mood": 3, "season": 2, "role": 0}] * 4 + [{"mood": 3, "season": 1, "role": 2}] * 2
    chosen = assign([Surveyed(Path(str(n)), str(n), b"", each) for n, each in enumerate(fits)], 1)
    assert Counter(name for _, name in chosen) == {"mood": 2, "season": 2, "role": 2}
    assert all(photo.fits[name] >= 2 for photo, name in chosen)


def test_curation_writes_labelled_cases_split_by_photo_and_a_rerun_is_free(command, photos, service):
    ran = command(*CURATE)
    assert ran.status == 0 and "1 copies of a photo" in ran.out
    assert len({case["category"] for case in cases()}) == len(cases()) == 6
    assert Counter(split for _, split in {(case["image"], case["split"]) for case in cases()}) == {
        "train": 2,
        "test": 1,
    }
    assert all(case["labels"].startswith("model-labelled") and case["edof"] == 4 for case in cases())
    paid = len(service.requests)
    assert command(*CURATE).status == 0
    assert len(service.requests) == paid and not Path("cases-2.jsonl").exists()


def test_an_explicit_instruction_in_disguise_and_a_near_duplicate_are_dropped(command, photos, service):
    scripted, wordings = service.answer, iter(["Paint it green", "Paint it red", "Somewhere to rest"])

    def answer(request):
        if request.kind == "Pair":
            return {"abstract": next(wordings, "Somewhere to rest."), "explicit": "Dim the lamp."}
        return scripted(request) | ({"kind": "explicit"} if re.search(r'request: "Paint', request.text) else {})

    service.answer = answer
    ran = command(*CURATE, "--per-photo", 1)
    assert [case["request"] for case in cases()] == ["Somewhere to rest"]
    assert "1 instructions that were not abstract, 1 near-duplicate" in ran.out


def test_curation_keeps_to_its_budget_across_reruns(command, photos, service):
    assert command(*CURATE, "--budget", 0.09).status == 2
    paid = len(service.requests)
    assert command(*CURATE, "--budget", 0.09).status == 2
    assert len(service.requests) == paid > 0
    assert sum(map(float, Path("cases.jsonl.work/spent.txt").read_text().split())) <= 0.09


def test_curated_cases_run_and_are_analysed_beside_pictures_made_elsewhere(command, photos, service):
    command(*CURATE, "--per-photo", 1)
    Path("theirs").mkdir()
    for case in cases()[:2]:
        Image.open(case["image"]).convert("L").save(f"theirs/{case['id']}.jpg")
    running = ["bench", "run", "--cases", "cases.jsonl", "-o", "out", "--editor", "gemini", "--rounds", 2]
    running += ["--candidates", 1, "--judge", "openai:judge", "--outputs", "theirs=theirs"]
    assert command(*running).status == 0
    paid = len(service.requests)
    assert command(*running).status == 0 and len(service.requests) == paid
    assert command(*running, "--judge", "gemini").status == 2

    tables = {table["name"]: table for table in command("bench", "analyze", "out", "--json").json["tables"]}
    counts = {
        name.split(", ")[-1]: [each["count"] for each in row[1:]] for name, row in tables["leaderboard"]["rows"].items()
    }
    assert counts == {"loop": [3, 0, 0], "single pass": [3, 0, 0], "theirs": [2, 0, 1]}
    assert len(tables) == len(list(Path("out/tables").iterdir())) == 7
    assert "Failure rate by action" in Path("out/report.html").read_text()
    assert "Leaderboard" in command("bench", "analyze", "out").out
    assert len(service.requests) == paid

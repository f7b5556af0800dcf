import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from abstract_edit.api.confinement import Confinement
from abstract_edit.core.errors import InputError


@pytest.fixture
def allowed(tmp_path):
    for name in ("photos/sub/a.jpg", "photos-private/secret.jpg", "more/b.jpg"):
        Path(name).parent.mkdir(parents=True)
        Path(name).touch()
    links = {"out": "../photos-private", "in": "sub", "loop": "loop", "dangling": "../photos-private/new.jpg"}
    for name, target in links.items():
        Path("photos", name).symlink_to(target)
    return Confinement(["photos", "more"])


def test_names_and_links_that_stay_inside_give_the_real_file(allowed, tmp_path):
    for name in ("sub/a.jpg", "in/a.jpg", "sub/../sub/a.jpg", str(tmp_path / "photos/sub/a.jpg")):
        assert allowed.file(name) == tmp_path / "photos/sub/a.jpg"
    assert allowed.file("../more/b.jpg") == tmp_path / "more/b.jpg"


@pytest.mark.parametrize(
    "name",
    [
        "..",
        "../photos-private/secret.jpg",
        "../photos-private/absent.jpg",
        "out/secret.jpg",
        "dangling",
        "loop",
        "loop/../out/secret.jpg",
        "absent/../out/secret.jpg",
        "~/a.jpg",
        "~nobody-of-this-name/a.jpg",
        "a\0.jpg",
        "a" * 5000,
        "\ud800",
    ],
    ids=lambda name: ascii(name[:30]),
)
def test_every_other_name_gets_the_same_refusal(allowed, name, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(InputError, match="is not a path inside the allowed folders"):
        allowed.place(name)


@settings(
    derandomize=True, deadline=None, max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.sampled_from(["..", ".", "sub", "in", "out", "loop", "dangling", "absent", "photos"]), max_size=6))
def test_a_place_that_is_given_really_lies_inside(allowed, tmp_path, parts):
    try:
        place = allowed.place("/".join(parts))
    except InputError:
        return
    assert place.is_relative_to(tmp_path / "photos")
    assert not any(each.is_symlink() for each in (place, *place.parents))


def test_only_an_ordinary_file_is_read(allowed):
    os.mkfifo("photos/pipe.jpg")
    for name in ("pipe.jpg", "sub", "absent.jpg"):
        with pytest.raises(InputError, match="is not a file"):
            allowed.file(name)


@pytest.mark.parametrize("name", ["", "absent", "photos/sub/a.jpg"])
def test_only_folders_can_be_opened(allowed, name):
    with pytest.raises(InputError, match="is not a folder"):
        Confinement([name])

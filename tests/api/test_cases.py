import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from abstract_edit.api.cases import read_cases
from abstract_edit.core.errors import InputError

PROPERTY = settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        (tmp_path / "cases.csv").write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return read_cases("cases.csv", required=("image", "request"), paths=("image",))

    return read


@pytest.mark.parametrize(
    "text",
    [
        'image,request\nin/a.jpg,"warm, calm"\n',
        "\ufeffImage ; REQUEST\r\n;\r\nin\\a.jpg; warm, calm \r\n;;;\r\n",
        "sep=;\nimage;request\nin/a.jpg;warm, calm",
        'Shoot of 3 May, "final\n\nsource\tinstruction\t\nin/a.jpg\twarm, calm\t\n',
        ',image,request\r0, in/a.jpg, "warm, calm" \r',
        '```csv\nimage,request\nimage,request\nin/a.jpg,"warm, calm"\n```\n',
        '# remark\n{"Source": "in\\\\a.jpg", "Instruction": "warm, calm"},\n\n',
    ],
)
def test_a_row_means_the_same_however_it_was_saved(read, tmp_path, text):
    (case,) = read(text)
    assert (case.path("image"), case["request"]) == (tmp_path / "in" / "a.jpg", "warm, calm")
    assert (case.path("source"), case["instruction"]) == (tmp_path / "in" / "a.jpg", "warm, calm")


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", "plus chaleureux, très doux"),
        ("cp1252", "más acogedor"),
        ("cp1251", "сделай уютнее"),
        ("cp932", "もっと暖かく"),
        ("utf-16", "gemütlich"),
        ("utf-8-sig", "更温馨"),
    ],
)
def test_one_short_row_is_read_in_its_own_encoding(read, encoding, words):
    assert read(f"image;request\r\nroom.jpg;{words}\r\n", encoding)[0]["request"] == words


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("image,request\na.jpg,warm\nb.jpg,warm, calm\n", "Line 3 .*'calm'.*double quotes"),
        ('image,request\na.jpg,"warm\nb.jpg,calm\n', "Line 2 .*close each quote"),
        ("image,request,Request\na.jpg,warm,cold\n", "two columns named 'request'"),
        ("image,prompt\na.jpg,warm\n", "no column for 'request'"),
        ("image,request\n,\n", "no cases"),
        ("", "no column"),
        ('[\n{"image": "a.jpg", "request": "warm"}\n]', "Line 1 .*one whole case on each line"),
        ('{"image": "a.jpg"}', "No line .*'request'"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00\xdf\xa4\xd2lZ\x01\x00\x00", "save it as CSV"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line_and_its_fix(read, content, said):
    with pytest.raises(InputError, match=said):
        read(content)


def test_an_empty_cell_is_an_error_of_its_own_row_alone(read):
    good, bad = read('image,request\na.jpg,"two\nlines"\nb.jpg\n')
    assert (good["request"], good.get("domain"), bad.get("request")) == ("two\nlines", None, None)
    with pytest.raises(InputError, match=r"Line 4 of cases\.csv has no request"):
        bad["request"]


def test_a_column_under_its_own_name_wins_over_its_synonym(read):
    assert read("source,image,request\nflickr,a.jpg,warm\n")[0]["image"] == "a.jpg"


def test_numbers_take_a_decimal_comma_and_words_are_refused(read):
    *fine, vague = read("image;request;human\n" + "".join(f"a;b;{n}\n" for n in ["7,5", "7.5", "", "n/a", "high"]))
    assert [case.number("human") for case in fine] == [7.5, 7.5, None, None]
    with pytest.raises(InputError, match=r"Line 6 .*'high'"):
        vague.number("human")


@PROPERTY
@given(
    st.lists(st.text("ab é暖,;\t\"'|\n", min_size=1).map(lambda words: f"x{words}x"), min_size=1),
    st.sampled_from(",;\t"),
)
def test_any_request_survives_a_round_trip(read, requests, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("image", "request"), *(("a.jpg", each) for each in requests)])
    lines = "\n".join(json.dumps({"image": "a.jpg", "request": each}, ensure_ascii=False) for each in requests)
    for text in (table.getvalue(), lines):
        assert [case["request"].split() for case in read(text)] == [each.split() for each in requests]

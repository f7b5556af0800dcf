import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from abstract_edit.report.privacy import diagnostic, scrubbed


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Cannot write /home/jo/out/a.jpg: No space left.", "Cannot write …/a.jpg: No space left."),
        ("/Users/Jo O'Neil/My Photos/a.jpg is damaged.", "…/a.jpg is damaged."),
        (r"Cannot read C:\Users\Jo Neil\a.jpg.", "Cannot read …/a.jpg."),
        (r"No such file: 'C:\\Users\\jo\\a.jpg'", "No such file: '…/a.jpg'"),
        (r"See \\nas\share\a.jpg", "See …/a.jpg"),
        ("~/clients/a.jpg is the input ../clients/b.jpg", "…/a.jpg is the input …/b.jpg"),
        ("Cannot write /home/jo: denied.", "Cannot write …/…: denied."),
        ("The run in clients/smith/run-1 is not whole.", "The run in …/run-1 is not whole."),
        ("diffusers:/srv/models/flux", "diffusers:…/flux"),
        ("diffusers:models/flux", "diffusers:…/flux"),
        ("file:///home/jo/a.jpg", "…/a.jpg"),
        ("The server at gpu-box:8000 is out of service.", "The server is out of service."),
        ("Gemini at proxy.example failed: not valid for 'proxy.example'.", "Gemini failed: not valid for '[address]'."),
        ("Ollama at [::1]:11434 has no model.", "Ollama has no model."),
        ("No answer from https://user:key@ai.example/v1?key=1.", "No answer from [address]."),
        ("Tried 192.0.2.7:8000, localhost and box:8000.", "Tried [address], [address] and [address]."),
        ("ollama:gemma3:27b ranked it 3/5.", "ollama:gemma3:27b ranked it 3/5."),
    ],
)
def test_an_error_loses_its_folders_and_servers(text, shown):
    assert diagnostic(text) == shown


@pytest.mark.parametrize(
    "words",
    [
        "make it black/white and/or 16:9, warm / cozy",
        "remove the server at the counter",
        "like 10:30 on 4/7/1976, at f/1.8",
        "<b>bold</b> </script><script>alert(1)</script>",
        "اجعلها أدفأ\nומוארת",
    ],
)
def test_ordinary_words_are_left_alone(words):
    assert scrubbed(words) == words


names = st.lists(st.from_regex(r"\.?[abé猫0][ab_.()&-]{0,4}", fullmatch=True), min_size=1, max_size=3).map(" ".join)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["/", "~/", "D:\\"]), st.lists(names, max_size=3), st.sampled_from(["", "in ", "'", "(", "x="]))
def test_no_folder_of_a_rooted_path_survives(root, folders, lead):
    path = root + ("\\" if "\\" in root else "/").join([*folders, "private", "photo.jpg"])
    assert scrubbed(f"{lead}{path} failed") == f"{lead}…/photo.jpg failed"

import asyncio
import importlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

import numpy as np
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command
from PIL import Image

import abstract_edit
from abstract_edit import Result, Studio, edit, edit_graph
from abstract_edit.core.errors import CancelledError, InputError
from abstract_edit.core.events import RoundDecided, RubricWritten
from abstract_edit.testing import FakeCritic, FakeEditor
from tests.agent.scripted import PHOTO, Scripted

THREAD = {"configurable": {"thread_id": "theirs"}}


@pytest.fixture
def studio():
    return Studio(FakeEditor(), FakeCritic())


class Theirs(TypedDict, total=False):
    image: str
    request: str
    output: str
    record: dict


def host(node):
    return StateGraph(Theirs).add_node("edit", node).add_edge(START, "edit").compile(checkpointer=InMemorySaver())


def test_a_path_bytes_and_an_image_give_the_same_picture_in_silence(photo, capfd, tmp_path):
    sources = [photo, str(photo), photo.read_bytes(), Image.open(photo)]
    results = [edit(source, "warmer", editor=FakeEditor(), critic=FakeCritic(), rounds=2) for source in sources]
    assert len({result.image.tobytes() for result in results}) == 1
    assert results[0].score > results[0].single_pass.score
    assert results[0].single_pass.image.size == (300, 200)
    assert capfd.readouterr() == ("", "")
    assert list(tmp_path.iterdir()) == [photo]


def test_a_result_is_never_saved_over_its_input(photo, studio):
    result = studio.edit(Image.open(photo), "warmer", rounds=1)
    with pytest.raises(InputError, match="never overwritten"):
        result.save(photo)
    assert Image.open(result.save("small.webp", max_size=90)).size == (90, 60)
    assert result._repr_jpeg_().startswith(b"\xff\xd8")


def test_a_misspelt_option_is_refused(photo):
    with pytest.raises(TypeError, match="budjet"):
        edit(photo, "warmer", budjet=1)


def test_eight_threads_sharing_a_studio_give_what_one_thread_does(photo):
    studio = Studio()
    requests = ["make it cozier", "make it gloomy", "too dark", "a vintage look"] * 2

    def run(request):
        result = studio.edit(photo, request)
        return result.image.tobytes(), result.attempts

    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(run, requests))
    assert together == [run(request) for request in requests[:4]] * 2


def test_many_calls_share_one_budget():
    script = Scripted()
    studio = Studio(script, script, budget=0.3)
    with ThreadPoolExecutor(4) as pool:
        for _ in range(4):
            pool.submit(studio.edit, PHOTO, "make it redder")
    assert 20 < len(script.calls) <= 30


def test_a_stream_gives_events_and_then_the_result(photo, studio):
    *events, result = studio.stream(photo, "warmer", rounds=2)
    assert isinstance(result, Result)
    assert [event.round for event in events if isinstance(event, RoundDecided)] == [1, 2]


def test_it_works_inside_a_running_event_loop(photo, studio):
    async def main():
        streamed = [event async for event in studio.astream(photo, "warmer", rounds=1)]
        result = await studio.aedit(photo, "warmer", rounds=1)
        scored = await studio.ascore(photo, result.image, "warmer")
        return streamed[-1].score, result.score, scored.score, studio.edit(photo, "warmer", rounds=1).score

    assert asyncio.run(main()) == (5, 5, 5, 5)


def test_cancelling_a_task_stops_its_calls():
    cancel, script = threading.Event(), Scripted()

    async def main():
        loop, written, gone = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

        def on_event(event):
            if isinstance(event, RubricWritten):
                loop.call_soon_threadsafe(written.set)
                cancel.wait(30)
            if isinstance(event, RoundDecided):
                gone.set()

        task = asyncio.create_task(Studio(script, script).aedit(PHOTO, "redder", on_event=on_event, cancel=cancel))
        await written.wait()
        task.cancel()
        await asyncio.to_thread(gone.wait, 30)

    asyncio.run(main())
    assert script.count("critique") == 0


def test_the_graph_is_a_node_of_another_with_its_checkpointer(photo, studio):
    graph = host(edit_graph(studio, rounds=2))
    state = graph.invoke({"image": str(photo), "request": "warmer"}, THREAD)
    assert Image.open(state["output"]).size == (300, 200)
    assert any("attempts" in each.checkpoint["channel_values"] for each in graph.checkpointer.list(None))


def test_it_pauses_for_approval_before_any_edit_and_follows_the_changed_rubric():
    PHOTO.save("photo.png")
    script = Scripted(scores=[9])
    graph = host(edit_graph(Studio(script, script), approve=True))
    rubric = graph.invoke({"image": "photo.png", "request": "redder"}, THREAD)["__interrupt__"][0].value
    assert script.calls == [("rubric", 1)]
    rubric["entities"][0]["goal"] = "Crimson."
    record = graph.invoke(Command(resume=rubric), THREAD)["record"]
    assert (record["rubric"]["entities"][0]["goal"], record["score"], script.count("rubric")) == ("Crimson.", 9, 1)


def test_a_rubric_that_is_turned_down_buys_no_edit():
    PHOTO.save("photo.png")
    script = Scripted()
    graph = host(edit_graph(Studio(script, script), approve=True))
    graph.invoke({"image": "photo.png", "request": "redder"}, THREAD)
    with pytest.raises(CancelledError):
        graph.invoke(Command(resume=False), THREAD)
    assert script.count("edit") == 0


def test_a_plain_call_inside_a_node_keeps_its_state_to_itself(photo, studio):
    def node(state):
        results = [studio.edit(photo, "warmer", rounds=1, run_dir=folder) for folder in (None, None, "a", "b")]
        assert [len(result.attempts) for result in results] == [1] * 4
        return {"output": results[-1].record.result}

    graph = host(node)
    graph.invoke({"request": "warmer"}, THREAD)
    assert not any("attempts" in each.checkpoint["channel_values"] for each in graph.checkpointer.list(None))
    assert studio.resume("a").usage.editor_calls == 1


def test_langgraph_json_names_a_graph_that_runs(photo):
    config = json.loads((Path(__file__).parents[2] / "langgraph.json").read_text())
    module, name = config["graphs"]["abstract-edit"].split(":")
    graph = getattr(importlib.import_module(module), name)()
    state = asyncio.run(graph.ainvoke({"image": str(photo), "request": "make it brighter"}))
    assert np.mean(Image.open(state["output"])) > np.mean(Image.open(photo))


def test_every_public_name_resolves():
    assert all(getattr(abstract_edit, name) for name in abstract_edit.__all__)

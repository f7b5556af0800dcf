"""A Gradio page: drop a photo, watch the rounds, then say what to change.

python demos/page.py
"""

import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import gradio as gr
from PIL.Image import Image

from abstract_edit import AbstractEditError, Result, Studio
from abstract_edit.api.background import streamed
from abstract_edit.api.narration import describe
from abstract_edit.core.events import AttemptJudged, AttemptMade, Event

Updates = Iterator[dict[gr.components.Component, object]]


class Visit:
    """One open tab. Feedback needs a run folder, which holds a private photo, so it goes when the visitor does."""

    def __init__(self) -> None:
        self.folder = TemporaryDirectory(prefix="abstract-edit-visit-")
        self.run_dir: Path | None = None
        self.cancel = threading.Event()
        self.writing = threading.Lock()

    def watch(self, run: Callable[..., Result]) -> Iterator[Event | Result]:
        """As `Studio.stream`, but for a resume too, and holding the folder until the run has really ended."""
        cancel = self.cancel = threading.Event()

        def work(tell: Callable[[Event], None]) -> Result:
            with self.writing:
                return run(on_event=tell, cancel=cancel)

        return streamed(work, cancel)

    def end(self) -> None:
        self.cancel.set()
        with self.writing:
            self.folder.cleanup()


def page(studio: Studio) -> gr.Blocks:
    visits: defaultdict[str | None, Visit] = defaultdict(Visit)

    def start(path: str | None, words: str, tab: gr.Request) -> Updates:
        if not path:
            yield {log: "Drop a photo first."}
            return
        visit = visits[tab.session_hash]
        folder = mkdtemp(dir=visit.folder.name)
        yield from show(visit, partial(studio.edit, path, words, run_dir=Path(folder, "run"), output=folder))

    def steer(words: str, tab: gr.Request) -> Updates:
        visit = visits[tab.session_hash]
        if not visit.run_dir:
            yield {log: "Edit a photo first."}
            return
        yield from show(visit, partial(studio.resume, visit.run_dir, words))

    def show(visit: Visit, run: Callable[..., Result]) -> Updates:
        said, tiles = ["Reading the photo"], dict[int, tuple[Image, str]]()
        yield {log: said[0], rounds: []}
        try:
            for event in visit.watch(run):
                if isinstance(event, Result):
                    visit.run_dir = Path(str(event.record.run_dir))
                    yield finished(event)
                    return
                if isinstance(event, AttemptMade) and event.image:
                    tiles[event.attempt.id] = (event.image, describe(event))
                if isinstance(event, AttemptJudged) and event.attempt.id in tiles:
                    tiles[event.attempt.id] = (tiles[event.attempt.id][0], describe(event))
                said.append(describe(event))
                yield {log: "\n".join(said[-6:]), rounds: [tiles[each] for each in sorted(tiles)]}
        except AbstractEditError as error:
            yield {log: str(error)}  # not gr.Error, which would read a visitor's or a model's words as HTML

    def finished(result: Result) -> dict[gr.components.Component, object]:
        run, best = result.record, result.best.attempt
        verdict = f"Attempt {best.id} wins. Score: {run.score}, against {run.single_pass.score} for a single pass."
        told = [verdict, best.rationale, *(f"Not done: {words}" for words in run.unmet), run.error]
        return {
            log: "\n".join(filter(None, told)),
            slider: (run.original, result.preview(best)),
            download: gr.DownloadButton(value=run.output, interactive=True),
            feedback: "",
        }

    def leave(tab: gr.Request) -> None:
        if visit := visits.pop(tab.session_hash, None):
            visit.end()

    blocks = gr.Blocks(title="abstract-edit", analytics_enabled=False, delete_cache=(600, 3600))
    with blocks:
        gr.Markdown("# Edit a photo by intent")
        gr.Markdown(f"Your photo goes to {' and '.join(studio.services) or 'no other machine'}.")
        with gr.Row():
            with gr.Column(scale=1):
                # Not gr.Image, which would decode it first: the file itself has the profile and the orientation.
                photo = gr.File(label="Photo", height=150)
                request = gr.Textbox(label="What do you want?", placeholder="make it cozier")
                edit = gr.Button("Edit", variant="primary")
                feedback = gr.Textbox(label="What should change?", placeholder="less orange")
                again = gr.Button("Give feedback")
                log = gr.Textbox(label="Progress", lines=8, interactive=False)
            with gr.Column(scale=2):
                slider = gr.ImageSlider(label="Before and after", interactive=False, max_height=420, buttons=[])
                download = gr.DownloadButton("Download at full size", interactive=False)
                rounds = gr.Gallery(label="Attempts", columns=4, fit_columns=False, object_fit="contain", buttons=[])
        shown = [log, rounds, slider, download, feedback]
        gr.on([edit.click, request.submit], start, [photo, request], shown, show_progress_on=log, concurrency_limit=4)
        gr.on([again.click, feedback.submit], steer, [feedback], shown, show_progress_on=log, concurrency_limit=4)
        blocks.unload(leave)
    return blocks


@contextmanager
def serving(studio: Studio) -> Iterator[gr.Blocks]:
    """Gradio keeps its own copies of what goes in and out, and leaves some behind: give it a folder that we remove."""
    with TemporaryDirectory(prefix="abstract-edit-page-") as cache:
        os.environ["GRADIO_TEMP_DIR"] = cache
        blocks = page(studio)
        blocks.launch(
            server_name="127.0.0.1",
            share=False,
            max_file_size="50mb",
            run_history=False,
            footer_links=[],
            prevent_thread_lock=True,
        )
        try:
            yield blocks
        finally:
            blocks.close()


if __name__ == "__main__":
    with serving(Studio(budget=5)) as served:
        served.block_thread()

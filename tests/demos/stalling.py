import itertools
import threading

from abstract_edit.core.errors import CancelledError
from abstract_edit.testing import FakeEditor


class StallingEditor(FakeEditor):
    """From its nth edit on, it waits for its run to be cancelled."""

    def __init__(self, nth):
        self.stalled, self.cancelled = threading.Event(), threading.Event()
        self._countdown = itertools.count(nth - 1, -1)

    def edit(self, scene, plan):
        if next(self._countdown) <= 0:
            self.stalled.set()
            try:
                scene.meter.wait(90)
            except CancelledError:
                self.cancelled.set()
                raise
        return super().edit(scene, plan)

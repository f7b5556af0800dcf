"""One call to each hosted back end, for tests that stay below the graph."""

from dataclasses import dataclass, field

from PIL import Image
from pydantic import BaseModel, Field

from abstract_edit.core.plan import Plan
from abstract_edit.core.protocols import Scene
from abstract_edit.editors.gemini import GeminiEditor
from abstract_edit.editors.openai import OpenAIEditor
from abstract_edit.ledger import Budget, Ledger
from abstract_edit.models.endpoint import Endpoint
from abstract_edit.models.gemini import gemini_chat
from abstract_edit.models.openai import ollama_chat, openai_chat
from abstract_edit.store import MemoryStore

PHOTO = Image.linear_gradient("L").resize((96, 64)).convert("RGB")
BUILDERS = {
    "gemini edit": lambda endpoint: GeminiEditor(None, endpoint),
    "openai edit": lambda endpoint: OpenAIEditor("gpt-image-2.5-flare", endpoint),
    "gemini chat": lambda endpoint: gemini_chat(None, endpoint),
    "openai chat": lambda endpoint: openai_chat(None, endpoint),
    "ollama chat": lambda endpoint: ollama_chat("qwen3-vl", endpoint),
}


class Mark(BaseModel):
    score: int = Field(ge=1, le=10)
    why: str = ""


@dataclass
class PatientMeter:
    """A real ledger's meter that notes each wait and skips it."""

    budget: float | None = None
    waits: list = field(default_factory=list)

    def __post_init__(self):
        self.ledger = Ledger(MemoryStore(), Budget(self.budget))
        self.call = self.ledger.meter("edit").call

    def wait(self, seconds):
        self.ledger.meter("edit").wait(0)
        if seconds:
            self.waits.append(seconds)

    @property
    def costs(self):
        return [call.cost_usd for call in self.ledger.calls]


def build(route, **endpoint):
    return BUILDERS[route](Endpoint(**endpoint))


def use(backend, meter=None, text="make it cozier", photo=PHOTO, full_size=None):
    meter = meter or PatientMeter()
    if hasattr(backend, "edit"):
        return backend.edit(Scene(photo, text, meter, full_size or photo.size), Plan(general=text))
    return backend.ask(meter, "Judge the photo.", [photo, text], Mark)

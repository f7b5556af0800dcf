"""What curation asks of a VLM about one photo. Every reply is stored, so that a rerun pays for none again."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL.Image import Image
from pydantic import BaseModel, Field

from abstract_edit.api.studio import Studio
from abstract_edit.api.trials import digest
from abstract_edit.bench.categories import Category, Pair, Persona
from abstract_edit.core.errors import InputError
from abstract_edit.core.protocols import Scene
from abstract_edit.core.rubric import Rubric
from abstract_edit.critics.vlm import VlmCritic
from abstract_edit.imaging.opening import open_photo
from abstract_edit.ledger import Ledger
from abstract_edit.prompts import render
from abstract_edit.store import FolderStore, MemoryStore

LEAST_EDOF = 3
TRIES = 2


class Fit(BaseModel):
    category: str
    fit: int = Field(ge=0, le=3)


class RelevanceReply(BaseModel):
    scene: str
    fits: list[Fit]


@dataclass(frozen=True)
class Surveyed:
    path: Path
    fingerprint: str
    thumbnail: bytes
    """16 by 16 grey pixels, to find copies of one photo."""
    fits: dict[str, int]


@dataclass(frozen=True)
class Commission:
    photo: Surveyed
    name: str
    """The category's."""
    category: Category
    persona: Persona


@dataclass(frozen=True)
class Written:
    commission: Commission
    pair: Pair
    edof: int


def writer_of(studio: Studio) -> VlmCritic:
    if not isinstance(studio.crew.critic, VlmCritic):
        raise InputError("Curation needs a VLM to write the instructions: add --critic gemini, openai or ollama:MODEL.")
    return studio.crew.critic


def survey(folder: Path, categories: Mapping[str, Category], studio: Studio, path: Path) -> Surveyed:
    """How well the photo suits each category, from 0 to 3."""
    image, chat = open_photo(path).working_copy(), writer_of(studio).chat
    system = render("relevance.system", categories=categories)
    reply = FolderStore(folder).once(
        f"relevance-{digest(chat.about.name, system, image)}",
        RelevanceReply,
        lambda: chat.ask(_scene(studio, image, "").meter, system, ["The photo:", image], RelevanceReply),
    )
    given = {each.category.strip().casefold(): each.fit for each in reply.fits}
    fits = {name: given.get(name.casefold(), 0) for name in categories}
    return Surveyed(path, digest(image), image.convert("L").resize((16, 16)).tobytes(), fits)


def write(folder: Path, studio: Studio, commission: Commission) -> Written | None:
    """A pair whose first half is abstract on this photo, as the critic reads it afresh. `None` if no try was."""
    image, critic, store = open_photo(commission.photo.path).working_copy(), writer_of(studio), FolderStore(folder)
    system, rejected = render("pair.system"), None
    for _ in range(TRIES):
        task = render("pair.user", **vars(commission), rejected=rejected)
        name = digest(critic.about.name, system, task, image)
        ask = partial(critic.chat.ask, _scene(studio, image, "").meter, system, [image, task], Pair)
        pair = store.once(f"pair-{name}", Pair, ask)
        read = store.once(
            f"check-{name}", Rubric, partial(critic.write_rubric, _scene(studio, image, pair.abstract), None)
        )
        if read.kind == "abstract" and read.edof and read.edof >= LEAST_EDOF:
            return Written(commission, pair, read.edof)
        rejected = pair.abstract
    return None


def _scene(studio: Studio, image: Image, request: str) -> Scene:
    return Scene(image, request, Ledger(MemoryStore(), studio.budget).meter("curate"), image.size)

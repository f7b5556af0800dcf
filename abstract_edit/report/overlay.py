"""The paper's picture: each entity tinted from red to green by its rank, and labelled."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageEnhance

from abstract_edit.core.critique import Verdict
from abstract_edit.core.rubric import Box, Entity, Rubric
from abstract_edit.report.labels import Spot, free_spot, in_rows, label
from abstract_edit.report.lettering import BACKDROP, drawable
from abstract_edit.report.ranks import SHADES
from abstract_edit.store import Store

_LONG_SIDE = (800, 2048)
_LEAST_WIDTH, _FLATTEST = 560, 6
"""Room for labels, however thin the photo is."""
_MASK_TINT, _BOX_TINT = 0.45, 0.28
_MUTED = 0.3
"""The share of its colour that a tinted photo keeps, so that grass is not taken for a good rank."""


@dataclass(frozen=True)
class _Mark:
    name: str
    rank: int | None
    region: NDArray[np.uint8] | None
    """1 inside the entity. `None` for one with no place in the picture."""
    boxed: bool

    @property
    def area(self) -> int:
        return 0 if self.region is None else int(np.count_nonzero(self.region))


def overlay(image: Image.Image, rubric: Rubric | None, verdicts: Sequence[Verdict], store: Store) -> Image.Image:
    """`image` with its verdicts. Global entities, and any with no place or no room, go in a strip below it."""
    photo = _sized(image)
    marks = list(_marks(rubric, verdicts, store, photo.size))
    stage = Image.new("RGB", (max(photo.width, _LEAST_WIDTH), max(photo.height, photo.width // _FLATTEST)), BACKDROP)
    corner = ((stage.width - photo.width) // 2, (stage.height - photo.height) // 2)
    type_size = round(min(max(math.sqrt(stage.width * stage.height) / 34, stage.width / 60, 16), stage.width / 26))
    stage.paste(_tinted(photo, marks, line=max(2, type_size // 9)), corner)

    strip: list[Image.Image] = []
    placed: list[tuple[Image.Image, Spot]] = []
    for mark in sorted(marks, key=lambda mark: mark.area):
        tag = label(mark.name, mark.rank, type_size, widest=min(stage.width - 2 * type_size, 20 * type_size))
        if spot := _place(stage, corner, mark, tag.size, [spot for _, spot in placed]):
            placed.append((tag, spot))
        else:
            strip.append(tag)
    for tag, spot in placed:
        stage.paste(tag, spot[:2], tag)
    return _with_strip(stage, strip, gap=type_size // 2)


def _sized(image: Image.Image) -> Image.Image:
    longest = max(image.size)
    scale = min(max(longest, _LONG_SIDE[0]), _LONG_SIDE[1]) / longest
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS)


def _marks(rubric: Rubric | None, verdicts: Sequence[Verdict], store: Store, size: tuple[int, int]) -> Iterator[_Mark]:
    entities = {entity.name: entity for entity in rubric.entities} if rubric else {}
    judged = {verdict.entity: verdict for verdict in verdicts}
    for number, name in enumerate(entities | judged, 1):
        entity, verdict = entities.get(name), judged.get(name)
        words = drawable(name) or f"entity {number}"
        rank = verdict.rank if verdict else None
        if entity is None:
            assert verdict
            yield _Mark(f"{words} (new)" if verdict.new else words, rank, _boxed(verdict.box, size), boxed=True)
        elif entity.kind == "global":
            yield _Mark(words, rank, None, boxed=False)
        elif (mask := _masked(entity, store, size)) is not None:
            yield _Mark(words, rank, mask, boxed=False)
        else:
            yield _Mark(words, rank, _boxed(entity.box, size), boxed=True)


def _masked(entity: Entity, store: Store, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    if entity.mask is None or entity.mask not in store:
        return None
    region = (cv2.resize(store.mask(entity.mask), size) >= 0.5).astype(np.uint8)
    return region if region.any() else None


def _boxed(box: Box | None, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    if box is None:
        return None
    region = np.zeros(size[::-1], np.uint8)
    region[box.slices(*region.shape)] = 1
    return region


def _tinted(photo: Image.Image, marks: Sequence[_Mark], line: int) -> Image.Image:
    """Smaller entities lie on larger ones, and replace their tint: mixed tints would read as another rank."""
    regions = [(mark, mark.region) for mark in sorted(marks, key=lambda mark: -mark.area) if mark.region is not None]
    if not regions:
        return photo
    muted = ImageEnhance.Color(photo).enhance(_MUTED)
    tinted = muted.copy()
    for mark, region in regions:
        colour = Image.new("RGB", photo.size, SHADES[mark.rank].fill)
        tinted.paste(Image.blend(muted, colour, _BOX_TINT if mark.boxed else _MASK_TINT), mask=_soft(region))
    for mark, region in regions:
        edge = (region > 0) & (_depth(region) <= line)
        tinted.paste(SHADES[mark.rank].fill, mask=_soft(edge.astype(np.uint8)))
    return tinted


def _soft(region: NDArray[np.uint8]) -> Image.Image:
    return Image.fromarray(cv2.GaussianBlur(region * np.uint8(255), (3, 3), 0))


def _depth(region: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Each pixel's distance from the outside of the region, or of the frame."""
    return np.asarray(cv2.distanceTransform(np.pad(region, 1), cv2.DIST_L2, 5)[1:-1, 1:-1], np.float32)


def _place(
    stage: Image.Image, corner: tuple[int, int], mark: _Mark, size: tuple[int, int], taken: Sequence[Spot]
) -> Spot | None:
    """Where the label goes. If that is off its entity, a line is drawn from one to the other."""
    if mark.region is None:
        return None
    width, height = size
    left, top, across, _ = cv2.boundingRect(mark.region)
    x, y = cv2.minMaxLoc(_depth(mark.region))[3]
    if mark.area < 4 * width * height:  # the label would hide it
        aim = (x, top - height)
    else:
        aim = (left + min(width + height // 2, across) // 2, top + height * 3 // 4) if mark.boxed else (x, y)
    spot = free_spot(size, (aim[0] + corner[0], aim[1] + corner[1]), stage.size, taken, gap=height // 6)
    if spot is None:
        return None
    column, row = spot.centre[0] - corner[0], spot.centre[1] - corner[1]
    if not (row >= 0 and column >= 0 and mark.region[row : row + 1, column : column + 1].any()):
        draw, end, fill = ImageDraw.Draw(stage), (x + corner[0], y + corner[1]), SHADES[mark.rank].fill
        draw.line([spot.centre, end], BACKDROP, height // 7)
        draw.line([spot.centre, end], fill, height // 14)
        draw.circle(end, height / 7, fill, BACKDROP)
    return spot


def _with_strip(stage: Image.Image, tags: Sequence[Image.Image], gap: int) -> Image.Image:
    if not tags:
        return stage
    spots = in_rows([tag.size for tag in tags], stage.width, gap)
    picture = Image.new("RGB", (stage.width, stage.height + spots[-1].bottom + gap), BACKDROP)
    picture.paste(stage)
    for tag, spot in zip(tags, spots, strict=True):
        picture.paste(tag, (spot.left, stage.height + spot.top), tag)
    return picture

"""Find where the original's frame lies in an editor's picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from abstract_edit.core.pixels import Bytes, Floats
from abstract_edit.imaging.planes import (
    Size,
    Tile,
    blurred,
    boxed,
    grey,
    length,
    ramp,
    resized,
    size_of,
    spread,
    weighted,
    within,
)

Matrix: TypeAlias = NDArray[np.float64]

MATCHED_PIXELS = 200_000
OUTLINE_PIXELS = 20_000
SMALLEST_MATCHED_SIDE = 48
FEWEST_MATCHES = 12
MOST_ZOOM = 1.25
MOST_TILT = 0.02
"""Past this zoom, or this turn in radians, the editor chose another framing."""
MOST_SHEAR = 0.004
"""Editors do not shear: a fit that does has been led by a part that moved."""
MOST_DRIFT = 0.008
"""A part that moved further than this share of the picture's side was moved on purpose."""
FLOW_NOISE = 0.35
"""In pixels."""
FAIR_LIKENESS = 0.08
SURE_LIKENESS = 0.6
LOOSE_LIKENESS = 0.15
"""Of the coarsest outlines, which is all that a painting of the photo may share with it."""


@dataclass(frozen=True, eq=False)
class Warp:
    """From the original's frame to the editor's picture, both in fractions of their width and height."""

    matrix: Matrix = field(default_factory=lambda: np.eye(3))
    drift: Floats | None = None
    """A small, smooth map of what the matrix leaves over."""

    def positions(self, tile: Tile, source: Size) -> tuple[Floats, Floats]:
        """The column and row, in a picture of size `source`, of each pixel of the tile."""
        matrix = (np.linalg.inv(_to_fractions(source)) @ self.matrix @ _to_fractions(tile.frame)).astype(np.float32)
        x = np.arange(tile.columns.start, tile.columns.stop, dtype=np.float32)
        y = np.arange(tile.rows.start, tile.rows.stop, dtype=np.float32)[:, None]
        columns, rows = (across * x + (down * y + start) for across, down, start in matrix[:2])
        if self.drift is not None:
            columns += tile.enlarged(self.drift[..., 0] * source[0])
            rows += tile.enlarged(self.drift[..., 1] * source[1])
        return columns, rows

    def shrunk(self, raw: Bytes, frame: Size) -> Bytes:
        """The editor's picture with no more pixels than a frame can show, so that sampling it does not alias."""
        width, height = size_of(raw)
        across, down = (max(1, round(side / abs(self.matrix[axis, axis]))) for axis, side in enumerate(frame))
        return resized(raw, (across if width > 1.2 * across else width, down if height > 1.2 * down else height))

    def sample(self, raw: Bytes, tile: Tile, method: int = cv2.INTER_CUBIC) -> Bytes:
        """The editor's pixels for a tile of the frame. A lost border mirrors what is beside it."""
        columns, rows = self.positions(tile, size_of(raw))
        return cast("Bytes", cv2.remap(raw, columns, rows, method, borderMode=cv2.BORDER_REFLECT))

    def framed(self, raw: Bytes, frame: Size, method: int = cv2.INTER_LINEAR) -> Bytes:
        return self.sample(self.shrunk(raw, frame), Tile.whole(frame), method)

    def overhang(self, frame: Size) -> Floats:
        """How far each pixel lies outside the editor's picture, as a share of its side. Negative inside."""
        columns, rows = self.positions(Tile.whole(frame), (1, 1))
        return np.maximum(np.abs(columns), np.abs(rows)) - np.float32(0.5)


def align(original: Bytes, raw: Bytes) -> Warp | None:
    """The zoom and shift that fit best, or `None` if the two pictures do not show one composition."""
    before, after = _thumbnails(original, raw)
    if not _can_be_matched(before):
        return Warp()
    outline = _Outline(before, OUTLINE_PIXELS)
    best, likeness = None, FAIR_LIKENESS
    for candidate in _candidates(before, after):
        score = outline.likeness(candidate, after)
        if score > likeness:
            best, likeness = candidate, score
        if likeness > SURE_LIKENESS:
            break
    if best is None and _Outline(before, OUTLINE_PIXELS // 5).likeness(Warp(), after) > LOOSE_LIKENESS:
        return Warp()
    return best


def detail(plane: Bytes | Floats) -> Floats:
    """What is left of a grey picture without its light and shade."""
    levels = plane.astype(np.float32)
    return levels - boxed(levels, 4)


def agreement(first: Floats, second: Floats, radius: int) -> Floats:
    """The local correlation of two planes of detail, in 8-bit levels. It is 0 where either is flat."""
    energies = boxed(first * first, radius) * boxed(second * second, radius)
    return cast("Floats", boxed(first * second, radius) / np.sqrt(np.maximum(energies, 0) + 4))


def _thumbnails(original: Bytes, raw: Bytes) -> tuple[Bytes, Bytes]:
    return (
        resized(grey(original), within(size_of(original), MATCHED_PIXELS)),
        resized(grey(raw), within(size_of(raw), 1.3 * MATCHED_PIXELS)),
    )


def _can_be_matched(plane: Bytes) -> bool:
    return min(plane.shape) >= SMALLEST_MATCHED_SIDE and bool(np.abs(detail(plane)).max() > 8)


def _to_fractions(size: Size) -> Matrix:
    width, height = size
    return np.array([[1 / width, 0, 0.5 / width], [0, 1 / height, 0.5 / height], [0, 0, 1]])


def _after_moving(warp: Warp, move: Matrix, size: Size) -> Matrix:
    """The warp's matrix, corrected by an affine move in the pixels of a frame."""
    to_fractions = _to_fractions(size)
    return np.asarray(warp.matrix @ to_fractions @ np.vstack([move, [0, 0, 1]]) @ np.linalg.inv(to_fractions))


def _candidates(before: Bytes, after: Bytes) -> Iterator[Warp]:
    """The ways that editors change a ratio (stretch, crop, pad), each as matched features correct it and as it is."""
    size = size_of(before)
    wider = after.shape[1] * size[1] / (after.shape[0] * size[0])
    spans = [(1.0, 1.0)] if abs(wider - 1) < 0.01 else [(1.0, 1.0), (1.0, wider), (1 / wider, 1.0)]
    features = _Features(before)
    for across, down in spans:
        start = Warp(np.array([[across, 0, (1 - across) / 2], [0, down, (1 - down) / 2], [0, 0, 1]]))
        move = features.move_to(_Features(start.framed(after, size), start.overhang(size) < 0))
        if move is not None:
            yield Warp(_after_moving(start, move, size))
        yield start


def _move(here: Floats, there: Floats, tolerance: float) -> Matrix | None:
    """The zoom, shift and slight turn that most points agree on, if it leaves the framing as it was."""
    found, inliers = cv2.estimateAffine2D(here, there, ransacReprojThreshold=tolerance)
    if found is None or inliers.sum() < FEWEST_MATCHES:
        return None
    move = np.asarray(found, np.float64)
    if abs(move[0, 1] + move[1, 0]) > MOST_SHEAR:
        agreed = inliers.ravel() > 0
        move[:] = 0
        for axis in range(2):
            terms = np.column_stack([here[agreed, axis], np.ones(agreed.sum())])
            move[axis, [axis, 2]] = np.linalg.lstsq(terms, there[agreed, axis])[0]
    zooms = np.diag(move)
    return move if 1 / MOST_ZOOM < zooms.min() <= zooms.max() < MOST_ZOOM and abs(move[0, 1]) < MOST_TILT else None


def _levelled(levels: Floats) -> Bytes:
    """With the same contrast everywhere, so that relighting does not disturb matching."""
    contrast = boxed(np.abs(levels), 8) + 2
    return cast("Bytes", cv2.convertScaleAbs(np.maximum(levels / contrast, -3.2), alpha=40, beta=128))


class _Features:
    def __init__(self, plane: Bytes, where: NDArray[np.bool_] | None = None) -> None:
        finder = cv2.ORB.create(nfeatures=700, nlevels=2, edgeThreshold=16, fastThreshold=30)
        mask = None if where is None else where.astype(np.uint8) * 255
        points, self.descriptors = finder.detectAndCompute(_levelled(blurred(detail(plane), 1)), mask)
        self.points = np.array([point.pt for point in points], np.float32)

    def move_to(self, other: "_Features") -> Matrix | None:
        if min(len(self.points), len(other.points)) < FEWEST_MATCHES:
            return None
        matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(self.descriptors, other.descriptors)
        pairs = np.array([(match.queryIdx, match.trainIdx) for match in matches if match.distance < 64], int)
        if len(pairs) < FEWEST_MATCHES:
            return None
        return _move(self.points[pairs[:, 0]], other.points[pairs[:, 1]], 2.5)


class _Outline:
    """Which way a picture's main edges run. That survives any change of style, and tells two scenes apart."""

    def __init__(self, plane: Bytes, pixels: int) -> None:
        self.size = within(size_of(plane), pixels)
        self.directions = self._directions(resized(plane, self.size))

    def likeness(self, warp: Warp, raw: Bytes) -> float:
        """About 0 for another scene, and 1 for the same picture."""
        seen = warp.overhang(self.size) < 0
        ours, theirs = self.directions[seen], self._directions(warp.framed(raw, self.size))[seen]
        return float((ours * theirs).sum() / np.sqrt((ours * ours).sum() * (theirs * theirs).sum() + 1e-6))

    @staticmethod
    def _directions(plane: Bytes) -> Floats:
        down, across = np.array(np.gradient(blurred(plane.astype(np.float32), 0.8)))
        strength = across * across + down * down
        doubled = np.dstack([across * across - down * down, 2 * across * down])
        doubled /= (strength + boxed(strength, 4) + 1)[..., None]
        return cast("Floats", doubled - boxed(doubled, 6))


def refined(rough: Warp, original: Bytes, raw: Bytes, still: Floats) -> Warp:
    """Right to a fraction of a pixel, by optical flow.

    Only flow that is small, smooth and well matched is followed, and only where `still` is 1: elsewhere it would undo
    a move that was asked for, or bend new lines towards old ones.
    """
    before, after = _thumbnails(original, raw)
    size, warp = size_of(before), Warp(rough.matrix)
    if not _can_be_matched(before):
        return warp
    old, new = detail(before), detail(warp.framed(after, size))
    finder = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_FAST)
    finder.setFinestScale(1)
    finder.setVariationalRefinementIterations(0)
    flow = cast("Floats", finder.calc(_levelled(old), _levelled(new), cast("Floats", None)))
    grid = np.dstack(Warp().positions(Tile.whole(size), size))
    followed = cast("Floats", cv2.remap(new, grid + flow, cast("Floats", None), cv2.INTER_LINEAR))
    trust = ramp(agreement(old, followed, 5), 0.7, 0.92) * (warp.overhang(size) < 0) * resized(still, size)
    sure = trust[::6, ::6] > 0.5
    if sure.mean() < 0.02 or sure.sum() < FEWEST_MATCHES:
        return warp
    here = grid[::6, ::6][sure]
    move = _move(here, here + flow[::6, ::6][sure], 1)
    if move is None:
        return warp
    moved, outline = Warp(_after_moving(warp, move, size)), _Outline(before, OUTLINE_PIXELS)
    if outline.likeness(moved, after) < 0.9 * outline.likeness(warp, after):
        return warp
    left_over = cast("Floats", grid + flow - cv2.transform(grid, move))
    side = (size[0] * size[1]) ** 0.5
    trust *= ramp(length(left_over), MOST_DRIFT * side, MOST_DRIFT * side / 2)
    drift = resized(spread(left_over, trust, side / 40, 0.08), within(size, 4096))
    drift = weighted(drift, ramp(length(drift), FLOW_NOISE, 2 * FLOW_NOISE))
    return Warp(moved.matrix, cast("Floats", cv2.transform(drift, warp.matrix[:2, :2] / size)))

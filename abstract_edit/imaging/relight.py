"""An edit's light and colour, as a recipe that can be applied to the original at any size."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np

from abstract_edit.core.pixels import Floats
from abstract_edit.imaging.planes import Tile, blurred, filled, grey, resized, size_of, spread, weighted

CELL = 6
"""How many pixels, each way, share one local colour matrix."""
STIFFNESS = 0.025**2
"""Colours that vary less than this within a cell say little of its matrix, which then follows the grade."""


@dataclass(frozen=True, eq=False)
class Grade:
    """One cubic map of colour for the whole picture."""

    terms: Floats
    """For each of the four groups of powers, a 3 by 3 matrix and an offset."""

    @classmethod
    def between(cls, before: Floats, after: Floats, weights: Floats) -> "Grade":
        """The map that fits most of the picture, whatever was done to the rest."""
        step = max(1, round((weights.size / 6000) ** 0.5))
        old, new, trust = (np.ascontiguousarray(plane[::step, ::step]) for plane in (before, after, weights))
        powers = np.dstack([*_powers(old), np.ones_like(trust)]).reshape(-1, 13).astype(np.float64)
        shift, trust = (new - old).reshape(-1, 3), trust.reshape(-1, 1)
        ridge = np.diag([1e-6] * 3 + [3e-6] * 9 + [1e-9])
        share = trust + 1e-6
        for _ in range(5):
            leaning = (powers * (share / share.sum())).T
            solution = np.linalg.solve(leaning @ powers + ridge, leaning @ shift)
            misses = np.square(powers @ solution - shift).sum(axis=1, keepdims=True)
            share = (trust + 1e-6) / (1 + misses / (4 * np.median(misses) + 1e-4))
        terms = np.zeros((4, 3, 4), np.float32)
        terms[..., :3] = solution[:12].reshape(4, 3, 3).transpose(0, 2, 1)
        terms[0] += np.column_stack([np.eye(3), solution[12] + 0.5])
        return cls(terms)

    def apply(self, colours: Floats) -> Floats:
        first, *others = (cv2.transform(power, term) for power, term in zip(_powers(colours), self.terms, strict=True))
        for other in others:
            first += other
        return cast("Floats", first)


def _powers(colours: Floats) -> tuple[Floats, ...]:
    centred = colours - np.float32(0.5)
    squared = centred * centred
    return centred, squared, squared * centred, centred * cast("Floats", cv2.transform(centred, np.eye(3)[[1, 2, 0]]))


@dataclass(frozen=True, eq=False)
class Lighting:
    """What varies across the picture: a coarse map of colour matrices, and a finer one of offsets."""

    columns: tuple[Floats, ...]
    """What each of red, green and blue adds to the result."""
    offset: Floats

    @classmethod
    def between(cls, before: Floats, after: Floats, weights: Floats) -> "Lighting":
        """A guided filter in colour. Where `weights` are zero, the light is carried in from around."""
        size = size_of(before)
        cells = max(1, round(size[0] / CELL)), max(1, round(size[1] / CELL))
        count = blurred(resized(weights, cells), 1)

        def mean(values: Floats) -> Floats:
            return blurred(resized(values, cells), 1) / (count[..., None] + np.float32(1e-6))

        old, new = weighted(before, weights), weighted(after, weights)
        old_mean, new_mean = mean(old), mean(new)
        channels = [cast("Floats", cv2.merge([channel] * 3)) for channel in cv2.split(before)]
        variance = np.stack([mean(old * channel) for channel in channels], 2) - _outer(old_mean, old_mean)
        covariance = np.stack([mean(new * channel) for channel in channels], 2) - _outer(old_mean, new_mean)
        identity = np.eye(3, dtype=np.float32)
        prior = identity * exposure(old_mean, new_mean)[..., None, None]
        matrices = np.linalg.solve(variance + STIFFNESS * identity, covariance + STIFFNESS * prior)
        offset = new_mean - np.einsum("...i,...ij->...j", old_mean, matrices)
        columns = tuple(filled(matrices[:, :, row] - identity[row], count) + identity[row] for row in range(3))
        return cls(columns, filled(offset, count))

    def corrected(self, misses: Floats, weights: Floats) -> "Lighting":
        """With the finer light that the matrices missed: shadows, glows and highlights."""
        return Lighting(self.columns, resized(self.offset, size_of(misses)) + spread(misses, weights, 2.5, 0.02))

    def apply(self, colours: Floats, tile: Tile) -> Floats:
        result = tile.enlarged(self.offset)
        for column, channel in zip(self.columns, cv2.split(colours), strict=True):
            result += weighted(tile.enlarged(column), cast("Floats", channel))
        return result


def exposure(before: Floats, after: Floats) -> Floats:
    """By how much more light, or less, scales the contrast of detail."""
    return np.clip((np.maximum(grey(after), 0) + 0.08) / (np.maximum(grey(before), 0) + 0.08), 0.25, 2.5)


def _outer(first: Floats, second: Floats) -> Floats:
    return first[..., :, None] * second[..., None, :]

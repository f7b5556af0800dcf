"""An edit's light and colour, as a recipe that can be applied to the original at any size."""

from dataclasses import dataclass
from functools import reduce
from typing import cast

import cv2
import numpy as np
from numpy.typing import NDArray

from abstract_edit.core.pixels import Floats
from abstract_edit.imaging.planes import (
    Tile,
    blurred,
    boxed,
    filled,
    length,
    ramp,
    resized,
    size_of,
    spread,
    weighted,
    within,
)

SAMPLES = 6000
ROUNDS = 5
RIDGE = np.diag([1e-6] * 3 + [3e-6] * 9 + [1e-6] * 3 + [1e-9])
BLACK = np.float32(0.06)
"""The sRGB curve is near a power that starts this far below zero, so light multiplies levels measured from there."""
CELL = 6
"""How many pixels, each way, share one local colour matrix."""
STIFFNESS = 0.025**2
"""Colours that vary less than this within a cell say little of its matrix, which then follows the grade."""


@dataclass(frozen=True, eq=False)
class Grade:
    """One smooth map of colour for the whole picture: a cubic, and a root that follows lifted shadows."""

    terms: Floats
    """For each of the five groups of powers, a 3 by 3 matrix and an offset."""

    @classmethod
    def between(cls, before: Floats, after: Floats, weights: Floats) -> "Grade":
        """The map that fits most of the picture, whatever was done to the rest."""
        size = within(size_of(before), SAMPLES)
        old, new, trust = (
            cast("Floats", cv2.resize(plane, size, interpolation=cv2.INTER_NEAREST))
            for plane in (before, after, weights + np.float32(1e-6))
        )
        # One start puts the whole change down to colour, the other to light. Neither finds the other's answer.
        solution, _ = min((_solved(old, new, trust, start) for start in (new, old)), key=lambda found: found[1])
        terms = np.zeros((5, 3, 4), np.float32)
        terms[..., :3] = solution[:-1].reshape(5, 3, 3).transpose(0, 2, 1)
        terms[0] += np.column_stack([np.eye(3), solution[-1] + 0.5])
        if np.ptp(new, axis=2).max() < 0.01:
            terms[:] = terms.mean(axis=1, keepdims=True)  # Black and white must leave no trace of colour.
        return cls(terms)

    def apply(self, colours: Floats) -> Floats:
        parts = (cv2.transform(power, term) for power, term in zip(_powers(colours), self.terms, strict=True))
        return cast("Floats", reduce(cv2.add, parts))


def _solved(old: Floats, new: Floats, trust: Floats, graded: Floats) -> tuple[NDArray[np.float64], float]:
    """The map's coefficients and its typical miss, from a first guess at the `graded` picture.

    A lamp that lights one pale wall must not pass for a curve that lifts pale tones. So the light that varies from
    place to place is estimated in turn with the map, and divided out.
    """
    powers = np.dstack([*_powers(old), np.ones_like(trust)]).reshape(trust.size, -1).T.astype(np.float64, order="C")
    share = trust
    for _ in range(ROUNDS):
        light = exposure(*(spread(plane, share, 4, 1e-9) for plane in (graded, new)))
        light /= np.median(light[::3, ::3], axis=(0, 1))
        unlit = (new + BLACK) / light - BLACK
        # A matrix product would wake the BLAS threads, which then spin on the cores that other attempts need.
        rows = np.vstack([powers, (unlit - old).reshape(-1, 3).T])
        moments = np.einsum("ip,jp->ij", powers * (share / share.sum()).ravel(), rows)
        solution = np.linalg.solve(moments[:, :-3] + RIDGE, moments[:, -3:])
        graded = old + np.einsum("ip,ic->cp", powers, solution).T.reshape(old.shape).astype(np.float32)
        misses = length((graded - unlit) * light)
        typical = float(np.average(np.minimum(misses, 0.05), weights=trust))
        share = trust / (1 + np.square(misses / np.float32(2 * typical + 0.005)))
    return solution, typical


def _powers(colours: Floats) -> tuple[Floats, ...]:
    centred = colours - np.float32(0.5)
    squared = centred * centred
    crossed = centred * cast("Floats", cv2.transform(centred, np.eye(3)[[1, 2, 0]]))
    return centred, squared, squared * centred, crossed, np.sqrt(colours + np.float32(0.002))


@dataclass(frozen=True, eq=False)
class Lighting:
    """What varies across the picture: a coarse map of colour matrices, and a finer one of offsets."""

    columns: tuple[Floats, ...]
    """What each of red, green and blue adds to the result."""
    offset: Floats

    @classmethod
    def between(cls, before: Floats, after: Floats, weights: Floats) -> "Lighting":
        """A guided filter in colour. Where `weights` are zero, the light is carried in from around."""
        before, after = blurred(before, 1.2), blurred(after, 1.2)
        size = size_of(before)
        cells = max(1, round(size[0] / CELL)), max(1, round(size[1] / CELL))
        count = blurred(resized(weights, cells), 1)

        def mean(values: Floats) -> Floats:
            return blurred(resized(values, cells), 1) / (count[..., None] + np.float32(1e-6))

        old = weighted(before, weights)
        old_mean = mean(old)
        light = 1 + filled(exposure(old_mean, mean(weighted(after, weights))) - 1, count)
        missed = after + BLACK - (before + BLACK) * resized(light, size)
        rest = weighted(missed, weights)
        rest_mean = mean(rest)
        channels = [cast("Floats", cv2.merge([channel] * 3)) for channel in cv2.split(before)]
        variance = np.stack([mean(old * channel) for channel in channels], 2) - _outer(old_mean, old_mean)
        covariance = np.stack([mean(rest * channel) for channel in channels], 2) - _outer(old_mean, rest_mean)
        identity = np.eye(3, dtype=np.float32)
        matrices = np.linalg.solve(variance + STIFFNESS * identity, covariance)
        # Letters that merely differ look like a loss of contrast, but a true change of colour explains nearly all.
        variation = (mean(rest * missed) - rest_mean**2).sum(axis=2)
        explained = (matrices * covariance).sum(axis=(2, 3))
        matrices *= ramp((explained + STIFFNESS) / (variation + STIFFNESS), 0.3, 0.6)[..., None, None]
        offset = rest_mean - np.einsum("...i,...ij->...j", old_mean, matrices)
        columns = tuple(filled(matrices[:, :, row], count) + light * identity[row] for row in range(3))
        return cls(columns, filled(offset, count) + (light - 1) * BLACK)

    def corrected(self, misses: Floats, weights: Floats) -> "Lighting":
        """With the finer light that the matrices missed: shadows, glows and highlights."""
        clash = boxed(np.square(length(misses - blurred(misses, 1.5))), 2) / np.float32(0.03**2)
        weights = weights / (1 + clash * clash)
        return Lighting(self.columns, resized(self.offset, size_of(misses)) + spread(misses, weights, 2.5, 0.02))

    def apply(self, colours: Floats, tile: Tile) -> Floats:
        result = tile.enlarged(self.offset)
        for column, channel in zip(self.columns, cv2.split(colours), strict=True):
            result += weighted(tile.enlarged(column), cast("Floats", channel))
        return result


def exposure(before: Floats, after: Floats) -> Floats:
    """By how much more light, or less, scales the contrast of detail."""
    return np.clip((np.maximum(after, 0) + BLACK) / (np.maximum(before, 0) + BLACK), 0.2, 3)


def _outer(first: Floats, second: Floats) -> Floats:
    return first[..., :, None] * second[..., None, :]

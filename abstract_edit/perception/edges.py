"""From a rough mask to one that follows the photo's edges."""

from typing import cast

import cv2
import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.imaging.planes import Size, boxed, ramp, resized, size_of, weighted


def grid(size: Size, cells: int) -> Size:
    """Columns and rows for about so many cells, square unless the photo is over four times as long as it is wide."""
    aspect = min(max(size[0] / size[1], 1 / 4), 4)
    return round((cells * aspect) ** 0.5), round((cells / aspect) ** 0.5)


def to_lab(colours: Floats) -> Floats:
    return cast("Floats", cv2.cvtColor(colours, cv2.COLOR_RGB2Lab))


class Diffuser:
    """Evens values out over each stretch of smooth colour, and never across an edge: weighted least squares."""

    CELLS = 12_000
    STIFFNESS = 200
    EDGE = 2.0
    """The step between neighbours, in CIELAB, at which the flow between them drops to a quarter."""

    def __init__(self, lab: Floats) -> None:
        self.size = grid(size_of(lab), self.CELLS)
        colours = resized(lab, self.size).reshape(-1, 3).astype(float)
        cells = np.arange(len(colours)).reshape(self.size[::-1])
        one, other = np.append(cells[:, 1:], cells[1:]), np.append(cells[:, :-1], cells[:-1])
        flow = self.STIFFNESS / (1 + np.square((colours[one] - colours[other]) / self.EDGE).sum(1)) ** 2
        links = sparse.coo_array((flow, (one, other)), shape=(cells.size, cells.size))
        links += links.T
        system = (sparse.diags_array(1 + links.sum(1)) - links).tocsc()
        self._factors = splu(system, permc_spec="MMD_AT_PLUS_A", options={"SymmetricMode": True})

    def __call__(self, plane: Floats) -> Floats:
        evened = self._factors.solve(resized(plane, self.size).ravel().astype(float))
        return np.asarray(evened, np.float32).reshape(self.size[::-1])


class Guide:
    """A guided filter: around each pixel, the mask becomes the linear function of colour that fits it best."""

    def __init__(self, colours: Floats, radius: int, noise: float) -> None:
        self._colours, self._radius = colours, radius
        self._mean = boxed(colours, radius)
        channels, means = cv2.split(colours), cv2.split(self._mean)
        xx, xy, xz, yy, yz, zz = (
            boxed(cast("Floats", channels[i] * channels[j]), radius) - means[i] * means[j] + noise**2 * (i == j)
            for i in range(3)
            for j in range(i, 3)
        )
        a, b, c = yy * zz - yz * yz, xz * yz - xy * zz, xy * yz - xz * yy
        d, e, f = xx * zz - xz * xz, xy * xz - xx * yz, xx * yy - xy * xy
        scale = cast("Floats", 1 / (xx * a + xy * b + xz * c))
        self._inverse = [weighted(cast("Floats", cv2.merge(row)), scale) for row in ([a, b, c], [b, d, e], [c, e, f])]

    def __call__(self, mask: Mask, colours: Floats | None = None) -> Mask:
        """At the size of `colours`, which may be a finer copy of the guiding photo."""
        colours, radius = self._colours if colours is None else colours, self._radius
        mask = resized(mask, size_of(self._colours))
        level = boxed(mask, radius)
        covariance = boxed(weighted(self._colours, mask), radius) - weighted(self._mean, level)
        slope = cast("Floats", cv2.merge([dot(row, covariance) for row in self._inverse]))
        offset = level - dot(slope, self._mean)
        slope, offset = (resized(boxed(plane, radius), size_of(colours)) for plane in (slope, offset))
        return ramp(dot(slope, colours) + offset, 0.1, 0.9)


def dot(one: Floats, other: Floats) -> Floats:
    """Of the colours at each pixel."""
    return cast("Floats", cv2.transform(one * other, np.ones((1, 3), np.float32)))

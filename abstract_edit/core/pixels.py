"""How pixels pass between layers."""

from typing import Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.uint8]

Mask: TypeAlias = NDArray[np.float32]
"""Height by width, from 0 (outside) to 1 (surely inside)."""


class ColourSpace(Protocol):
    """A photo's own encoding of colour. Both methods take any array whose last axis is RGB."""

    def to_linear(self, encoded: Floats) -> Floats:
        """From 0..1 in this space to linear sRGB, unclipped: a wide gamut goes outside 0..1."""

    def from_linear(self, linear: Floats) -> Floats:
        """From unclipped linear sRGB to 0..1 in this space."""


class Canvas(Protocol):
    """An upright photo at full size."""

    @property
    def pixels(self) -> NDArray[np.uint8] | NDArray[np.uint16]:
        """Height by width by RGB, encoded in `space`."""

    @property
    def space(self) -> ColourSpace: ...

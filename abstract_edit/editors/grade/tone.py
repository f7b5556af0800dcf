"""Light and shade. Every curve rises all the way and stays between black and white, so none clips."""

import numpy as np

from abstract_edit.core.pixels import Floats
from abstract_edit.editors.grade.sliders import Sliders
from abstract_edit.looks.shades import NOTHING, Amount, floats


def bend(tone: Floats, stops: Amount) -> Floats:
    """Brighten or darken the darker tones by `stops`, and leave white where it is."""
    gain = np.exp2(stops / 2.2)
    return floats(tone * gain / (1 + (gain - 1) * np.minimum(tone, 1)))


def expose(tone: Floats, stops: Amount) -> Floats:
    """More or less light, with a film's shoulder in place of clipping."""
    gain = np.exp2(stops / 2.2)
    excess = np.maximum(gain * gain * gain - 1, 0)
    within = np.minimum(tone, 1)
    return floats(tone * gain / np.cbrt(1 + excess * within * within * within))


def relight(tone: Floats, texture: Amount, sliders: Sliders) -> Floats:
    """Shadows and highlights act on whole areas, so the texture within an area keeps its contrast."""
    if not sliders.moved("shadows", "highlights"):
        return tone
    area = (tone - texture).clip(0, 1)
    dark = (1 - area) * (1 - area)
    tone = bend(tone, sliders["shadows"] * 2.6 * dark * dark)
    highlights = sliders["highlights"]
    bright = area * area * area
    tone = tone * (1 + np.minimum(highlights, 0) * 0.2 * bright)
    return bend(tone, np.maximum(highlights, 0) * 2.5 * bright)


def steepen(tone: Floats, contrast: Amount, pivot: float) -> Floats:
    """An S-curve: a straight line in log-odds, which holds black, white and the pivot."""
    inside = tone.clip(0, 1) * 0.96 + 0.02
    power = np.exp2(contrast * 0.75)
    odds = pivot / (1 - pivot)

    def curve(value: Amount) -> Floats:
        raised = odds * (value / (1 - value) / odds) ** power
        return floats(raised / (1 + raised))

    black, white = curve(NOTHING + 0.02), curve(NOTHING + 0.98)
    return floats((curve(inside) - black) / (white - black))


def set_white(tone: Floats, whites: Amount) -> Floats:
    gain = 1 + 0.35 * whites
    within = np.minimum(tone, 1)
    excess = np.maximum(gain**8 - 1, 0)
    return floats(tone * gain / (1 + excess * within**8) ** 0.125)


def deepen(tone: Floats, depth: Amount) -> Floats:
    """Take `depth` off the dark tones, with a toe in place of crushing."""
    toe = depth * (1 - np.exp(-0.85 * tone / (depth + 1e-4)))
    return floats(tone - toe * (1 - np.minimum(tone, 1)))


def add_detail(tone: Floats, detail: Amount) -> Floats:
    """Add less as a pixel nears black or white."""
    room = np.maximum(np.where(detail > 0, 1 - tone, tone), 1e-4) * 0.7
    return floats(tone + room * np.tanh(detail / room))

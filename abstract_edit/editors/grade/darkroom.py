"""Develops a photo by one plan, strip by strip, the same way at any size."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import cv2
import numpy as np

from abstract_edit.core.pixels import Bytes, Canvas, Floats, Mask
from abstract_edit.core.plan import WHOLE_FRAME
from abstract_edit.editors.grade import colour, optics
from abstract_edit.editors.grade import tone as curves
from abstract_edit.editors.grade.sliders import Settings, Sliders
from abstract_edit.editors.grade.strips import Strip, channel_sum, edge_slopes
from abstract_edit.editors.grade.study import Study, guide_of
from abstract_edit.looks.shades import NOTHING, Amount, Shades, floats, ramp

_STRIP_PIXELS = 100_000
"""Few enough for a strip's planes to stay in the processor's cache."""
_THREADS = 4
_DITHER_ROWS = 61


class Darkroom:
    """One plan, ready to be applied. What needs the whole picture is worked out here, at working size."""

    def __init__(
        self,
        study: Study,
        settings: Settings,
        masks: Mapping[str, Mask],
        skin: Mask | None,
        subject: Mask | None,
        seed: int,
    ) -> None:
        self.study, self.settings, self.seed = study, settings, seed
        places = {place for values in settings.values() for place in values} - {WHOLE_FRAME}
        self.masks = {place: study.palette.fit(place, masks[place]) for place in places}
        sliders = Sliders(settings, self.masks.__getitem__)
        self.skin = skin
        self.texture = study.texture if sliders.moved("clarity", "shadows", "highlights", "haze") else None
        self.bloom = optics.bloom(study, sliders["glow"]) if sliders.moved("glow") else None
        self.pools = optics.light_pools(study, settings["light_pool"], masks) if "light_pool" in settings else None
        self.grain = optics.grain(study.tone.shape, seed) if sliders.moved("grain") else None
        self.behind = self.blurred = None
        if subject is not None:
            self.behind = optics.out_of_focus(subject)
            self.blurred = optics.defocus(study, self.behind, settings["background_blur"][WHOLE_FRAME])

    def develop(self, canvas: Canvas) -> Bytes:
        height, width = canvas.pixels.shape[:2]
        followed = [*self.masks.values(), self.texture, self.behind] if (height, width) != self.study.tone.shape else []
        slopes = {id(field): edge_slopes(field, self.study.guide) for field in followed if field is not None}
        rows = max(_STRIP_PIXELS // width, 1)
        # Less than half a level, so it hides the steps in a gradient and leaves an untouched pixel as it was.
        dither = np.random.default_rng(0).random((min(rows, height) + _DITHER_ROWS, width, 3), np.float32) * 0.8 + 0.1
        scale = np.float32(1 / np.iinfo(canvas.pixels.dtype).max)
        developed = np.empty((height, width, 3), np.uint8)

        def develop_strip(top: int) -> None:
            strip = Strip(top, min(top + rows, height), height, width)
            encoded = floats(canvas.pixels[top : strip.bottom] * scale)
            if self.settings:
                encoded = canvas.space.from_linear(_Pass(self, strip, canvas.space.to_linear(encoded), slopes).graded())
            noise = dither[top % _DITHER_ROWS :][: len(encoded)]
            developed[top : strip.bottom] = (encoded * 255 + noise).clip(0, 255)

        with ThreadPoolExecutor(min(cv2.getNumberOfCPUs(), _THREADS)) as pool:
            list(pool.map(develop_strip, range(0, height, rows)))
        return developed


class _Pass:
    """One strip on its way through the darkroom."""

    def __init__(self, room: Darkroom, strip: Strip, linear: Floats, slopes: Mapping[int, Floats]) -> None:
        self.room, self.strip, self.linear, self.slopes = room, strip, linear, slopes
        self.lost_detail = guide_of(linear) - strip.enlarge(room.study.guide) if slopes else None
        self.masks = {place: self._follow(mask).clip(0, 1) for place, mask in room.masks.items()}
        self.sliders = Sliders(room.settings, self.masks.__getitem__)

    def graded(self) -> Floats:
        room, sliders = self.room, self.sliders
        linear, in_focus = self._focus()
        original = Shades.of(linear)
        skin = self._skin(original)
        shades = colour.saturate(colour.mix_hues(original, sliders), sliders, skin)
        stops, warmth = self._lighting(original)
        tone = self._tone(shades.tone, original.tone, stops, in_focus, skin)
        shades = colour.balance(replace(shades, tone=tone), sliders, warmth)
        # Lifted shadows hold more noise than colour, and too little of a cast to bear its correction.
        calm = floats(np.minimum((original.tone + 0.04) / (tone + 0.04), 1) ** 0.3)
        overcorrected = ramp(calm, 0.95, 0.8) * np.maximum(np.minimum(original.warmth, 0) - shades.warmth, 0)
        shades = Shades(tone, (shades.warmth + overcorrected) * calm, shades.tint * calm)
        if skin is not None:
            monochrome = ramp(sliders["saturation"], -0.8, -0.95)
            shades = colour.guard_skin(shades, original, skin * (1 - monochrome))
        shades = self._print(shades)
        graded = shades.linear()
        if room.bloom is not None:
            graded = graded + self._glow(room.bloom) * np.maximum(1 - graded, 0)
        return colour.fit_gamut(graded, linear)

    def _follow(self, field: Floats) -> Floats:
        enlarged = self.strip.enlarge(field)
        if self.lost_detail is None:
            return enlarged
        return enlarged + channel_sum(self.strip.enlarge(self.slopes[id(field)]) * self.lost_detail)

    def _focus(self) -> tuple[Floats, Amount]:
        if self.room.behind is None or self.room.blurred is None:
            return self.linear, NOTHING + 1
        behind = self._follow(self.room.behind).clip(0, 1)
        return self.linear + (self.strip.enlarge(self.room.blurred) - self.linear) * cv2.merge([behind] * 3), 1 - behind

    def _skin(self, original: Shades) -> Mask | None:
        if self.room.skin is None or not (skin := self.strip.enlarge(self.room.skin)).any():
            return None
        return ramp(skin, 0.05, 0.6) * original.could_be_skin

    def _lighting(self, original: Shades) -> tuple[Amount, Amount]:
        """Exposure and warmth that vary across the frame."""
        sliders, strip = self.sliders, self.strip
        top = ramp(strip.down, 0.62, -0.1)
        stops, warmth = sliders["exposure"], NOTHING
        if sliders.moved("top_exposure", "top_warmth"):
            stops, warmth = stops + top * sliders["top_exposure"], top * sliders["top_warmth"]
        if self.room.pools is not None:
            pools = strip.enlarge(self.room.pools)
            # What is lamplit already would turn a blotchy orange.
            amber = ramp(original.warmth, 0.17, 0.06) * np.minimum(1 + sliders["saturation"], 1)
            stops, warmth = floats(stops + 1.5 * pools), floats(warmth + 0.8 * pools * amber)
        return stops, warmth

    def _tone(self, tone: Floats, original: Floats, stops: Amount, in_focus: Amount, skin: Mask | None) -> Floats:
        sliders, study = self.sliders, self.room.study
        texture = NOTHING if self.room.texture is None else self._follow(self.room.texture) * in_focus
        dehaze = np.maximum(-sliders["haze"], 0)
        tone = curves.relight(tone, texture, sliders)
        if sliders.moved("clarity", "haze", "sharpness"):
            # The faintest texture is noise and JPEG blocks.
            floor = 0.008 + 4 * study.noise
            detail = texture * abs(texture) / (abs(texture) + floor) * (sliders["clarity"] * 1.3 + dehaze * 0.5)
            if sliders.moved("sharpness"):
                fine = (original - self.strip.enlarge(study.softened)) * in_focus
                signal = np.where(sliders["sharpness"] > 0, fine**2 / (fine**2 + (5 * study.noise) ** 2 + 1e-9), 1)
                detail = detail + 0.05 * np.tanh(fine * 20) * signal * sliders["sharpness"] * 1.2
            tone = curves.add_detail(tone, floats(detail if skin is None else detail * (1 - 0.7 * skin)))
        if sliders.moved("contrast"):
            tone = curves.steepen(tone, sliders["contrast"], study.pivot)
        if sliders.moved("midtones"):
            tone = curves.bend(tone, sliders["midtones"] * 2.5)
        if sliders.moved("exposure", "top_exposure", "light_pool"):
            tone = curves.expose(tone, stops)
        if sliders.moved("whites"):
            tone = curves.set_white(tone, sliders["whites"])
        if sliders.moved("blacks", "haze"):
            depth = np.maximum(-sliders["blacks"], 0) * 0.2 + dehaze * (0.06 + study.veil)
            tone = curves.deepen(tone, floats(depth))
        if sliders.moved("vignette"):
            tone = self._vignette(tone)
        return tone

    def _vignette(self, tone: Floats) -> Floats:
        radius = np.sqrt((self.strip.across - 0.5) ** 2 + (self.strip.down - 0.5) ** 2)
        stops = ramp(radius, 0.15, 0.8) * (self.sliders["vignette"] * -2.6)
        # Most of it spares white, which would turn a dirty grey.
        return curves.expose(curves.bend(tone, floats(stops * 0.75)), floats(stops * 0.25))

    def _print(self, shades: Shades) -> Shades:
        """Mist, a faded black and grain. The first two lay a pale veil over the picture, in the light's colour."""
        sliders, tone = self.sliders, shades.tone
        if sliders.moved("haze", "blacks"):
            mist = np.maximum(sliders["haze"], 0) * (0.1 + 0.75 * ramp(self.strip.down, 1.05, 0.35))
            fade = np.maximum(sliders["blacks"], 0) * 0.28
            air = 0.58 + 0.5 * self.room.study.pivot
            veiled = tone + fade * (1 - np.minimum(tone, 1)) ** 3
            own = (1 - mist) * (tone + 0.01) / (veiled + 0.01)
            tone = veiled + mist * (air - veiled)
            own = own * (veiled + 0.01) / (tone + 0.01)
            clear = np.zeros_like(tone)
            veil = colour.balance(Shades(tone, clear, clear), sliders, NOTHING)
            own = np.minimum(own, 1) ** 0.75
            shades = Shades(
                tone, veil.warmth + own * (shades.warmth - veil.warmth), veil.tint + own * (shades.tint - veil.tint)
            )
        if self.room.grain is not None:
            noise = self.strip.enlarge(self.room.grain)
            if self.room.grain.shape != (self.strip.height, self.strip.width):
                noise = noise + 0.6 * optics.grain(noise.shape, self.room.seed + 1 + self.strip.top)
            tone = curves.bend(tone, noise * (sliders["grain"] * 0.5))
        return replace(shades, tone=tone)

    def _glow(self, bloom: Floats) -> Floats:
        """The bloom, as colourful and as warm as the rest of the picture has become."""
        spill = self.strip.enlarge(bloom)
        return floats(cv2.transform(spill, _glow_colour(*(self._whole(name) for name in ("saturation", "warmth")))))

    def _whole(self, name: str) -> float:
        return self.room.settings.get(name, {}).get(WHOLE_FRAME, 0.0)


def _glow_colour(saturation: float, warmth: float) -> Floats:
    kept = min(1 + saturation, 1)
    return floats(np.diag(np.exp2(np.array([0.5, -0.1, -1.1]) * warmth)) @ (kept * np.eye(3) + (1 - kept) / 3))

"""The sliders. A planner knows them only by these descriptions."""

from abstract_edit.core.protocols import Control

HUE_BANDS = {
    "red": ("reds and pinks", "magenta", "orange"),
    "orange": ("oranges and browns, such as wood and brick", "red", "yellow"),
    "yellow": ("yellows and dry grass", "orange", "green"),
    "green": ("greens and leaves", "yellow and, at -1, autumn gold", "emerald"),
    "blue": ("blues and cyans, such as sky and water", "teal", "violet"),
}
"""Each band's colours, and the hues that it can be turned down and up to."""


def _signed(name: str, meaning: str, *, whole_frame_only: bool = False) -> Control:
    return Control(name=name, low=-1, high=1, meaning=meaning, whole_frame_only=whole_frame_only)


def _effect(name: str, meaning: str, *, whole_frame_only: bool = False) -> Control:
    return Control(name=name, low=0, high=1, meaning=meaning, whole_frame_only=whole_frame_only)


CONTROLS = (
    Control(
        name="exposure",
        low=-3,
        high=3,
        meaning="Light, in stops: 0.3 is subtle, 1 strong. Brightening never clips; darkening dims whites too.",
    ),
    _signed("midtones", "Darker or brighter, while black and white stay put, so lamps keep shining. 0.3 is clear."),
    _signed("contrast", "Flatter or punchier tone curve. 0.2 is subtle, 0.6 strong."),
    _signed("highlights", "Negative brings back detail in bright areas; positive makes them shine. 0.4 is clear."),
    _signed("shadows", "Positive opens up dark areas; negative deepens them. 0.4 is clear."),
    _signed("whites", "The white point. Positive makes a dull photo's brightest tones white. 0.3 is clear."),
    _signed("blacks", "The black point. Negative gives rich blacks; 0.4 gives a faded, matte print."),
    _signed("clarity", "Local contrast. 0.4 brings out clouds and texture; negative is soft and smooth."),
    _signed("sharpness", "The finest detail. 0.4 is crisp; negative softens."),
    _signed("warmth", "White balance, blue (negative) to amber. 0.15 is subtle, 0.4 clear, 0.8 like candlelight."),
    _signed("tint", "White balance, green (negative) to magenta. 0.1 is subtle, 0.4 strong."),
    _signed("saturation", "Every colour. 0.2 is clear. -1 is black and white, which warmth then tones to sepia."),
    _signed("vibrance", "Like saturation, but mostly for dull colours, so it is rarely garish. 0.4 is clear."),
    *(
        control
        for band, (colours, down, up) in HUE_BANDS.items()
        for control in (
            _signed(f"{band}_saturation", f"Only {colours}: -1 is grey, 0.3 clearly richer."),
            _signed(f"{band}_lightness", f"Darker or brighter {band}s. 0.3 is clear."),
            _signed(f"{band}_hue", f"Turns {band}s towards {down} (negative) or {up}. 0.3 is clear."),
        )
    ),
    _signed("highlight_warmth", "Split toning: blue (negative) or golden light in the bright tones. 0.3 is clear."),
    _signed("highlight_tint", "Split toning: green (negative) or pink in the bright tones. 0.2 is clear."),
    _signed("shadow_warmth", "Split toning: blue (negative) or brown in the dark tones. 0.3 is clear."),
    _signed("shadow_tint", "Split toning: teal (negative) or purple in the dark tones. 0.2 is clear."),
    _signed("top_exposure", "A graduated filter, in stops at the top edge, fading out just below the middle."),
    _signed("top_warmth", "The same filter for colour. On a warmed sky, -0.5 leaves the glow at the horizon."),
    _signed("haze", "Positive adds mist, thickest towards the top; negative cuts through haze. 0.3 is clear."),
    _effect("glow", "Bright parts bloom softly into their surroundings. On a lit lamp, 0.6 makes it glow warmly."),
    _effect(
        "light_pool",
        "A soft pool of golden light, with the rest a little dimmer: round an entity such as a lamp or a person or, "
        "on the whole frame, round the brightest area. 0.4 is clear.",
    ),
    _signed("vignette", "Positive darkens the corners, negative lightens them. 0.3 is subtle.", whole_frame_only=True),
    _effect("grain", "Film grain. 0.2 is fine, 0.6 coarse.", whole_frame_only=True),
    _effect(
        "background_blur",
        "Lens blur behind a person, animal or object that stands clear of it. Not for rooms, views or a full plate, "
        "where it smears. 0.5 is clear.",
        whole_frame_only=True,
    ),
)

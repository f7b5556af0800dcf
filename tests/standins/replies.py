"""A scripted VLM for the stand-in. It likes warmth, and reads only what our prompts really tell it."""

import re
import zlib

from PIL import ImageStat

WHOLE = {"top": 0, "left": 0, "bottom": 1000, "right": 1000}
ENTITIES = [
    ("lighting", "global", "change", "Warm and low.", None),
    ("cup", "thing", "change", "It glows.", {"top": 50, "left": 280, "bottom": 750, "right": 700}),
    ("table", "stuff", "preserve", "Still the same wood.", WHOLE),
]


def answer(request):
    return ANSWERS[request.kind](request)


def rubric(request):
    kept = re.findall(r'To be left untouched: "(.*?)"', request.text)
    listed = [*ENTITIES, *((name, "thing", "preserve", "Untouched.", ENTITIES[1][-1]) for name in kept)]
    entities = [
        {"name": name, "kind": kind, "expect": expect, "goal": goal, "keep": name in kept, "box": box}
        for name, kind, expect, goal, box in listed
    ]
    reading = {"reading": "A warmer, more intimate scene.", "kind": "abstract", "edof": 4, "reframes": False}
    return reading | {"entities": entities, "absent": []}


def warmth(image):
    red, _, blue = ImageStat.Stat(image.convert("RGB")).mean
    return red - blue


def critique(request):
    """The cup is always at fault."""
    names = request.schema["properties"]["verdicts"]["items"]["properties"]["entity"]["enum"]
    fine = {"observed": "Warmer.", "action": "lighting", "fault": "none", "rank": 4}
    dull = {"observed": "It is as dull as before.", "action": "lighting", "fault": "missing", "rank": 2}
    return {
        "verdicts": [{"entity": name} | (dull if name == "cup" else fine) for name in names],
        "new_entities": [],
        "missing": [],
        "over_editing": [],
        "coherence": "It holds together.",
        "text_added": False,
        "improves": True,
        "diagnosis": "under_edited",
        "rationale": "Warmer, but the cup was passed over.",
        "score": _score(*request.images),
    }


def comparison(request):
    _, first, second = request.images
    return {
        "differences": "Warmth.",
        "reason": "It is warmer.",
        "winner": "A" if warmth(first) > warmth(second) else "B",
    }


def plan(request):
    """One repair for each entity whose history in the prompt holds a rank of 1 or 2."""
    count = int(re.search(r"`plans`: up to (\d+)", request.text)[1])
    tried = len(re.findall(r"^- Attempt \d+", request.text, re.MULTILINE))
    at_fault = re.findall(r'^- "(.*)"\n(?:  - .*\n)*?  - attempt \d+: rank [12]', request.text, re.MULTILINE)
    numbers = range(tried + 1, tried + count + 1)
    if "asks_for_text" not in request.schema["properties"]:
        return {"out_of_reach": [], "plans": [_sliders(number, at_fault) for number in numbers]}
    return {"out_of_reach": [], "asks_for_text": False, "plans": [_words(number, at_fault) for number in numbers]}


def _words(number, at_fault):
    edits = [{"entity": name, "action": "lighting", "instruction": f"Make the {name} glow."} for name in at_fault]
    general = f"Warm the light to level {number}."
    return {"idea": "Repair the cup.", "edits": edits, "general": general, "placements": [], "leave": ["table"]}


def _sliders(number, at_fault):
    sliders = [{"control": "warmth", "value": 0.1 + 0.1 * number}]
    regions = ["whole frame", *at_fault]
    return {
        "idea": "Warmer.",
        "adjustments": [{"entity": n, "purpose": "Warm it.", "sliders": sliders} for n in regions],
    }


def holistic(request):
    judged = _score(*request.images)
    rewrite = f"Warm it further, to level {zlib.crc32(request.text.encode())}."
    return {"reasoning": "Warmer.", "improves": True, "diagnosis": "under_edited", "score": judged, "rewrite": rewrite}


def _score(original, edited):
    """From 4 to 8, so that a run uses all its rounds."""
    return min(max(round(4 + (warmth(edited) - warmth(original)) / 12), 4), 8)


def relevance(request):
    names = re.findall(r'^- "(.*?)": ', request.text, re.MULTILINE)
    return {"scene": "A photo.", "fits": [{"category": name, "fit": 2} for name in names]}


def pair(request):
    """The category's first example."""
    abstract, explicit = re.search(r'abstract "(.*)", explicit "(.*)"', request.text).groups()
    return {"abstract": abstract, "explicit": explicit}


ANSWERS = {
    "RelevanceReply": relevance,
    "Pair": pair,
    "HolisticReply": holistic,
    "RubricReply": rubric,
    "CritiqueReply": critique,
    "ComparisonReply": comparison,
    "PlanReply": plan,
}

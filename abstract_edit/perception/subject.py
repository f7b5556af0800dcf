"""What a photo is of."""

import numpy as np

from abstract_edit.core.pixels import Mask
from abstract_edit.perception import boxes
from abstract_edit.perception.analysis import Analysis, Instance
from abstract_edit.perception.vocabulary import vocabulary

PROMINENT = 0.075
CARRIED = {"backpack", "handbag", "cell phone", "tie", "umbrella", "tennis racket", "skis", "bicycle", "motorcycle"}


def subject(photo: Analysis) -> Mask:
    """A draft of the most prominent thing, with its peers and what belongs to it. Empty for a room or a view."""
    words = vocabulary()
    tableful = words.names["place setting"]
    candidates = photo.instances(words.things - words.traits["fittings"])
    prominence = {
        each: _prominence(each, alive=each in photo.detected and each.concept in words.creatures) for each in candidates
    }
    lead = max(candidates, key=prominence.__getitem__, default=None)
    if lead is None or prominence[lead] < PROMINENT:
        return photo.outline([])
    dish = lead.concept in tableful
    kin = words.creatures if lead.concept in words.creatures else tableful if dish else {lead.concept}
    peers = [each for each in candidates if each.concept in kin and prominence[each] > prominence[lead] / 5]
    carried = [
        each
        for each in photo.detected
        if each.concept in CARRIED and any(boxes.shared_area(each.box, p.box) > boxes.area(each.box) / 3 for p in peers)
    ]
    mask = photo.outline([*peers, *carried])
    if dish:
        mask = np.maximum(mask, photo.stuff(photo.shares.lead(words.names["food"])))
    if mask.mean() > 0.9:
        mask = photo.outline(each for each in peers if each.concept == "person")
    return mask if 0.01 < (mask > 0.5).mean() < 0.95 else photo.outline([])


def _prominence(instance: Instance, *, alive: bool) -> float:
    """Its box's share of the frame, more for a living thing and less towards the sides."""
    words, box = vocabulary(), instance.box
    weight = 3 if alive else 0.3 if instance.concept in words.traits["scenery"] else 1
    off_centre = float(np.hypot((box.left + box.right - 1) / 2, (box.top + box.bottom - 1) / 3))
    return weight * boxes.area(box) * max(1 - 1.6 * off_centre, 0)

"""One photo as the networks see it. Each of them runs when it is first needed, and only once."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image
from scipy import ndimage
from scipy.special import expit

from abstract_edit.core.pixels import Floats, Mask
from abstract_edit.core.rubric import Box
from abstract_edit.imaging.planes import Flags, blurred, grown, ramp, resized, rgb, size_of, unit
from abstract_edit.perception import boxes, concepts
from abstract_edit.perception.concepts import Shares
from abstract_edit.perception.detection import Detection, detect, detectable
from abstract_edit.perception.edges import Diffuser, Guide, grid, to_lab
from abstract_edit.perception.outlines import Outliner
from abstract_edit.perception.patches import Patches, describe
from abstract_edit.perception.vocabulary import vocabulary

DRAFT_PIXELS = 200_000
"""Masks are drafted at this size, whatever the photo's."""
SURE = 0.8
"""A region is there if its lead reaches this somewhere."""


@dataclass(frozen=True)
class Instance:
    """One countable thing, before it is outlined."""

    concept: str
    box: Box


class Analysis:
    def __init__(self, image: Image.Image) -> None:
        self.image = image.convert("RGB")
        self.size = grid(image.size, DRAFT_PIXELS)
        self.colours = unit(resized(rgb(self.image), self.size))
        self.lab = to_lab(self.colours)
        self._outlines: dict[Instance, Floats] = {}

    @cached_property
    def patches(self) -> Patches:
        return describe(self.image, self.lab)

    @cached_property
    def outdoors(self) -> bool:
        return concepts.outdoors(self.patches) > 0.5

    @cached_property
    def diffuse(self) -> Diffuser:
        return Diffuser(self.lab)

    @cached_property
    def outliner(self) -> Outliner:
        return Outliner(self.image)

    @cached_property
    def patch_shares(self) -> Shares:
        return concepts.contest(self.patches.each, vocabulary().concepts, self.priors)

    @cached_property
    def shares(self) -> Shares:
        """Evened out within the photo's edges."""
        return self.patch_shares.through(self.diffuse)

    @cached_property
    def priors(self) -> dict[str, Floats]:
        seen = {guess.concept for guess in self._guesses if guess.score > 0.5}
        return concepts.priors(self.patches, self.lab, detectable() - seen)

    @cached_property
    def detected(self) -> list[Instance]:
        """DETR's guesses that stand once SigLIP has had its say, the largest first."""
        opinion = concepts.contest(self.patches.each, vocabulary().concepts, {})
        kept: list[Instance] = []
        for guess in self._guesses:
            repeats = any(guess.concept == each.concept and boxes.overlap(guess.box, each.box) > 0.7 for each in kept)
            if not repeats and _stands(guess, opinion):
                kept.append(Instance(guess.concept, guess.box))
        return sorted(kept, key=lambda instance: -boxes.area(instance.box))

    @cached_property
    def foreground(self) -> Mask:
        """The people, animals and other large things that stuff passes behind."""
        return self.outline(self._large_things, most=8)

    @cached_property
    def behind(self) -> Shares:
        """The shares of what the foreground stands against, without what spills past its outline."""
        beside = resized(blurred(grown(self.foreground, 12), 6), self.diffuse.size)
        return self.shares.without({each.concept for each in self._large_things}, where=beside)

    def instances(self, covers: Collection[str]) -> list[Instance]:
        """What DETR found of these things, and what only SigLIP did."""
        found = [instance for instance in self.detected if instance.concept in covers]
        for concept in sorted((set(covers) & self.shares.planes.keys()) - {instance.concept for instance in found}):
            found += [
                Instance(concept, boxes.around(region)) for region in regions(self.shares.lead([concept]), likely=SURE)
            ]
        return found

    def outline(self, instances: Iterable[Instance], most: int = 24) -> Mask:
        """Of all of them together, or of the largest when they are a crowd."""
        mask = np.zeros(self.size[::-1], np.float32)
        for instance in sorted(instances, key=lambda each: -boxes.area(each.box))[:most]:
            if instance not in self._outlines:
                self._outlines[instance] = self.outliner(instance.box, self.shares.total([instance.concept]))
            mask = np.maximum(mask, self.from_odds(self._outlines[instance]))
        return mask

    def from_odds(self, odds: Floats) -> Mask:
        return ramp(expit(resized(odds, self.size)), 0.15, 0.85)

    def stuff(self, lead: Mask, *, sure: float = SURE, redraw: bool = False) -> Mask:
        """The regions of a lead, with their edges drawn in, by SAM too if asked, and the foreground cut out."""
        held = sum(regions(lead, sure), np.zeros(lead.shape, bool))
        if not held.any():
            return self.outline([])
        lead = resized(lead * ndimage.binary_dilation(held, iterations=4), self.size)
        mask = self._wide_guide(ramp(lead, 0.3, 0.65)) * (1 - self.foreground)
        if redraw and (odds := self.outliner.redrawn(mask)) is not None:
            mask = ramp(lead + 0.7 * (self.from_odds(odds) - 0.5), 0.3, 0.65) * (1 - self.foreground)
        return mask

    def finished(self, draft: Mask) -> Mask:
        """At the photo's size."""
        return self._fine_guide(draft, self.full_colours)

    @cached_property
    def full_colours(self) -> Floats:
        return unit(rgb(self.image))

    @cached_property
    def _large_things(self) -> list[Instance]:
        words = vocabulary()
        solid = words.things - words.traits["fittings"] - words.traits["scenery"] - words.names["place setting"]
        found = self.instances(solid)
        return [each for each in found if boxes.area(each.box) > (0.01 if each in self.detected else 0.08)]

    @cached_property
    def _guesses(self) -> list[Detection]:
        return detect(self.image)

    @cached_property
    def _wide_guide(self) -> Guide:
        return Guide(self.colours, radius=5, noise=0.02)

    @cached_property
    def _fine_guide(self) -> Guide:
        return Guide(self.colours, radius=2, noise=0.02)


def regions(lead: Mask, sure: float = SURE, likely: float = 0.6) -> list[Flags]:
    """Each connected stretch where the lead holds. Some part must be sure, and that vouches for the likely ones."""
    if (lead > sure).mean() < 0.002:
        return []
    pieces, count = ndimage.label(lead > 0.45)
    each = (pieces == label for label in range(1, count + 1))
    return [piece for piece in each if piece.mean() > 0.001 and lead[piece].max() > likely]


def _stands(guess: Detection, opinion: Shares) -> bool:
    """The less sure DETR is, the more of the box SigLIP must give to the same concept."""
    share = resized(opinion.total([guess.concept]), (96, 96))
    support = float(np.quantile(share[guess.box.slices(*size_of(share))], 0.8))
    needed = float(np.interp(guess.score, [0.1, 0.6, 0.85, 0.98], [0.6, 0.3, 0.05, 0.01]))
    return guess.score > 0.98 or support > needed

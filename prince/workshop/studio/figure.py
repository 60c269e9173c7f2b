"""Carries a scale, a pivot or a point from one clip to the others of its figure.

A *move* shifts each clip by the same distance in the world, and so suits any pose and canvas. A
*copy* gives them one value, and so leaves out the clips that it would spoil.
"""

from collections.abc import Iterable, Mapping
from typing import Final

from prince.content.sprites.clip import Clip, Pixel
from prince.view.clips.required import DYES
from prince.workshop.studio.handles import DragHandle, handles_of, shifted
from prince.workshop.studio.pacing import rescaled
from prince.workshop.studio.preview import build_of, is_prince, kind_of
from prince.workshop.studio.values import Key, Values, places_of, scale_of

ALIKE_M: Final = 0.3  # a place that is any higher or lower belongs to another pose, such as lying


def others_of_figure(clips: Mapping[str, Clip], clip: Clip) -> list[Clip]:
    """The other clips of the same set and build. A mod's own art and the shipped are kept apart."""
    if not (is_prince(clip) or kind_of(clip)):
        return []
    prefix = clip.name.partition("_")[0] + "_"
    kin = [
        other
        for name, other in clips.items()
        if name.startswith(prefix) and other.layer == clip.layer
        if is_prince(other) == is_prince(clip)
    ]
    built = {_art(other) for other in kin if build_of(other.name) == build_of(clip.name)}
    return [other for other in kin if _art(other) in built and other is not clip]


def coloured_art(clips: Mapping[str, Clip], masks: Iterable[Clip]) -> list[Clip]:
    """The full-colour ``dyes_`` clips that lie over these, and must keep their pivot and scale."""
    found = (clips.get(DYES + mask.name) for mask in masks)
    return [dyes for dyes in found if dyes and not dyes.mask]


def moved_alike(clip: Clip, handle: DragHandle, by_px: Pixel, others: Iterable[Clip]) -> Values:
    """Each other clip's same handle, moved as far in the world, in every frame."""
    values: Values = {}
    for other in others:
        if twin := _twin(handle, other):
            ratio = other.pixels_per_metre / clip.pixels_per_metre
            way = 1 if other.facing == clip.facing else -1
            x, y = twin.pixel(other, 0)
            to = x + by_px[0] * ratio * way, y + by_px[1] * ratio
            values[twin.key] = twin.moved(other, 0, to, every_frame=True)
    return values


def copied_scale(clip: Clip, others: Iterable[Clip], saved: Mapping[str, Clip]) -> Values:
    """The clip's scale, for the others on a canvas of its size, or that had the scale it had."""
    values: Values = {}
    for other in others:
        if _same_canvas(clip, other) or scale_of(other) == scale_of(saved[clip.name]):
            values |= rescaled(other, saved[other.name], scale_of(clip))
    return values


def copied_place(clip: Clip, handle: DragHandle, others: Iterable[Clip], saved: Clip) -> Values:
    """Each other clip's handle, shifted so that its first frame has it where this clip's does.

    A pivot goes to the same pixel of the same canvas, and a point to the same place from the pivot.
    """
    first, is_pivot = clip.frames[0], handle.key.field == "pivot"
    place = handle.pixel(clip, 0)
    before = handle.pixel(saved, 0) if handle in handles_of(saved) else place
    values: Values = {}
    for other in others:
        if is_pivot and not (_same_canvas(clip, other) and other.facing == clip.facing):
            continue
        to, old = (
            pixel if is_pivot else other.pixel(other.frames[0], clip.metres(first, pixel))
            for pixel in (place, before)
        )
        if twin := _twin(handle, other):
            own_y = twin.pixel(other, 0)[1]
            if min(abs(own_y - to[1]), abs(own_y - old[1])) <= ALIKE_M * other.pixels_per_metre:
                values[twin.key] = twin.moved(other, 0, to, every_frame=True)
        elif handle.key.field == "frame_points":
            key = Key(other.name, "frame_points", handle.key.name)
            pivots = places_of(other, Key(other.name, "pivot"))
            values[key] = shifted(pivots, (to[0] - pivots[0][0], to[1] - pivots[0][1]))
    return values


def _twin(handle: DragHandle, other: Clip) -> DragHandle | None:
    return next((twin for twin in handles_of(other) if twin.label == handle.label), None)


def _same_canvas(clip: Clip, other: Clip) -> bool:
    return clip.frames[0].size == other.frames[0].size


def _art(clip: Clip) -> object:
    """What is equal for two clips that show the same frames under two names."""
    return clip.image, len(clip.frames), clip.frames[0].box, clip.frames[-1].box

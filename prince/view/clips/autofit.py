"""Fits an artist's clip to the one that it replaces, by measuring both.

Both are measured by the pixels that show, so empty canvas, trim and packing make no difference.
The answer is manifest keys, which the artist can read and go on to change.
"""

from statistics import median
from typing import Any, Final, NamedTuple

import numpy as np
import pygame
from msgspec import structs
from numpy.typing import NDArray

from prince.content.problems import content_error
from prince.content.sprites.clip import Clip, Frame, Pixel
from prince.content.sprites.inherit_points import inherited, lacking, phases
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

SAMPLES: Final = 64  # frames, which is enough to measure any clip by
GROUNDED_M: Final = 0.08  # art that ends this near its pivot stands on the ground
CARRIED_WITH: Final = {"flame": "shoulder"}
INSETS_M: Final = {"shoulder": 0.08, "eye": 0.03, "page": 0.0}  # from the edge of the body
UNDRAWN: Final = 0.25  # of a frame's strongest pixel


class Extent(NamedTuple):
    """A clip's usual size, and where its middle and its lowest edge are on the canvas."""

    width_px: float
    height_px: float
    middle_px: float
    bottom_px: float


def fitted_keys(clip: Clip, original: Clip, *, timed: bool) -> dict[str, Any]:
    """The keys that give a clip the original's size, footing, pace, cues and points."""
    sheets, clip = Sheets(), structs.replace(clip, name="")
    keys = _placing(clip, _extent(sheets, clip), original, _extent(sheets, original))
    total_ms = clip.total_ms if timed else original.total_ms
    if not timed and len(clip.frames) > 1:
        keys["fps"] = min(round(1000 * len(clip.frames) / total_ms, 3), 1000)
    keys["loop"] = original.loop
    if original.ground_speed_mps:  # one cycle covers the same ground, so the stride matches
        speed_mps = original.ground_speed_mps * original.total_ms / total_ms
        keys["ground_speed_mps"] = round(max(-100, min(speed_mps, 100)), 3)
    if original.blend != "over":
        keys["blend"] = original.blend
    if original.mask and _is_one_colour(sheets, clip):
        keys["mask"] = True
    if cues := _cues(clip, original):
        keys["cues"] = cues
    pivot = keys.get("pivot")
    frames = (structs.replace(one, pivot=tuple(pivot or one.pivot)) for one in clip.frames)
    placed = structs.replace(clip, frames=tuple(frames), pixels_per_metre=keys["pixels_per_metre"])
    if tracks := _tracks(sheets, placed, original):
        keys["frame_points"] = tracks
    return keys


def shown_pixels(sheets: Sheets, pose: Pose) -> NDArray[np.float64]:
    """The x and y of the middle of each pixel that shows, on the frame's canvas."""
    surface = sheets.picture(pose).pixels()
    if sheets.stands_in(pose.clip):
        raise content_error(pose.clip.image, "cannot be decoded", "export it again")
    strength = pygame.surfarray.array_alpha(surface).astype(float)
    if pose.clip.blend in ("add", "gain"):
        strength *= pygame.surfarray.array3d(surface).max(axis=2)
    return np.asarray(np.argwhere(strength > UNDRAWN * strength.max()) + pose.frame.offset + 0.5)


def _sampled(clip: Clip) -> list[Pose]:
    count = len(clip.frames)
    return [Pose(clip, step) for step in range(0, count, count // SAMPLES + 1)]


def _extent(sheets: Sheets, clip: Clip) -> Extent:
    shapes = [shape for pose in _sampled(clip) if len(shape := shown_pixels(sheets, pose))]
    if not shapes:
        problem = "nothing is drawn in these frames"
        raise content_error(clip.image, problem, "check the tag or the cell")
    width_px, height_px = np.median([np.ptp(shape, axis=0) + 1 for shape in shapes], axis=0)
    middle_px = median(float(np.median(shape[:, 0])) for shape in shapes)
    bottom_px = max(float(shape[:, 1].max()) for shape in shapes) + 0.5
    return Extent(float(width_px), float(height_px), middle_px, bottom_px)


def _placing(clip: Clip, new: Extent, original: Clip, old: Extent) -> dict[str, Any]:
    """The scale and pivot. Upright art is matched by height, and lying art by length."""
    lying = old.width_px > 2 * old.height_px
    ratio = new.width_px / old.width_px if lying else new.height_px / old.height_px
    pixels_per_metre = round(max(1, min(original.pixels_per_metre * ratio, 10_000)), 2)
    if any(map(_has_own_pivot, clip.frames)):
        return {"pixels_per_metre": pixels_per_metre}
    ahead_m, above_m = original.metres(original.frames[0], (old.middle_px, old.bottom_px))
    above_m *= abs(above_m) > GROUNDED_M
    ahead_px = ahead_m * pixels_per_metre * (1 if clip.facing == "right" else -1)
    pivot = new.middle_px - ahead_px, new.bottom_px + above_m * pixels_per_metre
    return {"pixels_per_metre": pixels_per_metre, "pivot": _written(pivot)}


def _has_own_pivot(frame: Frame) -> bool:
    """Packers write the middle of the frame whether or not anyone chose it."""
    width, height = frame.size
    return frame.pivot not in ((width / 2, height), (width / 2, height / 2))


def _is_one_colour(sheets: Sheets, clip: Clip) -> bool:
    """Whether the clip is a one-colour silhouette on transparency, which can be tinted."""
    colours: set[int] = set()
    clear = False
    for pose in _sampled(clip):
        surface = sheets.picture(pose).pixels()
        alpha = pygame.surfarray.array_alpha(surface)
        clear |= bool(alpha.min() < 255)
        solid = pygame.surfarray.array3d(surface)[alpha > 127].astype(int)
        colours.update(np.unique(solid @ (65536, 256, 1)).tolist())
    return clear and len(colours) == 1


def _cues(clip: Clip, original: Clip) -> dict[str, str | list[str]]:
    starts = phases(clip)
    cues: dict[int, list[str]] = {}
    for phase, frame in zip(phases(original), original.frames, strict=True):
        for cue in frame.cues:
            nearest = int(np.argmin(np.abs(np.subtract(starts, phase))))
            cues.setdefault(nearest, []).append(cue)
    return {str(at): names[0] if len(names) == 1 else names for at, names in cues.items()}


def _tracks(sheets: Sheets, clip: Clip, original: Clip) -> dict[str, list[list[float]]]:
    """The original's points, moved onto this body where its build is not the original's."""
    tracks: dict[str, list[list[float]]] = {name: [] for name in lacking(clip, original)}
    for step, frame in enumerate(inherited(clip, original).frames if tracks else ()):
        shape = shown_pixels(sheets, Pose(clip, step))
        points = dict(frame.points)
        for name in tracks.keys() & points.keys() & INSETS_M.keys() if len(shape) else ():
            inset_px = round(INSETS_M[name] * clip.pixels_per_metre)
            points[name] = _onto(shape, points[name], inset_px)
        for name, leader in CARRIED_WITH.items():
            if name in tracks and name in points and leader in points:
                x, y = np.add(points[name], np.subtract(points[leader], frame.points[leader]))
                points[name] = float(x), float(y)
        for name in tracks.keys() & points.keys():
            tracks[name].append(_written(points[name]))
    return {name: track for name, track in tracks.items() if len(track) == len(clip.frames)}


def _onto(shape: NDArray[np.float64], pixel: Pixel, inset_px: int) -> Pixel:
    """The nearest pixel that is well within a shape, and at the same height if there is one."""
    places = shape @ (1, 1j)
    within = np.isin(places - inset_px, places) & np.isin(places + inset_px, places)
    shape = shape[within] if within.any() else shape
    x, y = shape[np.argmin(np.sum(((shape - pixel) * (1, 3)) ** 2, axis=1))]
    return float(x), float(y)


def _written(pixel: Pixel) -> list[float]:
    return [int(side) if side.is_integer() else side for side in (round(p, 1) for p in pixel)]

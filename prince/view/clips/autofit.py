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
from prince.content.sprites.sheet import Size
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

SAMPLES: Final = 64  # frames, which is enough to measure any clip by
GROUNDED_M: Final = 0.08  # art that ends this near its pivot stands on the ground
CARRIED_WITH: Final = {"flame": "shoulder"}
INSETS_M: Final = {"shoulder": 0.08, "eye": 0.03, "page": 0.0}  # from the edge of the body
MOST_HASTE: Final = 2.0  # times the original's pace, that a gait's own timing may have
FEET: Final = 0.1  # of a figure's height
UNDRAWN: Final = 0.25  # of a frame's strongest pixel


class Extent(NamedTuple):
    """A clip's usual size, and where its middle, lowest edge and feet are from its pivot."""

    width_px: float
    height_px: float
    middle_px: float
    bottom_px: float
    feet_px: float


class FigureFit(NamedTuple):
    """A figure's scale, and where its feet are on a canvas of ``size``, from the default pivot."""

    pixels_per_metre: float
    shift: Pixel = (0.0, 0.0)
    size: Size | None = None


def figure_fit(clip: Clip, original: Clip) -> FigureFit:
    """The scale and pivot that make a standing pose the original's size, on the ground."""
    sheets, clip = Sheets(), structs.replace(clip, name="")
    new, old = _extent(sheets, clip), _extent(sheets, original)
    # The original may stoop where this one does not, so they are lined up by their feet.
    new, old = (one._replace(middle_px=one.feet_px) for one in (new, old))
    pixels_per_metre = _matching_scale(new, original, old)
    shift = _matching_shift(clip, new, original, old, pixels_per_metre)
    return FigureFit(pixels_per_metre, shift, clip.frames[0].size)


def fitted_keys(
    clip: Clip, original: Clip, *, timed: bool, fit: FigureFit | None = None
) -> dict[str, Any]:
    """The keys that give a clip the original's size, footing, pace, cues and points.

    Given a figure's ``fit``, it has that scale, and stands where the figure stands.
    """
    sheets, clip = Sheets(), structs.replace(clip, name="")
    placed = _placed(clip, _extent(sheets, clip), original, _extent(sheets, original), fit)
    keys: dict[str, Any] = {
        "pixels_per_metre": round(placed.pixels_per_metre / clip.export_scale, 2)
    }
    if not any(map(_has_own_pivot, clip.frames)):
        pivots = [_written(frame.pivot) for frame in placed.frames]
        keys["pivot"] = pivots[0] if pivots.count(pivots[0]) == len(pivots) else pivots
    moves = len(original.frames) > 1
    gait, haste = bool(original.ground_speed_mps), original.total_ms / clip.total_ms
    # A gait plays by distance, so a cycle of any length can be given the original's.
    retimed = timed and gait and not 1 / MOST_HASTE <= haste <= MOST_HASTE
    total_ms = clip.total_ms if timed and not retimed else original.total_ms
    if retimed and len({frame.duration_ms for frame in clip.frames}) > 1:
        stretched_ms = (max(1, round(frame.duration_ms * haste, 1)) for frame in clip.frames)
        keys["frame_ms"] = {str(at): one for at, one in enumerate(stretched_ms)}
    elif retimed or (not timed and moves and (gait or len(clip.frames) > 1)):
        keys["fps"] = min(round(1000 * len(clip.frames) / total_ms, 3), 1000)
    if moves or len(clip.frames) == 1:  # a still has no pace to give an animation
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
    drawn = (shown_pixels(sheets, pose) - pose.frame.pivot for pose in _sampled(clip))
    shapes = [shape for shape in drawn if len(shape)]
    if not shapes:
        problem = "nothing is drawn in these frames"
        raise content_error(clip.image, problem, "check the tag or the cell")
    width_px, height_px = np.median([np.ptp(shape, axis=0) + 1 for shape in shapes], axis=0)
    middle_px = median(float(np.median(shape[:, 0])) for shape in shapes)
    bottom_px = max(float(shape[:, 1].max()) for shape in shapes) + 0.5
    feet = (shape[shape[:, 1] >= shape[:, 1].max() - FEET * height_px, 0] for shape in shapes)
    feet_px = float(np.mean([(xs.min() + xs.max()) / 2 for xs in feet]))
    return Extent(float(width_px), float(height_px), middle_px, bottom_px, feet_px)


def _placed(clip: Clip, new: Extent, original: Clip, old: Extent, fit: FigureFit | None) -> Clip:
    """The clip at its fitted scale and pivot."""
    scale = fit.pixels_per_metre if fit else _matching_scale(new, original, old)
    x, y = _matching_shift(clip, new, original, old, scale)
    same_canvas = fit and all(frame.size == fit.size for frame in clip.frames)
    if fit and same_canvas and abs(old.bottom_px) <= GROUNDED_M * original.pixels_per_metre:
        floats = fit.shift[1] - y > GROUNDED_M * scale  # a fallen body's arm may dip below
        x, y = fit.shift[0], y if floats else fit.shift[1]
    if any(map(_has_own_pivot, clip.frames)):
        x = y = 0
    pivots = (_written((one.pivot[0] + x, one.pivot[1] + y)) for one in clip.frames)
    frames = (
        structs.replace(frame, pivot=(across, down))
        for frame, (across, down) in zip(clip.frames, pivots, strict=True)
    )
    return structs.replace(clip, frames=tuple(frames), pixels_per_metre=scale)


def _matching_scale(new: Extent, original: Clip, old: Extent) -> float:
    """Upright art is matched by height, and lying art by length."""
    lying = old.width_px > 2 * old.height_px
    ratio = new.width_px / old.width_px if lying else new.height_px / old.height_px
    return round(max(1, min(original.pixels_per_metre * ratio, 10_000)), 2)


def _matching_shift(clip: Clip, new: Extent, original: Clip, old: Extent, scale: float) -> Pixel:
    """How far to move the pivots, for the art to stand on them as the original does on its own."""
    ahead_m, below_m = (px / original.pixels_per_metre for px in (old.middle_px, old.bottom_px))
    below_m *= abs(below_m) > GROUNDED_M
    ahead_m *= 1 if clip.facing == original.facing else -1
    return new.middle_px - ahead_m * scale, new.bottom_px - below_m * scale


def _has_own_pivot(frame: Frame) -> bool:
    """A Half-Life sprite's origin is its middle whether or not anyone chose it."""
    width, height = frame.size
    return frame.pivot not in ((width / 2, height), (width / 2, height / 2))


def is_opaque(clip: Clip) -> bool:
    """Whether a clip's frames fill their canvas, with no pixel that is see-through."""
    sheets = Sheets()
    return all(
        pose.frame.box[2:] == pose.frame.size
        and pygame.surfarray.array_alpha(sheets.picture(pose).pixels()).min() == 255
        for pose in _sampled(clip)
    )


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
    sides = (round(float(side), 1) for side in pixel)
    return [int(side) if side.is_integer() else side for side in sides]

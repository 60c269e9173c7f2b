"""A clip laid out as a plain grid to draw over, with the manifest keys that load it again."""

import math
from typing import Any, Final

import numpy as np
import pygame
from msgspec import structs

from prince.content.problems import content_error
from prince.content.sprites.clip import Clip, Pixel
from prince.content.sprites.inherit_points import in_step, phases
from prince.content.sprites.sheet import check_size
from prince.view import palette
from prince.view.clips.player import Pose
from prince.view.clips.sheets import Sheets

ROOM_M: Final = 0.15  # around a figure, for a longer cloak or a taller hat


def template(
    clip: Clip, count: int, pixels_per_metre: float
) -> tuple[pygame.Surface, dict[str, Any]]:
    """A sheet of ``count`` evenly spaced frames on one pivot at this scale, and its keys."""
    scale = pixels_per_metre / clip.pixels_per_metre
    steps = _steps(clip, count)
    frames = [clip.frames[step] for step in steps]
    corners = np.array([np.subtract(one.offset, one.pivot) for one in frames]) * scale
    sizes = np.maximum(1, np.rint(np.array([one.box[2:] for one in frames]) * scale))
    if clip.point_names:
        room_px = math.ceil(ROOM_M * pixels_per_metre)
        pivot = room_px - np.rint(corners).min(axis=0)
        width, height = map(int, (np.rint(corners) + sizes).max(axis=0) + pivot + room_px)
    else:  # a strip repeats, and a fireball is scaled, by the size of its canvas
        pivot = np.multiply(frames[0].pivot, scale)
        width, height = (max(1, round(side * scale)) for side in frames[0].size)
    columns = count if count * width <= 2048 else math.ceil(math.sqrt(count))
    size = columns * width, math.ceil(count / columns) * height
    check_size(clip.image, size)
    sheet, sheets = pygame.Surface(size, pygame.SRCALPHA), Sheets()
    for at, step in enumerate(steps):
        cell = sheet.subsurface(at % columns * width, at // columns * height, width, height)
        pixels = sheets.picture(Pose(clip, step)).pixels().convert(sheet)
        if sheets.stands_in(clip):
            raise content_error(clip.image, "cannot be decoded", "export it again")
        resize = pygame.transform.scale if clip.pixel_art else pygame.transform.smoothscale
        cell.blit(resize(pixels, sizes[at].tolist()), np.rint(corners[at] + pivot).tolist())
    if clip.mask:  # white would not show on an editor's canvas, and only the alpha is read
        sheet.fill(palette.INK, special_flags=pygame.BLEND_RGB_MULT)

    def moved(pixel: Pixel, old_pivot: Pixel) -> list[float]:
        return [round(float(side), 2) for side in np.subtract(pixel, old_pivot) * scale + pivot]

    keys: dict[str, Any] = {
        "cell": [width, height],
        "count": count,
        "fps": min(round(1000 * count / clip.total_ms, 3), 1000),
        "loop": clip.loop,
        "pivot": moved((0, 0), (0, 0)),
        "pixels_per_metre": pixels_per_metre,
    }
    optional = {
        "facing": clip.facing if clip.facing != "right" else None,
        "ground_speed_mps": clip.ground_speed_mps,
        "mask": clip.mask,
        "blend": clip.blend if clip.blend != "over" else None,
        "torch_arm_drawn": clip.torch_arm_drawn,
        "cues": _cues(clip, count),
        "points": {
            name: [moved(pixel, frames[0].pivot) for pixel in pixels]
            for name, pixels in clip.points.items()
        },
        "frame_points": {
            name: [moved(one.points[name], one.pivot) for one in frames]
            for name in sorted(set(frames[0].points).intersection(*(one.points for one in frames)))
        },
    }
    return sheet, keys | {key: value for key, value in optional.items() if value}


def _steps(clip: Clip, count: int) -> list[int]:
    if count == len(clip.frames):
        return list(range(count))
    even = structs.replace(clip, frames=(clip.frames[0],) * count)
    return [clip.frames.index(frame) for frame in in_step(even, clip)]


def _cues(clip: Clip, count: int) -> dict[str, list[str]]:
    cues: dict[str, list[str]] = {}
    for phase, frame in zip(phases(clip), clip.frames, strict=True):
        for cue in frame.cues:
            cues.setdefault(str(min(round(phase * count), count - 1)), []).append(cue)
    return cues

"""Decodes sheets and cuts them into pictures.

A mask sheet is held at one byte a pixel, and a big sheet in tiles. A mask's frames, and the warm
rims derived from them, grow into white surfaces only when a canvas asks, so the canvas's bounded
cache is their only copy.
"""

import logging
from collections.abc import Callable, Collection, Hashable
from pathlib import Path
from typing import Final

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import pixels2d  # at once: its lazy import is not safe among threads

from prince.content.problems import ContentError
from prince.content.sprites.clip import Clip, Frame
from prince.content.sprites.formats.readers import image_pixels
from prince.render.alpha import ALPHA_BITS, has_alpha
from prince.render.canvas import Coverage, Picture
from prince.render.cpu.transform import in_blitting_order
from prince.render.shapes import coverage_of, white
from prince.render.sparse_image import Sparse, surface_of
from prince.view.clips.packed import Packed
from prince.view.clips.placeholder import stand_in_picture
from prince.view.clips.player import Pose
from prince.view.clips.required import DYES
from prince.view.effects.outlines import outline_of

RIM_M: Final = 0.014
SPARSE_OVER_PX: Final = 500_000
SPARSE_UNDER_SHARE: Final = 0.8  # of its bytes; a sky saves nothing
MOST_DERIVED: Final = 512

Sheet = pygame.Surface | Coverage | Sparse | Packed

log = logging.getLogger(__name__)
# With each file's time and size. Shared by every run, so that a restart does not decode them again.
_remembered: dict[tuple[Path, bool], tuple[list[tuple[int, int]], Sheet]] = {}


class Sheets:
    """Every sheet decoded so far. A frame always gives the same picture, which caches rely on."""

    def __init__(self) -> None:
        self._sheets: dict[tuple[Path, bool], Sheet | None] = {}
        self._pictures: dict[tuple[str, int, int], Picture] = {}
        self._derived: dict[Hashable, Picture] = {}  # least recently used first
        self._stand_ins: dict[str, Picture] = {}
        self._whole: set[str] = set()  # clips whose sheets hold all their frames

    def load(self, clip: Clip) -> Sheet | None:
        """Decode a clip's sheet if that has not been tried. One that fails is named once."""
        key = clip.image, clip.mask
        if key not in self._sheets:
            self._sheets[key] = _decode(clip) if clip.image.name else None
        return self._sheets[key]

    def is_at_hand(self, clip: Clip) -> bool:
        """Whether its sheet has been decoded already, by this run or an earlier one."""
        return (clip.image, clip.mask) in _remembered or not clip.image.name

    def keep_only(self, clips: Collection[Clip]) -> None:
        """Forget the sheets of every other clip. They come back if asked for."""
        sheets, names = {(clip.image, clip.mask) for clip in clips}, {clip.name for clip in clips}
        self._sheets = {key: sheet for key, sheet in self._sheets.items() if key in sheets}
        self._pictures = {}  # all of them, which tells a canvas to let go of its copies
        self._derived = {}
        self._whole &= names
        for key in set(_remembered) - sheets:
            _remembered.pop(key, None)

    def forget(self, clips: Collection[Clip]) -> None:
        """Drop the cached pictures of these clips, so that their files are read again."""
        names = {clip.name for clip in clips}
        self._pictures = {key: made for key, made in self._pictures.items() if key[0] not in names}
        self._derived = {}
        self._whole -= names
        for clip in clips:
            self._sheets.pop((clip.image, clip.mask), None)
            self._stand_ins.pop(clip.name, None)

    def picture(self, pose: Pose) -> Picture:
        """The frame as it was drawn."""
        return self._pictures.get((pose.clip.name, pose.step, 0)) or self._picture(pose, 0)

    def rim(self, pose: Pose, side: int) -> Picture:
        """The frame's edge toward a light on its right (1) or left (-1), as it was drawn."""
        return self._picture(pose, side)

    def outline(self, pose: Pose, width_px: int) -> Picture:
        """A line of this width round the frame's shape."""
        key = pose.clip.name, pose.step, 1 + width_px  # past the keys of the frame and its rims
        if key not in self._pictures:
            self._pictures[key] = outline_of(self.picture(pose), width_px)
        return self._pictures[key]

    def derived(self, key: Hashable, make: Callable[[], Picture]) -> Picture:
        """A picture made from frames, such as a figure in colour. Only recent ones are kept."""
        picture = self._derived.pop(key) if key in self._derived else make()
        self._derived[key] = picture
        if len(self._derived) > MOST_DERIVED:
            del self._derived[next(iter(self._derived))]
        return picture

    def stands_in(self, clip: Clip) -> bool:
        """Whether this clip has turned out to need a stand-in."""
        return clip.name in self._stand_ins

    def _picture(self, pose: Pose, rim_side: int) -> Picture:
        key = pose.clip.name, pose.step, rim_side
        if key not in self._pictures:
            self._pictures[key] = self._cut(pose.clip, pose.frame, rim_side)
        return self._pictures[key]

    def _cut(self, clip: Clip, frame: Frame, rim_side: int) -> Picture:
        if clip.name not in self._stand_ins:
            sheet = self.load(clip)
            if sheet is not None and (clip.name in self._whole or _holds(sheet, clip)):
                self._whole.add(clip.name)
                return _frame_picture(sheet, clip, frame, rim_side)
            self._stand_ins[clip.name] = stand_in_picture(clip)
        whole = self._stand_ins[clip.name]
        if rim_side:
            rim = _rim(lambda: coverage_of(whole.pixels()), rim_side, 2)
            return Picture(whole.size, whole.pivot, lambda: white(rim()))
        return whole


def _decode(clip: Clip) -> Sheet | None:
    try:
        key, files = (clip.image, clip.mask), map(Path.stat, (clip.image, *clip.parts))
        stamp, known = [(file.st_mtime_ns, file.st_size) for file in files], _remembered.get(key)
        if known is None or known[0] != stamp:
            known = _remembered[key] = stamp, _decoded(*key, clip.name.startswith(DYES))
        return known[1]
    except (pygame.error, OSError, ContentError) as error:
        log.warning(
            "%s: cannot be read (%s); drawing a stand-in for %s", clip.image, error, clip.name
        )
        return None


def _decoded(image: Path, mask: bool, dyes: bool) -> Sheet:
    if (pixels := image_pixels(image)) is None:
        surface = pygame.image.load(image)
    else:
        surface = pygame.image.frombuffer(pixels.data, (pixels.shape[1], len(pixels)), "RGBA")
    if mask:
        coverage = _coverage(surface) if pixels is None else _alpha_or_grey(pixels)
        if dyes:
            return Packed(coverage)
        return Sparse(coverage) if coverage.size > SPARSE_OVER_PX else coverage.copy()
    if surface.get_bitsize() < 24 or surface.get_colorkey() is not None:
        surface = _with_alpha(surface)
    area_px = surface.width * surface.height
    if area_px <= SPARSE_OVER_PX:
        return in_blitting_order(surface)
    if has_alpha(surface) and surface.get_shifts()[:3] == (0, 8, 16):
        return Sparse(pixels2d(surface).T, _red_for_blue)  # which saves a copy of it all
    surface = in_blitting_order(surface)
    if has_alpha(surface):
        return Sparse(pixels2d(surface).T)
    sparse = Sparse(pixels2d(surface).T, lambda words: words | ALPHA_BITS)
    return sparse if sparse.nbytes < SPARSE_UNDER_SHARE * 4 * area_px else surface


def _red_for_blue(words: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return np.asarray(words & 0xFF00FF00 | (words & 0xFF) << 16 | words >> 16 & 0xFF, np.uint32)


def _with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A 32-bit copy, with a colour key or a palette's transparency turned into alpha."""
    return pygame.image.frombytes(pygame.image.tobytes(surface, "RGBA"), surface.get_size(), "RGBA")


def _coverage(surface: pygame.Surface) -> Coverage:
    """A picture's alpha if any of it is see-through, or else its grey."""
    width, height = surface.get_size()
    if surface.get_bitsize() == 8 and surface.get_colorkey() is None:
        greys = [tuple(colour) for colour in surface.get_palette()]
        if greys == [(value, value, value, 255) for value in range(256)]:
            return np.asarray(pixels2d(surface).T, np.uint8)
    rgba = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(height, width, 4)
    return _alpha_or_grey(rgba)


def _alpha_or_grey(rgba: NDArray[np.uint8]) -> Coverage:
    return rgba[..., 3 if rgba[..., 3].min() < 255 else 0]


def _on_sheet(frame: Frame) -> pygame.Rect:
    x, y, width, height = frame.box
    return pygame.Rect(x, y, height, width) if frame.rotated else pygame.Rect(frame.box)


def _holds(sheet: Sheet, clip: Clip) -> bool:
    size = sheet.shape[::-1] if isinstance(sheet, np.ndarray) else sheet.size
    bounds = pygame.Rect((0, 0), size)
    if all(bounds.contains(_on_sheet(frame)) for frame in clip.frames):
        return True
    log.warning("%s: too small for the frames of %s; drawing a stand-in", clip.image, clip.name)
    return False


def _frame_picture(sheet: Sheet, clip: Clip, frame: Frame, rim_side: int) -> Picture:
    area, rim_px = _on_sheet(frame), RIM_M * clip.pixels_per_metre

    def part(wanted: pygame.Rect) -> pygame.Surface:
        cut = _part(sheet, wanted.move(area.topleft))
        return cut if isinstance(cut, pygame.Surface) else white(cut)

    def pixels() -> pygame.Surface:
        packed = part(pygame.Rect((0, 0), area.size))
        return pygame.transform.rotate(packed, 90) if frame.rotated else packed

    def coverage() -> Coverage:
        cut = _part(sheet, area)
        packed = coverage_of(cut) if isinstance(cut, pygame.Surface) else cut
        return np.rot90(packed) if frame.rotated else packed

    pivot = frame.pivot[0] - frame.offset[0], frame.pivot[1] - frame.offset[1]
    if rim_side:
        rim = _rim(coverage, rim_side, max(1, round(rim_px)))
        return Picture(
            frame.box[2:], pivot, lambda: white(rim()), clip.pixel_art, white=True, coverage=rim
        )
    parts = None if frame.rotated else part
    return Picture(
        frame.box[2:], pivot, pixels, clip.pixel_art, parts, white=clip.mask, coverage=coverage
    )


def _part(sheet: Sheet, area: pygame.Rect) -> pygame.Surface | Coverage:
    if isinstance(sheet, pygame.Surface):
        return sheet.subsurface(area)
    if isinstance(sheet, np.ndarray):
        return sheet[area.top : area.bottom, area.left : area.right]
    rows, left = sheet.around(area)
    if rows.itemsize == 1:
        return rows[:, left : left + area.w]
    return surface_of(rows, left, area.w)


def _rim(coverage: Callable[[], Coverage], side: int, width_px: int) -> Callable[[], Coverage]:
    """Rim light: the shape minus a copy shifted away from a light that is a little above it."""

    def edge() -> Coverage:
        shape = np.ascontiguousarray(coverage())
        moved = np.zeros_like(shape)
        if side > 0:
            moved[1:, :-width_px] = shape[:-1, width_px:]
        else:
            moved[1:, width_px:] = shape[:-1, :-width_px]
        return shape - np.minimum(shape, moved)

    return edge

"""Paints a pose in its person's colours: from a dye map, from coloured art, or as a plain wash.

A picture is painted only when a canvas asks for its pixels, so the canvas's cache is its only
lasting copy. Spreading and draining are rounded to a few stages, each a picture of its own.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Final, NamedTuple
from weakref import ref

import numpy as np
import pygame
from msgspec import structs
from numpy.typing import NDArray

from prince.content.sprites import dye_map
from prince.content.sprites.clip import Clip
from prince.render.cache import MEGABYTE, Cache
from prince.render.canvas import Colour, Coverage, Picture
from prince.render.shapes import Words, words_of
from prince.view.actors.drained_colour import Colouring
from prince.view.actors.dyes import LINE, Outfit, colours_of, wash_of
from prince.view.brush import Brush, Placed
from prince.view.clips.companions import coverage, dye_values
from prince.view.clips.library import ClipLibrary
from prince.view.clips.player import Pose, at_share
from prince.view.clips.sheets import Sheets

SPREAD_STAGES: Final = 6
DRAIN_STAGES: Final = 18
LINE_M: Final = 0.007
WASH_SHADE_M: Final = 0.05
GLOW: Final[Colour] = (255, 214, 150)  # of the edge along which the colour spreads
GLOW_SHARE: Final = 0.04
GRAIN: Final = 0.15
PAPER_M: Final = (1.8, 2.2)
FINEST_PAPER_PX_PER_M: Final = 600
COVERAGE_LEVELS: Final = 16
_WASH: Final = dye_map.FIRST + dye_map.REGIONS.index(("coat",)) * dye_map.TONES

_last_dyed = Cache[Words](2 * MEGABYTE)  # a pose outlasts several stages


class Stage(NamedTuple):
    """How far the colour has spread and drained, and whether it came from the art's right."""

    spread: int
    drained: int
    from_right: bool


WHOLE: Final = Stage(SPREAD_STAGES, 0, True)


def prepare(art: ClipLibrary) -> None:
    """Make the grain that every figure in colour shares, so that the first one is not late."""
    _paper(min(art.clip("drained_stir").pixels_per_metre, FINEST_PAPER_PX_PER_M))


def draw_colour(brush: Brush, placed: Placed, colour: Colouring, alpha: float, tall: float) -> None:
    """Draw a figure's colours over its silhouette. ``tall`` stretches it upward."""
    sheets, pose = brush.art.sheets, placed.pose
    dyes = brush.art.dyes_for(pose.clip)
    if dyes and not dyes.mask:
        pose = at_share(dyes, (pose.step + 0.5) / len(pose.clip.frames))
        placed = structs.replace(placed, pose=pose)
    spread = max(1, round(colour.spread * SPREAD_STAGES))
    from_right = spread == SPREAD_STAGES or (colour.side > 0) != placed.flipped
    stage = Stage(spread, round(colour.drained * DRAIN_STAGES), from_right)
    paint = partial(painted, sheets, pose, dyes, colour.outfit, stage)
    picture = sheets.derived((pose.clip.name, pose.step, colour.outfit, stage), paint)
    brush.put_picture(picture, placed, alpha * colour.alpha, tall)


def painted(
    sheets: Sheets, pose: Pose, dyes: Clip | None, outfit: Outfit, stage: Stage = WHOLE
) -> Picture:
    """A pose in colour. A mask gains an ink line round it; other art keeps its own colours."""
    plain, per_metre = sheets.picture(pose), pose.clip.pixels_per_metre
    line_px = max(1, round(LINE_M * per_metre)) if pose.clip.mask else 0
    words: Callable[[], Words]
    if not pose.clip.mask:
        if stage == WHOLE:
            return plain
        words = partial(_own_colours, plain)
    elif dyes:

        def words() -> Words:
            key = ref(plain), ref(sheets.picture(Pose(dyes, pose.step))), outfit
            if (dyed := _last_dyed.get(key)) is None:
                dyed = _dyed(coverage(plain), dye_values(dyes, pose, sheets), outfit, line_px)
                _last_dyed.keep(key, dyed, size)
            return dyed.copy()
    else:
        words = partial(_washed, plain, outfit, line_px, max(1, round(WASH_SHADE_M * per_metre)))
    size = plain.size[0] + 2 * line_px, plain.size[1] + 2 * line_px
    pivot = plain.pivot[0] + line_px, plain.pivot[1] + line_px

    def pixels() -> pygame.Surface:
        surface = pygame.image.frombuffer(_staged(words(), stage).data, size, "BGRA")
        if dyes and dyes.mask and per_metre <= FINEST_PAPER_PX_PER_M:
            paper = _paper(per_metre)
            at = round(pivot[0] - paper.width / 2), round(pivot[1]) + line_px - paper.height
            surface.blit(paper, at, special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    return Picture(size, pivot, pixels, plain.crisp)


@lru_cache(maxsize=2)
def _paper(per_metre: float) -> pygame.Surface:
    """Multiplies a figure: the grain of a print, and less light toward the ground."""
    width, height = (max(1, round(metres * per_metre)) for metres in PAPER_M)
    above_m = np.linspace(PAPER_M[1], 0, height, dtype=np.float32)[:, None]
    noise = np.frombuffer(Random(0).randbytes((height + 2) * width), np.uint8)
    specks = noise.reshape(-1, width) / np.float32(255)
    grain = (specks[2:] + specks[1:-1] + specks[:-2]) / 3  # drawn out downward, like wood's
    light = np.interp(above_m, (0, 0.5, 1.1), (0.68, 0.92, 1)) * (1 - GRAIN * grain**2)
    words = (light * 255).astype(np.uint32) * 0x010101 | 0xFF000000
    return pygame.image.frombytes(words.tobytes(), (width, height), "BGRA")


def _own_colours(picture: Picture) -> Words:
    return words_of(picture.pixels())


def _washed(picture: Picture, outfit: Outfit, line_px: int, shade_px: int) -> Words:
    """One dye all over, shaded down the left, which is the back of most art."""
    mask = coverage(picture)
    values = np.full(mask.shape, _WASH + dye_map.INK_LEVELS, np.uint8)
    values[:, shade_px:][mask[:, :-shade_px] > 127] = _WASH
    return _dyed(mask, values, (("coat", wash_of(outfit)),), line_px)


def _dyed(mask: Coverage, values: Coverage, outfit: Outfit, line_px: int) -> Words:
    height, width = mask.shape
    size, inner = (height + 2 * line_px, width + 2 * line_px), np.s_[line_px:-line_px]
    places, alpha = np.zeros(size, np.uint16), np.zeros(size, np.uint8)
    places[inner, inner] = (mask >> 4).astype(np.uint16) << 8 | values
    alpha[inner, inner] = mask
    for _ in range(line_px):  # dilation: the ink line lies outside the mask, so fingers keep colour
        for wide in (alpha, alpha.T):
            narrow = wide.copy(order="K")
            np.maximum(wide[1:], narrow[:-1], out=wide[1:])
            np.maximum(wide[:-1], narrow[1:], out=wide[:-1])
    words = _palette_of(outfit).take(places)
    words |= np.left_shift(alpha, 24, dtype=np.uint32)
    return words


@lru_cache(maxsize=32)
def _palette_of(outfit: Outfit) -> Words:
    """RGB by coverage and then by value. A mask's soft edge blends into the line round it."""
    share = np.linspace(0, 1, COVERAGE_LEVELS)[:, None, None] ** 2
    colours = (colours_of(outfit) * share + np.array(LINE) * (1 - share)).round().astype(np.uint32)
    return np.asarray(colours @ np.array([1 << 16, 1 << 8, 1], np.uint32)).ravel()


def _staged(words: Words, stage: Stage) -> Words:
    """Clears what the colour has not reached or has left. Both edges are torn, not straight."""
    height, width = words.shape
    down, across = _ramp(height)[:, None], _ramp(width)
    if stage.spread < SPREAD_STAGES:
        front = (
            stage.spread / SPREAD_STAGES
            + 0.12
            - 0.9 * (down - 0.35) ** 2
            + _torn(height, 2)[:, None]
        )
        away = 1 - across if stage.from_right else across
        glowing = away > front - GLOW_SHARE
        np.bitwise_and(words, 0xFF000000, out=words, where=glowing)
        np.bitwise_or(words, GLOW[0] << 16 | GLOW[1] << 8 | GLOW[2], out=words, where=glowing)
        np.bitwise_and(words, 0xFFFFFF, out=words, where=away > front)
    if stage.drained:
        level = 1.1 * stage.drained / DRAIN_STAGES - 0.05 + _torn(width, 1.6)
        np.bitwise_and(words, 0xFFFFFF, out=words, where=down < level)
    return words


@lru_cache(maxsize=512)
def _ramp(count: int) -> NDArray[np.float32]:
    return np.linspace(0, 1, count, dtype=np.float32)


@lru_cache(maxsize=512)
def _torn(count: int, length: float) -> NDArray[np.float32]:
    along, waves = _ramp(count) * length, ((0.03, 7), (0.016, 19), (0.01, 47))
    return np.asarray(sum(size * np.sin(along * rate + rate) for size, rate in waves), np.float32)

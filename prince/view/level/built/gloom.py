"""The light that a built place has of its own, and its fog: smooth fields, sampled coarsely.

Both gather along the floors, so whatever stands on one shows against the wall behind it. They
thin toward a ceiling, die away inside masonry and down a pit, and blend where two rooms meet.
"""

from functools import cache
from typing import Any, Final, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from prince.content.levels.level import Floor
from prince.view.level.built.plan import BuiltPlan, Extent

CELL_M: Final = 0.2
BLUR_CELLS: Final = 4
MARGIN_CELLS: Final = 2 * BLUR_CELLS
DOORWAY_M: Final = 1.6  # two airs blend this far on each side of where they meet
GLOW_HEIGHT_M: Final = 2.7
GLOW_DEPTH_M: Final = 1.5  # under a floor's level, as in a gap
GLOW_ASIDE_M: Final = 2.6
STAIRS_GLOW: Final = 0.8
LOW_FOG_M: Final = 1.7
PIT_FADE_M: Final = 1.9
RIM_WITHIN_M: Final = 6.0
NOISE_CELLS: Final = 64

Field = NDArray[np.floating[Any]]


class Gloom(NamedTuple):
    """One pixel for each corner of a cell. The fog's alpha says how thick it is."""

    light: Surface
    fog: Surface


def gloom_of(plan: BuiltPlan, left_m: float, top_m: float, cells: int) -> Gloom:
    """The fields over a square of this many cells a side."""
    steps = np.arange(-MARGIN_CELLS, cells + MARGIN_CELLS + 1, dtype=np.float32) * CELL_M
    wide_x, wide_y = left_m + steps[:, None], top_m - steps[None, :]
    openness = _blurred(_blurred(~plan.is_solid(wide_x + 1j * wide_y.astype(np.float64))))
    x, y = wide_x[MARGIN_CELLS:-MARGIN_CELLS], wide_y[:, MARGIN_CELLS:-MARGIN_CELLS]
    bounds = Extent(left_m, top_m - cells * CELL_M, left_m + cells * CELL_M, top_m)
    glow, low = _over_floors(plan, bounds, x, y)
    light, shade, fog, outdoors = _blended_airs(plan, bounds, x, y)
    banks, wisps = _noise(x / 6.5, y / 2.6), _noise(x / 2.7 + 17, y / 0.55 + 0.6 * _noise(x / 2, y))
    glow = np.clip(glow * (0.84 + 0.3 * banks + 0.09 * wisps), 0, 1.1)
    near = openness + (1 - openness) * 0.75 * glow  # a ceiling shades a wall, and a floor does not
    kept = _smooth(0.0, 0.3, openness) * (0.3 + 0.7 * near) * (1 - _in_pits(plan, bounds, x, y))
    colour = (shade + (light - shade) * glow[..., None]) * kept[..., None]
    colour += (light - colour) * outdoors[..., None]
    thick = fog * (0.05 + 0.2 * glow + low * (0.6 + 0.3 * wisps)) * (1 - outdoors)
    haze = Surface(glow.shape, pygame.SRCALPHA, 32)
    haze.fill((235, 235, 235))
    pygame.surfarray.pixels_alpha(haze)[:] = np.clip(thick, 0, 1) * 255
    lit = Surface(glow.shape, 0, 32)
    pygame.surfarray.pixels3d(lit)[:] = np.clip(colour + 0.5, 0, 255)
    return Gloom(lit, haze)


def _over_floors(plan: BuiltPlan, bounds: Extent, x: Field, y: Field) -> tuple[Field, Field]:
    """How near each point is above a floor: broadly, and within the height of a figure."""
    glow = np.zeros((x.size, y.size), np.float32)
    low, reach = glow.copy(), bounds.grown(3 * GLOW_HEIGHT_M)
    for floor in plan.level.floors:
        if _bounds_of(floor).meets(reach):
            above = y - np.interp(x, floor.xs, floor.ys).astype(np.float32)
            aside = np.maximum(np.maximum(floor.xs[0] - x, x - floor.xs[-1]), 0)
            share = np.exp(-((aside / GLOW_ASIDE_M) ** 2)) * (STAIRS_GLOW if floor.stairs else 1)
            for field, height_m in ((glow, GLOW_HEIGHT_M), (low, LOW_FOG_M)):
                apart = np.where(above > 0, above / height_m, above / GLOW_DEPTH_M)
                field += (1 - field) * share * np.exp(-apart * apart)
    return glow, low


def _blended_airs(
    plan: BuiltPlan, bounds: Extent, x: Field, y: Field
) -> tuple[Field, Field, Field, Field]:
    """The light, shade, fog and outdoor share at each point, weighted by nearness to each room."""
    total = np.full((x.size, y.size, 1), 1e-9, np.float32)
    sums = np.zeros((x.size, y.size, 8), np.float32)
    for room in plan.level.rooms:
        air = plan.airs[room.name]
        if air.outdoors or Extent.of(room).meets(bounds.grown(4 * DOORWAY_M)):
            out_m = _outside_m(Extent.of(room), x, y)
            weight = _smooth(DOORWAY_M, -DOORWAY_M, out_m) + 1e-3 * _smooth(4 * DOORWAY_M, 0, out_m)
            if air.outdoors:  # the open sky goes on past the room
                weight += 0.05 * _smooth(60, 30, out_m)
            values = np.array([*air.light, *air.shade, air.fog, air.outdoors], np.float32)
            sums += weight[..., None] * values
            total += weight[..., None]
    sums /= total
    return sums[..., :3], sums[..., 3:6], sums[..., 6], sums[..., 7]


def _in_pits(plan: BuiltPlan, bounds: Extent, x: Field, y: Field) -> Field:
    depth = np.zeros((x.size, y.size), np.float32)
    for pit in map(Extent.of, plan.level.pits):
        if pit.meets(bounds.grown(RIM_WITHIN_M)):
            across = _smooth(1.0, 0.0, np.maximum(pit.left - x, x - pit.right))
            rim_m = _rim_m(pit, plan)
            down = _smooth(rim_m + 0.3, rim_m - PIT_FADE_M, y)
            depth = np.maximum(depth, across * down * _smooth(pit.bottom - 1.5, pit.bottom, y))
    return depth


def _rim_m(pit: Extent, plan: BuiltPlan) -> float:
    """The height of the lowest floor beside a pit."""
    beside = pit.grown(1.0)._replace(bottom=pit.top - 1, top=pit.top + RIM_WITHIN_M)
    floors = [floor for floor in plan.level.floors if _bounds_of(floor).meets(beside)]
    return min((floor.height((pit.left + pit.right) / 2) for floor in floors), default=pit.top)


def _outside_m(box: Extent, x: Field, y: Field) -> Field:
    """How far each point is outside a box, or minus how far it is inside."""
    across = np.maximum(box.left - x, x - box.right)
    return np.asarray(np.maximum(across, np.maximum(box.bottom - y, y - box.top)), np.float32)


def _bounds_of(floor: Floor) -> Extent:
    return Extent(floor.xs[0], min(floor.ys), floor.xs[-1], max(floor.ys))


def _smooth(start: float, end: float, value: Field) -> Field:
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def _blurred(field: Field | NDArray[np.bool_]) -> Field:
    """A box blur, which loses ``BLUR_CELLS`` on every side."""
    span = 2 * BLUR_CELLS + 1
    sums = np.pad(field, ((1, 0), (1, 0))).cumsum(0, np.float32).cumsum(1)
    boxes = sums[span:, span:] - sums[:-span, span:] - sums[span:, :-span] + sums[:-span, :-span]
    return np.asarray(boxes / span**2, np.float32)


@cache
def _lattice() -> Field:
    return np.random.default_rng(7).uniform(-1, 1, (NOISE_CELLS, NOISE_CELLS)).astype(np.float32)


def _noise(x: Field, y: Field) -> Field:
    """Value noise from -1 to 1."""
    lattice, left, top = _lattice(), np.floor(x), np.floor(y)
    across, down = _smooth(0, 1, x - left), _smooth(0, 1, y - top)
    i, j = left.astype(np.int64) % NOISE_CELLS - 1, top.astype(np.int64) % NOISE_CELLS - 1
    upper = lattice[i, j] + (lattice[i + 1, j] - lattice[i, j]) * across
    lower = lattice[i, j + 1] + (lattice[i + 1, j + 1] - lattice[i, j + 1]) * across
    return np.asarray(upper + (lower - upper) * down, np.float32)

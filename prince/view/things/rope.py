"""Draws ropes. The knot is the gauge of its own burning."""

import math
from itertools import pairwise
from typing import Final

from prince.content.levels.level import Knot
from prince.render import shapes
from prince.render.canvas import OVER, WHITE, Colour, Point
from prince.sim.ground.terrain import crossing
from prince.sim.things.state import Rope
from prince.view import palette
from prince.view.clips.player import at_time
from prince.view.easing import ease, mix_colour, since_s, waver
from prince.view.things.barriers import IRON
from prince.view.things.loads import hook_of, placed_weight
from prince.view.things.sketch import Depth, Sketch
from prince.view.things.spans import bridge_tip

PALE: Final[Colour] = (236, 240, 236)
SODDEN: Final[Colour] = (120, 226, 236)
HEMP: Final[Colour] = (190, 196, 196)
CHARRED: Final[Colour] = (150, 96, 70)
WATER: Final[Colour] = (170, 226, 255)
STEAM: Final[Colour] = (200, 220, 226)
FLAME_FROM: Final = 0.3  # of the heat that burns it through
WHIP_S: Final = 0.75
WHIP_M: Final = 2.4  # of the free end that thrashes
WHIP_STEP_M: Final = 0.3
DRIP_S: Final = 0.9
DRIP_M: Final = 1.3
STEAM_S: Final = 1.1
PUFFS: Final = 6
SHADOW_M: Final = 0.03  # a dark edge parts a rope from a wall of its own colour
HANGS_M: Final = 5.0  # a pulley hangs from any ceiling this near
HANGER_TILE_M: Final = 0.2


def draw_ropes(sketch: Sketch) -> None:
    """Each rope with its ring, knot and pulleys."""
    for index in sketch.near(_ropes_in_view):
        knot, rope = sketch.level.ropes[index], sketch.world.ropes[index]
        path = _path(sketch, knot)
        shown = whipped(path, since_s(rope.ticks, sketch.brush.between)) if rope.burnt else path
        sketch.add(_draw_rope, tuple(shown), SODDEN if knot.wet else HEMP)
        sketch.add(_draw_tackle, tuple(path[:-1] or path))
        if not rope.burnt:
            _draw_knot(sketch, knot, rope)
        if knot.wet and not rope.burnt:
            _draw_water(sketch, path[0], sketch.motion.at("steam", index, sketch.brush.between))


def _ropes_in_view(sketch: Sketch) -> list[int]:
    def is_seen(knot: Knot) -> bool:
        reach_m = max((math.dist((knot.x, knot.y), at) for at in knot.path), default=0.0)
        return sketch.sees((knot.x, knot.y), reach_m + 8)

    return [index for index, knot in enumerate(sketch.level.ropes) if is_seen(knot)]


def _draw_rope(sketch: Sketch, corners: tuple[Point, ...], tint: Colour) -> None:
    # Left to right, because tiles that are turned right round show their seams.
    runs = [sorted(ends) for ends in pairwise(corners)]
    for ends in runs:
        start, end = ((x_m + SHADOW_M, y_m - SHADOW_M) for x_m, y_m in ends)
        sketch.tiles(Depth.WORKS, "rope", start, end, tint=palette.INK)
    for start, end in runs:
        sketch.tiles(Depth.WORKS, "rope", start, end, tint=tint)


def _draw_tackle(sketch: Sketch, corners: tuple[Point, ...]) -> None:
    """The ring at a rope's first corner, and a pulley at each of the others."""
    for bend in corners[1:]:
        _draw_hanger(sketch, bend)
        sketch.put(Depth.WORKS, "pulley", bend)
    sketch.put(Depth.WORKS, "knot_ring", corners[0])


def _draw_hanger(sketch: Sketch, at: Point) -> None:
    x_m, y_m = at
    roofs = sketch.ctx.terrain.ceilings_near(x_m, 0.1)
    shares = (crossing(x_m, y_m, x_m, y_m + HANGS_M, roof) for roof in roofs)
    if share := min(filter(None, shares), default=0.0):
        top = x_m, y_m + share * HANGS_M
        sketch.tiles(Depth.WALL, "chain_link", at, top, tint=IRON, tile_m=HANGER_TILE_M)


def _path(sketch: Sketch, knot: Knot) -> list[Point]:
    """The rope's corners. Its last one is on its load, wherever that has fallen to."""
    level, path = sketch.level, [(knot.x, knot.y), *knot.path[1:]]
    for index, hung in enumerate(level.weights):
        if hung.name == knot.lets_fall:
            return [*(path[:-1] or path), hook_of(placed_weight(sketch, index))]
    for index, span in enumerate(level.bridges):
        if span.name == knot.lets_fall:
            return [*(path[:-1] or path), bridge_tip(sketch, index)]
    return path


def whipped(path: list[Point], age_s: float) -> list[Point]:
    """What is left of a rope this long after it parted: its free end thrashes toward the load."""
    if age_s >= WHIP_S:
        return []
    corners = [complex(*at) for at in path]
    gone_m = sum(abs(b - a) for a, b in pairwise(corners)) * (age_s / WHIP_S) ** 1.6
    left: list[complex] = []
    for start, end in pairwise(corners):
        long_m = abs(end - start)
        from_m = max(gone_m, 0.0)
        while from_m < min(long_m, gone_m + WHIP_M):
            loose = 1 - (from_m - gone_m) / WHIP_M
            aside_m = 0.45 * loose * ease(0, 0.1, age_s) * math.sin(loose * 7 - age_s * 26)
            left.append(start + (end - start) / long_m * complex(from_m, aside_m))
            from_m += WHIP_STEP_M
        gone_m -= long_m
        left += [end] if gone_m < 0 else []
    return [(at.real, at.imag) for at in left]


def _draw_knot(sketch: Sketch, knot: Knot, rope: Rope) -> None:
    at, heat, brush = (knot.x, knot.y), rope.heat, sketch.brush
    tint = mix_colour(SODDEN if knot.wet else PALE, CHARRED, heat)
    sketch.put(Depth.MARKS, "knot", at, tint=tint)
    if not heat:
        return
    sketch.put(Depth.MARKS, "knot_embers", at, tint=WHITE, alpha=ease(-0.25, 0.9, heat))
    sketch.glow(at, 0.7, palette.FIRE, heat * (0.7 + 0.15 * waver(brush.flicker_s * 5)))
    if heat > FLAME_FROM:
        flame = at_time(brush.art.clip("blaze"), brush.time_s)
        sketch.put(Depth.MARKS, flame, (knot.x, knot.y + 0.08), scale=round(heat * 6) / 8)


def _draw_water(sketch: Sketch, at: Point, steam: float) -> None:
    """Drips, and the steam that heat raises."""
    time_s = sketch.brush.time_s
    for aside_m, phase in ((0.03, 0.0), (-0.12, 0.37), (0.14, 0.71)):
        share = (time_s / DRIP_S + phase) % 1
        drop = at[0] + aside_m, at[1] - 0.25 - DRIP_M * share**2.5
        sketch.glow(drop, 0.032, WATER, ease(1, 0.8, share), shapes.DOT, OVER)
    for puff in range(PUFFS if steam else 0):
        share = (time_s / STEAM_S + puff / PUFFS) % 1
        risen = at[0] + 0.25 * share * waver(puff * 2.3 + time_s / 3), at[1] + 0.1 + share
        alpha = 0.6 * steam * ease(0, 0.15, share) * (1 - share)
        sketch.glow(risen, 0.25 + round(share * 4) / 12, STEAM, alpha, shapes.SOFT, OVER)

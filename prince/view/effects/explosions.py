"""Draws a grenade's explosion: a flash, the fireball in its soot, and a scorch that stays.

The fireball's length, width and place are fixed here and not by its clip, so that any atlas plays
alike, however many pixels it has and wherever its pivot is.
"""

import math
from collections import deque
from collections.abc import Iterator
from typing import Final, NamedTuple

from prince.content.sprites.clip import Clip
from prince.render import shapes
from prince.render.canvas import Blend, Point
from prince.sim.context import TickContext
from prince.sim.events import Blast
from prince.sim.ground.walking import clear_dx
from prince.view.brush import Brush, Placed
from prince.view.clips.player import Pose, at_time, once
from prince.view.easing import ease
from prince.view.lighting import beam

FIREBALL_S: Final = 1.0  # 15 frames at 15 a second
FIREBALL_WIDTH_M: Final = 3.2
FIREBALL_ABOVE_M: Final = 0.8
FLASH_S: Final = 0.3
EMBERS: Final = 18
SPLINTERS: Final = 9
SOOT_S: Final = 1.8
SCORCH_S: Final = 90.0
SCORCHES: Final = 8
SCORCHES_WITHIN_M: Final = 2.3  # a pot that bursts on a head still marks the floor
LEDGE_SCORCH_SCALE: Final = 0.4  # a plank is too thin for the splash
POOL_SCALE: Final = 1.8
MAP_LIGHTS: Final = (((255, 150, 80), 40.0), ((255, 210, 150), 20.0))  # colour and scale
SPLASH_S: Final = 0.75
SPLASH_STEPS: Final = 4
AIR_GLOW: Final = (190, 70, 10)
AIR_GLOW_SCALE: Final = 17.0
GLOW_STEPS: Final = 6  # a canvas caches a big light while its alpha holds
SPLASH: Final = ((2.4, 1.0), (1.8, 1.5), (1.15, 2.0), (0.4, 2.0))  # each flame's run and scale


class Burst(NamedTuple):
    """One blast. ``floor_y_m`` is the level floor just under it, if there is one."""

    x_m: float
    y_m: float
    born_s: float
    floor_y_m: float | None
    on_ledge: bool
    room_m: tuple[float, float] = (0.0, 0.0)  # of open floor to the left and to the right


def fireball(clip: Clip, x_m: float, y_m: float, age_s: float) -> Placed | None:
    """The fireball of a blast at x, y, or None once it has burnt out."""
    if not 0 <= age_s < FIREBALL_S - 1e-9:
        return None
    return fitted(Pose(clip, int(age_s / FIREBALL_S * len(clip.frames) + 1e-6)), x_m, y_m)


def fitted(pose: Pose, x_m: float, y_m: float) -> Placed:
    """One frame of the fireball, centred over a blast at x, y. The widest has the fixed width."""
    clip, (width_px, height_px), (pivot_x, pivot_y) = pose.clip, pose.frame.size, pose.frame.pivot
    px_m = FIREBALL_WIDTH_M / clip.widest_px
    x_m += (pivot_x - width_px / 2) * px_m
    y_m += FIREBALL_ABOVE_M - (pivot_y - height_px / 2) * px_m
    return Placed(pose, x_m, y_m, 1 if clip.facing == "right" else -1, px_m * clip.pixels_per_metre)


class Blasts:
    """The last few blasts."""

    def __init__(self) -> None:
        self._bursts: deque[Burst] = deque(maxlen=SCORCHES * 4)

    def add(self, ctx: TickContext, blast: Blast, time_s: float) -> None:
        """Start the explosion of a grenade."""
        x, y = blast.x, blast.y
        floor = ctx.terrain.landing(x, y, x, y - SCORCHES_WITHIN_M, stairs=False)
        floor_y_m = None if floor is None else ctx.terrain.height(floor, x)
        burst = Burst(x, y, time_s, floor_y_m, floor != ctx.level.start.floor)
        if floor is not None and floor_y_m is not None:
            xs = ctx.level.floors[floor].xs
            left_m, right_m = (clear_dx(ctx, x, floor_y_m, end - x) for end in (xs[0], xs[-1]))
            burst = burst._replace(room_m=(-left_m, right_m))
        self._bursts.append(burst)

    def fires(self, time_s: float) -> list[beam.Fire]:
        """The blasts that are still bright enough to light a figure."""
        return [
            beam.Fire(burst.x_m, burst.y_m + FIREBALL_ABOVE_M, _heat(age_s))
            for burst, age_s in self._younger(FIREBALL_S, time_s)
        ]

    def draw_glow(self, brush: Brush, dark: bool) -> None:
        """The fog turning orange, and the flash. In the ``dark``, the light map lights the fog."""
        for burst, age_s in self._younger(FIREBALL_S, brush.time_s):
            at = burst.x_m, burst.y_m + FIREBALL_ABOVE_M
            brush.put(Placed(brush.playing("blast_warm"), *at), alpha=_light(brush, age_s))
            if not dark and (steps := round(GLOW_STEPS * _light(brush, age_s))):
                draw_air_glow(brush, at, steps / GLOW_STEPS)
            if brush.display_options.flicker:
                brush.put(Placed(brush.playing("blast_glow"), *at), alpha=1 - age_s / FLASH_S)

    def draw_into_map(self, brush: Brush) -> None:
        """Add each blast to a light map, which would otherwise darken its own fire."""
        for burst, age_s in self._younger(SOOT_S, brush.time_s):
            alpha = ease(SOOT_S, 0.6, age_s) * _onset(brush, age_s)
            light_map_from(brush, (burst.x_m, burst.y_m + 2 * FIREBALL_ABOVE_M), alpha)

    def draw_ground(self, brush: Brush) -> None:
        """Firelight on the cobbles, and the scorches."""
        for burst, age_s in self._younger(FIREBALL_S, brush.time_s):
            if burst.floor_y_m is not None and not burst.on_ledge:
                at = burst.x_m, burst.floor_y_m
                beam.light_ground(brush, at, POOL_SCALE, _light(brush, age_s))
        for burst, age_s in list(self._younger(SCORCH_S, brush.time_s))[-SCORCHES:]:
            if burst.floor_y_m is not None:
                scale = LEDGE_SCORCH_SCALE if burst.on_ledge else 1.0
                scorch = Placed(brush.playing("scorch"), burst.x_m, burst.floor_y_m, scale=scale)
                brush.put(scorch, alpha=ease(0.2, 0.9, age_s) * ease(SCORCH_S, SCORCH_S / 2, age_s))

    def draw_fire(self, brush: Brush) -> None:
        """The soot, without which added fire would wash out in the fog, and then the fire."""
        for burst, age_s in self._younger(SOOT_S, brush.time_s):
            _draw_splash(brush, burst, age_s)
            soot = once(brush.art.clip("fireball_soot"), age_s)
            brush.put(Placed(soot, burst.x_m, burst.y_m + FIREBALL_ABOVE_M))
            if fire := fireball(brush.art.clip("fireball"), burst.x_m, burst.y_m, age_s):
                brush.put(fire, alpha=_onset(brush, age_s), blend=Blend.ADD)

    def _younger(self, oldest_s: float, time_s: float) -> Iterator[tuple[Burst, float]]:
        for burst in self._bursts:
            if 0 <= (age_s := time_s - burst.born_s) < oldest_s:
                yield burst, age_s


def draw_air_glow(brush: Brush, at: Point, alpha: float) -> None:
    """The fog that one blast lights."""
    brush.shape(shapes.SOFT, at, AIR_GLOW, scale=AIR_GLOW_SCALE, alpha=alpha, blend=Blend.ADD)


def light_map_from(brush: Brush, at: Point, alpha: float) -> None:
    """Add one blast's light to a light map."""
    for colour, scale in MAP_LIGHTS:
        brush.shape(shapes.SOFT, at, colour, scale=scale, alpha=alpha, blend=Blend.ADD)


def _draw_splash(brush: Brush, burst: Burst, age_s: float) -> None:
    """Burning oil, which runs out along the floor on both sides."""
    if burst.floor_y_m is None or age_s >= SPLASH_S:
        return
    run = 1 - (1 - age_s / SPLASH_S) ** 4
    left = math.ceil(SPLASH_STEPS * ease(SPLASH_S, SPLASH_S / 2, age_s)) / SPLASH_STEPS
    for out_m, scale in SPLASH:
        for way, room_m in zip((-1, 1), burst.room_m, strict=True):
            if left and out_m <= room_m:
                pose = at_time(brush.art.clip("blaze"), age_s + out_m + way + 1)
                at = burst.x_m + way * out_m * run, burst.floor_y_m
                flame = Placed(pose, *at, 1, round(4 * scale * left) / 4)
                brush.put(flame, alpha=_onset(brush, age_s))


def _light(brush: Brush, age_s: float) -> float:
    return _heat(age_s) * _onset(brush, age_s)


def _onset(brush: Brush, age_s: float) -> float:
    """With flicker turned off, the light fades in, and to a lower peak."""
    return 1.0 if brush.display_options.flicker else 0.6 * ease(0, FLASH_S, age_s)


def _heat(age_s: float) -> float:
    return ease(FIREBALL_S, 0.45, age_s)

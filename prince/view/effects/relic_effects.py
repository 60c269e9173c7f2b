"""What the vigil's events leave in the air: a bell's ring, a burn, oil and a relic in flight."""

import cmath
import math
from collections import deque
from collections.abc import Sequence
from typing import Final

from prince.render import shapes
from prince.render.canvas import ADD, OVER, Colour, Point, Sprite
from prince.sim.arena.scorching import PULSE_S
from prince.sim.context import TickContext
from prince.sim.events import PRINCE, BellRings, Damage, Event, OilChange, RelicTaken
from prince.view import palette
from prince.view.brush import SHAPE_SCALE, Brush, Placed
from prince.view.clips.player import at_time
from prince.view.clips.thing_clips import relic_clip
from prince.view.easing import ease, mix

MOST: Final = 24
RING_S: Final = 0.5
RING_ABOVE_M: Final = 0.9
RING_DEG: Final = (*range(-18, 55, 9), *range(126, 199, 9))  # to each side, as sound is drawn
BRONZE: Final[Colour] = (255, 222, 150)
DROP_S: Final = 0.3
DROP_TRAIL: Final = ((0.0, 1.3), (0.1, 1.0), (0.2, 0.7))  # how far behind, and how large
TAKEN_S: Final = 1.3
TAKEN_RISE_M: Final = 1.0
BURN_S: Final = PULSE_S + 0.1
TONGUES: Final = ((-0.12, 0.5, 0.375), (0.1, 0.8, 0.5))  # x, y, scale


class RelicEffects:
    """Remembers the last few events, and draws them over the light map."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, Event]] = deque(maxlen=MOST)
        self._burnt_s: dict[int | str, float] = {}

    def observe(self, events: Sequence[Event], time_s: float) -> None:
        """Take in one tick's events."""
        for event in events:
            match event:
                case BellRings() | RelicTaken() | OilChange(why="felled" | "warden"):
                    self._recent.append((time_s, event))
                case Damage(by="fire"):
                    self._burnt_s[event.id] = time_s
        self._burnt_s = {who: at_s for who, at_s in self._burnt_s.items() if time_s - at_s < BURN_S}
        while self._recent and time_s - self._recent[0][0] > TAKEN_S:
            self._recent.popleft()

    def draw(self, brush: Brush, ctx: TickContext, flame: Point) -> None:
        """Draw them all. Oil and a relic fly to the ``flame``."""
        if self._burnt_s:
            burning = [figure for figure in ctx.world.figures if figure.id in self._burnt_s]
            for walker in (*burning, *([ctx.prince] if PRINCE in self._burnt_s else [])):
                _draw_burn(brush, walker.x, walker.y)
        for born_s, event in self._recent:
            age_s = brush.time_s - born_s
            match event:
                case BellRings() if age_s < RING_S:
                    _draw_ring(brush, event, age_s / RING_S)
                case OilChange() if age_s < DROP_S:
                    _draw_drop(brush, complex(event.x, event.y + 1), complex(*flame), age_s)
                case RelicTaken() if age_s < TAKEN_S:
                    _draw_taken(brush, event, complex(*flame), age_s / TAKEN_S)


def _draw_burn(brush: Brush, x_m: float, y_m: float) -> None:
    for aside_m, above_m, scale in TONGUES:
        pose = at_time(brush.art.clip("blaze"), brush.time_s + above_m)
        brush.put(Placed(pose, x_m + aside_m, y_m + above_m, scale=scale))


def _draw_ring(brush: Brush, ring: BellRings, share: float) -> None:
    """Three arcs a side. The first stops at the bell's reach."""
    middle, alpha = complex(ring.x, ring.y + RING_ABOVE_M), ease(1, 0.55, share)
    arcs: list[Sprite] = []
    for lag in (0.0, 0.2, 0.4):
        radius_m = ring.reach * (1 - lag) * (1 - (1 - share) ** 4)
        for deg in RING_DEG:
            at = middle + cmath.rect(radius_m, math.radians(deg))
            for colour, size in ((palette.INK, 1.5 - lag), (BRONZE, 1.25 - lag)):
                look = size * SHAPE_SCALE, 1.0, (deg + 90.0) % 180, False, colour, alpha, OVER
                arcs.append((shapes.DASH, at.real, at.imag, *look))
    brush.stamp(arcs)


def _draw_drop(brush: Brush, start: complex, end: complex, age_s: float) -> None:
    for behind, scale in DROP_TRAIL:
        if (share := age_s / DROP_S - behind) >= 0:
            at = start + (end - start) * share + 0.7j * math.sin(math.pi * share)
            brush.shape(shapes.SOFT, (at.real, at.imag), palette.FIRE, scale=scale, blend=ADD)
            brush.shape(shapes.DOT, (at.real, at.imag), BRONZE, scale=scale)


def _draw_taken(brush: Brush, taken: RelicTaken, flame: complex, share: float) -> None:
    """It rises from its plinth, shines, and sinks into the torch."""
    risen = complex(taken.x, taken.y + TAKEN_RISE_M * ease(0, 0.35, share))
    gone = ease(0.6, 1, share)
    at = risen + (flame - risen) * gone
    shine = ease(0, 0.2, share) * (1 - gone)
    brush.shape(shapes.SOFT, (at.real, at.imag), palette.RIM, scale=5, alpha=shine / 2, blend=ADD)
    brush.shape(shapes.STAR, (at.real, at.imag), palette.PAGE, scale=4, alpha=shine, blend=ADD)
    pose = brush.playing(relic_clip(taken.name, brush.art.has))
    brush.put(Placed(pose, at.real, at.imag, scale=round(8 * mix(1.25, 0.25, gone)) / 8))

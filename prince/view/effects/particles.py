"""The particle system: embers, sparks, splinters, dust and leaves.

A particle's flight is a closed-form function of its age, so a tick only emits new ones and drops
old ones, and a frame between two ticks is exact. Particles have their own random stream.
"""

import cmath
import math
import random
from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, Literal

from msgspec import Struct, structs

from prince.content.levels.level import Wall
from prince.render import shapes
from prince.render.canvas import ADD, OVER, WHITE, Colour, Point, Sprite
from prince.sim.ground.terrain import crossing
from prince.view import palette
from prince.view.brush import SHAPE_SCALE, Brush, Placed
from prince.view.easing import ease, waver
from prince.view.lighting.shadows import walls_between

MOST: Final = 240
MOST_DUST: Final = 32
SPARKS_A_TICK: Final = 18  # a cut through ten figures sprays no more than a cut through one
LAST_BLOW_SPARKS: Final = 34
LAST_BLOW_EARLY_S: Final = 0.035
PUFFS_A_TICK: Final = 12
THINNED_SHARE: Final = 0.3
WIND_SHARE: Final = 0.4  # of the wind's speed that an ember reaches
BREEZE_MPS: Final = -0.35
SPARK_REACH_M: Final = 0.5
DUST: Final[Colour] = (34, 52, 64)
LEAVES: Final = 14
LEAF_M: Final = 0.3
LEAF_SPAN_M: Final = (16.0, 7.5)  # the patch of air that they go round in
CHORDS: Final = 4  # straight lines that stand for a flight, to find the wall it would meet

Look = Literal["spark", "dust", "flash", "splinter"]


class Particle(Struct, frozen=True, gc=False):
    """A particle leaves ``start`` at ``velocity``, which tends to ``drift`` over ``drag_s``."""

    look: Look
    born_s: float
    life_s: float
    start: complex
    velocity: complex = 0j
    drift: complex = 0j
    drag_s: float = 0.2
    size: float = 1.0

    def flight(self, age_s: float) -> tuple[complex, complex]:
        """The position and velocity at this age."""
        drift, drag_s = self.drift, self.drag_s
        lost = (self.velocity - drift) * (1.0 - math.exp(-age_s / drag_s))
        return self.start + drift * age_s + lost * drag_s, self.velocity - lost

    def within(self, walls: Sequence[Wall], source: complex) -> "Particle":
        """A copy whose life ends at the first wall on its path from ``source``."""
        span_s = self.life_s / CHORDS
        path = [source, *(self.flight(chord * span_s)[0] for chord in range(CHORDS + 1))]
        near = walls_between(walls, min(at.real for at in path), max(at.real for at in path))
        for chord, (here, there) in enumerate(pairwise(path), -1):
            met = (crossing(here.real, here.imag, there.real, there.imag, wall) for wall in near)
            if shares := [share for share in met if share is not None]:
                return structs.replace(self, life_s=max(chord + min(shares), 0) * span_s)
        return self


class Particles:
    """Emits and draws all particles."""

    def __init__(self, seed: int) -> None:
        self.thinned = False
        self._random = random.Random(seed)
        self._flying: deque[Particle] = deque(maxlen=MOST)
        self._dust: deque[Particle] = deque(maxlen=MOST_DUST)
        self._now_s = 0.0
        self._sparks_left, self._puffs_left = SPARKS_A_TICK, PUFFS_A_TICK
        self._air_mps = BREEZE_MPS
        self._leaves = [
            (leaf / LEAVES, self._random.random(), self._random.uniform(0.6, 1.3))
            for leaf in range(LEAVES)
        ]

    def advance(self, now_s: float, wind_mps: float) -> None:
        """Set the time and the wind for new particles, and drop expired ones."""
        self._now_s, self._air_mps = now_s, BREEZE_MPS + wind_mps * WIND_SHARE
        self._sparks_left, self._puffs_left = SPARKS_A_TICK, PUFFS_A_TICK
        for aloft in (self._flying, self._dust):
            while aloft and aloft[0].born_s + aloft[0].life_s < now_s - 0.1:
                aloft.popleft()

    def happens(self, share: float) -> bool:
        """True that share of the time."""
        return self._random.random() < share

    def ember(self, at: Point, speed_mps: float, walls: Sequence[Wall] = ()) -> None:
        """One ember off a flame that is moving sideways. It passes none of these walls."""
        spread = self._random.uniform
        start = complex(at[0] + spread(-0.05, 0.05), at[1] + spread(0.1, 0.3))
        velocity = complex(speed_mps * 0.5 + spread(-0.5, 0.5), spread(0.5, 1.5))
        drift = complex(self._air_mps + spread(-0.25, 0.25), spread(0.3, 0.8))
        size = self._random.choice((0.4, 0.55, 0.8))
        ember = Particle("spark", self._now_s, spread(0.6, 1.7), start, velocity, drift, 0.35, size)
        self._emit(ember.within(walls, complex(*at)) if walls else ember)

    def sparks(self, at: Point, way: int, count: int) -> None:
        """A flash, and a spray that flies mostly one way."""
        spread, start = self._random.uniform, complex(*at)
        if not (count := min(count, self._sparks_left)):
            return
        self._sparks_left -= count
        self._emit(Particle("flash", self._now_s, 0.14, start, 0j, 0j, 1.0, 2.2))
        for _ in range(count):
            velocity = way * cmath.rect(spread(2.5, 9), way * self._random.gauss(0.35, 0.75))
            size, life_s = self._random.choice((0.55, 0.8, 1.3)), spread(0.25, 0.65)
            self._emit(Particle("spark", self._now_s, life_s, start, velocity, -1.6j, 0.17, size))

    def last_blow(self, at: Point, way: int) -> None:
        """A wide flash, and a fan of large sparks that hang in the air."""
        spread, start = self._random.uniform, complex(*at)
        # Born a little early, so that the picture which the hit stop holds has them in flight.
        born_s = self._now_s - LAST_BLOW_EARLY_S
        self._emit(Particle("flash", self._now_s, 0.22, start, 0j, 0j, 1.0, 4.0))
        for _ in range(LAST_BLOW_SPARKS):
            velocity = way * cmath.rect(spread(4, 15), way * self._random.gauss(0.3, 0.8))
            size, life_s = self._random.choice((0.8, 1.3, 1.8)), spread(0.5, 1.3)
            self._emit(Particle("spark", born_s, life_s, start, velocity, -0.7j, 0.16, size))

    def wick(self, at: Point) -> None:
        """One spark of the trail behind a grenade."""
        spread = self._random.uniform
        velocity, drift = complex(spread(-1, 1), spread(-1, 1)), complex(self._air_mps, -0.4)
        size, life_s = self._random.choice((0.8, 1.3)), spread(0.25, 0.5)
        self._emit(Particle("spark", self._now_s, life_s, complex(*at), velocity, drift, 0.2, size))

    def burst(self, at: Point, embers: int, splinters: int) -> None:
        """What a blast throws up: embers that hang in the air, and splinters that fall."""
        spread, start = self._random.uniform, complex(*at)
        for ember in range(embers):
            velocity = cmath.rect(spread(6, 13), math.pi * (ember + spread(0, 1)) / embers)
            size, drift = self._random.choice((1.8, 2.4)), complex(self._air_mps, -0.7)
            life_s = spread(0.9, 1.9)
            self._emit(Particle("spark", self._now_s, life_s, start, velocity, drift, 0.38, size))
        for _ in range(splinters):
            velocity = cmath.rect(spread(7, 13), spread(0.5, math.pi - 0.5))
            size, life_s = self._random.choice((0.7, 1.0)), spread(0.8, 1.2)
            self._emit(Particle("splinter", self._now_s, life_s, start, velocity, -6j, 0.6, size))

    def dust(self, at: Point, count: int, spread_m: float = 0.1) -> None:
        """Puffs kicked off the ground."""
        spread, count = self._random.uniform, min(count, self._puffs_left)
        self._puffs_left -= count
        for _ in range(count):
            aside = spread(-1, 1)
            start = complex(at[0] + aside * spread_m, at[1] + 0.04)
            velocity = complex(aside * (0.5 + spread_m), spread(0.1, 0.6))
            drift, size = complex(self._air_mps / 2, 0.1), 0.7 + spread_m
            life_s = spread(0.5, 0.9)
            self._emit(Particle("dust", self._now_s, life_s, start, velocity, drift, 0.25, size))

    def smoke(self, at: Point) -> None:
        """One puff off a starved flame."""
        drift = complex(self._air_mps / 2, self._random.uniform(0.5, 0.8))
        start = complex(at[0], at[1] + 0.15)
        self._emit(Particle("dust", self._now_s, 1.3, start, 0.4j, drift, 0.3, 0.5))

    def draw_dust(self, brush: Brush) -> None:
        """The puffs, which swell as they thin."""
        puffs: list[Sprite] = []
        time_s, soft = brush.time_s, shapes.SOFT
        for puff in self._dust:
            age_s = time_s - puff.born_s
            if 0.0 <= age_s < puff.life_s:
                at, spent = puff.flight(age_s)[0], age_s / puff.life_s
                scale = (puff.size * (2.5 + 5.0 * spent) + 0.5) // 1.0 * (SHAPE_SCALE / 5.0)
                alpha = 0.4 * (1.0 - spent) * (1.0 if spent > 0.1 else ease(0.0, 0.1, spent))
                puffs.append((soft, at.real, at.imag, scale, 1.0, 0.0, False, DUST, alpha, OVER))
        brush.stamp(puffs)

    def draw_sparks(self, brush: Brush) -> None:
        """Draw embers and flashes, in few sizes and angles, so that a canvas can cache them."""
        embers: list[Sprite] = []
        time_s, (ember, scale, flip, _) = brush.time_s, brush.cutout("ember")
        middle_m, half_m = brush.view.x_m, brush.view.half_width_m + SPARK_REACH_M
        for particle in self._flying:
            age_s = time_s - particle.born_s
            if not 0.0 <= age_s < particle.life_s:
                continue
            (place, velocity), spent = particle.flight(age_s), age_s / particle.life_s
            x_m, y_m, size = place.real, place.imag, particle.size
            if particle.look == "spark":
                if abs(x_m - middle_m) > half_m:
                    continue
                x_m += 0.05 * spent * math.sin(age_s * 7.5 + particle.born_s * 44.0)
                turn_deg = (cmath.phase(velocity) * (9.0 / math.pi) + 0.5) // 1.0 * 20.0
                alpha = 1.0 if spent < 0.5 else ease(1.0, 0.5, spent)
                size *= scale
                embers.append((ember, x_m, y_m, size, 1.0, turn_deg, flip, WHITE, alpha, ADD))
            elif particle.look == "splinter":
                turn_deg = 30 * round((particle.life_s * 3000 + age_s * 800) % 360 / 30)
                placed = Placed(brush.playing("splinter"), x_m, y_m, 1, size, turn_deg)
                brush.silhouette(placed, palette.INK, ease(1, 0.75, spent))
            elif brush.display_options.flicker:
                at, alpha = (x_m, y_m), 1 - spent
                brush.shape(shapes.STAR, at, palette.PAGE, scale=size, alpha=alpha, blend=ADD)
        brush.stamp(embers)

    def draw_leaves(self, brush: Brush, alpha: float) -> None:
        """A few dead leaves, always falling. They wrap round just outside the view."""
        view, half_m = brush.view, brush.view.half_width_m
        wide_m = max(LEAF_SPAN_M[0], 2 * half_m + 1)
        high_m = LEAF_SPAN_M[1] * wide_m / LEAF_SPAN_M[0]
        leaf, scale, flip, blend = brush.cutout("leaf")
        leaves: list[Sprite] = []
        for across, up, pace in self._leaves if alpha else ():
            time_s = brush.time_s * pace
            sway = waver(time_s * 0.3 + across * 9)
            x_m = across * wide_m + 2 * BREEZE_MPS * time_s + 0.35 * sway
            ahead_m = (x_m - view.x_m) % wide_m - wide_m / 2
            if abs(ahead_m) > half_m + LEAF_M:
                continue
            y_m = up * high_m - 0.3 * time_s + 0.08 * math.sin(time_s * 2.5 + up * 57)
            y_m = view.y_m + (y_m - view.y_m) % high_m - 0.8
            turn_deg = 15 * round((up * 360 + sway * 110 + time_s * 40) % 360 / 15)
            x_m, size = view.x_m + ahead_m, scale * (0.6 if pace < 1 else 0.85)
            leaves.append((leaf, x_m, y_m, size, 1.0, turn_deg, flip, WHITE, alpha, blend))
        brush.stamp(leaves)

    def _emit(self, particle: Particle) -> None:
        if self.thinned and particle.look != "flash" and not self.happens(THINNED_SHARE):
            return
        (self._dust if particle.look == "dust" else self._flying).append(particle)

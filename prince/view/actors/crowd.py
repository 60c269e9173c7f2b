"""Batching and level of detail for a wave's figures, and the eyes and health pips over them.

Eyes and pips go over the whole lane, so those at the back can still be counted.
"""

import math
from collections.abc import Hashable, Sequence
from typing import Final

from pygame import Surface, transform

from prince.render import shapes
from prince.render.canvas import ADD, OVER, WHITE, Colour, Picture, Point, Sprite
from prince.render.cpu.tint import tinted
from prince.sim.world import Figure, Role
from prince.view import palette
from prince.view.brush import SHAPE_SCALE, Brush, Cutout
from prince.view.easing import ease, mix

EYE_GLOW: Final[Colour] = (40, 190, 220)
FINE_CROWD: Final = 12
GOLDEN_SHARE: Final = 0.618034  # its multiples spread evenly between 0 and 1
FADING_SHARE: Final = 0.05
HALO_SCALE: Final = 0.28 * SHAPE_SCALE
PIP_SCALE: Final = 1.05 * SHAPE_SCALE
PIP_PX: Final = (24, 50)  # tall and narrow, unlike the multiplier's diamonds
PIP_CUT_PX: Final = (13, 38)
MOST_PIPS: Final = 5
PIP_APART_M: Final = 0.13
PILE_M: Final = 0.3
DEEPEST_PILE: Final = 4


def _pip() -> Surface:
    """A pale stroke with an ink edge, which shows against a body as well as against fog."""
    upright = transform.rotate(shapes.DASH.pixels(), 90)
    pip = transform.smoothscale(tinted(upright.copy(), palette.INK), PIP_PX)
    cut = transform.smoothscale(tinted(upright, palette.MOON), PIP_CUT_PX)
    pip.blit(cut, cut.get_rect(center=pip.get_rect().center))
    return pip


PIP: Final = Picture(PIP_PX, (PIP_PX[0] / 2, PIP_PX[1] / 2), _pip)


def buried(figures: Sequence[Figure]) -> set[int]:
    """The ids of wave figures that are hidden in a pile of similar ones, and need no drawing.

    The first to come are the ones kept, so jostling does not change who is drawn.
    """
    piles: dict[Hashable, int] = {}
    unseen, of_wave = set(), Role.WAVE
    for figure in figures if len(figures) > FINE_CROWD else ():
        if figure.role is of_wave:
            pile = figure.x // PILE_M, figure.floor, figure.lane, figure.breed, figure.state
            depth = piles[pile] = piles.get(pile, 0) + 1
            if depth > DEEPEST_PILE:
                unseen.add(figure.id)
    return unseen


def eye_of(cutout: Cutout, at: Point, facing: int, wide: float) -> Sprite:
    """An eye, open by the share ``wide``."""
    (eye, scale, leftward, blend), (x_m, y_m) = cutout, at
    stretch, alpha = (1.0, 1.0) if wide == 1.0 else (mix(0.3, 1, wide), min(1.0, 2 * wide))
    return eye, x_m, y_m, scale, stretch, 0.0, (facing < 0) != leftward, WHITE, alpha, blend


def halo_of(at: Point, wide: float, strength: float = 1.0) -> Sprite:
    """The glow under an eye."""
    (x_m, y_m), alpha = at, 0.4 * wide * strength
    return shapes.SOFT, x_m, y_m, HALO_SCALE, 1.0, 0.0, False, EYE_GLOW, alpha, ADD


def pips_of(x_m: float, y_m: float, cuts: float) -> list[Sprite]:
    """A row of pips: the number of sword cuts that would kill a wounded figure."""
    count = min(math.ceil(cuts), MOST_PIPS)
    xs_m = [x_m + (pip - (count - 1) / 2) * PIP_APART_M for pip in range(count)]
    return [(PIP, at_m, y_m, PIP_SCALE, 1.0, 0.0, False, WHITE, 1.0, OVER) for at_m in xs_m]


class Crowd:
    """A sprite batch for ``count`` figures in one frame."""

    def __init__(self, brush: Brush, count: int = 1) -> None:
        self._brush = brush
        self._fine_share = (FINE_CROWD / max(count, 1)) ** 1.5
        self._eye: Cutout | None = None
        self.bodies: list[Sprite] = []
        self._halos: list[Sprite] = []
        self._eyes: list[Sprite] = []
        self.over: list[Sprite] = []  # pips and burning lanterns

    def fineness(self, figure_id: int) -> float:
        """A figure's level of detail, 0 to 1. In a dense crowd only some get rims and halos."""
        past = figure_id * GOLDEN_SHARE % 1.0 - self._fine_share
        return 0.0 if past >= FADING_SHARE else ease(FADING_SHARE, 0.0, past)

    def add_eye(self, at: Point, facing: int, wide: float, halo: float) -> None:
        """Add an eye, open by the share ``wide``."""
        if halo:
            self._halos.append(halo_of(at, wide, halo))
        self._eye = self._eye or self._brush.cutout("eye")
        self._eyes.append(eye_of(self._eye, at, facing, wide))

    def draw_bodies(self) -> None:
        """Draw and clear the bodies added so far."""
        if self.bodies:
            self._brush.stamp(self.bodies)
            self.bodies = []

    def draw(self) -> None:
        """Draw and clear the bodies, and then the pips and eyes over them."""
        self.draw_bodies()
        if self.over or self._eyes:
            self._brush.stamp([*self.over, *self._halos, *self._eyes])
            self._halos, self._eyes, self.over = [], [], []

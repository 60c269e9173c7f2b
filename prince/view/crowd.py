"""What a wave's figures share: which are drawn, which finely, and the marks over them all.

Eyes and pips go over the whole lane, so those at the back can still be counted.
"""

import math
from collections.abc import Hashable, Sequence
from typing import Final

from prince.sim.world import Figure, Kind
from prince.view import palette, shapes
from prince.view.brush import Brush, Spot
from prince.view.canvas import Blend, Colour, Point
from prince.view.easing import ease, mix

EYE_GLOW: Final[Colour] = (40, 190, 220)
FINE_CROWD: Final = 16
GOLDEN_SHARE: Final = 0.618034  # its multiples spread evenly between 0 and 1
MOST_PIPS: Final = 5
PIP_APART_M: Final = 0.17
PILE_M: Final = 0.3
DEEPEST_PILE: Final = 4


def unburied(figures: Sequence[Figure]) -> Sequence[Figure]:
    """All but those of a wave who stand in a pile of their like, which they would add nothing to.

    The first to come are the ones kept, so jostling does not change who is drawn.
    """
    if len(figures) <= FINE_CROWD:
        return figures
    piles: dict[Hashable, int] = {}
    kept, of_wave = [], Kind.WAVE
    for figure in figures:
        if figure.kind is of_wave:
            pile = figure.x // PILE_M, figure.floor, figure.lane, figure.breed, figure.state
            depth = piles[pile] = piles.get(pile, 0) + 1
            if depth > DEEPEST_PILE:
                continue
        kept.append(figure)
    return kept


class Crowd:
    """So many figures in view, and the marks of those drawn so far."""

    def __init__(self, count: int) -> None:
        self._fine_share = (FINE_CROWD / max(count, 1)) ** 1.5
        self._halos: list[Spot] = []
        self._eyes: list[Spot] = []
        self._pips: list[Spot] = []

    def fineness(self, figure_id: int) -> float:
        """In a thick crowd only some keep their rim and their eye's halo. All would be a tangle."""
        share = self._fine_share
        return 1.0 if share >= 1 else ease(share + 0.05, share, figure_id * GOLDEN_SHARE % 1)

    def add_eye(self, at: Point, facing: int, wide: float, halo: float = 1.0) -> None:
        """An eye, open by a share."""
        x_m, y_m = at
        if halo:
            self._halos.append((x_m, y_m, 0.28, 1.0, 0.0, False, 0.4 * wide * halo))
        stretch, alpha = (1.0, 1.0) if wide == 1 else (mix(0.3, 1, wide), min(1.0, 2 * wide))
        self._eyes.append((x_m, y_m, 1.0, stretch, 0.0, facing < 0, alpha))

    def add_pips(self, at: Point, cuts: float) -> None:
        """A row that counts the cuts that a wounded one has left in it."""
        count = min(math.ceil(cuts), MOST_PIPS)
        for pip in range(count):
            x_m = at[0] + (pip - (count - 1) / 2) * PIP_APART_M
            self._pips.append((x_m, at[1], 0.8, 1.0, 0.0, False, 0.75))

    def draw_marks(self, brush: Brush) -> None:
        """Draw those added so far, and forget them."""
        if self._pips:
            brush.scatter_shape(shapes.DIAMOND, self._pips, palette.INK)
        if self._eyes:
            brush.scatter_shape(shapes.SOFT, self._halos, EYE_GLOW, Blend.ADD)
            brush.scatter(brush.playing("eye"), self._eyes)
        self._halos, self._eyes, self._pips = [], [], []

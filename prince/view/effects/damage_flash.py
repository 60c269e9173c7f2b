"""Thorns at the frame's sides: a flash when the prince is hurt, and a pulse at low health."""

from collections.abc import Sequence
from typing import Final

from prince.render import shapes
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Colour
from prince.sim.context import TickContext
from prince.sim.events import PRINCE, Damage, Event
from prince.view.brush import Brush
from prince.view.easing import approach, ease, mix

LOW_SHARE: Final = 0.5  # of full health; under it the red begins to stay
LOWEST_SHARE: Final = 0.2
THROB_S: Final = 0.55
HEART_HZ: Final = 1.2
BLOOD: Final[Colour] = (76, 4, 16)


class DamageFlash:
    """Follows the prince's health."""

    def __init__(self) -> None:
        self._throb = self._low = 0.0

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> None:
        """Move on by one tick."""
        hurt = any(isinstance(event, Damage) and event.id == PRINCE for event in events)
        self._throb = 1.0 if hurt else approach(self._throb, 0, THROB_S)
        share = ctx.prince.health / ctx.tuning.arena.health if ctx.mode.harm == "health" else 1.0
        self._low = approach(self._low, ease(LOW_SHARE, LOWEST_SHARE, share), THROB_S)

    def draw(self, brush: Brush) -> None:
        """Only the sides, which costs a third of what the whole frame would."""
        throb = self._throb * brush.display_options.flicker
        alpha = max(0.8 * throb**2, self._low * mix(0.55, 0.9, brush.blink(HEART_HZ)))
        if alpha:
            draw_sides(brush, alpha)


def draw_sides(brush: Brush, alpha: float) -> None:
    """Draw the red on both sides at this alpha."""
    edge, y = shapes.BRAMBLES, HEIGHT_PX / 2
    scale = HEIGHT_PX / edge.size[1]
    inset_px = edge.size[0] * scale / 2
    for x, flip in ((inset_px, False), (WIDTH_PX - inset_px, True)):
        brush.canvas.image(edge, x, y, scale=scale, flip=flip, tint=BLOOD, alpha=alpha)

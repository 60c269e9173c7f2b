"""Red at the frame's sides: a throb when he is hurt, and a heartbeat when little health is left."""

from collections.abc import Sequence
from typing import Final

from prince.render import shapes
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Colour
from prince.sim.context import TickContext
from prince.sim.events import PRINCE, Damage, Event
from prince.view.brush import Brush
from prince.view.easing import approach, ease, mix

LOW_SHARE: Final = 0.5  # of his health; under it the red begins to stay
LOWEST_SHARE: Final = 0.2
THROB_S: Final = 0.55
HEART_HZ: Final = 1.2
BLOOD: Final[Colour] = (150, 6, 18)


class DamageFlash:
    """Follows his health."""

    def __init__(self) -> None:
        self._throb = self._low = 0.0

    def observe(self, ctx: TickContext, events: Sequence[Event]) -> None:
        """Move on by one tick."""
        hurt = any(isinstance(event, Damage) and event.id == PRINCE for event in events)
        self._throb = 1.0 if hurt else approach(self._throb, 0, THROB_S)
        share = ctx.prince.health / ctx.tuning.arena.health if ctx.world.arena else 1.0
        self._low = approach(self._low, ease(LOW_SHARE, LOWEST_SHARE, share), THROB_S)

    def draw(self, brush: Brush) -> None:
        """Only the sides, which costs a third of what the whole frame would."""
        throb = self._throb * brush.display_options.flicker
        alpha = max(0.8 * throb**2, self._low * mix(0.55, 0.9, brush.blink(HEART_HZ)))
        if alpha:
            draw_sides(brush, alpha)


def draw_sides(brush: Brush, alpha: float) -> None:
    """The red, this strong."""
    width, height = shapes.EDGE.size
    scale = HEIGHT_PX / height
    for x, flip in ((width * scale / 2, False), (WIDTH_PX - width * scale / 2, True)):
        brush.canvas.image(
            shapes.EDGE, x, HEIGHT_PX / 2, scale=scale, flip=flip, tint=BLOOD, alpha=alpha
        )

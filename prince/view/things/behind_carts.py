"""Shows a figure that a cart would hide, as a pale shape over the cart."""

from typing import Final

from prince.render.canvas import Colour
from prince.sim.context import TickContext
from prince.sim.world import Figure
from prince.view.brush import Brush, Placed
from prince.view.easing import ease

PALE: Final[Colour] = (214, 232, 240)
ALPHA: Final = 0.7
STEPS: Final = 4  # few alphas, so that a canvas can cache them
HALF_BODY_M: Final = 0.3


def hidden_share(figure: Figure, ctx: TickContext) -> float:
    """How much of a figure in the back lane is covered by a cart. A guard is left hidden."""
    for cart in ctx.world.carts if figure.lane else ():
        inside_m = ctx.tuning.cart.width_m / 2 - abs(figure.x - cart.x)
        if inside_m > 0 and not cart.lost and abs(figure.y - cart.y) < ctx.tuning.cart.height_m / 2:
            return round(STEPS * ease(0, HALF_BODY_M, inside_m)) / STEPS
    return 0.0


def draw_hidden(brush: Brush, hidden: list[tuple[Placed, float]]) -> None:
    """Draw each pose as plainly as its share is hidden."""
    for placed, share in hidden:
        brush.silhouette(placed, PALE, ALPHA * share)

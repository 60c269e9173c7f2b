"""Tells the torch's light on a figure from a fire's. Only the torch's is a stare."""

from typing import Final

from prince.sim.context import TickContext
from prince.sim.drained import stir
from prince.sim.lights import TORCH, fires
from prince.sim.world import DrainedState, Figure
from prince.tuning import Tuning

LOOK_EVERY_TICKS: Final = 10


def is_firelit(figure: Figure) -> bool:
    """Whether a fire has a figure's attention, and the torch is not on it."""
    return bool(figure.touched_by or figure.fire) and TORCH not in figure.touched_by


def fire_x_m(figure: Figure, ctx: TickContext, last_m: float | None) -> float | None:
    """Where the fire that lights a figure is. Fires move slowly, so ``last_m`` mostly serves."""
    if not figure.touched_by or TORCH in figure.touched_by:
        return None
    if last_m is not None and (figure.ticks + figure.id) % LOOK_EVERY_TICKS:
        return last_m
    places_m = (fire.x for fire in fires(ctx.world, ctx.rules) if fire.source in figure.touched_by)
    return min(places_m, key=lambda x_m: abs(x_m - figure.x), default=None)


def stare(figure: Figure, tuning: Tuning) -> float:
    """How near the torch has brought a sleeping figure to waking, from 0 to 1."""
    if not figure.light_ticks or figure.state is not DrainedState.WANDER or is_firelit(figure):
        return 0.0
    return stir(figure, tuning)

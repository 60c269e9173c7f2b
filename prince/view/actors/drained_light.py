"""Tells the torch's light on a figure from a fire's. Only the torch's is a stare."""

from typing import Final

from prince.sim.drained import stir
from prince.sim.world import DrainedState, Figure
from prince.tuning import Tuning

TORCH: Final = "torch"


def is_firelit(figure: Figure) -> bool:
    """Whether a fire has a figure's attention, and the torch is not on it."""
    return bool(figure.touched_by or figure.fire) and TORCH not in figure.touched_by


def stare(figure: Figure, tuning: Tuning) -> float:
    """How near the torch has brought a sleeping figure to waking, from 0 to 1."""
    if not figure.light_ticks or figure.state is not DrainedState.WANDER or is_firelit(figure):
        return 0.0
    return stir(figure, tuning)

"""Times a hunter's lunge. Once begun it plays through, so one that misses is seen to stumble."""

from typing import Final

from prince.sim.context import TickContext
from prince.sim.drained import lunge
from prince.sim.world import DEAD, RUSH, Figure
from prince.tuning import TICK_S
from prince.view.actors.drained_poses import has_weapon
from prince.view.easing import ease

TOUCH_SHARE: Final = 5 / 7  # of a lunge clip; the rest is the stumble
CATCH_UP: Final = 3.0  # the fastest that it plays, at a prince who is running to meet it
REAR_DEG, DIVE_DEG, STEP_DEG = 12, 28, 4


def lunge_after(share: float, figure: Figure, ctx: TickContext) -> float:
    """The share of its lunge that a figure has played, one tick after ``share``. 0 is none."""
    if figure.state is not RUSH or not ctx.tuning.drained.lunge_s:
        return 0.0
    due = TOUCH_SHARE * lunge(figure, ctx.prince, ctx.tuning)
    if not (share or due) or ctx.prince.act is DEAD:
        return 0.0
    kind = ctx.rules.kind_of(figure)
    if has_weapon(figure, kind) or kind.behaviour == "mourner":  # these have tells of their own
        return 0.0
    step = TOUCH_SHARE * TICK_S / ctx.tuning.drained.lunge_s
    share = max(share + step, min(due, share + CATCH_UP * step))
    return share if share < 1 else 0.0


def diving(share: float) -> float:
    """How far into its dive a figure is, from 0 to 1, and back to 0 as it recovers."""
    return ease(0.3, 0.6, share) * ease(1, TOUCH_SHARE, share)


def lean_deg(share: float) -> float:
    """How far forward a figure with no lunge clip leans: it rears back, and then dives."""
    rearing = ease(0, 0.15, share) * ease(0.5, 0.3, share)
    return STEP_DEG * round((DIVE_DEG * diving(share) - REAR_DEG * rearing) / STEP_DEG)

"""The sword. A swing that lands is short and one that misses is long, so timing beats mashing."""

from prince.sim import drained
from prince.sim.context import Moment
from prince.sim.events import Move
from prince.sim.ground.walking import within_blade
from prince.sim.states import begin_act
from prince.sim.world import Act, Figure, Swing, World
from prince.tuning import Tuning, ticks

BEHIND_M = 0.1
"""A figure standing on his toes counts as ahead."""

CUT_HEIGHT_M = 1.3


def on_guard(world: World, tuning: Tuning) -> bool:
    """Whether a hunter is near enough for him to stand on guard."""
    return any(
        drained.hunting(figure) and abs(figure.x - world.prince.x) <= tuning.prince.guard_m
        for figure in world.figures
    )


def begin(now: Moment) -> None:
    """Start a swing."""
    begin_act(now.prince, Act.SWING)
    now.prince.swing = Swing(wild=now.prince.flurry_ticks > 0)
    now.tell(Move("swing"))


def is_over(now: Moment) -> bool:
    """Whether the swing has run its length."""
    tuning = now.tuning.sword
    return now.prince.ticks >= ticks(tuning.swing_s if now.prince.swing.struck else tuning.miss_s)


def is_cutting(now: Moment) -> bool:
    """Whether a swing is in its live part."""
    tuning = now.tuning.sword
    return 0 <= now.prince.ticks - ticks(tuning.windup_s) < ticks(tuning.cut_s)


def cut(now: Moment) -> None:
    """While the cut is live, strike everyone in reach, once each."""
    prince = now.prince
    if not is_cutting(now):
        return
    for figure in now.world.figures:
        if (
            drained.can_be_struck(figure)
            and figure.id not in prince.swing.struck
            and _in_reach(now, figure)
        ):
            prince.swing.struck.append(figure.id)
            drained.strike(now, figure, prince.facing)


def _in_reach(now: Moment, figure: Figure) -> bool:
    prince = now.prince
    return (
        -BEHIND_M <= (figure.x - prince.x) * prince.facing <= now.tuning.sword.reach_m
        and abs(figure.y - prince.y) <= CUT_HEIGHT_M
        and within_blade(now, figure)
    )

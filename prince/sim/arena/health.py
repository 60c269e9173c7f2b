"""Health, which in an arena replaces both the three hits and the fatal touch."""

from prince.sim.arena import score
from prince.sim.context import Moment
from prince.sim.events import PRINCE, Damage
from prince.sim.states import can_stagger, die, enter, push, untouchable
from prince.sim.world import Act, Figure, Kind, State
from prince.tuning import ticks


def touch(now: Moment, amount: float) -> bool:
    """Hurt him, unless he is rolling or was hurt a moment ago. Returns whether it counted."""
    if now.prince.hurt_ticks or untouchable(now):
        return False
    now.prince.hurt_ticks = ticks(now.tuning.arena.grace_s)
    hurt(now, amount, "touch")
    return True


def hurt(now: Moment, amount: float, by: str, distance_m: float | None = None) -> None:
    """Take health from the prince."""
    prince = now.prince
    if prince.act is Act.DEAD:
        return
    prince.health = max(prince.health - amount, 1.0 if now.rules.assists.no_death else 0.0)
    now.run.account.damage += amount
    now.tell(Damage(PRINCE, by, amount, distance_m))
    if prince.health == 0:
        die(now)


def wound(
    now: Moment, figure: Figure, amount: float, by: str, way: int, distance_m: float | None = None
) -> bool:
    """Take health from a figure, and return whether that killed it.

    One killed by the sword staggers before it falls, as in the story. A blast fells it at once.
    """
    assert figure.health is not None
    killed = 0 < figure.health <= amount
    figure.health = max(figure.health - amount, 0.0)
    figure.blow = way
    now.tell(Damage(figure.id, by, amount, distance_m))
    if figure.health == 0 and (by == "blast" or not can_stagger(figure)):
        enter(now, figure, State.DOWNED)
    else:
        push(now, figure, way)
    if killed and now.world.arena:
        now.world.arena.felled += 1
        worth = "warden" if figure.kind is Kind.BOSS else figure.breed
        score.award(now, getattr(now.tuning.score, worth), "felled", figure)
    return killed

"""Hit-stop: how long play stands still after a blow, so that the blow is felt.

The simulation is unaware of it. Its ticks only come later, so a run is the same with it or without.
"""

from collections.abc import Iterable

from prince.sim.events import PRINCE, Blast, Damage, Event, Scored
from prince.tuning import HitStopTuning, ticks


def held_ticks(events: Iterable[Event], tuning: HitStopTuning) -> int:
    """How many ticks to freeze for these events. Blows do not add up: the longest counts."""
    return ticks(max((_hold_s(event, tuning) for event in events), default=0.0))


def _hold_s(event: Event, tuning: HitStopTuning) -> float:
    match event:
        case Blast():
            return tuning.blast_s
        case Damage(id=who) if who == PRINCE:
            return tuning.hurt_s
        case Damage(by="sword"):
            return tuning.hit_s
        case Scored(why="felled"):
            return tuning.kill_s
    return 0.0

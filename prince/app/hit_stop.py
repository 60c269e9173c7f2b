"""Hit-stop: how long play stands still after a blow, so that the blow is felt.

The simulation is unaware of it. Its ticks only come later, so a run is the same with it or without.
"""

from collections.abc import Sequence
from typing import Final

from prince.sim.events import PRINCE, Blast, Damage, Event, Hit, Scored, Snatch
from prince.tuning import HitStopTuning, ticks

LAST_BLOW_KILLS: Final = 2.0  # a fight's last blow holds as long as this many kills in a crowd
SNATCH_HITS: Final = 1.5


def held_ticks(events: Sequence[Event], tuning: HitStopTuning) -> int:
    """How many ticks to freeze for these events. Blows do not add up: the longest counts."""
    crowd = any(isinstance(event, Damage) and event.by == "sword" for event in events)
    return ticks(max((_hold_s(event, tuning, crowd) for event in events), default=0.0))


def _hold_s(event: Event, tuning: HitStopTuning, crowd: bool) -> float:
    match event:
        case Blast():
            return tuning.blast_s
        case Damage(id=who, by=by) if who == PRINCE and by != "fire":  # which comes in beats
            return tuning.hurt_s
        case Hit(last=True) if not crowd:
            return tuning.kill_s * LAST_BLOW_KILLS
        case Snatch():
            return tuning.hit_s * SNATCH_HITS
        case Hit() | Damage(by="sword"):
            return tuning.hit_s
        case Scored(why="felled"):
            return tuning.kill_s
    return 0.0

"""What the results say of an arena run that the world does not keep: why it ended, and its peak."""

from collections.abc import Sequence
from typing import Final

from prince.sim.drained import hunting
from prince.sim.events import PRINCE, Damage, Event, OilChange, Scored
from prince.sim.rules import Rules
from prince.sim.world import Breed, Role, Run, World

BURNT: Final = "His own fire pot burst too near. Throw it only while its ring is gold."
SCORCHED: Final = "He stood too long in his own fire."
DRY: Final = "His oil ran out, and he stopped. Wake several at once, and fell them quickly."
CUT_DOWN: Final = "The Warden cut him down. Jump the low sweep, and roll through the rest."
SPEARED: Final = "A guard’s thrust reached him. Roll behind him as he draws back."
SURROUNDED: Final = "They had him from both sides. A roll goes through them."
UNSTOPPED: Final = "No blow stops a heavy one. Strike it, and step back or roll through."
REACHED: Final = "One of the Drained reached him. Strike first, or roll through."
CLOSE_M: Final = 2.5
UPON_HIM_M: Final = 0.2  # one this near is on neither side


class ArenaRecord:
    """Call ``observe`` after every tick. ``epitaph`` is about the latest harm to the prince."""

    def __init__(self) -> None:
        self.epitaph = ""
        self._first_ticks: dict[int, int] = {}  # of each multiplier that has been paid

    @property
    def best_times(self) -> int:
        """The highest multiplier that a felling was paid at."""
        return max(self._first_ticks, default=1)

    def observe(self, run: Run, rules: Rules, events: Sequence[Event]) -> None:
        """Take in the tick that has just run, and forget any later one that a rewind has undone."""
        firsts = self._first_ticks.items()
        self._first_ticks = {times: tick for times, tick in firsts if tick < run.tick}
        for event in events:
            if isinstance(event, Damage) and event.id == PRINCE:
                self.epitaph = _epitaph(run.world, rules, event.by)
            elif isinstance(event, OilChange) and event.why == "out":
                self.epitaph = DRY
            elif isinstance(event, Scored):
                self._first_ticks.setdefault(event.times, run.tick)


def _epitaph(world: World, rules: Rules, by: str) -> str:
    """What killed the prince, and what would have helped."""
    if by in ("blast", "fire"):
        return BURNT if by == "blast" else SCORCHED
    hunters, prince = list(filter(hunting, world.figures)), world.prince
    if any(figure.role is Role.BOSS for figure in hunters):
        return CUT_DOWN
    near = [
        one for one in hunters if one.floor == prince.floor and abs(one.x - prince.x) <= CLOSE_M
    ]
    if len({one.x > prince.x for one in near if abs(one.x - prince.x) > UPON_HIM_M}) > 1:
        return SURROUNDED
    if near and all(one.breed is Breed.HEAVY for one in near):
        return UNSTOPPED
    return SPEARED if near and all(rules.behaviour_of(one) == "guard" for one in near) else REACHED

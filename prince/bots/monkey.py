"""Seeded random input, in bursts long enough to get somewhere and to start fights."""

from msgspec import structs

from prince.sim.dice import Dice
from prince.sim.intent import AIM_STEPS, GRENADE, IDLE, JUMP, ROLL, SWORD, TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.world import Run

LONGEST_BURST_TICKS = 100
TAPS = (SWORD, SWORD, SWORD, USE, USE, JUMP, ROLL, GRENADE)


class Monkey:
    """Holds a random stick, torch and aim for a while, and taps buttons throughout."""

    def __init__(self, seed: int) -> None:
        self._dice = Dice.keyed(seed, "monkey")
        self._burst = IDLE
        self._left_ticks = 0

    def intent(self, run: Run, rules: Rules) -> Intent:
        dice = self._dice
        if self._left_ticks == 0:
            self._left_ticks = 1 + dice.below(LONGEST_BURST_TICKS)
            self._burst = Intent(
                move=dice.pick((-1, -1, 0, 1, 1, 1)),
                climb=dice.pick((-1, 0, 0, 1)),
                held=dice.pick((0, 0, TORCH)),
                aim=dice.below(AIM_STEPS) if dice.below(4) == 0 else None,
            )
        self._left_ticks -= 1
        if dice.below(25):
            return self._burst
        return structs.replace(self._burst, pressed=dice.pick(TAPS), page=dice.below(5))

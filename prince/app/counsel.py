"""What the story says after a fight has gone badly: one line, fitted to what went wrong.

A death is answered once he is back at the checkpoint. The gatekeeper never kills, so he is
answered at a shove, from the second on. Each line is said a few times in a night, and no more.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from prince.app.bindings import Action
from prince.app.notice import Notice
from prince.sim.events import Death, Event, Respawn, Shove
from prince.sim.rules import Rules
from prince.sim.world import Act, Run
from prince.tuning import ticks

TIMES_SAID: Final = 3
JUST_MISSED_S: Final = 1.0
FIGHT_S: Final = 5.0  # a swing longer ago than this belonged to another fight
SHOVES_UNREMARKED: Final = 1


class Line(NamedTuple):
    """Words, and the control that they call for."""

    words: str
    action: Action | None = None


MISSED: Final = Line("Wait for it, and strike as it reaches him. A miss leaves him open.")
NEVER_SWUNG: Final = Line(
    "A stare wakes them, and one touch kills. Meet it with the sword.", Action.SWORD
)
CAUGHT: Final = Line("Face it, and strike each time it comes in reach, until it falls.")
SHOVED: Final = Line("Let him thrust, then step in and strike. He turns wild swings aside.")


class Counsel:
    """Says each line through ``notice`` at most so many ``times``."""

    def __init__(self, times: int = TIMES_SAID) -> None:
        self._times = times
        self._said: Counter[Line] = Counter()
        self._swung_tick: int | None = None
        self._missed_tick: int | None = None
        self._owed: Line | None = None
        self._shoves = 0

    def observe(self, run: Run, rules: Rules, events: Sequence[Event], notice: Notice) -> None:
        """Take in the tick that has just run."""
        prince, sword = run.world.prince, rules.tuning.sword
        if prince.act is Act.SWING:
            self._swung_tick = run.tick
            if prince.ticks >= ticks(sword.windup_s + sword.cut_s) and not prince.swing.struck:
                self._missed_tick = run.tick
        for event in events:
            if isinstance(event, Death):
                self._owed = self._why_he_died(run)
            elif isinstance(event, Respawn):
                if self._owed:
                    self._say(self._owed, notice)
                self._owed = self._swung_tick = self._missed_tick = None
            elif isinstance(event, Shove):
                self._shoves += 1
                if self._shoves > SHOVES_UNREMARKED and notice.words != SHOVED.words:
                    self._say(SHOVED, notice)

    def _why_he_died(self, run: Run) -> Line | None:
        """Only a touch goes into the account. A fall speaks for itself."""
        if not any(d.what == "death" and run.tick - d.tick <= 1 for d in run.account.deeds):
            return None
        if _within(JUST_MISSED_S, self._missed_tick, run):
            return MISSED
        return CAUGHT if _within(FIGHT_S, self._swung_tick, run) else NEVER_SWUNG

    def _say(self, line: Line, notice: Notice) -> None:
        if self._said[line] < self._times:
            self._said[line] += 1
            notice.say(*line)


def _within(seconds: float, tick: int | None, run: Run) -> bool:
    return tick is not None and 0 <= run.tick - tick <= ticks(seconds)

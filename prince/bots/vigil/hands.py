"""What a bot learns of its own hands: how late each press lands, and which buttons do nothing.

It is told neither. Like a person, it can lead what it sees coming by its usual delay, and is still
left with its error. It plays on without a button that ``--without`` has taken.
"""

from prince.bots.handicaps import IN_RHYTHM_S
from prince.sim.context import TickContext
from prince.sim.intent import GRENADE, JUMP, ROLL, SWORD, USE, Intent
from prince.sim.world import PrinceState
from prince.tuning import TICK_S, ticks

GIVE_UP_S = 0.7
TRIES = 2
CAUTION = 1.8
"""The bot allows for this many times its mean error."""

LEARNING = 0.12
"""How far one press moves the estimate of the delay."""


class Hands:
    """One press is on its way at a time. ``pending`` is its button, or 0."""

    def __init__(self) -> None:
        self.pending = 0
        self._pressed_at = 0
        self._swung_at = -ticks(IN_RHYTHM_S)
        self._foreseen = False
        self._lag_s: dict[bool, float] = {}  # by whether the press was foreseen
        self._error_s: dict[bool, float] = {}
        self._failures: dict[int, int] = {}
        self._working = 0

    def observe(self, ctx: TickContext) -> None:
        """Notice whether the press has landed. Call it on every tick."""
        if not self.pending:
            return
        waited = ctx.run.tick - 1 - self._pressed_at
        if _has_landed(ctx, self.pending):
            was_s = self._lag_s.get(self._foreseen, waited * TICK_S)
            self._lag_s[self._foreseen] = was_s + (waited * TICK_S - was_s) * LEARNING
            error_s = self._error_s.get(self._foreseen, was_s / 4)
            error_s += (abs(waited * TICK_S - was_s) - error_s) * LEARNING
            self._error_s[self._foreseen] = error_s
            self._swung_at = ctx.run.tick - 1 if self.pending == SWORD else self._swung_at
            self._working |= self.pending
            self.pending = 0
        elif not 0 <= waited < ticks(GIVE_UP_S):
            self._failures[self.pending] = self._failures.get(self.pending, 0) + 1
            self.pending = 0

    def has(self, button: int) -> bool:
        """Whether a button is still thought to work."""
        return bool(self._working & button) or self._failures.get(button, 0) < TRIES

    def lag_s(self, ctx: TickContext, button: int) -> float:
        """How late a press made now is expected to land."""
        return self._lag_s.get(self._is_foreseen(ctx, button), 0.0)

    def lags_s(self, ctx: TickContext, button: int) -> tuple[float, ...]:
        """The earliest and the latest that it is likely to land."""
        return self._range_s(foreseen=self._is_foreseen(ctx, button))

    @property
    def rhythm_lag_s(self) -> float:
        """The latest that a swing which follows another is likely to land."""
        return self._range_s(foreseen=True)[-1]

    def press(self, ctx: TickContext, button: int, move: int = 0, aim: int | None = None) -> Intent:
        """Begin a press."""
        self.pending, self._pressed_at = button, ctx.run.tick
        self._foreseen = self._is_foreseen(ctx, button)
        return Intent(move=move, pressed=button, aim=aim)

    def _range_s(self, *, foreseen: bool) -> tuple[float, ...]:
        lag_s, error_s = self._lag_s.get(foreseen, 0.0), self._error_s.get(foreseen, 0.0) * CAUTION
        return (max(lag_s - error_s, 0.0), lag_s + error_s) if error_s else (lag_s,)

    def _is_foreseen(self, ctx: TickContext, button: int) -> bool:
        again = 0 <= ctx.run.tick - self._swung_at < ticks(IN_RHYTHM_S)
        return button == JUMP or (button == SWORD and again)


def _has_landed(ctx: TickContext, button: int) -> bool:
    prince = ctx.prince
    if button in (SWORD, ROLL):
        act = PrinceState.SWING if button == SWORD else PrinceState.ROLL
        return prince.act is act and prince.ticks == 0
    if button == USE:
        return any(brazier.lit and brazier.ticks <= 1 for brazier in ctx.world.braziers)
    return prince.grenade_ticks > 0 if button == GRENADE else not prince.grounded

"""Wrappers that make any player worse: with a person's slowness, or without some buttons."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from msgspec import structs

from prince.sim.dice import Dice
from prince.sim.driver import Player
from prince.sim.intent import GRENADE, IDLE, JUMP, RESTART, ROLL, SWORD, TORCH, USE, Intent
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.tuning import ticks

BUTTONS: Final = {
    "torch": TORCH,
    "sword": SWORD,
    "jump": JUMP,
    "roll": ROLL,
    "use": USE,
    "grenade": GRENADE,
}
IN_RHYTHM_S: Final = 1.0


class Skill(NamedTuple):
    """The mean of a reaction, and the standard deviation of it and of any timing."""

    reaction_s: float
    error_s: float

    def error(self, dice: Dice) -> float:
        """One timing error in seconds, near enough normal (the sum of twelve even rolls)."""
        return (sum(dice.below(1001) for _ in range(12)) / 1000 - 6) * self.error_s


SKILLS: Final = {
    "novice": Skill(0.33, 0.09),
    "middling": Skill(0.25, 0.06),
    "expert": Skill(0.19, 0.03),
}


class Without:
    """Never passes on some buttons. Pinning a page counts as ``use``."""

    def __init__(self, player: Player, buttons: Iterable[str]) -> None:
        self.player, self._kept = player, ~sum(BUTTONS[name] for name in set(buttons))

    def intent(self, run: Run, rules: Rules) -> Intent:
        wanted, kept = self.player.intent(run, rules), self._kept
        page = wanted.page if kept & USE else 0
        held, pressed = wanted.held & kept, wanted.pressed & kept
        return structs.replace(wanted, held=held, pressed=pressed, page=page)


class Slowed:
    """Lowers the torch and presses buttons late, by a seeded reaction time.

    What a person sees coming is late only by the timing error: a jump, and a swing that follows
    another. Steering is not delayed.
    """

    def __init__(self, player: Player, skill: Skill, seed: int) -> None:
        self._player, self._skill, self._dice = player, skill, Dice.keyed(seed, "skill")
        self._last = IDLE
        self.lower_at: int | None = None
        self._due: dict[int, tuple[int, int]] = {}  # button: its tick, and the way it was meant
        self._swung_at = -ticks(IN_RHYTHM_S)

    def intent(self, run: Run, rules: Rules) -> Intent:
        wanted = self._player.intent(run, rules)
        if self._last.held & TORCH and not wanted.held & TORCH and self.lower_at is None:
            self.lower_at = run.tick + self._delay_ticks(foreseen=False)
        if self.lower_at is not None and run.tick < self.lower_at:
            return structs.replace(self._last, pressed=0, page=0)
        self.lower_at = None
        for button in BUTTONS.values():
            if wanted.pressed & button and button not in self._due:
                again = button == SWORD and run.tick - self._swung_at < ticks(IN_RHYTHM_S)
                delay = self._delay_ticks(foreseen=again or button == JUMP)
                self._due[button] = run.tick + delay, wanted.move
        self._last = self._with_due_presses(wanted, run.tick)
        return self._last

    def _with_due_presses(self, wanted: Intent, tick: int) -> Intent:
        """A step that only turns the prince for a swing or a roll waits with its press."""
        pressed = wanted.pressed & RESTART
        move = 0 if wanted.pressed & (SWORD | ROLL) else wanted.move
        for button, (due_tick, way) in list(self._due.items()):
            if due_tick <= tick:
                del self._due[button]
                pressed, move = pressed | button, way or move
        if pressed & SWORD:
            self._swung_at = tick
        return structs.replace(wanted, move=move, pressed=pressed)

    def _delay_ticks(self, *, foreseen: bool) -> int:
        reaction_s = 0.0 if foreseen else self._skill.reaction_s
        return ticks(max(reaction_s + self._skill.error(self._dice), 0.0))


def is_slow_to_lower(player: Player) -> bool:
    """Whether a player has chosen to lower the torch, and has not yet managed to."""
    player = player.player if isinstance(player, Without) else player
    return isinstance(player, Slowed) and player.lower_at is not None

"""The driver behind every command: it steps a run, logs its intents, and swaps its rules."""

from collections.abc import Iterator
from typing import Protocol

from prince.sim import deal
from prince.sim.events import Event
from prince.sim.intent import Intent
from prince.sim.rules import Rules
from prince.sim.step import new_run, step
from prince.sim.world import Run


class Player(Protocol):
    """A bot or a script. It may look at the run, and never changes it."""

    def intent(self, run: Run, rules: Rules) -> Intent:
        """What to do on the next tick."""


class Driver:
    """One run. ``rules`` may be replaced between ticks; ``log`` has each change of intent."""

    def __init__(
        self, rules: Rules, level_name: str, seed: int, wave: int = 1, *, onward: bool = False
    ) -> None:
        self.rules = rules
        self.first_level, self.first_wave = level_name, wave
        self.probes: tuple[str, ...] = ()
        self.run = new_run(rules, level_name, seed, wave, onward=onward)
        self.opening = deal.opening(self.run.world, rules.levels[level_name])
        self.log: list[tuple[int, Intent]] = []

    def advance(self, intent: Intent) -> list[Event]:
        """Play one tick."""
        if not self.log or self.log[-1][1] != intent:
            self.log.append((self.run.tick, intent))
        return step(self.run, intent, self.rules, self.probes)

    def play(self, player: Player, until_tick: int) -> Iterator[list[Event]]:
        """Yield each tick's events until the run has an outcome or reaches this tick."""
        while self.run.outcome is None and self.run.tick < until_tick:
            yield self.advance(player.intent(self.run, self.rules))

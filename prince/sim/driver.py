"""``Driver`` steps a run, records it, and swaps its rules. Every command plays through one."""

from collections.abc import Iterator
from typing import Protocol

from prince.content.levels.mode import Mode
from prince.sim.events import Event
from prince.sim.hot_reload import refit
from prince.sim.intent import Intent
from prince.sim.replay.excerpt import excerpt
from prince.sim.replay.recording import Change, Recording
from prince.sim.rules import Rules
from prince.sim.snapshot import snapshot
from prince.sim.step import new_run, step
from prince.sim.story import deal
from prince.sim.world import Run


class Player(Protocol):
    """A bot or a script. It may look at the run, and never changes it."""

    def intent(self, run: Run, rules: Rules) -> Intent:
        """What to do on the next tick."""


class Driver:
    """One run, and its recording."""

    def __init__(
        self,
        rules: Rules,
        level_name: str,
        seed: int,
        wave: int = 1,
        *,
        onward: bool = False,
        room: str | None = None,
    ) -> None:
        self._rules = rules
        self.first_level, self.first_wave = level_name, wave
        self.probes: tuple[str, ...] = ()
        self.run = new_run(rules, level_name, seed, wave, onward=onward, room=room)
        self.opening = deal.opening(self.run.world, rules.levels[level_name])
        self.recording = Recording(rules)
        self._levels_played = {level_name}

    @classmethod
    def resuming(cls, rules: Rules, run: Run) -> "Driver":
        """Carry on a run that was made under these rules. Its recording starts here."""
        driver = cls(rules, run.world.level, run.seed)
        driver.run, driver.opening = run, deal.opening(run.world, rules.levels[run.world.level])
        driver._levels_played.update(deed.level for deed in run.account.deeds)
        driver.recording.first_tick = run.tick
        return driver

    @property
    def rules(self) -> Rules:
        """The rules in force. Setting them records the change, and fits the run to a new map."""
        return self._rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        change = Change.between(self.run.tick, self._rules, rules)
        if change != Change(self.run.tick):
            self._begin_recording()
            self.recording.changes.append(change)
            old, self._rules = self._rules, change.applied_to(self._rules)
            refit(self.run, old, self._rules)

    @property
    def mode(self) -> Mode:
        """The mode of the level in play."""
        return self._rules.mode_of(self.run.world)

    def advance(self, intent: Intent) -> list[Event]:
        """Play one tick, with the intent as the recording will give it back."""
        run, recording = self.run, self.recording
        if run.outcome is not None:
            return []
        self._begin_recording()
        recording.set_intent(run.tick, intent)
        events = step(run, recording.intent_at(run.tick), self._rules, self.probes)
        recording.note(run)
        self._levels_played.add(run.world.level)
        return events

    def play(self, player: Player, until_tick: int) -> Iterator[list[Event]]:
        """Yield each tick's events until the run has an outcome or reaches this tick."""
        while self.run.outcome is None and self.run.tick < until_tick:
            yield self.advance(player.intent(self.run, self._rules))

    def rewind(self, earlier: Run) -> None:
        """Go back to a copy of this run as some step left it. The rules stay as they are now."""
        present = self._rules
        self.recording.cut(earlier.tick)
        self.run, self._rules = earlier, self.recording.rules_at(earlier.tick)
        self.rules = present

    def sealed(self) -> Recording:
        """The recording so far, fit to store: with a last snapshot, and only the levels played."""
        self._begin_recording()
        recording = excerpt(self.recording, self._levels_played)
        changes, tick = recording.changes, self.run.tick
        if not changes or changes[-1].tick < tick:
            recording.snapshots = {tick: snapshot(self.run)} | recording.snapshots
        return recording

    def sealed_at_crash(self) -> Recording:
        """Like ``sealed``, for a run that crashed mid-step. Playing it repeats the crash."""
        level = self._rules.levels[self.run.world.level]
        entering = {level.next} if self.run.outcome and level.next else set()
        played = self._levels_played | {level.name} | entering
        return excerpt(self.recording, played).through_crash()

    def _begin_recording(self) -> None:
        """Take the first snapshot lazily, so that it includes setup done before the first tick."""
        if not self.recording.snapshots:
            self.recording.snapshots[self.run.tick] = snapshot(self.run)

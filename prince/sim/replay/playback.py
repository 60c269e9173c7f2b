"""Plays a recording back.

A later version of the game may simulate a run differently. Playback then notes the tick of the
desync, and restores each later snapshot, so that it still reaches the end.
"""

from collections.abc import Iterator

from prince.sim.events import Event
from prince.sim.hot_reload import refit
from prince.sim.replay.recording import Recording
from prince.sim.rules import Rules
from prince.sim.snapshot import restore
from prince.sim.step import step
from prince.sim.world import Run


class Playback:
    """A place in a recording. ``strayed_at`` is the first tick seen to differ, if any has."""

    run: Run
    rules: Rules

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.strayed_at: int | None = None
        self._changes = recording.changes_by_tick()
        self._resume(recording.first_tick)

    @property
    def over(self) -> bool:
        """Whether every recorded tick has been played."""
        return self.run.tick >= self.recording.last_tick

    def advance(self) -> list[Event]:
        """Play one tick. ``run`` may be a different object afterward."""
        if self.over:
            return []
        run, recording = self.run, self.recording
        for change in self._changes.get(run.tick, ()):
            old, self.rules = self.rules, change.applied_to(self.rules)
            refit(run, old, self.rules)
        tick = run.tick
        events = step(run, recording.intent_at(tick), self.rules)
        run.tick = tick + 1  # a run that strayed may have ended early
        if self.strayed_at is None and not recording.agrees_with(run):
            self.strayed_at = run.tick
        if self.strayed_at is not None and run.tick in recording.snapshots:
            self._resume(run.tick)
        return events

    def play(self, until_tick: int) -> Iterator[list[Event]]:
        """Yield each tick's events until the recording ends or reaches this tick."""
        while self.run.tick < until_tick and not self.over:
            yield self.advance()

    def seek(self, tick: int) -> None:
        """Go to any tick, from the nearest snapshot or from here, whichever is closer."""
        nearest = self.recording.snapshot_before(tick)
        if not nearest <= self.run.tick <= tick:
            self._resume(nearest)
        for _ in self.play(tick):
            pass

    def verifying(self) -> Iterator[list[Event]]:
        """Yield each tick's events to the end, or to the first tick that differs."""
        while not self.over and self.strayed_at is None:
            yield self.advance()

    def _resume(self, tick: int) -> None:
        self.run = restore(self.recording.snapshots[tick])
        self.rules = self.recording.rules_at(tick)

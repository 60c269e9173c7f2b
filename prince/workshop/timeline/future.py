"""Re-simulates the recorded inputs from a past tick, with changed rules.

It is worked out a tick at a time, so whoever wants it can spread the work over frames. Changes
that were made in play come again at their own ticks, under the new one; so with nothing changed,
the future is the past, bit for bit.
"""

from typing import Final, NamedTuple

from prince.sim.hot_reload import refit
from prince.sim.replay.recording import Change, Recording
from prince.sim.rules import Rules
from prince.sim.step import step
from prince.workshop.timeline.history import History, HistoryFrame, name_of
from prince.workshop.timeline.path_data import FigurePaths

NO_CHANGE: Final = Change(0)


class Parting(NamedTuple):
    """The first tick on which two futures differ, and how."""

    tick: int
    words: str


class Future:
    """The past, played again from ``fork_tick`` with a change."""

    def __init__(self, past: History, recording: Recording, fork_tick: int, change: Change) -> None:
        self.fork_tick, self.change = fork_tick, change
        self.parting: Parting | None = None
        self._past, self._recording = past, recording
        self.run = past.run_at(fork_tick, recording)
        self._rules = past.at(fork_tick).rules
        self._based_on: Rules | None = None
        self.history = History(self.run, self._rules)
        self.trails = FigurePaths()
        self.trails.add(self.history.at(fork_tick))

    @property
    def done(self) -> bool:
        """Whether the inputs have run out, or the run has ended."""
        return self.run.tick >= self._past.last_tick or self.run.outcome is not None

    def advance(self) -> None:
        """Work out one more tick."""
        run, old = self.run, self._past.at(self.run.tick + 1)
        if old.rules is not self._based_on:
            before, self._based_on = self._rules, old.rules
            self._rules = self.change.applied_to(old.rules)
            refit(run, before, self._rules)
        events = step(run, self._recording.intent_at(run.tick), self._rules)
        self.history.note(run, self._rules, events)
        new = self.history.frames[-1]
        self.trails.add(new)
        if self.parting is None and (old.actors != new.actors or old.marks != new.marks):
            self.parting = Parting(run.tick, _difference(old, new))


def _difference(old: HistoryFrame, new: HistoryFrame) -> str:
    for mark in new.marks:
        if mark not in old.marks:
            return f"{mark.words} in the new one only"
    for mark in old.marks:
        if mark not in new.marks:
            return f"{mark.words} in the old one only"
    for who in (*old.actors, *new.actors):
        was, now = old.actors.get(who), new.actors.get(who)
        if was is None or now is None:
            return f"{name_of(who)} is {'there' if now else 'gone'}"
        if was.doing != now.doing:
            return f"{name_of(who)} is in {now.doing}, not {was.doing}".replace("_", " ")
        if was != now:
            return f"{name_of(who)} {'moves' if was.wear == now.wear else 'is hurt'} differently"
    return "things happen in another order"

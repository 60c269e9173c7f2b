"""One run and its bookkeeping, with nothing drawn: ticks, saving, and the state for restarts."""

import copy
import time
from collections.abc import Sequence

from prince.app.autosave import Attempt
from prince.app.homecoming.schedule import Schedule
from prince.app.run_config import ResumedRun, RunConfig
from prince.sim.driver import Driver
from prince.sim.events import Event, LevelBegins
from prince.sim.hot_reload import refit
from prince.sim.intent import Intent
from prince.sim.replay.recording import Change
from prince.sim.rules import Rules
from prince.sim.world import Run
from prince.store.scores import ASSISTED, TUNED


class Playthrough:
    """A fresh run of ``config``, unless one is ``carried`` on. A restart begins from ``config``."""

    def __init__(self, config: RunConfig, carried: ResumedRun | None = None) -> None:
        if carried:
            self.driver = Driver.resuming(carried.rules, copy.deepcopy(carried.run))
        else:
            self.driver = Driver(
                config.rules,
                config.level,
                config.seed,
                config.wave,
                onward=config.onward,
                room=config.room,
            )
        self.config = config
        self.homecomings = Schedule(self.driver.run)
        self.attempt = Attempt(self.driver, config.stake, config.level, self.homecomings)
        if carried:
            self.attempt.arrival = copy.deepcopy(carried.arrival)
            self.attempt.flags.update(carried.flags)
        if config.autosave:
            config.autosave.begin(self.attempt)
        self.best = config.best_score()
        self.step_s = 0.0  # what the last tick cost
        self._began_under = self._arrived_under = self.driver.rules
        self._first_config_rules = config.rules
        self._earlier_arrivals: list[Run | None] = []

    def advance(self, intent: Intent) -> list[Event]:
        """Run one tick of the rules, with no drawing or sound."""
        began_s = time.perf_counter()
        events = self.driver.advance(intent)
        self.step_s = time.perf_counter() - began_s
        self.homecomings.observe(self.driver.run, self.driver.rules, events)
        if any(isinstance(event, LevelBegins) for event in events):
            self._earlier_arrivals.append(self.attempt.arrival)
            self.attempt.arrival = copy.deepcopy(self.driver.run)
        return events

    def autosave(self, events: Sequence[Event]) -> None:
        """Store whatever the last tick calls for: the save, or a finished run's score."""
        if self.config.autosave:
            self.config.autosave.observe(events)

    def save(self) -> bool:
        """Store the run now, and return whether that worked."""
        return self.config.autosave is not None and self.config.autosave.save()

    def mark_tuned(self) -> None:
        """Mark the run's score as tuned, because a tool has helped the player."""
        self.attempt.flags.add(TUNED)

    def mark_assisted(self) -> None:
        """Mark the run's score as assisted, because the player has read a room's answer."""
        self.attempt.flags.add(ASSISTED)

    def retune(self, rules: Rules) -> None:
        """Put other rules in force, for this run and for its restarts."""
        self.driver.rules = rules
        rules = self.driver.rules
        if self.attempt.arrival:
            refit(self.attempt.arrival, self._arrived_under, rules)
        self._arrived_under = rules
        edited = Change.between(0, self._began_under, rules).applied_to(self._first_config_rules)
        self.config = self.config._replace(rules=edited)

    def rewind(self, earlier: Run) -> None:
        """Go back to a copy of the run as some tick left it."""
        attempt, had_ended = self.attempt, self.driver.run.outcome is not None
        self.driver.rewind(earlier)
        while self._earlier_arrivals and attempt.arrival and attempt.arrival.tick > earlier.tick:
            attempt.arrival = self._earlier_arrivals.pop()
        self.mark_tuned()
        if had_ended and self.config.autosave:
            self.config.autosave.begin(attempt)

"""The state of an open rewind: the cursor, the future on show, and resuming or cancelling.

The real driver is set aside meanwhile. Play is handed a stand-in that holds the run at the
cursor, so the picture, the overlay and the tuning panel all work as ever, and nothing done here
can touch the present until ``play_on``.
"""

import time
from typing import Final

from msgspec import structs

from prince.app import live_edits
from prince.app.screens.play import PlayScreen
from prince.sim.driver import Driver
from prince.sim.hot_reload import refit
from prince.sim.replay.recording import Change
from prince.sim.rules import Rules
from prince.sim.snapshot import copy_of
from prince.sim.step import step
from prince.workshop.timeline.future import NO_CHANGE, Future
from prince.workshop.timeline.history import History
from prince.workshop.timeline.path_data import FigurePaths

SLICE_S: Final = 0.006  # of each frame, for working out a future
PATIENCE_FRAMES: Final = 10  # after these, a future is shown as far as it has got
RUN_UP_TICKS: Final = 8  # played before the cursor, so that cloth, sparks and fire are in motion


class Rewind:
    """A change applies from ``fork_tick``, which follows the cursor until there is one."""

    def __init__(self, play: PlayScreen, past: History) -> None:
        self.play, self.past = play, past
        self.cursor = self.fork_tick = past.last_tick
        self.future: Future | None = None
        self.old = FigurePaths()
        for frame in past.frames:
            self.old.add(frame)
        self._real, self.present = play.driver, play.driver.run
        self._coming: Future | None = None
        self._waited_frames = 0
        self._shown: tuple[History, Rules] | None = None
        self._compared: tuple[Rules, Change] | None = None
        play.playthrough.driver = Driver.resuming(self._real.rules, copy_of(self._real.run))
        play.rewound = True

    @property
    def change(self) -> Change:
        """From the rules of the last tick played to those now on the panel."""
        rules = self.play.driver.rules
        if self._compared is None or self._compared[0] is not rules:
            self._compared = rules, Change.between(0, self.past.frames[-1].rules, rules)
        return self._compared[1]

    @property
    def working(self) -> bool:
        """Whether the future on show is not yet the whole of the one asked for."""
        future = self.future
        return self.change != NO_CHANGE and not (future and future.done and self._wanted(future))

    @property
    def last_tick(self) -> int:
        """As far as the cursor can go: a new future may end sooner than the old."""
        future = self.future
        return future.run.tick if future and future.done else self.past.last_tick

    def go_to(self, tick: int) -> None:
        """Move the cursor. Going back past the fork takes the fork along."""
        self.cursor = min(max(tick, self.past.first_tick), self.last_tick)
        if self.change == NO_CHANGE or self.cursor < self.fork_tick:
            self.fork_tick = self.cursor

    def work(self) -> None:
        """Do a frame's share on the future, and show the run at the cursor."""
        if self.change == NO_CHANGE:
            self.future = self._coming = None
            self.fork_tick = self.cursor
        elif self.working:
            self._work_on_future()
        future = self.future
        if future is None or self.cursor <= self.fork_tick:
            self._show(self.past, self.cursor)
        elif future.fork_tick <= self.cursor and (future.done or self.cursor <= future.run.tick):
            self._show(future.history, min(self.cursor, future.run.tick))

    def play_on(self) -> None:
        """Make the run at the cursor the real one, recorded as if it had gone that way."""
        play, driver, past = self.play, self._real, self.past
        present, change = play.driver.rules, self.change
        fork_tick = self.cursor if change == NO_CHANGE else self.fork_tick
        again = [
            (past.at(tick + 1).rules, driver.recording.intent_at(tick))
            for tick in range(fork_tick, self.cursor)
        ]
        based_on = past.at(fork_tick).rules
        play.playthrough.driver, play.rewound = driver, False
        driver.rules = based_on  # so that going back changes nothing by itself
        live_edits.rewind(play, past.run_at(fork_tick, driver.recording))
        past.cut(fork_tick)
        for index, (rules, intent) in enumerate(again):
            if driver.run.outcome is not None:
                break
            if index == 0 or rules is not based_on:
                based_on, driver.rules = rules, change.applied_to(rules)
            events = play.playthrough.advance(intent)
            past.note(driver.run, driver.rules, events)
        live_edits.retune(play, present)
        play.scene.jump(driver.run, driver.rules)

    def leave(self, *, keep_values: bool) -> None:
        """Back to the present. A map or a page that was saved meanwhile is kept either way."""
        play, rules = self.play, self.play.driver.rules
        play.playthrough.driver, play.rewound = self._real, False
        if not keep_values:
            rules = structs.replace(rules, tuning=self._real.rules.tuning)
        live_edits.retune(play, rules)
        play.scene.jump(self._real.run, self._real.rules)

    def _wanted(self, future: Future) -> bool:
        return future.fork_tick == self.fork_tick and future.change == self.change

    def _work_on_future(self) -> None:
        """A slider drag outruns the simulation, so each future gets a few frames first."""
        coming = self._coming
        if coming is None or (coming is self.future and not self._wanted(coming)):
            coming = Future(self.past, self._real.recording, self.fork_tick, self.change)
            self._coming, self._waited_frames = coming, 0
        until_s = time.perf_counter() + SLICE_S
        while not coming.done:
            coming.advance()
            if time.perf_counter() > until_s:
                break
        self._waited_frames += 1
        if coming.done or self._waited_frames >= PATIENCE_FRAMES:
            self.future = coming

    def _show(self, history: History, tick: int) -> None:
        stand_in, scene, recording = self.play.driver, self.play.scene, self._real.recording
        run, shown = stand_in.run, self._shown
        same = shown is not None and shown[0] is history and shown[1] is stand_in.rules
        if same and run.tick == tick:
            return
        self._shown = history, stand_in.rules
        rules = history.at(tick).rules
        remapped = rules.levels != stand_in.rules.levels
        if not same or remapped or not 0 < tick - run.tick <= 2 * RUN_UP_TICKS:
            start = max(tick - RUN_UP_TICKS, history.frames[0].tick)
            # Starting in another level would load both.
            same_level = history.at(start).level == history.at(tick).level
            run = history.run_at(start if same_level else tick, recording)
            scene.jump(run, history.at(run.tick).rules)
        while run.tick < tick:
            before, rules = history.at(run.tick).rules, history.at(run.tick + 1).rules
            if rules is not before:
                refit(run, before, rules)
            scene.observe(run, rules, step(run, recording.intent_at(run.tick), rules))
        stand_in.run = run
        if remapped:
            refit(run, rules, stand_in.rules)
            scene.jump(run, stand_in.rules)

"""Timing a scene, one tick at a time.

Times are the process's own CPU time, and scenes that will be compared take turns in short bursts,
so whatever else the machine is doing falls on them alike. The bot's thinking is never timed.
"""

import gc
import math
import statistics
import sys
import time
from collections.abc import Callable, Mapping
from typing import Final

from prince.app.screens.play import hud_for
from prince.app.window import offscreen
from prince.cli.bench.plain_canvas import PlainCanvas
from prince.content.clip import Clip
from prince.sim.corpses import RECORD
from prince.sim.driver import Driver, Player
from prince.sim.events import Blast, Event
from prince.sim.world import World
from prince.view.canvas import Canvas
from prince.view.scene import Scene

BURST: Final = 30
WARM_UP: Final = 10
# Windows counts CPU time in steps of a whole frame.
CLOCK: Final = time.perf_counter if sys.platform == "win32" else time.process_time

Result = dict[str, float | None]


class Film:
    """A run's view and HUD on one of the game's canvases. The CPU's has a plain one as a rival."""

    def __init__(
        self, clips: Mapping[str, Clip], driver: Driver, size: tuple[int, int], canvas: str = "cpu"
    ) -> None:
        self.window = offscreen(size, canvas, readable=False)
        self.canvas = self.window.canvas
        self.plain = PlainCanvas(size) if canvas == "cpu" else None
        self._driver = driver
        self._scene = Scene(clips, driver.run, driver.rules)
        self._hud = hud_for(driver.run)

    def observe(self, events: list[Event]) -> None:
        """Take in the tick that has just run."""
        self._scene.observe(self._driver.run, self._driver.rules, events)
        self._hud.observe(self._driver.run, self._driver.rules, events)

    def draw_ms(self, canvas: Canvas) -> float:
        """Draw the frame, and say how long it took."""
        run, rules, began = self._driver.run, self._driver.rules, CLOCK()
        canvas.begin()
        self._scene.draw(canvas, run, rules, 0.5)
        self._hud.draw(canvas, run, rules, self._scene.to_screen)
        canvas.present()
        return (CLOCK() - began) * 1000


class Trial:
    """A run being timed. ``upkeep`` holds the scene steady between ticks, off the clock."""

    def __init__(
        self, driver: Driver, player: Player, upkeep: Callable[[World], None] | None = None
    ) -> None:
        self.driver = driver
        self.film: Film | None = None
        self.facts: Result = {}
        self.laps = 1  # a tour takes this many times the samples, and notes its memory
        self._player, self._upkeep = player, upkeep
        self._times_ms: list[float] = []
        self._baselines_ms: list[float] = []
        self._figures: list[int] = []
        self._blasts = 0

    def skip(self, count: int) -> None:
        """Play some ticks, unseen and uncounted."""
        for _ in range(count):
            self._step()

    def warm_up(self) -> None:
        """Get past the first frames, which fill every cache at once."""
        for _ in range(WARM_UP):
            self._step()
            if self.film:
                self.film.draw_ms(self.film.canvas)
        if self.film and self.film.plain:
            self.film.draw_ms(self.film.plain)

    def burst(self, count: int) -> None:
        """Time some ticks, then draw the last one's frame again the plain way."""
        step_ms = 0.0
        for _ in range(count * self.laps):
            step_ms, events = self._step()
            draw_ms = self.film.draw_ms(self.film.canvas) if self.film else 0.0
            self._times_ms.append(step_ms + draw_ms)
            self._figures.append(len(self.driver.run.world.figures))
            self._blasts += sum(isinstance(event, Blast) for event in events)
        if self.film and self.film.plain:
            self.film.draw_ms(self.film.plain)  # to load whatever is new
            self._baselines_ms.append(step_ms + self.film.draw_ms(self.film.plain))

    def result(self) -> Result:
        """The times, and what the scene held while they were taken."""
        times, baselines = sorted(self._times_ms), self._baselines_ms
        return (
            {
                "median_ms": round(statistics.median(times), 4),
                "p99_ms": round(times[math.ceil(0.99 * len(times)) - 1], 4),
                "worst_ms": round(times[-1], 1),
                "baseline_ms": round(statistics.median(baselines), 4) if baselines else None,
                "figures": statistics.median_low(self._figures),
                "corpses": len(self.driver.run.world.corpses) // RECORD.size,
                "blasts": self._blasts,
            }
            | self.facts
            | ({"peak_mb": peak_mb()} if self.laps > 1 else {})
        )

    def _step(self) -> tuple[float, list[Event]]:
        driver = self.driver
        if self._upkeep:
            self._upkeep(driver.run.world)
        intent = self._player.intent(driver.run, driver.rules)
        began = CLOCK()
        events = driver.advance(intent)
        if self.film:
            self.film.observe(events)
        return (CLOCK() - began) * 1000, events


def peak_mb() -> float | None:
    """The most memory that this process has held. Windows does not say."""
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10))


def run_together(trials: Mapping[str, Trial], samples: int) -> dict[str, Result]:
    """Time some trials, turn and turn about."""
    for trial in trials.values():
        trial.warm_up()
    gc.freeze()  # as the game's loop does
    for done in range(0, samples, BURST):
        for trial in trials.values():
            trial.burst(min(BURST, samples - done))
    gc.unfreeze()
    for trial in trials.values():
        if trial.film:
            trial.film.window.close()
    return {name: trial.result() for name, trial in trials.items()}

"""Timing a scene, one tick at a time.

Times are by the wall clock, and scenes that will be compared take turns in short bursts,
so whatever else the machine is doing falls on them alike. The bot's thinking is never timed.
"""

import math
import statistics
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Final

from prince.app.memory import collecting_by_the_frame
from prince.cli.bench.frame_timer import CLOCK, FrameTimer
from prince.cli.bench.recording_canvas import RecordingCanvas
from prince.sim.arena.corpses import RECORD
from prince.sim.driver import Driver, Player
from prince.sim.events import Blast, Event
from prince.sim.world import World
from prince.tuning import TICK_S, ticks
from prince.view.effects.explosions import FIREBALL_S

BURST: Final = 30
WARM_UP: Final = 10
SETTLING: Final = 120  # frames in which a canvas gets a level's pictures ready

Result = dict[str, float | None]


class Trial:
    """A run being timed. ``upkeep`` holds the scene steady between ticks, off the clock."""

    def __init__(
        self, driver: Driver, player: Player, upkeep: Callable[[World], None] | None = None
    ) -> None:
        self.driver = driver
        self.timer: FrameTimer | None = None
        self.facts: Result = {}
        self.laps = 1  # a tour takes this many times the samples
        self.notes_memory = self.notes_pace = False
        self._player, self._upkeep = player, upkeep
        self._times_ms: list[float] = []
        self._baselines_ms: list[float] = []
        self._figures: list[int] = []
        self._blasts = self._fire_ticks = 0
        self._blast_ms: list[float] = []
        self._making_ms: list[float] = []

    def skip(self, count: int) -> None:
        """Play some ticks, unseen and uncounted."""
        for _ in range(count):
            self._step()

    def warm_up(self, samples: int = SETTLING) -> None:
        """Get past the first frames, which fill every cache at once. A tour is timed cold."""
        settles = self.timer and self.timer.making_ms is None
        for _ in range(max(WARM_UP, min(SETTLING, samples)) if settles else WARM_UP):
            self._step()
            if self.timer:
                self.timer.draw_ms(self.timer.canvas)
        if self.timer and self.timer.plain:
            self.timer.draw_ms(self.timer.plain)

    def burst(self, count: int, collect: Callable[[], object]) -> None:
        """Time some ticks, then draw the last one's frame again on the baseline canvas."""
        step_ms = 0.0
        for _ in range(count * self.laps):
            if self.notes_pace and self.driver.run.outcome:
                break
            step_ms, events = self._step()
            draw_ms = self.timer.draw_ms(self.timer.canvas) if self.timer else 0.0
            began = CLOCK()
            collect()
            if self.timer and isinstance(self.timer.canvas, RecordingCanvas):
                step_ms = 0.0
            else:
                draw_ms += (CLOCK() - began) * 1000
            self._times_ms.append(step_ms + draw_ms)
            self._figures.append(len(self.driver.run.world.figures))
            self._blasts += sum(isinstance(event, Blast) for event in events)
            if self.timer and self._fire_ticks:
                self._blast_ms.append(step_ms + draw_ms)
            if self.timer and self.timer.making_ms is not None:
                self._making_ms.append(self.timer.making_ms)
        if self.timer and self.timer.plain:
            self.timer.draw_ms(self.timer.plain)  # to load whatever is new
            self._baselines_ms.append(step_ms + self.timer.draw_ms(self.timer.plain))

    def result(self) -> Result:
        """The times, and what the scene held while they were taken."""
        found = summary(self._times_ms, self._baselines_ms) | {
            "figures": statistics.median_low(self._figures),
            "corpses": len(self.driver.run.world.corpses) // RECORD.size,
            "blasts": self._blasts,
        }
        if self._blast_ms:
            found["blast_median_ms"] = round(statistics.median(self._blast_ms), 2)
        if self._making_ms:
            found["making_p99_ms"] = round(_p99(self._making_ms), 2)
            found["making_worst_ms"] = round(max(self._making_ms), 2)
            found["late_frames"] = sum(time_ms > TICK_S * 1000 for time_ms in self._times_ms)
        if self.notes_pace:
            played_s = len(self._times_ms) * TICK_S
            found["minutes"] = round(played_s / 60, 1)
            found["times_real_time"] = round(played_s * 1000 / sum(self._times_ms))
        return found | self.facts | ({"peak_mb": peak_mb()} if self.notes_memory else {})

    def _step(self) -> tuple[float, list[Event]]:
        driver = self.driver
        if self._upkeep:
            self._upkeep(driver.run.world)
        intent = self._player.intent(driver.run, driver.rules)
        began = CLOCK()
        events = driver.advance(intent)
        if self.timer:
            self.timer.observe(events)
        step_ms, burst = (CLOCK() - began) * 1000, any(isinstance(one, Blast) for one in events)
        self._fire_ticks = ticks(FIREBALL_S) if burst else max(0, self._fire_ticks - 1)
        return step_ms, events


def summary(times_ms: list[float], baselines_ms: Sequence[float] = ()) -> Result:
    """The statistics that every scene reports."""
    return {
        "median_ms": round(statistics.median(times_ms), 4),
        "p99_ms": round(_p99(times_ms), 4),
        "worst_ms": round(max(times_ms), 1),
        "baseline_ms": round(statistics.median(baselines_ms), 4) if baselines_ms else None,
    }


def _p99(times_ms: list[float]) -> float:
    return sorted(times_ms)[math.ceil(0.99 * len(times_ms)) - 1]


def peak_mb() -> float | None:
    """The most memory that this process has held. Windows does not say."""
    if sys.platform == "win32":
        return None
    if sys.platform == "linux":  # where ``ru_maxrss`` starts at the parent process's peak
        status = Path("/proc/self/status").read_bytes()
        return round(int(status.split(b"VmHWM:")[1].split()[0]) / 2**10)
    import resource

    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20)


def run_together(trials: Mapping[str, Trial], samples: int) -> dict[str, Result]:
    """Time some trials in alternating bursts."""
    for trial in trials.values():
        trial.warm_up(samples)
    with collecting_by_the_frame() as collect:  # as the game's loop does
        collect()  # what the set-up left
        for done in range(0, samples, BURST):
            for trial in trials.values():
                trial.burst(min(BURST, samples - done), collect)
    for trial in trials.values():
        if trial.timer:
            trial.timer.window.close()
    return {name: trial.result() for name, trial in trials.items()}

"""Measures one run as it is played: its glances, and each of its waves and rooms."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from prince.sim import events as ev
from prince.sim.lights import TORCH
from prince.sim.totals import totals
from prince.sim.world import DrainedState, Run
from prince.tuning import TICKS_PER_S

Figures = dict[str, float]
ADDED_UP = ("fights", "blows", "deaths", "damage", "score")


class Stretch(NamedTuple):
    """A wave or a room of one run. ``passed`` is whether it was cleared, or left."""

    passed: bool
    figures: Figures


class Measured(NamedTuple):
    """One run. ``stretches`` are named as in ``wave 3`` and ``room kiln``."""

    outcome: str
    figures: Figures
    stretches: dict[str, Stretch]


class RunMeter:
    """Watches a run from its first tick.

    A glance is unbroken torchlight on one sleeper that ends with it still asleep. A waking is an
    accident if the player had already chosen to lower the torch, and was too slow.
    """

    def __init__(self, run: Run, room: str | None) -> None:
        self._stretches: dict[str, Stretch] = {}
        self._open: tuple[str, Figures] | None = None
        self._lit_ticks: dict[int, int] = {}
        self._glances_s: list[float] = []
        self._accidents = 0
        self._last = self._so_far(run)
        self._begin(room)

    def observe(self, run: Run, events: Sequence[ev.Event], *, too_slow: bool) -> None:
        """Take in one tick."""
        if self._lit_ticks or run.world.prince.torch_up:
            self._watch_the_torch(run, too_slow)
        for event in events:
            match event:
                case ev.Wave(number):
                    self._end(run, passed=True)
                    self._open = f"wave {number}", self._last
                case ev.WaveCleared() | ev.Finish():
                    self._end(run, passed=True)
                case ev.RoomEntered(name):
                    self._end(run, passed=True)
                    self._begin(name if run.only_room is None else None)
                case ev.LevelBegins():
                    self._begin(run.world.room)

    def result(self, run: Run, outcome: str) -> Measured:
        """The figures, once the run is over."""
        self._end(run, passed=False)
        figures = {
            "ticks": run.tick,
            "seconds": run.tick / TICKS_PER_S,
            **totals(run),
            "glances": len(self._glances_s),
            "glance_s": median(self._glances_s or [0.0]),
            "accidents": self._accidents,
        }
        return Measured(outcome, figures, self._stretches)

    def _watch_the_torch(self, run: Run, too_slow: bool) -> None:
        was, self._lit_ticks = self._lit_ticks, {}
        for figure in run.world.figures:
            if figure.state is not DrainedState.WANDER:
                self._accidents += too_slow and figure.id in was
            elif TORCH in figure.touched_by:
                self._lit_ticks[figure.id] = was.get(figure.id, 0) + 1
            elif figure.id in was:
                self._glances_s.append(was[figure.id] / TICKS_PER_S)

    def _so_far(self, run: Run) -> Figures:
        counts = totals(run)
        figures = {"seconds": run.tick / TICKS_PER_S} | {key: counts[key] for key in ADDED_UP}
        return figures | {"accidents": self._accidents}

    def _begin(self, room: str | None) -> None:
        self._open = (f"room {room}", self._last) if room else None

    def _end(self, run: Run, *, passed: bool) -> None:
        self._last = self._so_far(run)
        if self._open:
            name, then = self._open
            figures = {key: self._last[key] - then[key] for key in then}
            self._stretches[name], self._open = Stretch(passed, figures), None

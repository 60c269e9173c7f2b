"""Draws and times the frames of a benchmark trial."""

import os
import time
from collections.abc import Callable, Mapping
from typing import Final, ParamSpec, TypeVar

from prince.app.memory import keep_freed_memory, prefault_heap
from prince.app.screens.play import hud_for
from prince.app.window import offscreen
from prince.cli.bench.plain_canvas import PlainCanvas
from prince.cli.bench.recording_canvas import RecordingCanvas
from prince.content.sprites.clip import Clip
from prince.render.canvas import Canvas
from prince.render.cpu.canvas import CpuCanvas
from prince.render.gpu.canvas import GpuCanvas
from prince.sim.driver import Driver
from prince.sim.events import Event
from prince.view.scene import Scene

CLOCK: Final = time.perf_counter  # the wall's, since the CPU canvas uses two cores

Given = ParamSpec("Given")
Made = TypeVar("Made")


class FrameTimer:
    """A run's view and HUD on one of the game's canvases. The CPU canvas gets a baseline."""

    def __init__(
        self, clips: Mapping[str, Clip], driver: Driver, size: tuple[int, int], canvas: str = "cpu"
    ) -> None:
        os.environ.setdefault("LP_NUM_THREADS", "0")  # keeps a software GPU (llvmpipe) on one core
        keep_freed_memory()  # as the game does
        self.window = offscreen(size, canvas, readable=False)
        self.canvas = self.window.canvas
        self.plain = PlainCanvas(size) if canvas == "cpu" else None
        self.making_ms: float | None = None  # of the last frame, if that is being watched
        self._making = False
        self._driver = driver
        self._scene = Scene(clips, driver.run, driver.rules)
        level = driver.rules.levels[driver.run.world.level]
        list(self._scene.prepare(level, driver.rules))  # as the game does behind its gauge
        list(prefault_heap(level))
        self._hud = hud_for(driver.run, driver.rules, self._scene.art)

    def time_cache_misses(self) -> None:
        """From now on, time what the canvas spends on building sprites or uploading textures."""
        canvas, self.making_ms = self.canvas, 0.0
        assert isinstance(canvas, CpuCanvas | GpuCanvas)
        maker = canvas.sprites if isinstance(canvas, CpuCanvas) else canvas.textures
        for name in ("of", "work"):
            setattr(maker, name, self._timed(getattr(maker, name)))

    def observe(self, events: list[Event]) -> None:
        """Take in the tick that has just run."""
        self._scene.observe(self._driver.run, self._driver.rules, events)
        self._hud.observe(self._driver.run, self._driver.rules, events)

    def draw_ms(self, canvas: Canvas) -> float:
        """Draw a frame and return its time. For a ``RecordingCanvas``, only playback is timed."""
        self.making_ms = None if self.making_ms is None else 0.0
        run, rules, began = self._driver.run, self._driver.rules, CLOCK()
        canvas.begin()
        self._scene.draw(canvas, run, rules, 0.5)
        canvas.begin_ui()
        self._hud.draw(canvas, run, rules, self._scene.to_screen)
        canvas.present()
        if isinstance(canvas, RecordingCanvas):
            began = CLOCK()
            canvas.play()
        return (CLOCK() - began) * 1000

    def _timed(self, make: Callable[Given, Made]) -> Callable[Given, Made]:
        def timed(*given: Given.args, **named: Given.kwargs) -> Made:
            if self._making:  # nested call: a rotated sprite builds its upright one
                return make(*given, **named)
            self._making, began = True, CLOCK()
            made = make(*given, **named)
            self._making = False
            self.making_ms = (self.making_ms or 0.0) + (CLOCK() - began) * 1000
            return made

        return timed

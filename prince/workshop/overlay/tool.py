"""The overlay as a tool: the diagram, the graphs, and the keys that hold, step and slow play.

Slow motion only changes how often the rules tick, so a run is the same at any speed. It is
easier to play, though, so holding or slowing the clock marks the score.
"""

from collections.abc import Sequence
from typing import Final

import pygame

from prince.app.screens.play import PlayScreen
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Canvas
from prince.render.text import RIGHT, Lettering
from prince.sim.events import Event
from prince.sim.intent import LET_LOOSE
from prince.tuning import TICK_S
from prince.view.palette import INK
from prince.workshop.overlay import inks
from prince.workshop.overlay.diagram import Diagram
from prince.workshop.overlay.meter import FRAME_MS, STRAIN_MS, Meter, draw_graph
from prince.workshop.overlay.pen import TAG, Pen, on_frame
from prince.workshop.tool import Tool

SLOWNESSES: Final = (1, 2, 4, 10)
GRAPH_PX: Final = (360, 84)
GRAPHS_AT: Final = (WIDTH_PX - GRAPH_PX[0] - 16, 150)  # under the arena's score
STRIP_PX: Final = 36
STRAINED: Final = f"Steps average over {STRAIN_MS:.0f} ms: particles are thinned"


class DebugOverlay(Tool):
    """Closing it lets play go on at full speed."""

    scancode = pygame.KSCAN_F2

    def __init__(self, lettering: Lettering) -> None:
        self.meter = Meter()
        self._lettering = lettering
        self._diagram = Diagram(lettering)
        self._paused = False
        self._slowness = 0
        self._steps_owed = 0

    def closed(self, play: PlayScreen) -> None:
        self._paused, self._slowness, self._steps_owed = False, 0, 0
        play.held = False

    def hear(self, play: PlayScreen, event: pygame.Event) -> bool:
        match event.scancode if event.type == pygame.KEYDOWN else None:
            case pygame.KSCAN_F5:
                self._paused, self._steps_owed = not self._paused, 0
            case pygame.KSCAN_F6:
                self._steps_owed += self._paused
                self._paused = True
            case pygame.KSCAN_F7:
                self._slowness = (self._slowness + 1) % len(SLOWNESSES)
            case pygame.KSCAN_F8 if play.stack.top is play and not play.rewound:
                play.stack.devices.tool_bits |= LET_LOOSE
                play.playthrough.mark_tuned()
            case _:
                return False
        return True

    def poll(self, play: PlayScreen, elapsed_s: float) -> float:
        self.meter.frames_ms.append(elapsed_s * 1000)
        play.held = self._paused
        if self._paused or self._slowness:
            play.playthrough.mark_tuned()
        if self._paused:  # a step is owed until the run has moved, so it passes over a hit-stop
            return TICK_S if self._steps_owed else 0.0
        return elapsed_s / SLOWNESSES[self._slowness]

    def observe(self, play: PlayScreen, events: Sequence[Event]) -> None:
        self._steps_owed = max(self._steps_owed - 1, 0)
        self._diagram.observe(play.driver.run, events)
        self.meter.note_step(play.playthrough.step_s)
        play.scene.thinned = self.meter.strained

    def draw_over(self, play: PlayScreen, canvas: Canvas, between: float) -> None:
        self._diagram.draw(canvas, play.driver.run, play.driver.rules, play.scene.to_screen)
        if not play.rewound:
            self._draw_graphs(canvas)
        self._draw_strip(canvas, play)

    def _draw_graphs(self, canvas: Canvas) -> None:
        (x, y), (width, height), meter = GRAPHS_AT, GRAPH_PX, self.meter
        for name, times_ms, limit_ms in (
            ("frame", meter.frames_ms, FRAME_MS),
            ("step", meter.steps_ms, STRAIN_MS),
        ):
            draw_graph(canvas, self._lettering, (x, y, width, height), name, times_ms, limit_ms)
            y += height + 6
        if meter.strained:
            pen = Pen(canvas, self._lettering, on_frame)
            pen.tag((x + width / 2, y + 30), inks.HARM, STRAINED)
            pen.finish()

    def _draw_strip(self, canvas: Canvas, play: PlayScreen) -> None:
        words, run, y = self._lettering, play.driver.run, HEIGHT_PX - 11
        strip = 0, HEIGHT_PX - STRIP_PX, WIDTH_PX, STRIP_PX
        Pen(canvas, words, on_frame).patch(strip, INK, 0.85)
        x = 16.0
        for name, colour in inks.KEY:
            words.write(canvas, name, x, y, TAG, colour=colour)
            x += words.width(name, TAG) + 22
        clock = f"seed {run.seed}  ·  tick {run.tick}  ·  {run.tick * TICK_S:.2f} s"
        words.write(canvas, clock, x + 60, y, TAG, colour=inks.IDLE)
        slowness, x = SLOWNESSES[self._slowness], WIDTH_PX - 16.0
        keys = (
            ("F2 close", False),
            ("F8 debris", False),
            (f"F7 speed 1/{slowness}" if self._slowness else "F7 slow", bool(self._slowness)),
            ("F6 step", False),
            ("F5 paused: go on" if self._paused else "F5 pause", self._paused),
        )
        for key, lit in keys[:1] if play.rewound else keys:
            colour = inks.LIGHT if lit else inks.SWORD
            words.write(canvas, key, x, y, TAG, colour=colour, align=RIGHT)
            x -= words.width(key, TAG) + 36

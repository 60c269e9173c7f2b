"""The rewind tool (F3). Closed, it records the last half minute; open, it pauses play."""

from collections.abc import Sequence
from functools import partial
from typing import Final

import pygame

from prince.app.screen_stack import Screen, ScreenStack
from prince.app.screens.play import PlayScreen
from prince.render.canvas import Canvas
from prince.sim.driver import Driver
from prince.sim.events import Event
from prince.tuning import TICK_S, TICKS_PER_S, values
from prince.workshop.overlay.diagram import onto_road
from prince.workshop.overlay.pen import Pen, on_frame
from prince.workshop.timeline.chart import ago, draw_chart
from prince.workshop.timeline.history import History
from prince.workshop.timeline.outcomes import draw_outcomes
from prince.workshop.timeline.path_data import PathMark
from prince.workshop.timeline.path_drawing import NEW, OLD, draw_ghosts, draw_mark, draw_over_world
from prince.workshop.timeline.rewind import Rewind
from prince.workshop.tool import BELOW_BOX, SIDE_BOX, Tool
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.entry import COMMAND

WAYS: Final = {pygame.KSCAN_LEFT: -1, pygame.KSCAN_A: -1, pygame.KSCAN_RIGHT: 1, pygame.KSCAN_D: 1}
HOLD_S: Final = 0.25  # an arrow held this long starts to scrub
HELD_SPEEDS: Final = (1.0, 6.0)  # it gathers speed between these, in seconds a second
HELD_BACK: Final = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
KEYS: Final = (
    "Drag, or Left and Right (Shift: 1 s)  ·  Up, Down: by event  ·  Space: watch  ·  "
    "F3: back to now, keeping the values"
)
INVITATION: Final = (
    "Go back, press F1 and change a value. The same inputs run again from that moment, "
    "and both futures are drawn."
)


class Timeline(Tool):
    """``panel`` is the tool that fills the side while it is open."""

    scancode = pygame.KSCAN_F3
    makes_room = True

    def __init__(self, stack: ScreenStack, panel: Tool) -> None:
        self.rewind: Rewind | None = None
        self._stack, self._panel = stack, panel
        self._kept: tuple[Driver, History] | None = None
        self._set_aside: list[Screen] = []
        self._way, self._held_s, self._owed_ticks = 0, 0.0, 0.0
        self._watching = False

    def observe(self, play: PlayScreen, events: Sequence[Event]) -> None:
        driver = play.driver
        if history := self._history_to(driver, driver.run.tick - 1):
            history.note(driver.run, driver.rules, events)
        else:
            self._kept = driver, History(driver.run, driver.rules)

    def opened(self, play: PlayScreen) -> None:
        """Whatever lay over play, such as a page or the results, is set aside."""
        history = self._history_to(play.driver, play.driver.run.tick)
        if history is None:  # not a tick has been played
            self.is_open = False
            return
        self._set_aside = self._stack.uncover(play)
        self._stack.devices.release_all()
        self._way, self._watching = 0, False
        self.rewind = Rewind(play, history)
        play.playthrough.mark_tuned()  # it holds the clock, even if nothing is played again

    def closed(self, play: PlayScreen) -> None:
        self._leave(keep_values=True)

    def hear(self, play: PlayScreen, event: pygame.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._way = 0
            return True
        if event.type == pygame.KEYUP and WAYS.get(event.scancode) == self._way:
            self._way = 0
        if event.type == pygame.KEYDOWN and self.rewind:
            if event.mod & COMMAND:
                return False
            self._press(self.rewind, event.scancode, bool(event.mod & pygame.KMOD_SHIFT))
        return event.type in HELD_BACK

    def poll(self, play: PlayScreen, elapsed_s: float) -> float:
        if rewind := self.rewind:
            self._stack.uncover(play)  # a pad that is pulled out would pause it
            self._held_s += elapsed_s
            speed = float(self._watching)
            if self._way and self._held_s > HOLD_S:
                speed = self._way * min(max(2 * self._held_s, HELD_SPEEDS[0]), HELD_SPEEDS[1])
            self._owed_ticks += speed * elapsed_s / TICK_S
            if due := round(self._owed_ticks):
                self._owed_ticks -= due
                rewind.go_to(rewind.cursor + due)
            self._watching &= rewind.cursor < rewind.last_tick
            rewind.work()
        return 0.0

    def draw_over(self, play: PlayScreen, canvas: Canvas, between: float) -> None:
        if (rewind := self.rewind) is None:
            return
        run, future = play.driver.run, rewind.future
        to_screen = onto_road(play.scene.to_screen, run, play.driver.rules)
        pen = Pen(canvas, self._stack.painter.lettering, to_screen)
        draw_over_world(pen, rewind.old, run.world.level, rewind.fork_tick, OLD)
        if future:
            draw_over_world(pen, future.trails, run.world.level, future.fork_tick, NEW)
            if future.fork_tick < run.tick <= future.run.tick:
                draw_ghosts(pen, rewind.past.at(run.tick), future.history.at(run.tick))
        pen.finish()

    def draw(self, play: PlayScreen, widgets: Widgets) -> None:
        if (rewind := self.rewind) is None:
            return
        x, y, width, height = BELOW_BOX
        widgets.panel(BELOW_BOX)
        when = ago(rewind, rewind.cursor)
        widgets.label((x + 20, y + 10, 150, 42), when, style.BRIGHT, style.TITLE)
        widgets.label((x + 170, y + 10, 640, 42), _changes(rewind), style.CHANGED)
        widgets.label((x + 20, y + 52, width - 40, 32), _verdict(rewind), style.BRIGHT)
        widgets.button((x + 826, y + 10, 246, 42), "Play on (Enter)", self._play_on, lit=True)
        widgets.button((x + 1080, y + 10, 176, 42), "Cancel (Esc)", self._leave)
        draw_chart(widgets, rewind)
        if rewind.future and rewind.future.done:
            draw_outcomes(widgets, rewind.present, rewind.future.run)
        widgets.label((x + 20, y + height - 44, width - 40, 36), KEYS, style.QUIET, style.SMALL)
        if not self._panel.is_open:
            _draw_events(widgets, rewind)

    def _history_to(self, driver: Driver, tick: int) -> History | None:
        kept = self._kept
        return kept[1] if kept and kept[0] is driver and kept[1].last_tick == tick else None

    def _press(self, rewind: Rewind, scancode: int, shift: bool) -> None:
        watching, self._watching = self._watching, False
        marked = [mark.at.tick for mark in _marks(rewind)]
        match scancode:
            case _ if scancode in WAYS:
                self._way, self._held_s = WAYS[scancode], 0.0
                rewind.go_to(rewind.cursor + self._way * (TICKS_PER_S if shift else 1))
            case pygame.KSCAN_UP:
                rewind.go_to(max((tick for tick in marked if tick < rewind.cursor), default=0))
            case pygame.KSCAN_DOWN:
                later = (tick for tick in marked if tick > rewind.cursor)
                rewind.go_to(min(later, default=rewind.last_tick))
            case pygame.KSCAN_HOME:
                rewind.go_to(0)
            case pygame.KSCAN_END:
                rewind.go_to(rewind.last_tick)
            case pygame.KSCAN_SPACE:
                self._watching = not watching
                if rewind.cursor >= rewind.last_tick:
                    rewind.go_to(rewind.fork_tick if rewind.future else 0)
            case pygame.KSCAN_RETURN | pygame.KSCAN_KP_ENTER:
                self._play_on()
            case pygame.KSCAN_ESCAPE:
                self._leave()

    def _play_on(self) -> None:
        if self.rewind:
            self.rewind.play_on()
        self.rewind, self.is_open, self._set_aside = None, False, []

    def _leave(self, *, keep_values: bool = False) -> None:
        if self.rewind:
            self.rewind.leave(keep_values=keep_values)
            for screen in self._set_aside:
                self._stack.open(screen)
        self.rewind, self.is_open, self._set_aside = None, False, []


def _marks(rewind: Rewind) -> list[PathMark]:
    """The marks that the cursor can reach: the past's, and then any new future's."""
    future, first = rewind.future, rewind.past.first_tick
    last = future.fork_tick if future else rewind.past.last_tick
    before = [mark for mark in rewind.old.marks if first <= mark.at.tick <= last]
    return before + (future.trails.marks if future else [])


def _changes(rewind: Rewind) -> str:
    if rewind.future is None:
        return ""
    was, tuning = values(rewind.past.frames[-1].rules.tuning), rewind.change.tuning
    changes = [f"{key} {was[key]:g} to {value:g}" for key, value in tuning.items()]
    return f"From {ago(rewind, rewind.fork_tick)}: {', '.join(changes) or 'the files just saved'}"


def _verdict(rewind: Rewind) -> str:
    future = rewind.future
    if future and (parting := future.parting):
        return f"The futures part at {ago(rewind, parting.tick)}, when {parting.words}."
    if rewind.working:
        return "Running the same inputs again…"
    if future and rewind.fork_tick == rewind.past.last_tick:
        return "Go back, to see what this would have changed."
    if future:
        return "The futures never part: from here, this makes no difference to anyone."
    return "This is what happened. Change a value (F1) to see what would have."


def _draw_events(widgets: Widgets, rewind: Rewind) -> None:
    x, width, marks = SIDE_BOX[0] + 16, SIDE_BOX[2] - 32, _marks(rewind)
    widgets.label((x, 14, width, 42), "Rewind", style.BRIGHT, style.TITLE)
    widgets.paragraph((x, 64, width, 100), INVITATION)
    pen = Pen(widgets.canvas, widgets.lettering, on_frame)
    box = x, 180, width, 880
    for index, (left, top, wide, high) in widgets.rows("events", box, len(marks), 40):
        mark, _, (tick, _, _) = marks[index]
        widgets.item(
            (left + 32, top, wide - 32, high),
            f"{ago(rewind, tick)}    {mark.words}",
            partial(rewind.go_to, tick),
            chosen=tick == rewind.cursor,
            colour=style.CHANGED if rewind.future and tick > rewind.fork_tick else style.WORDS,
            key=("event", index),
        )
        draw_mark(pen, (left + 14, top + high / 2), mark.sort)

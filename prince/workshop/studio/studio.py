"""The studio's window: its loop, its keys, and the question that it asks before losing work.

It has no ticks, so it has a small loop of its own. ``update`` is given the time, so tests run it
with no clock.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from prince.app.window import Window
from prince.content.library import Content
from prince.tuning import TICK_S
from prince.view.canvas import FRAME, HEIGHT_PX, WIDTH_PX, Box
from prince.view.text import Lettering
from prince.workshop.studio.bench import Bench
from prince.workshop.studio.easel import Easel
from prince.workshop.studio.sides import Browser, draw_heading, draw_inspector
from prince.workshop.studio.transport import draw_transport
from prince.workshop.widgets import Widgets, style
from prince.workshop.widgets.entry import COMMAND
from prince.workshop.widgets.touch import ENTER, REPEAT_MS, SHIFTED_NUDGE

LIST_BOX: Final[Box] = (0, 0, 348, HEIGHT_PX)
HEADING_BOX: Final[Box] = (348, 0, 1182, 66)
EASEL_BOX: Final[Box] = (348, 66, 1182, 804)
TRANSPORT_BOX: Final[Box] = (348, 870, 1182, 210)
INSPECTOR_BOX: Final[Box] = (1530, 0, WIDTH_PX - 1530, HEIGHT_PX)
QUESTION_BOX: Final[Box] = (590, 400, 740, 240)
LONGEST_FRAME_S: Final = 0.1
ARROWS: Final = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
SWITCH_KEYS: Final = {
    pygame.K_l: "back_lane",
    pygame.K_t: "torch",
    pygame.K_o: "onion",
    pygame.K_s: "scenery",
    pygame.K_m: "marks",
}
REPEATING: Final = (*ARROWS, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_z, pygame.K_y)


class Studio:
    """Runs until ``is_open`` is false. While ``asking``, only the question can be answered."""

    def __init__(self, window: Window, content: Content, assets: Path | None, clip: str) -> None:
        self.window = window
        self.bench = Bench(content, assets, clip)
        self.easel = Easel(self.bench, EASEL_BOX)
        self.widgets = Widgets(Lettering())
        self.is_open, self.asking = True, False
        self._browser = Browser(self.bench)
        self._held: set[int] = set()
        pygame.key.stop_text_input()

    def run(self) -> None:
        """Show frames until the artist leaves."""
        last = time.perf_counter()
        while self.is_open:
            self.draw()
            self.window.canvas.present()
            time.sleep(max(0.0, last + TICK_S / (1 + self.window.paced) - time.perf_counter()))
            before, last = last, time.perf_counter()
            self.update(min(last - before, LONGEST_FRAME_S))

    def update(self, elapsed_s: float) -> None:
        """Hear the artist, then let this much time pass."""
        for event in pygame.event.get():
            self._hear(event)
        pygame.key.set_repeat(*REPEAT_MS)  # the widgets turn it off as they give the keys back
        self.bench.advance(elapsed_s)

    def draw(self) -> None:
        """Draw a frame, without showing it yet."""
        widgets, bench = self.widgets, self.bench
        self.window.canvas.begin()
        widgets.begin(self.window.canvas)
        self.easel.draw(widgets)
        self._browser.draw(widgets, LIST_BOX)
        draw_heading(widgets, HEADING_BOX, bench)
        draw_inspector(widgets, INSPECTOR_BOX, bench, self.easel)
        draw_transport(widgets, TRANSPORT_BOX, bench)
        if self.asking:
            self._draw_question()

    def close(self) -> None:
        """Let go of the files and the window."""
        pygame.key.set_repeat()
        self.bench.reloader.close()
        self.window.close()

    def _hear(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._leave()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type != pygame.KEYDOWN:
            self.widgets.hear(event, self.window.to_frame)
        else:
            again = event.key in self._held
            self._held.add(event.key)
            taken = self._hear_first(event) or self.widgets.hear(event, self.window.to_frame)
            if not (taken or self.asking) and (not again or event.key in REPEATING):
                self._press(event.key, event.mod)

    def _hear_first(self, event: pygame.Event) -> bool:
        """The keys that work even while something is being typed."""
        touch, bench, command = self.widgets.touch, self.bench, event.mod & COMMAND
        if self.asking:
            if event.key == pygame.K_ESCAPE:
                self.asking = False
            elif event.key in ENTER and touch.focus is None:
                self._answer(save=True)
            return False
        if command and event.key == pygame.K_s:
            touch.let_go()
            bench.save()
        elif command and event.key in (pygame.K_q, pygame.K_w):
            self._leave()
        elif touch.has_keys("search") and event.key in (*ENTER, pygame.K_DOWN):
            touch.let_go()
            if names := bench.listed:
                bench.choose(bench.search if bench.search in names else names[0])
        elif touch.has_keys("search") and event.key == pygame.K_ESCAPE:
            touch.let_go()
            bench.search = ""
        else:
            return False
        return True

    def _press(self, key: int, modifiers: int) -> None:
        bench, showing, shift = self.bench, self.bench.showing, modifiers & pygame.KMOD_SHIFT
        if modifiers & COMMAND:
            self._command(key, shift=bool(shift))
        elif key in ARROWS:
            self._arrow(*ARROWS[key], far=SHIFTED_NUDGE if shift else 1)
        elif key in SWITCH_KEYS:
            setattr(showing, SWITCH_KEYS[key], not getattr(showing, SWITCH_KEYS[key]))
        elif key == pygame.K_f:
            showing.facing = -showing.facing
        elif key == pygame.K_a:
            bench.every_frame = not bench.every_frame
        elif action := self._actions().get(key):
            action()

    def _actions(self) -> dict[int, Callable[[], object]]:
        bench = self.bench
        return {
            pygame.K_SPACE: bench.play_or_pause,
            pygame.K_COMMA: partial(bench.step, -1),
            pygame.K_PERIOD: partial(bench.step, 1),
            pygame.K_HOME: partial(bench.go_to, 0),
            pygame.K_END: partial(bench.go_to, len(bench.clip.frames) - 1),
            pygame.K_PAGEUP: partial(bench.choose_next, -1),
            pygame.K_PAGEDOWN: partial(bench.choose_next, 1),
            pygame.K_p: bench.select_next,
            pygame.K_ESCAPE: partial(bench.select, None),
            pygame.K_SLASH: partial(self.widgets.touch.give_keys_to, "search"),
            pygame.K_EQUALS: partial(self.easel.zoom_by, 1),
            pygame.K_PLUS: partial(self.easel.zoom_by, 1),
            pygame.K_KP_PLUS: partial(self.easel.zoom_by, 1),
            pygame.K_MINUS: partial(self.easel.zoom_by, -1),
            pygame.K_KP_MINUS: partial(self.easel.zoom_by, -1),
            pygame.K_0: self.easel.fit,
            pygame.K_F11: self.window.toggle_fullscreen,
        }

    def _command(self, key: int, *, shift: bool) -> None:
        if key == pygame.K_y or (key == pygame.K_z and shift):
            self.bench.redo()
        elif key == pygame.K_z:
            self.bench.undo()
        elif key == pygame.K_f:
            self.widgets.touch.give_keys_to("search")

    def _arrow(self, right: int, down: int, far: int) -> None:
        """They nudge the selected handle, or else go through the frames and the clips."""
        if self.bench.handle:
            self.bench.nudge(right * far, down * far)
        elif right:
            self.bench.step(right * far)
        else:
            self.bench.choose_next(down * far)

    def _leave(self) -> None:
        self.widgets.touch.let_go()
        self.is_open = self.asking = bool(self.bench.edits.unsaved)

    def _answer(self, *, save: bool) -> None:
        self.asking = False
        self.is_open = save and not self.bench.save()

    def _draw_question(self) -> None:
        widgets, (x, y, width, height) = self.widgets, QUESTION_BOX
        widgets.touch.spots.clear()
        widgets.panel(FRAME, style.WELL, 0.7)
        widgets.fill((x - 2, y - 2, width + 4, height + 4), style.LINE)
        widgets.panel(QUESTION_BOX)
        x, width, row = x + 30, width - 60, y + height - 70
        widgets.label((x, y + 20, width, 48), "Save before closing?", style.BRIGHT, style.TITLE)
        names = ", ".join(sorted(self.bench.edits.changed_clips))
        widgets.paragraph((x, y + 80, width, 70), f"There are unsaved edits to {names}.")
        widgets.button((x, row, 210, 44), "Save", partial(self._answer, save=True), lit=True)
        widgets.button((x + 235, row, 210, 44), "Discard", partial(self._answer, save=False))
        widgets.button((x + 470, row, 210, 44), "Cancel", partial(setattr, self, "asking", False))

"""The studio's window: its loop, its keys, and what it asks about unsaved work.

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
from prince.content.load import Content
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Box
from prince.render.text import Lettering
from prince.tuning import TICK_S
from prince.workshop.studio.drafts import Drafts
from prince.workshop.studio.edits import Edit
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.questions import draw_closing, draw_offer
from prince.workshop.studio.sidebars import Browser, draw_heading, draw_inspector
from prince.workshop.studio.transport import draw_transport
from prince.workshop.studio.viewport import StudioViewport
from prince.workshop.widgets import Widgets
from prince.workshop.widgets.entry import COMMAND
from prince.workshop.widgets.focus import ENTER, REPEAT_MS, SHIFTED_NUDGE

LIST_BOX: Final[Box] = (0, 0, 348, HEIGHT_PX)
HEADING_BOX: Final[Box] = (348, 0, 1182, 66)
EASEL_BOX: Final[Box] = (348, 66, 1182, 804)
TRANSPORT_BOX: Final[Box] = (348, 870, 1182, 210)
INSPECTOR_BOX: Final[Box] = (1530, 0, WIDTH_PX - 1530, HEIGHT_PX)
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
MODIFIERS: Final = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
REPEATING: Final = (*ARROWS, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_z, pygame.K_y)


class Studio:
    """Runs until ``is_open`` is false, or it is ``stopped``.

    While it is ``asking`` whether to save, or has drafts to offer, only that can be answered.
    """

    def __init__(self, window: Window, content: Content, assets: Path | None, clip: str) -> None:
        self.window = window
        self.bench = StudioModel(content, assets, clip)
        self.easel = StudioViewport(self.bench, EASEL_BOX)
        self.widgets = Widgets(Lettering())
        self.is_open, self.asking, self.stopped = True, False, False
        self.drafts = Drafts(assets)
        if self.drafts.unreadable:
            words = self.drafts.unreadable[0].name_first
            self.bench.say(f"Some unsaved edits cannot be offered. {words}", wrong=True)
        self._discarded = False
        self._drawn = self.bench.subject
        self._browser = Browser(self.bench)
        self._held: set[int] = set()
        pygame.key.stop_text_input()

    def run(self) -> None:
        """Show frames until the artist leaves."""
        last = time.perf_counter()
        while self.is_open and not self.stopped:
            self.draw()
            self.window.canvas.present()
            time.sleep(max(0.0, last + TICK_S / (1 + self.window.paced) - time.perf_counter()))
            before, last = last, time.perf_counter()
            self.update(min(last - before, LONGEST_FRAME_S))
        self.widgets.touch.let_go()  # a number that was being typed is an edit too

    def update(self, elapsed_s: float) -> None:
        """Hear the artist, then let this much time pass."""
        for event in pygame.event.get():
            if self.bench.subject != self._drawn:
                self.draw()  # events go to the widgets as they were last drawn
            self._hear(event)
        pygame.key.set_repeat(*REPEAT_MS)  # the widgets turn it off as they give the keys back
        self.bench.advance(elapsed_s)
        self.drafts.follow(self._unkept(), elapsed_s)

    def draw(self) -> None:
        """Draw a frame, without showing it yet."""
        widgets, bench = self.widgets, self.bench
        self._follow_subject()
        self.window.canvas.begin()
        widgets.begin(self.window.canvas)
        self.easel.draw(widgets)
        self._browser.draw(widgets, LIST_BOX)
        draw_heading(widgets, HEADING_BOX, bench)
        draw_inspector(widgets, INSPECTOR_BOX, bench, self.easel)
        draw_transport(widgets, TRANSPORT_BOX, bench)
        if self.asking:
            cancel = partial(setattr, self, "asking", False)
            save, discard = (partial(self._answer, save=save) for save in (True, False))
            draw_closing(widgets, bench.edits.changed_clips, save, discard, cancel)
        elif drafts := self.drafts.offered:
            draw_offer(widgets, drafts, self._restore, self.drafts.discard, self.drafts.pass_over)

    def keep_unsaved(self) -> str:
        """However it has ended, keep what is unsaved. Returns what to tell the artist."""
        return self.drafts.finish(self._unkept())

    def close(self) -> None:
        """Let go of the files and the window."""
        pygame.key.set_repeat()
        self.bench.reloader.close()
        self.window.close()

    def _unkept(self) -> list[Edit]:
        return self.bench.edits.set_aside if self._discarded else self.bench.edits.pending

    def _follow_subject(self) -> None:
        """A drag ends with the frames that it began on, and a typed number with its clip."""
        touch, drawn, self._drawn = self.widgets.touch, self._drawn, self.bench.subject
        if drawn != self._drawn:
            touch.end_drag()
        if drawn[0] != self.bench.name and touch.focus and touch.focus.commit:
            touch.give_keys_to(None, commit=False)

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
            if event.key not in MODIFIERS:
                self.widgets.touch.end_drag()  # any other key may change what it is dragging
            questioned = self.asking or self.drafts.offered
            if questioned and again:
                return  # a key that is held must not answer the next question too
            taken = self._hear_first(event) or self.widgets.hear(event, self.window.to_frame)
            if not (taken or questioned) and (not again or event.key in REPEATING):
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
        if command and event.key in (pygame.K_q, pygame.K_w):
            self._leave()
        elif self.drafts.offered:
            return self._hear_offer(event.key)
        elif command and event.key == pygame.K_s:
            touch.let_go()
            bench.save()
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

    def _hear_offer(self, key: int) -> bool:
        if key == pygame.K_ESCAPE:
            self.drafts.pass_over()
        elif key in ENTER and self.widgets.touch.focus is None:
            self._restore()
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
        if key in (pygame.K_y, pygame.K_z) and self.widgets.touch.entry:
            self.widgets.touch.let_go()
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
        self.asking, self._discarded = False, not save
        self.is_open = save and not self.bench.save()

    def _restore(self) -> None:
        if self.drafts.offered:
            self.bench.restore(self.drafts.offered[0].edits)
            self.drafts.take()

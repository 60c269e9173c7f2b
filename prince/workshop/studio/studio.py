"""The studio's window: its loop, its keys, and what it asks about unsaved work.

With no fixed timestep, the studio has its own loop. Tests call ``update`` with no real clock.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

import pygame

from prince.app.input.key_layouts import in_latin
from prince.app.window import Window
from prince.content.load import Content
from prince.render.canvas import HEIGHT_PX, WIDTH_PX, Box
from prince.render.text import Lettering
from prince.tuning import TICK_S
from prince.workshop.studio.colours import next_wearer
from prince.workshop.studio.drafts import Drafts
from prince.workshop.studio.editor import ClipEditor
from prince.workshop.studio.edits import Edit
from prince.workshop.studio.frame_strip import FrameStrip
from prince.workshop.studio.inspector import draw_inspector
from prince.workshop.studio.model import StudioModel
from prince.workshop.studio.questions import draw_closing, draw_offer
from prince.workshop.studio.sidebars import Browser, draw_heading
from prince.workshop.studio.transport import draw_transport, is_typing_for_a_frame
from prince.workshop.studio.viewport import StudioViewport
from prince.workshop.widgets import Widgets
from prince.workshop.widgets.entry import COMMAND
from prince.workshop.widgets.focus import ENTER, REPEAT_MS, SHIFTED_NUDGE

LIST_BOX: Final[Box] = (0, 0, 348, HEIGHT_PX)
HEADING_BOX: Final[Box] = (348, 0, 1182, 66)
VIEWPORT_BOX: Final[Box] = (348, 66, 1182, 756)
TRANSPORT_BOX: Final[Box] = (348, 822, 1182, 258)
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
BRACKETS: Final = {pygame.K_LEFTBRACKET: -1, pygame.K_RIGHTBRACKET: 1}
ZOOM_IN_KEYS: Final = (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)
ZOOM_OUT_KEYS: Final = (pygame.K_MINUS, pygame.K_KP_MINUS)
MODIFIERS: Final = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
REPEATING: Final = (*ARROWS, *BRACKETS, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_z, pygame.K_y)


class Studio:
    """Runs until ``is_open`` is false, or it is ``stopped``.

    While it is ``asking`` whether to save, or has drafts to offer, only that can be answered.
    """

    def __init__(self, window: Window, content: Content, assets: Path | None, clip: str) -> None:
        self.window = window
        self.model = StudioModel(content, assets, clip)
        self.editor = ClipEditor(self.model)
        self.viewport = StudioViewport(self.editor, VIEWPORT_BOX)
        self.widgets = Widgets(Lettering())
        self.is_open, self.asking, self.stopped = True, False, False
        self.drafts = Drafts(assets)
        if self.drafts.unreadable:
            words = self.drafts.unreadable[0].name_first
            self.model.say(f"Some unsaved edits cannot be offered. {words}", wrong=True)
        self._discarded = False
        self._drawn = self.model.subject
        self._browser = Browser(self.model)
        self._strip = FrameStrip(self.editor)
        self._held: set[int] = set()
        pygame.key.stop_text_input()

    def run(self) -> None:
        """Show frames until the artist leaves."""
        last = time.perf_counter()
        while self.is_open and not self.stopped:
            self.window.show(self.draw)
            time.sleep(max(0.0, last + TICK_S / (1 + self.window.paced) - time.perf_counter()))
            before, last = last, time.perf_counter()
            self.update(min(last - before, LONGEST_FRAME_S))
        self.widgets.focus.let_go()  # a number that was being typed is an edit too

    def update(self, elapsed_s: float) -> None:
        """Handle input events, then advance by this much time."""
        for event in pygame.event.get():
            if self.model.subject != self._drawn:
                self.window.show(self.draw)  # events go to the widgets as they were last drawn
            self._hear(in_latin(event))
        pygame.key.set_repeat(*REPEAT_MS)  # the widgets turn it off as they give the keys back
        if is_typing_for_a_frame(self.widgets.focus):
            self.model.step(0)  # what is typed is for the frame that shows
        self.model.advance(elapsed_s)
        self.drafts.follow(self._unkept(), elapsed_s)

    def draw(self) -> None:
        """Draw a frame, without showing it yet."""
        widgets, model = self.widgets, self.model
        self._follow_subject()
        self.window.canvas.begin()
        widgets.begin(self.window.canvas)
        self.viewport.draw(widgets)
        self._browser.draw(widgets, LIST_BOX)
        draw_heading(widgets, HEADING_BOX, model)
        draw_inspector(widgets, INSPECTOR_BOX, self.editor, self.viewport)
        draw_transport(widgets, TRANSPORT_BOX, self.editor, self._strip)
        if self.asking:
            cancel = partial(setattr, self, "asking", False)
            save, discard = (partial(self._answer, save=save) for save in (True, False))
            draw_closing(widgets, model.edits.changed_clips, save, discard, cancel)
        elif drafts := self.drafts.offered:
            draw_offer(widgets, drafts, self._restore, self.drafts.discard, self.drafts.pass_over)

    def keep_unsaved(self) -> str:
        """Store the unsaved edits as a draft, and return a message for the artist."""
        return self.drafts.finish(self._unkept())

    def close(self) -> None:
        """Stop watching the files, and close the window."""
        pygame.key.set_repeat()
        self.model.reloader.close()
        self.window.close()

    def _unkept(self) -> list[Edit]:
        return self.model.edits.set_aside if self._discarded else self.model.edits.pending

    def _follow_subject(self) -> None:
        """A drag ends with the frames that it began on, and a typed number with its clip."""
        focus, drawn, self._drawn = self.widgets.focus, self._drawn, self.model.subject
        if drawn != self._drawn:
            focus.end_drag()
        if drawn[0] != self.model.name and focus.focused and focus.focused.commit:
            focus.move_to(None, commit=False)

    def _hear(self, event: pygame.Event) -> None:
        focus = self.widgets.focus
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._leave()
        elif event.type == pygame.RENDER_DEVICE_RESET:
            self.window.drop_textures()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type != pygame.KEYDOWN:
            focus.hear(event, self.window.to_frame)
        else:
            again = event.key in self._held
            self._held.add(event.key)
            if event.key not in MODIFIERS:
                focus.end_drag()  # any other key may change what it is dragging
            questioned = self.asking or self.drafts.offered
            if again and (questioned or event.key == pygame.K_s):
                return  # a key that is held must not answer the next question, or save twice
            taken = self._hear_first(event) or focus.hear(event, self.window.to_frame)
            if not (taken or questioned) and (not again or event.key in REPEATING):
                self._press(event.key, event.mod)

    def _hear_first(self, event: pygame.Event) -> bool:
        """The keys that work even while something is being typed."""
        focus, model, command = self.widgets.focus, self.model, event.mod & COMMAND
        if self.asking:
            if event.key == pygame.K_ESCAPE:
                self.asking = False
            elif event.key in ENTER and focus.focused is None:
                self._answer(save=True)
            return False
        if command and event.key in (pygame.K_q, pygame.K_w):
            self._leave()
        elif event.mod & pygame.KMOD_ALT and event.key in ENTER:
            self.window.toggle_fullscreen()
        elif self.drafts.offered:
            return self._hear_offer(event.key)
        elif command and event.key == pygame.K_s:
            focus.let_go()
            model.save()
        elif focus.is_on("search") and event.key in (*ENTER, pygame.K_DOWN):
            focus.let_go()
            if names := model.listed:
                model.choose(model.search if model.search in names else names[0])
        elif focus.is_on("search") and event.key == pygame.K_ESCAPE:
            focus.let_go()
            model.search = ""
        else:
            return False
        return True

    def _hear_offer(self, key: int) -> bool:
        if key == pygame.K_ESCAPE:
            self.drafts.pass_over()
        elif key in ENTER and self.widgets.focus.focused is None:
            self._restore()
        else:
            return False
        return True

    def _press(self, key: int, modifiers: int) -> None:
        model, showing, shift = self.model, self.model.showing, modifiers & pygame.KMOD_SHIFT
        if modifiers & COMMAND:
            self._command(key, shift=bool(shift))
        elif key in ARROWS:
            self._arrow(*ARROWS[key], far=SHIFTED_NUDGE if shift else 1)
        elif key in SWITCH_KEYS:
            setattr(showing, SWITCH_KEYS[key], not getattr(showing, SWITCH_KEYS[key]))
        elif key == pygame.K_f:
            showing.facing = -showing.facing
        elif key == pygame.K_d:
            next_wearer(model, -1 if shift else 1)
        elif key in BRACKETS:
            self.editor.hold(BRACKETS[key])
        elif action := self._actions().get(key):
            action()

    def _actions(self) -> dict[int, Callable[[], object]]:
        model, editor = self.model, self.editor
        return {
            pygame.K_a: editor.next_reach,
            pygame.K_c: editor.toggle_footstep,
            pygame.K_g: partial(setattr, editor, "snap", not editor.snap),
            pygame.K_SPACE: model.play_or_pause,
            pygame.K_COMMA: partial(model.step, -1),
            pygame.K_PERIOD: partial(model.step, 1),
            pygame.K_HOME: partial(model.go_to, 0),
            pygame.K_END: partial(model.go_to, len(model.clip.frames) - 1),
            pygame.K_PAGEUP: partial(model.choose_next, -1),
            pygame.K_PAGEDOWN: partial(model.choose_next, 1),
            pygame.K_p: model.select_next,
            pygame.K_ESCAPE: partial(model.select, None),
            pygame.K_SLASH: partial(self.widgets.focus.move_to, "search"),
            **dict.fromkeys(ZOOM_IN_KEYS, partial(self.viewport.zoom_by, 1)),
            **dict.fromkeys(ZOOM_OUT_KEYS, partial(self.viewport.zoom_by, -1)),
            pygame.K_0: self.viewport.fit,
            pygame.K_F11: self.window.toggle_fullscreen,
        }

    def _command(self, key: int, *, shift: bool) -> None:
        if key in (pygame.K_y, pygame.K_z) and self.widgets.focus.entry:
            self.widgets.focus.let_go()
        if key == pygame.K_y or (key == pygame.K_z and shift):
            self.model.redo()
        elif key == pygame.K_z:
            self.model.undo()
        elif key == pygame.K_f:
            self.widgets.focus.move_to("search")

    def _arrow(self, right: int, down: int, far: int) -> None:
        """Arrow keys nudge the selected handle, or else step through frames and clips."""
        if self.model.handle:
            self.editor.nudge(right * far, down * far)
        elif right:
            self.model.step(right * far)
        else:
            self.model.choose_next(down * far)

    def _leave(self) -> None:
        self.widgets.focus.let_go()
        self.is_open = self.asking = bool(self.model.edits.unsaved)

    def _answer(self, *, save: bool) -> None:
        self.asking, self._discarded = False, not save
        self.is_open = save and not self.model.save()

    def _restore(self) -> None:
        if self.drafts.offered:
            self.model.restore(self.drafts.offered[0].edits)
            self.drafts.take()

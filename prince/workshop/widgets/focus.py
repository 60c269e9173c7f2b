"""Hit testing and keyboard focus: routes each event to its widget, if any.

The game runs beside the widgets and shares their keyboard, so a click on a button or a slider
never takes the keys: only a text field or Tab does, and Escape or a click elsewhere gives them
back. Releases are never swallowed, or a key held from before would stay down in the game.

A drag goes to its widget as that was last drawn, and ends once the widget is no longer drawn.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Final

import pygame

from prince.render.canvas import Box, Point
from prince.workshop.widgets.entry import COMMAND, TextEntry

ENTER: Final = (pygame.K_RETURN, pygame.K_KP_ENTER)
NUDGES: Final = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
STEPS: Final = {pygame.K_UP: -1, pygame.K_DOWN: 1}
SHORTCUTS: Final = (pygame.K_f, pygame.K_s, pygame.K_y, pygame.K_z)  # with Ctrl, left to the tools
SHIFTED_NUDGE: Final = 10
REPEAT_MS: Final = (350, 35)


def inside(point: Point, box: Box) -> bool:
    """Whether a point lies in a box."""
    return box[0] <= point[0] < box[0] + box[2] and box[1] <= point[1] < box[1] + box[3]


@dataclass(frozen=True, slots=True)
class HitArea:
    """A widget's box and callbacks. ``key`` identifies the widget from frame to frame.

    ``drag`` is called as the button goes down and on each move, and ``drop`` as it comes up. An
    area with ``text`` is a field: ``edit`` gets each change, and ``commit`` the finished line.
    """

    key: Hashable
    box: Box
    click: Callable[[], object] | None = None
    drag: Callable[[Point], object] | None = None
    drop: Callable[[], object] | None = None
    nudge: Callable[[int], object] | None = None
    wheel: Callable[[float], object] | None = None
    text: str | None = None
    edit: Callable[[str], object] | None = None
    commit: Callable[[str], object] | None = None

    @property
    def focusable(self) -> bool:
        """Whether Tab stops here."""
        return bool(self.click or self.nudge or self.text is not None)


class Focus:
    """The last frame's hit areas, topmost last, and which are ``held`` and ``focused``."""

    def __init__(self) -> None:
        self.areas: list[HitArea] = []
        self.pointer: Point = (-1.0, -1.0)
        self.held: HitArea | None = None
        self.focused: HitArea | None = None
        self.entry: TextEntry | None = None

    def begin(self) -> None:
        """Clear the hit areas. A widget that was not drawn last frame loses its drag and focus."""
        self._follow_held()
        if self.focused and not self._find(self.focused.key):
            self.move_to(None)
        self.areas = []

    def is_over(self, box: Box) -> bool:
        """Whether the pointer is here and not busy elsewhere."""
        return inside(self.pointer, box) and (self.held is None or self.held.box == box)

    def is_on(self, key: Hashable) -> bool:
        """Whether this widget has the keyboard focus."""
        return self.focused is not None and self.focused.key == key

    def move_to(self, key: Hashable | None, *, commit: bool = True) -> None:
        """Move the keyboard to a widget, or with None back to the game, finishing any typing."""
        left, typed = self.focused, self.entry
        self.focused = area = None if key is None else self._find(key)
        self.entry = TextEntry(area.text) if area and area.text is not None else None
        if area and not left:  # for any widget, or letters typed just after a Tab would be lost
            pygame.key.start_text_input()
            pygame.key.set_repeat(*REPEAT_MS)
        elif left and not area:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
        if commit and left and typed and left.commit and typed.text != left.text:
            left.commit(typed.text)

    def let_go(self) -> None:
        """Finish any drag and any typing, as when the widgets are about to be put away."""
        self.end_drag()
        self.move_to(None)

    def end_drag(self) -> None:
        """Drop whatever is held, though the button may still be down."""
        self._release(clicking=False)

    def hear(self, event: pygame.Event, to_frame: Callable[[Point], Point]) -> bool:
        """Handle an event, and return whether the widgets consumed it."""
        self._follow_held()
        match event.type:
            case pygame.MOUSEMOTION:
                self.pointer = to_frame(event.pos)
                if self.held and self.held.drag:
                    self.held.drag(self.pointer)
                return bool(self.held or self._under_pointer())
            case pygame.MOUSEBUTTONDOWN:
                self.pointer = to_frame(event.pos)
                return self._press(event.button)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pointer = to_frame(event.pos)
                self._release(clicking=True)
            case pygame.WINDOWFOCUSLOST:
                self.end_drag()
            case pygame.MOUSEWHEEL if self.held and self.held.drag:
                return True  # or it would change what is being dragged
            case pygame.MOUSEWHEEL:
                wheels = [area.wheel for area in self._under_pointer() if area.wheel]
                if wheels:
                    wheels[-1](event.y)
                return bool(wheels)
            case pygame.TEXTINPUT if self.entry:
                self._type(lambda entry: entry.type(event.text))
                return True
            case pygame.KEYDOWN:
                return self._key(event.key, event.mod)
        return False

    def _find(self, key: Hashable) -> HitArea | None:
        return next((area for area in self.areas if area.key == key), None)

    def _follow_held(self) -> None:
        if self.held and (drawn := self._find(self.held.key)):
            self.held = drawn
        else:
            self.end_drag()

    def _under_pointer(self) -> list[HitArea]:
        return [area for area in self.areas if inside(self.pointer, area.box)]

    def _press(self, button: int) -> bool:
        under = self._under_pointer()
        if button != pygame.BUTTON_LEFT:
            return bool(under)
        self.end_drag()  # its release may have gone to another window
        had_focus = self.focused is not None
        self.held = area = under[-1] if under else None
        if area and area.text is not None and not self.is_on(area.key):
            self.move_to(area.key)
            self.held = None  # the first click selects it all
        elif area is None or area.text is None:
            self.move_to(None)
        if self.held and self.held.drag:
            self.held.drag(self.pointer)
        return bool(under) or had_focus

    def _release(self, *, clicking: bool) -> None:
        area, self.held = self.held, None
        if area and area.drop:
            area.drop()
        if area and area.click and clicking and inside(self.pointer, area.box):
            area.click()

    def _key(self, key: int, modifiers: int) -> bool:
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        if key == pygame.K_TAB and not modifiers & pygame.KMOD_ALT:
            return self._move_focus(-1 if shift else 1)
        area = self.focused and self._find(self.focused.key)
        if area is None or pygame.K_F1 <= key <= pygame.K_F12:
            return False
        if modifiers & COMMAND and key in SHORTCUTS:
            return False
        if key == pygame.K_ESCAPE:
            self.move_to(None, commit=False)
        elif key in STEPS:
            self._move_focus(STEPS[key], like=area)
        elif self.entry and key in ENTER:
            self.move_to(None)
        elif self.entry:
            self._type(lambda entry: entry.press(key, modifiers))
        elif area.nudge and key in NUDGES:
            area.nudge(NUDGES[key] * (SHIFTED_NUDGE if shift else 1))
        elif area.click and key in (*ENTER, pygame.K_SPACE):
            area.click()
        else:
            return False
        return True

    def _type(self, change: Callable[[TextEntry], None]) -> None:
        assert self.entry and self.focused
        before = self.entry.text
        change(self.entry)
        if self.focused.edit and self.entry.text != before:
            self.focused.edit(self.entry.text)

    def _move_focus(self, step: int, like: HitArea | None = None) -> bool:
        """Go to the next widget; given one to be ``like``, to the next that is on another line."""
        stops = [area for area in self.areas if area.focusable][::step]
        here = next((at for at, area in enumerate(stops) if self.is_on(area.key)), -1)
        ahead = stops[here + 1 :] + stops[: here + 1]
        if like:
            x, middle = like.box[0], like.box[1] + like.box[3] / 2
            ahead = [area for area in ahead if not inside((area.box[0], middle), area.box)]
            line = [area for area in ahead if area.box[1] == ahead[0].box[1]]
            ahead = sorted(line, key=lambda area: abs(area.box[0] - x))
        if ahead:
            self.move_to(ahead[0].key)
        return bool(stops)

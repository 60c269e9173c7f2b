"""Which widget an event belongs to, if any.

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
    """A place where a widget was drawn, and what it does. ``key`` knows it from frame to frame.

    ``drag`` is called as the button goes down and on each move, and ``drop`` as it comes up. A
    spot with ``text`` is typed in: ``edit`` hears each change, and ``commit`` the finished line.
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
    def takes_keys(self) -> bool:
        """Whether Tab stops here."""
        return bool(self.click or self.nudge or self.text is not None)


class Focus:
    """The spots of the last frame, topmost last, and which are held and have the keys."""

    def __init__(self) -> None:
        self.spots: list[HitArea] = []
        self.pointer: Point = (-1.0, -1.0)
        self.held: HitArea | None = None
        self.focus: HitArea | None = None
        self.entry: TextEntry | None = None

    def begin(self) -> None:
        """Forget the last frame's spots. One that was not drawn in it is let go of."""
        self._follow_held()
        if self.focus and not self._find(self.focus.key):
            self.give_keys_to(None)
        self.spots = []

    def is_over(self, box: Box) -> bool:
        """Whether the pointer is here and not busy elsewhere."""
        return inside(self.pointer, box) and (self.held is None or self.held.box == box)

    def has_keys(self, key: Hashable) -> bool:
        """Whether the keyboard works this widget."""
        return self.focus is not None and self.focus.key == key

    def give_keys_to(self, key: Hashable | None, *, commit: bool = True) -> None:
        """Move the keyboard to a widget, or with None back to the game, finishing any typing."""
        left, typed = self.focus, self.entry
        self.focus = spot = None if key is None else self._find(key)
        self.entry = TextEntry(spot.text) if spot and spot.text is not None else None
        if spot and not left:  # for any widget, or letters typed hard upon a Tab would be lost
            pygame.key.start_text_input()
            pygame.key.set_repeat(*REPEAT_MS)
        elif left and not spot:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
        if commit and left and typed and left.commit and typed.text != left.text:
            left.commit(typed.text)

    def let_go(self) -> None:
        """Finish any drag and any typing, as when the widgets are about to be put away."""
        self.end_drag()
        self.give_keys_to(None)

    def end_drag(self) -> None:
        """Drop whatever is held, though the button may still be down."""
        self._release(clicking=False)

    def hear(self, event: pygame.Event, to_frame: Callable[[Point], Point]) -> bool:
        """Act on an event, and say whether it was the widgets' alone."""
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
                wheels = [spot.wheel for spot in self._under_pointer() if spot.wheel]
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
        return next((spot for spot in self.spots if spot.key == key), None)

    def _follow_held(self) -> None:
        if self.held and (drawn := self._find(self.held.key)):
            self.held = drawn
        else:
            self.end_drag()

    def _under_pointer(self) -> list[HitArea]:
        return [spot for spot in self.spots if inside(self.pointer, spot.box)]

    def _press(self, button: int) -> bool:
        under = self._under_pointer()
        if button != pygame.BUTTON_LEFT:
            return bool(under)
        self.end_drag()  # its release may have gone to another window
        had_keys = self.focus is not None
        self.held = spot = under[-1] if under else None
        if spot and spot.text is not None and not self.has_keys(spot.key):
            self.give_keys_to(spot.key)
            self.held = None  # the first click selects it all
        elif spot is None or spot.text is None:
            self.give_keys_to(None)
        if self.held and self.held.drag:
            self.held.drag(self.pointer)
        return bool(under) or had_keys

    def _release(self, *, clicking: bool) -> None:
        spot, self.held = self.held, None
        if spot and spot.drop:
            spot.drop()
        if spot and spot.click and clicking and inside(self.pointer, spot.box):
            spot.click()

    def _key(self, key: int, modifiers: int) -> bool:
        shift = bool(modifiers & pygame.KMOD_SHIFT)
        if key == pygame.K_TAB and not modifiers & pygame.KMOD_ALT:
            return self._move_keys(-1 if shift else 1)
        spot = self.focus and self._find(self.focus.key)
        if spot is None or pygame.K_F1 <= key <= pygame.K_F12:
            return False
        if modifiers & COMMAND and key in SHORTCUTS:
            return False
        if key == pygame.K_ESCAPE:
            self.give_keys_to(None, commit=False)
        elif key in STEPS:
            self._move_keys(STEPS[key], like=spot)
        elif self.entry and key in ENTER:
            self.give_keys_to(None)
        elif self.entry:
            self._type(lambda entry: entry.press(key, modifiers))
        elif spot.nudge and key in NUDGES:
            spot.nudge(NUDGES[key] * (SHIFTED_NUDGE if shift else 1))
        elif spot.click and key in (*ENTER, pygame.K_SPACE):
            spot.click()
        else:
            return False
        return True

    def _type(self, change: Callable[[TextEntry], None]) -> None:
        assert self.entry and self.focus
        before = self.entry.text
        change(self.entry)
        if self.focus.edit and self.entry.text != before:
            self.focus.edit(self.entry.text)

    def _move_keys(self, step: int, like: HitArea | None = None) -> bool:
        """Go to the next widget; given one to be ``like``, to the next that is on another line."""
        stops = [spot for spot in self.spots if spot.takes_keys][::step]
        here = next((at for at, spot in enumerate(stops) if self.has_keys(spot.key)), -1)
        ahead = stops[here + 1 :] + stops[: here + 1]
        if like:
            x, middle = like.box[0], like.box[1] + like.box[3] / 2
            ahead = [spot for spot in ahead if not inside((spot.box[0], middle), spot.box)]
            line = [spot for spot in ahead if spot.box[1] == ahead[0].box[1]]
            ahead = sorted(line, key=lambda spot: abs(spot.box[0] - x))
        if ahead:
            self.give_keys_to(ahead[0].key)
        return bool(stops)

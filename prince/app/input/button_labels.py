"""Chooses what a prompt shows for an action, from the last device used and the keyboard layout.

It holds no device, so a picture of the game can be made with a fresh one.
"""

from collections.abc import Hashable
from enum import Enum, auto
from typing import Final

import pygame

from prince.app.input.bindings import STORY, Action, Bindings, Control, Source
from prince.app.input.rebinding import NAMES

SCANCODES: Final = 512
LETTERS: Final = range(0x21, 0x500)  # Latin, Greek and Cyrillic
BESIDE_WASD: Final = (pygame.KSCAN_LSHIFT, pygame.KSCAN_Q, pygame.KSCAN_C)  # with a mouse in hand
NAMED: Final = {
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_TAB: "Tab",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "Enter",
    pygame.KSCAN_BACKSPACE: "Backspace",
    pygame.KSCAN_F11: "F11",
    pygame.KSCAN_LSHIFT: "Shift",
    pygame.KSCAN_RSHIFT: "R Shift",
    pygame.KSCAN_LCTRL: "Ctrl",
    pygame.KSCAN_RCTRL: "R Ctrl",
    pygame.KSCAN_LALT: "Alt",
    pygame.KSCAN_RALT: "R Alt",
    pygame.KSCAN_CAPSLOCK: "Caps",
    pygame.KSCAN_PAGEUP: "Pg Up",
    pygame.KSCAN_PAGEDOWN: "Pg Dn",
    **dict.fromkeys(range(pygame.KSCAN_RIGHT, pygame.KSCAN_UP + 1), ""),  # drawn as arrows
}
MAKERS: Final = {
    "xbox": ("xbox", "x-box", "xinput"),
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


class Device(Enum):
    """What the player's hands are on. The mouse goes with the keyboard."""

    KEYS = auto()
    MOUSE = auto()
    PAD = auto()


class ButtonLabels:
    """Chooses and names the control to show."""

    def __init__(self, bindings: Bindings = STORY) -> None:
        self._bindings, self._changes = bindings, 0
        self.device = Device.KEYS
        self.chosen_style, self.pad_name = "auto", ""
        self._letters: dict[int, str] = {}
        self.read_layout()

    @property
    def bindings(self) -> Bindings:
        """The controls in force."""
        return self._bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        self._bindings, self._changes = bindings, self._changes + 1

    @property
    def state(self) -> Hashable:
        """A cache key that changes whenever any label could change."""
        return self.device, self.chosen_style, self.pad_name, self._changes

    @property
    def pad_style(self) -> str:
        """Which maker's button icons to draw. An unknown pad's buttons are shown by position."""
        if self.chosen_style != "auto":
            return self.chosen_style
        name = self.pad_name.lower()
        found = (maker for maker, signs in MAKERS.items() if any(sign in name for sign in signs))
        return next(found, "position")

    def read_layout(self) -> None:
        """Read from SDL which letter is on each key."""
        # This wrapper turns a key code into a scancode and indexes by it: pygame's only way to ask.
        scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
        self._letters = {int(scancode_of[key]): chr(key).upper() for key in LETTERS}
        self._changes += 1

    def learn(self, scancode: int, key: int) -> None:
        """Record the letter of a key that was really pressed, overriding the layout read before."""
        if key in LETTERS and self._letters.get(scancode) != chr(key).upper():
            self._letters[scancode] = chr(key).upper()
            self._changes += 1

    def name(self, scancode: int) -> str:
        """What is printed on a key, or else the name of its place."""
        if (name := NAMED.get(scancode, self._letters.get(scancode))) is not None:
            return name
        place = NAMES.get(Control(Source.KEY, scancode), "").removeprefix("key:")
        return place.replace("kp_", "kp").replace("kp", "num ").title()

    def controls(self, *actions: Action) -> list[Control]:
        """The control for each action on the device in use. A stick is shown only once."""
        chosen: list[Control] = []
        for action in actions:
            clicks = action is Action.CONFIRM and self.device is Device.MOUSE
            control = min(self.bindings[Action.CLICK if clicks else action], key=self._distance)
            if not (chosen and control.source is chosen[-1].source is Source.AXIS):
                chosen.append(control)
        return chosen

    def _distance(self, control: Control) -> float:
        """Rank a control for prompts: the lowest is on the device in use."""
        if control.on_pad:
            return 0 if self.device is Device.PAD else 3
        if control.source is Source.MOUSE:
            return 0 if self.device is Device.MOUSE else 2
        return 0.5 if self.device is Device.MOUSE and control.code in BESIDE_WASD else 1

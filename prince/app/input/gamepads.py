"""Opens the connected gamepads through SDL's controller API, which gives them all one layout.

SDL's plug and unplug events can come twice, late or for a pad that is already gone, so they are
taken only as a cue to look at what is really there. A pad that SDL does not know is given the
usual layout of a plain USB pad.
"""

import os

import pygame
from pygame._sdl2 import controller

from prince.render import sdl

RUMBLE_MS = 90  # longer than a slow frame, and short enough to die away when nobody renews it
BLUETOOTH_RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
FACE = ("a", "b", "x", "y")
TRIGGERS = ("lefttrigger", "righttrigger")
USUAL_BUTTONS = (*FACE, "leftshoulder", "rightshoulder", *TRIGGERS, "back", "start")
FEWER_BUTTONS = (*FACE, *TRIGGERS, "back", "start", "rightshoulder")
STICK_AND_HAT = "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
GUESSED = "This pad is not a known one, so its buttons are guessed. Settings can change them."


class Pads:
    """Keeps every pad open, since SDL sends events only for open ones."""

    def __init__(self) -> None:
        # Bindings go by position, so a Nintendo pad must not map by its labels.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self.open: dict[int, controller.Controller] = {}
        self._guessed: set[int] = set()
        self.look()

    def look(self) -> None:
        """Open the pads that have come, and close those that have gone."""
        for instance_id, pad in list(self.open.items()):
            if not pad.attached():
                self.open.pop(instance_id).quit()
        for index in range(controller.get_count()):
            try:
                joystick = pygame.Joystick(index)
                instance_id = joystick.get_instance_id()
                if not controller.is_controller(index) and (mapping := _guess_mapping(joystick)):
                    sdl.add_pad_mapping(mapping)
                    self._guessed.add(instance_id)
                if controller.is_controller(index) and instance_id not in self.open:
                    self.open[instance_id] = controller.Controller(index)
            except (pygame.error, IndexError):
                continue  # pulled out between the count and the opening

    def take_notice(self, instance_id: int | None) -> str:
        """What to tell a player who is using this pad, once."""
        if instance_id not in self._guessed:
            return ""
        self._guessed.remove(instance_id)
        return GUESSED

    def name(self, instance_id: int) -> str:
        """The name that a pad reports."""
        pad = self.open.get(instance_id)
        return (pad.name or "") if pad and pad.attached() else ""

    def rumble(self, instance_id: int, low: float, high: float) -> None:
        """Run a pad's heavy and light motors for a moment.

        The hints put a PlayStation pad on Bluetooth into a mode that some other programs cannot
        read until it is switched off. So they wait for the first rumble.
        """
        if (pad := self.open.get(instance_id)) and pad.attached():
            for hint in BLUETOOTH_RUMBLE_HINTS:
                sdl.set_hint(hint, "1")
            pad.rumble(low, high, RUMBLE_MS)

    def close(self) -> None:
        """Close all the pads."""
        for pad in self.open.values():
            pad.quit()
        self.open.clear()


def _guess_mapping(joystick: pygame.joystick.JoystickType) -> str:
    """A line for SDL's table of pads, or "" for pedals and the like, which have too few buttons.

    Axes after the first two are left out: each may be a stick, or a trigger that rests at one end.
    """
    count = joystick.get_numbuttons()
    if count < len(FACE) or not (joystick.get_numaxes() >= 2 or joystick.get_numhats()):
        return ""
    names = USUAL_BUTTONS if count >= len(USUAL_BUTTONS) else FEWER_BUTTONS[:count]
    buttons = ",".join(f"{name}:b{number}" for number, name in enumerate(names))
    return f"{joystick.get_guid()},Plain pad,{buttons},{STICK_AND_HAT},"

"""Opens the connected gamepads through SDL's controller API, which gives them all one layout.

SDL's plug and unplug events can come twice, late or for a pad that is already gone, so they are
taken only as a cue to look at what is really there.
"""

import os

import pygame
from pygame._sdl2 import controller

RUMBLE_MS = 90  # longer than a slow frame, and short enough to die away when nobody renews it


class Pads:
    """Keeps every pad open, since SDL sends events only for open ones."""

    def __init__(self) -> None:
        # Bindings go by position, so a Nintendo pad must not map by its labels.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        pygame.joystick.init()
        controller.init()
        self.open: dict[int, controller.Controller] = {}
        self.look()

    def look(self) -> None:
        """Open the pads that have come, and close those that have gone."""
        for instance_id, pad in list(self.open.items()):
            if not pad.attached():
                self.open.pop(instance_id).quit()
        for index in range(controller.get_count()):
            try:
                if controller.is_controller(index):
                    instance_id = pygame.Joystick(index).get_instance_id()
                    if instance_id not in self.open:
                        self.open[instance_id] = controller.Controller(index)
            except (pygame.error, IndexError):
                continue  # pulled out between the count and the opening

    def name(self, instance_id: int) -> str:
        """The name that a pad reports."""
        pad = self.open.get(instance_id)
        return (pad.name or "") if pad and pad.attached() else ""

    def rumble(self, instance_id: int, low: float, high: float) -> None:
        """Run a pad's heavy and light motors for a moment."""
        if (pad := self.open.get(instance_id)) and pad.attached():
            pad.rumble(low, high, RUMBLE_MS)

    def close(self) -> None:
        """Close all the pads."""
        for pad in self.open.values():
            pad.quit()
        self.open.clear()

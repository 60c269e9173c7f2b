"""What a player wants during one tick. Devices, bots and scripts all send this and nothing else."""

from typing import Final

from msgspec import Struct

AIM_STEPS: Final = 1024

TORCH: Final = 1
SWORD: Final = 2
JUMP: Final = 4
ROLL: Final = 8
USE: Final = 16
GRENADE: Final = 32
RESTART: Final = 64  # the room, from the pause menu
LET_LOOSE: Final = 128  # a piece of debris, from the overlay


class Intent(Struct, frozen=True, array_like=True):
    """A few small integers.

    ``move`` and ``climb`` are -1, 0 or 1, positive right and up. ``held`` has a bit for each button
    that is down, and ``pressed`` for each that went down since the last tick. ``aim`` turns
    anticlockwise from the right. ``page`` pins the Nth page the prince holds, counting from 1.
    """

    move: int = 0
    climb: int = 0
    held: int = 0
    pressed: int = 0
    aim: int | None = None
    page: int = 0


IDLE: Final = Intent()


def aim_steps(degrees: float) -> int:
    """The aim nearest to an angle: 0 is right and 90 is up."""
    return round(degrees * AIM_STEPS / 360) % AIM_STEPS

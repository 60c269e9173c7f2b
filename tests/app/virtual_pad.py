"""A virtual game controller for tests, plugged into the SDL that pygame-ce uses.

SDL treats the device like real hardware, so hot-plug, button and axis events
travel through the normal event queue.
"""

import ctypes
import functools
import os
import struct
from typing import Self

import pygame
from pygame._sdl2 import controller

from prince.render.sdl import LIBRARY

AXIS_MIN = -32768
AXIS_MAX = 32767
TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)

_TYPE_GAME_CONTROLLER = 1
_AXIS_COUNT = 6
_BUTTON_COUNT = 15
_DESCRIPTION = "7H74x"  # version, type, axes, buttons, hats, vendor, product, and the rest zero


@functools.cache
def _sdl() -> ctypes.CDLL:
    sdl = LIBRARY
    integer, pointer = ctypes.c_int, ctypes.c_void_p
    signatures: dict[str, tuple[type | None, list[type]]] = {
        "SDL_GetError": (ctypes.c_char_p, []),
        "SDL_NumJoysticks": (integer, []),
        "SDL_JoystickAttachVirtualEx": (integer, [pointer]),
        "SDL_JoystickDetachVirtual": (integer, [integer]),
        "SDL_JoystickGetDeviceInstanceID": (integer, [integer]),
        "SDL_JoystickOpen": (pointer, [integer]),
        "SDL_JoystickClose": (None, [pointer]),
        "SDL_JoystickSetVirtualButton": (integer, [pointer, integer, ctypes.c_uint8]),
        "SDL_JoystickSetVirtualAxis": (integer, [pointer, integer, ctypes.c_int16]),
    }
    for name, (result, arguments) in signatures.items():
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    return sdl


def _failure() -> RuntimeError:
    return RuntimeError(_sdl().SDL_GetError().decode(errors="replace"))


def _checked(result: int) -> int:
    if result < 0:
        raise _failure()
    return result


def allow_unfocused_input() -> None:
    """Call before pygame starts: SDL drops presses while its window lacks focus."""
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"


class VirtualPad:
    """One plugged-in pad. Unplug it before pygame quits.

    SDL samples the pad when events are pumped, so pump between two changes to
    the same control or only the last one is seen.
    """

    def __init__(self, *, known: bool = True, buttons: int = _BUTTON_COUNT) -> None:
        if not controller.get_init():
            raise RuntimeError("call pygame._sdl2.controller.init() first")
        sdl = _sdl()
        # SDL keeps a mapping for each product, so each count of buttons is another product.
        fields = 1, _TYPE_GAME_CONTROLLER * known, _AXIS_COUNT, buttons, 0, 1, buttons + 1
        index = _checked(sdl.SDL_JoystickAttachVirtualEx(struct.pack(_DESCRIPTION, *fields)))
        self.instance_id: int = _checked(sdl.SDL_JoystickGetDeviceInstanceID(index))
        self._handle: int | None = sdl.SDL_JoystickOpen(index)
        if self._handle is None:
            raise _failure()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def set_button(self, button: int, down: bool) -> None:
        """Hold or release a pygame.CONTROLLER_BUTTON_* button."""
        _checked(_sdl().SDL_JoystickSetVirtualButton(self._handle, button, down))

    def set_axis(self, axis: int, position: float) -> None:
        """Move a pygame.CONTROLLER_AXIS_* axis: sticks -1 to 1, triggers 0 to 1."""
        if axis in TRIGGERS:
            position = position * 2 - 1  # a raw trigger rests at the minimum
        raw = max(AXIS_MIN, min(AXIS_MAX, round(position * -AXIS_MIN)))
        _checked(_sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, raw))

    def unplug(self) -> None:
        """Pull the cable. Does nothing the second time."""
        if self._handle is None:
            return
        sdl = _sdl()
        # Device indexes shift as pads leave; only the instance id is stable.
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                _checked(sdl.SDL_JoystickDetachVirtual(index))
                sdl.SDL_JoystickClose(self._handle)
                break
        self._handle = None

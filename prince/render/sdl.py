"""The few SDL calls that pygame-ce lacks, or makes while it holds the GIL, through ctypes."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial
from typing import Final

import pygame

# It must be pygame's own copy. Windows finds a loaded library by its name, and elsewhere a module's
# handle also reaches the libraries that it links.
LIBRARY: Final = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
LIBRARY.SDL_GetWindowFromID.restype = LIBRARY.SDL_GetRenderer.restype = ctypes.c_void_p
LIBRARY.SDL_GetRenderer.argtypes = LIBRARY.SDL_RenderPresent.argtypes = [ctypes.c_void_p]
LIBRARY.SDL_RenderPresent.restype = None


def presenter(window: pygame.Window) -> Callable[[], None]:
    """``Renderer.present`` for this window's renderer, but other threads run during the wait.

    The mixer's thread needs the GIL whenever a sound ends, and falls silent until it has it.
    """
    renderer = LIBRARY.SDL_GetRenderer(LIBRARY.SDL_GetWindowFromID(window.id))
    return partial(LIBRARY.SDL_RenderPresent, renderer)


def set_hint(name: str, value: str) -> None:
    """Set a hint that SDL is already watching. A variable in the environment overrides it."""
    LIBRARY.SDL_SetHint(name.encode(), value.encode())


def add_pad_mapping(mapping: str) -> None:
    """Tell SDL how a joystick's buttons and axes lie, so that it counts as a game controller."""
    LIBRARY.SDL_GameControllerAddMapping(mapping.encode())

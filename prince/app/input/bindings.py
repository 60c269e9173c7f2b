"""Which control does what, as one table for the story and one for the arena.

Keys are bound by scancode, which is a place on the keyboard and not a letter, so the same fingers
work on every layout. A control may do one thing in play and another on a screen. The first control
of each source in a row is the one that prompts show.
"""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Final, NamedTuple

import pygame as pg


class Action(StrEnum):
    """Something a player can ask for. The settings file knows each by its name."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    TORCH = auto()
    SWORD = auto()
    JUMP = auto()
    ROLL = auto()
    USE = auto()
    GRENADE = auto()
    PAGES = auto()
    RESTART = auto()
    PAUSE = auto()
    CONFIRM = auto()
    BACK = auto()
    CLICK = auto()


class Source(StrEnum):
    """What kind of thing a control is."""

    KEY = auto()
    MOUSE = auto()
    BUTTON = auto()
    AXIS = auto()


class Control(NamedTuple):
    """A key, a mouse or pad button, or one direction (``sign``) of a stick or trigger."""

    source: Source
    code: int
    sign: int = 1

    @property
    def on_pad(self) -> bool:
        """Whether it is part of a pad."""
        return self.source in (Source.BUTTON, Source.AXIS)


Bindings = Mapping[Action, tuple[Control, ...]]


def _keys(*scancodes: int) -> tuple[Control, ...]:
    return tuple(Control(Source.KEY, scancode) for scancode in scancodes)


def _button(code: int) -> Control:
    return Control(Source.BUTTON, code)


def _axis(code: int, sign: int = 1) -> Control:
    return Control(Source.AXIS, code, sign)


LEFT_CLICK: Final = Control(Source.MOUSE, pg.BUTTON_LEFT)
RIGHT_CLICK: Final = Control(Source.MOUSE, pg.BUTTON_RIGHT)
SOUTH: Final = _button(pg.CONTROLLER_BUTTON_A)
EAST: Final = _button(pg.CONTROLLER_BUTTON_B)
WEST: Final = _button(pg.CONTROLLER_BUTTON_X)
NORTH: Final = _button(pg.CONTROLLER_BUTTON_Y)
RIGHT_SHOULDER: Final = _button(pg.CONTROLLER_BUTTON_RIGHTSHOULDER)

STORY: Final[Bindings] = {
    Action.LEFT: (
        *_keys(pg.KSCAN_A, pg.KSCAN_LEFT),
        _axis(pg.CONTROLLER_AXIS_LEFTX, -1),
        _button(pg.CONTROLLER_BUTTON_DPAD_LEFT),
    ),
    Action.RIGHT: (
        *_keys(pg.KSCAN_D, pg.KSCAN_RIGHT),
        _axis(pg.CONTROLLER_AXIS_LEFTX),
        _button(pg.CONTROLLER_BUTTON_DPAD_RIGHT),
    ),
    Action.UP: (
        *_keys(pg.KSCAN_W, pg.KSCAN_UP),
        _axis(pg.CONTROLLER_AXIS_LEFTY, -1),
        _button(pg.CONTROLLER_BUTTON_DPAD_UP),
    ),
    Action.DOWN: (
        *_keys(pg.KSCAN_S, pg.KSCAN_DOWN),
        _axis(pg.CONTROLLER_AXIS_LEFTY),
        _button(pg.CONTROLLER_BUTTON_DPAD_DOWN),
    ),
    Action.TORCH: (
        *_keys(pg.KSCAN_K, pg.KSCAN_Z, pg.KSCAN_Q),
        RIGHT_CLICK,
        _axis(pg.CONTROLLER_AXIS_TRIGGERLEFT),
    ),
    Action.SWORD: (*_keys(pg.KSCAN_J, pg.KSCAN_X), LEFT_CLICK, WEST),
    Action.JUMP: (*_keys(pg.KSCAN_SPACE), SOUTH),
    Action.ROLL: (*_keys(pg.KSCAN_L, pg.KSCAN_C), EAST),
    Action.USE: (*_keys(pg.KSCAN_E), NORTH),
    Action.PAGES: (*_keys(pg.KSCAN_TAB), _button(pg.CONTROLLER_BUTTON_BACK)),
    Action.RESTART: (*_keys(pg.KSCAN_R), RIGHT_SHOULDER),
    Action.PAUSE: (*_keys(pg.KSCAN_ESCAPE), _button(pg.CONTROLLER_BUTTON_START)),
    Action.CONFIRM: (
        *_keys(pg.KSCAN_E, pg.KSCAN_RETURN, pg.KSCAN_KP_ENTER, pg.KSCAN_SPACE),
        SOUTH,
        NORTH,
    ),
    Action.BACK: (*_keys(pg.KSCAN_ESCAPE, pg.KSCAN_BACKSPACE), RIGHT_CLICK, EAST),
    Action.CLICK: (LEFT_CLICK,),
}
STORY_ONLY: Final = (Action.PAGES, Action.RESTART)
ARENA: Final[Bindings] = {
    **{action: STORY[action] for action in STORY if action not in STORY_ONLY},
    # The right button throws, and a hand on WASD can hold Shift as it moves, but hardly Q.
    Action.TORCH: (
        *_keys(pg.KSCAN_K, pg.KSCAN_Z, pg.KSCAN_LSHIFT, pg.KSCAN_Q),
        _axis(pg.CONTROLLER_AXIS_TRIGGERLEFT),
    ),
    Action.USE: (*STORY[Action.USE], RIGHT_SHOULDER),  # which leaves the thumb free to aim
    Action.GRENADE: (
        *_keys(pg.KSCAN_I, pg.KSCAN_V),
        RIGHT_CLICK,
        _axis(pg.CONTROLLER_AXIS_TRIGGERRIGHT),
    ),
}
DIRECTIONS: Final = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
# Fixed menu controls, however play is remapped: the arrows, the d-pad, confirm and back.
MENU: Final[Mapping[Control, Action]] = {
    **{control: way for way in DIRECTIONS for control in STORY[way][1::2]},
    **dict.fromkeys(STORY[Action.CONFIRM][1:], Action.CONFIRM),
    **dict.fromkeys(STORY[Action.BACK], Action.BACK),
    LEFT_CLICK: Action.CLICK,
}


def actions_by_control(bindings: Bindings) -> dict[Control, frozenset[Action]]:
    """Invert the table: each control's actions."""
    found: dict[Control, frozenset[Action]] = {}
    for action, controls in bindings.items():
        for control in controls:
            found[control] = found.get(control, frozenset()) | {action}
    return found

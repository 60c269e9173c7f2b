"""The letters on each maker's gamepad buttons. Buttons with shapes are drawn in ``icons``."""

from typing import Final

import pygame as pg

from prince.app.input.bindings import EAST, NORTH, SOUTH, WEST, Control, Source

SHOULDERS: Final = (
    Control(Source.BUTTON, pg.CONTROLLER_BUTTON_LEFTSHOULDER),
    Control(Source.BUTTON, pg.CONTROLLER_BUTTON_RIGHTSHOULDER),
)
TRIGGERS: Final = (
    Control(Source.AXIS, pg.CONTROLLER_AXIS_TRIGGERLEFT),
    Control(Source.AXIS, pg.CONTROLLER_AXIS_TRIGGERRIGHT),
)
LETTERED: Final = (SOUTH, EAST, WEST, NORTH, *SHOULDERS, *TRIGGERS)
LETTERS: Final = {
    "position": ("", "", "", "", "LB", "RB", "LT", "RT"),
    "xbox": ("A", "B", "X", "Y", "LB", "RB", "LT", "RT"),
    "playstation": ("", "", "", "", "L1", "R1", "L2", "R2"),
    "nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR"),
}
OTHERS: Final = {
    pg.CONTROLLER_BUTTON_GUIDE: "G",
    pg.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pg.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    **dict(enumerate(("M", "P1", "P2", "P3", "P4", "TP"), pg.CONTROLLER_BUTTON_DPAD_RIGHT + 1)),
}


def letters_on(control: Control, style: str) -> str:
    """What is written on a pad's control, if it is known by letters."""
    if control in LETTERED:
        return LETTERS[style][LETTERED.index(control)]
    if control.source is Source.AXIS:
        return "L" if control.code <= pg.CONTROLLER_AXIS_LEFTY else "R"
    return OTHERS.get(control.code, "")

"""Makes key events mean the same on every keyboard layout.

Play goes by a key's place (its scancode), and the tools' shortcuts go by its letter (its key code).
Each alone fails somebody: a Caps Lock that has been made Esc, or a layout with no Latin letters.
"""

import string
from typing import Final

import pygame as pg

KEY_EVENTS: Final = (pg.KEYDOWN, pg.KEYUP)
NAMED_KEYS: Final = {
    getattr(pg, f"K_{name}"): getattr(pg, f"KSCAN_{name}")
    for name in ("ESCAPE", "BACKSPACE", "RETURN", "TAB", "LALT")
}
NOT_LATIN: Final = range(0x370, 0x110000)  # Greek and all later scripts
US_LAYOUT: Final = {
    **{getattr(pg, f"KSCAN_{letter.upper()}"): ord(letter) for letter in string.ascii_lowercase},
    pg.KSCAN_COMMA: pg.K_COMMA,
    pg.KSCAN_PERIOD: pg.K_PERIOD,
    pg.KSCAN_SLASH: pg.K_SLASH,
}
FUNCTION_KEYS: Final = {getattr(pg, f"KSCAN_{digit}"): f"F{digit}" for digit in range(1, 10)}


def by_name(event: pg.Event) -> pg.Event:
    """A key that the system has made Esc, Enter or the like, as if it were in that key's place."""
    if event.type in KEY_EVENTS and event.key in NAMED_KEYS:
        return pg.Event(event.type, event.dict | {"scancode": NAMED_KEYS[event.key]})
    return event


def in_latin(event: pg.Event) -> pg.Event:
    """A key of another script, with the letter that a US keyboard has there. Typing is apart."""
    if event.type in KEY_EVENTS and event.key in NOT_LATIN and event.scancode in US_LAYOUT:
        return pg.Event(event.type, event.dict | {"key": US_LAYOUT[event.scancode]})
    return event


def as_function_key(event: pg.Event) -> pg.Event:
    """Ctrl or Cmd with a digit, as that function key, which a Mac or a laptop puts behind Fn."""
    if event.type != pg.KEYDOWN or event.scancode not in FUNCTION_KEYS:
        return event
    if not event.mod & (pg.KMOD_CTRL | pg.KMOD_GUI) or event.mod & pg.KMOD_ALT:  # AltGr types
        return event
    name = FUNCTION_KEYS[event.scancode]
    key, scancode = getattr(pg, f"K_{name}"), getattr(pg, f"KSCAN_{name}")
    return pg.Event(event.type, event.dict | {"key": key, "scancode": scancode, "mod": 0})

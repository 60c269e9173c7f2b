"""The player's own bindings: their stored names, their conflicts, and what may not be changed.

No table can shut anyone out of the menus. The controls in ``bindings.MENU`` keep their meaning on
every screen whatever they do in play, and Esc and Start always pause.
"""

from collections.abc import Mapping
from typing import Final

import pygame as pg

from prince.app.input.bindings import ARENA, MENU, STORY, Action, Bindings, Control, Source
from prince.store.settings import Remapped, Settings

FIXED: Final = (Action.CONFIRM, Action.BACK, Action.CLICK)
ALWAYS_PAUSE: Final = STORY[Action.PAUSE]
USE_KEY: Final = STORY[Action.USE][0]
ROOM: Final = {"key": 4, "mouse": 1, "pad": 2}  # controls of each kind that an action may have
BUTTONS: Final = (
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "up", "down", "left", "right", "extra",
    "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad",
)  # fmt: skip
KEYS: Final = {  # pygame has two names for some keys, and either is read
    f"key:{name.removeprefix('KSCAN_').lower()}": Control(Source.KEY, code)
    for name, code in vars(pg).items()
    if name.startswith("KSCAN_") and code
}
NAMES: Final[Mapping[Control, str]] = {
    **{Control(Source.KEY, code): f"key:#{code}" for code in range(1, 512)},
    **{control: name for name, control in sorted(KEYS.items(), reverse=True)},
    Control(Source.MOUSE, pg.BUTTON_LEFT): "mouse:left",
    Control(Source.MOUSE, pg.BUTTON_MIDDLE): "mouse:middle",
    Control(Source.MOUSE, pg.BUTTON_RIGHT): "mouse:right",
    Control(Source.MOUSE, pg.BUTTON_X1): "mouse:back",
    Control(Source.MOUSE, pg.BUTTON_X2): "mouse:forward",
    **{Control(Source.BUTTON, code): f"pad:{name}" for code, name in enumerate(BUTTONS)},
    Control(Source.AXIS, pg.CONTROLLER_AXIS_LEFTX, -1): "pad:stick_left",
    Control(Source.AXIS, pg.CONTROLLER_AXIS_LEFTX): "pad:stick_right",
    Control(Source.AXIS, pg.CONTROLLER_AXIS_LEFTY, -1): "pad:stick_up",
    Control(Source.AXIS, pg.CONTROLLER_AXIS_LEFTY): "pad:stick_down",
    Control(Source.AXIS, pg.CONTROLLER_AXIS_TRIGGERLEFT): "pad:left_trigger",
    Control(Source.AXIS, pg.CONTROLLER_AXIS_TRIGGERRIGHT): "pad:right_trigger",
}
CONTROLS: Final[Mapping[str, Control]] = {name: control for control, name in NAMES.items()} | KEYS
SHIFT: Final = CONTROLS["key:lshift"]
SPARE_KEYS: Final = [CONTROLS[f"key:{letter}"] for letter in "frgtbu"]  # for the arena's use
SPARE_BUTTONS: Final = [
    CONTROLS[f"pad:{name}"] for name in ("left_shoulder", "left_stick", "right_stick", "back")
]


def kind_of(control: Control) -> str:
    """The control's kind: a key of ``ROOM``."""
    return "pad" if control.on_pad else control.source.value


def objection(action: Action, control: Control) -> str:
    """Why this control cannot be given to this action, if it cannot."""
    if control not in NAMES or control == Control(Source.KEY, pg.KSCAN_F11):
        return "That one cannot be used."
    if control in ALWAYS_PAUSE:
        return "" if action is Action.PAUSE else "That one always pauses."
    if action is Action.PAUSE and control in MENU:
        return "That one works the menus, so it cannot also pause."
    return ""


def table_of(settings: Settings, *, arena: bool) -> Bindings:
    """The default bindings with the player's changes applied."""
    table = dict(ARENA if arena else STORY)
    stored = settings.arena_controls if arena else settings.story_controls
    chosen = {
        Action(name): tuple(dict.fromkeys(CONTROLS[one] for one in names))
        for name, names in stored.items()
        if not _fault(table, name, names)
    }
    if arena:
        table |= _giving_way({control for row in chosen.values() for control in row})
    table |= chosen
    table[Action.PAUSE] = tuple(dict.fromkeys(ALWAYS_PAUSE + table[Action.PAUSE]))
    # The key that opens a door's screen also answers it, unless a screen has another use for it.
    others = table.keys() - {Action.USE, Action.CONFIRM}
    taken = {control for action in others for control in table[action]}
    keys = [one for one in table[Action.USE] if one.source is Source.KEY]
    free = [key for key in keys if key not in taken and key not in MENU]
    table[Action.CONFIRM] = (*free, *(one for one in STORY[Action.CONFIRM] if one != USE_KEY))
    return table


def with_row(stored: Remapped, action: Action, controls: list[Control]) -> Remapped:
    """The stored rows, with this action's replaced."""
    return stored | {action.value: tuple(NAMES[control] for control in dict.fromkeys(controls))}


def rivals(table: Bindings, action: Action, control: Control) -> list[Action]:
    """The other actions that this control is bound to in play."""
    return [other for other in table if other not in (action, *FIXED) and control in table[other]]


def faults(settings: Settings) -> list[str]:
    """What is wrong with each stored row that ``table_of`` passes over."""
    return [
        f"`{field}.{name}` {fault}, so its default is in use"
        for field, table in (("story_controls", STORY), ("arena_controls", ARENA))
        for name, names in getattr(settings, field).items()
        if (fault := _fault(table, name, names))
    ]


def _giving_way(taken: set[Control]) -> Bindings:
    """The arena's torch and use, without any late default that the player has put to other work."""
    torch = tuple(one for one in ARENA[Action.TORCH] if one not in taken or one != SHIFT)
    use = [one for one in ARENA[Action.USE] if one not in taken]
    for spares in (SPARE_KEYS, SPARE_BUTTONS):
        if not any(one.source is spares[0].source for one in use):
            use.append(next((one for one in spares if one not in taken), spares[0]))
    return {Action.TORCH: torch, Action.USE: tuple(use)}


def _fault(table: Bindings, name: str, names: tuple[str, ...]) -> str:
    if name not in [action.value for action in table if action not in FIXED]:
        return "is not an action that can be bound there"
    for one in names:
        if one not in CONTROLS or objection(Action(name), CONTROLS[one]):
            return f"cannot be bound to `{one}`"
    return "" if names else "has no control"

"""Turns keyboard, mouse and gamepad events into actions, and those into one ``Intent`` a tick.

Everything is built from events, never from polling, so a tap that begins and ends between two
ticks still counts. Sticks and triggers are treated as buttons with a dead zone.
"""

import math
from collections.abc import Callable, Iterable
from typing import Final

import pygame

from prince.app.input.bindings import (
    DIRECTIONS,
    MENU,
    STORY,
    Action,
    Bindings,
    Control,
    Source,
    actions_by_control,
)
from prince.app.input.button_labels import BESIDE_WASD, ButtonLabels, Device
from prince.app.input.echoes import EchoFilter
from prince.app.input.gamepads import Pads
from prince.app.input.key_layouts import KEY_EVENTS
from prince.app.input.rebinding import table_of
from prince.render.canvas import Point
from prince.sim import intent
from prince.sim.intent import Intent, aim_steps
from prince.store.settings import Settings
from prince.tuning import ticks

VERTICAL_ZONE: Final = 0.6  # a thumb pushing sideways wanders this far up or down by accident
RELEASE_SHARE: Final = 0.75  # hysteresis, so that a stick at the dead zone's edge does not chatter
NUDGE_PX: Final = 12  # a mouse that moved less was only bumped
AIM_S: Final = 1.5  # a pointer left alone this long stops aiming
AS_SHOWN_S: Final = 0.15  # a little longer than an early press is remembered
AXIS_FULL: Final = 32767
KEYS_AND_MOUSE: Final = -1  # the owner of keys and mouse buttons; a pad's is its instance id

BUTTON_BITS: Final = {
    Action.TORCH: intent.TORCH,
    Action.SWORD: intent.SWORD,
    Action.JUMP: intent.JUMP,
    Action.ROLL: intent.ROLL,
    Action.USE: intent.USE,
    Action.GRENADE: intent.GRENADE,
}
SCREEN_ACTIONS: Final = frozenset({Action.CONFIRM, Action.BACK, Action.CLICK})
NOTHING: Final[frozenset[Action]] = frozenset()


class Devices:
    """What is held, what was pressed since the last tick, and where the player is aiming.

    While a ``listener`` is set, it gets each pressed control and no action is produced.
    """

    def __init__(self) -> None:
        self.legend = ButtonLabels(STORY)
        self.pads = Pads()
        self.echoes = EchoFilter()
        self.listener: Callable[[Control], None] | None = None
        self._settings = Settings()
        self._torch_toggled = False
        self.pointer: Point = (0.0, 0.0)
        self.pointer_in_use = False
        self.pad_in_use: int | None = None
        self._actions = actions_by_control(STORY)
        self._held: dict[tuple[int, Control], frozenset[Action]] = {}  # oldest first
        self._pressed: list[Action] = []
        self.tool_bits = 0  # pressed by a workshop tool, for the next intent
        self._right_stick = pygame.Vector2()
        self._rested_at: Point | None = None
        self._aim_ticks = self._as_shown_ticks = 0

    @property
    def dead_zone(self) -> float:
        """The share of a stick's travel that counts for nothing."""
        return self._settings.dead_zone_pct / 100

    def follow(self, settings: Settings) -> None:
        """Put the player's choices in force."""
        self._settings = settings
        self.legend.chosen_style = settings.pad_glyphs
        self.rebind(self.legend.bindings)

    def rebind(self, bindings: Bindings) -> None:
        """Put the story's table or the arena's in force, as the player has remapped it."""
        self.legend.bindings = table_of(self._settings, arena=Action.GRENADE in bindings)
        self._actions = actions_by_control(self.legend.bindings)
        self.lower_torch()

    def lower_torch(self) -> None:
        """Let a toggled torch down, until the next press."""
        self._torch_toggled = False

    def let_go_of_torch(self) -> None:
        """Let the torch down, held or toggled, until the next press."""
        self.lower_torch()
        self._held = {key: does - {Action.TORCH} for key, does in self._held.items()}

    def is_bound_key(self, event: pygame.Event) -> bool:
        """Whether this is a key event, from a place on the keyboard that has an action."""
        return event.type in KEY_EVENTS and Control(Source.KEY, event.scancode) in self._actions

    def handle(self, event: pygame.Event) -> frozenset[Action]:
        """Take in one event, and return the actions that it began."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self.legend.learn(event.scancode, event.key)
                control = Control(Source.KEY, event.scancode)
                return self._set(KEYS_AND_MOUSE, control, event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                control = Control(Source.MOUSE, event.button)
                return self._set(KEYS_AND_MOUSE, control, event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._set(event.instance_id, Control(Source.BUTTON, event.button), down)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.instance_id, event.axis, event.value / AXIS_FULL)
            case pygame.JOYDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.pads.look()
            case pygame.KEYMAPCHANGED:
                self.legend.read_layout()
        return NOTHING

    def point(self, position: Point) -> bool:
        """Move the pointer to a logical position, and say whether that was on purpose."""
        self.pointer = position
        if self._rested_at is None:
            self._rested_at = position  # a window that opens under the pointer reports a move
        if not self._aim_ticks and math.dist(position, self._rested_at) < NUDGE_PX:
            return False
        self._rested_at = position
        self._switch_to_mouse()
        return True

    def rest_pointer(self, position: Point) -> None:
        """The window moved under the pointer, so its next move is measured from here."""
        self._rested_at = position

    def lost_pad(self) -> bool:
        """Whether the pad being played with has just gone. If so, prompts go back to the keys."""
        if self.pad_in_use is None or self.pad_in_use in self.pads.open:
            return False
        self.pad_in_use, self.legend.device = None, Device.KEYS
        return True

    def intent(self, torch_at: Point) -> Intent:
        """This tick's intent, which uses up the presses. The pointer aims from ``torch_at``."""
        held = [action for actions in self._held.values() for action in actions]
        pressed, self._pressed = self._pressed, []
        tool_bits, self.tool_bits = self.tool_bits, 0
        wanted = held + pressed
        if self._settings.toggle_torch:
            self._torch_toggled ^= pressed.count(Action.TORCH) % 2 == 1
            wanted = [action for action in wanted if action is not Action.TORCH]
            wanted += [Action.TORCH] * self._torch_toggled
        return Intent(
            move=_latest(wanted, Action.LEFT, Action.RIGHT),
            climb=_latest(wanted, Action.DOWN, Action.UP),
            held=_bits(wanted),
            pressed=_bits(pressed) | tool_bits,
            aim=self._aim(torch_at, torch_held=Action.TORCH in wanted),
        )

    def drop_presses(self) -> None:
        """Discard the presses that operated a menu, so that none reaches play."""
        self._pressed.clear()
        self._aim_ticks = 0
        self._held = {key: does for key, does in self._held.items() if not does & SCREEN_ACTIONS}

    def release_all(self) -> None:
        """Release all controls, for when their release events will never arrive."""
        self._held.clear()
        self._right_stick.update()
        self.lower_torch()
        self.drop_presses()

    def rumble(self, low: float, high: float) -> None:
        """Shake the pad, if that is what is being played with."""
        share = self._settings.rumble_pct / 100
        if self.pad_in_use is not None and share and (low or high):
            self.pads.rumble(self.pad_in_use, low * share, high * share)

    def _set(self, owner: int, control: Control, down: bool) -> frozenset[Action]:
        actions = self._actions.get(control, NOTHING)
        if not down:
            self._held.pop((owner, control), None)
        if not down or (owner, control) in self._held:
            return NOTHING
        if self.echoes.is_echo(owner, control, actions):
            self._held[owner, control] = NOTHING
            return NOTHING
        if self.listener:
            self._held[owner, control] = NOTHING
            self.listener(control)
            return NOTHING
        if not actions and control not in MENU:
            return NOTHING
        self._held[owner, control] = actions
        self._pressed += actions
        if control.on_pad:
            self._switch_to_pad(owner)
        elif control.source is Source.MOUSE:
            if Action.GRENADE in actions and not self._aim_ticks:  # the arc is not the pointer's
                self._as_shown_ticks = ticks(AS_SHOWN_S)
            self.legend.device = Device.MOUSE
            self._switch_to_mouse()
        else:
            self._switch_to_keys(actions if control.code not in BESIDE_WASD else NOTHING)
        return actions.difference(DIRECTIONS) | {MENU[control]} if control in MENU else actions

    def _tilt(self, owner: int, axis: int, position: float) -> frozenset[Action]:
        if axis in (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY):
            if abs(position) > self.dead_zone:
                self._switch_to_pad(owner)
            if owner == self.pad_in_use:
                self._right_stick[axis == pygame.CONTROLLER_AXIS_RIGHTY] = position
            return NOTHING
        zone = self.dead_zone
        if axis == pygame.CONTROLLER_AXIS_LEFTY or self.listener:
            zone = max(zone, VERTICAL_ZONE)
        begun = NOTHING
        for sign in (-1, 1):
            control = Control(Source.AXIS, axis, sign)
            edge = zone * RELEASE_SHARE if (owner, control) in self._held else zone
            begun |= self._set(owner, control, position * sign > edge)
        return begun

    def _switch_to_pad(self, owner: int) -> None:
        self.pad_in_use, self.legend.device = owner, Device.PAD
        self.legend.pad_name = self.pads.name(owner)
        self.pointer_in_use, self._aim_ticks = False, 0

    def _switch_to_mouse(self) -> None:
        self.pointer_in_use, self._aim_ticks = True, ticks(AIM_S)
        if self.legend.device is Device.MOUSE:
            self.pad_in_use = None

    def _switch_to_keys(self, actions: frozenset[Action]) -> None:
        """Mouse players use keys too, so only a far torch or sword key leaves mouse mode."""
        self.pad_in_use = None
        if self.legend.device is not Device.MOUSE or actions & {Action.TORCH, Action.SWORD}:
            self.legend.device = Device.KEYS
            self.pointer_in_use = self._aim_ticks > 0

    def _aim(self, torch_at: Point, *, torch_held: bool) -> int | None:
        if self._as_shown_ticks:
            self._as_shown_ticks -= 1
            return None
        across, down = self._right_stick
        if self.pad_in_use is None or math.hypot(across, down) <= self.dead_zone:
            if any(control.source is Source.MOUSE for _, control in self._held):
                self._aim_ticks = ticks(AIM_S)
            if not self._aim_ticks:
                return None
            if not (torch_held or self._throws_by_mouse()):  # a steady hand is still aiming
                self._aim_ticks -= 1
            across, down = self.pointer[0] - torch_at[0], self.pointer[1] - torch_at[1]
        return aim_steps(math.degrees(math.atan2(-down, across)))

    def _throws_by_mouse(self) -> bool:
        """Whether the next click may be a throw, which must go where the arc has been showing."""
        throws = self.legend.bindings.get(Action.GRENADE, ())
        return self.legend.device is Device.MOUSE and any(c.source is Source.MOUSE for c in throws)


def _bits(actions: Iterable[Action]) -> int:
    return sum(BUTTON_BITS.get(action, 0) for action in set(actions))


def _latest(actions: list[Action], minus: Action, plus: Action) -> int:
    """Of two opposite directions, the one pressed last wins."""
    signs = {minus: -1, plus: 1}
    return next((signs[action] for action in reversed(actions) if action in signs), 0)

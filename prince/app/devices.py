"""Keyboard, mouse and pads, boiled down to actions and then to one ``Intent`` a tick.

Everything is built from events, never from polling, so a tap that begins and ends between two
ticks still counts. Sticks and triggers are treated as buttons with a dead zone.
"""

import math
from collections.abc import Iterable
from typing import Final

import pygame

from prince.app.bindings import (
    RIGHT_CLICK,
    STORY,
    Action,
    Bindings,
    Control,
    Source,
    actions_by_control,
)
from prince.app.legend import Device, Legend
from prince.app.pads import Pads
from prince.sim import intent
from prince.sim.intent import Intent, aim_steps
from prince.tuning import ticks
from prince.view.canvas import Point

DEAD_ZONE: Final = 0.3
UPRIGHT_ZONE: Final = 0.6  # a thumb pushing sideways wanders this far up or down by accident
LET_GO_SHARE: Final = 0.75  # of the zone, so that a stick resting on its edge does not chatter
NUDGE_PX: Final = 12  # a mouse that moved less was only bumped
AIM_S: Final = 1.5  # a pointer left alone this long stops aiming
AXIS_FULL: Final = 32767
DESK: Final = -1  # stands for the keyboard and mouse where a pad has its instance id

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
    """What is held, what was pressed since the last tick, and where the player is aiming."""

    def __init__(self, bindings: Bindings = STORY, dead_zone: float = DEAD_ZONE) -> None:
        self.legend = Legend(bindings)
        self.pads = Pads()
        self.dead_zone = dead_zone
        self.pointer: Point = (0.0, 0.0)
        self.pointer_in_use = False
        self.pad_in_use: int | None = None
        self._actions = actions_by_control(bindings)
        self._held: dict[tuple[int, Control], frozenset[Action]] = {}  # oldest first
        self._pressed: list[Action] = []
        self._right_stick = pygame.Vector2()
        self._rested_at: Point | None = None
        self._aim_ticks = 0

    def rebind(self, bindings: Bindings) -> None:
        """Put another table in force, for presses and for prompts."""
        self.legend.bindings = bindings
        self._actions = actions_by_control(bindings)

    def handle(self, event: pygame.Event) -> frozenset[Action]:
        """Take in one event, and return the actions that it began."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self.legend.learn(event.scancode, event.key)
                control = Control(Source.KEY, event.scancode)
                return self._set(DESK, control, event.type == pygame.KEYDOWN)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                control = Control(Source.MOUSE, event.button)
                return self._set(DESK, control, event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return self._set(event.instance_id, Control(Source.BUTTON, event.button), down)
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.instance_id, event.axis, event.value / AXIS_FULL)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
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
        self._take_up_mouse()
        return True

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
        wanted = held + pressed
        return Intent(
            move=_latest(wanted, Action.LEFT, Action.RIGHT),
            climb=_latest(wanted, Action.DOWN, Action.UP),
            held=_bits(wanted),
            pressed=_bits(pressed),
            aim=self._aim(torch_at, torch_held=Action.TORCH in wanted),
        )

    def settle(self) -> None:
        """Forget whatever worked a screen, so that none of it reaches play."""
        self._pressed.clear()
        self._aim_ticks = 0
        self._held = {key: does for key, does in self._held.items() if not does & SCREEN_ACTIONS}

    def release_all(self) -> None:
        """Let go of everything, for when the releases themselves will never arrive."""
        self._held.clear()
        self._right_stick.update()
        self.settle()

    def rumble(self, low: float, high: float) -> None:
        """Shake the pad, if that is what is being played with."""
        if self.pad_in_use is not None and (low or high):
            self.pads.rumble(self.pad_in_use, low, high)

    def _set(self, owner: int, control: Control, down: bool) -> frozenset[Action]:
        actions = self._actions.get(control, NOTHING)
        if not down:
            self._held.pop((owner, control), None)
        if not down or not actions or (owner, control) in self._held:
            return NOTHING
        self._held[owner, control] = actions
        self._pressed += actions
        if control.on_pad:
            self._take_up_pad(owner)
        elif control.source is Source.MOUSE:
            self.legend.device = Device.MOUSE
            self._take_up_mouse()
        else:
            self._take_up_keys(actions)
        return actions

    def _tilt(self, owner: int, axis: int, position: float) -> frozenset[Action]:
        if axis in (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY):
            if abs(position) > self.dead_zone:
                self._take_up_pad(owner)
            if owner == self.pad_in_use:
                self._right_stick[axis == pygame.CONTROLLER_AXIS_RIGHTY] = position
            return NOTHING
        zone = self.dead_zone
        if axis == pygame.CONTROLLER_AXIS_LEFTY:
            zone = max(zone, UPRIGHT_ZONE)
        begun = NOTHING
        for sign in (-1, 1):
            control = Control(Source.AXIS, axis, sign)
            edge = zone * LET_GO_SHARE if (owner, control) in self._held else zone
            begun |= self._set(owner, control, position * sign > edge)
        return begun

    def _take_up_pad(self, owner: int) -> None:
        self.pad_in_use, self.legend.device = owner, Device.PAD
        self.pointer_in_use, self._aim_ticks = False, 0

    def _take_up_mouse(self) -> None:
        self.pointer_in_use, self._aim_ticks = True, ticks(AIM_S)
        if self.legend.device is Device.MOUSE:
            self.pad_in_use = None

    def _take_up_keys(self, actions: frozenset[Action]) -> None:
        """One hand is on the keys anyway, so only a key that the mouse could stand for ends it."""
        self.pad_in_use = None
        if self.legend.device is not Device.MOUSE or actions & {Action.TORCH, Action.SWORD}:
            self.legend.device = Device.KEYS
            self.pointer_in_use = self._aim_ticks > 0

    def _aim(self, torch_at: Point, *, torch_held: bool) -> int | None:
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
        return self.legend.device is Device.MOUSE and Action.GRENADE in self._actions[RIGHT_CLICK]


def _bits(actions: Iterable[Action]) -> int:
    return sum(BUTTON_BITS.get(action, 0) for action in set(actions))


def _latest(actions: list[Action], minus: Action, plus: Action) -> int:
    """Of two opposite directions, the one pressed last wins."""
    signs = {minus: -1, plus: 1}
    return next((signs[action] for action in reversed(actions) if action in signs), 0)

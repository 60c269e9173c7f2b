"""Drops the second copy of a press, from a pad that the system shows twice.

Steam and other remappers add a virtual pad, or type keys, and may leave the real pad in sight.
"""

from typing import Final, NamedTuple

from prince.app.input.bindings import Action, Control
from prince.tuning import TICK_S

ECHO_S: Final = 0.06  # longer than a remapper's delay, and too short for a change of hands


class _Press(NamedTuple):
    at_s: float
    owner: int
    control: Control
    actions: frozenset[Action]


class EchoFilter:
    """The presses of the last ``ECHO_S``."""

    def __init__(self) -> None:
        self._now_s = 0.0
        self._recent: list[_Press] = []

    def wait(self, elapsed_s: float) -> None:
        """Pass a frame. A slow one counts as one tick, since an echo may be queued behind it."""
        self._now_s += min(elapsed_s, TICK_S)
        self._recent = [press for press in self._recent if self._now_s - press.at_s <= ECHO_S]

    def is_echo(self, owner: int, control: Control, actions: frozenset[Action]) -> bool:
        """Whether another device has just made this press. If not, it is remembered."""
        for press in self._recent:
            if press.owner != owner and (press.control == control or press.actions & actions):
                return True
        self._recent.append(_Press(self._now_s, owner, control, actions))
        return False

"""Keeps every level's guarantees checked against a tuning that is being dragged about.

Checking them all takes longer than a frame, so it does one level a frame, and rests between
rounds while the tuning keeps changing.
"""

from typing import Final

from prince.sim.guarantees import Fault, faults
from prince.sim.rules import Rules
from prince.workshop.reload.live import told

REST_FRAMES: Final = 6


class Promises:
    """``broken`` holds each level's faults, by its name."""

    def __init__(self) -> None:
        self.broken: dict[str, list[Fault]] = {}
        self._checked: Rules | None = None
        self._waiting: list[str] = []
        self._rest_frames = 0

    def poll(self, rules: Rules) -> None:
        """Do a frame's share of the checking."""
        self._rest_frames -= 1
        if not self._waiting and rules is not self._checked and self._rest_frames <= 0:
            self._checked, self._waiting = rules, list(rules.levels)
        if self._waiting:
            name = self._waiting.pop()
            self.broken[name] = faults(rules.levels[name], rules.tuning)
            self._rest_frames = REST_FRAMES

    def lines(self) -> list[str]:
        """Each broken promise, with its place and its cure."""
        return [told(name, fault) for name, found in self.broken.items() for fault in found]

"""Rechecks every level's guarantees, a little each frame, while the tuning is edited.

Checking them all takes several frames' time, so the work is time-sliced. A round is finished on
the rules it began with, and the next begins at once if they have changed since.
"""

import time
from collections.abc import Iterator
from typing import Final

from prince.sim.level_checks import proving
from prince.sim.rules import Rules
from prince.sim.tuning_checks import TUNING, conflicts
from prince.workshop.reload.live import fault_line

SHARE_OF_FRAME_S: Final = 0.003


class LiveLevelChecks:
    """The broken guarantees found so far."""

    def __init__(self) -> None:
        self._broken: dict[str, list[str]] = {}
        self._checked: Rules | None = None
        self._round: Iterator[None] = iter(())

    def poll(self, rules: Rules) -> None:
        """Do a frame's share of the checking."""
        until = time.perf_counter() + SHARE_OF_FRAME_S
        for _ in self._round:
            if time.perf_counter() > until:
                return
        if rules is not self._checked:
            self._checked, self._round = rules, self._prove(rules)

    def lines(self) -> list[str]:
        """Each broken guarantee, with its place and its fix."""
        return [line for lines in self._broken.values() for line in lines]

    def _prove(self, rules: Rules) -> Iterator[None]:
        self._broken[TUNING] = [f"{one.place}: {one.cause}" for one in conflicts(rules.tuning)]
        for name, level in rules.levels.items():
            lines: list[str] = []
            for fault in proving(level, rules.tuning):
                if fault:
                    lines.append(fault_line(name, fault))
                    self._broken[name] = self._broken.get(name) or lines  # the first shows at once
                yield
            self._broken[name] = lines
            yield

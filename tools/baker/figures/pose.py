"""A pose, and the keys that move one.

The rig's origin is on the ground, x is forward and y is up, at 200 units to the metre; angles
are degrees. Each channel of a pose has its own keys, so a head can lag the chest that throws it.
Curves are monotone, so a value held between two keys, such as a planted foot, stays exact.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

import numpy as np
from scipy.interpolate import PchipInterpolator

UNITS_PER_M = 200


class Foot(NamedTuple):
    """Positive pitch rocks back on the heel; negative rises on the ball."""

    x: float
    lift: float = 0
    pitch: float = 0


class Arm(NamedTuple):
    """The shoulder swings forward from straight down. Grip runs from splayed (0) to a fist (1)."""

    shoulder: float
    elbow: float
    wrist: float = 0
    grip: float = 0.4


_PLANTED, _SLACK = Foot(0), Arm(4, 12)


@dataclass(frozen=True)
class Pose:
    """Everything an animator sets. Near is the side toward the camera."""

    hip: complex = 181j
    lean: float = 0  # of the pelvis, forward
    curl: float = 0  # further bend by the top of the spine
    neck: float = 12  # further still
    head: float = 0  # below the horizon, whatever the body does
    jaw: float = 0  # 0 shut, 1 gaping
    twist: float = 0  # how far the near shoulder leads
    shrug: float = 0
    spin: float = 0  # of the whole body, forward, about the middle of a tuck
    near_foot: Foot = _PLANTED
    far_foot: Foot = _PLANTED
    near_arm: Arm = _SLACK
    far_arm: Arm = _SLACK
    near_hold: complex = 0j  # where the fist goes instead, as far as it is `held`
    far_hold: complex = 0j
    near_held: float = 0
    far_held: float = 0
    blade: float = 0  # the weapon's angle above the horizon
    shaft: float = 136  # how much of the weapon shows beyond the fist; at 0 it is sheathed
    flame: complex = 100 + 150j  # the head of the lowered torch
    cling: float = 0  # 1 wraps a cloak to the body, whatever the air does

    def but(self, **changes: Any) -> "Pose":
        return replace(self, **changes)


Motion = Callable[[float], Pose]


def held(pose: Pose) -> Motion:
    return lambda _: pose


def beat(phase: float, peak: float = 0) -> float:
    """A cosine over one cycle of `phase`, which is 1 at `peak`."""
    return math.cos(math.tau * (phase - peak))


class Keys:
    """A motion in seconds. A channel glides between the keys that name it, then holds."""

    def __init__(self, start: Pose) -> None:
        self._keys: dict[str, dict[float, Any]] = {channel.name: {} for channel in fields(Pose)}
        self._curves: dict[str, Any] = {}
        self.reach(0, start)

    def at(self, time_s: float, **values: Any) -> None:
        for channel, value in values.items():
            self._keys[channel][time_s] = value
            self._curves.pop(channel, None)

    def reach(self, time_s: float, pose: Pose) -> None:
        """Keys every channel."""
        self.at(time_s, **vars(pose))

    def step(self, foot: str, start_s: float, end_s: float, x: float, height: float = 14) -> None:
        """Keeps a foot where it was last keyed until `start_s`, then carries it to `x`."""
        keys = self._keys[foot]
        last = keys[max(time_s for time_s in keys if time_s <= start_s)]
        self.at(start_s, **{foot: last})
        self.at((start_s + end_s) / 2, **{foot: Foot((last.x + x) / 2, height, -14)})
        self.at(end_s, **{foot: Foot(x)})

    def __call__(self, time_s: float) -> Pose:
        return Pose(**{channel: self._value(channel, time_s) for channel in self._keys})

    def _value(self, channel: str, time_s: float) -> Any:
        keys = self._keys[channel]
        if len(keys) == 1:
            return keys[0]
        if channel not in self._curves:
            rows = np.array([np.atleast_1d(keys[t]) for t in sorted(keys)], complex)
            self._curves[channel] = PchipInterpolator(sorted(keys), rows.view(float))
        value = self._curves[channel](min(max(time_s, 0), max(keys))).view(complex)
        default = getattr(Pose, channel)
        if isinstance(default, tuple):
            return type(default)(*value.real.tolist())
        return complex(value[0]) if isinstance(default, complex) else float(value[0].real)

"""Cloth and hair, as strands under gravity, drag, a rest spring and a travelling flutter.

A costume describes its strands afresh for every skeleton; this module only moves them. Cloth
feels a fraction of the body's jolt, since the whole of it would knot a cloak in a lunge.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tools.baker.ink import Array, unit

NODES = 9
ROOT_TO_TIP = np.linspace(0, 1, NODES)
GRAVITY = -1500j
JOLT = 0.4
FLUTTER = 2.7
UNKINK = 0.1  # how hard a strand resists sharp bends


@dataclass(frozen=True)
class Strand:
    group: str
    rest: Array  # where its nodes would like to be, root first
    length: float
    stiffness: float
    drag: float
    draped: int = 0  # this many nodes lie on the back: they lift off `rest` but never sink past it
    cling: float = 0


def hanging(
    group: str, root: complex, toward: complex, length: float, stiffness: float, drag: float
) -> Strand:
    """A strand that would like to be straight."""
    return Strand(group, root + toward * length * ROOT_TO_TIP, length, stiffness, drag)


class Cloth:
    """All of one figure's strands in motion: a row of node positions for each."""

    def __init__(self, strands: Sequence[Strand], nodes: Array | None = None) -> None:
        self.nodes: Array = np.array([s.rest for s in strands]) if nodes is None else nodes
        self._velocity: Array = np.zeros_like(self.nodes)
        self._link = np.array([s.length for s in strands]) / (NODES - 1)
        self._stiffness = np.array([[s.stiffness] for s in strands])
        self._drag = np.array([[s.drag] for s in strands])
        self._draped = np.arange(NODES) < np.array([[s.draped] for s in strands])
        self._lag = np.arange(len(strands))[:, None] * 0.55 - 7.5 * ROOT_TO_TIP

    def advance(
        self, strands: Sequence[Strand], air: complex, flutter: float, billow: float, dt_s: float
    ) -> None:
        """One step in moving `air`. `flutter` counts the ripples so far; `billow` scales them."""
        rest = np.array([s.rest for s in strands])
        before = self.nodes + (1 - JOLT) * (rest[:, :1] - self.nodes[:, :1])
        ripple = FLUTTER * 1j * air * ROOT_TO_TIP * np.sin(2 * np.pi * flutter + self._lag)
        spring = self._stiffness * (1.3 - ROOT_TO_TIP) * (rest - before)
        damping = 0.7 * np.sqrt(self._stiffness) * self._velocity
        push = GRAVITY + self._drag * (air + billow * ripple - self._velocity) + spring - damping
        after = before + (self._velocity + push * dt_s) * dt_s
        after[:, 0] = rest[:, 0]
        off = after - rest
        after[:, 1:-1] += UNKINK * (off[:, :-2] + off[:, 2:] - 2 * off[:, 1:-1])
        outward = -1j * unit(np.gradient(rest, axis=1))
        after -= outward * np.minimum(((after - rest) * outward.conj()).real, 0) * self._draped
        pull = np.zeros_like(after)
        for k in range(1, NODES):
            taut = after[:, k - 1] + unit(after[:, k] - after[:, k - 1]) * self._link
            pull[:, k - 1] = taut - after[:, k]
            after[:, k] = taut.real + 1j * np.maximum(taut.imag, 1)
        cling = np.array([[s.cling**3] for s in strands])
        grip = np.where(after.imag > 1, 1, 0.6) * (1 - cling)
        self._velocity = (after - before - 0.8 * pull) / dt_s * grip
        after += cling * (rest - after)
        self.nodes = after.real + 1j * np.maximum(after.imag, 1)

"""Skirts, capes, hair and tatters: the strands each hangs on, and the cloth stretched over them.

Tears come from a generator that the caller reseeds for every frame, so they never boil.
"""

import cmath
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from tools.baker.figures.anatomy import outline
from tools.baker.figures.cloth import NODES, ROOT_TO_TIP, Strand, hanging
from tools.baker.figures.skeleton import Skeleton, down
from tools.baker.ink import BLACK, Array, Colour, Ink, along, smooth, spline, turn

LEAF = spline(outline("0,0 0,0 .35,.2 .75,.13 1,0 1,0 .7,-.15 .3,-.19"), True, 2)
_TO_KNEE = 116  # from the belt
_HEEL_SHARE = 0.9  # a trailing heel shows under the hem
_BAG_DEG = 46  # a short skirt that follows the knee any higher becomes a bag


@dataclass(frozen=True)
class Skirt:
    length: float
    flare: float = 6
    front: float = 14  # half-widths at the belt
    back: float = 16
    stiffness: float = 60
    gather: float = 0

    def strands(self, bones: Skeleton) -> list[Strand]:
        """A fan that spans both legs. Its front rides over the leading knee and falls from it."""
        pose = bones.pose

        def swing(z: complex) -> float:
            return math.degrees(cmath.phase(z / (-1j * bones.pelvis))) - pose.lean

        knees = [swing(leg.knee - bones.waist) for leg in bones.legs]
        ankles = [leg.ankle for leg in bones.legs] if self.length > _TO_KNEE else []
        # Off the ground, the back hangs plumb. On it, the back lies along the legs.
        plumb = 6 + 84 * smooth(80, 26, bones.hip.imag)
        heels = [swing(ankle - bones.waist) * _HEEL_SHARE for ankle in ankles]
        back = min(*knees, *(max(heel, -32) for heel in heels), plumb) - self.flare
        front = max(knees) if ankles else min(max(knees), max(_BAG_DEG, 8 - pose.lean, min(knees)))
        knee = bones.waist + _TO_KNEE * down(front - pose.spin)
        falls = max([0, *(swing(ankle - knee) for ankle in ankles)]) if ankles else front
        past_knee = smooth(_TO_KNEE - 24, _TO_KNEE + 16, ROOT_TO_TIP[1:] * self.length)
        fronts = front + (falls - front) * past_knee + self.flare
        # The gathers at the belt stand out, and the weight below draws them in.
        backs = back - self.gather * (0.8 - 2 * ROOT_TO_TIP[1:])
        strands = []
        for u in np.linspace(0, 1, 6):
            root = bones.waist + (u * (self.front + self.back) - self.back) * bones.pelvis
            links = -1j * turn(backs + (fronts - backs) * u - pose.spin) * self.length / (NODES - 1)
            rest = root + np.r_[0, np.cumsum(links)]
            strands.append(Strand("skirt", rest, self.length, self.stiffness + 900 * u**3, 2.2))
        return strands


@dataclass(frozen=True)
class Cape:
    """Hangs from the shoulders and lies on the back. Pairs run from its back edge to its front."""

    length: float
    behind: tuple[float, float]  # how far each edge lies behind the spine
    flare: tuple[float, float] = (12, 0)
    drag: tuple[float, float] = (2.6, 1.0)
    draped: int = 5

    def strands(self, bones: Skeleton) -> list[Strand]:
        pose = bones.pose
        back = bones.spine[::-1]
        step = abs(back[1] - back[0])
        heading = np.degrees(np.unwrap(np.angle(np.diff(back))))
        beyond = np.arange(1, 17)
        falling = heading[-1] + (pose.lean + pose.spin) * np.minimum(beyond / 4, 1)
        wrapped = heading[-1] + beyond * pose.curl / 8
        tail = falling + (wrapped - falling) * min(1, pose.cling * 3)
        strands = []
        for u in np.linspace(0, 1, 7):
            behind, flare, drag = (along(p, u) for p in (self.behind, self.flare, self.drag))
            length = self.length * (1 + 0.05 * math.sin(u * 3) - 0.08 * u)
            way = turn(np.r_[heading, tail])
            distance = np.arange(len(way)) * step
            collar = np.interp(distance, [0, 24], [0.42, 1])
            spread = behind * collar + math.radians(flare) * distance * (1 - 0.8 * pose.cling)
            path = back[0] + np.r_[0, np.cumsum(way[:-1])] * step - 1j * way * spread
            travelled = np.r_[0, np.cumsum(abs(np.diff(path)))]
            rest = np.interp(ROOT_TO_TIP * length, travelled, path)
            strands.append(Strand("cape", rest, length, 18, drag, self.draped, pose.cling))
        return strands


@dataclass(frozen=True)
class Hair:
    length: float
    scalp: tuple[float, float]  # degrees round the skull, from the face over the crown
    stiffness: float
    locks: int = 13

    def strands(self, bones: Skeleton) -> list[Strand]:
        return [
            hanging(
                "hair",
                bones.skull + (4j + 17 * turn(angle)) * bones.face,
                turn(angle * 0.5 + 134) * bones.face,
                self.length * (1 + 0.28 * math.sin(i * 2.4)),
                self.stiffness,
                3.6 + 1.6 * math.sin(i * 1.7),
            )
            for i, angle in enumerate(np.linspace(*self.scalp, self.locks))
        ]


def tatters(bones: Skeleton, lengths: tuple[float, ...]) -> list[Strand]:
    """Strips of sleeve hanging about each elbow."""
    return [
        hanging("tatter", along([arm.shoulder, arm.elbow, arm.wrist], place), -1j, length, 5, 2.4)
        for arm, order in zip(bones.arms, (1, -1), strict=True)
        for place, length in zip((0.44, 0.56, 0.68), lengths[::order], strict=False)
    ]


class Panel:
    """A surface over neighbouring strands: u runs across them and v down them, each from 0 to 1."""

    def __init__(self, strands: Array) -> None:
        self._mesh = np.array([spline(strand, n=32 // (NODES - 1)) for strand in strands])

    def at(self, u: ArrayLike, v: ArrayLike) -> Array:
        rows, columns = self._mesh.shape
        where = np.broadcast_arrays(np.multiply(u, rows - 1), np.multiply(v, columns - 1))
        return np.asarray(ndimage.map_coordinates(self._mesh, where, order=1, mode="nearest"))

    def cut(
        self,
        ink: Ink,
        rng: np.random.Generator,
        torn: float,
        teeth: int = 9,
        holes: int = 0,
        colour: Colour = BLACK,
    ) -> None:
        """Draws it with a hem torn up to `torn` of its length."""
        count = teeth * 2 + 1
        u = np.linspace(0, 1, count) + np.pad(rng.uniform(-0.3, 0.3, count - 2) / count, 1)
        notch, point = 0.3 + 0.9 * rng.random(count) ** 3, 0.45 * rng.random(count)
        hem = 1 - torn * np.where(np.arange(count) % 2, notch, point)
        v = np.linspace(0, 1, 24)
        gaps = [
            self.at(across + LEAF.imag * 0.2, 1 - torn * rng.uniform(1.2, 1.7) + LEAF.real * 0.09)
            for across in np.linspace(0.14, 0.8, holes)
        ]
        edge = np.r_[self.at(0, v * hem[0]), self.at(u, hem), self.at(1, v[::-1] * hem[-1])]
        ink.poly(edge, colour, gaps)
        # Where strands cross, the outline alone would leave the fold between them empty.
        whole = v * (1 - torn * 1.8)
        for left in np.arange(6) / 6:
            ink.poly(np.r_[self.at(left, whole), self.at(left + 0.2, whole[::-1])], colour)

"""What a villager's silhouette is made of, seen in the light: a face, clothes and their seams.

The shapes are traced from the costume's own drawing, so a dye map lines up with its mask. They
are laid far side first: the far limbs, the near leg, the clothes, the head, the near arm.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import anatomy
from tools.baker.figures.anatomy import outline
from tools.baker.figures.clip import Moment, pixel_of
from tools.baker.figures.colour.cut_paper import (
    Collage,
    Shape,
    Tracing,
    band,
    blob,
    disc,
    joined,
    polygon,
)
from tools.baker.figures.garments import Panel
from tools.baker.figures.skeleton import ArmBones, LegBones, Skeleton
from tools.baker.figures.villagers import Costume
from tools.baker.ink import Array, along, turn, unit

FOLD = (0.3, 1.7, 1.9, 0.4)  # the widths of a cut that swells and dies away
_ACROSS = np.linspace(-0.05, 1.05, 7)

Head = Callable[[Collage, Moment, list[Shape], list[Shape]], None]
"""Lays the head, given the shapes of neck, skull and jaw, and those of the costume's trim."""


@dataclass(frozen=True)
class Dress:
    costume: Costume
    head: Head
    gown: bool = False  # a laced bodice and a full skirt, and not a buttoned coat
    held: Callable[[Collage, Moment, list[Shape]], None] | None = None  # under the near hand

    def draw(self, moment: Moment) -> Frame:
        costume, bones = self.costume, moment.bones
        # Tears are random, so the shapes are traced in the order in which the mask draws them.
        rng, tracing = np.random.default_rng(costume.seed), Tracing()
        arms, legs = [], []
        for arm, leg in zip(bones.arms, bones.legs, strict=True):
            costume._arm(tracing, arm, rng)
            arms.append(tracing.take())
            costume._leg(tracing, bones.hip, leg, rng)
            legs.append(tracing.take())
        anatomy.trunk(tracing, bones, costume.trunk)
        anatomy.head(tracing, bones, costume.face, 14 * costume.bulk)
        trunk, *head = tracing.take()
        Panel(moment.cloth["skirt"]).cut(tracing, rng, costume.torn, holes=2)
        skirt = joined(tracing.take())
        if costume.cape:
            Panel(moment.cloth["cape"]).cut(tracing, rng, 0.3, teeth=6)
        cape = joined(tracing.take())
        for strip in moment.cloth.get("tatter", ()):
            tracing.stroke(strip, np.array([12, 7, 7.5, 4, 0.6]) * rng.uniform(0.6, 1.1), n=2)
        tatters = tracing.take()
        costume.trim(tracing, moment)
        trim = tracing.take()

        paper = Collage(tracing.everything, costume.body.size, costume.cell)
        each = len(tatters) // 2
        self._arm(paper, bones.arms[1], arms[1], tatters[each:], far=True)
        self._leg(paper, bones.hip, bones.legs[1], legs[1], far=True)
        self._leg(paper, bones.hip, bones.legs[0], legs[0], far=False)
        paper.lay("skin", head[0], None)
        self._trunk(paper, bones, trunk)
        self._skirt(paper, Panel(moment.cloth["skirt"]), skirt)
        self._belt(paper, bones)
        # An arm that hangs comes out from under the cape. Raised, it still passes before the face.
        self._arm(paper, bones.arms[0], arms[0], tatters[:each], far=False)
        if cape:
            _cape(paper, Panel(moment.cloth["cape"]), cape)
        self.head(paper, moment, head, trim)
        if self.held:
            self.held(paper, moment, trim)
            paper.lay("skin", joined(arms[0][5:]), line=1.2)
        elif bones.arms[0].elbow.imag > bones.arms[0].shoulder.imag:
            self._arm(paper, bones.arms[0], arms[0], tatters[:each], far=False)
        return Frame(paper.image(), pixel_of(0j, costume.body, costume.cell))

    def _arm(
        self, paper: Collage, arm: ArmBones, shapes: list[Shape], tatters: list[Shape], far: bool
    ) -> None:
        long_sleeved, bulk = bool(self.costume.sleeves), self.costume.bulk
        upper, fore, *rest = shapes
        sleeve, hand = (rest[:3], rest[3:]) if long_sleeved else (rest[:1], rest[1:])
        paper.lay("skin", joined([upper, fore, *hand]), None if far else 0, 1.3)
        cap = disc(arm.shoulder, 11.6 * bulk)
        cloth = joined([*sleeve, *tatters, upper if long_sleeved else cap])
        with paper.piece("sleeves", cloth, None if far else 4 * bulk + 1j):
            places = (0.1, 0.34, 0.58, 0.82)
            paper.sew("hoops", joined([_ring(arm.shoulder, arm.elbow, at, 6) for at in places]))
            if long_sleeved:
                paper.lay("linen", _ring(arm.elbow, arm.wrist, 0.62, 24), None if far else 0, 1.4)
            if long_sleeved and not far:
                paper.sew("patches", _patch(along([arm.shoulder, arm.elbow], 0.8), arm.aim, 6))

    def _leg(
        self, paper: Collage, hip: complex, leg: LegBones, shapes: list[Shape], far: bool
    ) -> None:
        thigh, shin, *cuffs, foot = shapes
        shade = None if far else 5 * self.costume.bulk + 0j
        if self.costume.shoe is anatomy.BARE_FOOT:
            paper.lay("skin", joined(shapes), shade and 3 + 0j)
            paper.lay("skirt", thigh, None)  # the hip shows behind her skirt when she bends
            return
        paper.lay("stockings", joined([thigh, shin]), shade)
        with paper.piece("shoes", joined([foot, *cuffs[1:]]), None if far else 3.5j):
            paper.ink(band(leg.ankle + outline("-12,1 0,0 11,3") * turn(leg.pitch), 1.6))
        if cuffs:
            knee = disc(leg.knee, 10 * self.costume.bulk)
            with paper.piece("legs", joined([thigh, knee, cuffs[0]]), shade):
                way = unit(leg.knee - hip)
                if not far:
                    paper.sew("patches", _patch(leg.knee - 9 * way + 3j * way, way, 8))
                paper.ink(band(leg.knee + way * outline("-3,-13 1,-7 1,-1"), FOLD))

    def _trunk(self, paper: Collage, bones: Skeleton, shape: Shape) -> None:
        place, front, back = self.costume.trunk.T

        def at(across: Array | float, up: Array | float) -> Array:
            """From the back (-1) to the front (1), and from the hip (0) to the nape (1)."""
            forward = -1j * unit(along(np.gradient(bones.spine), up))
            half = np.where(np.less(across, 0), *(np.interp(up, place, w) for w in (back, front)))
            return np.asarray(along(bones.spine, up) + forward * half * across)

        up, across = np.linspace(0.2, 0.9, 6), np.linspace(-1.3, 1.3, 4)
        with paper.piece("coat", shape, 7 * bones.chest):
            paper.sew("hoops", joined([band(at(across, v), 6) for v in np.arange(0.36, 1, 0.13)]))
            top = 0.72 if self.gown else 0.93
            edge = at(np.array([1.3, 0.4, -0.2, -1.3]), top + np.array([-0.04, -0.08, 0, 0.06]))
            sides = np.linspace(0.15, top, 5)
            paper.sew("vest", polygon(np.r_[at(1.3, sides), edge, at(-1.3, sides[::-1])]))
            paper.sew("vest_edge", band(edge, 2.4))
            if self.gown:
                paper.lay("skirt", disc(bones.hip - 4j * bones.pelvis, 32), None, line=0)
                zigzag = at(np.tile([0.42, 1.0], 3), np.linspace(0.32, 0.64, 6))
                for start, end in pairwise(zigzag):
                    paper.lay("linen", band([start, end], 1.9), line=0)
            else:
                paper.lay("linen", polygon(np.r_[at(0.66, up[2:]), at(1.4, up[:0:-1])]), line=1.3)
                for v in (0.36, 0.5, 0.64):
                    paper.lay("trim", disc(complex(at(0.42, v)), 2.1), line=0.9)
            collar = at(np.array([-1.5, -0.4, 0.5, 1.6]), np.array([0.97, 0.94, 0.92, 0.86]))
            paper.lay("linen", band(collar, [9, 11, 13]), line=1.4)

    def _skirt(self, paper: Collage, cloth: Panel, shape: Shape) -> None:
        hem = 1 - self.costume.torn * (1.25 if self.gown else 0.95)
        down = np.linspace(0, 1, 7)
        with paper.piece("skirt", shape, 11 + 0j if self.gown else 7 + 0j):
            for u in np.linspace(0.1, 0.9, 5):
                paper.sew("stripes", polygon(_area(cloth, (u - 0.04, u + 0.04), (0, 1))))
            paper.sew("patches", polygon(_area(cloth, (0.12, 0.36), (hem - 0.27, hem - 0.13))))
            paper.lay("trim", band(cloth.at(_ACROSS, hem), 7 if self.gown else 4.5), line=1.2)
            apron = _area(cloth, (0.52, 1), (0, hem - 0.1))
            paper.sew("apron", polygon(np.r_[apron, apron[-1] + 6]))
            lines = [band(apron[:8], 2.2), band(cloth.at(_ACROSS[3:] + 0.02, hem - 0.1), 2.2)]
            paper.sew("apron_edge", joined([*lines, band(cloth.at(0.76, down * 0.5), FOLD)]))
            for u, start, end in ((0.2, 0.05, 0.42), (0.42, 0.08, 0.66))[: 1 + self.gown]:
                paper.ink(band(cloth.at(u, start + down * (end - start)), FOLD))

    def _belt(self, paper: Collage, bones: Skeleton) -> None:
        skirt = self.costume.skirt
        ends = bones.waist + bones.pelvis * np.array([-skirt.back - 2, skirt.front + 3])
        paper.lay("belt", band(ends, 7), line=1.3)
        if not self.gown:
            paper.lay("trim", _patch(ends[1] - 8 * bones.pelvis, bones.pelvis, 3.2), line=1.1)


def _ring(start: complex, end: complex, place: float, width: float) -> Shape:
    """A band across a bone."""
    middle, side = start + (end - start) * place, 18j * unit(end - start)
    return band([middle - side, middle + side], width)


def _patch(middle: complex, way: complex, half: float) -> Shape:
    return polygon(middle + way * half * outline("-1,-1 1,-.9 1.05,1 -.95,.9"))


def _area(cloth: Panel, across: tuple[float, float], down: tuple[float, float]) -> Array:
    """The outline of part of a panel: 8 points down its back edge, along, and up its front."""
    v, u = np.linspace(*down, 8), np.linspace(*across, 5)[1:-1]
    back, front = cloth.at(across[0], v), cloth.at(across[1], v[::-1])
    return np.concatenate([back, cloth.at(u, down[1]), front])


def _cape(paper: Collage, cloth: Panel, shape: Shape) -> None:
    with paper.piece("cape", shape, 5 + 5j):
        warp = [band(cloth.at(u, np.linspace(0, 1, 5)), 3.6) for u in (0.14, 0.38, 0.62, 0.86)]
        weft = [band(cloth.at(_ACROSS, v), 3.6) for v in (0.24, 0.46)]
        paper.sew("checks", joined([*warp, *weft]))
        paper.lay("trim", band(cloth.at(_ACROSS, 0.66), 4), line=1.1)


def face(paper: Collage, moment: Moment, head: list[Shape], years: int, man: bool) -> None:
    """The face in profile. Its eye is cast down until the head lifts."""
    bones = moment.bones

    def drawn(points: str) -> Array:
        return bones.on_head(outline(points))

    with paper.piece("skin", joined(head[1:])):
        paper.sew("cheek", disc(complex(drawn("10.5,-4.6")[0]), 4.3))
        if man:
            paper.sew("beard", polygon(drawn("-3,4 2,3 4,-6 12,-9 17,-6.5 23,-8 32,-44 -10,-34")))
        eye = complex(drawn("13.2,3.6")[0])
        paper.sew("spectacles", [*disc(eye, 6.6), disc(eye, 4.8)[0][::-1]])
        paper.sew("spectacles", band(drawn("7,5 -3,6"), 1.7))
        if bones.pose.head < 40:
            paper.lay("eye", blob(drawn("9,3.4 9,3.4 13,5.6 16.4,4.4 16,1.6 12.6,1.4")), line=0)
            paper.ink(disc(complex(drawn("14.6,3.5")[0]), 1.9))
            paper.ink(band(drawn("8,3.4 12.6,5.9 17.2,4.8"), [0.8, 1.8, 1.5]))
        else:
            paper.ink(band(drawn("8.4,4.2 12.6,2.2 17,3"), [0.9, 2.1, 1.5]))
        brow = band(drawn("8,8.2 13,10 19,9.4"), [1, 2.6, 2] if man else [0.6, 1.5, 1.2])
        paper.ink(brow)
        paper.ink(band(drawn("11.8,-8.6 15,-9.8 20.5,-9.8"), [0.7, 1.5, 1.4]))
        if years > 50:
            paper.ink(band(drawn("18,-2.6 15,-4.6 13,-7.6"), [0.4, 1.2, 0.4]))
        paper.ink(band(drawn("1,2.5 -2.6,3 -3.6,-1 -0.6,-5"), [0.6, 1.5, 1.4, 0.6]))


def hair(paper: Collage, shapes: list[Shape], strands: Array) -> None:
    """A mass of hair, with a cut along each of `strands`."""
    with paper.piece("hair", joined(shapes)):
        paper.ink(joined([band(strand[1:7:2], [0.3, 1.4, 0.3]) for strand in strands]))

"""The four villagers: who each was shows in build, face, clothes and carriage.

They are drawn as masks, which the game tints. Whatever they wear stops short of the back of the
belt, where the game hangs a page or a rag on the silhouette's edge.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import anatomy
from tools.baker.figures.anatomy import Face, cuff, limb, outline, profile
from tools.baker.figures.clip import CELL, Cell, Figure, Moment, canvas, pixel_of
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.garments import Cape, Hair, Panel, Skirt, tatters
from tools.baker.figures.skeleton import ArmBones, Body, LegBones, Skeleton
from tools.baker.ink import Array, Ink, turn, unit


@dataclass(frozen=True)
class Costume:
    """A silhouette. `trim` draws what is this figure's alone, on the strands `trimmings` gives."""

    body: Body
    face: Face
    trunk: Array
    bulk: float  # of the limbs
    shoe: Array
    skirt: Skirt
    torn: float  # how far up the skirt's hem is gone
    sleeves: tuple[float, ...]  # the lengths of their tatters
    trim: Callable[[Ink, Moment], None]
    trimmings: Callable[[Skeleton], list[Strand]]
    trousers: float = 0  # how far down the shin they reach
    cape: Cape | None = None
    seed: int = 1
    cell: Cell = CELL

    def figure(self) -> Figure:
        return Figure(self.body, self._dress, self._draw, cell=self.cell)

    def _dress(self, bones: Skeleton) -> list[Strand]:
        cape = self.cape.strands(bones) if self.cape else []
        sleeves = tatters(bones, self.sleeves)
        return [*self.skirt.strands(bones), *cape, *sleeves, *self.trimmings(bones)]

    def _draw(self, moment: Moment) -> Frame:
        bones, rng = moment.bones, np.random.default_rng(self.seed)
        ink = canvas(self.body, self.cell)
        for arm, leg in zip(bones.arms, bones.legs, strict=True):
            self._arm(ink, arm, rng)
            self._leg(ink, bones.hip, leg, rng)
        anatomy.trunk(ink, bones, self.trunk)
        anatomy.head(ink, bones, self.face, 14 * self.bulk)
        Panel(moment.cloth["skirt"]).cut(ink, rng, self.torn, holes=2)
        if self.cape:
            Panel(moment.cloth["cape"]).cut(ink, rng, 0.3, teeth=6)
        for strip in moment.cloth.get("tatter", ()):
            ink.stroke(strip, np.array([12, 7, 7.5, 4, 0.6]) * rng.uniform(0.6, 1.1), n=2)
        self.trim(ink, moment)
        points = {
            "eye": bones.skull + anatomy.EYE * bones.face,
            "page": bones.waist - (self.skirt.back - 1) * bones.pelvis,
        }
        pivot = pixel_of(bones.waist if moment.clip.aloft else 0j, self.body, self.cell)
        marks = {name: pixel_of(z, self.body, self.cell) for name, z in points.items()}
        return Frame(ink.image(), pivot, marks)

    def _arm(self, ink: Ink, arm: ArmBones, rng: np.random.Generator) -> None:
        bulk = self.bulk
        limb(ink, arm.shoulder, arm.elbow, anatomy.UPPER_ARM, bulk)
        limb(ink, arm.elbow, arm.wrist, anatomy.FOREARM, bulk)
        cuff(ink, (arm.shoulder, arm.elbow), (0.1, 0.6), (10 * bulk, 11.5 * bulk), rng)
        if self.sleeves:
            cuff(ink, (arm.shoulder, arm.elbow), (0.1, 1), (10 * bulk, 9.5 * bulk))
            cuff(ink, (arm.elbow, arm.wrist), (-0.05, 0.45), (8.5 * bulk, 11 * bulk), rng)
        anatomy.hand(ink, arm, self.body.arm * (0.75 + 0.3 * bulk))

    def _leg(self, ink: Ink, hip: complex, leg: LegBones, rng: np.random.Generator) -> None:
        bulk = self.bulk
        limb(ink, hip, leg.knee, anatomy.THIGH, bulk * 1.05)
        limb(ink, leg.knee, leg.ankle, anatomy.SHIN, bulk)
        if self.trousers:
            cuff(ink, (leg.knee, leg.ankle), (0, self.trousers), (10 * bulk, 14 * bulk), rng)
            cuff(ink, (leg.knee, leg.ankle), (1, 0.8), (6 * bulk, 9.5 * bulk))
        anatomy.foot(ink, leg, self.shoe)


def locks(ink: Ink, strands: Array, *widths: float) -> None:
    for strand in strands:
        ink.stroke(strand, widths, n=2)


def beard(bones: Skeleton, length: float) -> list[Strand]:
    jaw = bones.face * turn(-26 * bones.pose.jaw)
    return [
        hanging("beard", bones.skull + (x - 15j) * jaw, -1j * jaw, length * share, 90, 1.2)
        for x, share in ((2, 0.6), (6, 0.85), (10, 1), (13, 0.8), (16, 0.95))
    ]


def _long_hair(ink: Ink, moment: Moment) -> None:
    ink.blob(moment.bones.on_head(outline("19,15 10,25 -4,26 -17,19 -22,4 -17,-10 0,0")))
    locks(ink, moment.cloth["hair"], 8, 7.5, 5.5, 3, 0.4)
    locks(ink, moment.cloth["mane"], 12, 10, 7, 3.5, 0.4)
    locks(ink, moment.cloth["forelock"], 4, 2.4, 2, 1.6, 0.4)


def _loose_hair(bones: Skeleton) -> list[Strand]:
    """Most hangs where it falls. A mane lies out over her back, and strays cross her face."""
    down_back = -1j * bones.chest
    # Bent over backward, there is no back under the mane to hold it up.
    down_back = unit(down_back - 3j * max(down_back.real - 0.3, 0))
    mane = [
        hanging("mane", bones.skull + root * bones.face, down_back * turn(deg), length, 170, 4)
        for root, deg, length in ((-10 + 16j, -22, 62), (-15 + 8j, -32, 54), (-14 + 0j, -16, 50))
    ]
    strays = [
        hanging("forelock", bones.skull + (17 + 17j) * bones.face, turn(deg), length, 22, 2)
        for deg, length in ((-56, 62), (-84, 50))
    ]
    return [*Hair(62, (70, 205), 24, locks=15).strands(bones), *mane, *strays]


def _hat(ink: Ink, moment: Moment) -> None:
    on_head = moment.bones.on_head
    ink.stroke(on_head(outline("-46,-3 -28,10 0,16 26,17 48,11")), [1.5, 6, 9, 5, 1.5])
    ink.blob(on_head(outline("-19,11 -19,30 -18,47 -18,47 -5,45 9,51 9,51 14,32 18,13")))
    locks(ink, moment.cloth["hair"], 5, 3.4, 2, 0.4)


def _scarf(ink: Ink, moment: Moment) -> None:
    cloth = "27,13 27,13 13,25 -5,29 -21,22 -27,5 -22,-9 -15,-24 0,-20 7,2"
    ink.blob(moment.bones.on_head(outline(cloth)))
    locks(ink, moment.cloth["knot"], 4, 10, 8, 0.6)


def _scarf_ends(bones: Skeleton) -> list[Strand]:
    knot = bones.skull + (-24 + 1j) * bones.face
    ends = ((172, 30), (214, 40))
    return [hanging("knot", knot, turn(deg) * bones.face, n, 220, 4) for deg, n in ends]


def _hood(ink: Ink, moment: Moment) -> None:
    cowl = "35,11 35,11 20,26 -2,31 -21,23 -28,0 -28,-26 -6,-34 6,-24 9,-4 17,9"
    ink.blob(moment.bones.on_head(outline(cowl)))
    locks(ink, moment.cloth["peak"], 28, 17, 10, 6, 4, 1)
    locks(ink, moment.cloth["beard"], 8, 6, 0.6)


def _hood_peak(bones: Skeleton) -> list[Strand]:
    crown = bones.skull + (-8 + 17j) * bones.face
    droop = turn(172 - 0.2 * bones.pose.head)
    return [hanging("peak", crown, droop, 72, 80, 2.4), *beard(bones, 20)]


# A young woman, thin and barefoot, in what is left of a shift.
LONG_HAIRED = Costume(
    body=Body(size=0.98, spine=100, neck=18),
    face=Face(
        "17.5,-9 20,-8 19,-5.5 22.8,-3.4 20.6,0 18,4.5 19,9 17.5,15",
        "17.5,-9.5 19.2,-11 17,-13 17.6,-17 14,-19.5 6,-17",
        gape=40,
    ),
    trunk=profile("0,14,18 .18,12,14 .34,10,11 .56,15,14 .7,21,16 .88,11,15 1,7,9"),
    bulk=0.72,
    shoe=anatomy.BARE_FOOT,
    skirt=Skirt(150, flare=2, front=11, back=13, gather=5),
    torn=0.3,
    sleeves=(),
    trim=_long_hair,
    trimmings=_loose_hair,
    seed=4,
)
# A tall man, all shins and wrists, whose coat has shrunk.
HAT = Costume(
    body=Body(size=1.06, spine=104, neck=23, arm=1.12),
    face=Face(
        "17,-10 19.5,-9 19,-6 29,-6.5 26,-1 18.5,5 21,8.5 18,15",
        "17,-10 18.6,-12 16.4,-14.5 19.5,-22 15.5,-25 6,-20",
    ),
    trunk=profile("0,13,16 .18,12,14 .36,11,14 .58,16,18 .76,17,21 .92,12,17 1,7,10"),
    bulk=0.76,
    shoe=anatomy.BOOT,
    skirt=Skirt(70, flare=7, front=12, back=14, stiffness=160),
    torn=0.42,
    sleeves=(20, 30),
    trim=_hat,
    trimmings=Hair(24, (170, 225), 30, locks=6).strands,
    trousers=0.4,
    seed=2,
)
# An old woman, short and round-backed, in a shawl and skirts to the ground.
SCARF = Costume(
    body=Body(size=0.88, spine=96, neck=11, arm=0.97, stoop=12),
    face=Face(
        "15,-9.5 17.5,-9 19,-7 25,-8.5 26,-3 19,5 20.5,8.5 18,15",
        "15,-9.5 17,-11 17.5,-13.5 23.5,-16 20,-21 7,-20",
        gape=26,
    ),
    trunk=profile("0,25,27 .18,23,22 .32,22,19 .54,29,23 .74,25,29 .92,15,25 1,9,13"),
    bulk=0.9,
    shoe=anatomy.CLOG,
    skirt=Skirt(186, flare=5, front=22, back=21, stiffness=150, gather=20),
    torn=0.12,
    sleeves=(26, 38, 30),
    trim=_scarf,
    trimmings=_scarf_ends,
    cape=Cape(62, behind=(30, -26), flare=(5, -8), drag=(1.6, 1), draped=7),
    seed=3,
)
# A heavy man with a paunch, his head sunk between his shoulders.
HOOD = Costume(
    body=Body(size=1.02, spine=108, neck=10, arm=1.08, stoop=6),
    face=Face(
        "18,-10 20.5,-9 20,-6.5 25.5,-5 25,0 20,4 22.5,8 19,15",
        "18,-10 21,-11.5 19.5,-14 21,-19 16,-23 5,-22",
    ),
    trunk=profile("0,25,22 .16,33,21 .36,34,21 .58,29,27 .76,27,33 .92,19,28 1,11,15"),
    bulk=1.2,
    shoe=anatomy.CLOG,
    skirt=Skirt(92, flare=3, front=29, back=21, stiffness=120),
    torn=0.26,
    sleeves=(18, 24),
    trim=_hood,
    trimmings=_hood_peak,
    trousers=0.3,
    cape=Cape(66, behind=(36, -28), flare=(7, -6), drag=(1.6, 1), draped=7),
    seed=5,
)

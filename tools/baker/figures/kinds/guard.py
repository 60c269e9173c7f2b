"""The guard: the gatekeeper's drill, in a plumed helm, with a shield slung on his back."""

from dataclasses import replace

import numpy as np

from tools.baker.export import Sheet
from tools.baker.figures import gatekeeper
from tools.baker.figures.anatomy import outline, profile
from tools.baker.figures.clip import Cell, Clip, Moment
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.colour.cut_paper import Collage, Shape, band, blob, disc, joined
from tools.baker.figures.colour.dress import Dress, face
from tools.baker.figures.gait import WALK
from tools.baker.figures.garments import Skirt
from tools.baker.figures.gatekeeper import BODY, LYING, READY, SPEAR
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import UNITS_PER_M, Keys, Motion, Pose, beat, held
from tools.baker.figures.skeleton import Skeleton
from tools.baker.figures.villagers import locks
from tools.baker.ink import Ink, turn
from tools.baker.recipe import Recipe

MARCH_MPS, MARCH_S = 1.56, 0.9
PLUMES = 4

_HELM = outline("24,8 24,8 19,22 5,32 -12,28 -22,14 -24,-4 -38,-20 -38,-20 -12,-16 -3,-12 1,6 10,9")
_SHIELD = outline("-6,6 -6,6 -30,10 -50,-6 -54,-46 -44,-92 -26,-134 -26,-134 -14,-80")
_SPEARHEAD = outline("-92,3 -84,11 -78,4 -56,14 -30,10 0,0 -30,-10 -56,-14 -78,-4 -84,-11 -92,-3")

ASLEEP = gatekeeper.POST.but(hip=-10 + 177j, lean=2, curl=18, neck=30, head=44)


def _plume(bones: Skeleton) -> list[Strand]:
    crown = bones.skull + (2 + 33j) * bones.face
    return [
        hanging("plume", crown, turn(deg - 0.2 * bones.pose.head), length, 150, 2.5)
        for deg, length in zip(np.linspace(138, 178, PLUMES), (84, 92, 80, 62), strict=True)
    ]


def _arms(ink: Ink, moment: Moment) -> None:
    bones = moment.bones
    ink.blob(bones.on_head(_HELM))
    ink.blob(bones.nape + _SHIELD * bones.chest)
    way = turn(bones.pose.blade)
    tip = bones.arms[0].fist + bones.pose.shaft * way
    ink.stroke([tip - way * SPEAR, tip - way * 70], [7, 6])
    ink.poly(tip + way * _SPEARHEAD)
    locks(ink, moment.cloth["plume"], 4, 11, 12, 8, 0.6)


def _helm(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    bones = moment.bones
    with paper.piece("cape", trim[1], (6 + 4j) * bones.chest):
        for top in (-18, -52):
            chevron = outline("-60,-14 -36,4 -6,-16") + 1j * top
            paper.lay("trim", band(bones.nape + chevron * bones.chest, 9), line=1.1)
    paper.lay("metal", disc(bones.arms[0].shoulder + 3j * bones.chest, 17), 4j * bones.chest)
    paper.lay("hat", joined(trim[-PLUMES:]), 4j * bones.face)
    face(paper, moment, head, 35, man=True)
    with paper.piece("metal", blob(bones.on_head(_HELM)), 10 * bones.face):
        paper.lay("trim", band(bones.on_head(outline("-25,8 0,14 24,13")), 5), line=1.1)


def _spear(paper: Collage, moment: Moment, trim: list[Shape]) -> None:
    paper.lay("wood", trim[2], line=1.2)
    paper.lay("metal", trim[3], 6 + 0j)


def stir() -> Motion:
    """The head snaps up, and only then does the spear come down."""
    keys = Keys(ASLEEP)
    keys.at(0.08, head=48, neck=32)
    keys.at(0.2, head=-6, neck=10, curl=10, hip=-8 + 179j)
    keys.at(0.34, head=-4, near_hold=ASLEEP.near_hold, blade=90, shaft=ASLEEP.shaft, far_held=0)
    keys.at(0.34, far_hold=READY.far_hold, hip=-8 + 178j)
    keys.reach(0.6, READY)
    return keys


def march() -> Motion:
    """On guard from the waist up, so that he can strike from any step."""
    foot = WALK.path(MARCH_MPS * UNITS_PER_M * MARCH_S / BODY.size)

    def pose(time_s: float) -> Pose:
        phase = time_s / MARCH_S
        bob = 4j * beat(2 * phase, 0.66)
        return READY.but(
            hip=-12 + 167j + bob,
            lean=12 + 2 * beat(2 * phase, 0.25),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_hold=READY.near_hold + 6j + bob,
            far_hold=READY.far_hold + 6j + bob,
        )

    return pose


COSTUME = replace(
    gatekeeper.COSTUME,
    trunk=profile("0,20,21 .18,18,17 .34,18,16 .58,28,21 .76,28,24 .92,18,21 1,10,13"),
    bulk=1.1,
    skirt=Skirt(100, flare=5, front=18, back=18, stiffness=140),
    torn=0.16,
    trim=_arms,
    trimmings=_plume,
    cape=None,
    seed=11,
    cell=Cell((640, 460), 300 + 452j),
)


def _parts() -> list[sheets.Part]:
    still = Clip("still", held(ASLEEP))
    ready = Clip("ready", gatekeeper.breathing(READY, 1.0), 1.0, loop=True, fps=12)
    marching = Clip("rush", march(), MARCH_S, loop=True, speed_mps=MARCH_MPS, fps=40)
    rearing = Clip("windup", gatekeeper.windup(), 0.5, after=ready)
    striking = Clip("thrust", gatekeeper.thrust(), 0.15, air=(-500,), after=rearing)
    falling = Clip("fall", gatekeeper.fall(), 0.5, air=(0, 300j, -300j), after=ready)
    dyed = [still, Clip("stir", stir(), 0.6, after=still, into=ready, fps=20), ready, marching]
    plain = [
        rearing,
        striking,
        Clip("recover", gatekeeper.recover(), 0.9, after=striking, into=ready, fps=24),
        falling,
        Clip("downed", held(LYING), after=falling),
        Clip("rising", gatekeeper.rising(), 1.2, after=falling, into=ready, fps=20),
    ]
    return sheets.parts_of(COSTUME.figure(), Dress(COSTUME, _helm, held=_spear), dyed, plain)


PARTS = _parts()


def _masks() -> Sheet:
    return sheets.masks(PARTS)


def _dye_maps() -> Sheet:
    return sheets.dye_maps(PARTS)


RECIPES = [Recipe("figures/guard", _masks), Recipe("figures/dyes_guard", _dye_maps)]

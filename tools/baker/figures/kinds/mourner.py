"""The mourner: a steeple headdress, and a veil from its tip to the ground.

She has no stride. Her feet trail under the hem, so only the cloth shows how fast she moves.
"""

import numpy as np

from tools.baker.export import Sheet
from tools.baker.figures import anatomy, drained_clips, villagers
from tools.baker.figures.anatomy import outline, profile
from tools.baker.figures.clip import Cell, Clip, Moment
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.colour.cut_paper import Collage, Shape, band, joined
from tools.baker.figures.colour.dress import FOLD, Dress, face
from tools.baker.figures.garments import Panel, Skirt
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import Arm, Foot, Keys, Motion, Pose, beat, held
from tools.baker.figures.skeleton import Body, Skeleton
from tools.baker.figures.villagers import Costume
from tools.baker.ink import Ink, turn
from tools.baker.recipe import Recipe

GLIDE_MPS, GLIDE_S, DRIFT_S = 4.3, 0.6, 1.0

_PEAK = -62 + 76j
_STEEPLE = np.r_[outline("20,13 13,25"), _PEAK + 3, _PEAK - 3j, outline("-21,2 -15,-8 0,6")]

PRAYING = Pose(180j, 0, 18, 20, 26, near_foot=Foot(6), far_foot=Foot(-8)).but(
    near_arm=Arm(14, 122, 14, 0.45), far_arm=Arm(18, 116, 18, 0.45)
)
SEEKING = PRAYING.but(curl=4, neck=8, head=-6, jaw=0.8, shrug=6).but(
    near_arm=Arm(30, 62, -20, 0.1), far_arm=Arm(46, 62, -10, 0.1)
)
REACHING = Pose(-14 + 186j, 20, 8, -4, -6, 1, shrug=7).but(
    near_foot=Foot(-52, 12, -70),
    far_foot=Foot(-70, 16, -80),
    near_arm=Arm(74, 8, 8, 0.05),
    far_arm=Arm(98, 6, 12, 0.05),
)
LYING = drained_clips.LYING.but(head=-40, neck=30)


def _veils(bones: Skeleton) -> list[Strand]:
    """The long veil hangs from the steeple's whole back edge."""
    strands = []
    for u in np.linspace(0, 1, 7):
        root = bones.skull + (_PEAK + (-12 + 0j - _PEAK) * u) * bones.face
        way = -1j * turn(-24 + 20 * u)
        strands.append(hanging("veil", root, way, 345 - 90 * u, 34, 3.4 - 1.4 * u))
    return strands


def _headdress(ink: Ink, moment: Moment) -> None:
    ink.poly(moment.bones.on_head(_STEEPLE))
    Panel(moment.cloth["veil"]).cut(ink, np.random.default_rng(3), 0.2, teeth=5, holes=3)


def _veiled(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    on_head, veil = moment.bones.on_head, Panel(moment.cloth["veil"])
    with paper.piece("linen", joined(trim[1:]), 7 + 5j):
        for u, start, end in ((0.22, 0.1, 0.74), (0.5, 0.04, 0.5), (0.74, 0.24, 0.78)):
            paper.ink(band(veil.at(u, np.linspace(start, end, 7)), FOLD))
    face(paper, moment, head, 30, man=False)
    paper.lay("linen", band(on_head(outline("-6,8 -7,-10 2,-21 13,-23")), [14, 15, 9, 4]), line=1.2)
    with paper.piece("hat", trim[0], (6 + 6j) * moment.bones.face):
        paper.lay("trim", band(on_head(outline("17,21 0,11 -19,-3")), 7), line=1.1)
        paper.lay("trim", band(on_head(outline("-16,52 -40,30")), 4), line=1)


def stir() -> Motion:
    """The face comes up in one smooth movement, and the hands part."""
    keys = Keys(PRAYING)
    keys.at(0.3, head=0, near_arm=PRAYING.near_arm, far_arm=PRAYING.far_arm)
    keys.reach(0.7, SEEKING)
    return keys


def step() -> Motion:
    """She is lifted off her heels with her arms spread, and tips forward."""
    keys = Keys(SEEKING)
    keys.at(0.3, hip=4 + 198j, lean=-4, curl=-6, head=-20)
    keys.at(0.3, near_foot=Foot(-4, 12, -60), far_foot=Foot(-16, 14, -66))
    keys.at(0.34, near_arm=Arm(50, 70, -40, 0.1), far_arm=Arm(116, 30, -30, 0.1))
    keys.reach(0.7, glide(0))
    return keys


def glide(time_s: float) -> Pose:
    phase = time_s / GLIDE_S
    return REACHING.but(
        hip=REACHING.hip + 1.5j * beat(phase),
        near_arm=Arm(74 + 3 * beat(phase, 0.2), 8, 8, 0.15 + 0.15 * beat(phase, 0.4)),
        far_arm=Arm(98 - 3 * beat(phase, 0.2), 6, 12, 0.15 - 0.15 * beat(phase, 0.4)),
    )


COSTUME = Costume(
    body=Body(size=1.0, spine=104, neck=21, arm=1.12),
    face=villagers.LONG_HAIRED.face,
    trunk=profile("0,15,17 .18,12,13 .34,10,11 .56,14,13 .7,19,15 .88,11,14 1,7,9"),
    bulk=0.7,
    shoe=anatomy.BARE_FOOT,
    skirt=Skirt(214, flare=6, front=11, back=13, stiffness=70, gather=4),
    torn=0.07,
    sleeves=(44, 62, 52),
    trim=_headdress,
    trimmings=_veils,
    seed=12,
    cell=Cell((760, 440), 500 + 432j),
)


def _parts() -> list[sheets.Part]:
    still = Clip("still", held(PRAYING))
    stirring = Clip("stir", stir(), 0.7, after=still, fps=20)
    gliding = Clip("rush", glide, GLIDE_S, True, GLIDE_MPS, air=(200 + 60j,), fps=30, taut=1.4)
    drifting = Clip("walk", held(PRAYING), DRIFT_S, True, drained_clips.WALK_MPS, fps=16)
    stepping = Clip("step", step(), 0.7, air=(0, 200j, -500), after=stirring, into=gliding, fps=24)
    sinking = drained_clips.collapse(SEEKING, LYING)
    falling = Clip("fall", sinking, 0.5, air=(0, 300j, -300j, -200), after=stirring, fps=24)
    dyed = [still, drifting, stirring, stepping, gliding]
    plain = [falling, Clip("downed", held(LYING), after=falling)]
    return sheets.parts_of(COSTUME.figure(), Dress(COSTUME, _veiled, gown=True), dyed, plain)


PARTS = _parts()


def _masks() -> Sheet:
    return sheets.masks(PARTS)


def _dye_maps() -> Sheet:
    return sheets.dye_maps(PARTS)


RECIPES = [Recipe("figures/mourner", _masks), Recipe("figures/dyes_mourner", _dye_maps)]

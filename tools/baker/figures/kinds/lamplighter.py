"""The lamplighter: a small, bent man under a tall crook, and the lantern that hangs from it.

The lantern is a sprite of its own, which the game hangs at each frame's `lantern` point.
"""

from dataclasses import replace

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures import anatomy, drained_clips, villagers
from tools.baker.figures.anatomy import outline, profile
from tools.baker.figures.clip import Cell, Clip, Moment, pixel_of
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.colour.cut_paper import Collage, Shape, band, joined
from tools.baker.figures.colour.dress import Dress, face, hair
from tools.baker.figures.drained_clips import WALK_MPS
from tools.baker.figures.gait import WALK
from tools.baker.figures.garments import Cape, Skirt
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat, held
from tools.baker.figures.skeleton import Body, Skeleton
from tools.baker.figures.villagers import Costume, beard, locks
from tools.baker.ink import Ink, smooth, turn
from tools.baker.recipe import Recipe

BODY = Body(size=0.92, spine=100, neck=16, arm=1.08, stoop=6)
STRIDE_MPS, STRIDE_S, WALK_S = 1.8, 0.7, 1.1
POLE, ABOVE_FIST = 440, 236
LANTERN_M = 0.4  # from its ring to its foot

# From the pole's top. The real axis runs along the pole, and the hook curls back over his head.
_CROOK = outline("-4,0 18,1 34,12 36,32 24,44 12,43")
_CAP = outline("21,11 21,11 19,24 4,31 -14,27 -23,12 -21,1 -21,1 0,10")

_CARRIED = {"near_arm": Arm(40, 60, 0, 1), "near_held": 1, "shaft": ABOVE_FIST}
DOZING = Pose(-10 + 176j, 4, 34, 20, 50, near_foot=Foot(18), far_foot=Foot(-30)).but(
    near_hold=122 + 204j, blade=90, far_arm=Arm(2, 10, -6), **_CARRIED
)
PEERING = DOZING.but(hip=-14 + 172j, lean=8, curl=22, neck=8, head=-10, jaw=0.7, shrug=6).but(
    near_hold=120 + 214j, far_arm=Arm(-14, 40, 0, 0.1)
)
GAZING = PEERING.but(lean=14, curl=34, head=24, jaw=0.5, far_arm=Arm(58, 24, 30, 0.05))
REELING = drained_clips.REELING.but(near_hold=122 + 208j, blade=88, **_CARRIED)
LYING = drained_clips.LYING.but(near_arm=Arm(76, 12, 0, 1), blade=178, shaft=290)


def _top(bones: Skeleton) -> complex:
    return complex(bones.arms[0].fist + bones.pose.shaft * turn(bones.pose.blade))


def _trimmings(bones: Skeleton) -> list[Strand]:
    crown = bones.skull + (-10 + 20j) * bones.face
    return [hanging("cap", crown, turn(176) * bones.face, 62, 60, 2.4), *beard(bones, 36)]


def _cap_and_pole(ink: Ink, moment: Moment) -> None:
    bones, way = moment.bones, turn(moment.bones.pose.blade)
    ink.stroke([_top(bones) - way * POLE, _top(bones)], [7.5, 6.5])
    ink.stroke(_top(bones) + way * _CROOK, [7, 5.5, 4.5, 3])
    ink.blob(bones.on_head(_CAP))
    locks(ink, moment.cloth["cap"], 24, 15, 9, 5, 3)
    ink.blob(moment.cloth["cap"][0, -1] + 7.5 * turn(np.arange(0, 360, 60)))
    locks(ink, moment.cloth["beard"], 8, 6, 0.6)


def _capped(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    bones = moment.bones
    _, _, cap, tail, tassel, *whiskers = trim
    face(paper, moment, head, 65, man=True)
    hair(paper, whiskers, moment.cloth["beard"][1::2])
    with paper.piece("hat", joined([cap, tail]), (4 + 4j) * bones.face):
        paper.lay("linen", band(bones.on_head(outline("-23,4 0,13 22,14")), 8), line=1.1)
    paper.lay("trim", tassel, line=1.1)


def _pole(paper: Collage, moment: Moment, trim: list[Shape]) -> None:
    paper.lay("wood", trim[0], line=1.2)
    paper.lay("metal", trim[1], line=1.1)


COSTUME = Costume(
    body=BODY,
    face=villagers.HAT.face,
    trunk=profile("0,16,18 .18,16,16 .36,16,16 .58,19,21 .76,19,25 .92,13,20 1,8,11"),
    bulk=0.84,
    shoe=anatomy.BOOT,
    skirt=Skirt(132, flare=6, front=16, back=17, stiffness=90),
    torn=0.2,
    sleeves=(18,),
    trim=_cap_and_pole,
    trimmings=_trimmings,
    trousers=0.3,
    cape=Cape(52, behind=(28, -20), flare=(8, -6), drag=(1.6, 1), draped=7),
    seed=13,
    cell=Cell((600, 440), 320 + 432j),
)
_PLAIN = COSTUME.figure()


def _draw(moment: Moment) -> Frame:
    """Marks the lantern's ring. As he goes down it leaves the hook, and lands at the pivot."""
    bones, frame = moment.bones, _PLAIN.draw(moment)
    hook = _top(bones) + _CROOK[-1] * turn(bones.pose.blade)
    dropped = 1j * LANTERN_M * UNITS_PER_M / BODY.size
    ring = hook + (dropped - hook) * smooth(140, 22, bones.hip.imag)
    return replace(frame, points={**frame.points, "lantern": pixel_of(ring, BODY, COSTUME.cell)})


def stir() -> Motion:
    """He starts, tightens his grip, and cranes forward."""
    keys = Keys(DOZING)
    keys.at(0.1, head=54, blade=90)
    keys.at(0.2, head=18, curl=28, shrug=5, blade=93)
    keys.at(0.4, head=20, curl=28, jaw=0.1, blade=88)
    keys.at(0.52, head=-14)
    keys.reach(0.7, PEERING)
    return keys


def stride(time_s: float) -> Pose:
    """A procession's long steps. The pole stays upright, and the free hand gropes ahead."""
    phase = time_s / STRIDE_S
    foot = WALK.path(STRIDE_MPS * UNITS_PER_M * STRIDE_S / BODY.size)
    return PEERING.but(
        hip=complex(-10, 166 + 5 * beat(2 * phase, 0.66)),
        lean=16 + 2 * beat(2 * phase, 0.25),
        curl=20 + 3 * beat(2 * phase, 0.4),
        neck=0,
        head=-6,
        jaw=0.9,
        near_foot=foot(phase),
        far_foot=foot(phase + 0.5),
        near_hold=complex(128, 222 + 4 * beat(2 * phase, 0.8)),
        blade=91 + 1.5 * beat(phase, 0.2),
        far_arm=Arm(-10 + 34 * beat(phase, 0.06), 36, 0, 0.15),
    )


def walk() -> Motion:
    trudge = drained_clips.walk(WALK_S, BODY.size, 0.3)

    def pose(time_s: float) -> Pose:
        hold = complex(126, 216 + 3 * beat(2 * time_s / WALK_S, 0.7))
        return trudge(time_s).but(curl=28, near_hold=hold, blade=90, **_CARRIED)

    return pose


def step() -> Motion:
    """He lifts the pole, as if to lead the way, and steps off."""
    keys = Keys(PEERING)
    keys.at(0.08, near_foot=PEERING.near_foot)
    keys.at(0.3, hip=-18 + 178j, lean=2, curl=14, near_hold=108 + 250j, near_foot=Foot(36, 36, -24))
    keys.at(0.4, far_foot=PEERING.far_foot)
    keys.reach(0.7, stride(0))
    return keys


def stagger() -> Motion:
    """A villager's stagger. The pole whips back with his chest."""
    reel = drained_clips.stagger()

    def pose(time_s: float) -> Pose:
        body = reel(time_s)
        back = REELING.lean - body.lean
        hold = REELING.near_hold + back * (-1.5 + 0.8j)
        return body.but(near_hold=hold, blade=88 + 0.4 * back, **_CARRIED)

    return pose


def fall() -> Motion:
    keys = drained_clips.collapse(REELING, LYING)
    keys.at(0.14, near_held=0, blade=100, near_arm=Arm(50, 50, 0, 1))
    keys.at(0.28, near_arm=Arm(74, 40, 0, 1), blade=140)
    keys.at(0.38, near_arm=Arm(90, 24, 0, 1), blade=172)
    return keys


def rising() -> Motion:
    keys = drained_clips.rise(LYING, PEERING)
    keys.at(0.3, near_arm=Arm(54, 30, 0, 1), blade=177, shaft=ABOVE_FIST)
    keys.at(0.55, near_arm=Arm(8, 8, 0, 1), blade=170)
    keys.at(0.8, near_arm=Arm(10, 30, 0, 1), blade=126, near_held=0, near_hold=PEERING.near_hold)
    keys.at(1.05, near_arm=Arm(30, 50, 0, 1), blade=86)
    return keys


def _parts() -> list[sheets.Part]:
    still = Clip("still", held(DOZING))
    stirring = Clip("stir", stir(), 0.7, after=still, fps=20)
    striding = Clip("rush", stride, STRIDE_S, loop=True, speed_mps=STRIDE_MPS, fps=60)
    struck = Clip("stagger", stagger(), 0.5, air=(420, 260, 0), after=stirring)
    falling = Clip("fall", fall(), 0.5, air=(0, 300j, -300j), after=struck)
    dyed = [
        still,
        Clip("walk", walk(), WALK_S, loop=True, speed_mps=WALK_MPS, fps=27),
        stirring,
        Clip("step", step(), 0.7, after=stirring, into=striding, fps=20),
    ]
    plain = [
        striding,
        Clip("gaze", held(GAZING)),
        struck,
        falling,
        Clip("downed", held(LYING), after=falling),
        Clip("rising", rising(), 1.2, after=falling, fps=20),
    ]
    dress = Dress(COSTUME, _capped, held=_pole)
    return sheets.parts_of(replace(_PLAIN, draw=_draw), dress, dyed, plain)


PARTS = _parts()


def _masks() -> Sheet:
    return sheets.masks(PARTS)


def _dye_maps() -> Sheet:
    return sheets.dye_maps(PARTS)


def _lantern(flicker: float | None) -> Frame:
    """The pivot is its ring. `flicker` is the phase of its flame, or None if it is unlit."""
    ring = 32 + 4j
    ink = Ink(64, 96, ring, 1.0, up=True)
    panes = outline("-19,-27 19,-27 14,-72 -14,-72")
    if flicker is not None:
        ink.poly(panes, "#f4701a")
        ink.disc(-53j, 15 + beat(flicker), "#ffbd4a", blur=5, atop=True)
        tip = complex(3 * beat(flicker, 0.2), -35 + 3 * beat(2 * flicker))
        ink.blob(np.r_[tip, tip, outline("6,-56 3,-66 -3,-66 -6,-56")], "#fff8dc")
    ink.ring(-5j, 5, 2.6)
    ink.poly(outline("-4,-9 4,-9 9,-18 24,-26 24,-29 -24,-29 -24,-26 -9,-18"))
    for side in (-1, 1):
        ink.stroke([side * 19 - 27j, side * 14 - 72j], 3.6)
        ink.stroke([side * 10 - 27j, side * 8 - 72j], 1.4)
    ink.poly(outline("-18,-70 18,-70 18,-75 13,-76 15,-80 -15,-80 -13,-76 -18,-75"))
    ink.box(-3, -71, 6, 7)
    return Frame(ink.image(), ring)


def _lanterns() -> Sheet:
    burning = [_lantern(frame / 6) for frame in range(6)]
    return Sheet([Tag("lantern", [_lantern(None)]), Tag("lantern_lit", burning, 10)], dither=False)


RECIPES = [
    Recipe("figures/lamplighter", _masks),
    Recipe("figures/dyes_lamplighter", _dye_maps),
    Recipe("figures/lantern", _lanterns),
]

"""The gatekeeper: his armour, his spear and the one blow he knows.

Each phase of his cycle has a silhouette of its own. Ready is compact, with the spear slanted;
the wind-up is the tallest he ever stands; in recovery he is folded over a grounded point.
"""

from functools import partial

from tools.baker.figures import anatomy, drained_clips
from tools.baker.figures.anatomy import Face, outline, profile
from tools.baker.figures.clip import Clip, Moment, sheet_of
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.garments import Cape, Skirt
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat, held
from tools.baker.figures.skeleton import Body, Skeleton
from tools.baker.figures.villagers import Costume, beard, locks
from tools.baker.ink import Ink, turn
from tools.baker.recipe import Recipe

BODY = Body(size=1.08, spine=108, neck=18, arm=1.05)
SPEAR = 400
REACH = 1.7 * UNITS_PER_M / BODY.size

_SPEARHEAD = outline("-80,3 -72,5 -69,18 -64,5 -48,10 0,0 -48,-10 -64,-5 -69,-18 -72,-5 -80,-3")
_PAULDRON = outline("-31,-8 -31,-8 -22,14 2,21 22,10 28,-8 28,-8")


def _spear_tip(bones: Skeleton) -> complex:
    return complex(bones.arms[0].fist + bones.pose.shaft * turn(bones.pose.blade))


def _trimmings(bones: Skeleton) -> list[Strand]:
    knot = _spear_tip(bones) - 84 * turn(bones.pose.blade)
    ribbons = ((58, 3), (46, 1.8), (34, 0.9))
    return [*beard(bones, 58), *(hanging("pennon", knot, -1j, n, 5, drag) for n, drag in ribbons)]


def _arms_and_armour(ink: Ink, moment: Moment) -> None:
    bones = moment.bones
    ink.blob(bones.on_head(outline("21,9 18,24 6,35 0,48 0,48 -6,35 -19,24 -22,9")))
    ink.stroke(bones.on_head(outline("-40,2 -20,10 0,13 20,13 41,7")), [1.5, 7, 8, 7, 1.5])
    ink.poly(bones.on_head(outline("-21,8 -29,-17 -10,-20 4,-10")))
    locks(ink, moment.cloth["beard"], 8, 6, 0.5)
    for plate in range(3):
        shape = _PAULDRON * (1 - plate * 0.1) - 11j * plate
        ink.blob(bones.arms[0].shoulder + shape * bones.chest)
    tip, way = _spear_tip(bones), turn(bones.pose.blade)
    ink.stroke([tip - way * SPEAR, tip - way * 60], [6, 5])
    ink.poly(tip + way * _SPEARHEAD)
    locks(ink, moment.cloth["pennon"], 3, 7, 5, 0.5)


COSTUME = Costume(
    body=BODY,
    face=Face(
        "18,-10 22,-9.5 20,-6 26.5,-4.5 24,0.5 19,5 21,8.5 18,15",
        "17.5,-9.5 19.6,-11.4 17.6,-13.6 18.8,-18 15,-21 6,-19",
        gape=24,
    ),
    trunk=profile("0,21,23 .18,20,19 .34,21,18 .58,29,23 .76,29,28 .92,19,24 1,11,14"),
    bulk=1.24,
    shoe=anatomy.BOOT * 1.04,
    skirt=Skirt(114, flare=7, front=20, back=20, stiffness=70),
    torn=0.3,
    sleeves=(16,),
    trim=_arms_and_armour,
    trimmings=_trimmings,
    trousers=0.2,
    cape=Cape(68, behind=(33, -10), flare=(10, 0), drag=(1.8, 1), draped=7),
    seed=6,
)

_STANCE = Pose(near_foot=Foot(34), far_foot=Foot(-58), near_arm=Arm(30, 70, 0, 1), near_held=1)
POST = _STANCE.but(hip=-8 + 175j, lean=2, curl=24, neck=22, head=6).but(
    near_hold=96 + 214j, blade=90, shaft=SPEAR - 214, far_arm=Arm(8, 14)
)
AT_HOME = POST.but(
    hip=-12 + 174j, lean=6, curl=36, head=46, near_hold=112 + 232j, shaft=SPEAR - 232
)
READY = _STANCE.but(hip=-14 + 160j, lean=12, curl=20, neck=2, jaw=0.3, shrug=4, blade=66).but(
    near_hold=52 + 176j, shaft=236, far_arm=Arm(40, 70, 0, 1), far_hold=76 + 230j, far_held=1
)
REARED = (
    READY.but(hip=-42 + 162j, lean=-8, curl=-4, neck=24, head=8, jaw=1, twist=-9, shrug=8)
    .but(near_hold=-110 + 378j, blade=-6, shaft=200, far_held=0, far_arm=Arm(84, 10, 14, 0.1))
    .but(near_foot=Foot(34, 34, -8))
)
LUNGE = (
    REARED.but(hip=20 + 138j, lean=24, curl=14, neck=0, head=4, twist=9, shrug=2)
    .but(near_hold=190 + 198j, blade=0, shaft=REACH - 190, far_arm=Arm(-62, 30))
    .but(near_foot=Foot(98), far_foot=Foot(-58, 0, -30))
)
LYING = drained_clips.LYING.but(near_arm=Arm(76, 12, 0, 1), blade=176, shaft=296)


def breathing(pose: Pose, cycle_s: float) -> Motion:
    """The body heaves about a spear that stays where it is."""

    def breath(time_s: float) -> Pose:
        phase = time_s / cycle_s
        return pose.but(
            hip=pose.hip + 1.5j * (beat(phase) - 1),
            curl=pose.curl - 2.5 * (beat(phase) - 1),
            head=pose.head - 3 * (beat(phase, 0.12) - beat(0, 0.12)),
        )

    return breath


def windup() -> Motion:
    """Up fast, then held, so that the tell is on show for most of its half second."""
    keys = Keys(READY)
    keys.at(0.08, hip=-18 + 156j, near_hold=70 + 250j, blade=50, far_held=0)
    keys.at(0.15, near_hold=6 + 372j, blade=14, near_foot=READY.near_foot)
    keys.at(0.26, hip=-36 + 165j, lean=-5, curl=0, near_hold=-88 + 380j, blade=-2, jaw=1)
    keys.at(0.26, far_arm=Arm(90, 14, 14, 0.1), shaft=204, near_foot=Foot(36, 22, -14))
    keys.reach(0.5, REARED)
    return keys


def thrust() -> Motion:
    keys = Keys(REARED)
    keys.at(0.035, near_hold=10 + 332j, blade=-16, near_foot=Foot(70, 20, 10))
    keys.at(0.07, hip=10 + 148j, lean=18, near_hold=136 + 244j, near_foot=LUNGE.near_foot)
    keys.reach(0.11, LUNGE)
    return keys


def recover() -> Motion:
    """The point bites the ground and he hangs on it, head down, before he can wrench it free."""
    keys = Keys(LUNGE)
    keys.at(0.14, hip=32 + 126j, lean=38, curl=38, head=48, jaw=0.6, far_arm=Arm(-4, 14, -6))
    keys.at(0.14, near_hold=160 + 104j, blade=-38, shaft=172)
    keys.at(0.3, hip=28 + 122j, curl=46, head=72, far_arm=Arm(16, 10, -6))
    keys.at(0.44, hip=24 + 128j, lean=36, curl=36, head=58, near_hold=160 + 104j, blade=-38)
    keys.at(0.58, hip=22 + 125j, lean=36, curl=40, head=62, near_hold=154 + 108j, blade=-38)
    keys.at(0.58, shaft=176, far_held=0, far_arm=Arm(8, 14), far_foot=LUNGE.far_foot)
    keys.at(0.72, hip=-12 + 152j, lean=12, curl=24, head=30, near_hold=66 + 156j, blade=8)
    keys.at(0.76, far_foot=READY.far_foot, far_held=0)
    keys.step("near_foot", 0.66, 0.86, READY.near_foot.x)
    keys.reach(0.9, READY)
    return keys


def fall() -> Motion:
    keys = drained_clips.collapse(READY, LYING)
    keys.at(0.14, near_held=0, far_held=0, blade=84)
    keys.at(0.28, near_arm=Arm(74, 40, 0, 1), blade=140)
    keys.at(0.38, near_arm=Arm(90, 24, 0, 1), blade=172)
    return keys


def rising() -> Motion:
    """He never lets go of the spear, and it comes upright with him."""
    keys = drained_clips.rise(LYING, READY)
    keys.at(0.3, near_arm=Arm(54, 30, 0, 1), blade=177, shaft=240)
    keys.at(0.55, near_arm=Arm(8, 8, 0, 1), blade=178)
    keys.at(0.8, near_arm=Arm(-10, 14, 0, 1), blade=140, near_held=0, near_hold=READY.near_hold)
    keys.at(1.05, near_arm=Arm(20, 50, 0, 1), blade=72, shaft=250, far_held=0)
    keys.at(1.05, far_hold=READY.far_hold)
    return keys


def walk(cycle_s: float) -> Motion:
    """Off duty at last, with the spear nodding ahead of him."""
    trudge = drained_clips.walk(cycle_s, BODY.size, limp=0.4)

    def pose(time_s: float) -> Pose:
        sway = beat(2 * time_s / cycle_s, 0.5)
        step, arm = trudge(time_s), Arm(30, 72 + 2 * sway, 0, 1)
        return step.but(curl=step.curl - 12, near_arm=arm, blade=83 + 1.5 * sway, shaft=230)

    return pose


def _clips() -> dict[str, list[Clip]]:
    ready = Clip("ready", breathing(READY, 1.0), 1.0, loop=True)
    rearing = Clip("windup", windup(), 0.5, after=ready)
    striking = Clip("thrust", thrust(), 0.15, air=(-500,), after=rearing)
    falling = Clip("fall", fall(), 0.5, air=(0, 300j, -300j), after=ready)
    return {
        "gatekeeper": [
            Clip("post", breathing(POST, 2.4), 2.4, loop=True),
            Clip("walk", walk(1.3), 1.3, loop=True, speed_mps=drained_clips.WALK_MPS),
            Clip("still", held(AT_HOME)),
        ],
        "gatekeeper_fight": [
            ready,
            rearing,
            striking,
            Clip("recover", recover(), 0.9, after=striking, into=ready),
            falling,
            Clip("downed", held(LYING), after=falling),
            Clip("rising", rising(), 1.2, after=falling, into=ready),
        ],
    }


FIGURE = COSTUME.figure()
SHEETS = {name: (FIGURE, clips) for name, clips in _clips().items()}
RECIPES = [Recipe(f"figures/{name}", partial(sheet_of, *cast)) for name, cast in SHEETS.items()]

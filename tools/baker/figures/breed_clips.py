"""How the arena's two breeds move. The frail one is all twitch; the heavy one is all weight."""

from dataclasses import replace

from tools.baker.figures import drained_clips
from tools.baker.figures.clip import Clip
from tools.baker.figures.drained_clips import LYING, WALK_MPS
from tools.baker.figures.gait import RUN, SCRAMBLE, WALK
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat, held

FRAIL_MPS, HEAVY_MPS = 3.9, 1.3
CREEP_S, SKITTER_S, PLOD_S, LUMBER_S = 0.8, 0.4, 1.4, 1.2

HUDDLED = Pose(-34 + 112j, 30, 62, 4, 66, near_foot=Foot(18), far_foot=Foot(-34, 0, -30)).but(
    near_arm=Arm(14, 18, -20, 0.3), far_arm=Arm(30, 100, -90, 0.3)
)
PERKED = HUDDLED.but(hip=-30 + 128j, lean=28, curl=30, neck=-14, head=-14, jaw=1, shrug=8).but(
    near_arm=Arm(-14, 104, -80, 0.1), far_arm=Arm(40, 84, -84, 0.1)
)
COWERING = HUDDLED.but(hip=-44 + 104j, lean=52, curl=42, neck=-36, head=-6, jaw=1, shrug=6).but(
    near_arm=Arm(24, 34, 20, 0.15), far_arm=Arm(46, 30, 20, 0.15)
)
LOOMING = Pose(-26 + 170j, 20, 36, 22, 50, near_foot=Foot(34), far_foot=Foot(-46)).but(
    near_arm=Arm(10, 10, 0, 0.6), far_arm=Arm(-6, 16, 0, 0.6)
)
ROUSED = LOOMING.but(hip=-22 + 164j, lean=18, curl=26, neck=24, head=-8, jaw=1, shrug=8).but(
    near_arm=Arm(16, 52, 10, 1), far_arm=Arm(-40, 50, 10, 1)
)
TOPPLED = LYING.but(hip=-12 + 28j, lean=-76, neck=-6)


def creep(size: float) -> Motion:
    """High-stepping and bent-kneed, with the hands carried like a mantis's."""
    gait = replace(WALK, lift={0: 0, 0.6: 0, 0.72: 30, 0.84: 36, 0.94: 14, 1: 0})
    foot = gait.path(WALK_MPS * UNITS_PER_M * CREEP_S / size)

    def pose(time_s: float) -> Pose:
        phase = time_s / CREEP_S
        return PERKED.but(
            hip=complex(-24, 134 + 5 * beat(2 * phase, 0.6)),
            lean=34 + 3 * beat(2 * phase, 0.2),
            curl=40,
            neck=-14 + 14 * beat(2 * phase, 0.1),
            head=10 + 7 * beat(2 * phase, 0.3),
            jaw=0.3,
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=Arm(-4 - 14 * beat(phase), 84, -76 + 14 * beat(phase, 0.2), 0.3),
            far_arm=Arm(22 + 14 * beat(phase), 72, -76 - 14 * beat(phase, 0.2), 0.3),
        )

    return pose


def skitter(size: float) -> Motion:
    """On all fours, each hand landing between two footfalls, with the face held up."""
    stride = FRAIL_MPS * UNITS_PER_M * SKITTER_S / size
    foot, paw = replace(SCRAMBLE, stance=0.38, ahead=0.42).path(stride), RUN.path(stride)

    def pose(time_s: float) -> Pose:
        phase = time_s / SKITTER_S
        near, far = paw(phase + 0.3), paw(phase + 0.8)
        return Pose(
            hip=complex(-44, 134 + 6 * beat(2 * phase, 0.86)),
            lean=60 + 4 * beat(2 * phase, 0.9),
            curl=42 + 8 * beat(2 * phase, 0.2),
            neck=-44,
            head=-8 + 5 * beat(2 * phase, 0.6),
            jaw=1,
            twist=6 * beat(phase, 0.7),
            near_foot=foot(phase)._replace(x=foot(phase).x - 40),
            far_foot=foot(phase + 0.5)._replace(x=foot(phase + 0.5).x - 40),
            near_arm=Arm(40, 40, 30 - near.lift, 0.15),
            far_arm=Arm(40, 40, 30 - far.lift, 0.15),
            near_hold=complex(96 + near.x, 10 + 0.8 * near.lift),
            far_hold=complex(96 + far.x, 10 + 0.8 * far.lift),
            near_held=1,
            far_held=1,
        )

    return pose


def twitch() -> Motion:
    """The head snaps up, cocks and snaps again, and the hands fly up after it."""
    keys = Keys(HUDDLED)
    keys.at(0.06, head=68, curl=63, neck=4)
    keys.at(0.11, head=6, curl=52, neck=-16)
    keys.at(0.24, head=8, near_arm=HUDDLED.near_arm, far_arm=HUDDLED.far_arm)
    keys.at(0.28, head=38)
    keys.at(0.38, head=36, curl=52, hip=-36 + 106j, jaw=0.1)
    keys.at(0.46, head=-28, curl=22, hip=-28 + 136j, jaw=1, near_arm=Arm(-22, 116, -60, 0))
    keys.reach(0.7, PERKED)
    return keys


def pounce(rushing: Pose) -> Motion:
    """Coils, hops with its claws flung up, and comes down on them."""
    keys = Keys(PERKED)
    keys.at(0.2, hip=-44 + 92j, lean=48, curl=36, near_arm=Arm(-50, 90, -40, 0.4))
    keys.at(0.24, near_foot=PERKED.near_foot, far_foot=PERKED.far_foot)
    keys.at(0.42, hip=-26 + 184j, lean=34, curl=14, near_foot=Foot(16, 64, -40))
    keys.at(0.42, far_foot=Foot(-84, 50, -90), near_held=0, far_held=0)
    keys.at(0.42, near_arm=Arm(92, 40, -50, 0), far_arm=Arm(122, 30, -50, 0))
    keys.at(0.42, near_hold=170 + 120j, far_hold=180 + 160j)
    keys.reach(0.7, rushing)
    return keys


def bowled(rushing: Pose) -> Motion:
    """Knocked back on its haunches with its claws up, it skids, and drops onto them again."""
    keys = Keys(rushing)
    keys.at(0.06, hip=-40 + 124j, lean=34, curl=14, neck=-30, head=-44, near_held=0.3, far_held=0.3)
    keys.at(0.06, near_foot=Foot(20, 16, 10), far_foot=Foot(-50, 12, -40))
    keys.at(0.16, hip=-46 + 100j, lean=2, curl=4, head=-64, near_held=0, far_held=0)
    keys.at(0.16, near_arm=Arm(70, 70, -50, 0), far_arm=Arm(124, 50, -40, 0))
    keys.at(0.16, near_foot=Foot(40, 4, 26), far_foot=Foot(-44, 0, -30))
    keys.at(0.3, hip=-48 + 88j, lean=22, curl=30, head=-10, near_foot=COWERING.near_foot)
    keys.at(0.3, near_arm=Arm(40, 70, -60, 0.2), far_arm=Arm(78, 60, -60, 0.2))
    keys.reach(0.5, COWERING)
    return keys


def lumber(size: float, speed_mps: float, cycle_s: float, anger: float) -> Motion:
    """Each footfall takes his whole weight, and the shoulders and fists arrive after it."""
    foot = WALK.path(speed_mps * UNITS_PER_M * cycle_s / size)

    def fist(phase: float) -> Arm:
        shoulder = -4 - (20 + 18 * anger) * beat(phase, 0.08)
        elbow = 16 + 14 * anger - (8 + 8 * anger) * beat(phase, 0.2)
        return Arm(shoulder, elbow, 6, 0.6 + 0.4 * anger)

    def pose(time_s: float) -> Pose:
        phase = time_s / cycle_s
        return Pose(
            hip=complex(
                -18 + 4 * beat(2 * phase, 0.15), 170 - 5 * anger + 7 * beat(2 * phase, 0.7)
            ),
            lean=18 + 7 * anger + 3 * beat(2 * phase, 0.3) + 3 * beat(phase, 0.15),
            curl=32 + 5 * beat(2 * phase, 0.42),
            neck=24 - 12 * anger,
            head=26 - 26 * anger + 5 * beat(2 * phase, 0.5),
            jaw=0.2 + 0.6 * anger,
            twist=-11 * beat(phase, 0.05),
            shrug=3 + 4 * beat(2 * phase, 0.85),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=fist(phase),
            far_arm=fist(phase + 0.5),
        )

    return pose


def rouse() -> Motion:
    """One huge breath, and a bellow."""
    keys = Keys(LOOMING)
    keys.at(0.14, curl=42, head=58, hip=-28 + 165j, near_arm=Arm(12, 10, 0, 0.1))
    keys.at(0.44, hip=-6 + 177j, lean=0, curl=12, head=-34, shrug=12, jaw=0.9)
    keys.at(0.48, near_arm=Arm(26, 70, 10, 1), far_arm=Arm(-54, 56, 10, 1))
    keys.reach(0.7, ROUSED)
    return keys


def stamp(rushing: Pose) -> Motion:
    """Rocks back to get one foot off the ground, and lets it drop."""
    keys = Keys(ROUSED)
    keys.at(0.05, near_foot=ROUSED.near_foot)
    keys.at(0.3, hip=-32 + 176j, lean=0, curl=20, near_foot=Foot(40, 52, -8), head=-14)
    keys.at(0.32, near_arm=Arm(44, 72, 10, 1), far_arm=Arm(-52, 44, 10, 1))
    keys.at(0.4, near_foot=Foot(54, 40, 10), far_foot=ROUSED.far_foot)
    keys.at(0.48, hip=-8 + 152j, lean=28, near_foot=Foot(rushing.near_foot.x))
    keys.at(0.55, hip=-6 + 148j, curl=42, head=16, far_foot=Foot(ROUSED.far_foot.x, 0, -24))
    keys.at(0.62, far_foot=Foot(-60, 6, -34))
    keys.reach(0.7, rushing)
    return keys


def _cast(still: Pose, stir: Motion, step: Motion, walk: Clip, rush: Clip) -> list[Clip]:
    waiting = Clip("still", held(still))
    stirring = Clip("stir", stir, 0.7, after=waiting)
    stepping = Clip("step", step, 0.7, after=stirring, into=rush)
    return [waiting, walk, stirring, stepping, rush, drained_clips.blown()]


def _felled(before: Clip, lying: Pose) -> list[Clip]:
    standing = before.motion(before.seconds)
    motion = drained_clips.collapse(standing, lying)
    if standing.hip.imag < 128:  # it is lower than a collapse begins
        motion.at(0.12, hip=-30 + 90j, lean=20)
        motion.at(0.2, hip=-18 + 58j)
    falling = Clip("fall", motion, 0.5, air=(0, 300j, -300j), after=before)
    return [falling, Clip("downed", held(lying), after=falling)]


def frail(size: float) -> list[Clip]:
    walk = Clip("walk", creep(size), CREEP_S, loop=True, speed_mps=WALK_MPS)
    rush = Clip("rush", skitter(size), SKITTER_S, loop=True, speed_mps=FRAIL_MPS)
    struck = Clip("stagger", bowled(rush.motion(0)), 0.5, after=rush)
    upright = _cast(HUDDLED, twitch(), pounce(rush.motion(0)), walk, rush)
    return [*upright, struck, *_felled(struck, LYING)]


def heavy(size: float) -> list[Clip]:
    walk = Clip("walk", lumber(size, WALK_MPS, PLOD_S, 0), PLOD_S, True, WALK_MPS, fps=30)
    rush = Clip("rush", lumber(size, HEAVY_MPS, LUMBER_S, 1), LUMBER_S, True, HEAVY_MPS, fps=35)
    upright = _cast(LOOMING, rouse(), stamp(rush.motion(0)), walk, rush)
    return [*upright, *_felled(Clip("roused", held(ROUSED)), TOPPLED)]

"""How the prince moves: tired, wary and quick when he must be.

Standing and guarding share their footprints, and every action starts and ends on them, so he
never skates from one clip to the next. The far arm is the game's to draw; `flame` leads it.
"""

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import RUN, WALK
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat

WALK_MPS, WALK_S = 1.4, 1.0
RUN_MPS, RUN_S = 3.4, 2 / 3
CUT_S = (0.12, 0.22)


def grip(shoulder: float, elbow: float, wrist: float = 0) -> Arm:
    return Arm(shoulder, elbow, wrist, grip=1)


STAND = Pose(-8 + 178j, 1, 9, 12, 4, near_foot=Foot(32), far_foot=Foot(-36)).but(
    near_arm=grip(-3, 22), blade=-50
)
GUARD = STAND.but(hip=-12 + 164j, lean=9, curl=6, neck=4, head=0, twist=-3, shrug=2).but(
    near_arm=grip(-16, 84), blade=30, flame=114 + 142j
)
APEX = STAND.but(hip=178j, lean=12, curl=12, head=4, near_arm=grip(-34, 52), blade=-38).but(
    near_foot=Foot(44, 58, -16), far_foot=Foot(-52, 58, -70), flame=146 + 196j
)
TOUCHDOWN = STAND.but(hip=-10 + 180j, lean=12, curl=14, head=26, shrug=8, flame=152 + 226j).but(
    near_foot=Foot(34, 0, -22), far_foot=Foot(-40, 10, -44), near_arm=grip(-52, 50), blade=-44
)


def breathing(pose: Pose, cycle_s: float, depth: float) -> Motion:
    """Starts exactly on `pose`, so that actions can hand back to it."""

    def breath(time_s: float) -> Pose:
        def swell(lag: float) -> float:
            return depth * (beat(0, lag) - beat(time_s / cycle_s, lag))

        return pose.but(
            hip=pose.hip + (0.8 - 0.7j) * swell(0),
            curl=pose.curl - 1.6 * swell(0.05),
            shrug=pose.shrug + 1.1 * swell(0.08),
            head=pose.head - 1.1 * swell(0.18),
            near_arm=pose.near_arm._replace(elbow=pose.near_arm.elbow + 1.5 * swell(0.15)),
            blade=pose.blade + 1.4 * swell(0.25),
            flame=pose.flame + (0.6 + 1.8j) * swell(0.2),
        )

    return breath


IDLE = Clip("idle", breathing(STAND, 2.0, 1), 2.0, loop=True)


def walk() -> Motion:
    """Soft-kneed: he sinks onto each step, and the shoulders, sword and torch follow in turn."""
    foot = WALK.path(WALK_MPS * UNITS_PER_M * WALK_S)

    def pose(time_s: float) -> Pose:
        phase = time_s / WALK_S
        return Pose(
            hip=complex(-6 + 2 * beat(2 * phase, 0.1), 175.5 + 4.6 * beat(2 * phase, 0.62)),
            lean=4 + 1.6 * beat(2 * phase, 0.2),
            curl=6 + 2 * beat(2 * phase, 0.34),
            neck=9,
            head=1 + 1.6 * beat(2 * phase, 0.48),
            twist=-6 * beat(phase, 0.02),
            shrug=1.2 * beat(2 * phase, 0.8),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=grip(-4 - 17 * beat(phase, 0.04), 28 - 10 * beat(phase, 0.15)),
            blade=-42 - 13 * beat(phase, 0.18),
            flame=complex(110 + 9 * beat(phase, 0.08), 150 + 4 * beat(2 * phase, 0.75)),
        )

    return pose


def run() -> Motion:
    foot = RUN.path(RUN_MPS * UNITS_PER_M * RUN_S)

    def pose(time_s: float) -> Pose:
        phase = time_s / RUN_S
        swing = 14 * beat(phase, 0.98)  # the torch rises as the sword comes forward under it
        return Pose(
            hip=complex(-8, 171 + 8 * beat(2 * phase, 0.78)),
            lean=15 + 2.5 * beat(2 * phase, 0.3),
            curl=8 + 3 * beat(2 * phase, 0.42),
            neck=0,
            head=2 + 2 * beat(2 * phase, 0.55),
            twist=-8 * beat(phase, 0.9),
            shrug=2 * beat(2 * phase, 0.95),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=grip(-18 - 34 * beat(phase, 0.9), 62 - 14 * beat(phase, 0.02)),
            blade=-32 - 15 * beat(phase, 0.02),
            flame=complex(150 + 10 * beat(phase, 0.92), 202 + 7 * beat(2 * phase, 0.92) - swing),
        )

    return pose


def jump() -> Motion:
    """The rules have already launched him, so it opens on the push and folds toward the apex."""
    keys = Keys(STAND.but(hip=-2 + 166j, lean=14, far_foot=Foot(-36, 0, -24)))
    keys.at(0.08, hip=188j, lean=8, curl=-4, head=-10, shrug=5, flame=120 + 146j)
    keys.at(0.08, near_foot=Foot(34, 34, -36), far_foot=Foot(-50, 6, -70))
    keys.at(0.12, near_arm=grip(-40, 36), blade=-58)
    keys.at(0.24, near_foot=Foot(46, 68, -28), far_foot=Foot(-70, 26, -84), curl=2, head=-6)
    keys.reach(0.45, APEX)
    return keys


def fall() -> Motion:
    """One foot feels for the ground while his arms float apart, the torch up and the sword back."""
    keys = Keys(APEX)
    keys.at(0.22, near_foot=Foot(62, 20, -20), far_foot=Foot(-66, 62, -84), head=24, shrug=6)
    keys.at(0.28, near_arm=grip(-66, 52), blade=-50, flame=156 + 236j)
    keys.reach(0.45, TOUCHDOWN)
    return keys


def land() -> Motion:
    keys = Keys(TOUCHDOWN)
    keys.at(0.035, near_foot=STAND.near_foot, far_foot=STAND.far_foot)
    keys.at(0.05, hip=-14 + 142j, lean=20, curl=18, head=20, shrug=-2, flame=146 + 140j)
    keys.at(0.07, near_arm=grip(4, 30), blade=-34)
    keys.reach(0.15, STAND)
    return keys


def roll() -> Motion:
    """A dive into a ball wrapped in the cloak, under the torch. The sword points at the camera."""
    tuck = Pose(
        -44 + 54j, 16, 88, 26, 128, near_foot=Foot(-18, 8, -20), far_foot=Foot(-26, 12, -30)
    )
    tuck = tuck.but(near_arm=grip(-6, 96), blade=-10, shaft=34, cling=1)
    keys = Keys(STAND.but(hip=-10 + 170j, lean=10, curl=10, flame=150 + 160j))
    keys.at(0.06, hip=-30 + 124j, lean=48, curl=44, head=56, near_arm=grip(44, 40), spin=8)
    keys.at(0.06, near_foot=Foot(10, 2, -24), far_foot=Foot(-84, 14, -70), blade=-14, cling=0.5)
    keys.at(0.1, hip=-44 + 90j, near_foot=Foot(-70, 8, -60), far_foot=Foot(-104, 22, -80))
    keys.at(0.1, spin=62, cling=0.9, shaft=50)
    keys.at(0.06, flame=190 + 180j)
    keys.reach(0.15, tuck.but(spin=140, flame=110 + 190j))
    keys.reach(0.28, tuck.but(spin=290, flame=80 + 170j))
    keys.at(0.36, flame=180 + 150j)
    keys.at(0.34, spin=352, hip=-36 + 72j, near_foot=Foot(32, 2, 6), far_foot=Foot(-30, 4, -36))
    keys.at(0.34, lean=26, curl=50, head=50, cling=0.6, shaft=90)
    keys.at(0.38, spin=360, hip=-20 + 116j, lean=28, near_foot=STAND.near_foot, cling=0)
    keys.reach(0.45, STAND.but(hip=-8 + 166j, lean=12, spin=360, near_arm=grip(-8, 44), blade=-30))
    keys.at(0.45, flame=136 + 152j)
    return keys


def _cut() -> Keys:
    """What a hit and a miss share: they part only once the blade has passed."""
    keys = Keys(GUARD)
    keys.at(0.035, near_arm=grip(44, 100), blade=96, hip=-14 + 162j)
    keys.at(0.07, near_arm=grip(142, 80), blade=164, lean=-3)
    keys.at(0.115, hip=-20 + 169j, lean=-7, curl=-12, twist=-9, shrug=7, head=-4)
    keys.at(0.115, near_arm=grip(196, 50), blade=204, flame=104 + 166j)
    keys.at(0.135, near_arm=grip(186, 36), blade=164)
    keys.at(0.167, hip=158j, lean=7, curl=2, near_arm=grip(140, 16), blade=78)
    keys.at(0.2, hip=4 + 142j, lean=17, curl=8, twist=7, near_arm=grip(82, 8, -8), blade=-2)
    keys.at(0.2, jaw=0.5, shrug=0)
    keys.at(0.235, hip=12 + 133j, lean=25, curl=16, twist=10, head=8, flame=128 + 110j)
    keys.at(0.235, near_arm=grip(46, 4, -14), blade=-40, jaw=0.5, shrug=0)
    keys.at(0.27, hip=16 + 130j, lean=28, curl=19, twist=10, head=13, flame=140 + 104j)
    keys.at(0.27, near_arm=grip(26, 6, -14), blade=-40, shaft=136)
    keys.step("near_foot", 0.04, 0.165, 74, 18)
    keys.step("far_foot", 0.14, 0.2, -92, 7)
    keys.at(0.2, far_foot=Foot(-92, 0, -24))
    keys.at(0.235, far_foot=Foot(-92, 0, -30))
    keys.at(0.27, far_foot=Foot(-92, 0, -34))
    return keys


def swing() -> Motion:
    keys = _cut()
    keys.at(0.33, hip=14 + 138j, lean=24, near_arm=grip(8, 22), blade=-42)
    keys.step("far_foot", 0.31, 0.4, GUARD.far_foot.x, 8)
    keys.step("near_foot", 0.4, 0.5, GUARD.near_foot.x, 8)
    keys.reach(0.5, GUARD)
    return keys


def miss() -> Motion:
    """With nothing to stop it, the sword drags him onto one leg."""
    keys = _cut()
    keys.at(0.3, far_foot=Foot(-92, 0, -50), shaft=100)
    keys.at(0.37, hip=50 + 148j, lean=44, curl=22, head=40, near_arm=grip(-14, 8), blade=-128)
    keys.at(0.37, far_foot=Foot(-86, 30, -84), flame=216 + 108j, shaft=92)
    keys.at(0.48, hip=58 + 156j, lean=50, curl=14, head=30, near_arm=grip(-52, 14), blade=-164)
    keys.at(0.48, far_foot=Foot(-104, 70, -110), flame=238 + 140j, jaw=0.6, shaft=136)
    keys.at(0.62, hip=22 + 152j, lean=26, curl=14, head=6, far_foot=Foot(-36, 0, -24))
    keys.at(0.64, near_arm=grip(-28, 40), blade=-76, shaft=104)
    keys.at(0.7, far_foot=GUARD.far_foot)
    keys.step("near_foot", 0.64, 0.78, GUARD.near_foot.x, 10)
    keys.reach(0.8, GUARD)
    return keys


def shoved() -> Motion:
    """Folded round the blow and off his feet, then skidding low until he can stand."""
    keys = Keys(GUARD)
    keys.at(0.05, hip=-26 + 176j, lean=14, curl=34, head=34, jaw=1, shrug=8, flame=122 + 196j)
    keys.at(0.06, near_foot=Foot(52, 18, 10), far_foot=Foot(4, 12, -40))
    keys.at(0.06, near_arm=grip(60, 24), blade=30)
    keys.at(0.17, hip=-26 + 174j, lean=-14, curl=6, head=-22, near_arm=grip(84, 34), blade=72)
    keys.at(0.17, near_foot=Foot(62, 30, 24), far_foot=Foot(-34, 20, -24), flame=76 + 226j)
    keys.at(0.27, hip=-24 + 146j, lean=6, near_foot=Foot(32, 10, 0), far_foot=Foot(-84, 0, -20))
    keys.at(0.32, near_foot=GUARD.near_foot)
    keys.at(0.38, hip=-24 + 122j, lean=34, curl=22, head=26, far_foot=Foot(-84, 0, -36))
    keys.at(0.4, near_arm=grip(10, 34), blade=-22, jaw=0.4, flame=124 + 104j)
    keys.step("far_foot", 0.45, 0.58, GUARD.far_foot.x, 10)
    keys.reach(0.6, GUARD)
    return keys


def death() -> Motion:
    """Driven back a pace, he drops to his knees, stays there a breath, and pitches forward."""
    keys = Keys(GUARD)
    keys.at(0.08, hip=-26 + 170j, lean=-12, curl=-16, head=-42, jaw=1, shrug=7, flame=70 + 220j)
    keys.at(0.12, near_arm=grip(62, 44), blade=62)
    keys.step("far_foot", 0.02, 0.18, -126)
    keys.step("near_foot", 0.14, 0.32, -112)
    keys.at(0.28, hip=-76 + 158j, lean=-4, curl=6, head=-24, near_arm=grip(20, 30), blade=-14)
    keys.at(0.3, flame=40 + 170j, far_foot=Foot(-126))
    keys.at(0.48, near_foot=Foot(-112, 0, -76), far_foot=Foot(-126, 0, -76))
    keys.at(0.48, hip=-34 + 92j, lean=2, curl=10, head=-14, shrug=-3)
    keys.at(0.56, hip=-40 + 87j, curl=34, head=44, near_arm=grip(6, 14), blade=-22, jaw=0.4)
    keys.at(0.72, hip=-26 + 93j, lean=12, curl=34, head=52, flame=84 + 60j, cling=0, shaft=136)
    keys.at(0.88, hip=30 + 82j, lean=48, curl=20, head=42, near_arm=grip(22, 30), blade=-10)
    keys.at(0.88, near_foot=Foot(-112, 0, -76), far_foot=Foot(-126, 0, -76), cling=0.2)
    keys.at(1.0, hip=82 + 22j, lean=88, curl=4, neck=0, head=76, flame=270 + 24j)
    keys.at(1.0, near_arm=grip(70, 24), blade=0, shaft=112)
    keys.at(1.07, hip=84 + 26j, lean=84, head=66, near_foot=Foot(-126, 22, -124))
    keys.at(1.2, hip=84 + 20j, lean=88, curl=4, head=84, cling=0.8, flame=300 + 12j)
    keys.at(1.2, near_foot=Foot(-138, 4, -150), far_foot=Foot(-130, 4, -118))
    keys.at(1.2, near_arm=grip(74, 16), blade=-2)
    return keys


def take() -> Motion:
    """Down on his haunches, with two fingers of the sword hand."""
    keys = Keys(STAND)
    keys.at(0.07, head=34)
    keys.at(0.17, hip=-30 + 92j, lean=44, curl=40, head=52, near_arm=grip(14, 6), blade=-4)
    keys.at(0.17, far_foot=Foot(-36, 0, -36), flame=150 + 84j, twist=8)
    keys.at(0.22, hip=-30 + 90j, lean=44, curl=40, near_arm=grip(8, 16), blade=0)
    keys.at(0.32, head=30, near_arm=grip(-6, 54), blade=-20, far_foot=STAND.far_foot)
    keys.reach(0.4, STAND)
    return keys


def pin() -> Motion:
    """He drives the nail with the pommel."""
    keys = Keys(STAND)
    keys.at(0.14, hip=-12 + 178j, lean=-2, curl=2, head=-6, near_arm=grip(34, 104), blade=-74)
    keys.at(0.23, hip=12 + 173j, lean=9, curl=8, twist=8, near_arm=grip(84, 20), blade=-86)
    keys.at(0.23, far_foot=Foot(-36, 0, -16), flame=92 + 142j)
    keys.at(0.33, hip=13 + 173j, lean=9, head=8, near_arm=grip(78, 28), blade=-84)
    keys.reach(0.5, STAND)
    return keys


def clips() -> dict[str, list[Clip]]:
    """His clips, by the sheet they share."""
    guard = Clip("guard", breathing(GUARD, 1.2, 1.3), 1.2, loop=True, fps=25)
    walking = Clip("walk", walk(), WALK_S, loop=True, speed_mps=WALK_MPS)
    rising = Clip("jump", jump(), 0.45, air=(-500 - 800j, -450), after=walking)
    falling = Clip("fall", fall(), 0.45, air=(-450 + 700j, -400 + 1500j), after=rising, fps=24)
    # A tenth of a second apart: the lunge throws the cloak out behind him.
    gust = (0, -200, -900 + 500j, -300, 0, 0)
    return {
        "prince": [IDLE, walking, Clip("run", run(), RUN_S, loop=True, speed_mps=RUN_MPS)],
        "prince_moves": [
            rising,
            falling,
            Clip("land", land(), 0.15, after=falling, into=IDLE),
            Clip("roll", roll(), 0.45, air=(-600,), after=walking, into=walking),
            Clip("take", take(), 0.4, after=IDLE, into=IDLE),
            Clip("pin", pin(), 0.5, after=IDLE, into=IDLE, fps=24),
        ],
        "prince_fight": [
            guard,
            Clip("swing", swing(), 0.5, air=gust, after=guard, into=guard, smear_s=CUT_S),
            Clip("miss", miss(), 0.8, air=(*gust, 0, 0, 0), after=guard, into=guard, smear_s=CUT_S),
            Clip("shoved", shoved(), 0.6, air=(260 + 200j, 100, 0), after=guard, into=guard),
            Clip("death", death(), 1.2, after=guard),
        ],
    }

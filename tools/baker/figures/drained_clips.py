"""How the Drained move: as if worked by someone who has only heard how people do it.

At rest they hang from the shoulders. What starts a movement is never the part that should: the
head comes up in jerks, and a fallen body is lifted by the hips.
"""

from dataclasses import dataclass

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import DRAG, SCRAMBLE, SHUFFLE
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat, held

WALK_MPS, RUSH_MPS = 1.0, 2.6


@dataclass(frozen=True)
class Manner:
    """One villager's carriage. Cycles differ, so that a crowd never falls into step."""

    walk_s: float
    rush_s: float
    limp: float  # from 0 to 1
    lunge: float  # the lean of the rush
    near_reach: Arm  # about which each arm swings in the rush
    far_reach: Arm
    flail: float  # how far they swing


SLUMP = Pose(-6 + 176j, 5, 50, 24, 62, near_foot=Foot(20), far_foot=Foot(-28)).but(
    near_arm=Arm(4, 7, -6), far_arm=Arm(13, 12, -4, 0.5)
)
MOONSTRUCK = Pose(4 + 180j, 1, 14, -8, -50, 0.7, near_foot=Foot(12), far_foot=Foot(-12)).but(
    near_arm=Arm(10, 8, -8, 0.2), far_arm=Arm(22, 16, 8, 0.2), shrug=-4
)
HALF_WAVE = Pose(4 + 178j, 2, 34, 4, 4, 0.3, near_foot=Foot(26), far_foot=Foot(-40, 0, -22)).but(
    near_arm=Arm(-2, 9, -8), far_arm=Arm(62, 72, -52, 0.3)
)
BOWED = Pose(-20 + 164j, 22, 62, 10, 84, near_foot=Foot(20), far_foot=Foot(-30)).but(
    near_arm=Arm(2, 2, -4, 0.3), far_arm=Arm(14, 4, -8, 0.5), shrug=4
)
STARE = SLUMP.but(hip=-16 + 168j, lean=13, curl=31, neck=6, head=-7, jaw=0.7, shrug=7).but(
    near_arm=Arm(-4, 30, -8, 0.1), far_arm=Arm(14, 34, 6, 0.2)
)
REELING = Pose(-12 + 156j, 14, 28, 4, 16, 0.8, near_foot=Foot(38), far_foot=Foot(-52)).but(
    near_arm=Arm(22, 34, -14), far_arm=Arm(46, 30, -10)
)
LYING = Pose(-12 + 20j, -82, -8, 12, -96, 0.7, near_foot=Foot(92), far_foot=Foot(174, 0, 58)).but(
    near_arm=Arm(72, 30, -14, 0.5), far_arm=Arm(-78, -14, -10, 0.6)
)
RISEN = STARE.but(hip=-2 + 169j, lean=18, curl=28, neck=0, near_foot=Foot(40), far_foot=Foot(-38))


def swing() -> Motion:
    """Tall: both fists climb overhead, hang there, and drop."""
    struck = Pose(-20 + 160j, 24, 40, 6, 52, near_foot=Foot(-42), far_foot=Foot(36))
    struck = struck.but(near_arm=Arm(34, 10, -16, 1), far_arm=Arm(42, 6, -16, 1))
    keys = Keys(struck)
    keys.at(0.08, hip=-22 + 155j, curl=48, near_arm=Arm(36, 22, 0, 1), far_arm=Arm(44, 18, 0, 1))
    keys.at(0.16, head=66, lean=26)
    keys.at(0.32, hip=-18 + 162j, curl=42, near_arm=Arm(30, 20, -8, 1), far_arm=Arm(38, 14, -8, 1))
    keys.at(0.72, hip=-4 + 176j, lean=6, curl=20, neck=16, head=44)
    keys.at(0.72, near_arm=Arm(84, 30, -24, 1), far_arm=Arm(98, 16, -24, 1))
    keys.at(1.1, hip=6 + 180j, lean=-4, curl=6, neck=46, head=42, shrug=9)
    keys.at(1.1, near_arm=Arm(168, 34, 10, 1), far_arm=Arm(190, 2, 10, 1))
    keys.at(1.34, hip=8 + 181j, lean=-5, curl=-2, neck=54, head=38, shrug=11)
    keys.at(1.37, near_arm=Arm(180, 52, 24, 1), far_arm=Arm(204, 16, 24, 1))
    keys.at(1.49, lean=12, curl=18, head=30, near_arm=Arm(132, 20, 20, 1))
    keys.at(1.49, far_arm=Arm(140, 12, 20, 1))
    keys.reach(1.6, struck)
    return keys


def haul() -> Motion:
    """Leaning back on braced legs: reaches far out, then heaves, one hand after the other."""
    out = Pose(2 + 158j, 16, 26, 0, 14, near_foot=Foot(66, 0, 0), far_foot=Foot(-58))
    out = out.but(near_arm=Arm(74, 10, 0, 0.3), far_arm=Arm(88, 4, 6, 0.1))
    keys = Keys(out)
    keys.at(0.16, hip=4 + 155j, near_arm=Arm(76, 6, 0, 1), far_arm=Arm(84, 2, 0, 1), head=26)
    keys.at(0.16, lean=17, near_foot=Foot(66))
    keys.at(0.6, hip=-42 + 138j, lean=-16, curl=12, head=20, near_foot=Foot(66, 0, 24))
    keys.at(0.6, near_arm=Arm(64, 14, 0, 1), far_arm=Arm(80, 4, 0, 1), shrug=5)
    keys.at(0.92, hip=-50 + 132j, lean=-22, curl=4, head=-26, jaw=0.7, near_arm=Arm(6, 76, 0, 1))
    keys.at(1.0, far_arm=Arm(70, 16, 0, 1))
    keys.at(1.22, hip=-47 + 135j, lean=-20, curl=7, head=-32, near_arm=Arm(60, 44, -16, 0.3))
    keys.at(1.3, far_arm=Arm(14, 72, 0, 1), near_foot=Foot(66, 0, 22))
    keys.at(1.56, lean=-6, curl=24, near_arm=Arm(82, 20, 4, 0.1), far_arm=Arm(46, 62, -20, 0.4))
    keys.at(1.7, near_foot=Foot(66))
    keys.reach(2.0, out)
    return keys


def sweep(time_s: float) -> Pose:
    """Bent double: both arms swing low over the ground, and the body rocks after them."""
    phase = time_s / 1.4
    return Pose(
        hip=complex(-26 + 13 * beat(phase, 0.95), 152 + 4 * beat(2 * phase, 0.1)),
        lean=46 - 6 * beat(phase),
        curl=46 - 8 * beat(phase, 0.05),
        neck=0,
        head=72 - 14 * beat(phase, 0.14),
        twist=7 * beat(phase),
        near_foot=Foot(-52, 0, -8 - 8 * beat(phase, 0.95)),
        far_foot=Foot(26),
        near_arm=Arm(14 + 30 * beat(phase, 0.04), 14 + 10 * beat(phase, 0.16), 0, 0.6),
        far_arm=Arm(26 + 28 * beat(phase, 0.07), 8 + 7 * beat(phase, 0.2), 0, 0.6),
    )


def walk(cycle_s: float, size: float, limp: float) -> Motion:
    """A trudge that drops onto the good leg and drags the other after it."""
    stride = WALK_MPS * UNITS_PER_M * cycle_s / size
    good, bad = SHUFFLE.path(stride), (DRAG if limp > 0.5 else SHUFFLE).path(stride)

    def pose(time_s: float) -> Pose:
        phase = time_s / cycle_s
        bob = 3.5 * beat(2 * phase, 0.6) + 3.5 * limp * beat(phase, 0.24)
        return Pose(
            hip=complex(-6 + 5 * limp * beat(phase, 0.1), 173 + bob),
            lean=8 + 2 * beat(2 * phase, 0.25) + 4 * limp * beat(phase, 0.68),
            curl=36 + 3 * beat(2 * phase, 0.4),
            head=28 + 4 * beat(2 * phase, 0.55) + 7 * limp * beat(phase, 0.82),
            jaw=0.2,
            twist=-4 * beat(phase),
            near_foot=good(phase),
            far_foot=bad(phase + 0.5),
            near_arm=Arm(6 - 8 * beat(phase, 0.12), 10 - 6 * beat(phase, 0.26), -6),
            far_arm=Arm(12 + 11 * beat(phase, 0.12), 12 + 7 * beat(phase, 0.26), -6),
        )

    return pose


def rush(manner: Manner, size: float) -> Motion:
    """Headlong and lopsided, with the face held dead level on its quarry."""
    foot = SCRAMBLE.path(RUSH_MPS * UNITS_PER_M * manner.rush_s / size)

    def claw(reach: Arm, phase: float) -> Arm:
        shoulder = reach.shoulder - manner.flail * beat(phase, 0.95)
        elbow = reach.elbow + 0.6 * manner.flail * beat(phase, 0.12)
        return Arm(shoulder, elbow, 18 * beat(phase, 0.6), 0.4 + 0.3 * beat(phase, 0.8))

    def pose(time_s: float) -> Pose:
        phase = time_s / manner.rush_s
        lurch = manner.limp * beat(phase, 0.68)
        return Pose(
            hip=complex(-12, 160 + 7 * beat(2 * phase, 0.86) - 5 * lurch),
            lean=manner.lunge + 3 * beat(2 * phase, 0.3) + 5 * lurch,
            curl=26 + 4 * beat(2 * phase, 0.45),
            neck=-14,
            head=-4 + 3 * beat(2 * phase, 0.6),
            jaw=0.85 + 0.15 * beat(2 * phase, 0.5),
            twist=-7 * beat(phase),
            shrug=5,
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_arm=claw(manner.near_reach, phase),
            far_arm=claw(manner.far_reach, phase + 0.5),
        )

    return pose


def stir() -> Motion:
    """The fingers know first. Then the head comes up, in three jerks."""
    keys = Keys(SLUMP)
    keys.at(0.1, head=65, near_arm=Arm(4, 9, 6, 0.05), far_arm=Arm(13, 12, -4, 0.5))
    keys.at(0.16, head=42, curl=45, neck=19, far_arm=Arm(14, 16, 8, 0.05))
    keys.at(0.3, head=44, curl=45, neck=19, shrug=0, hip=-7 + 176j)
    keys.at(0.36, head=18, curl=38, neck=12, shrug=4, near_arm=Arm(2, 16, -10, 0.6))
    keys.at(0.5, head=20, curl=38, neck=12, jaw=0.1)
    keys.at(0.56, head=-13, curl=29, shrug=7)
    keys.reach(0.7, STARE)
    return keys


def step(rushing: Pose) -> Motion:
    """Draws itself up, lifts one knee too high, and falls forward onto it."""
    keys = Keys(STARE)
    keys.at(0.06, near_foot=STARE.near_foot)
    keys.at(0.24, hip=-20 + 178j, lean=6, curl=26, head=-8, shrug=10, near_foot=Foot(34, 50, -38))
    keys.at(0.28, near_arm=Arm(22, 70, -40, 0.2), far_arm=Arm(48, 64, -34, 0.2), jaw=0.7)
    keys.at(0.38, near_foot=Foot(54, 30, -6), far_foot=STARE.far_foot)
    keys.at(0.48, hip=-4 + 158j, lean=22, near_foot=Foot(rushing.near_foot.x), jaw=1)
    keys.at(0.55, hip=-4 + 151j, curl=34, head=2, far_foot=Foot(STARE.far_foot.x, 0, -34))
    keys.reach(0.7, rushing)
    return keys


def stagger() -> Motion:
    """The chest goes first and the head whips after; the feet scramble back to catch it."""
    keys = Keys(REELING.but(hip=165j, lean=6, curl=10, head=20))
    keys.at(0.05, hip=-4 + 168j, lean=-14, curl=-8, head=6, jaw=1, near_foot=Foot(58, 8, 20))
    keys.at(0.05, near_arm=Arm(64, 24, 20, 0.1), far_arm=Arm(92, 26, 24, 0.1))
    keys.at(0.05, far_foot=Foot(-30, 10, -30))
    keys.at(0.14, hip=-12 + 166j, lean=-20, curl=-20, neck=-6, head=-56, far_foot=Foot(-66, 0, -12))
    keys.at(0.16, near_arm=Arm(52, 50, 20, 0.1), far_arm=Arm(128, 34, 20, 0.1))
    keys.at(0.16, near_foot=Foot(52, 22, 0))
    keys.at(0.28, hip=-16 + 164j, lean=-8, curl=2, head=-38, near_foot=Foot(-30, 0, -14))
    keys.at(0.28, far_foot=Foot(16, 0, 8))
    keys.at(0.3, near_arm=Arm(-14, 44, 0, 0.2), far_arm=Arm(92, 52, -10, 0.2))
    keys.at(0.36, far_foot=Foot(-8, 18, -24), near_foot=Foot(10))
    keys.at(0.44, hip=-16 + 153j, far_foot=Foot(-60))
    keys.reach(0.5, REELING)
    return keys


def collapse(standing: Pose, lying: Pose) -> Keys:
    """Half a second from `standing` to `lying`: the knees go, then the seat, back and head land."""
    keys = Keys(standing)
    keys.at(0.12, hip=-8 + 128j, lean=4, curl=26, head=34, near_foot=standing.near_foot)
    keys.at(0.12, far_foot=Foot(standing.far_foot.x, 0, -24))
    keys.at(0.2, hip=-14 + 82j, far_foot=Foot(30, 12, -20))
    keys.at(0.28, hip=-14 + 22j, lean=-40, curl=34, head=14, near_foot=Foot(78, 14, 20))
    keys.at(0.28, near_arm=Arm(84, 30, 20, 0.2), far_arm=Arm(116, 30, 20, 0.2))
    keys.at(0.37, hip=-13 + 24j, lean=-82, curl=-4, head=-52, far_foot=Foot(160, 30, 40))
    keys.at(0.38, near_arm=Arm(112, 34, 20, 0.2), far_arm=Arm(196, 30, 20, 0.2))
    keys.at(0.43, lean=-80, curl=0, head=-104, near_foot=lying.near_foot)
    overhead = lying.far_arm._replace(shoulder=lying.far_arm.shoulder + 360)
    keys.reach(0.5, lying.but(far_arm=overhead))
    return keys


def rise(lying: Pose, standing: Pose) -> Keys:
    """Hoisted by the hips into a backbend, head trailing, until the spine whips upright."""
    keys = Keys(lying)
    keys.at(0.06, curl=-22, lean=-70, hip=-12 + 22j, head=-116, jaw=1)
    keys.at(0.14, curl=-10, lean=-80, hip=-12 + 21j, head=-100, far_foot=Foot(150, 1, 30))
    keys.step("near_foot", 0.12, 0.32, standing.near_foot.x, 6)
    keys.at(0.3, hip=-16 + 50j, lean=-84, curl=-20, head=-120, far_foot=Foot(50, 5, -10))
    keys.at(0.3, near_arm=Arm(54, 30, 0, 0.2), far_arm=Arm(-60, -6, -10, 0.2))
    keys.at(0.46, hip=-2 + 112j, lean=-68, curl=-40, neck=-16, head=-150)
    keys.at(0.46, far_foot=Foot(standing.far_foot.x, 0, -34))
    keys.at(0.55, hip=2 + 116j, lean=-66, near_arm=Arm(8, 8, 0, 0.2), far_arm=Arm(-18, 4, 0, 0.2))
    keys.at(0.72, hip=26 + 152j, lean=-38, curl=-52, head=-136, far_foot=standing.far_foot)
    keys.at(0.8, near_arm=Arm(-18, 4, -10, 0.1), far_arm=Arm(-28, 2, -10, 0.1))
    keys.at(0.87, hip=18 + 172j, lean=-12, curl=-32, neck=-20, head=-104)
    keys.at(0.99, hip=-4 + 166j, lean=20, curl=42, neck=20, head=20)
    keys.at(1.05, head=62, curl=46, jaw=0.3, near_arm=Arm(26, 16, 8), far_arm=Arm(38, 18, 8))
    keys.at(1.11, head=54)
    keys.at(1.16, head=standing.head - 6)
    keys.reach(1.2, standing)
    return keys


def blown() -> Clip:
    """Plucked up by the middle: the back arches, and head and limbs trail loose behind it."""
    cycle_s = 0.6

    def pose(time_s: float) -> Pose:
        def flap(lag: float) -> float:
            return beat(time_s / cycle_s, lag)

        return Pose(
            hip=205j,
            lean=-10 + 4 * flap(0),
            curl=-34 + 8 * flap(0.1),
            neck=-10,
            head=-62 + 14 * flap(0.25),
            jaw=1,
            near_foot=Foot(46 + 20 * flap(0.1), 62 + 12 * flap(0.3), -44),
            far_foot=Foot(-84 - 18 * flap(0.2), 68 + 14 * flap(0.9), -104),
            near_arm=Arm(62 + 16 * flap(0.2), 34 + 18 * flap(0.4), -24 + 20 * flap(0.6), 0.15),
            far_arm=Arm(122 + 16 * flap(0.6), 26 + 16 * flap(0.8), 20 * flap(0), 0.1),
        )

    return Clip("blown", pose, cycle_s, loop=True, air=(-260 + 260j,), fps=20, aloft=True)


def clips_of(manner: Manner, size: float) -> dict[str, list[Clip]]:
    """One villager's clips, by the sheet they share."""
    poses = (SLUMP, MOONSTRUCK, HALF_WAVE, BOWED)
    stills = [Clip(f"still_{n}", held(pose)) for n, pose in enumerate(poses, 1)]
    trudge = walk(manner.walk_s, size, manner.limp)
    rushing = Clip("rush", rush(manner, size), manner.rush_s, loop=True, speed_mps=RUSH_MPS)
    stirring = Clip("stir", stir(), 0.7, after=stills[0])
    stepping = Clip("step", step(rushing.motion(0)), 0.7, after=stirring, into=rushing)
    reeling = Clip("reeling", held(REELING))
    struck = Clip("stagger", stagger(), 0.5, air=(420, 260, 0), after=reeling, into=reeling)
    falling = Clip("fall", collapse(REELING, LYING), 0.5, air=(0, 300j, -300j), after=struck)
    return {
        "wander": [
            *stills,
            Clip("swing", swing(), 1.6, loop=True),
            Clip("haul", haul(), 2.0, loop=True),
            Clip("sweep", sweep, 1.4, loop=True),
            Clip("walk", trudge, manner.walk_s, loop=True, speed_mps=WALK_MPS),
        ],
        "fight": [
            stirring,
            stepping,
            rushing,
            struck,
            falling,
            Clip("downed", held(LYING), after=falling),
            Clip("rising", rise(LYING, RISEN), 1.2, after=falling, into=Clip("risen", held(RISEN))),
        ],
        "blown": [blown()],
    }

"""How the Warden moves. Each tell owns one shape, reached early and held.

Before the thrust he is tall, on one leg, with the glaive level. Before the sweep he is low and
wide, with the blade already at shin height. Before the charge he is a bull, antlers first, with
the glaive up like a mast. After each he is down on it, and his head hangs.
"""

import cmath
import math
from dataclasses import replace

from tools.baker.figures.clip import Clip
from tools.baker.figures.gait import RUN, WALK
from tools.baker.figures.gatekeeper import breathing
from tools.baker.figures.pose import UNITS_PER_M, Arm, Foot, Keys, Motion, Pose, beat, held

SIZE = 1.44
METRE = UNITS_PER_M / SIZE
GLAIVE = 470
THRUST_REACH, SWEEP_REACH, SWEEP_HEIGHT = 3.2 * METRE, 2.6 * METRE, 0.27 * METRE
WALK_MPS, WALK_S = 1.9, 1.2
CHARGE_MPS, CHARGE_S = 7.5, 8 / 15
READY_S, WINDUP_S, THRUST_S, SWEEP_S, RECOVER_S, FALL_S = 1.2, 0.8, 0.15, 0.25, 1.3, 1.4


def wielding(fist: complex, tip: complex) -> dict[str, complex | float]:
    """The channels that put his fist and the glaive's point in these two places."""
    blade = (math.degrees(cmath.phase(tip - fist)) + 90) % 360 - 90
    return {"near_hold": fist, "blade": blade, "shaft": abs(tip - fist)}


READY = Pose(-10 + 172j, 5, 14, 14, 6, 0.2, shrug=4, near_foot=Foot(44), far_foot=Foot(-54)).but(
    near_arm=Arm(30, 70, 0, 1), near_held=1, far_arm=Arm(-14, 34, 0, 0.3)
)
READY = READY.but(near_hold=84 + 204j, blade=76, shaft=268)
POISED = READY.but(hip=-52 + 178j, lean=-10, curl=-6, neck=24, head=4, twist=-10, shrug=8).but(
    near_hold=-150 + 226j, blade=0, shaft=340, far_arm=Arm(104, 6, 10, 0.05)
)
POISED = POISED.but(near_foot=Foot(26, 66, -24))
LUNGE = POISED.but(hip=46 + 126j, lean=34, curl=12, neck=-6, twist=10, shrug=2).but(
    near_hold=216 + 160j, blade=-2, shaft=THRUST_REACH - 216, far_arm=Arm(-84, 20, 0, 0.1)
)
LUNGE = LUNGE.but(near_foot=Foot(132), far_foot=Foot(-112, 0, -50))
COILED = READY.but(hip=-8 + 84j, lean=4, curl=12, neck=14, head=4, twist=-10, shrug=0).but(
    near_foot=Foot(138, 0, 20), far_foot=Foot(-150, 0, -50), far_arm=Arm(48, 4, 10, 0.05)
)
COILED = COILED.but(**wielding(-96 + 82j, complex(-SWEEP_REACH, SWEEP_HEIGHT)))
BULL = READY.but(hip=-44 + 150j, lean=58, curl=28, neck=0, head=66, twist=10, shrug=8).but(
    near_hold=-6 + 120j, blade=106, shaft=356, far_arm=Arm(26, 30, 0, 1)
)
FALLEN = READY.but(hip=14 + 27j, lean=86, curl=2, neck=-10, head=58, cling=0.8).but(
    near_foot=Foot(-204, 4, -150), far_foot=Foot(-196, 4, -118), far_arm=Arm(76, 20, 0, 0.3)
)
FALLEN = FALLEN.but(near_hold=120 + 12j, blade=1, shaft=240)


def walk() -> Motion:
    """Long, level and unhurried, with the glaive nodding a beat behind each step."""
    foot = WALK.path(WALK_MPS * METRE * WALK_S)

    def pose(time_s: float) -> Pose:
        phase = time_s / WALK_S
        bob = 5 * beat(2 * phase, 0.66)
        return READY.but(
            hip=complex(-8 + 3 * beat(2 * phase, 0.1), 171 + bob),
            lean=9 + 2 * beat(2 * phase, 0.25),
            curl=14 + 3 * beat(2 * phase, 0.4),
            head=6 + 2 * beat(2 * phase, 0.5),
            twist=-6 * beat(phase),
            near_foot=foot(phase),
            far_foot=foot(phase + 0.5),
            near_hold=complex(92 - 9 * beat(phase, 0.08), 210 + 5 * beat(2 * phase, 0.8)),
            blade=70 + 3 * beat(phase, 0.2),
            far_arm=Arm(22 * beat(phase, 0.06), 28 + 10 * beat(phase, 0.18), 0, 0.4),
        )

    return pose


def _pant(keys: Keys, hip: complex, curl: float, head: float) -> None:
    """The opening: two heaving breaths, going nowhere."""
    for time_s, swell in ((0.3, 0), (0.48, 1), (0.66, 0), (0.84, 0.8)):
        keys.at(time_s, hip=hip + 5j * swell, curl=curl - 10 * swell, head=head - 12 * swell)


def thrust_windup() -> Motion:
    keys = Keys(READY)
    keys.at(0.08, hip=-14 + 162j, near_hold=92 + 214j, blade=58, near_foot=READY.near_foot)
    keys.at(0.28, hip=-44 + 177j, lean=-6, curl=-2, near_hold=-100 + 228j, blade=2, shaft=340)
    keys.at(0.3, far_arm=Arm(110, 10, 16, 0.05), near_foot=Foot(34, 48, -24))
    keys.at(0.68, hip=-50 + 179j, near_hold=-134 + 227j, blade=0)
    keys.reach(WINDUP_S, POISED)
    return keys


def thrust() -> Motion:
    keys = Keys(POISED)
    keys.at(0.033, hip=14 + 150j, lean=18, near_hold=96 + 180j, near_foot=Foot(104, 22, 14))
    keys.at(0.033, far_foot=Foot(-80, 6, -30))
    keys.reach(0.067, LUNGE)
    keys.at(THRUST_S, hip=50 + 120j, lean=37)
    return keys


def thrust_recover() -> Motion:
    """The blade buries itself, and takes a wrench to free."""
    keys = Keys(thrust()(THRUST_S))
    stuck = wielding(186 + 92j, 424 + 4j)
    keys.at(0.14, hip=52 + 106j, lean=46, curl=36, head=44, far_arm=Arm(-10, 14), **stuck)
    _pant(keys, 48 + 104j, 44, 66)
    keys.at(0.86, lean=42, far_foot=LUNGE.far_foot, far_arm=Arm(8, 12), **stuck)
    keys.at(1.04, hip=6 + 146j, lean=-2, curl=14, head=0, near_hold=60 + 168j, blade=24)
    keys.step("far_foot", 0.86, 1.0, READY.far_foot.x, 8)
    keys.step("near_foot", 1.0, 1.24, READY.near_foot.x, 18)
    keys.reach(RECOVER_S, READY)
    return keys


def sweep_windup() -> Motion:
    """The blade goes over his head and down behind him, and he sinks after it."""
    keys = Keys(READY)
    keys.at(0.1, hip=-12 + 174j, near_hold=40 + 214j, blade=112)
    keys.at(0.2, near_hold=-44 + 140j, blade=166)
    keys.step("near_foot", 0.06, 0.28, COILED.near_foot.x, 24)
    keys.step("far_foot", 0.1, 0.28, COILED.far_foot.x, 14)
    keys.at(0.34, hip=2 + 96j, far_arm=Arm(54, 14, 10, 0.05), far_foot=COILED.far_foot)
    keys.at(0.32, **wielding(-72 + 90j, -336 + 34j))
    keys.reach(WINDUP_S, COILED)
    return keys


def swept_deg(time_s: float) -> float:
    """How far round him the blade has gone, from straight behind. It is in front at 180."""
    share = min(max(time_s / SWEEP_S, 0), 1)
    return 360 * (1 - math.pow(1 - share, 1.71))


def sweep_tip(deg: float) -> complex:
    """The point's level circle, seen from just above."""
    angle = math.radians(deg)
    return complex(-SWEEP_REACH * math.cos(angle), SWEEP_HEIGHT - 24 * math.sin(angle))


def sweep(time_s: float) -> Pose:
    deg = swept_deg(time_s)
    ahead = (1 - beat(deg / 360)) / 2
    return COILED.but(
        hip=COILED.hip + 44 * ahead,
        lean=4 + 34 * ahead,
        twist=-10 + 20 * ahead,
        head=4 + 12 * ahead,
        far_arm=Arm(48 - 150 * ahead, 4, 10, 0.05),
        **wielding(COILED.near_hold + 250 * ahead, sweep_tip(deg)),
    )


def sweep_recover() -> Motion:
    """Its weight drags him over backward, and leaves his whole front bare."""
    keys = Keys(COILED)
    dropped = wielding(-128 + 62j, -362 + 12j)
    keys.at(0.12, hip=-20 + 78j, lean=-20, curl=-12, head=-36, far_arm=Arm(130, 30), **dropped)
    _pant(keys, -10 + 76j, 58, 70)
    keys.at(0.32, lean=8, far_arm=Arm(26, 10, -10), **wielding(-56 + 62j, -330 + 10j))
    keys.at(0.86, lean=12, far_arm=Arm(20, 14), **wielding(-54 + 64j, -326 + 10j))
    keys.step("far_foot", 0.86, 1.02, READY.far_foot.x, 12)
    keys.at(1.08, hip=-14 + 140j, lean=18, head=20, near_hold=0 + 150j, blade=136)
    keys.step("near_foot", 1.02, 1.24, READY.near_foot.x, 16)
    keys.reach(RECOVER_S, READY)
    return keys


def charge() -> Motion:
    foot = RUN.path(CHARGE_MPS * METRE * CHARGE_S)

    def pose(time_s: float) -> Pose:
        phase = time_s / CHARGE_S
        bob = 8 * beat(2 * phase, 0.78)
        return BULL.but(
            hip=complex(-30, 154 + bob),
            lean=48 + 3 * beat(2 * phase, 0.3),
            curl=22 + 4 * beat(2 * phase, 0.45),
            head=56 + 4 * beat(2 * phase, 0.55),
            twist=16,
            near_foot=foot(phase)._replace(x=foot(phase).x - 20),
            far_foot=foot(phase + 0.5)._replace(x=foot(phase + 0.5).x - 20),
            near_hold=complex(6 - 10 * beat(phase), 140 + bob),
            blade=140 + 3 * beat(2 * phase, 0.1),
            far_arm=Arm(20 + 30 * beat(phase, 0.9), 84, 0, 1),
        )

    return pose


def charge_windup() -> Motion:
    """Down go the antlers, and he paws the ground twice."""
    keys = Keys(READY)
    keys.at(0.07, lean=-2, head=-16, far_foot=READY.far_foot)
    keys.at(0.12, far_foot=Foot(-48, 10, -10))
    keys.reach(0.24, BULL.but(far_foot=Foot(-20, 20, -20)))
    for start_s in (0.28, 0.5):
        keys.at(start_s, far_foot=Foot(-24, 2, -24), hip=-42 + 152j, head=62)
        keys.at(start_s + 0.07, far_foot=Foot(-120, 2, -56))
        keys.at(start_s + 0.12, far_foot=Foot(-160, 48, -104), hip=-48 + 144j, head=74)
    keys.at(0.7, hip=-54 + 132j, lean=60, blade=108, near_foot=READY.near_foot)
    keys.reach(WINDUP_S, charge()(0))
    return keys


def charge_recover() -> Motion:
    """He digs in a heel, pitches onto one knee and hangs from the planted glaive."""
    keys = Keys(charge()(0))
    planted = {"near_hold": 168 + 150j, "blade": 84, "shaft": GLAIVE - 150}
    keys.at(0.1, hip=-30 + 128j, lean=6, curl=14, head=0, near_foot=Foot(92, 0, 24))
    keys.at(0.1, near_hold=70 + 190j, blade=104, far_arm=Arm(70, 30, 0, 0.1))
    keys.at(0.14, far_foot=Foot(-96, 0, -56))
    keys.at(0.26, lean=42, near_foot=Foot(92), far_arm=Arm(14, 8, 0, 0.2), **planted)
    _pant(keys, -14 + 88j, 46, 74)
    keys.at(0.9, lean=38, far_arm=Arm(10, 10, 0, 0.2), **planted)
    keys.step("far_foot", 0.94, 1.1, READY.far_foot.x, 10)
    keys.step("near_foot", 1.1, 1.28, READY.near_foot.x, 12)
    keys.reach(RECOVER_S, READY)
    return keys


def fall() -> Motion:
    """He howls at the sky, lands on his knees, hangs from the glaive, and goes down like a tree."""
    keys = Keys(READY)
    knelt = {"near_foot": Foot(-150, 0, -76), "far_foot": Foot(-164, 0, -76)}
    keys.at(0.12, hip=-30 + 174j, lean=-12, curl=-22, head=-52, jaw=1, far_arm=Arm(130, 30, 20, 0))
    keys.at(0.14, near_hold=56 + 260j, blade=84)
    keys.step("far_foot", 0.04, 0.24, -164)
    keys.step("near_foot", 0.22, 0.42, -150)
    keys.at(0.36, hip=-104 + 158j, lean=-6, curl=-14, head=-44, far_foot=Foot(-164))
    keys.at(0.56, hip=-74 + 92j, lean=4, curl=10, head=-10, far_arm=Arm(14, 14), **knelt)
    keys.at(0.56, near_hold=50 + 196j, blade=88, shaft=GLAIVE - 196)
    keys.at(0.66, hip=-80 + 87j, curl=36, head=48)
    keys.at(0.88, hip=-68 + 92j, lean=14, curl=36, head=56, near_hold=58 + 186j, blade=82, cling=0)
    keys.at(1.06, hip=-20 + 82j, lean=50, curl=18, head=40, blade=52, far_arm=Arm(40, 20), **knelt)
    keys.at(1.19, hip=12 + 28j, lean=88, curl=2, head=60, near_hold=118 + 16j, blade=2, shaft=244)
    keys.at(1.27, hip=14 + 34j, lean=83, head=48, blade=8, near_foot=Foot(-192, 26, -124))
    keys.reach(FALL_S, FALLEN)
    return keys


def clips() -> dict[str, list[Clip]]:
    """His clips, by the sheet they share."""
    ready = Clip("ready", breathing(READY, READY_S), READY_S, loop=True, air=(-110,), fps=20)
    falling = Clip("fall", fall(), FALL_S, after=ready, fps=25)

    def tell(name: str, motion: Motion, air: complex) -> Clip:
        return Clip(f"{name}_windup", motion, WINDUP_S, air=(-110, air, air), after=ready)

    def opening(blow: Clip, motion: Motion) -> Clip:
        return Clip(f"{blow.name}_recover", motion, RECOVER_S, after=blow, into=ready, fps=20)

    aiming = tell("thrust", thrust_windup(), 0)
    sinking = tell("sweep", sweep_windup(), 0)
    pawing = tell("charge", charge_windup(), -600 + 300j)
    lunging = Clip("thrust", thrust(), THRUST_S, air=(-1100 + 300j,), after=aiming, fps=40)
    whirling = Clip("sweep", sweep, SWEEP_S, air=(-900 + 900j,), after=sinking, fps=48)
    charging = Clip("charge", charge(), CHARGE_S, loop=True, speed_mps=CHARGE_MPS, fps=45)
    charging = replace(charging, air=(-400 + 300j,), taut=1.8)
    return {
        "warden": [
            ready,
            Clip("walk", walk(), WALK_S, loop=True, speed_mps=WALK_MPS, fps=30),
            falling,
            Clip("downed", held(FALLEN), after=falling),
        ],
        "warden_thrust": [aiming, lunging, opening(lunging, thrust_recover())],
        "warden_sweep": [sinking, whirling, opening(whirling, sweep_recover())],
        "warden_charge": [pawing, charging, opening(charging, charge_recover())],
    }

"""The four villagers' further loops: a courtier's bow, a cook's kneading, and fire-gazing."""

from functools import partial

from tools.baker.export import Sheet
from tools.baker.figures.clip import Clip
from tools.baker.figures.colour.people import DRESSES
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import Arm, Foot, Keys, Motion, Pose, beat
from tools.baker.recipe import Recipe

BUILDS = ("", "_hat", "_scarf", "_hood")
BOW_S, KNEAD_S, GAZE_S = 2.6, 1.0, 1.6


def bow(gown: bool) -> Motion:
    """A curtsey in a gown, or else a leg and a flourish. Each rises, and at once begins again."""
    tall = Pose(-4 + 180j, -2, 6, 8, -8, near_foot=Foot(30), far_foot=Foot(-34)).but(
        near_arm=Arm(-8, 24, -10, 0.3), far_arm=Arm(40, 80, -20, 0.2)
    )
    if gown:
        low = tall.but(hip=-14 + 124j, lean=12, curl=24, neck=24, head=56)
        low = low.but(near_arm=Arm(-52, 16, -30, 0.2), far_arm=Arm(56, 12, 30, 0.2))
    else:
        low = tall.but(hip=-46 + 160j, lean=44, curl=30, neck=12, head=70)
        low = low.but(near_arm=Arm(-100, 14, -20, 0.1), far_arm=Arm(28, 30, 30, 0.1))
    keys = Keys(tall)
    keys.reach(0.2, tall)
    keys.at(0.55, far_arm=Arm(74, 40, 10, 0.1))
    keys.reach(1.2, low)
    keys.reach(1.5, low)
    keys.at(2.1, head=30)
    keys.reach(BOW_S - 0.1, tall)
    return keys


def knead(time_s: float) -> Pose:
    """Both fists shove along a table that is not there, with the back's weight behind them."""
    phase = time_s / KNEAD_S
    return Pose(
        hip=complex(-28 + 7 * beat(phase), 174 - 3 * beat(phase)),
        lean=24 + 9 * beat(phase),
        curl=30 + 6 * beat(phase, 0.06),
        neck=14,
        head=52 + 7 * beat(phase, 0.15),
        shrug=5 + 5 * beat(phase),
        near_foot=Foot(-48),
        far_foot=Foot(22),
        near_arm=Arm(20, 50, 30, 1),
        far_arm=Arm(20, 50, 30, 1),
        near_hold=complex(92 + 30 * beat(phase), 156 + 10 * beat(phase, 0.75)),
        far_hold=complex(110 + 26 * beat(phase, 0.08), 158 + 12 * beat(phase, 0.83)),
        near_held=1,
        far_held=1,
    )


def gaze(time_s: float) -> Pose:
    """Upright and slack-jawed, with both palms held out to the fire, swaying."""
    phase = time_s / GAZE_S
    return Pose(
        hip=complex(-10 + 2.5 * beat(phase), 178),
        lean=3 + 1.5 * beat(phase, 0.1),
        curl=14,
        neck=26,
        head=26 + 2 * beat(phase, 0.25),
        jaw=0.6,
        near_foot=Foot(10),
        far_foot=Foot(-20),
        near_arm=Arm(22 + 2 * beat(phase, 0.2), 66, 42, 0.05),
        far_arm=Arm(48 + 2 * beat(phase, 0.3), 58, 40, 0.05),
    )


def _parts(loop: str) -> list[sheets.Part]:
    parts = []
    for build in BUILDS:
        dress = DRESSES[f"drained{build}"]
        clip = {
            "bow": Clip("bow", bow(dress.gown), BOW_S, loop=True, fps=15),
            "knead": Clip("knead", knead, KNEAD_S, loop=True, fps=20),
            "gaze": Clip("gaze", gaze, GAZE_S, loop=True, fps=10),
        }[loop]
        parts.append(
            sheets.Part(dress.costume.figure(), clip, None if loop == "gaze" else dress, build)
        )
    return parts


PARTS = {loop: _parts(loop) for loop in ("bow", "knead", "gaze")}


def _masks(loop: str) -> Sheet:
    return sheets.masks(PARTS[loop])


def _dye_maps(loop: str) -> Sheet:
    return sheets.dye_maps(PARTS[loop])


RECIPES = [
    *(Recipe(f"figures/drained_{loop}", partial(_masks, loop)) for loop in PARTS),
    *(
        Recipe(f"figures/dyes_drained_{loop}", partial(_dye_maps, loop))
        for loop in ("bow", "knead")
    ),
]

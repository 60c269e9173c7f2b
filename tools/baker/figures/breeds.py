"""The arena's two breeds, told apart from the villagers by mass alone.

In a crowd only the top and bottom edges show. The frail one is a knot of sticks below everyone's
belt, and the heavy one is a hump above everyone's head.
"""

from functools import partial

import numpy as np

from tools.baker.figures import anatomy, breed_clips
from tools.baker.figures.anatomy import Face, cuff, limb, outline, profile
from tools.baker.figures.clip import Cell, Moment, sheet_of
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.garments import Hair, Skirt
from tools.baker.figures.skeleton import Body, Skeleton
from tools.baker.figures.villagers import Costume, locks
from tools.baker.ink import Ink, along, spline, unit
from tools.baker.recipe import Recipe

_RIBS = profile("0,11,14 .16,7,9 .34,5,8 .52,18,13 .72,19,17 .9,10,14 1,6,8")
_HULK = profile("0,25,25 .16,28,22 .36,32,27 .58,44,50 .78,46,66 .94,28,54 1,14,34")
_HUMP = outline("22,-14 16,14 -12,32 -50,28 -74,-4 -64,-46 -10,-40")
_FOREARM = profile("-.1,6,8 .08,14,15 .34,19,17 .7,14,13 .98,11,11 1.1,8,8")


def _bones_and_wisps(ink: Ink, moment: Moment) -> None:
    bones = moment.bones
    ink.blob(bones.on_head(outline("19,12 12,27 -6,31 -23,22 -25,4 -12,-8")))
    locks(ink, moment.cloth["hair"], 3.4, 2.6, 1.8, 0.4)
    for place in np.linspace(0.14, 0.94, 8):
        up = unit(along(np.gradient(bones.spine), place))
        root = along(bones.spine, place) + 1j * up * (np.interp(place, *_RIBS.T[::2]) - 2)
        ink.poly(root + up * outline("-6,0 -3,11 5,0"))
    for arm, leg in zip(bones.arms, bones.legs, strict=True):
        ink.disc(arm.elbow, 6)
        ink.disc(leg.knee, 8)


def _stakes_and_irons(ink: Ink, moment: Moment) -> None:
    """A hump with palisade stakes broken off in it, and the irons that failed to hold him."""
    bones = moment.bones
    ink.blob(bones.nape + bones.chest * _HUMP)
    for stake in ("-20,10 -22,52", "-42,8 -62,52", "-54,-10 -94,10"):
        ink.stroke(bones.nape + bones.chest * outline(stake), [15, 10, 2])
    for arm in bones.arms:
        ink.disc(arm.shoulder, 30)
        limb(ink, arm.shoulder, arm.elbow, anatomy.UPPER_ARM, 2.1)
        limb(ink, arm.elbow, arm.wrist, _FOREARM)
        cuff(ink, (arm.elbow, arm.wrist), (0.78, 0.96), (17, 17))
        anatomy.hand(ink, arm, 1.65)
    for chain in moment.cloth["chain"]:
        ink.stroke(chain, 2.4, n=1)
        for link in along(spline(chain), np.linspace(0.1, 1, 7)):
            ink.disc(link, 4)


def _chains(bones: Skeleton) -> list[Strand]:
    lengths = zip(bones.arms, (84, 66), strict=True)
    return [hanging("chain", arm.wrist, -1j, length, 3, 0.5) for arm, length in lengths]


FRAIL = Costume(
    body=Body(size=0.76, spine=104, neck=27, arm=1.42),
    face=Face(
        "17,-10 20,-9 18,-6 23,-4 20,0 17,4.5 21,9 18,15",
        "17,-10 20,-11 18,-14 19,-22 14,-24 5,-17",
        gape=50,
    ),
    trunk=_RIBS,
    bulk=0.56,
    shoe=anatomy.BARE_FOOT,
    skirt=Skirt(52, flare=2, front=7, back=10, stiffness=200),
    torn=0.5,
    sleeves=(),
    trim=_bones_and_wisps,
    trimmings=Hair(58, (110, 200), 16, locks=5).strands,
    seed=7,
)
HEAVY = Costume(
    body=Body(size=1.24, spine=120, neck=27, arm=1.3),
    face=Face(
        "18,-10 20,-9 20,-6.5 24,-5 23,0 20,4 24,8 19,15",
        "18,-10 24,-9 24,-14 25,-21 18,-26 3,-24",
    ),
    trunk=_HULK,
    bulk=1.62,
    shoe=anatomy.CLOG * 1.04,
    skirt=Skirt(96, flare=3, front=33, back=27, stiffness=130),
    torn=0.3,
    sleeves=(),
    trim=_stakes_and_irons,
    trimmings=_chains,
    trousers=0.36,
    seed=8,
    cell=Cell((680, 480), 350 + 472j),
)

SHEETS = {
    "frail": (FRAIL.figure(), breed_clips.frail(FRAIL.body.size)),
    "heavy": (HEAVY.figure(), breed_clips.heavy(HEAVY.body.size)),
}
RECIPES = [Recipe(f"figures/{name}", partial(sheet_of, *cast)) for name, cast in SHEETS.items()]

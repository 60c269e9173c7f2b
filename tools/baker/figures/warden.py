"""The Warden's silhouette: an antlered helm, a ruff of spikes, a ruined mantle and a glaive.

He is drawn coarser than the others, in a wider cell, since only the arena's far camera sees him.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.baker.export import Frame
from tools.baker.figures import anatomy, warden_clips
from tools.baker.figures.anatomy import Face, cuff, outline, profile
from tools.baker.figures.clip import Cell, Moment, pixel_of, sheet_of
from tools.baker.figures.cloth import Strand, hanging
from tools.baker.figures.garments import Cape, Panel, Skirt
from tools.baker.figures.skeleton import Body, Skeleton
from tools.baker.figures.villagers import Costume, beard, locks
from tools.baker.figures.warden_clips import GLAIVE, SWEEP_HEIGHT, sweep_tip, swept_deg
from tools.baker.ink import Ink, smooth, turn, unit
from tools.baker.recipe import Recipe

_HELM = outline(
    "22,10 22,10 19,23 4,31 -14,27 -23,10 -24,-10 -34,-24 -34,-24 -6,-20 12,-24 12,-24 "
    "36,-13 36,-13 24,0"
)
_ANTLER = (
    ("0,0 12,12 32,24 44,46 42,76", 9),
    ("12,12 10,30 15,48", 6),
    ("30,22 50,22 66,36", 6),
    ("41,38 28,52 25,68", 5),
    ("44,46 58,56 63,70", 4.5),
)
_PAULDRON = outline("-40,-12 -40,-12 -30,16 0,24 26,12 34,-12 34,-12")
_BLADE = outline(
    "0,0 0,0 -22,-17 -58,-25 -96,-19 -118,-22 -118,-22 -114,-6 -134,-4 -134,4 -112,6 -108,16 "
    "-116,34 -116,34 -96,19 -88,4 -58,-1 -26,-4"
)
_UNFORESHORTENED = 230  # any less of the glaive beyond his fist is pointing out of the picture
_SMEAR_DEG = 300


def _along_glaive(bones: Skeleton) -> tuple[complex, complex, float]:
    """Its point, the way it points, and the share of its length that shows."""
    way = complex(turn(bones.pose.blade))
    showing = min(bones.pose.shaft / _UNFORESHORTENED, 1)
    return bones.arms[0].fist + bones.pose.shaft * way, way, showing


def _trimmings(bones: Skeleton) -> list[Strand]:
    tip, way, showing = _along_glaive(bones)
    knot = tip - 138 * way * showing
    ribbons = [hanging("pennon", knot, -1j, n, 5, drag) for n, drag in ((74, 3), (54, 1.6))]
    return [*beard(bones, 44), *ribbons]


def _regalia(ink: Ink, moment: Moment) -> None:
    bones = moment.bones
    _helm(ink, bones)
    locks(ink, moment.cloth["beard"], 8, 6, 0.5)
    _armour(ink, bones)
    _rags(ink, Panel(moment.cloth["cape"]))
    _glaive(ink, bones)
    locks(ink, moment.cloth["pennon"], 3, 8, 6, 0.5)
    if moment.clip.name == "sweep":
        _smear(ink, swept_deg(moment.time_s))
    elif moment.clip.name == "thrust":
        _streaks(ink, bones, 1 - moment.time_s / moment.clip.seconds)


def _helm(ink: Ink, bones: Skeleton) -> None:
    ink.blob(bones.on_head(_HELM))
    for points, width in _ANTLER:
        tine = outline(points)
        for placed in (8 + 22j + tine * 0.9 * turn(6), -10 + 22j - tine.conj() * turn(8)):
            ink.stroke(bones.on_head(placed), [width, width * 0.75, 0.8])


def _armour(ink: Ink, bones: Skeleton) -> None:
    for plate in range(3):
        ink.blob(
            bones.arms[0].shoulder + (_PAULDRON * (1 - plate * 0.1) - 13j * plate) * bones.chest
        )
    for deg, length in ((138, 62), (156, 76), (174, 80), (192, 76), (210, 72)):
        spike = outline("0,-13 0,13") * turn(deg)
        quill = np.r_[spike * 1.4, length * turn(deg - 6)]
        ink.poly(bones.nape + (quill - 8 - 20j) * bones.chest)
    for arm, leg in zip(bones.arms, bones.legs, strict=True):
        cuff(ink, (arm.elbow, arm.wrist), (1, 0.5), (7, 15))
        cap = unit(unit(leg.knee - bones.hip) * (1 + 1j) + unit(leg.knee - leg.ankle) * (1 - 1j))
        ink.poly(leg.knee + cap * outline("0,-14 26,3 0,14"))


def _rags(ink: Ink, mantle: Panel) -> None:
    """Long strips that outlast the mantle's torn hem."""
    for u, end in ((0, 1), (0.2, 0.93), (0.42, 1), (0.66, 0.95), (0.9, 1)):
        ink.stroke(mantle.at(u, np.linspace(0.5, end, 8)), [8, 12, 7, 0.6], n=2)


def _glaive(ink: Ink, bones: Skeleton) -> None:
    tip, way, showing = _along_glaive(bones)
    butt = tip - way * GLAIVE * showing
    ink.stroke([butt, tip - way * 110 * showing], [6, 7.5])
    ink.poly(butt + way * outline("0,0 22,7 30,0 22,-7"))
    ink.blob(tip + way * (_BLADE.real * showing + 1j * _BLADE.imag))


def _streaks(ink: Ink, bones: Skeleton, strength: float) -> None:
    """The air that the point has just split."""
    tip, way, _ = _along_glaive(bones)
    for streak in ("-250,30 -20,12", "-270,-40 -50,-30", "-220,48 -110,40"):
        ink.stroke(tip + way * outline(streak), [0.5, 6, 0.5], alpha=0.8 * strength)


def _smear(ink: Ink, deg: float) -> None:
    """The ring the blade has just cut, as nested crescents that thin toward the tail."""
    share = np.linspace(0, 1, 60)
    tail = max(deg - _SMEAR_DEG, 0)
    rim = np.array([sweep_tip(tail + (deg - tail) * part) for part in share])
    middle = 1j * SWEEP_HEIGHT
    fade = 1 - 0.5 * smooth(330, 360, deg)
    for depth in np.geomspace(0.06, 0.8, 8):
        inner = middle + (rim - middle) * (1 - depth * share)
        ink.poly(np.r_[rim, inner[::-1]], alpha=0.24 * fade)
    ink.stroke(rim, [0.5, 10, 15], n=1, alpha=0.9 * fade)


COSTUME = Costume(
    body=Body(size=warden_clips.SIZE, spine=114, neck=22, arm=1.14),
    face=Face(
        "18,-10 22,-9.5 20,-6 24,-4.5 22,0.5 19,5 21,8.5 18,15",
        "17.5,-9.5 19.6,-11.4 17.6,-13.6 18.8,-18 15,-21 6,-19",
    ),
    trunk=profile("0,22,24 .18,19,19 .34,19,18 .58,31,25 .76,33,31 .92,21,27 1,12,16"),
    bulk=1.26,
    shoe=anatomy.BOOT * 1.04,
    skirt=Skirt(108, flare=6, front=20, back=20, stiffness=80),
    torn=0.36,
    sleeves=(30, 20),
    trim=_regalia,
    trimmings=_trimmings,
    trousers=0.16,
    cape=Cape(284, behind=(50, 0), flare=(17, 2), drag=(3.4, 1.6), draped=4),
    seed=9,
    cell=Cell((720, 410), 340 + 400j, 100),
)

_UNMARKED = COSTUME.figure()


def _draw(moment: Moment) -> Frame:
    """Also marks `knot`, the back of the head, where the story's blindfold is tied."""
    frame, bones = _UNMARKED.draw(moment), moment.bones
    knot = pixel_of(bones.skull + (anatomy.EYE - 36) * bones.face, COSTUME.body, COSTUME.cell)
    return replace(frame, points={**frame.points, "knot": knot})


FIGURE = replace(_UNMARKED, draw=_draw)
SHEETS = {name: (FIGURE, clips) for name, clips in warden_clips.clips().items()}
RECIPES = [Recipe(f"figures/{name}", partial(sheet_of, *cast)) for name, cast in SHEETS.items()]

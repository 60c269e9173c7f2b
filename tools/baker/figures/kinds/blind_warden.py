"""The Warden of the story: asleep on his glaive, waking, and listening, with his eyes bound.

His charge and his fall are the arena's.
"""

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures import warden
from tools.baker.figures.anatomy import outline
from tools.baker.figures.clip import Clip, Moment
from tools.baker.figures.colour.cut_paper import Collage, Shape, band, joined
from tools.baker.figures.colour.dress import Dress
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import Arm, Keys, Motion, beat, held
from tools.baker.figures.warden_clips import GLAIVE, READY
from tools.baker.ink import Ink
from tools.baker.recipe import Recipe

LISTEN_S = 2.0
ASLEEP = READY.but(hip=-12 + 176j, lean=4, curl=22, neck=26, head=40, jaw=0, shrug=0).but(
    near_hold=104 + 214j, blade=90, shaft=GLAIVE - 214, far_arm=Arm(2, 12, 0, 0.5)
)


def stir() -> Motion:
    keys = Keys(ASLEEP)
    keys.at(0.14, head=44, curl=25)
    keys.at(0.44, head=-22, curl=6, neck=8, shrug=9, near_hold=ASLEEP.near_hold, blade=90)
    keys.reach(0.7, READY)
    return keys


def listen() -> Motion:
    """The head lifts, holds, dips and holds, and the free hand feels the air."""
    keys = Keys(READY)
    keys.at(0.3, head=-22, neck=4, curl=9, far_arm=Arm(-22, 40, 10, 0.05))
    keys.at(0.8, head=-25, neck=4, curl=8)
    keys.at(1.1, head=20, neck=28, curl=20, far_arm=Arm(-18, 30, 0, 0.5))
    keys.at(1.6, head=23, neck=30, curl=21)
    keys.reach(LISTEN_S, READY)
    return keys


def _armoured(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    """`trim` is in the order in which `warden` draws it."""
    bones = moment.bones
    helm, antlers, whiskers = trim[0], trim[1:11], trim[11:16]
    plates, ruff, guards, rags = trim[16:19], trim[19:24], trim[24:28], trim[28:33]
    paper.lay("cape", joined(rags), None, line=0)
    paper.lay("trim", joined(ruff), 4j * bones.chest)
    for plate in plates[::-1]:
        paper.lay("metal", plate, 5j * bones.chest)
    paper.lay("metal", joined(guards[:2]), 3 + 0j)
    paper.lay("linen", joined(antlers), line=1.2)
    paper.lay("hair", joined(whiskers))
    with paper.piece("metal", helm, 11 * bones.face):
        paper.ink(band(bones.on_head(outline("8,-12 20,-13 34,-13")), 2))
        paper.lay("linen", band(bones.on_head(outline("-27,7 0,5 28,3")), 13))


def _glaive(paper: Collage, moment: Moment, trim: list[Shape]) -> None:
    shaft, butt, blade, *pennon = trim[33:]
    paper.lay("trim", joined(pennon), line=1)
    paper.lay("wood", shaft, line=1.2)
    paper.lay("metal", joined([butt, blade]), 7 + 0j)


def _parts() -> list[sheets.Part]:
    still = Clip("still", held(ASLEEP))
    listening = Clip("listen", listen(), LISTEN_S, loop=True, air=(-60,), fps=12)
    stirring = Clip("stir", stir(), 0.7, after=still, into=listening, fps=16)
    dress = Dress(warden.COSTUME, _armoured, held=_glaive)
    return sheets.parts_of(warden.FIGURE, dress, [still, stirring, listening], [])


PARTS = _parts()


def _masks() -> Sheet:
    return sheets.masks(PARTS)


def _dye_maps() -> Sheet:
    return sheets.dye_maps(PARTS)


def _blindfold(phase: float) -> Frame:
    """A pale band with two loose ends. The pivot is the eye that it covers."""
    eye = 108 + 20j
    ink = Ink(132, 84, eye, 1.08, up=True)
    along = np.linspace(0, 1, 6)
    for length, sag, lag in ((50, 30, 0.0), (32, 42, 0.35)):
        ripple = np.array([5 * u * beat(phase, lag + u) for u in along])
        end = -37 - length * along + 1j * (3 - sag * along**1.5 + ripple)
        ink.stroke(end, [5, 9, 7, 1], "#8d9a9c")
    ink.poly(outline("-37,9 -14,8 9,6 11,-6 -14,-5 -38,-2"), "#c9d2cc")
    ink.stroke(outline("-34,3 -12,2 8,-2"), [0.5, 1.6, 0.5], "#5c686c")
    ink.disc(-38 + 3j, 5.5, "#aab4b2")
    return Frame(ink.image(), eye)


def _blindfolds() -> Sheet:
    return Sheet([Tag("blindfold", [_blindfold(frame / 8) for frame in range(8)], 8)], dither=False)


RECIPES = [
    Recipe("figures/blind_warden", _masks),
    Recipe("figures/dyes_blind_warden", _dye_maps),
    Recipe("figures/blindfold", _blindfolds),
]

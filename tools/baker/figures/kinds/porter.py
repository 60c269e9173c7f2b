"""The porter is the arena's heavy one. This adds what the story asks of him, and his colours.

In the light his hump turns out to be a load: a roped sack, with firewood in it.
"""

from dataclasses import replace
from typing import Unpack

import numpy as np

from tools.baker.export import Sheet
from tools.baker.figures import anatomy, breed_clips, breeds, drained_clips
from tools.baker.figures.anatomy import outline
from tools.baker.figures.clip import Clip, Moment
from tools.baker.figures.colour.cut_paper import Collage, Shape, Tracing, band, blob, disc, joined
from tools.baker.figures.colour.dress import FOLD, Dress, face
from tools.baker.figures.kinds import sheets
from tools.baker.figures.pose import Arm, held
from tools.baker.figures.skeleton import ArmBones
from tools.baker.ink import BLACK, Brush, Colour, Ink, Points, along, spline
from tools.baker.recipe import Recipe

GAZING = breed_clips.LOOMING.but(curl=30, head=30, jaw=0.6).but(
    near_arm=Arm(20, 54, 30, 0.05), far_arm=Arm(34, 50, 30, 0.05)
)
_IN_COLOUR = ("still", "stir", "step")


class PolygonInk(Ink):
    """Passes every shape to another `Ink` as a polygon, since a `Tracing` takes no discs."""

    def __init__(self, ink: Ink) -> None:
        self._ink = ink

    def poly(self, p: Points, *_: object, **__: object) -> None:
        self._ink.poly(p)

    def disc(
        self, z: complex, r: float, colour: Colour | None = BLACK, **brush: Unpack[Brush]
    ) -> None:
        self._ink.poly(disc(z, r)[0])


def _traced(ink: Ink, moment: Moment) -> None:
    breeds.HEAVY.trim(PolygonInk(ink), moment)


def _arm(paper: Collage, arm: ArmBones, far: bool) -> None:
    tracing = Tracing()
    anatomy.limb(tracing, arm.shoulder, arm.elbow, anatomy.UPPER_ARM, 2.1)
    anatomy.limb(tracing, arm.elbow, arm.wrist, breeds._FOREARM)
    anatomy.hand(tracing, arm, 1.65)
    anatomy.cuff(tracing, (arm.elbow, arm.wrist), (0.78, 0.96), (17, 17))
    anatomy.cuff(tracing, (arm.shoulder, arm.elbow), (0, 0.55), (28, 24))
    *flesh, iron, sleeve = tracing.take()
    paper.lay("skin", joined(flesh), None if far else 7 + 0j)
    paper.lay("metal", iron, None if far else 0)
    paper.lay("sleeves", joined([disc(arm.shoulder, 29), sleeve]), None if far else 8 + 3j)


def _laden(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    bones = moment.bones
    sack, *stakes = trim[:4]

    def on_back(points: str, widths: object) -> Shape:
        return band(bones.nape + bones.chest * outline(points), widths)

    paper.lay("wood", joined(stakes), 4 + 0j)
    with paper.piece("linen", sack, (8 + 8j) * bones.chest):
        paper.lay("belt", on_back("-26,36 -34,-4 -28,-50", 6), line=1)
        paper.lay("belt", on_back("-78,-14 -34,-4 22,2", 6), line=1)
        paper.ink(on_back("-48,20 -56,8 -58,-4", FOLD))
    face(paper, moment, head, 45, man=True)
    paper.lay("hat", blob(bones.on_head(outline("22,13 12,25 -10,24 -21,8 -18,-4 -4,10"))))
    _arm(paper, bones.arms[0], far=False)
    for chain in moment.cloth["chain"]:
        links = along(spline(chain), np.linspace(0.25, 1, 6))
        paper.lay("metal", joined([disc(link, 4) for link in links]), line=0.8)


class PorterDress(Dress):
    """His arms are thicker than the costume's own."""

    def _arm(
        self, paper: Collage, arm: ArmBones, shapes: list[Shape], tatters: list[Shape], far: bool
    ) -> None:
        _arm(paper, arm, far)


_FIGURE, _CLIPS = breeds.SHEETS["heavy"]
_DRESS = PorterDress(replace(breeds.HEAVY, trim=_traced), _laden)
_FALL = next(clip for clip in _CLIPS if clip.name == "fall")
_RISE = drained_clips.rise(breed_clips.TOPPLED, breed_clips.ROUSED)

DYED = [sheets.Part(_FIGURE, clip, _DRESS) for clip in _CLIPS if clip.name in _IN_COLOUR]
PARTS = [
    sheets.Part(_FIGURE, Clip("gaze", held(GAZING))),
    sheets.Part(_FIGURE, Clip("rising", _RISE, 1.2, after=_FALL, fps=20)),
]


def _masks() -> Sheet:
    return sheets.masks(PARTS)


def _dye_maps() -> Sheet:
    return sheets.dye_maps(DYED)


RECIPES = [Recipe("figures/porter", _masks), Recipe("figures/dyes_porter", _dye_maps)]

"""The dye maps of the four villagers and the gatekeeper, for every clip that is seen in colour.

Also the pose of one who is home. It is seen close up, so it is baked at twice the scale.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tools.baker.export import Sheet, Tag
from tools.baker.figures import drained, gatekeeper, join_sheets, villagers
from tools.baker.figures.anatomy import outline
from tools.baker.figures.clip import Cell, Clip, Figure, Moment, perform
from tools.baker.figures.colour.cut_paper import Collage, Shape, band, blob, disc, joined
from tools.baker.figures.colour.dress import FOLD, Dress, face, hair
from tools.baker.figures.joins import bridge
from tools.baker.figures.pose import Arm, Foot, Pose, held
from tools.baker.indexed import IndexedSheet
from tools.baker.recipe import Recipe

CLOSE = Cell((700, 1000), 300 + 984j, 300)
_EASY = Pose(-2 + 181j, 0, 9, 6, -5, near_foot=Foot(-14), far_foot=Foot(18))
_IN_COLOUR = ("stir", "step", "ready")  # of the fight's clips


def _long_hair(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    on_head, cloth = moment.bones.on_head, moment.cloth
    hair(paper, trim[1:], cloth["mane"])
    face(paper, moment, head, 20, man=False)
    fringe = blob(on_head(outline("21,14 10,26 -4,27 -18,20 -23,4 -18,-12 -5,-12 1,3 9,13")))
    with paper.piece("hair", fringe):
        paper.sew("ribbon", band(on_head(outline("8,28 0,15 -10,2 -20,-5")), 5.5))
        paper.ink(band(on_head(outline("-3,22 -12,15 -17,5")), FOLD))


def _hat(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    on_head = moment.bones.on_head
    brim, crown, *locks = trim
    paper.lay("trim", band(on_head(outline("-16,-21 -3,-26 10,-28")), 13), line=1.3)
    face(paper, moment, head, 45, man=True)
    nape = blob(on_head(outline("2,14 -5,7 -8,-5 -12,-13 -20,-3 -20,13")))
    paper.lay("hair", joined([nape, *locks]), line=1.2)
    with paper.piece("hat", crown, 8 * moment.bones.face):
        paper.lay("trim", band(on_head(outline("-22,21 0,25 20,25")), 7), line=1.3)
        paper.sew("spots", band(on_head(outline("4,29 -4,36 -16,41")), [1.5, 7, 6, 1]))
    paper.lay("hat", brim, 2.5j * moment.bones.face)


def _scarf(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    on_head = moment.bones.on_head
    _, *ends = trim
    paper.lay("hat", joined(ends), None)
    face(paper, moment, head, 70, man=False)
    paper.lay("hair", band(on_head(outline("21,13.5 11,13 4,6 2,-3")), [3, 6, 6, 2]), line=1)
    worn = "28,13 28,13 13,26 -5,30 -22,23 -28,5 -23,-9 -15,-25 2,-22 -1,-6 1,8 11,15.5"
    with paper.piece("hat", blob(on_head(outline(worn))), (4 + 4j) * moment.bones.face):
        spots = on_head(outline("8,21 -4,23 -6,12 -16,17 -19,5 -9,1 -16,-8 -7,-13"))
        paper.sew("spots", joined([disc(spot, 2.4) for spot in spots]))


def _hood(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    on_head = moment.bones.on_head
    cowl, peak, *beard = trim
    paper.lay("hat", joined([cowl, peak]), None)
    face(paper, moment, head, 55, man=True)
    jaw = blob(on_head(outline("2,0 6,-9 13,-13 21,-14 19,-25 4,-24")))
    hair(paper, [jaw, *beard], moment.cloth["beard"][1::2])
    paper.lay("hair", band(on_head(outline("22,-7.5 16,-8 11,-12")), [3, 4.4, 1.5]), line=0.8)
    worn = "36,11 36,11 20,27 -2,32 -22,24 -29,0 -29,-26 -6,-35 5,-25 2,-6 5,9 17,14"
    shape = joined([blob(on_head(outline(worn))), peak])
    with paper.piece("hat", shape, (5 + 5j) * moment.bones.face):
        paper.lay("trim", band(on_head(outline("35,13 17,16 3,10 0,-6 3,-26")), 5), line=1.1)
        paper.ink(band(on_head(outline("-9,8 -15,-6 -12,-22")), FOLD))


def _helmet(paper: Collage, moment: Moment, head: list[Shape], trim: list[Shape]) -> None:
    bones = moment.bones
    dome, brim, guard = trim[:3]
    for plate in trim[10:7:-1]:
        paper.lay("metal", plate, 4j * bones.chest)
    paper.lay("trim", disc(bones.arms[0].shoulder + 8j * bones.chest, 3), line=1)
    face(paper, moment, head, 60, man=True)
    jaw = blob(bones.on_head(outline("2,0 6,-9 13,-13 20,-14 17,-23 2,-21")))
    hair(paper, [jaw, *trim[3:8]], moment.cloth["beard"][1::2])
    paper.lay("hair", band(bones.on_head(outline("23,-7.5 16,-8 10,-13")), [3, 4.4, 1.5]), line=0.8)
    paper.lay("metal", guard, None)
    with paper.piece("metal", dome, 11 * bones.face):
        paper.lay("trim", band(bones.on_head(outline("-22,18 0,21 22,19")), 5), line=1.1)
    paper.lay("metal", brim, 3j * bones.face)


def _spear(paper: Collage, moment: Moment, trim: list[Shape]) -> None:
    shaft, point, *pennon = trim[11:]
    paper.lay("trim", joined(pennon), line=1)
    paper.lay("wood", shaft, line=1.2)
    paper.lay("metal", point, 5 + 0j)


DRESSES = {
    "drained": Dress(villagers.LONG_HAIRED, _long_hair, gown=True),
    "drained_hat": Dress(villagers.HAT, _hat),
    "drained_scarf": Dress(villagers.SCARF, _scarf, gown=True),
    "drained_hood": Dress(villagers.HOOD, _hood),
    "gatekeeper": Dress(gatekeeper.COSTUME, _helmet, held=_spear),
}
HOME_POSES = {
    "drained": _EASY.but(near_arm=Arm(-4, 14, -4, 0.6), far_arm=Arm(44, 104, 8, 0.25)),
    "drained_hat": _EASY.but(near_arm=Arm(-5, 12, -4, 0.7), far_arm=Arm(62, 106, 6, 0.2)),
    "drained_scarf": _EASY.but(near_arm=Arm(-12, 56, -6, 0.7), far_arm=Arm(52, 104, 8, 0.2)),
    "drained_hood": _EASY.but(near_arm=Arm(-6, 16, 0, 0.8), far_arm=Arm(50, 108, 6, 0.2)),
    "gatekeeper": gatekeeper.POST.but(hip=-6 + 180j, lean=0, curl=6, neck=6, head=-6),
}


def _tag(dress: Dress, figure: Figure, clip: Clip) -> Tag:
    fps = clip.frames / clip.seconds if clip.seconds else 30
    return Tag(clip.name, map(dress.draw, perform(figure, clip)), fps, clip.loop)


def _tags(name: str) -> Iterator[Tag]:
    dress, keeper = DRESSES[name], name == "gatekeeper"
    sheets = gatekeeper.SHEETS if keeper else drained.SHEETS
    figure, asleep = sheets[name if keeper else f"{name}_wander"]
    yield from (_tag(dress, figure, clip) for clip in asleep)
    figure, awake = sheets[f"{name}_fight"]
    yield from (_tag(dress, figure, clip) for clip in awake if clip.name in _IN_COLOUR)


def _dyes(name: str) -> Sheet:
    return IndexedSheet(_tags(name), mask=True, dither=False)


def _dyed_joins(name: str) -> Sheet:
    figure, joins, _ = join_sheets.SHEETS[f"{name}_joins"]
    tags = [
        Tag(one.name, map(DRESSES[name].draw, bridge(figure, one)), one.frames / one.seconds, False)
        for one in joins
        if one.after.name != "rush"
    ]
    return IndexedSheet(tags, mask=True, dither=False)


def _at_home(dyed: bool) -> Sheet:
    tags = []
    for name, dress in DRESSES.items():
        close = replace(dress, costume=replace(dress.costume, cell=CLOSE))
        figure = close.costume.figure()
        moments = perform(figure, Clip(name, held(HOME_POSES[name])))
        tags.append(Tag(name, map(close.draw if dyed else figure.draw, moments), loop=False))
    return (IndexedSheet if dyed else Sheet)(tags, mask=True, dither=False)


RECIPES = [
    *(Recipe(f"figures/dyes_{name}", partial(_dyes, name)) for name in DRESSES),
    *(
        Recipe(f"figures/dyes_{name}_joins", partial(_dyed_joins, name))
        for name in DRESSES
        if name != "gatekeeper"
    ),
    Recipe("figures/at_home", partial(_at_home, dyed=False)),
    Recipe("figures/dyes_at_home", partial(_at_home, dyed=True)),
]

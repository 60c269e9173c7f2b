"""The prince in colour: ink, a road-worn red cloak, a little gold and the torch's warm rim.

His far arm and the torch are separate parts, which the game poses so that the light can aim
whatever his body is doing. Each frame says where that arm joins him and where it would hang.
"""

from functools import partial

import numpy as np

from tools.baker.export import Frame, Sheet, Tag
from tools.baker.figures import anatomy, prince_clips, prince_trials
from tools.baker.figures.anatomy import Face, cuff, limb, outline, profile
from tools.baker.figures.clip import (
    CELL,
    Figure,
    Moment,
    canvas,
    pixel_of,
    sheet_of,
)
from tools.baker.figures.cloth import Strand
from tools.baker.figures.garments import LEAF, Cape, Hair, Panel, Skirt
from tools.baker.figures.pose import UNITS_PER_M
from tools.baker.figures.skeleton import FIST, FOREARM, UPPER_ARM, ArmBones, Body, Skeleton, solve
from tools.baker.ink import BLACK, Array, Ink, along, edge, mix, over, smooth, tint, turn, unit
from tools.baker.recipe import Recipe

RED, FOLD, SHEEN = "#c41e2a", "#430714", "#e8452f"
GOLD, STEEL, RIM, PALE = "#e9b04e", "#eef8f8", "#ffa254", "#fff1cf"
TARNISH = mix(BLACK, GOLD, 0.62)

BODY = Body()
TORCH = 62  # from the grip to the flame
TORCH_REACH = 0.93 * (UPPER_ARM + FOREARM + FIST + TORCH)
SMEAR_S = 0.06
SHADES = 51

_FACE = Face(
    "18,-10 20.5,-8.6 19.3,-6 24.5,-3.8 22.4,0 18.8,5 20,8.5 18,15",
    "17.5,-9.5 19.6,-11.4 17.6,-13.6 18.8,-18 15,-21 6,-19",
    gape=18,
)
_TRUNK = profile("0,17,19 .18,16,16 .34,15,13 .58,20,17 .76,22,20 .92,15,17 1,9,11")
_TUNIC = Skirt(84, flare=5, stiffness=240)
_CLOAK = Cape(236, behind=(28, -2), flare=(29, -3), drag=(4.4, 1.3), draped=7)
_HAIR = Hair(25, (95, 225), 480)
_BLADE = outline(".07,0 .42,-.006 .74,.018 1,.08")


def _dress(bones: Skeleton) -> list[Strand]:
    return [*_TUNIC.strands(bones), *_CLOAK.strands(bones), *_HAIR.strands(bones)]


def _draw(moment: Moment) -> Frame:
    bones, rng = moment.bones, np.random.default_rng(1)
    body, cloak, near = canvas(BODY), canvas(BODY), canvas(BODY)
    _legs(body, bones)
    _tunic(body, bones, Panel(moment.cloth["skirt"]), rng)
    _head(body, moment)
    _cloak(cloak, bones, Panel(moment.cloth["cape"]), rng)
    (_sword if bones.pose.shaft > 1 else _sheathed)(near, bones)
    _upper_arm(near, bones.arms[0])
    _forearm(near, bones.arms[0])
    _cowl(near, bones)
    image = over(over(_rimmed(body, 1), cloak.image()), _rimmed(near, 0.5))
    start_s, end_s = moment.clip.smear_s
    if start_s < moment.time_s < end_s + SMEAR_S and start_s < end_s:
        image = over(_smear(moment), image)
    shoulder = bones.arms[1].shoulder
    reach = bones.pose.flame - shoulder
    points = {"shoulder": shoulder, "flame": shoulder + unit(reach) * min(abs(reach), TORCH_REACH)}
    pixels = {name: pixel_of(z, BODY) for name, z in points.items()}
    return Frame(_posterised(image), CELL.pivot_px, pixels)


def _posterised(image: Array) -> Array:
    """Fewer shades than the eye can count in a fold, which takes a third off each sheet."""
    alpha = image[..., 3:]
    colour = np.round(image[..., :3] / np.maximum(alpha, 1e-4) * SHADES) / SHADES
    return np.dstack([colour * alpha, alpha])


def _rimmed(ink: Ink, strength: float, toward: complex = 1.5 - 0.3j) -> Array:
    """The drawing, with torchlight on the edges that face it, fading toward its foot."""
    image = ink.image()
    rows, columns = (np.flatnonzero(image[..., 3].any(axis)) for axis in (1, 0))
    top, left = max(rows[0] - 3, 0), max(columns[0] - 3, 0)
    part = image[top : rows[-1] + 4, left : columns[-1] + 4]
    lit = 1 - 0.75 * smooth(
        CELL.pivot_px.imag - 110, CELL.pivot_px.imag, top + np.arange(len(part))
    )
    tint(part, RIM, edge(part[..., 3], toward, 0.5) * 1.15 * strength * lit[:, None])
    return image


def _legs(ink: Ink, bones: Skeleton) -> None:
    for leg in bones.legs[::-1]:
        shin = (leg.knee, leg.ankle)
        limb(ink, bones.hip, leg.knee, anatomy.BREECH)
        limb(ink, *shin, anatomy.SHIN, 1.06)
        cuff(ink, shin, (0.42, 0.17), (10, 14.5))
        anatomy.foot(ink, leg, anatomy.BOOT)
        cuff(ink, shin, (0.21, 0.185), (13.2, 14), colour=mix(BLACK, GOLD, 0.45))


def _tunic(ink: Ink, bones: Skeleton, skirt: Panel, rng: np.random.Generator) -> None:
    anatomy.trunk(ink, bones, _TRUNK)
    skirt.cut(ink, rng, 0.04)
    ink.stroke(skirt.at(np.linspace(0, 1, 16), 0.92), 1.6, TARNISH, n=1, atop=True)
    for u in np.linspace(0.06, 0.94, 9):
        ink.poly(skirt.at(u + LEAF.imag * 0.13, 0.87 - LEAF.real * 0.13), TARNISH, atop=True)
    for place in np.linspace(0.48, 0.8, 4):
        front = np.interp(place, _TRUNK[:, 0], _TRUNK[:, 1]) - 5
        ink.disc(along(bones.spine, place) + front * bones.chest, 1.4, GOLD)
    sash = outline("-16,-6 0,-8 17,-7 17,1 16,7 0,6 -14,8")
    ink.blob(bones.waist + bones.pelvis * sash, mix(RED, FOLD, 0.35))
    ink.stroke(bones.waist + bones.pelvis * outline("-15,3 0,-1 16,-2"), [0.5, 2.4, 0.5], FOLD)


def _head(ink: Ink, moment: Moment) -> None:
    on_head = moment.bones.on_head
    anatomy.head(ink, moment.bones, _FACE, 16)
    for lock in moment.cloth["hair"]:
        ink.stroke(lock, [9, 8, 5, 0.4], n=2)
    ink.blob(on_head(outline("23,12 19,21 8,27 -8,26 -20,15 -21,0 -13,-12 0,6 14,14")))
    ink.stroke(on_head(outline("-19,15 0,17.5 19,20")), 3.4, GOLD)
    for x, height in ((-17, 13), (-8.5, 16), (0, 18), (8.5, 18), (17, 17)):
        spike = np.array([-3.4, 1j * height + x * 0.16, 3.4])
        ink.poly(on_head(x + 1j * (17.5 + x * 0.13) + spike), GOLD)
    ink.poly(on_head(11.5 + 4j + LEAF * 5.6), PALE)


def _cloak(ink: Ink, bones: Skeleton, cloth: Panel, rng: np.random.Generator) -> None:
    """Heavy wool: deep folds, a worn border of leaves, and a hem black with the road."""
    cloth.cut(ink, rng, 0.12, teeth=7, holes=1, colour=mix(RED, FOLD, 0.1))
    v, across = np.linspace(0.04, 1, 14), np.linspace(0, 1, 24)
    for u, width in ((0.1, 9), (0.33, 15), (0.58, 19), (0.84, 13)):
        fold = u + 0.04 * np.sin(v * 5 + u * 9)
        widths = [1, width * 0.55, width]
        ink.stroke(cloth.at(fold, v), widths, FOLD, n=1, atop=True, alpha=0.72, blur=1.7)
        ink.stroke(cloth.at(fold + 0.12, v), [0, 3, 4], SHEEN, n=1, atop=True, alpha=0.3, blur=1.4)
    for depth in (0.71, 0.82):
        border = cloth.at(across, depth + 0.01 * np.sin(across * 22))
        ink.stroke(border, [2, 0.8, 2, 2, 0.4, 1.8, 1.4], GOLD, n=1, atop=True, alpha=0.85)
    for u in np.linspace(0.05, 0.95, 11):
        top = 0.728 + 0.01 * np.sin(u * 22)
        leaf = cloth.at(u + LEAF.imag * 0.13, top + LEAF.real * 0.076)
        ink.poly(leaf, GOLD, atop=True, alpha=rng.uniform(0.45, 0.95))
    ink.stroke(cloth.at(across, 1), 52, "#16040a", n=1, atop=True, blur=15, alpha=0.8)
    ink.disc(bones.arms[0].shoulder - 26j * bones.chest, 15, FOLD, atop=True, blur=10, alpha=0.5)
    ink.stroke(cloth.at(1, v), [2, 3, 1], RIM, n=1, atop=True, alpha=0.4)


def _cowl(ink: Ink, bones: Skeleton) -> None:
    """The hood, fallen about his neck."""

    def at(points: str) -> Array:
        return np.asarray(bones.nape + bones.chest * outline(points))

    ink.blob(at("15,-7 11,2 -2,4 -14,9 -26,2 -31,-16 -26,-32 -12,-26 4,-20"), mix(RED, FOLD, 0.12))
    ink.stroke(at("12,-5 -3,-7 -16,-4 -23,-14 -25,-28"), [0.5, 3, 3.5, 3, 0.5], FOLD)
    ink.stroke(at("12,-12 0,-20 -13,-26 -25,-32"), [0.5, 2.6, 3.4, 1], FOLD)
    ink.disc(bones.nape + bones.chest * (11 - 7j), 3.2, GOLD)


def _upper_arm(ink: Ink, arm: ArmBones) -> None:
    limb(ink, arm.shoulder, arm.elbow, anatomy.UPPER_ARM, 1.02)


def _forearm(ink: Ink, arm: ArmBones) -> None:
    bone = (arm.elbow, arm.wrist)
    limb(ink, *bone, anatomy.FOREARM, 1.06)
    cuff(ink, bone, (1, 0.58), (4.6, 10.4))
    cuff(ink, bone, (0.64, 0.6), (9.4, 10), colour=TARNISH)
    anatomy.hand(ink, arm)


def _blade_of(bones: Skeleton) -> tuple[complex, complex]:
    """The fist, and the way the blade points from it."""
    return bones.arms[0].fist, complex(turn(bones.pose.blade - bones.pose.spin))


def _sword(ink: Ink, bones: Skeleton) -> None:
    fist, way = _blade_of(bones)
    spine = _BLADE * bones.pose.shaft
    ink.stroke(fist + way * spine, [6, 6.5, 7.5, 6.5, 0.5], "#18242e")
    ink.stroke(fist + way * (spine - [2j, 2.2j, 2.2j, 0]), [2.2, 3, 3.6, 3, 0.5], STEEL)
    _hilt(ink, fist, way)


def _sheathed(ink: Ink, bones: Skeleton) -> None:
    grip, way = bones.waist + (26 + 2j) * bones.pelvis, turn(-138 - 0.4 * bones.pose.lean)
    sheath = grip + way * _BLADE.conj() * 136
    ink.stroke(sheath, [7.5, 8, 8, 7, 3])
    ink.stroke([along(sheath, 0.9), sheath[-1]], [6, 2.5], GOLD)
    _hilt(ink, grip, way)


def _hilt(ink: Ink, fist: complex, way: complex) -> None:
    ink.stroke(fist + way * outline("16,13 11,8 10,0 10,-8 5,-13"), [1.5, 4, 4, 1.5], GOLD)
    ink.stroke([fist - way * 11, fist + way * 10], 4.5)
    ink.disc(fist - way * 11, 3, GOLD)


def _smear(moment: Moment) -> Array:
    """The arc the point has just swept, as nested crescents that thin toward the tail."""
    start_s, end_s = moment.clip.smear_s
    times = np.linspace(max(moment.time_s - SMEAR_S, start_s), moment.time_s, 28)
    past = [solve(moment.clip.motion(time_s), BODY) for time_s in times]
    fists, ways = np.array([_blade_of(bones) for bones in past]).T
    blades = ways * _BLADE[-1] * moment.bones.pose.shaft
    fade = 1 - 0.75 * smooth(end_s, end_s + SMEAR_S, moment.time_s)
    ink = canvas(BODY)
    for depth in np.geomspace(0.03, 0.7, 22):
        inner = fists + blades * (1 - depth * np.linspace(0, 1, len(times)) ** 1.5)
        ink.poly(np.r_[fists + blades, inner[::-1]], STEEL, alpha=0.085 * fade)
    return ink.image()


def _torch(ink: Ink) -> None:
    """A stave with a pitch-soaked head in an iron basket, from the grip along x."""
    ink.stroke([-22, TORCH - 10], [4, 7])
    ink.blob(TORCH + outline("-22,3 -16,7 -3,9 0,0 -3,-9 -16,-7 -22,-3"))
    prong = outline("-20,3 -8,11 4,10 9,13")
    for side in (prong, prong.conj()):
        ink.stroke(TORCH + side, [2.5, 2, 0.8])
    ink.disc(TORCH + 2, 8, "#f4701a", atop=True, blur=4)
    ink.stroke([TORCH - 24, TORCH - 21.5], 8, TARNISH, atop=True)


def _parts() -> Sheet:
    """Each part points right from its near joint; `tip` is the far one."""
    origin, scale = 24 + 16j, CELL.pixels_per_m / UNITS_PER_M
    upper, fore, torch = (Ink(88, 32, origin, scale, up=True) for _ in range(3))
    _upper_arm(upper, ArmBones(0, UPPER_ARM, 0, 1, 1))
    _forearm(fore, ArmBones(0, 0, FOREARM, 1, 1))
    _torch(torch)
    parts = (("upper", upper, UPPER_ARM), ("fore", fore, FOREARM + FIST), ("torch", torch, TORCH))
    tags = [
        Tag(name, [Frame(_rimmed(ink, 0.6, -1.2j), origin, {"tip": origin + length * scale})])
        for name, ink, length in parts
    ]
    return Sheet(tags, dither=False)


FIGURE = Figure(BODY, _dress, _draw, mask=False)
_CLIPS = {**prince_clips.clips(), **prince_trials.clips()}
SHEETS = {name: (FIGURE, clips) for name, clips in _CLIPS.items()}
RECIPES = [
    *(Recipe(f"figures/{name}", partial(sheet_of, *cast)) for name, cast in SHEETS.items()),
    Recipe("figures/prince_arm", _parts),
]

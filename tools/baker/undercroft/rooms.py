"""The back wall of each room, in greys. Only slender things, such as chains, are black."""

from itertools import pairwise

import numpy as np

from tools.baker.ink import Array, turn
from tools.baker.scenery.fittings import chain, cloth, cobweb, lantern, slack
from tools.baker.scenery.masonry import arch, resampled, shade, voussoirs
from tools.baker.scenery.plants import Growth, branch
from tools.baker.scenery.plate import Plate, mirrored, outline, rectangle, tone
from tools.baker.scenery.timber import barrel, beam, boards
from tools.baker.undercroft import bones
from tools.baker.undercroft.carving import (
    WHITE,
    column,
    moulding,
    mourner,
    recess,
    reveal,
    shut_eye,
    wall,
    whole,
)
from tools.baker.undercroft.plan import Plan, at
from tools.baker.undercroft.winding import DOOR, cog

WATER_PX = 955


def _is_free(plan: Plan, foot: complex, half_px: float) -> bool:
    """Whether something this wide would stand clear of every alcove on its floor."""
    reach = half_px + 85
    return not any(
        a.real - reach < foot.real < b.real + reach and abs(a.imag - foot.imag) < 100
        for a, b in plan.slots
    )


def _barred(k: Plate, opening: Array, value: float) -> None:
    recess(k, opening, value, 16)
    left, top, bottom = opening.real.min(), opening.imag.min(), opening.imag.max()
    with k.inside(opening):
        for x in np.arange(left + 9, opening.real.max(), 16):
            k.box(x, top, 3.5, bottom - top, tone(0.1))
        for y in np.arange(top + 40, bottom, 56):
            k.box(left, y, np.ptp(opening.real), 5, tone(0.1))


def _cage(k: Plate, hook: complex, drop: float) -> None:
    floor = hook + 1j * (drop + 120)
    chain(k, hook, floor - 120j, link=9)
    bones.skull(k, floor - 8 - 16j, 11)
    bones.long_bone(k, floor + 6 - 8j, floor + 24 + 30j, 4)
    for w in (70, 46, 16):
        k.stroke(arch(floor, w, 120, pointed=False), 3, n=1)
    for y in (-84, -44, -3):
        k.box(floor.real - 36, floor.imag + y, 72, 4.5)


def _banner(k: Plate, top: complex, drop: float) -> None:
    shade(k, top + rectangle(-34, 0, 50, drop * 0.85), 12, 0.4)
    with k.inside(cloth(k, top - 42, top + 42, drop, tone(0.24))):
        shut_eye(k, top - 2 + 70j, 30)
    k.stroke([top - 54, top + 54], 6)


def _arcade(k: Plate, feet: Array, rise: float, top: float, value: float) -> None:
    """A row of columns under round arches, with the distance showing between them."""
    bay = feet[1].real - feet[0].real
    for foot in feet:
        curve = arch(foot + bay / 2 - 1j * rise, bay * 0.86, bay * 0.43, pointed=False)
        corners = foot.real + outline(f"0,{foot.imag - rise} 0,{top} {bay},{top}")
        wall(k, np.r_[curve, corners, foot + bay - 1j * rise], bay / 15, value)
        voussoirs(k, curve[1:-1], bay * 0.06, value * 1.15)
    for foot in feet:
        column(k, foot, bay * 0.13, rise, value * 1.1)


def shaft(k: Plate, _plan: Plan) -> None:
    """A round stair shaft under a grate, with the roots of the world above coming in."""
    wall(k, whole(k), 32, 0.56)
    for y in (2.6, -0.4, -3.4, -6.4):
        moulding(k, at(0, y), at(10, y), 14, 0.56)
    door = arch(at(1.5, 0), 130, 228)
    recess(k, door, 0.5, 20)
    boards(k, door, 18, 0.5)
    reveal(k, door)
    for y in (0.45, 1.45):
        k.stroke([at(0.86, y), at(1.9, y)], [9, 4], tone(0.15))
    k.ring(at(1.92, 0.95), 7, 2.5)
    for x, y in ((6.2, 0), (8.7, -2.9), (1.6, -5.9), (8.7, -6)):
        recess(k, arch(at(x, y), 104, 232), 0.36, 16)
        mourner(k, at(x, y), 196, 0.6)
    shut_eye(k, at(2.2, -1.9), 92)
    for x, y in ((4.7, -3.1), (2.6, -9)):
        _barred(k, arch(at(x, y), 110, 170, pointed=False), 0.32)
    for year in range(60):
        z = at(6.1 + year % 20 * 0.055 + year % 20 // 5 * 0.07, -4.5 - year // 20 * 0.26)
        scratch = outline("2,3 -25,14") if year % 5 == 4 else outline("0,0 0,18")
        k.stroke(k.jitter(z + scratch, 1.1), 1.6, tone(0.92))
    for x in (0.3, 10):
        k.box(x * 100 - 70, -400, 140, 1400, alpha=0.45, blur=50)
    for x, w, h in ((0.9, 64, 88), (1.52, 50, 66)):
        barrel(k, at(x, -9), w, h)
    for x in (0.7, 2.5, 4.9, 7.2, 8.4, 9.5):
        branch(k, at(x, 3.3), 90, k.rng.uniform(110, 230), 9, Growth(seeks_deg=90))
    _cage(k, at(7.7, 3.2), 250)
    cobweb(k, at(0.3, -6.3), 90, 0)
    for x in np.arange(2.95, 4.4, 0.29):
        beam_of_light = at(x, 3.2) + outline("0,0 17,0 290,900 230,900")
        k.poly(beam_of_light, WHITE, alpha=0.17, blur=6)


def cistern(k: Plate, _plan: Plan) -> None:
    """Rows of piers going back into mist, over still water."""
    k.poly(whole(k), tone(0.62))
    for bay, rise, value, mist in ((112, 150, 0.3, 0.5), (225, 235, 0.27, 0.3)):
        feet = np.arange(1000 - bay * 0.7, 3800, bay) + 1j * (WATER_PX - 13000 / bay)
        _arcade(k, feet, rise, 400, value)
        k.poly(whole(k), tone(0.58), alpha=mist)
        k.box(900, feet[0].imag, 2900, 400, tone(0.5))
        for foot in feet:
            k.box(foot.real - bay * 0.07, foot.imag, bay * 0.14, 90, alpha=0.22, blur=3)
    k.box(900, 800, 2900, 70, tone(0.7), alpha=0.5, blur=26)
    with k.at(at(12.4, -9.1), 0.8, -12):
        hull = outline("-96,-44 -80,-26 0,-20 78,-28 100,-52 84,-8 50,6 -60,6 -86,-12")
        k.poly(hull, tone(0.24))
        k.stroke(hull[:5], 3, tone(0.55))
        k.stroke([10 - 16j, 64 - 92j], 4, tone(0.22))
    _arcade(k, np.arange(1000, 3800, 450) + 1j * WATER_PX, 285, 400, 0.36)
    for x in (14.5, 19, 23.5, 28, 32.5):
        shut_eye(k, at(x, -5.35), 36)
    for x, drop in ((12.3, 150), (21.2, 110), (30.3, 170)):
        chain(k, at(x, -4.5), at(x, -4.5) + 1j * drop)
        lantern(k, at(x, -4.5) + 1j * drop)
    for x in k.rng.uniform(10, 37, 46):
        k.stroke(at(x, -4.4) + k.rng.uniform(30, 110) * outline("0,0 .01,.5 0,1"), [13, 4, 0])
    k.box(900, WATER_PX, 2900, 400, tone(0.1))
    for x, y in zip(k.rng.uniform(1000, 3700, 900), k.rng.uniform(-60, 70, 900), strict=True):
        z, reach = complex(x, WATER_PX + y), k.rng.uniform(8, 34)
        k.stroke([z - reach, z + reach], [0, 1.8, 0], tone(0.8), alpha=0.55 - abs(y) / 150)


def long_flight(k: Plate, _plan: Plan) -> None:
    """A procession of mourners, going down beside the stairs."""
    wall(k, whole(k), 27, 0.55)
    xs = np.arange(38.6, 51, 1.62)
    feet = [at(x, float(np.interp(x, (40, 50), (-9, -15))) + 0.75) for x in xs]
    for foot in feet:
        recess(k, arch(foot, 88, 184), 0.38, 13)
        mourner(k, foot, 150, 0.62)
        moulding(k, foot - 58, foot + 58, 11, 0.58)
        k.poly(foot + mirrored(outline("40,11 22,26 5,44")), tone(0.36))
    for a, b in pairwise(feet):
        k.ring(a + 81 + 6j, 6, 2.5)
        k.stroke(slack(a + 81 + 12j, b + 81 + 12j, 26), 3.4, tone(0.14), n=1)
    cobweb(k, at(37.2, -5.8), 100, 0)


def corridor(k: Plate, plan: Plan) -> None:
    """A low passage of niches: the wound dead, urns, and the skulls of those moved to make room."""
    wall(k, whole(k), 21, 0.55)
    moulding(k, at(52, -12.5), at(88, -12.5), 10, 0.55)
    for tooth in range(5200, 8800, 24):
        k.stroke(tooth + outline("0,1244 12,1228 24,1244"), 3, tone(0.28), n=1)
    x, bay = 53.6, 0
    while x < 87:
        foot = at(x, -15)
        if not _is_free(plan, foot, 96):
            x += 0.1
            continue
        for shelf in range(3):
            _shelf(k, foot - 1j * (28 + shelf * 72), (bay * 2 + shelf) % 5)
        for side in (-1, 1):
            column(k, foot + side * 107, 22, 238, 0.5)
        cobweb(k, foot - 94 - 236j, 30 + bay % 3 * 16, 0)
        x, bay = x + 2.14, bay + 1


def _shelf(k: Plate, sill: complex, kind: int) -> None:
    if kind == 1:
        for x in (-58, 0, 58):
            recess(k, arch(sill + x, 44, 56, pointed=False), 0.27)
            bones.urn(k, sill + x, k.rng.uniform(32, 44))
    elif kind == 4:
        k.poly(sill + rectangle(-80, -52, 80, 0), tone(0.66))
        for y in (-42, -30, -18):
            for x in np.arange(-62, 62, 8)[k.rng.random(16) > 0.2]:
                k.stroke(
                    k.jitter(sill + complex(x, y) + outline("0,0 2,4 0,8"), 1), 1.4, tone(0.25)
                )
    else:
        opening = arch(0j, 50, 54, pointed=False)
        recess(k, sill + opening + np.sign(opening.real) * 58, 0.3)
        if kind == 3:
            for x in range(-62, 63, 25):
                bones.skull(k, sill + x - 12j, 11)
        else:
            bones.shrouded(k, sill, 148)
    moulding(k, sill - 88, sill + 88, 6, 0.58)


def ossuary(k: Plate, plan: Plan) -> None:
    """Bones stacked to the vault, under arches of skulls."""
    wall(k, whole(k), 28, 0.5)
    xs = np.linspace(88, 114, 7)
    for x in xs[:-1] + 13 / 6:
        opening = arch(at(x, -15), 356, 440)
        bones.stacked(k, opening)
        bones.rose(k, at(x, -11.75), 62)
        reveal(k, opening)
        for z in resampled(opening[1:-1], 27):
            bones.skull(k, z, 13)
    for x in xs:
        column(k, at(x, -15), 46, 215, 0.52)
        mourner(k, at(x, -12.8), 170, 0.56)
    if _is_free(plan, at(90.2, -15), 100):
        shade(k, at(90.2, -15) + rectangle(-115, -110, 115, 0), 22, 0.55)
        bones.tomb(k, at(90.2, -15), 200)
    for x in (93.6, 97.9, 104, 108.3):
        bones.chandelier(k, at(x, -10.2), 130)
    k.box(8700, 1370, 2800, 200, tone(0.66), alpha=0.35, blur=40)


def chamber(k: Plate, _plan: Plan) -> None:
    """Three storeys of galleries around a colossus that will not look."""
    k.poly(whole(k), tone(0.6))
    for y in (-15, -12, -9):
        feet = np.arange(11400, 14100, 100) - 100j * y
        _arcade(k, feet - 30 - 30j, 120, feet[0].imag - 300, 0.26)
    k.poly(whole(k), tone(0.54), alpha=0.45)
    for y, top in ((-15, -12), (-12, -9), (-9, -5)):
        feet = np.arange(11400, 14100, 260) - 100j * y
        _arcade(k, feet, 150, -100 * top, 0.46)
    for course in (-12, -9, -5.9):
        moulding(k, at(114, course), at(140, course), 16, 0.52)
    apse = arch(at(127, -15), 500, 950)
    recess(k, apse, 0.36, 34)
    for ray in turn(np.arange(36) * 10):
        k.stroke(at(127, -7.5) + ray * np.array([90, 170]), [14, 0], tone(0.62))
    mourner(k, at(127, -15), 850, 0.6)
    crown = outline("56,0 72,-62 46,-28 36,-74 17,-32 0,-86")
    k.poly(at(127, -6.74) + mirrored(crown), tone(0.74))
    moulding(k, at(126.42, -6.72), at(127.58, -6.72), 9, 0.6)
    for x in (116.6, 121.8, 132.2, 138.7):
        _banner(k, at(x, -5.2), 210)
    for x in (119.8, 123, 126.2, 128.7, 132.7, 135.2):
        chain(k, at(x, -5), at(x, -9), link=8)
    for x in (122.7, 129.7):
        chain(k, at(x, -9), at(x, -12), link=8)
    for a, b in ((114, 119.8), (135.2, 140)):
        chain(k, at(a, -5.1), at(b, -5.1), 130, 11)
    _cage(k, at(136.4, -9.2), 110)


def windlass_room(k: Plate, _plan: Plan) -> None:
    """The gate's works, and beyond the gate the door that `daybreak` fills."""
    wall(k, whole(k), 29, 0.56)
    pit = arch(at(144.6, -9), 420, 360, pointed=False)
    recess(k, pit, 0.44, 24)
    cog(k, at(145.85, -6.9), 62, 14, 0.22)
    cog(k, at(144.1, -7.55), 124, 28, 0.28)
    for x, y in ((147.3, -7.2), (151.3, -6.9), (151.85, -7.7)):
        chain(k, at(x, -5), at(x, y))
        weight = at(x, y) + mirrored(outline("8,0 17,12 22,62"))
        shade(k, weight + 8, 6, 0.4)
        k.poly(weight, tone(0.24))
        moulding(k, at(x - 0.21, y - 0.36), at(x + 0.21, y - 0.36), 7, 0.32)
    for x in (141.6, 147.8):
        for reach in (-70, 70):
            beam(k, at(x, -6), at(x, -5.25) + reach, 11)
        beam(k, at(x, -5), at(x, -6.25), 17)
    beam(k, at(140, -5.2), at(152.4, -5.2), 24)
    for x in (152.4, 153.6):
        column(k, at(x, -9), 30, 390, 0.42)
    shut_eye(k, at(155.1, -6.7), 56)
    recess(k, arch(at(158, -9), 262, 336), 0.4, 22)
    recess(k, at(158, -9) + DOOR, 0.2, 14)
    for x in (154.4, 156.4):
        branch(k, at(x, -4.9), 90, 150, 8, Growth(0.5, 0, 90))

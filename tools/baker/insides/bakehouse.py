"""Inside the bakehouse: the oven and trough, the shop, a flour loft and a vaulted cellar."""

import numpy as np

from tools.baker.ink import spline, turn
from tools.baker.insides import fabric, furniture
from tools.baker.insides.fabric import limed_stone, litter, soot, timbers, window
from tools.baker.insides.furniture import COPPER, IRON, OAK, STRAW, WOAD, WOOD, sack, shelf
from tools.baker.insides.room import Plan, Room
from tools.baker.scenery.fittings import chain
from tools.baker.scenery.masonry import arch, stonework, voussoirs
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import boards, wheel

CEILING = "-615,-560 -520,-690 -370,-732 -180,-742 20,-732 160,-692 204,-650 204,-360 255,-360"
PLAN = Plan(-615, 255, -165, CEILING, loft=(-195, 204), up=(-540, -195), down=(180, -180))
PRETZEL = "-11,20 4,8 12,1 18,10 10,24 -10,24 -18,10 -12,1 -4,8 11,20"


def _walls(k: Room) -> None:
    k.poly(rectangle(-630, -750, 270, 0), tone(0.57))
    fabric.spalls(k, "-590,-420 -250,-400 -440,-520")
    boards(k, rectangle(-195, -610, 270, -356), 30, 0.54)
    k.box(-630, -760, 900, 150, tone(0.3))
    for y in (-740, -706, -672, -640):
        for z in k.rng.uniform(-630, 270, 420) + 1j * (y + k.rng.normal(0, 5, 420)):
            straw = [z, z + 36j + k.rng.normal(0, 4)]
            k.stroke(straw, [3, 0.5], tone(k.rng.uniform(0.2, 0.56)), n=1)
    timbers(k, "-630,-606 270,-606 -630,-352 -195,-352 -200,-360 -200,-740 -165,0 -165,-350", 14)
    timbers(k, "-400,-610 -370,-740 -20,-610 -40,-740 -200,-530 -270,-604 120,-610 90,-720", 11)
    for row, y in enumerate(range(-104, 0, 21)):
        for column, x in enumerate(range(-160, 260, 21)):
            k.box(x, y, 20, 20, tone(0.6) if (row + column) % 2 else "#66708a", alpha=0.7)
    window(k, arch(-112 - 440j, 96, 146, pointed=False), moon=-126 - 540j)
    window(k, rectangle(-404, -560, -330, -470))
    window(k, rectangle(124, -290, 232, -170))
    fabric.front_door(k, "round")
    limed_stone(k, rectangle(-630, 0, 270, 372), 15, 0.38, 0.2)
    for x in (-470, -180, 110):
        bay = arch(x + 364j, 246, 310, pointed=False)
        limed_stone(k, bay, 25, 0.54, 0.5)
        with k.inside(bay):
            k.stroke(bay, 26, n=1, blur=12, alpha=0.45)
        voussoirs(k, bay, 17, 0.42)
    window(k, arch(-470 + 112j, 70, 40, pointed=False), 13)
    window(k, arch(-200 + 112j, 70, 40, pointed=False), 13)


def _kneading_room(k: Room) -> None:
    stonework(k, outline("-560,-700 -490,-700 -484,-280 -566,-280"), 14, 0.46)
    dome = spline(outline("-630,-270 -540,-316 -440,-290 -386,-210 -372,-110"))
    limed_stone(k, np.r_[dome, -370, -630], 14, 0.54, 0.3)
    soot(k, -524 - 250j, 50, 0.65)
    mouth = arch(-524 - 134j, 116, 88, pointed=False)
    voussoirs(k, mouth, 17, 0.5)
    k.poly(mouth, tone(0.12))
    fabric.hearth_fire(k, -524 - 136j, 96, 78)
    k.plank(-615, -134, -440, 10, 0.36)
    k.poly(arch(-430 + 0j, 84, 66, pointed=False), tone(0.08))
    for z in k.jitter((np.arange(-458, -396, 18)[:, None] + [-9j, -26j, -42j]).ravel(), 1.5):
        k.disc(z, 8, STRAW)
        k.ring(z, 4, 1, OAK)
    k.next_layer()
    for x, deg in ((-600, 1), (-186, 1)):
        with k.at(complex(x), 0.78, deg):
            k.rod(0j, "0,0 0,-290", 7, WOOD)
            k.lump(0j, "-4,-270 -20,-304 -22,-370 0,-378 22,-370 20,-304 4,-270", WOOD)
    furniture.table(k, -285 + 0j, 64)
    k.solid(-285 + outline("-58,-111 58,-111 46,-66 -46,-66"), WOOD)
    k.piece(-285 + 0j, "20,-119 56,-119 54,-72 44,-80 34,-66 22,-76", WOAD)
    sack(k, -140 + 0j, 0.7, 4)
    litter(k, -380, -120, 0, 0.8, 5)
    furniture.mouse(k, -290 + 0j, 1)
    for x in (-362, -322):
        k.ring(x - 318j, 17, 4, WOOD, b=365)
        k.disc(x - 318j, 15, STRAW, alpha=0.5)
    wheel(k, -276 - 660j, 34, 6)
    k.rods(0j, "-309,-660 -300,-520 -243,-660 -226,-480", 2.4, OAK)
    sack(k, -298 - 440j, 0.85, -2)
    shelf(k, -478 - 400j, 110, "jar pot jug")
    for x, drop in ((-596, 50), (-450, 24), (-426, 50)):
        furniture.bunch(k, x - 600j, drop)


def _shop(k: Room) -> None:
    k.plank(104, -162, 255, 9, WOOD)
    for x in (134, 178):
        furniture.ware(k, x - 162j, "loaf", 0.9)
    for x, tall in zip(range(206, 250, 9), (12, 20, 7, 15, 9), strict=True):
        k.box(x, -162 - tall, 6, tall, tone(0.8))
    k.rods(0j, "120,-154 128,-128 244,-154 238,-128", 6, OAK)
    k.rods(0j, "96,-322 255,-322", 4, OAK)
    for x in range(122, 250, 38):
        k.rod(x - 324j, PRETZEL, 5, "#4e4132")
    with k.at(-118 - 336j):
        k.rods(0j, "0,0 0,30 -24,34 24,26", 2.6, IRON)
        for z in (-22 + 34j, 22 + 26j):
            k.rods(z, "0,0 -10,36 0,0 10,36", 0.9, IRON)
            k.lump(z, "-13,36 13,36 7,43 -7,43", COPPER)
    fabric.hatch(k, 194, 16)


def _flour_loft(k: Room) -> None:
    for z, scale, deg in ((160 - 418j, 0.85, -8), (136 - 360j, 0.9, 3), (180 - 360j, 0.8, -3)):
        sack(k, z, scale, deg)
    for z, scale, deg in ((-50 - 360j, 0.95, -5), (-100 - 360j, 0.66, 8)):
        sack(k, z, scale, deg)
    furniture.crate(k, 45 - 360j, 110, 120)
    litter(k, -190, 10, -360, 0.85, 6)
    furniture.mouse(k, -150 - 360j, 1)
    k.ring(152 - 556j, 28, 6, WOOD, b=365)
    with k.inside(152 - 556j + 26 * turn(np.arange(20) * 18)):
        for d in range(-24, 25, 6):
            k.rods(152 - 556j, f"{d},-30 {d},30 -30,{d} 30,{d}", 0.8, 0.2)
    for x in (-20, 30, 80):
        furniture.bunch(k, x - 690j, 30)


def _cellar(k: Room) -> None:
    furniture.table(k, -480 + 360j, 66)
    furniture.ware(k, -484 + 360j, "pot", 0.9)
    furniture.cask(k, 105 + 360j)
    for y, wares in ((150, "jar bottle jar jug"), (218, "jar jar bowl jar"), (286, "pot jar jar")):
        shelf(k, -392 + 1j * y, 136, wares)
    for z in (-350 + 330j, -286 + 330j, 210 + 326j, 214 + 262j):
        k.disc(z, 31, IRON)
        k.solid(z + 26 * turn(np.arange(24) * 15), WOOD)
        k.rods(z, "-9,-24 -9,24 9,-24 9,24 0,8 0,20", 1.6, 0.1)
    sack(k, -580 + 360j, 0.85, -4)
    sack(k, 8 + 360j, 0.7, 5)
    for x, drop in ((-590, 60), (-560, 30), (-130, 24), (226, 70)):
        furniture.bunch(k, x + 14j, drop, onions=True)
    chain(k, -92 + 14j, -92 + 60j, link=5)
    k.lump(-92 + 58j, "0,0 8,22 17,50 0,66 -17,50 -7,22", furniture.CLAY)
    furniture.mouse(k, -230 + 360j, -1)


def bakehouse() -> Room:
    """The baker's rooms, with the morning's batch still on the counter."""
    k = Room(PLAN, 12)
    _walls(k)
    k.next_layer()
    _kneading_room(k)
    _shop(k)
    _flour_loft(k)
    _cellar(k)
    fabric.veil(k, -480 - 598j, -300 - 598j, 50)
    fabric.veil(k, -70 - 730j, 130 - 690j, 70)
    fabric.veil(k, -400 + 16j, -220 + 16j, 60)
    fabric.stairs(k)
    fabric.webs(k, "-612,-560 202,-600 -612,14 252,14 252,-346")
    return k

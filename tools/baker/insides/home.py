"""Inside the cottage: a kitchen laid for supper, the children's room, and the weaving loft."""

import numpy as np

from tools.baker.ink import turn
from tools.baker.insides import fabric, furniture
from tools.baker.insides.fabric import soot, timbers, window
from tools.baker.insides.furniture import LINEN, OAK, STRAW, WOAD, WOOD, shelf
from tools.baker.insides.loom import YARNS, length_of_cloth, loom
from tools.baker.insides.room import Plan, Room, pigment
from tools.baker.scenery.fittings import chain, slack
from tools.baker.scenery.masonry import arch
from tools.baker.scenery.plate import outline, rectangle, tone
from tools.baker.scenery.timber import boards, wheel

CEILING = "-420,-584 -232,-732 -110,-660 90,-660 226,-712 420,-636"
PLAN = Plan(-420, 420, 112, CEILING, loft=(-15, 420), up=(-345, -15))
HORSE = "-30,-44 -18,-56 10,-56 20,-80 30,-84 46,-66 40,-61 30,-66 26,-40 0,-35"


def _walls(k: Room) -> None:
    k.poly(rectangle(-435, -745, 435, 12), tone(0.56))
    fabric.spalls(k, "-110,-440 -400,-400 40,-640")
    k.box(112, -350, 330, 360, tone(0.57))
    for row, y in enumerate(range(-330, -100, 30)):
        for x in range(132 + 17 * (row % 2), 430, 34):
            for petal in 3.2 * turn(np.arange(5) * 72 - 90):
                k.disc(complex(x, y) + petal, 2, WOAD, alpha=0.2)
    boards(k, rectangle(112, -92, 435, 12), 16, 0.47)
    timbers(k, "-435,-352 -15,-352 -15,-360 -15,-670 112,-94 435,-94 112,0 112,-350", 12, 0.28)
    timbers(k, "-420,-570 -232,-720 -232,-720 -100,-646 90,-650 226,-700 226,-700 430,-624", 14)
    window(k, arch(-226 - 440j, 112, 150), moon=-240 - 534j)
    window(k, arch(152 - 490j, 36, 84), 18)
    window(k, rectangle(240, -322, 308, -236))
    fabric.front_door(k, "flat")
    for y in (-74, -92, -113, -128, -139):
        k.rods(1j * y, "82,0 95,0", 1.8, 0.85)


def _kitchen(k: Room) -> None:
    fabric.limed_stone(k, outline("-430,-350 -330,-350 -290,-220 -286,2 -430,2"), 19, 0.56, 0.3)
    k.poly(arch(-362 + 0j, 108, 180, pointed=False), tone(0.44))
    soot(k, -362 - 190j, 44, 0.5)
    chain(k, -372 - 176j, -372 - 110j, link=5)
    k.ring(-372 - 92j, 20, 2, a=180, b=360)
    furniture.ware(k, -372 - 52j, "pot")
    fabric.litter(k, -420, -320, 0, 0.5, 9)
    shelf(k, -424 - 214j, 146, "candle plate jug plate")
    shelf(k, -276 - 292j, 132, "plate plate jar mug")
    for x, drop in ((-258, 4), (-216, 8), (-176, 2)):
        furniture.bunch(k, x - 400j, drop, onions=x == -216)
    k.rods(0j, "-280,-400 -156,-400", 4, OAK)
    furniture.supper(k, -234 + 0j)
    furniture.table(k, -142 + 0j, 56)
    runner = outline("-180,-119 -104,-119 -106,-84 -142,-66 -178,-84")
    k.poly(runner, LINEN)
    k.rod(0j, "-177,-93 -142,-76 -142,-76 -107,-93", 3, WOAD)


def _childrens_room(k: Room) -> None:
    for x in (226, 298):
        furniture.drape(k, x - 330j, 26, 102, "#7c6c88")
    for a, b in ((124 - 330j, 222 - 330j), (326 - 330j, 420 - 326j)):
        line = slack(a, b, 18)
        k.stroke(line, 1, OAK, n=1)
        for i, z in enumerate(line[4::8]):
            k.piece(z, "-7,0 7,0 0,18", pigment(YARNS[i]) * 0.75)
    for z, tall in ((146 - 236j, 1.2), (168 - 236j, 1.05), (186 - 236j, 0.7), (200 - 236j, 0.55)):
        with k.at(z, tall):
            k.ring(-30j, 5, 1.3, tone(0.9), b=365)
            k.rods(0j, "0,-25 0,-10 0,-10 -6,0 0,-10 6,0 -10,-16 10,-20", 1.3, 0.9)
    k.rods(374 - 308j, "0,0 0,14 -26,16 26,12 -24,16 -24,40 0,14 0,54 24,12 24,34", 0.9, OAK)
    for z in (350 - 262j, 374 - 248j, 398 - 268j):
        k.poly(z + turn(np.arange(10) * 36 - 90) * np.tile([8, 3.4], 5), tone(0.88))
    furniture.bed(k, 298 - 8j, 98, "#6a6a8a")
    k.next_layer()
    furniture.chest(k, 202 + 0j, 3, "#46565c")
    for x in np.linspace(294, 398, 8):
        post = x in (294, 398)
        k.rod(complex(x), f"0,-116 0,{0 if post else -28}", [8, 5, 9, 5] if post else [3, 4], WOOD)
    k.plank(290, -32, 402, 7, WOOD)
    k.plank(288, -120, 404, 9, WOOD)
    with k.at(270 + 0j, 0.74, -4):
        k.rod(0j, "-52,-16 -26,-3 26,-3 52,-16", 5, OAK)
        k.rods(0j, "-32,-4 -20,-42 32,-4 18,-42", 6, LINEN)
        k.lump(0j, HORSE, LINEN)
        k.rod(0j, "-28,-50 -40,-46 -44,-28", [5, 6, 1], OAK)
        k.rod(0j, "8,-56 15,-76 26,-88", 6, OAK)
        k.piece(0j, "-12,-58 4,-58 3,-42 -11,-42", WOAD)
    for i, z in enumerate((122 - 12j, 136 - 12j, 128 - 24j)):
        k.plank(z.real, z.imag, z.real + 12, 12, pigment(YARNS[i]) * 0.7)


def _weaving_loft(k: Room) -> None:
    wheel(k, 150 - 428j, 32, 10)
    k.rods(150 - 360j, "0,-68 -8,-22 -26,-24 24,-20 -22,-24 -28,0 18,-20 24,0", 4, OAK)
    furniture.table(k, 75 - 360j, 54)
    for i, z in enumerate(outline("58,-392 76,-396 93,-391 402,-368")):
        k.solid(z + 9 * turn(np.arange(14) * 360 / 14), pigment(YARNS[i]) * 0.8)
    k.solid(outline("52,-360 44,-388 106,-388 98,-360"), STRAW)
    k.rods(0j, "46,-380 104,-380 49,-370 101,-370", 1.4, WOOD)
    for i, z in enumerate(outline("-130,-520 -106,-520 -82,-520 -58,-520 398,-590 400,-500")):
        for y, girth in ((10, 8), (21, 11), (33, 12), (45, 11), (55, 7)):
            twist = z + 1j * y + girth * outline("-.6,-.9 -.15,-.1 .6,.8")
            k.stroke(twist, [4, girth, 4], pigment(YARNS[i]) * (0.6 + 0.15 * (y % 2)))
    k.rods(0j, "-146,-520 -20,-520 386,-590 420,-590 386,-500 420,-500", 4, OAK)
    k.next_layer()
    length_of_cloth(
        k, "-262,-690 -318,-630 -346,-540 -352,-400", [26, 70, 92, 98, 100], fringe=True
    )
    length_of_cloth(k, "-10,-652 -70,-604 -150,-604 -216,-650 -258,-700", [18, 70, 84, 66, 20])
    length_of_cloth(k, "214,-694 170,-644 110,-618 44,-620 -14,-652", [20, 54, 62, 52, 18])
    length_of_cloth(k, "282,-590 276,-624 250,-662 212,-696", [156, 120, 60, 20])
    for peg in (213 - 694j, -12 - 652j, -260 - 696j):
        k.ring(peg, 10, 4, OAK, b=365)
    k.next_layer()
    loom(k, 277 - 360j)


def home() -> Room:
    """The weaver's rooms, with the shuttle half way across."""
    k = Room(PLAN, 9)
    _walls(k)
    k.next_layer()
    _kitchen(k)
    _childrens_room(k)
    _weaving_loft(k)
    fabric.stairs(k)
    fabric.webs(k, "-418,-346 418,-346")
    return k

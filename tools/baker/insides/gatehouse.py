"""Inside the gatehouse: a lock-up, a guardroom, and a watch room with one chair."""

import numpy as np

from tools.baker.insides import fabric, furniture
from tools.baker.insides.fabric import limed_stone, litter, soot, timbers, window
from tools.baker.insides.furniture import IRON, OAK, STRAW, WOOD
from tools.baker.insides.room import Plan, Room
from tools.baker.scenery.fittings import chain, cloth
from tools.baker.scenery.masonry import arch, voussoirs
from tools.baker.scenery.plants import ivy
from tools.baker.scenery.plate import mirrored, outline, rectangle, tone

CEILING = "-435,-656 -150,-660 -110,-690 280,-690 330,-620 435,-590"
PLAN = Plan(-435, 435, -150, CEILING, loft=(-435, 15), up=(360, 15))
LIVERY = "#3a4462"


def _key(k: Room, hook: complex, scale: float) -> None:
    with k.at(hook, scale, k.rng.normal(0, 4)):
        k.ring(6j, 5.5, 2.4, IRON, b=365)
        k.rods(0j, "0,11 0,38 0,30 7,30 0,36 7,36", 2.8, IRON)


def _walls(k: Room) -> None:
    limed_stone(k, rectangle(-450, -705, 450, 12), 31, 0.54, 0.42)
    limed_stone(k, rectangle(-450, -350, -150, 12), 44, 0.5, 0.15)
    k.poly(rectangle(-450, -670, 15, -356), tone(0.55))
    fabric.spalls(k, "-412,-400 -60,-620")
    timbers(k, "-450,-630 450,-630 18,-360 18,-700 -430,-566 -370,-630 14,-566 -46,-630", 14)
    timbers(k, "150,-630 110,-690 200,-630 250,-690", 10)
    for shape, pane, moon in (
        (arch(-226 - 470j, 88, 140, pointed=False), 44, -240 - 570j),
        (arch(-350 - 262j, 78, 62, pointed=False), 14, None),
        (arch(112 - 480j, 52, 116), 26, None),
        (arch(330 - 420j, 52, 116), 26, None),
    ):
        voussoirs(k, shape, 16, 0.5)
        window(k, shape, pane, moon)
    k.rod(0j, "-216,-476 -238,-486 -222,-496 -230,-506", [10, 1], 0.9)
    fabric.front_door(k, "pointed")
    furniture.tallies(k, -290 - 310j, 5, 4, 0.8)
    soot(k, -440 - 20j, 70, 0.35)


def _lock_up(k: Room) -> None:
    k.plank(-372, -120, -228, 11, WOOD)
    k.rods(0j, "-356,-110 -340,-60 -244,-110 -260,-60", 7, OAK)
    k.piece(0j, "-372,-119 -350,-119 -346,-62 -358,-72 -368,-54 -376,-70", "#4a4a44")
    for x, drop in ((-414, 70), (-390, 96)):
        k.disc(x - 236j, 5, IRON)
        chain(k, x - 236j, x - 1j * (236 - drop), link=6)
        k.ring(x - 1j * (226 - drop), 9, 4, IRON, a=120, b=400)
    litter(k, -450, -220, 0, STRAW, 18)
    furniture.ware(k, -280 - 2j, "bowl")
    furniture.ware(k, -400 + 0j, "jug", 1.2)
    furniture.mouse(k, -246 + 0j, -1)
    k.next_layer()
    for x in range(-222, -140, 18):
        k.rod(complex(x), "0,0 0,-346", 5, 0.14)
    for y in (-40, -170, -296):
        k.plank(-228, y, -144, 7, 0.2)
    k.solid(rectangle(-236, -186, -212, -150), 0.2)
    k.rod(0j, "-224,-174 -224,-160", [5, 2, 4], 0.7)


def _guardroom(k: Room) -> None:
    for y in (-250, -196, -142):
        k.plank(-140, y, -102, 7, WOOD)
        for x in (-131, -113) if y != -196 else (-131,):
            _key(k, complex(x, y + 4), k.rng.uniform(0.85, 1.15))
    furniture.table(k, 165 + 0j, 60, OAK)
    furniture.cask(k, 165 + 0j, 44, 50)
    furniture.supper(k, 258 + 0j)
    k.plank(200, -400, 290, 116, WOOD)
    k.box(206, -394, 78, 104, tone(0.13))
    k.rods(0j, "245,-390 245,-294 208,-398 245,-424 282,-398 245,-424", 1, 0.6)
    for i, z in enumerate((np.arange(-386, -294, 10)[:, None] * 1j + [211, 250]).ravel()[:-1]):
        k.stroke(k.jitter(z + np.arange(0, 20 + i * 7 % 11, 2.5), 1.3), 0.9, tone(0.85), n=2)
    for i, x in enumerate((346, 368, 392, 416)):
        with k.at(complex(x), 1, k.rng.normal(0, 1)):
            top = -1j * (290 + 22 * (i % 2))
            k.stroke([0j, top], 4.5, OAK)
            k.solid(top + mirrored(outline("2,6 3,-2 8,-14 0,-50")), 0.3)
            if i == 1:
                k.solid(top + outline("0,18 -12,16 -24,28 -30,8 -24,-10 -12,0 0,0"), 0.3)
    for y in (-230, -70):
        k.plank(332, y, 435, 9, WOOD)
    shield = 388 - 200j + mirrored(outline("0,-5 32,0 30,46 17,74 0,88"))
    k.solid(shield, LIVERY)
    with k.inside(shield):
        k.rods(388 - 200j, "-34,54 2,20 34,54 -2,20", 10, 0.6)
    with k.inside(cloth(k, 186 - 622j, 274 - 622j, 190, LIVERY)):
        k.rods(222 - 520j, "-50,36 3,-14 56,36 -1,-14", 14, 0.6)
        for x in (206, 246):
            k.ring(x - 590j, 7, 3, tone(0.6), b=365)
            k.rods(x - 584j, "0,0 0,30 0,22 8,22 0,28 8,28", 3, 0.6)
    furniture.lamp(k, 306 - 400j, 100)
    k.rods(0j, "296,-400 435,-400 380,-400 435,-350", 6, IRON)


def _watch_room(k: Room) -> None:
    furniture.chest(k, -330 - 360j, 4, OAK)
    furniture.table(k, -120 - 360j)
    furniture.ware(k, -120 - 392j, "books")
    furniture.chair(k, -216 - 360j, -1, 0.95)
    furniture.coat(k, -22 - 560j, 150, LIVERY)
    k.lump(-22 - 566j, "-26,4 -15,-3 -10,-20 0,-25 10,-20 15,-3 26,4", 0.26)
    furniture.boots(k, -44 - 360j)
    furniture.shelf(k, -168 - 590j, 100, "books candle mug")
    k.solid(
        -408 - 628j + mirrored(outline("22,50 20,44 15,36 13,14 8,6 2,3 2,0")), furniture.COPPER
    )
    k.rod(-408 - 578j, "0,0 1,60 -1,130 3,170", [2.4, 2.4, 2.4, 8, 2], STRAW)
    k.rod(-330 - 604j, "-34,-8 -14,6 14,4 34,-12", [2, 7, 11, 18], STRAW)
    k.rods(-330 - 604j, "-22,0 0,-24 22,-2 0,-24", 1.2, OAK)


def gatehouse() -> Room:
    """The gatekeeper's rooms, with one name still out on the slate."""
    k = Room(PLAN, 15)
    _walls(k)
    k.next_layer()
    _lock_up(k)
    _guardroom(k)
    _watch_room(k)
    ivy(k, outline("432,-420 424,-540 350,-610 280,-680"), 24)
    fabric.veil(k, 26 - 622j, 180 - 622j, 36)
    fabric.stairs(k)
    fabric.webs(k, "-433,-346 -433,-624 433,-590 -140,-346")
    return k
